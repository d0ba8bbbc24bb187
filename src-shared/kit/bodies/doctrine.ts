import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { best } from '../../core/totals';
import { arcOf } from '../../space/contact';
import { distance, seenFrom } from '../../space/pose';
import { facingFrom } from '../../space/terrain';
import { campOf, enemiesOf, unitsOf } from '../forces';
import { chargeOn, tryMove, type Move } from '../march/best-move';
import { crossingFor } from '../march/crossings';
import { enemyToFace } from '../march/march';
import { isPrize, type Mission } from '../march/missions';
import { face, flankOf, steer } from '../march/steering';
import { moveLeft, type UnitIn } from '../march/steps';
import { frontsOf, isInMelee } from '../melee';
import { isAt } from '../victory';
import type { Body, BodyState } from './body';
import { chargeWorth, gapTo, type CombatEstimates } from './combat-estimates';
import { freeEnemies, secondThoughts } from './danger';

/** The least that a charge must promise, in rounds' worth of fighting. */
const BOLDNESS: Record<Temperament | 'even', number> = { even: -0.1, bold: -0.4, wary: 0.25, cunning: 0.1 };
/** Within this many inches of an enemy a unit stops dressing on the line and looks to itself. */
const CLOSE = 10;

export interface RatedMove {
  move: Move;
  worth: number;
}

/** The charge that promises most, if any promises more than `floor`. */
export function bestCharge<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  floor: number,
): RatedMove | undefined {
  const reach = moveLeft(estimates.way, state, unit) + 0.8;
  const sallies = enemiesOf<UnitIn<S>>(state, unit.side).flatMap((enemy) => {
    const move = gapTo(unit, enemy) <= reach ? chargeOn(estimates.way, state, unit, enemy) : null;
    const worth = move?.moved.charge
      ? chargeWorth(estimates, state, unit, enemy, move.moved.charge.arc)
      : -Infinity;
    return move && worth > floor ? [{ move, worth }] : [];
  });
  return best(sallies, ({ worth }) => worth);
}

/** How far other troops may go without running ahead of the main line, while the enemy is still far off. */
function leash<S extends BodyState>(
  { way }: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  nearest: Body,
  lead: number,
): number {
  const line = unitsOf<UnitIn<S>>(state, unit.side).filter(
    (other) => way.isOfTheLine(other) && other.turn.origin !== null,
  );
  if (way.isOfTheLine(unit) || gapTo(unit, nearest) < CLOSE || line.length === 0) return Infinity;
  const forward = { x: unit.x, y: unit.y, facing: facingFrom(campOf(state, unit.side).edge) };
  return Math.max(...line.map((other) => seenFrom(forward, other).ahead)) + lead;
}

function shootFrom<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  nearest: UnitIn<S>,
  stays: boolean,
): Move | null {
  const range = estimates.standOff(state, unit);
  const free = freeEnemies(state, unit);
  const target = best(free, (enemy) => -gapTo(unit, enemy)) ?? nearest;
  const short = gapTo(unit, target) - range;
  if (estimates.hasTarget(state, unit) && (stays || short < 1.5)) return null;
  if (stays || short < 0.5)
    return (
      face(estimates.way, state, unit, target, 30) ??
      (stays ? null : steer(estimates.way, state, unit, target, 2))
    );
  return steer(
    estimates.way,
    state,
    unit,
    crossingFor(estimates.way, state, unit, target) ?? target,
    Math.min(short, leash(estimates, state, unit, nearest, 4)),
  );
}

function closeIn<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  nearest: UnitIn<S>,
  sly: boolean,
): Move | null {
  const { way } = estimates;
  const pace = way.paceOf(state, unit);
  const appealOf = (enemy: UnitIn<S>): number =>
    Math.max(-1.5, Math.min(1, chargeWorth(estimates, state, unit, enemy, 'front') / estimates.round));
  // A line that turns aside after faster troops catches nothing, and falls apart.
  const chase = (enemy: UnitIn<S>): number =>
    way.isOfTheLine(unit) && way.paceOf(state, enemy) > 1.6 * pace && !isInMelee(state, enemy)
      ? 2 * CLOSE
      : 0;
  const target =
    best(
      enemiesOf<UnitIn<S>>(state, unit.side),
      (enemy) => 0.5 * pace * appealOf(enemy) - distance(unit, enemy) - chase(enemy),
    ) ?? nearest;
  const [taken, outmatched] = [frontsOf<Body>(state, target).length > 0, appealOf(target) < -0.3];
  const round = arcOf(target, unit) === 'front' && (taken || ((sly || outmatched) && !way.isOfTheLine(unit)));
  const goal = crossingFor(way, state, unit, target) ?? (round ? flankOf(target, unit) : target);
  return (
    steer(way, state, unit, goal, leash(estimates, state, unit, nearest, estimates.lead)) ??
    face(way, state, unit, target, 30)
  );
}

/** What a drilled commander does with one unit that has yet to move; null to leave it where it is. */
export function moveFor<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  mission: Mission,
  temperament?: Temperament,
): Move | null {
  const { way } = estimates;
  if (isInMelee(state, unit)) {
    const enemy = enemyToFace(way, state, unit);
    const turned = enemy && tryMove(way, state, unit, [{ kind: 'face', enemy: enemy.id }]);
    return turned && 'moved' in turned ? turned : null;
  }
  if (way.moveBarred?.(state, unit)) return null;
  const nearest = best(enemiesOf<UnitIn<S>>(state, unit.side), (enemy) => -distance(unit, enemy));
  if (mission.kind === 'leave') {
    const dash = steer(way, state, unit, mission.exit, Infinity, true);
    return dash?.moved.leftTable
      ? dash
      : (bestCharge(estimates, state, unit, 0)?.move ?? steer(way, state, unit, mission.exit, Infinity));
  }
  const [shoots, spent] = [estimates.standOff(state, unit) > 0, estimates.isSpent(state, unit)];
  const posted = mission.kind === 'hold' && isAt(mission.place, unit);
  const caution =
    (shoots ? 0.6 : 0) +
    (spent ? 0.6 : 0) +
    (posted ? 0.6 : 0) -
    (state.turn > state.turnLimit / 2 ? 0.3 : 0);
  const charge = bestCharge(
    estimates,
    state,
    unit,
    estimates.round * (BOLDNESS[temperament ?? 'even'] + caution),
  );
  if (charge) return charge.move;
  if (mission.kind === 'hold' && distance(unit, mission.place.at) > mission.place.radius / 2 + 0.5) {
    const onward = steer(way, state, unit, mission.place.at, Infinity);
    if (onward) return onward;
  }
  if (!nearest) return null;
  const stays =
    spent ||
    mission.kind === 'hold' ||
    isPrize(state, unit) ||
    (mission.kind === 'defend' && gapTo(unit, nearest) > 6);
  if (stays)
    return shoots ? shootFrom(estimates, state, unit, nearest, true) : face(way, state, unit, nearest, 45);
  const planned = shoots
    ? shootFrom(estimates, state, unit, nearest, false)
    : closeIn(estimates, state, unit, nearest, temperament === 'cunning');
  const isCareful = temperament !== 'bold' && gapTo(unit, nearest) < CLOSE + 3;
  return isCareful ? secondThoughts(estimates, state, unit, planned, nearest) : planned;
}

export function hasMarched(state: BodyState, side: SideId): boolean {
  return state.units.some((unit) => unit.side === side && unit.turn.origin !== null);
}
