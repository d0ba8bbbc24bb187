import type { Refusal } from '../../core/refusal';
import { refuse } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { cornersOf, distanceTo } from '../../space/block';
import { edgesOf } from '../../space/polygon';
import {
  bearing,
  between,
  distance,
  roundFacing,
  roundInches,
  seenFrom,
  turnBetween,
  type Point,
  type Pose,
} from '../../space/pose';
import { enemiesOf, findUnit, isFighting, unitOf } from '../forces';
import { foesOf, frontsOf, isInMelee } from '../melee';
import { bestMove, chargeOn, tryMove, type Move } from './best-move';
import {
  moveLeft,
  type Charge,
  type Marcher,
  type MovementRules,
  type MarchState,
  type MoveAction,
  type Refusing,
  type UnitIn,
} from './steps';

/** What a planned move would do to one unit. */
export interface Ghost {
  unit: string;
  end: Pose;
  /** Its pose after each step. */
  path: Pose[];
  /** Inches of its move that this uses, and that it would have left. */
  cost: number;
  left: number;
  charge: Charge | null;
  leavesTable: boolean;
  /** Why it stops short of where it was sent, when that is not just the end of its move. */
  stoppedBy: Refusal | null;
}

export type MovePlan = (Ghost & { action: MoveAction }) | Refusing;
export type GroupPlan =
  { action: MoveAction; ghosts: Ghost[]; staying: { unit: string; refusal: Refusal }[] } | Refusing;

/** A pointer within the unit's own lane, or this share of its distance to one side, is straight ahead. */
const AHEAD_SLOPE = 0.15;
/** A drag is allowed to stray further where a pivot would cost part of the move, or turn a whole line. */
const LOOSE_SLOPE = 0.36;

export function ghostOf<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  { moved, stoppedBy }: Move,
): Ghost {
  const cost = roundInches(moved.spent - unit.turn.spent);
  const left = roundInches(moveLeft(way, state, unit) - cost);
  const { to: end, path, charge, leftTable: leavesTable } = moved;
  return { unit: unit.id, end, path, cost, left, charge, leavesTable, stoppedBy };
}

export function outOfTurn<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  side: SideId,
): Refusing | null {
  return way.moverIn(view) === side
    ? null
    : refuse('out-of-turn', 'A side moves only in its own part of the movement phase.', 'turn');
}

function moverOf<S extends MarchState>(way: MovementRules<S>, view: S, id: string): UnitIn<S> | Refusing {
  const unit = findUnit(view, id);
  if (!unit || !isFighting(unit))
    return refuse('not-your-unit', 'That unit is not on the table.', 'movement');
  return outOfTurn(way, view, unit.side) ?? unit;
}

function planWith<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  id: string,
  work: (unit: UnitIn<S>) => Move | Refusing,
): MovePlan {
  const unit = moverOf(way, view, id);
  if ('refusal' in unit) return unit;
  const move = work(unit);
  if ('refusal' in move) return move;
  const action: MoveAction = { type: 'move', side: unit.side, orders: [{ unit: id, steps: move.steps }] };
  return { ...ghostOf(way, view, unit, move), action };
}

function isAhead(unit: Marcher, pointer: Point, slope: number): boolean {
  const { ahead, right } = seenFrom(unit, pointer);
  return ahead > 0 && Math.abs(right) <= Math.max(unit.width / 2, ahead * slope);
}

function turnToFace<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  unit: UnitIn<S>,
  pointer: Point,
): Move | Refusing {
  const [foe] = foesOf(view, unit).sort((a, b) => distance(a, pointer) - distance(b, pointer));
  if (!foe || frontsOf(view, unit).length > 0) {
    return refuse('in-melee', 'A unit in melee cannot move away.', 'melee');
  }
  return tryMove(way, view, unit, [{ kind: 'face', enemy: foe.id }]);
}

/** Where the pointer's own line is blocked or too long, a line to some other part of the enemy may not be. */
function anyChargeOn<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  unit: UnitIn<S>,
  enemy: UnitIn<S>,
  pointer: Point,
): Move | null {
  const rim = edgesOf(cornersOf(enemy)).flatMap(([a, b]) => [a, between(a, b, 0.5)]);
  for (const aim of [pointer, ...rim.sort((a, b) => distance(a, pointer) - distance(b, pointer))]) {
    const charge = chargeOn(way, view, unit, enemy, aim);
    if (charge) return charge;
  }
  return null;
}

