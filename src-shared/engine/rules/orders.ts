// What a side's orders do, or why they are refused.
import type { Dice } from '../../core/dice/dice';
import { refuse, type Decision } from '../../core/rules/rules';
import { deployed } from '../../kit/deployment';
import { findUnit, isFighting } from '../../kit/forces';
import { blockAt } from '../../space/block';
import type { Pose } from '../../space/pose';
import { isTrue } from '../file/formula';
import type { MoveRule } from '../file/game';
import { judge, partyOf, queueTests, useAction } from './effects';
import { Recorder } from './evolve';
import { deploymentRules } from './muster';
import {
  actionRefusal,
  actsAlone,
  allowanceOf,
  attackRefusal,
  isInHand,
  needsActivating,
  takesTurnsByUnit,
  type Refusing,
} from './offers';
import type { Referee } from './referee';
import { makeRoll } from './resolve';
import type { Action, Event, State, Unit } from './state';
import { endPhase, endSide } from './turn';

type Order<Type> = Extract<Action, { type: Type }>;

/** The unit, if its side can give it an order now. */
function unitInHand(referee: Referee, state: State, id: string): Unit | Refusing {
  const unit = findUnit(state, id);
  if (unit?.side !== state.playing || !isFighting(unit))
    return refuse('not-your-unit', 'Only your own units on the table can be given orders.', 'turn');
  if (isInHand(referee, state, unit)) return unit;
  if (unit.turn.finished)
    return refuse(
      'finished',
      `${unit.name} cannot act again in this ${referee.game.phases.length > 1 ? 'phase' : 'turn'}.`,
      'turn',
    );
  return state.active === null
    ? refuse('no-points', 'As many units have acted as the roll allows.', 'turn')
    : refuse('another-active', `Finish with ${findUnit(state, state.active)?.name} first.`, 'turn');
}

/** The same, if it has no roll to make first. */
export function readyUnit(referee: Referee, state: State, id: string): Unit | Refusing {
  const unit = unitInHand(referee, state, id);
  if ('refusal' in unit || !needsActivating(referee, state, unit)) return unit;
  return refuse('not-activated', `Activate ${unit.name} first, since there is a roll to make.`, 'turn');
}

/** Makes it the unit that is acting, and pays for that. */
function takeUp(referee: Referee, recorder: Recorder, unit: Unit): void {
  const { active, points } = recorder.state;
  const alone = actsAlone(referee);
  if (alone ? active === unit.id : points === null || unit.turn.activated) return;
  if (active !== null) recorder.record({ type: 'unitFinished', unit: active });
  recorder.record({
    type: 'unitActivated',
    unit: unit.id,
    points: points === null ? null : points - 1,
    alone,
  });
}

function activate(referee: Referee, recorder: Recorder, unit: Unit, dice: Dice): void {
  const { order } = referee.game;
  if (order.kind === 'test') {
    const stance = referee.stanceOf(recorder.state, unit);
    const now = referee.situationOf(recorder.state, unit, stance);
    const { roll, value } = makeRoll(order.roll, now, dice, { unit: partyOf(unit, stance) });
    const passed = isTrue(order.passes.value({ ...now, rolls: [value] }));
    recorder.record({ type: 'activationRolled', unit: unit.id, roll, passed });
    if (!passed) return endSide(referee, recorder);
  }
  takeUp(referee, recorder, unit);
  queueTests(
    referee,
    recorder,
    referee.activationTests.map(({ name }) => ({ test: name, unit: unit.id })),
  );
}

function unknownAction(name: string): Refusing {
  return refuse('no-such-action', `There is no such action as "${name}".`, 'turn');
}

export function moveUnit(
  referee: Referee,
  recorder: Recorder,
  action: MoveRule,
  id: string,
  to: Pose,
): Refusing | null {
  const { state } = recorder;
  const unit = readyUnit(referee, state, id);
  if ('refusal' in unit) return unit;
  const barred = actionRefusal(referee, state, unit, action);
  if (barred) return barred;
  const ground = referee.groundOf(state.table);
  const allowance = allowanceOf(referee, state, action, referee.situationOf(state, unit)) ?? 0;
  const wanted = state.table.grid && !referee.game.facing ? { x: to.x, y: to.y, facing: unit.facing } : to;
  const route = ground.route(referee.moverOf(state, unit), wanted, allowance);
  if ('refusal' in route) return route;
  const leftTable = state.victory.some(
    (term) =>
      term.kind === 'leave' && term.side === unit.side && ground.isAtEdge(blockAt(unit, route.to), term.edge),
  );
  takeUp(referee, recorder, unit);
  recorder.record({
    type: 'unitMoved',
    unit: id,
    action: action.name,
    to: route.to,
    path: route.path,
    leftTable,
  });
  return null;
}

