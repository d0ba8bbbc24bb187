import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { inches as inWords } from '../../../core/words';
import { noRoom, type DeploymentRules } from '../../../kit/deployment';
import { findUnit, isFighting, mayLeaveBy, ownUnit } from '../../../kit/forces';
import type { Refusing, UnitMoved } from '../../../kit/march/steps';
import { foesOf } from '../../../kit/melee';
import { blockAt, gapBetween, radiusOf, type Block } from '../../../space/block';
import { costOfMove, inchesFor } from '../../../space/ground';
import {
  bearing,
  distance,
  pointOf,
  roundFacing,
  roundInches,
  shifted,
  turnBetween,
  type Point,
} from '../../../space/pose';
import { BACK_OFF, obstacleAt, sweep, type Surroundings } from '../../../space/sweep';
import { Recorder } from './evolve';
import { footprintOf, headsIn } from './ranks';
import type { Event, Order, State, Unit } from './state';
import { isTank, stationOf } from './troops';

/** Only a charge brings a unit nearer to an enemy than this. */
const KEEP_OFF = 1;
/** Distances are rounded, so a move may be this much over and still be within the rules. */
const GRACE = 0.015;
/** Less of a move than this is not worth making. */
export const LEAST_MOVE = 0.2;

/** Friends let each other through. */
function surroundingsOf(state: State, unit: Unit): Surroundings<Unit> {
  const pieces = state.units.filter((other) => isFighting(other) && other.id !== unit.id);
  return {
    table: state.table,
    footing: 'any',
    pieces,
    solid: pieces.filter(({ side }) => side !== unit.side),
  };
}

export function paceOf({ options }: State, { troop }: Unit): number {
  return troop.arm === 'foot' ? options.infantryMove : options.fastMove;
}

export const DRILL = {
  surroundingsOf,
  distanceFromCentre: ({ troop }) => stationOf(troop),
  blockedBy: noRoom,
} satisfies DeploymentRules<State>;

function moveBarred(state: State, unit: Unit): Refusing | null {
  if (unit.stunned > 0) return refuse('stunned', 'A Stunned tank loses its turn.', 'stunned');
  if (unit.suppressed) return refuse('suppressed', 'A suppressed unit cannot move.', 'suppression');
  if (unit.doctrine === 'dig-in') return refuse('dug-in', 'A unit that digs in stays put.', 'doctrines');
  return isTank(unit) || foesOf(state, unit).every(isTank)
    ? null
    : refuse('in-melee', 'Only a tank, or those who are fighting one, may leave a melee.', 'melee');
}

export function moveLeft(state: State, unit: Unit): number {
  const allowance = paceOf(state, unit) * (unit.doctrine === 'sand-run' ? 1.5 : 1);
  return moveBarred(state, unit) ? 0 : Math.max(0, roundInches(allowance - unit.turn.spent));
}

/** A unit closes up over its losses as it sets off. */
function closedUp(unit: Unit): Unit {
  const places = headsIn(unit);
  const { width, depth } = footprintOf(unit.troop, places);
  const smaller = width <= unit.width && depth <= unit.depth && width + depth < unit.width + unit.depth;
  return smaller ? { ...unit, places, width, depth } : unit;
}

/** The going is judged under a unit's middle. */
function middleOf({ x, y }: Point): Block {
  return { x, y, facing: 0, width: 0, depth: 0 };
}

function faultAt(around: Surroundings<Unit>, block: Block): Refusing | null {
  const obstacle = obstacleAt(around, block);
  if (obstacle) return noRoom(obstacle);
  const reach = radiusOf(block) + KEEP_OFF;
  const near = around.solid.some(
    (enemy) => distance(block, enemy) < reach + radiusOf(enemy) && gapBetween(block, enemy) < KEEP_OFF,
  );
  return near ? refuse('too-near', `Only a charge ends within ${KEEP_OFF}" of an enemy.`, 'movement') : null;
}

