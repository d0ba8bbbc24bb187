// Melees of several units, in which all strike at once.
import type { Dice } from '../../core/dice/dice';
import { total } from '../../core/totals';
import { isFighting, sidesOf, unitOf } from '../../kit/forces';
import { linkedTo } from '../../kit/melee';
import { roundedDown } from '../file/formula';
import type { MeleeRule } from '../file/game';
import { enemiesTouching } from './circumstances';
import { blowsOf, land, resolveIn } from './effects';
import type { Recorder } from './evolve';
import { foremostOf, isOpenTo } from './offers';
import type { Referee } from './referee';
import type { State, Task } from './state';

/** One for each group of units that are linked by contact. */
export function meleesIn(referee: Referee, state: State): Task[] {
  if (!referee.game.melee) return [];
  const ground = referee.groundOf(state.table);
  const left = new Set(state.units.filter(isFighting));
  const melees: Task[] = [];
  for (const first of left) {
    const linked = linkedTo(first, (unit) => enemiesTouching(state, unit, ground));
    for (const unit of linked) left.delete(unit);
    if (linked.length > 1) melees.push({ kind: 'melee', units: linked.map(({ id }) => id) });
  }
  return melees;
}

export function fightMelee(
  referee: Referee,
  recorder: Recorder,
  { attack, score, loser }: MeleeRule,
  ids: readonly string[],
  dice: Dice,
): Task[] {
  const { state } = recorder;
  const ground = referee.groundOf(state.table);
  const units = ids
    .map((id) => unitOf(state, id))
    .filter((unit) => isFighting(unit) && enemiesTouching(state, unit, ground).length > 0);
  if (units.length === 0) return [];
  const blows = units.flatMap((unit) => {
    const open = enemiesTouching(state, unit, ground).filter((enemy) =>
      isOpenTo(referee, state, attack, unit, enemy),
    );
    const target = foremostOf(referee, unit, open);
    if (!target) return [];
    const resolution = resolveIn(referee, state, attack, unit, target)(dice);
    recorder.record({
      type: 'actionTaken',
      unit: unit.id,
      action: attack.name,
      target: target.id,
      cause: 'melee',
      ...resolution,
    });
    return blowsOf(resolution.told, unit, target);
  });
  const tasks = land(referee, recorder, blows);
  const scores = sidesOf(state).map((side) => {
    const sum = total(units, (unit) => {
      const after = unitOf(recorder.state, unit.id);
      if (unit.side !== side) return unit.strength - after.strength;
      return isFighting(after) ? score.value(referee.situationOf(state, unit)) : 0;
    });
    return { side, score: roundedDown(sum) };
  });
  const [lower, higher] = scores.toSorted((a, b) => a.score - b.score) as [
    (typeof scores)[0],
    (typeof scores)[0],
  ];
  const margin = higher.score - lower.score;
  const beaten = units.filter(({ side }) => margin > 0 && side === lower.side).map(({ id }) => id);
  recorder.record({ type: 'meleeEnded', units: units.map(({ id }) => id), scores, beaten, margin });
  return [
    ...tasks,
    ...(loser === null ? [] : beaten.map((unit) => ({ kind: 'test', test: loser, unit }) as const)),
  ];
}
