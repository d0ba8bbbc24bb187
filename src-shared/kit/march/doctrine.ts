// The move by which a unit that marches carries out its task.
import type { BattlePlan, UnitTask } from '../../core/rules/battle-plan';
import type { Temperament } from '../../core/temperament';
import { best } from '../../core/totals';
import { arcOf } from '../../space/contact';
import { bearing, distance, seenFrom, towards, turnBetween, type Point } from '../../space/pose';
import { facingFrom } from '../../space/terrain';
import { campOf, enemiesOf, nearestEnemy, unitsOf } from '../forces';
import { frontsOf, isInMelee } from '../melee';
import { chargeWorth, gapTo, type Estimates } from '../opponent/estimates';
import { isWaiting, shortOf, taskOf } from '../opponent/tasks';
import { chargeOn, tryMove, type Move } from './best-move';
import { crossingFor } from './crossings';
import { enemyToFace } from './march';
import { face, flankOf, steer } from './steering';
import { moveLeft, type MarchState, type Marcher, type MovementRules, type UnitIn } from './steps';

export interface MarchingEstimates<S extends MarchState> extends Estimates<S> {
  drill: MovementRules<S>;
}

/** The part of a game's estimates that follows from its rules for marching. */
export function estimatesOfMarch<S extends MarchState>(
  drill: MovementRules<S>,
): Pick<MarchingEstimates<S>, 'drill' | 'paceOf' | 'gap' | 'hasCharged' | 'reach'> {
  return {
    drill,
    paceOf: drill.paceOf,
    gap: gapTo,
    hasCharged: ({ turn }) => turn.charged,
    reach: (state, unit, turning) =>
      drill.moveBarred?.(state, unit)?.refusal.code === 'halted'
        ? 0
        : Math.max(0, drill.paceOf(state, unit) - (turning ? drill.pivotCost(state, unit, 0) : 0)),
  };
}

/** The least that a charge must promise, in rounds' worth of fighting. */
const BOLDNESS: Record<Temperament | 'even', number> = { even: -0.1, bold: -0.4, wary: 0.25, cunning: 0.1 };
/** Within this many inches of an enemy a unit stops dressing on the line and looks to itself. */
const CLOSE = 10;

export function freeEnemies<S extends MarchState>(state: S, unit: UnitIn<S>): UnitIn<S>[] {
  return enemiesOf<UnitIn<S>>(state, unit.side).filter((enemy) => !isInMelee(state, enemy));
}

export function chargesOpenTo<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
): Move[] {
  const reach = moveLeft(way, state, unit) + 0.8;
  return enemiesOf<UnitIn<S>>(state, unit.side).flatMap(
    (enemy) => (gapTo(unit, enemy) <= reach && chargeOn(way, state, unit, enemy)) || [],
  );
}

/** The charge that promises most, if any promises more than `floor`. */
export function bestCharge<S extends MarchState>(
  estimates: MarchingEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  floor: number,
): { move: Move; worth: number } | undefined {
  const sallies = chargesOpenTo(estimates.drill, state, unit).flatMap((move) => {
    const { charge } = move.moved;
    const enemy = state.units.find(({ id }) => id === charge?.enemy);
    const worth = charge && enemy ? chargeWorth(estimates, state, unit, enemy, charge.arc) : -Infinity;
    return worth > floor ? [{ move, worth }] : [];
  });
  return best(sallies, ({ worth }) => worth);
}

/** How far other troops may go without running more than `lead` ahead of the main line, while the enemy is far off. */
function leash<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  nearest: Marcher,
  lead: number,
): number {
  const line = unitsOf<UnitIn<S>>(state, unit.side).filter(
    (other) => way.isOfTheLine(other) && other.turn.origin !== null,
  );
  if (way.isOfTheLine(unit) || gapTo(unit, nearest) < CLOSE || line.length === 0) return Infinity;
  const forward = { x: unit.x, y: unit.y, facing: facingFrom(campOf(state, unit.side).edge) };
  return Math.max(...line.map((other) => seenFrom(forward, other).ahead)) + lead;
}

function hasTarget<S extends MarchState>(
  estimates: Estimates<S>,
  state: S,
  unit: UnitIn<S>,
  free: UnitIn<S>[],
): boolean {
  return free.some(
    (enemy) =>
      estimates.fire(state, unit, enemy, gapTo(unit, enemy), 'halted') > 0 &&
      estimates.sees(state, unit, enemy),
  );
}

function shootFrom<S extends MarchState>(
  estimates: MarchingEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  nearest: UnitIn<S>,
  stays: boolean,
): Move | null {
  const way = estimates.drill;
  const free = freeEnemies(state, unit);
  const target = best(free, (enemy) => -gapTo(unit, enemy)) ?? nearest;
  const short = gapTo(unit, target) - estimates.standOff(state, unit);
  if ((stays || short < 1.5) && hasTarget(estimates, state, unit, free)) return null;
  if (stays || short < 0.5)
    return (
      face(way, state, unit, target, stays ? 45 : 30) ?? (stays ? null : steer(way, state, unit, target, 2))
    );
  const goal = crossingFor(way, state, unit, target) ?? target;
  return steer(way, state, unit, goal, Math.min(short, leash(way, state, unit, nearest, 4)));
}

