import { best } from '../../core/totals';
import { enemiesOf, isFighting, unitOf } from '../../kit/forces';
import { isInMelee } from '../../kit/melee';
import { distanceTo, frontOf, gapBetween } from '../../space/block';
import { seesAllRound, sighting } from '../../space/sight';
import { directDice, rangeOf, saveAgainst, standsUnder, templateDice } from './fire';
import type { Aim, State, Unit } from './state';

/** Skirmishers hide nothing. */
export function screensFrom(state: State, viewer: Unit, target?: Unit): Unit[] {
  return state.units.filter(
    (it) => isFighting(it) && it.troop.arm !== 'skirmishers' && it.id !== viewer.id && it.id !== target?.id,
  );
}

export function canSee(state: State, unit: Unit, target: Unit): boolean {
  const range = rangeOf(state, unit);
  if (distanceTo(target, unit) > range + unit.depth + unit.width / 2 || isInMelee(state, target))
    return false;
  const screens = screensFrom(state, unit, target);
  if (unit.formation !== 'square') return sighting(state.table, unit, target, range, screens) === 'seen';
  return gapBetween(unit, target) <= range && seesAllRound(state.table, unit, target, screens);
}

/** Guns that have moved do not fire, and nobody shoots into or out of a melee. */
export function mayFire(state: State, unit: Unit): boolean {
  return (
    isFighting(unit) &&
    rangeOf(state, unit) > 0 &&
    !(unit.troop.arm === 'guns' && unit.turn.origin) &&
    !isInMelee(state, unit)
  );
}

export function targetsOf(state: State, unit: Unit): Unit[] {
  return mayFire(state, unit)
    ? enemiesOf(state, unit.side).filter((enemy) => canSee(state, unit, enemy))
    : [];
}

/** Every way in which a unit could fire. */
export function aimsOf(state: State, unit: Unit): Aim[] {
  const ways = unit.troop.arm === 'guns' ? [false, true] : [false];
  return targetsOf(state, unit).flatMap(({ id }) =>
    ways.map((template) => ({ unit: unit.id, target: id, template })),
  );
}

/** The most dice on the enemy, the nearer the better, and best on one that friends are firing at, since hits add up. */
export function chooseTargets(state: State): { aims: Aim[]; choice: boolean } {
  const aims: Aim[] = [];
  let choice = false;
  for (const unit of state.units.filter(({ side }) => side === state.playing)) {
    const open = aimsOf(state, unit);
    choice ||= open.length > 1;
    const chosen = best(open, ({ target: id, template }) => {
      const target = unitOf(state, id);
      const friends =
        template &&
        state.units.some(
          (it) => it.side === unit.side && isFighting(it) && standsUnder(state, target, it) > 0,
        );
      const count = template ? templateDice(state, unit, target, target) : directDice(state, unit);
      const covered = saveAgainst(state, unit, target).modifiers.length > 0;
      return (
        count * (covered ? 0.5 : 1) -
        (friends ? 20 : 0) +
        Number(aims.some((aim) => aim.target === id)) -
        distanceTo(target, frontOf(unit)) / 8
      );
    });
    if (chosen) aims.push(chosen);
  }
  return { aims, choice };
}
