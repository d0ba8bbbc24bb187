// Carrying out an action that has been ordered, with all that comes before it and follows from it.
import type { Dice } from '../../core/dice/dice';
import { findUnit, isFighting, unitOf, unitsOf } from '../../kit/forces';
import { blockAt } from '../../space/block';
import { distance, type Pose } from '../../space/pose';
import { isTrue } from '../file/formula';
import {
  followUpOf,
  type ActionRule,
  type AttackRule,
  type MoveRule,
  type SelfRule,
  type Trigger,
} from '../file/game';
import { resolveIn, takenBy } from './attacks';
import { blowsIn, land } from './effects';
import type { Recorder } from './evolve';
import { allowanceOf, enemiesMet, foremostOf, isOpenTo, takesTurnsByUnit, type Refusing } from './offers';
import { situation, type Referee } from './referee';
import type { Deed, Event, State, Task, Unit } from './state';
import { unload } from './transports';

export type Moved = Extract<Event, { type: 'unitRepositioned' }>;

/** The move that ends so, or why there is none. How it has to end is not asked. */
export function movedTo(
  referee: Referee,
  state: State,
  unit: Unit,
  action: MoveRule,
  to: Pose,
): Moved | Refusing {
  const ground = referee.groundOf(state.table);
  const allowance = allowanceOf(referee, state, action, referee.situationOf(state, unit)) ?? 0;
  const wanted = state.table.grid && !referee.game.facing ? { x: to.x, y: to.y, facing: unit.facing } : to;
  const route = ground.route(referee.moverOf(state, unit), wanted, allowance);
  if ('refusal' in route) return route;
  const leftTable = state.victory.some(
    (term) =>
      term.kind === 'leave' && term.side === unit.side && ground.isAtEdge(blockAt(unit, route.to), term.edge),
  );
  const charged = referee.namesRead.has('charged') && enemiesMet(referee, state, unit, route.to).length > 0;
  return {
    type: 'unitRepositioned',
    unit: unit.id,
    action: action.name,
    to: route.to,
    path: route.path,
    leftTable,
    ...(charged && { charged }),
  };
}

/** The chance for an enemy's reactions, if the game has any of that kind. */
export function provoking(
  { game }: Referee,
  to: Trigger,
  unit: string,
  among: () => readonly Unit[],
): Task[] {
  return game.reactions.some((reaction) => reaction.to === to)
    ? [{ kind: 'reactions', to, enemy: unit, units: among().map(({ id }) => id) }]
    : [];
}

/** The deed, after whatever reactions may come before it. */
function declared(referee: Referee, state: State, deed: Deed): Task[] {
  const { unit, to, target } = deed;
  const before = to
    ? provoking(referee, 'charge', unit, () => enemiesMet(referee, state, unitOf(state, unit), to))
    : target !== null && referee.actionNamed(deed.action).kind === 'attack'
      ? provoking(referee, 'aim', unit, () => [unitOf(state, target)])
      : [];
  return [...before, { kind: 'deed', deed }];
}

/** The length of a move, as its attempt reads it. */
export function lengthOf(referee: Referee, state: State, unit: Unit, to: Pose): number {
  return state.table.grid
    ? referee.groundOf(state.table).distance(unit, blockAt(unit, to))
    : Math.round(distance(unit, to) * 100) / 100;
}

export function needsAttempt(
  referee: Referee,
  state: State,
  { attempt }: ActionRule,
  unit: Unit,
  target: Unit | null,
  length?: number,
): boolean {
  if (!attempt) return false;
  const now =
    length !== undefined
      ? situation(referee.stanceOf(state, unit), null, length, 0, state.turn)
      : target
        ? referee.attackSituation(state, unit, target)
        : referee.situationOf(state, unit);
  return isTrue(attempt.when.value(now));
}

/** All that an order sets going. */
export function tasksFor(referee: Referee, state: State, deed: Deed): Task[] {
  return referee.actionNamed(deed.action).attempt
    ? [{ kind: 'attempt', deed }]
    : declared(referee, state, deed);
}

