import { memoized } from '../../../core/memoized';
import { isInMelee } from '../../../kit/melee';
import { roughGap, type Estimates, type Firing } from '../../../kit/opponent/estimates';
import { isPrize } from '../../../kit/opponent/field';
import { rangeOf } from '../rules/attacks';
import { blowsWorth, chanceToFail, fireWorth } from '../rules/combat-estimates';
import { mayFire, sees } from '../rules/fire';
import { chargeBarred } from '../rules/melee';
import { DRILL, paceOf } from '../rules/movement';
import { priceOf } from '../rules/prices';
import { modelsIn, standingsOf } from '../rules/setup';
import type { State, Unit } from '../rules/state';
import { isTank, TROOPS } from '../rules/troops';

/** It would rather charge than shoot. */
export function isBrawler({ troop }: Unit): boolean {
  return troop.attacks > 1 && troop.arm !== 'tank' && troop.heavies < troop.models / 3;
}

/** The gap across which it can move and then charge. */
export function lungeOf(state: State, unit: Unit): number {
  return paceOf(state, unit) + state.options.chargeReach;
}

const priceOfUnit = memoized((unit: Unit) => priceOf(TROOPS.entryOf(unit, null)));

/** What one of a unit's models is worth to kill. A dear one would have gone on to do more harm. */
export function dearness(state: State, unit: Unit): number {
  return 0.4 + (0.6 * priceOfUnit(unit)) / modelsIn(state, unit);
}

/** Most units stand still while another's moves are weighed, so what they could do to each other is kept. */
const shotsOf = memoized((_: Unit) =>
  memoized((_target: Unit) => new Map<Firing, { inches: number; worth: number }>()),
);

export const ESTIMATES: Estimates<State> = {
  drill: DRILL,
  standings: standingsOf,
  round: 3,
  allRound: true,
  paceOf,
  gap: roughGap,
  standOff: (state, unit) => (isBrawler(unit) ? 0 : Math.max(1, rangeOf(state, unit) - 6)),
  strengthOf: (unit) => (isTank(unit) ? unit.troop.attacks + 6 : unit.strength),
  hasCharged: ({ turn }) => turn.charged,
  isPrize,
  isSpent: () => false,
  blows: (state, unit, enemy) => blowsWorth(state, unit, enemy),
  fire(state, unit, target, inches, firing) {
    if (unit.stunned > 0 || inches > rangeOf(state, unit) || (firing === 'now' && !mayFire(state, unit)))
      return 0;
    const known = shotsOf(unit)(target);
    let shot = known.get(firing);
    if (shot?.inches !== inches) {
      const stance = firing === 'now' || unit.suppressed ? undefined : firing;
      shot = { inches, worth: dearness(state, target) * fireWorth(state, unit, target, inches, stance) };
      known.set(firing, shot);
    }
    return shot.worth;
  },
  sees,
  reach: (state, unit) =>
    unit.stunned > 0 || unit.suppressed
      ? 0
      : isBrawler(unit)
        ? lungeOf(state, unit)
        : state.options.chargeReach,
  reachNow: (state, unit) => (chargeBarred(state, unit) ? 0 : state.options.chargeReach),
  // A charge has to weather the Assault Fire before it, which may pin it.
  approach(state, unit, enemy) {
    const toll = isInMelee(state, enemy) ? 0 : fireWorth(state, enemy, unit, 1);
    const pinned = toll > unit.strength / 8 && unit.doctrine !== 'blood-oath' ? chanceToFail(state, unit) : 0;
    return { closes: 1 - pinned, toll };
  },
};
