// Whose turn it is, under each of the orders.
import type { Dice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import { reinforcements } from '../../kit/deployment';
import { findUnit, isFighting, opponentOf, sidesOf, unitOf } from '../../kit/forces';
import { rollOff } from '../../kit/roll-off';
import { roundedDown } from '../file/formula';
import type { PhaseRule } from '../file/game';
import { answer, askedBy, fillHand, type Asked } from './answers';
import { cardInPlay } from './circumstances';
import { attempt, perform } from './deeds';
import { judge, takeTest } from './effects';
import { Recorder } from './evolve';
import { followUp } from './giving-ground';
import { fightMelee } from './melee';
import { deploymentRules } from './muster';
import { actsAsWhole, canAct, hasSomethingToDo, takesTurnsByUnit } from './offers';
import { closingMelees, forgetCounters, openPhase, testsFor } from './phases';
import type { Referee } from './referee';
import { makeRoll } from './resolve';
import type { Event, State, Task, Unit } from './state';
import { goOn, isDue, queueTasks } from './tasks';
import { bailOut, strandedIn } from './transports';
import { fireNext, isAiming } from './volleys';

export type Question = 'deployment' | 'order' | 'targets' | 'orders' | Asked['about'];

/** What is being asked, and of whom; null when the game goes on by itself. */
export function questionOf(referee: Referee, state: State): { about: Question; sides: SideId[] } | null {
  const { phase, waiting, playing } = state;
  if (phase === 'deployment') return waiting.length > 0 ? { about: 'deployment', sides: waiting } : null;
  if (phase === 'initiative') return waiting.length > 0 ? { about: 'order', sides: waiting } : null;
  if (strandedIn(referee, state).length > 0) return null;
  if (isAiming(state)) return { about: 'targets', sides: waiting };
  const asked = askedBy(referee, state, state.tasks[0]);
  if (asked && !asked.forced) return { about: asked.about, sides: [asked.side] };
  if (phase !== 'battle' || playing === null || state.tasks.length > 0) return null;
  return state.units.some((unit) => canAct(referee, state, unit))
    ? { about: 'orders', sides: [playing] }
    : null;
}

/** The units that have yet to act in this phase. Each has a chit in the cup. */
export function unitsToAct({ units, active }: State): Unit[] {
  return units.filter((unit) => isFighting(unit) && !unit.turn.finished && unit.id !== active);
}

/** Where the whole side acts, every unit is activated, so none can dodge a test by standing still. */
function openingsFor(referee: Referee, state: State, sides: readonly SideId[]): Task[] {
  const tests = actsAsWhole(referee) ? referee.activationTests.map(({ name }) => name) : [];
  const cards = referee.game.cards ? sides.map((side): Task => ({ kind: 'fillHand', side })) : [];
  return [...cards, ...testsFor(state, sides, tests)];
}

/** `side` has the turn to itself, if it is given. */
function openTurn(referee: Referee, recorder: Recorder, turn: number, side?: SideId): void {
  const initiative = referee.game.order.kind === 'initiative';
  recorder.record({
    type: 'turnBegan',
    turn,
    ...(side !== undefined && { side }),
    ...(initiative && { initiative }),
  });
  forgetCounters(referee, recorder, 'turn');
  const { state } = recorder;
  if (state.units.some(({ status }) => status === 'awaited'))
    for (const placement of reinforcements(deploymentRules(referee), state))
      if (unitOf(state, placement.unit).side === (side ?? unitOf(state, placement.unit).side))
        recorder.record({ type: 'unitArrived', ...placement });
}

export function areTurnsApart({ game: { order } }: Referee): boolean {
  return order.kind === 'sides' && order.apart;
}

function beginTurn(referee: Referee, recorder: Recorder, dice: Dice): void {
  const { turn, first } = recorder.state;
  openTurn(referee, recorder, turn + 1, areTurnsApart(referee) ? (first ?? '') : undefined);
  if (referee.game.order.kind === 'initiative') return;
  if (!takesTurnsByUnit(referee)) beginSide(referee, recorder, first ?? '');
  else if (referee.game.cards)
    queueTasks(referee, recorder, openingsFor(referee, recorder.state, sidesOf(recorder.state)));
  else passToUnit(referee, recorder, dice);
}

function endTurn(referee: Referee, recorder: Recorder): void {
  recorder.record({ type: 'turnEnded' });
  const { state } = recorder;
  const tests = referee.game.tests.flatMap(({ name, at }) => (at === 'turn-end' ? [name] : []));
  const isShared = takesTurnsByUnit(referee) || referee.game.order.kind === 'initiative';
  queueTasks(referee, recorder, [
    ...(isShared ? closingMelees(referee, state) : []),
    ...testsFor(state, sidesOf(state), tests),
  ]);
}

/** `before` comes first in it. One that needs no orders and has nothing to do is passed at once. */
function beginPhase(
  referee: Referee,
  recorder: Recorder,
  side: SideId | null,
  stage: number,
  before: readonly Task[] = [],
): void {
  const points = stage === 0 ? null : recorder.state.points;
  const { kind } = referee.game.phases[stage] as PhaseRule;
  const isShared = referee.game.order.kind === 'initiative' && kind !== 'orders';
  recorder.record({ type: 'playPassed', side: isShared ? null : side, stage, fresh: true, points });
  forgetCounters(referee, recorder, 'phase');
  queueTasks(referee, recorder, [...before, ...openPhase(referee, recorder)]);
  if (kind !== 'orders' && recorder.state.tasks.length === 0) endPhase(referee, recorder);
}

function beginSide(referee: Referee, recorder: Recorder, side: SideId): void {
  beginPhase(referee, recorder, side, 0, openingsFor(referee, recorder.state, [side]));
}

/** `side` has won the initiative, and has chosen who is to be `first`. */
export function beginInOrder(referee: Referee, recorder: Recorder, side: SideId, first: SideId): void {
  recorder.record({ type: 'orderChosen', side, first });
  const { state } = recorder;
  beginPhase(referee, recorder, first, 0, openingsFor(referee, state, [first, opponentOf(state, first)]));
}

/** Its melees come first, unless they have been `fought`. With the initiative, a side's turn is its part in one phase. */
export function endSide(referee: Referee, recorder: Recorder, fought: boolean = false): void {
  const { state } = recorder;
  if (referee.game.order.kind === 'initiative') return endPhase(referee, recorder);
  const melees = fought ? [] : closingMelees(referee, state);
  const next = opponentOf(state, state.playing ?? '');
  if (melees.length > 0) return queueTasks(referee, recorder, [...melees, { kind: 'endSide', fought: true }]);
  if (state.playing !== state.first) return endTurn(referee, recorder);
  if (areTurnsApart(referee)) {
    if (judge(recorder)) return;
    openTurn(referee, recorder, state.turn, next);
  }
  beginSide(referee, recorder, next);
}

/** Goes on to the next phase, or from the last to the other side or the end of the turn. */
export function endPhase(referee: Referee, recorder: Recorder): void {
  const { state } = recorder;
  const { playing, first, stage } = state;
  const [byUnit, byInitiative] = [takesTurnsByUnit(referee), referee.game.order.kind === 'initiative'];
  if (byInitiative && playing === first) beginPhase(referee, recorder, opponentOf(state, first ?? ''), stage);
  else if (stage + 1 < referee.game.phases.length)
    beginPhase(referee, recorder, byUnit ? null : byInitiative ? first : playing, stage + 1);
  else if (byUnit || byInitiative) endTurn(referee, recorder);
  else endSide(referee, recorder);
}

function passToUnit(referee: Referee, recorder: Recorder, dice: Dice): void {
  const { order } = referee.game;
  const { active, playing, first, stage } = recorder.state;
  // A chit is used up even if its side has no unit that can do anything with it.
  const idle =
    order.kind === 'draw' && active === null
      ? unitsToAct(recorder.state).find(({ side }) => side === playing)
      : undefined;
  const last = idle ?? findUnit(recorder.state, active ?? '');
  if (last && !last.turn.finished) recorder.record({ type: 'unitFinished', unit: last.id });
  const { state } = recorder;
  const waiting = unitsToAct(state);
  const isReady = (side: SideId): boolean =>
    waiting.some((unit) => unit.side === side && hasSomethingToDo(referee, state, unit));
  const next = playing === null ? (first ?? '') : opponentOf(state, playing);
  const side = isReady(next) ? next : opponentOf(state, next);
  if (side !== next && !isReady(side)) return endPhase(referee, recorder);
  if (order.kind !== 'draw')
    return recorder.record({ type: 'playPassed', side, stage, fresh: false, points: null });
  const drawn = dice.pick<Unit | null>([...waiting, ...Array<null>(order.stops).fill(null)]);
  recorder.record({
    type: 'playPassed',
    side: drawn?.side ?? null,
    stage,
    fresh: false,
    points: null,
    drawn: true,
  });
  if (!drawn) endPhase(referee, recorder);
}

/** Gives the tasks that it leads to. */
export function carryOut(referee: Referee, recorder: Recorder, task: Task, dice: Dice): Task[] {
  const { state } = recorder;
  const { melee, cards } = referee.game;
  switch (task.kind) {
    case 'test':
      return takeTest(referee, recorder, task.test, unitOf(state, task.unit), dice);
    case 'attempt':
      return attempt(referee, recorder, task.deed, dice);
    case 'deed':
      return perform(referee, recorder, task.deed, dice);
    case 'melee':
      return melee ? fightMelee(referee, recorder, melee, task, dice) : [];
    case 'volley':
      return fireNext(referee, recorder, dice);
    case 'followUp':
      followUp(referee, recorder, task);
      return [];
    case 'fillHand':
      return cards ? fillHand(recorder, cards, task.side, dice) : [];
    default: {
      const asked = askedBy(referee, state, task);
      return asked?.forced ? answer(referee, recorder, task, asked, asked.forced, dice) : [];
    }
  }
}

/** Does the first of the tasks, and leaves the rest waiting. */
export function doFirst(
  referee: Referee,
  recorder: Recorder,
  [task, ...later]: readonly Task[],
  dice: Dice,
): void {
  if (task?.kind === 'endSide') return endSide(referee, recorder, task.fought);
  // The umpire may have changed a unit since its task fell due.
  const more = task && isDue(referee, recorder.state, task) ? carryOut(referee, recorder, task, dice) : [];
  goOn(referee, recorder, [...more, ...later]);
}

export function step(referee: Referee, state: State, dice: Dice): Event[] {
  const recorder = new Recorder(state);
  const { id, order } = referee.game;
  const { phase, playing: side } = state;
  if (strandedIn(referee, state).length > 0)
    goOn(referee, recorder, [...bailOut(referee, recorder), ...state.tasks]);
  else if (state.tasks.length > 0) doFirst(referee, recorder, state.tasks, dice);
  else if (phase === 'initiative')
    recorder.record({ type: 'initiativeRolled', ...rollOff(state, `${id}.initiative`, dice) });
  else if (
    phase === 'deployment' &&
    state.first === null &&
    order.kind !== 'draw' &&
    order.kind !== 'initiative'
  )
    recorder.record({ type: 'rolledOff', ...rollOff(state, `${id}.roll-off`, dice) });
  else if (phase === 'deployment') beginTurn(referee, recorder, dice);
  else if (phase === 'closing') {
    if (!judge(recorder, state.turn >= state.turnLimit)) beginTurn(referee, recorder, dice);
  } else if (takesTurnsByUnit(referee)) passToUnit(referee, recorder, dice);
  else if (order.kind === 'points' && state.points === null && side !== null) {
    const now = referee.situationOfSide(cardInPlay(referee.game, state, side), state.turn);
    const { roll, value } = makeRoll(order.roll, now, dice, {
      unit: { id: null, side, tags: [] },
    });
    recorder.record({ type: 'pointsRolled', side, roll, points: Math.max(0, roundedDown(value)) });
  } else endPhase(referee, recorder);
  return recorder.events;
}