function moveTowards<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  unit: UnitIn<S>,
  pointer: Point,
): Move | Refusing {
  if (isInMelee(view, unit)) return turnToFace(way, view, unit, pointer);
  if (distance(unit, pointer) < 0.25) return refuse('no-move', 'That is too short to be a move.', 'movement');
  const enemy = enemiesOf(view, unit.side).find((other) => distanceTo(other, pointer) < 0.01);
  const charge = enemy && anyChargeOn(way, view, unit, enemy, pointer);
  if (charge) return charge;

  const { ahead } = seenFrom(unit, pointer);
  const slope = way.pivotCost(view, unit, unit.turn.pivots) > 0 ? LOOSE_SLOPE : AHEAD_SLOPE;
  if (isAhead(unit, pointer, slope)) return bestMove(way, view, unit, unit.facing, ahead, true);
  const turned = bestMove(way, view, unit, bearing(unit, pointer), distance(unit, pointer), true);
  const hindrance = 'moved' in turned ? turned.stoppedBy : turned.refusal;
  if (!hindrance || ahead <= 0) return turned;
  const straight = bestMove(way, view, unit, unit.facing, ahead, true);
  const miss = (move: Move | Refusing): number =>
    'moved' in move ? distance(move.moved.to, pointer) : Infinity;
  return 'moved' in straight && miss(straight) < miss(turned)
    ? { ...straight, stoppedBy: straight.stoppedBy ?? hindrance }
    : turned;
}

/** The best legal move that takes a unit's centre towards a point. A point on an enemy asks for a charge. */
export function planMove<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  unitId: string,
  pointer: Point,
): MovePlan {
  return planWith(way, view, unitId, (unit) => moveTowards(way, view, unit, pointer));
}

/** A pivot to this facing, if it is a new one, and as much of an advance as the rules allow. */
export function planMarch<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  unitId: string,
  facing: number,
  inches: number,
): MovePlan {
  return planWith(way, view, unitId, (unit) => bestMove(way, view, unit, roundFacing(facing), inches, true));
}

/** A pivot on the spot, to face a point or to take a facing in degrees. */
export function planPivot<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  unitId: string,
  toward: Point | number,
): MovePlan {
  return planWith(way, view, unitId, (unit) => {
    if (typeof toward !== 'number' && isInMelee(view, unit)) return turnToFace(way, view, unit, toward);
    const facing = typeof toward === 'number' ? roundFacing(toward) : bearing(unit, toward);
    return tryMove(way, view, unit, [{ kind: 'pivot', degrees: turnBetween(unit.facing, facing) }]);
  });
}

/**
 * Moves a group as its first unit is dragged to the pointer: each straight ahead, or all on one new heading. It goes
 * at the pace of its slowest, so that a line stays a line; a unit that meets something stops or charges by itself.
 * An `exact` pointer comes from the keys, so however slight a turn it asks for is meant.
 */
export function planGroupMove<S extends MarchState>(
  way: MovementRules<S>,
  view: S,
  unitIds: readonly string[],
  pointer: Point,
  exact: boolean = false,
): GroupPlan {
  const leader = moverOf(way, view, unitIds[0] ?? '');
  if ('refusal' in leader) return leader;
  const straight =
    distance(leader, pointer) < 0.25 ||
    (exact ? bearing(leader, pointer) === leader.facing : isAhead(leader, pointer, LOOSE_SLOPE));
  const heading = straight ? leader.facing : bearing(leader, pointer);
  const facingOf = (unit: UnitIn<S>): number => (straight ? unit.facing : heading);
  const lead = (unit: UnitIn<S>): number => seenFrom({ ...leader, facing: heading }, unit).ahead;

  // Those in front go first, to make room for those behind.
  const group = view.units
    .filter((unit) => unitIds.includes(unit.id) && unit.side === leader.side && isFighting(unit))
    .sort((a, b) => lead(b) - lead(a));
  const paces = group
    .filter((unit) => !isInMelee(view, unit))
    .map((unit) => {
      const pivot = facingOf(unit) === unit.facing ? 0 : way.pivotCost(view, unit, unit.turn.pivots);
      return moveLeft(way, view, unit) - pivot;
    });
  const asked = straight ? seenFrom(leader, pointer).ahead : distance(leader, pointer);
  const inches = Math.min(asked, ...paces.filter((pace) => pace > 0));

  const action: MoveAction = { type: 'move', side: leader.side, orders: [] };
  const ghosts: Ghost[] = [];
  const staying: { unit: string; refusal: Refusal }[] = [];
  let state = view;
  for (const { id } of group) {
    const unit = unitOf(state, id);
    const move = isInMelee(state, unit)
      ? refuse('in-melee', 'A unit in melee cannot move away.', 'melee')
      : bestMove(way, state, unit, facingOf(unit), inches, true);
    if ('refusal' in move) {
      staying.push({ unit: id, refusal: move.refusal });
      continue;
    }
    action.orders.push({ unit: id, steps: move.steps });
    ghosts.push(ghostOf(way, state, unit, move));
    state = way.evolve(state, move.moved);
  }
  const [stuck] = staying;
  return ghosts.length === 0 && stuck ? { refusal: stuck.refusal } : { action, ghosts, staying };
}
