import { memoized } from '../../../core/memoized';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { total } from '../../../core/totals';
import { enemiesOf, unitOf, unitsOf } from '../../../kit/forces';
import { foesOf, isInMelee } from '../../../kit/melee';
import { prospectsOf, weightsOf } from '../../../kit/prospects';
import { gapBetween } from '../../../space/block';
import { rangeOf } from '../rules/attacks';
import { blowsWorth, chanceToFail, fireWorth, meleeWorth } from '../rules/combat-estimates';
import { mayFire, sees } from '../rules/fire';
import { chargeBarred } from '../rules/melee';
import { paceOf } from '../rules/movement';
import { priceOf } from '../rules/prices';
import { modelsIn, standingsOf } from '../rules/setup';
import type { State, Unit } from '../rules/state';
import { TROOPS } from '../rules/troops';
import { isBrawler, lungeOf } from './doctrine';

/** The models that one lucky turn can swing. */
const GRAIN = 8;
/** What next turn's fire is worth beside this turn's, and the enemy's threats beside one's own: his may be parried. */
const [LATER, THREAT] = [0.6, 0.8];

const priceOfUnit = memoized((unit: Unit) => priceOf(TROOPS.entryOf(unit, null)));

/** What one of a unit's models is worth to kill. A dear one would have gone on to do more harm. */
function dearness(state: State, unit: Unit): number {
  return 0.4 + (0.6 * priceOfUnit(unit)) / modelsIn(state, unit);
}

/** What the aims that have been chosen promise. The more that is aimed at one unit, the more of it may be wasted. */
function aimsWorth(state: State): number {
  return total([...Map.groupBy(state.aims, ({ target }) => target)], ([id, aims]) => {
    const target = unitOf(state, id);
    const worth = total(aims, (aim) => {
      const unit = unitOf(state, aim.unit);
      return fireWorth(state, unit, target, gapBetween(unit, target));
    });
    const most = modelsIn(state, target);
    // Counted over, so that a better target is worth the trouble of an order.
    return 2.5 * dearness(state, target) * most * Math.tanh(worth / most);
  });
}

/** What a charge promises once the Assault Fire before it has been weathered. */
function stormWorth(state: State, unit: Unit, enemy: Unit): number {
  const toll = isInMelee(state, enemy) ? 0 : fireWorth(state, enemy, unit, 1);
  const pinned = toll > unit.strength / 8 && unit.doctrine !== 'blood-oath' ? chanceToFail(unit) : 0;
  const left = { ...unit, strength: Math.max(0, unit.strength - toll) };
  return (1 - pinned) * meleeWorth(state, left, enemy) + fireWorth(state, unit, enemy, 1, 'moving') - toll;
}

/** What a unit that has had its move will do in the rest of this turn, and from the same place afterwards. */
function ownWorth(state: State, unit: Unit, enemies: readonly Unit[]): number {
  const [firing, charging] = [mayFire(state, unit), !chargeBarred(state, unit)];
  const close: number[] = [];
  let [now, later] = [0, 0];
  for (const enemy of enemies) {
    const gap = gapBetween(unit, enemy);
    if (gap <= state.options.chargeReach) {
      const fired = fireWorth(state, unit, enemy, gap) - fireWorth(state, enemy, unit, gap);
      close.push(charging ? Math.max(fired, stormWorth(state, unit, enemy)) : fired);
    } else if (gap <= rangeOf(state, unit) && !isInMelee(state, enemy) && sees(state, unit, enemy)) {
      const dear = dearness(state, enemy);
      if (firing) now = Math.max(now, dear * fireWorth(state, unit, enemy, gap));
      later = Math.max(later, dear * fireWorth(state, unit, enemy, gap, 'halted'));
    }
    if (isBrawler(unit) && gap <= lungeOf(state, unit))
      later = Math.max(later, 0.4 * stormWorth(state, unit, enemy));
  }
  return (close.length > 0 ? Math.max(...close) : now) + LATER * later;
}

/** What an enemy could do in his turn, by halting, by coming on, or by a charge. */
function menaceOf(state: State, enemy: Unit, units: readonly Unit[]): number {
  if (enemy.stunned > 0) return 0;
  const worths = units.map((unit) => {
    const gap = gapBetween(enemy, unit);
    const nearer = Math.max(state.options.assaultRange + 1, gap - paceOf(state, enemy));
    if (nearer > rangeOf(state, enemy) || isInMelee(state, unit)) return 0;
    const moving = fireWorth(state, enemy, unit, nearer, 'moving');
    const fire = sees(state, enemy, unit)
      ? Math.max(moving, fireWorth(state, enemy, unit, gap, 'halted'))
      : moving / 2;
    const storm = gap <= lungeOf(state, enemy) ? stormWorth(state, enemy, unit) : 0;
    return dearness(state, unit) * Math.max((1 + LATER) * fire, storm);
  });
  // He picks the best of them, but the next best is what cover for the first would leave him.
  const [first = 0, second = 0] = worths.sort((a, b) => b - a);
  return (0.9 * first + 0.1 * second) * (enemy.suppressed ? 0.6 : 1);
}

function positionWorth(state: State, side: SideId, temperament?: Temperament): number {
  const [units, enemies] = [unitsOf(state, side), enemiesOf(state, side)];
  const { dealt, taken } = weightsOf(temperament);
  const worthOf = (unit: Unit, free: typeof ownWorth, others: readonly Unit[]): number => {
    const [foe] = foesOf(state, unit);
    return foe ? blowsWorth(state, unit, foe) : free(state, unit, others);
  };
  // Without this a force that is out of reach would have no reason to come on.
  const idle = total(units, (unit) => {
    const gap = Math.min(100, ...enemies.map((enemy) => gapBetween(unit, enemy)));
    const wanted = isBrawler(unit) ? state.options.chargeReach : rangeOf(state, unit) - 6;
    return Math.max(0, gap - wanted) * (isBrawler(unit) ? 0.008 * unit.strength * unit.troop.attacks : 0.15);
  });
  return (
    dealt * total(units, (unit) => worthOf(unit, ownWorth, enemies)) -
    THREAT * taken * total(enemies, (enemy) => worthOf(enemy, menaceOf, units)) -
    idle
  );
}

/** A side's rough chance of winning, just after it has moved or as it takes aim. */
export function evaluate(state: State, side: SideId, temperament?: Temperament): number {
  const aiming = state.phase === 'shooting' && state.playing === side;
  const edge = state.turn === 0 ? 0 : aiming ? aimsWorth(state) : positionWorth(state, side, temperament);
  return prospectsOf(state, standingsOf(state), side, edge, GRAIN);
}
