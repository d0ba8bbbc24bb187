// What a side's orders do, or why they are refused.
import type { Dice } from '../../core/dice/dice';
import { refuse, type Decision } from '../../core/rules/rules';
import { deployed } from '../../kit/deployment';
import { findUnit, isFighting, opponentOf, unitOf } from '../../kit/forces';
import type { Pose } from '../../space/pose';
import { isTrue } from '../file/formula';
import type { MoveRule } from '../file/game';
import { answer, askedBy } from './answers';
import { partyOf } from './attacks';
import { marchUnits } from './charges';
import { movedTo, tasksFor, type Moved } from './deeds';
import { Recorder } from './evolve';
import { deploymentRules } from './muster';
import {
  actionRefusal,
  actsAlone,
  attackRefusal,
  endRefusal,
  enemiesMet,
  isInHand,
  isOpenTo,
  needsActivating,
  paragraphOn,
  takesTurnsByUnit,
  type Refusing,
} from './offers';
import type { Referee } from './referee';
import { makeRoll } from './resolve';
import type { Action, Event, State, Task, Unit } from './state';
import { goOn, isDue, queueTasks } from './tasks';
import { beginInOrder, doFirst, endPhase, endSide } from './turn';
import { isAiming, takeAim } from './volleys';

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
  if (!referee.isOrderedByCard(state, unit))
    return refuse('not-on-card', `The card in play gives no order to ${unit.name}.`, 'cards');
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
function payFor(referee: Referee, recorder: Recorder, unit: Unit): void {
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
  payFor(referee, recorder, unit);
  queueTasks(
    referee,
    recorder,
    referee.activationTests.map(({ name }) => ({ kind: 'test', test: name, unit: unit.id })),
  );
}

function unknownAction(name: string): Refusing {
  return refuse('no-such-action', `There is no such action as "${name}".`, 'turn');
}

/** The move alone, without its attempt or anything that it would lead to. */
export function moveUnit(
  referee: Referee,
  recorder: Recorder,
  action: MoveRule,
  id: string,
  to: Pose,
): Moved | Refusing {
  const { state } = recorder;
  const unit = readyUnit(referee, state, id);
  if ('refusal' in unit) return unit;
  const moved = actionRefusal(referee, state, unit, action) ?? movedTo(referee, state, unit, action, to);
  if ('refusal' in moved) return moved;
  const wrongEnd = endRefusal(referee, state, unit, action, moved.to);
  if (wrongEnd) return wrongEnd;
  payFor(referee, recorder, unit);
  recorder.record(moved);
  return moved;
}

function move(referee: Referee, recorder: Recorder, order: Order<'reposition'>, dice: Dice): Refusing | null {
  const { state } = recorder;
  const action = referee.game.actions.find(({ name }) => name === order.action);
  if (action?.kind !== 'move') return unknownAction(order.action);
  if (order.moves.length > 1 && actsAlone(referee))
    return refuse('one-at-a-time', 'In this game units act one at a time.', 'turn');
  const isSimple =
    !action.attempt &&
    action.followUp === null &&
    !referee.game.reactions.some(({ to }) => to === 'move' || to === 'charge');
  // Where something can come between them, the moves are only tried now, and are then made one by one.
  const mover = isSimple ? recorder : new Recorder(state);
  const tasks: Task[] = [];
  for (const { unit: id, to, target = null } of order.moves) {
    const moved = moveUnit(referee, mover, action, id, to);
    if ('refusal' in moved) return moved;
    if (isSimple) continue;
    const unit = unitOf(state, id);
    payFor(referee, recorder, unit);
    const quarry = enemiesMet(referee, state, unit, moved.to).find((enemy) => enemy.id === target);
    tasks.push(
      ...tasksFor(referee, state, {
        unit: id,
        action: action.name,
        target: quarry?.id ?? null,
        from: { x: unit.x, y: unit.y },
        to: moved.to,
      }),
    );
  }
  begin(referee, recorder, tasks, dice);
  return null;
}