function move(referee: Referee, recorder: Recorder, order: Order<'move'>): Refusing | null {
  const action = referee.game.actions.find(({ name }) => name === order.action);
  if (action?.kind !== 'move') return unknownAction(order.action);
  if (order.moves.length > 1 && actsAlone(referee))
    return refuse('one-at-a-time', 'In this game units act one at a time.', 'turn');
  for (const { unit, to } of order.moves) {
    const refused = moveUnit(referee, recorder, action, unit, to);
    if (refused) return refused;
  }
  if (recorder.events.some((event) => event.type === 'unitMoved' && event.leftTable)) judge(recorder);
  return null;
}

function use(referee: Referee, recorder: Recorder, order: Order<'use'>, dice: Dice): Refusing | null {
  const { state } = recorder;
  const action = referee.game.actions.find(({ name }) => name === order.action);
  if (!action || action.kind === 'move') return unknownAction(order.action);
  const unit = readyUnit(referee, state, order.unit);
  if ('refusal' in unit) return unit;
  const barred = actionRefusal(referee, state, unit, action);
  if (barred) return barred;
  const target = (action.kind === 'attack' && findUnit(state, order.target ?? '')) || null;
  if (action.kind === 'attack') {
    if (!target || target.side === unit.side || !isFighting(target))
      return refuse('no-target', 'An attack needs an enemy on the table as its target.', 'turn');
    const obstructed = attackRefusal(referee, state, action, unit, target);
    if (obstructed) return obstructed;
  }
  takeUp(referee, recorder, unit);
  useAction(referee, recorder, action, unit, target, dice);
  return null;
}

function carryOut(
  referee: Referee,
  recorder: Recorder,
  order: Exclude<Action, Order<'deploy' | 'beginBattle'>>,
  dice: Dice,
): Refusing | null {
  const { state } = recorder;
  if (order.type === 'move') return move(referee, recorder, order);
  if (order.type === 'use') return use(referee, recorder, order, dice);
  if (order.type === 'endPhase') {
    if (takesTurnsByUnit(referee))
      return refuse('one-at-a-time', 'Pick a unit to act, even if it is to do nothing.', 'turn');
    endPhase(referee, recorder);
    return null;
  }
  const unit = unitInHand(referee, state, order.unit);
  if ('refusal' in unit) return unit;
  const isUntested = needsActivating(referee, state, unit);
  if (order.type === 'activate') {
    if (!isUntested) return refuse('no-roll', `There is no roll to make for ${unit.name}.`, 'turn');
    activate(referee, recorder, unit, dice);
    return null;
  }
  // Where every unit is picked in its turn, one that does nothing is activated all the same.
  if (takesTurnsByUnit(referee)) (isUntested ? activate : takeUp)(referee, recorder, unit, dice);
  recorder.record({ type: 'unitFinished', unit: unit.id });
  return null;
}

export function decide(referee: Referee, state: State, action: Action, dice: Dice): Decision<Event> {
  const { side } = action;
  if (action.type === 'deploy' || action.type === 'beginBattle') {
    if (state.phase !== 'deployment' || !state.waiting.includes(side))
      return refuse('out-of-turn', 'A side deploys only before it has declared itself ready.', 'deployment');
    return action.type === 'deploy'
      ? deployed(deploymentRules(referee), state, side, action.placements)
      : { events: [{ type: 'sideFinished', side }] };
  }
  if (state.phase !== 'battle' || state.playing !== side || state.tasks.length > 0)
    return refuse('out-of-turn', 'It is not that side’s turn to act.', 'turn');
  const recorder = new Recorder(state);
  return carryOut(referee, recorder, action, dice) ?? { events: recorder.events };
}
