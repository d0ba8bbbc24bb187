// What a unit has to fear and to hope for from where it would stand, judged by eye.
import { best, total } from '../../core/totals';
import { frontOf } from '../../space/block';
import { arcOf } from '../../space/contact';
import { bearing, seenFrom } from '../../space/pose';
import { enemiesOf } from '../forces';
import type { Move } from '../march/best-move';
import { dart, face } from '../march/steering';
import type { UnitIn } from '../march/steps';
import { frontsOf, isInMelee } from '../melee';
import type { Body, BodyState } from './body';
import { chargeWorth, gapTo, type CombatEstimates } from './combat-estimates';

/** What a charge or a shot that is lined up for the next turn counts for. */
const [OPENING, SHOT] = [0.45, 1];
/** In rounds, for each turn gone: what keeping to the plan counts for, so that no stand-off lasts. */
const PURPOSE = 0.03;

export function freeEnemies<S extends BodyState>(state: S, unit: UnitIn<S>): UnitIn<S>[] {
  return enemiesOf<UnitIn<S>>(state, unit.side).filter((enemy) => !isInMelee(state, enemy));
}

/** What a charge with a fresh move would gain the attacker; nothing if it would not reach. */
export function threatOf<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  attacker: UnitIn<S>,
  target: UnitIn<S>,
): number {
  const { way } = estimates;
  const spare = way.paceOf(state, attacker) - gapTo(attacker, target);
  if (spare < 0) return 0;
  const { ahead, right } = seenFrom(attacker, target);
  if ((ahead <= 0 || Math.abs(right) >= attacker.width) && spare < way.pivotCost(state, attacker, 0))
    return 0;
  const arc = arcOf(target, frontOf(attacker));
  if (arc === 'front' && frontsOf<Body>(state, target).length > 0) return 0;
  return Math.max(0, chargeWorth(estimates, state, attacker, target, arc));
}

export function shotOf<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  target: UnitIn<S>,
): number {
  return arcOf(unit, target) === 'front' ? estimates.fire(state, unit, target, gapTo(unit, target)) : 0;
}

/** Sets the planned move against standing, turning and darting aside, by where each would end. */
export function secondThoughts<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  planned: Move | null,
  nearest: UnitIn<S>,
): Move | null {
  const { way, round } = estimates;
  const wariness = estimates.wariness?.(state, unit);
  if (!wariness) return planned;
  const [enemies, free] = [enemiesOf<UnitIn<S>>(state, unit.side), freeEnemies(state, unit)];
  const worthOf = (move: Move | null): number => {
    const placed = move ? { ...unit, ...move.moved.to } : unit;
    return (
      OPENING * Math.max(0, ...enemies.map((enemy) => threatOf(estimates, state, placed, enemy))) +
      SHOT * Math.max(0, ...free.map((enemy) => shotOf(estimates, state, placed, enemy))) -
      wariness * total(free, (enemy) => threatOf(estimates, state, enemy, placed)) +
      (move === planned ? PURPOSE * round * state.turn : 0)
    );
  };
  const menace = best([nearest, ...free], (enemy) => threatOf(estimates, state, enemy, unit)) ?? nearest;
  const away =
    way.pivotCost(state, unit, 0) === 0 ? [180, 70, -70].map((turn) => bearing(unit, menace) + turn) : [];
  const others = [unit.facing, ...away].map((heading) => dart(way, state, unit, heading, menace));
  return best([...new Set([planned, null, face(way, state, unit, menace, 20), ...others])], worthOf) ?? null;
}
