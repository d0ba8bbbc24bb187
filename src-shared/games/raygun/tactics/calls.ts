import type { SideId } from '../../../core/side';
import { best, total } from '../../../core/totals';
import { enemiesOf, unitsOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { gapBetween } from '../../../space/block';
import { rangeOf } from '../rules/attacks';
import { chanceToFail, fireWorth } from '../rules/combat-estimates';
import { doctrineOf, doctrinesFor } from '../rules/doctrines';
import { paceOf } from '../rules/movement';
import type { Doctrine } from '../rules/options';
import type { Action, State, Unit } from '../rules/state';
import { isBrawler, lungeOf } from './estimates';

/** A doctrine must promise this many models for each point. */
const WORTH_A_POINT = 0.15;

/** What each doctrine promises this unit, in models. */
function promises(state: State, unit: Unit): (doctrine: Doctrine) => number {
  const enemies = enemiesOf(state, unit.side).map((enemy) => ({ enemy, gap: gapBetween(unit, enemy) }));
  const nearest = Math.min(...enemies.map(({ gap }) => gap));
  const fire = (it: Unit): number =>
    Math.max(0, ...enemies.map(({ enemy, gap }) => fireWorth(state, it, enemy, gap)));
  let [dealt, taken]: (number | undefined)[] = [];
  const usual = (): number => (dealt ??= fire(unit));
  const under = (): number =>
    (taken ??= total(enemies, ({ enemy, gap }) => fireWorth(state, enemy, unit, gap, 'halted')) / 4);
  const [lunge, brawler] = [lungeOf(state, unit), isBrawler(unit)];
  const closing = brawler && nearest <= lunge;
  return (doctrine) => {
    switch (doctrine) {
      case 'pick-out':
      case 'volley':
        return brawler ? 0 : fire({ ...unit, doctrine }) - usual();
      case 'steady':
        return fire({ ...unit, suppressed: false }) - usual() + (brawler ? 1 : 0.2);
      case 'dig-in':
        return brawler || nearest > rangeOf(state, unit) / 2 ? 0 : under() / 3;
      case 'sand-run':
        return !brawler || closing ? 0 : nearest <= lunge + paceOf(state, unit) / 2 ? 3 : unit.strength / 25;
      case 'harry':
        return closing ? 0.8 : usual() / 3;
      case 'dust-veil':
        return under() / 3;
      case 'blood-oath':
        return (unit.suppressed ? 0.3 : closing ? 0.5 * chanceToFail(state, unit) : 0) * unit.strength;
    }
  };
}

/** The doctrine that promises most for its points, if any is worth them. */
export function bestCall(view: State, side: SideId): Action | undefined {
  const calls = unitsOf(view, side).flatMap((unit) => {
    const open = isInMelee(view, unit) ? [] : doctrinesFor(view, unit);
    const promiseOf = open.length > 0 ? promises(view, unit) : () => 0;
    return open.map((doctrine) => ({
      action: { type: 'call', side, unit: unit.id, doctrine } as const,
      worth: promiseOf(doctrine) / Math.max(0.5, doctrineOf(view, doctrine).cost),
    }));
  });
  return best(
    calls.filter(({ worth }) => worth > WORTH_A_POINT),
    ({ worth }) => worth,
  )?.action;
}
