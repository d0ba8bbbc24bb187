import type { Fight } from '../../core/dice/own-fights';
import { listed, sentenceCase } from '../../core/words';
import { gapBetween } from '../../space/block';
import { unitOf, type TableState } from '../forces';
import { linkedTo } from '../melee';

/** One melee, or all the attacks of one kind on one unit. `struck` are those that something may come of it for. */
export interface FightToRoll {
  text: string;
  struck: string[];
  /** The one unit that is attacked, unless it is a melee. */
  target: string | null;
}

export function fightsInWords(state: TableState, fights: readonly Fight[]): FightToRoll[] {
  const blows = fights.filter(({ kind }) => kind === 'melee');
  const meleeOf = (id: string): string[] =>
    linkedTo(unitOf(state, id), (member) =>
      blows.flatMap(({ unit, target }) =>
        [unit, target].includes(member.id) ? [unitOf(state, unit), unitOf(state, target)] : [],
      ),
    ).map((unit) => unit.id);
  const groups = Map.groupBy(
    fights,
    ({ kind, target }) => `${kind} ${kind === 'melee' ? meleeOf(target).sort() : target}`,
  );
  const names = (ids: readonly string[]): string =>
    listed([...new Set(ids)].map((id) => unitOf(state, id).name));
  return [...groups.values()].map((group) => {
    const [{ kind, unit, target }] = group as [Fight];
    const members = kind === 'melee' ? meleeOf(unit) : [...group.map((it) => it.unit), target];
    const isAttacker = (id: string): boolean =>
      kind === 'melee' ? unitOf(state, id).side === unitOf(state, unit).side : id !== target;
    const [attackers, targets] = [members.filter(isAttacker), members.filter((id) => !isAttacker(id))];
    // A game may harm the attacker too, where he is at close quarters.
    const struck =
      kind === 'melee'
        ? members
        : [
            target,
            ...new Set(attackers.filter((id) => gapBetween(unitOf(state, id), unitOf(state, target)) <= 1)),
          ];
    return {
      text: `${sentenceCase(kind)}: ${names(attackers)} against ${names(targets)}`,
      struck,
      target: kind === 'melee' ? null : target,
    };
  });
}
