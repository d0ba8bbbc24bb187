import type { Dice } from '../../core/dice/dice';
import { memoized } from '../../core/memoized';
import { refuse, type Decision } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { standingsOf } from '../../kit/bodies/outcome';
import { awaitingDeployment, deployed, takeTheField } from '../../kit/deployment';
import { findUnit, isFighting, unitOf, unitsOf, type Arrival } from '../../kit/forces';
import { canStillMove, marchAll } from '../../kit/march/march';
import { meleesIn } from '../../kit/melee';
import { rollOff } from '../../kit/roll-off';
import { afterHalf, arrivalsOf } from '../../kit/whole-turns';
import { close, defend, quarryOf, squareAgainst } from './charges';
import { Recorder } from './evolve';
import { fireAsAimed } from './fire';
import { figuresOf } from './formations';
import { fightMelee } from './melee';
import { form, tryToForm, MOVEMENT_RULES } from './movement';
import type { Options } from './options';
import { moraleTest } from './rolls';
import {
  FRESH_TURN,
  type Action,
  type Aim,
  type Event,
  type Phase,
  type State,
  type Task,
  type Unit,
} from './state';
import { aimsOf, chooseTargets } from './targeting';
import { TROOPS, type Setup, type UnitEntry } from './troops';

export function newUnit(entry: UnitEntry, side: SideId, arrival: Arrival | null = null): Unit {
  const body = TROOPS.mustered(entry, side, arrival);
  const { width, depth } = figuresOf(body.troop, 'line', body.strength, body.strength, false);
  return {
    ...body,
    width,
    depth,
    hero: entry.hero ?? null,
    formation: 'line',
    disrupted: false,
    turn: FRESH_TURN,
  };
}

export function start(setup: Setup, options: Options): State {
  const state = {
    ...awaitingDeployment(setup, options, newUnit),
    fallen: [],
    playing: null,
    tasks: [],
    aims: [],
  };
  return takeTheField<State>(MOVEMENT_RULES, state, setup);
}

export type Question = 'deployment' | 'movement' | 'square' | 'targets';

/** What is being asked, and of whom; null when the game goes on by itself. */
export const questionOf = memoized((state: State): { about: Question; sides: SideId[] } | null => {
  const [[task], [side]] = [state.tasks, state.waiting];
  const square = task?.kind === 'square' && squareAgainst(state, unitOf(state, task.unit));
  if (square) return { about: 'square', sides: [unitOf(state, square.unit).side] };
  if (side === undefined) return null;
  if (state.phase === 'deployment') return { about: 'deployment', sides: state.waiting };
  if (state.phase === 'shooting') return { about: 'targets', sides: [side] };
  return unitsOf(state, side).some((unit) => canStillMove(MOVEMENT_RULES, state, unit))
    ? { about: 'movement', sides: [side] }
    : null;
});

const ANSWERS: Record<Action['type'], [Question, string]> = {
  deploy: ['deployment', 'A side deploys only before it has declared itself ready.'],
  beginBattle: ['deployment', 'The battle has begun.'],
  move: ['movement', 'A side moves only at the start of its own turn.'],
  form: ['movement', 'A unit changes formation in its own side’s movement.'],
  endMovement: ['movement', 'It is not that side’s movement.'],
  meetCharge: ['square', 'Only foot who have just been charged by cavalry form square out of turn.'],
  aim: ['targets', 'Targets are chosen after the charges, before anyone fires.'],
  shoot: ['targets', 'It is not that side’s turn to fire.'],
};

function isOpen(state: State, aim: Aim): boolean {
  const unit = findUnit(state, aim.unit);
  return (
    unit !== undefined &&
    aimsOf(state, unit).some(({ target, template }) => target === aim.target && template === aim.template)
  );
}