export function attempt(referee: Referee, recorder: Recorder, deed: Deed, dice: Dice): Task[] {
  const { state } = recorder;
  const [action, unit] = [referee.actionNamed(deed.action), unitOf(state, deed.unit)];
  const target = deed.to ? null : (findUnit(state, deed.target ?? '') ?? null);
  const length = deed.to && lengthOf(referee, state, unit, deed.to);
  if (!action.attempt || !needsAttempt(referee, state, action, unit, target, length))
    return declared(referee, state, deed);
  const { rolls, line } = resolveIn(referee, state, action.attempt, unit, target, { length })(dice);
  const failure = line === null ? action.attempt.failure : null;
  recorder.record({ type: 'attemptMade', unit: unit.id, action: action.name, rolls, failure });
  if (failure === null) return declared(referee, state, deed);
  if (failure === 'turn' && !takesTurnsByUnit(referee)) return [{ kind: 'endSide', fought: false }];
  for (const { id, turn } of failure === 'action'
    ? []
    : failure === 'unit'
      ? [unit]
      : unitsOf(state, unit.side))
    if (!turn.finished) recorder.record({ type: 'unitFinished', unit: id });
  return [];
}

function move(
  referee: Referee,
  recorder: Recorder,
  action: MoveRule,
  unit: Unit,
  { from, to, target }: Deed,
): Task[] | null {
  const { state } = recorder;
  const moved = to && from && distance(unit, from) === 0 && movedTo(referee, state, unit, action, to);
  if (!moved || 'refusal' in moved) return null;
  recorder.record(moved);
  const followUp = followUpOf(referee.game, action);
  const met = followUp ? enemiesMet(referee, state, unit, moved.to) : [];
  const quarry = met.find(({ id }) => id === target) ?? foremostOf(referee, blockAt(unit, moved.to), met);
  return [
    ...provoking(referee, 'move', unit.id, () =>
      state.units.filter((it) => it.side !== unit.side && isFighting(it)),
    ),
    ...(followUp && quarry
      ? declared(referee, state, {
          unit: unit.id,
          action: followUp.name,
          target: quarry.id,
          cause: 'follow-up',
        })
      : []),
  ];
}

/** `other` is an attack's target, or the enemy that an action on itself is a reaction to. */
function strike(
  referee: Referee,
  recorder: Recorder,
  action: AttackRule | SelfRule,
  unit: Unit,
  other: Unit | null,
  { cause }: Deed,
  dice: Dice,
): Task[] {
  const { state } = recorder;
  const isLeft =
    other && action.kind === 'attack' && dice.leaves({ unit: unit.id, target: other.id, kind: action.name });
  if (isLeft && !cause) recorder.record({ type: 'attackLeft', unit: unit.id, action: action.name });
  const taken = isLeft ? [] : takenBy(referee, state, action, unit, other, dice, { cause });
  for (const it of taken) recorder.record({ type: 'actionTaken', ...it });
  const isProvoking = other && action.kind === 'attack' && cause !== 'reaction' && cause !== 'collision';
  return [
    ...land(referee, recorder, blowsIn(state, taken)),
    ...(isProvoking ? provoking(referee, 'attack', unit.id, () => [other]) : []),
  ];
}

/** Null if it can no longer be done, since a reaction or the umpire has come between. */
function carriedOut(referee: Referee, recorder: Recorder, deed: Deed, dice: Dice): Task[] | null {
  const { state } = recorder;
  const [action, unit] = [referee.actionNamed(deed.action), unitOf(state, deed.unit)];
  const other = deed.target === null ? null : unitOf(state, deed.target);
  const isOpen =
    deed.cause === 'collision'
      ? other && isFighting(other)
      : isOpenTo(referee, state, action, unit, other, deed.cause);
  if (!isOpen) return null;
  switch (action.kind) {
    case 'march':
      return null;
    case 'move':
      return move(referee, recorder, action, unit, deed);
    case 'attack':
    case 'self':
      return strike(referee, recorder, action, unit, other, deed, dice);
    case 'board':
      recorder.record({
        type: 'unitBoarded',
        unit: unit.id,
        action: action.name,
        carrier: deed.target ?? '',
      });
      return [];
    case 'unload':
      unload(referee, recorder, unit, action);
      return [];
  }
}

export function perform(referee: Referee, recorder: Recorder, deed: Deed, dice: Dice): Task[] {
  const tasks = carriedOut(referee, recorder, deed, dice);
  if (!tasks && !deed.cause) recorder.record({ type: 'actionBalked', unit: deed.unit, action: deed.action });
  return tasks ?? [];
}