function closeIn<S extends MarchState>(
  estimates: MarchingEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  nearest: UnitIn<S>,
  { role, to }: UnitTask,
): Move | null {
  const way = estimates.drill;
  const pace = way.paceOf(state, unit);
  const appealOf = (enemy: UnitIn<S>): number =>
    Math.max(-1.5, Math.min(1, chargeWorth(estimates, state, unit, enemy, 'front') / estimates.round));
  // A line that turns aside after faster troops catches nothing, and falls apart.
  const chase = (enemy: UnitIn<S>): number =>
    way.isOfTheLine(unit) && way.paceOf(state, enemy) > 1.6 * pace && !isInMelee(state, enemy)
      ? 2 * CLOSE
      : 0;
  const aside = (enemy: UnitIn<S>): number => (role === 'strike' && to ? distance(to, enemy) / 3 : 0);
  const target =
    best(
      enemiesOf<UnitIn<S>>(state, unit.side),
      (enemy) => 0.5 * pace * appealOf(enemy) - distance(unit, enemy) - chase(enemy) - aside(enemy),
    ) ?? nearest;
  const [taken, outmatched] = [frontsOf<Marcher>(state, target).length > 0, appealOf(target) < -0.3];
  const goesRound =
    arcOf(target, unit) === 'front' && (taken || ((role === 'wing' || outmatched) && !way.isOfTheLine(unit)));
  const goal = crossingFor(way, state, unit, target) ?? (goesRound ? flankOf(target, unit) : target);
  return (
    steer(way, state, unit, goal, leash(way, state, unit, nearest, 0)) ?? face(way, state, unit, target, 30)
  );
}

/** A post is not worth turning its back for, once the enemy is near. */
function toPost<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  to: Point,
  nearest: Marcher | undefined,
): Move | null {
  const isAway = nearest && Math.abs(turnBetween(bearing(unit, to), bearing(unit, nearest))) > 75;
  return isAway && gapTo(unit, nearest) < CLOSE ? null : steer(way, state, unit, to, distance(unit, to));
}

/** One in melee turns on an enemy who has caught its flank. */
function turnOnAttacker<S extends MarchState>(way: MovementRules<S>, state: S, unit: UnitIn<S>): Move | null {
  const enemy = enemyToFace(way, state, unit);
  const turned = enemy && tryMove(way, state, unit, [{ kind: 'face', enemy: enemy.id }]);
  return turned && 'moved' in turned ? turned : null;
}

/** Null to leave it where it is. */
export function dutifulMove<S extends MarchState>(
  estimates: MarchingEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  plan: BattlePlan,
): Move | null {
  const way = estimates.drill;
  if (isInMelee(state, unit)) return turnOnAttacker(way, state, unit);
  if (way.moveBarred?.(state, unit)) return null;
  const [task, nearest] = [taskOf(plan, unit), nearestEnemy<UnitIn<S>>(state, unit)];
  const { role, to } = task;

  if (role === 'exit' && to) {
    const beyond = towards(to, bearing(unit, to), 1);
    const dash = steer(way, state, unit, beyond, Infinity, true);
    return dash?.moved.leftTable
      ? dash
      : (bestCharge(estimates, state, unit, 0)?.move ?? steer(way, state, unit, beyond, Infinity));
  }

  const [shoots, spent] = [estimates.standOff(state, unit) > 0, estimates.isSpent(state, unit)];
  const isPlaced = isWaiting(task) || role === 'seize';
  const isThere = shortOf(task, unit) === 0;
  const caution =
    (shoots ? 0.6 : 0) +
    (spent || role === 'guard' ? 0.6 : 0) +
    (role === 'seize' && isThere ? 0.6 : isWaiting(task) || (role === 'wing' && to) ? 0.3 : 0) -
    (state.turn > state.turnLimit / 2 ? 0.3 : 0);
  const charge = bestCharge(
    estimates,
    state,
    unit,
    estimates.round * (BOLDNESS[plan.temperament ?? 'even'] + caution),
  );
  if (charge) return charge.move;

  if (to && !isThere) {
    const onward =
      role === 'wing'
        ? steer(
            way,
            state,
            unit,
            to,
            nearest ? leash(way, state, unit, nearest, way.paceOf(state, unit) / 2) : Infinity,
          )
        : toPost(way, state, unit, to, role === 'seize' ? undefined : nearest);
    if (onward) return onward;
  }
  if (!nearest) return null;
  // One that is posted comes to the help of its neighbours.
  const isCalled =
    role === 'post' && !shoots && gapTo(unit, nearest) < CLOSE / 2 && isInMelee(state, nearest);
  const stays = spent || (isPlaced && !isCalled);
  if (shoots) return shootFrom(estimates, state, unit, nearest, stays);
  if (!stays) return closeIn(estimates, state, unit, nearest, task);
  return gapTo(unit, nearest) < 1.5 * CLOSE ? face(way, state, unit, nearest, 45) : null;
}
