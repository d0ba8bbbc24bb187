// Whose turn it is, under each of the five orders.
import type { Dice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import { reinforcements } from '../../kit/deployment';
import { findUnit, isFighting, opponentOf, sidesOf, unitOf } from '../../kit/forces';
import { rollOff } from '../../kit/roll-off';
import { roundedDown } from '../file/formula';
import type { TestRule } from '../file/game';
import { answer, askedBy, fillHand, type Asked } from './answers';
import { cardInPlay } from './circumstances';
import { attempt, perform } from './deeds';
import { judge, takeTest } from './effects';
import { Recorder } from './evolve';
import { fightMelee, meleesIn } from './melee';
import { deploymentRules } from './muster';
import { canAct, hasSomethingToDo, takesTurnsByUnit } from './offers';
import type { Referee } from './referee';
import { makeRoll } from './resolve';
import type { Event, State, Task, Unit } from './state';
import { goOn, isDue, queueTasks } from './tasks';
import { bailOut, strandedIn } from './transports';

export type Question = 'deployment' | 'orders' | Asked['about'];

/** What is being asked, and of whom; null when the game goes on by itself. */
export function questionOf(referee: Referee, state: State): { about: Question; sides: SideId[] } | null {
  const { phase, waiting, playing } = state;
  if (phase === 'deployment') return waiting.length > 0 ? { about: 'deployment', sides: waiting } : null;
  if (strandedIn(referee, state).length > 0) return null;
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

function testsFor(units: readonly Unit[], tests: readonly TestRule[]): Task[] {
  return tests.length === 0
    ? []
    : units
        .filter(isFighting)
        .flatMap(({ id }) => tests.map(({ name }) => ({ kind: 'test', test: name, unit: id }) as const));
}

function cardsFor({ game }: Referee, sides: readonly SideId[]): Task[] {
  return game.cards ? sides.map((side) => ({ kind: 'fillHand', side })) : [];
}

function beginTurn(referee: Referee, recorder: Recorder, dice: Dice): void {
  recorder.record({ type: 'turnBegan', turn: recorder.state.turn + 1 });
  if (recorder.state.units.some(({ status }) => status === 'awaited'))
    for (const placement of reinforcements(deploymentRules(referee), recorder.state))
      recorder.record({ type: 'unitArrived', ...placement });
  if (!takesTurnsByUnit(referee)) beginSide(referee, recorder, recorder.state.first ?? '');
  else if (referee.game.cards) queueTasks(referee, recorder, cardsFor(referee, sidesOf(recorder.state)));
  else passToUnit(referee, recorder, dice);
}

function endTurn(referee: Referee, recorder: Recorder): void {
  recorder.record({ type: 'turnEnded' });
  const { state } = recorder;
  const tests = referee.game.tests.filter(({ at }) => at === 'turn-end');
  queueTasks(referee, recorder, [
    ...(takesTurnsByUnit(referee) ? meleesIn(referee, state) : []),
    ...testsFor(state.units, tests),
  ]);
}

function beginSide(referee: Referee, recorder: Recorder, side: SideId): void {
  recorder.record({ type: 'playPassed', side, stage: 0, fresh: true, points: null });
  // Where the whole side acts, every unit is activated, so none can dodge a test by standing still.
  const tests = referee.game.order.kind === 'sides' ? referee.activationTests : [];
  queueTasks(referee, recorder, [
    ...cardsFor(referee, [side]),
    ...testsFor(
      recorder.state.units.filter((unit) => unit.side === side),
      tests,
    ),
  ]);
}

/** Its melees come first, unless they have been `fought`. */
export function endSide(referee: Referee, recorder: Recorder, fought: boolean = false): void {
  const { state } = recorder;
  const melees = fought ? [] : meleesIn(referee, state);
  if (melees.length > 0) queueTasks(referee, recorder, [...melees, { kind: 'endSide', fought: true }]);
  else if (state.playing === state.first)
    beginSide(referee, recorder, opponentOf(state, state.playing ?? ''));
  else endTurn(referee, recorder);
}

/** Goes on to the next phase, or from the last to the other side or the end of the turn. */
export function endPhase(referee: Referee, recorder: Recorder): void {
  const { playing, stage, points } = recorder.state;
  const byUnit = takesTurnsByUnit(referee);
  if (stage + 1 < referee.game.phases.length)
    recorder.record({
      type: 'playPassed',
      side: byUnit ? null : playing,
      stage: stage + 1,
      fresh: true,
      points,
    });
  else if (byUnit) endTurn(referee, recorder);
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
function carryOut(referee: Referee, recorder: Recorder, task: Task, dice: Dice): Task[] {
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
      return melee ? fightMelee(referee, recorder, melee, task.units, dice) : [];
    case 'fillHand':
      return cards ? fillHand(recorder, cards, task.side, dice) : [];
    default: {
      const asked = askedBy(referee, state, task);
      return asked?.forced ? answer(referee, recorder, task, asked, asked.forced) : [];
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
  else if (phase === 'deployment' && state.first === null && order.kind !== 'draw')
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