/** Goes straight on with the first task that applies, unless it is a question. */
function begin(referee: Referee, recorder: Recorder, all: readonly Task[], dice: Dice): void {
  const tasks = all.slice(all.findIndex((task) => isDue(referee, recorder.state, task)));
  if (tasks[0]?.kind === 'reactions') queueTasks(referee, recorder, tasks);
  else doFirst(referee, recorder, tasks, dice);
}

function use(referee: Referee, recorder: Recorder, order: Order<'use'>, dice: Dice): Refusing | null {
  const { state } = recorder;
  const action = referee.game.actions.find(({ name }) => name === order.action);
  if (!action || action.kind === 'move' || action.kind === 'march') return unknownAction(order.action);
  const unit = readyUnit(referee, state, order.unit);
  if ('refusal' in unit) return unit;
  const barred = actionRefusal(referee, state, unit, action);
  if (barred) return barred;
  const target =
    ((action.kind === 'attack' || action.kind === 'board') && findUnit(state, order.target ?? '')) || null;
  if (action.kind === 'attack') {
    if (!target || target.side === unit.side || !isFighting(target))
      return refuse('no-target', 'An attack needs an enemy on the table as its target.', 'turn');
    const obstructed = attackRefusal(referee, state, action, unit, target);
    if (obstructed) return obstructed;
  } else if (action.kind === 'board' && !isOpenTo(referee, state, action, unit, target))
    return refuse(
      'no-carrier',
      `"${action.name}" needs a friend beside ${unit.name} that can take it aboard.`,
      paragraphOn(action),
    );
  payFor(referee, recorder, unit);
  begin(
    referee,
    recorder,
    tasksFor(referee, state, { unit: unit.id, action: action.name, target: target?.id ?? null }),
    dice,
  );
  return null;
}

function answered(
  referee: Referee,
  state: State,
  { side, unit, name }: Order<'answer'>,
  dice: Dice,
): Decision<Event> {
  const [task, ...later] = state.tasks;
  const asked = askedBy(referee, state, task);
  if (!task || asked?.side !== side || asked.forced)
    return refuse('out-of-turn', 'Nothing is being asked of that side.', 'turn');
  const given = asked.answers.find((it) => it.unit === unit && it.name === name);
  if (!given) return refuse('no-such-answer', 'That is not one of the answers.', 'turn');
  const recorder = new Recorder(state);
  goOn(referee, recorder, [...answer(referee, recorder, task, asked, given, dice), ...later]);
  return { events: recorder.events };
}

function carryOut(
  referee: Referee,
  recorder: Recorder,
  order: Exclude<Action, Order<'deploy' | 'beginBattle' | 'answer' | 'chooseOrder' | 'aim' | 'shoot'>>,
  dice: Dice,
): Refusing | null {
  const { state } = recorder;
  if (order.type === 'reposition') return move(referee, recorder, order, dice);
  if (order.type === 'move') return marchUnits(referee, recorder, order);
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
  if (takesTurnsByUnit(referee)) (isUntested ? activate : payFor)(referee, recorder, unit, dice);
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
  if (action.type === 'answer') return answered(referee, state, action, dice);
  const recorder = new Recorder(state);
  if (action.type === 'chooseOrder') {
    if (state.phase !== 'initiative' || !state.waiting.includes(side))
      return refuse('out-of-turn', 'Only the winner of the initiative chooses who goes first.', 'turn');
    beginInOrder(referee, recorder, side, action.moveFirst ? side : opponentOf(state, side));
    return { events: recorder.events };
  }
  if (action.type === 'aim' || action.type === 'shoot') {
    if (!isAiming(state) || !state.waiting.includes(side))
      return refuse('out-of-turn', 'Targets are chosen as a volley begins, before anyone shoots.', 'turn');
    return action.type === 'aim'
      ? takeAim(referee, state, action)
      : { events: [{ type: 'sideFinished', side }] };
  }
  if (state.phase !== 'battle' || state.playing !== side || state.tasks.length > 0)
    return refuse('out-of-turn', 'It is not that side’s turn to act.', 'turn');
  return carryOut(referee, recorder, action, dice) ?? { events: recorder.events };
}