/** The events of one order, or the rule that forbids it. */
export function stride(state: State, mover: Unit, { heading, inches, facing }: Order): Event[] | Refusing {
  const barred = moveBarred(state, mover);
  if (barred) return barred;
  if (inches < 0.01 && roundFacing(facing) === mover.facing)
    return refuse('no-move', 'That is too short to be a move.', 'movement');
  const [unit, around, left] = [closedUp(mover), surroundingsOf(state, mover), moveLeft(state, mover)];
  const swept = inches > 0 ? sweep(around, unit, heading, inches) : { inches, obstacle: null };
  const { obstacle } = swept;
  const leftTable = obstacle?.kind === 'edge' && mayLeaveBy(state, unit, obstacle.edge);
  if (obstacle && !leftTable && inches > swept.inches + GRACE) return noRoom(obstacle);
  const gone = leftTable ? swept.inches : inches;
  const cost = costOfMove(state.table, middleOf(unit), heading, gone);
  if (cost > left + GRACE)
    return refuse(
      'too-far',
      `That costs ${inWords(cost)}, and the unit has ${inWords(left)} left.`,
      'movement',
    );
  const to = { ...shifted(unit, heading, gone), facing: roundFacing(facing) };
  const fault = leftTable ? null : faultAt(around, blockAt(unit, to));
  if (fault) return fault;
  const { id, places, width, depth, turn } = unit;
  const moved: UnitMoved = {
    type: 'unitMoved',
    unit: id,
    path: [to],
    to,
    leftTable,
    charge: null,
    faced: null,
    pivots: 0,
    spent: roundInches(turn.spent + cost),
    origin: turn.origin ?? pointOf(unit),
  };
  return unit === mover ? [moved] : [{ type: 'ranksClosed', unit: id, places, width, depth }, moved];
}

/** The orders are carried out one after another. */
export function moveAll(state: State, side: SideId, orders: readonly Order[]): Decision<Event> {
  const recorder = new Recorder(state);
  for (const order of orders) {
    const unit = ownUnit(recorder.state, side, order.unit);
    if (!unit) return refuse('not-your-unit', 'Only your own units on the table can be moved.', 'movement');
    const events = stride(recorder.state, unit, order);
    if ('refusal' in events) return events;
    recorder.record(...events);
  }
  return { events: recorder.events };
}

/** The legal order that takes a unit furthest towards a point, by at most `limit`. Going back, it keeps its face to the front. */
export function orderTowards(state: State, mover: Unit, goal: Point, limit: number = Infinity): Order | null {
  const [unit, around, heading] = [closedUp(mover), surroundingsOf(state, mover), bearing(mover, goal)];
  const reach = inchesFor(state.table, middleOf(unit), heading, moveLeft(state, mover));
  const wanted = Math.min(limit, reach, distance(unit, goal));
  if (wanted < LEAST_MOVE) return null;
  const { inches: clear, obstacle } = sweep(around, unit, heading, wanted);
  const order = (inches: number, facing: number): Order => ({ unit: unit.id, heading, inches, facing });
  if (obstacle?.kind === 'edge' && mayLeaveBy(state, unit, obstacle.edge)) return order(wanted, unit.facing);
  const facings = Math.abs(turnBetween(unit.facing, heading)) > 100 ? [unit.facing] : [heading, unit.facing];
  for (let left = clear; left >= LEAST_MOVE; left -= BACK_OFF) {
    const inches = Math.floor(left * 100 + 1e-6) / 100;
    const at = shifted(unit, heading, inches);
    const facing = facings.find((it) => !faultAt(around, blockAt(unit, { ...at, facing: it })));
    if (facing !== undefined) return order(inches, facing);
  }
  return null;
}

/** The table once a legal order has been carried out; null if it is not legal. */
export function afterOrder(state: State, order: Order): State | null {
  const unit = findUnit(state, order.unit);
  const events = unit && stride(state, unit, order);
  if (!events || 'refusal' in events) return null;
  const recorder = new Recorder(state);
  recorder.record(...events);
  return recorder.state;
}

export function hatchBarred(unit: Unit, open: boolean): Refusing | null {
  if (!isTank(unit)) return refuse('not-a-tank', 'Only a tank has a hatch.', 'tanks');
  if (unit.stunned > 0) return refuse('stunned', 'A Stunned tank stays Buttoned.', 'stunned');
  return unit.unbuttoned === open
    ? refuse('no-change', `It is ${open ? 'Unbuttoned' : 'Buttoned'} already.`, 'tanks')
    : null;
}