export function decide(state: State, action: Action, dice: Dice): Decision<Event> {
  const [question, [about, otherwise], { side }] = [questionOf(state), ANSWERS[action.type], action];
  if (question?.about !== about || !question.sides.includes(side))
    return refuse('out-of-turn', otherwise, 'turn');
  switch (action.type) {
    case 'deploy':
      return deployed(MOVEMENT_RULES, state, side, action.placements);
    case 'move':
      return marchAll(MOVEMENT_RULES, state, action);
    case 'form':
      return form(state, action, dice);
    case 'meetCharge': {
      const change = action.square && squareAgainst(state, unitOf(state, state.tasks[0]?.unit ?? ''));
      return {
        events: [
          ...(change ? tryToForm(unitOf(state, change.unit), change, true, dice) : []),
          { type: 'taskDone' },
        ],
      };
    }
    case 'aim': {
      const aim = { unit: action.unit, target: action.target, template: action.template };
      if (findUnit(state, aim.unit)?.side !== side || !isOpen(state, aim))
        return refuse(
          'no-shot',
          'A target must be in range, in sight, in the front arc and not in melee. Only guns have a template.',
          'fire',
        );
      return {
        events: [
          { type: 'targetsChosen', aims: [...state.aims.filter(({ unit }) => unit !== aim.unit), aim] },
        ],
      };
    }
    case 'beginBattle':
    case 'endMovement':
    case 'shoot':
      return { events: [{ type: 'sideFinished', side }] };
  }
}

function begin(recorder: Recorder, phase: Phase, waiting: SideId[] = [], tasks: Task[] = []): void {
  recorder.record({ type: 'phaseBegan', phase, waiting, tasks });
}

function beginTurn(recorder: Recorder, turn: number, side: SideId): void {
  recorder.record({ type: 'turnBegan', turn, side });
  recorder.record(...arrivalsOf(MOVEMENT_RULES, recorder.state, side));
  begin(recorder, 'movement', [side]);
}

function endTurn(recorder: Recorder, side: SideId): void {
  const { state } = recorder;
  const next = afterHalf(state, side, standingsOf(state));
  if ('verdict' in next) recorder.record({ type: 'battleEnded', ...next });
  else beginTurn(recorder, next.turn, next.side);
}

function nextPhase(recorder: Recorder, dice: Dice): void {
  const { state } = recorder;
  const side = state.playing ?? '';
  const own = unitsOf(state, side);
  switch (state.phase) {
    case 'deployment':
      return begin(recorder, 'roll-off');
    case 'roll-off':
      return state.first === null
        ? recorder.record({ type: 'rolledOff', ...rollOff(state, 'musket.roll-off', dice) })
        : beginTurn(recorder, 1, state.first);
    case 'movement': {
      const chargers = own.filter((unit) => quarryOf(state, unit));
      return begin(
        recorder,
        'charges',
        [],
        chargers.flatMap(({ id }) =>
          (['square', 'defend', 'close'] as const).map((kind) => ({ kind, unit: id })),
        ),
      );
    }
    case 'charges': {
      const { aims, choice } = chooseTargets(state);
      recorder.record({ type: 'targetsChosen', aims });
      return begin(recorder, 'shooting', choice ? [side] : []);
    }
    case 'shooting':
      return begin(
        recorder,
        'melee',
        [],
        meleesIn(state).map(({ id }) => ({ kind: 'melee', unit: id })),
      );
    case 'melee':
      return begin(
        recorder,
        'recovery',
        [],
        own.filter(({ disrupted }) => disrupted).map(({ id }) => ({ kind: 'recover', unit: id })),
      );
    default:
      return endTurn(recorder, side);
  }
}

function carryOut(recorder: Recorder, { kind, unit: id }: Task, dice: Dice): void {
  const unit = unitOf(recorder.state, id);
  if (!isFighting(unit)) return;
  if (kind === 'defend') defend(recorder, id, dice);
  else if (kind === 'close') close(recorder, id, dice);
  else if (kind === 'melee') fightMelee(recorder, id, dice);
  else if (kind === 'recover' && unit.disrupted)
    recorder.record({ type: 'recoveryTested', unit: id, roll: dice.roll(moraleTest(unit, 'recovery')) });
}

export function step(state: State, dice: Dice): Event[] {
  const recorder = new Recorder(state);
  const [[task], [side], [aim]] = [state.tasks, state.waiting, state.aims];
  if (task) {
    carryOut(recorder, task, dice);
    recorder.record({ type: 'taskDone' });
  } else if (side !== undefined) recorder.record({ type: 'sideFinished', side });
  else if (aim && isOpen(state, aim)) fireAsAimed(recorder, aim, dice);
  else if (aim) recorder.record({ type: 'targetsChosen', aims: state.aims.slice(1) });
  else nextPhase(recorder, dice);
  return recorder.events;
}
