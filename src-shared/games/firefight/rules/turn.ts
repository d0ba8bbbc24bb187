import { Dice } from '../../../core/dice/dice';
import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { standingsOf } from '../../../kit/bodies/outcome';
import {
  awaitingDeployment,
  deployed,
  noRoom,
  reinforcements,
  takeTheField,
  type DeploymentRules,
} from '../../../kit/deployment';
import { isFighting, opponentOf, sidesOf, unitsOf, type Arrival } from '../../../kit/forces';
import { rollOff } from '../../../kit/roll-off';
import { verdictOf } from '../../../kit/victory';
import {
  actingNow,
  lend,
  loanFor,
  loansOpen,
  mustChooseLoans,
  nextToAct,
  rollActivations,
} from './activation';
import { carryOut } from './carry-out';
import { Recorder } from './evolve';
import type { Options } from './options';
import { giveOrders } from './orders';
import { isSuppressed, UNTOUCHED, type Action, type Event, type Man, type Phase, type State } from './state';
import { figuresOf, TROOPS, type Setup, type UnitEntry } from './troops';

export function newUnit(entry: UnitEntry, side: SideId, arrival: Arrival | null = null): Man {
  const body = TROOPS.mustered(entry, side, arrival);
  const { width, depth } = figuresOf(body.troop, false);
  return {
    ...body,
    width,
    depth,
    hero: entry.hero ?? null,
    ...UNTOUCHED,
    grenades: body.troop.grenades,
    spotted: false,
    lastKnown: null,
  };
}

/** Only his own side is in a man's way, since a refusal must not tell where the enemy is. */
export const DRILL: DeploymentRules<State> = {
  surroundingsOf(state, man) {
    const pieces = unitsOf(state, man.side).filter(({ id }) => id !== man.id);
    return { table: state.table, footing: man.troop.vehicle ? 'any' : 'alone', pieces, solid: [] };
  },
  distanceFromCentre: ({ hero }) => (hero ? 0 : 1),
  blockedBy: noRoom,
};

export function start(setup: Setup, options: Options): State {
  const state = { ...awaitingDeployment(setup, options, newUnit), fallen: [], tasks: [] };
  return takeTheField<State>(DRILL, state, setup);
}

export function mayWithdraw(state: State, side: SideId): boolean {
  const men = state.units.filter((man) => man.side === side);
  return (
    2 * men.filter((man) => man.status === 'lost' || (isFighting(man) && isSuppressed(state, man))).length >=
    men.length
  );
}

export type Question = 'deployment' | 'lending' | 'action';

/** What is being asked, and of whom; null when the game goes on by itself. */
export function questionOf(state: State): { about: Question; sides: SideId[] } | null {
  const [side] = state.waiting;
  if (state.phase === 'deployment')
    return side === undefined ? null : { about: 'deployment', sides: state.waiting };
  if (state.phase === 'lending')
    return side !== undefined && mustChooseLoans(state, side) ? { about: 'lending', sides: [side] } : null;
  const next = state.tasks.length === 0 && nextToAct(state);
  return next ? { about: 'action', sides: [next.side] } : null;
}

const ANSWERS: Record<Action['type'], [Question | null, string]> = {
  deploy: ['deployment', 'A side deploys only before it has declared itself ready.'],
  beginBattle: ['deployment', 'The fight has begun.'],
  answer: [null, 'Standing answers are changed when it is your go.'],
  lend: ['lending', 'Dice are lent after the activation rolls, before anyone acts.'],
  endLending: ['lending', 'Dice are lent after the activation rolls, before anyone acts.'],
  act: ['action', 'Men act in the order of their dice.'],
  wait: ['action', 'A man can wait only when it is his go.'],
  withdraw: ['action', 'A side withdraws when it is its go.'],
};

export function decide(state: State, action: Action, dice: Dice): Decision<Event> {
  const [question, [about, otherwise], { side }] = [questionOf(state), ANSWERS[action.type], action];
  if (!question?.sides.includes(side) || question.about !== (about ?? question.about))
    return refuse('out-of-turn', otherwise, 'activation');
  const own = (id: string): Man | undefined => state.units.find((man) => man.id === id && man.side === side);
  switch (action.type) {
    case 'deploy':
      return deployed(DRILL, state, side, action.placements);
    case 'answer':
      return action.men.every(own)
        ? { events: [{ type: 'answersGiven', side, men: action.men, answers: action.answers }] }
        : refuse('not-your-unit', 'Only your own men take your orders.', 'answers');
    case 'lend': {
      const man = own(action.unit);
      const loan = man && loanFor(state, man);
      return loan
        ? { events: [lend(state, loan, dice)] }
        : refuse(
            'no-loan',
            'A die is lent once, to a man who has failed and is within a leader’s reach.',
            'leaders',
          );
    }
    case 'act':
      return giveOrders(state, side, action.orders);
    case 'wait': {
      const men = actingNow(state);
      return men.some(({ turn }) => turn.waited)
        ? refuse('has-waited', 'He has waited once, and must act now.', 'activation')
        : { events: [{ type: 'menWaited', men: men.map(({ id }) => id) }] };
    }
    case 'withdraw':
      return mayWithdraw(state, side)
        ? {
            events: [
              { type: 'sideWithdrew', side },
              { type: 'battleEnded', verdict: { winner: opponentOf(state, side), reason: 'broken' } },
            ],
          }
        : refuse('must-stay', 'A side may withdraw once half its men are down or suppressed.', 'victory');
    case 'beginBattle':
    case 'endLending':
      return { events: [{ type: 'sideFinished', side }] };
  }
}

function begin(recorder: Recorder, phase: Phase, waiting: SideId[] = []): void {
  recorder.record({ type: 'phaseBegan', phase, waiting });
}

function beginTurn(recorder: Recorder): void {
  recorder.record({ type: 'turnBegan', turn: recorder.state.turn + 1 });
  for (const placement of reinforcements(DRILL, recorder.state))
    recorder.record({ type: 'unitArrived', ...placement });
  begin(recorder, 'activation', sidesOf(recorder.state));
}

function nextPhase(recorder: Recorder, dice: Dice): void {
  const { state } = recorder;
  switch (state.phase) {
    case 'deployment':
      return begin(recorder, 'roll-off');
    case 'roll-off':
      return state.first === null
        ? recorder.record({ type: 'rolledOff', ...rollOff(state, 'firefight.roll-off', dice) })
        : beginTurn(recorder);
    case 'activation':
      return begin(recorder, 'lending', sidesOf(state));
    case 'lending':
      return begin(recorder, 'action');
    default: {
      const verdict = verdictOf(state.victory, standingsOf(state), state.turn >= state.turnLimit);
      return verdict ? recorder.record({ type: 'battleEnded', verdict }) : beginTurn(recorder);
    }
  }
}

export function step(state: State, dice: Dice): Event[] {
  const recorder = new Recorder(state);
  const [[task], [side]] = [state.tasks, state.waiting];
  if (task) {
    carryOut(recorder, task, dice);
    recorder.record({ type: 'taskDone', side: task.side });
  } else if (side === undefined) nextPhase(recorder, dice);
  else if (state.phase === 'activation')
    recorder.record(...rollActivations(state, side, dice), { type: 'sideFinished', side });
  else {
    const [loan] = loansOpen(state, side);
    recorder.record(loan ? lend(state, loan, dice) : { type: 'sideFinished', side });
  }
  return recorder.events;
}
