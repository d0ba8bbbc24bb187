import type { Dice } from '../../../core/dice/dice';
import { reinforcements } from '../../../kit/deployment';
import { unitOf } from '../../../kit/forces';
import { rollOff } from '../../../kit/roll-off';
import { verdictOf } from '../../../kit/victory';
import { gainFavor } from '../magic/miracles';
import { takeEffect } from '../magic/wizardry';
import { movement } from '../movement/movement';
import { testMorale } from '../rules/courage';
import { DRILL } from '../rules/deployment';
import type { Event } from '../rules/events';
import { Recorder } from '../rules/evolve';
import { fightMelee, meleesOf } from '../rules/melee';
import { loose, volleysOf } from '../rules/missiles';
import { declaration, testOrder } from '../rules/orders';
import { standingsOf } from '../rules/outcome';
import { mayRally, rally } from '../rules/rally';
import type { Phase, State, Task, Unit } from '../rules/state';
import { bodyOf, has, isHero, sidesInTurn, unitsInTurn } from '../rules/units';

const SEQUENCE = [
  'favor',
  'roll-off',
  'orders',
  'obedience',
  'magic',
  'missiles',
  'movement',
  'melee',
  'morale',
  'rally',
] as const;

function tasksOf(state: State, phase: Phase): Task[] {
  const each = (kind: 'favor' | 'order' | 'rally', due: (unit: Unit) => unknown): Task[] =>
    unitsInTurn(state)
      .filter(due)
      .map(({ id }) => ({ kind, unit: id }));
  switch (phase) {
    case 'favor':
      return each('favor', (unit) => isHero(unit) && has(unit, 'divine') && bodyOf(state, unit));
    case 'obedience':
      return each('order', ({ id }) => state.commands.some(({ unit }) => unit === id));
    case 'missiles':
      return volleysOf(state).map((volley) => ({ kind: 'volley', volley }));
    case 'movement':
      return [{ kind: 'movement' }];
    case 'melee':
      return meleesOf(state).map(({ id }) => ({ kind: 'melee', unit: id }));
    case 'morale':
      return state.beaten.map((defeat) => ({ kind: 'morale', defeat }));
    case 'rally':
      return each('rally', (unit) => mayRally(state, unit));
    default:
      return [];
  }
}

/** The loser of the roll-off declares his orders first, and the winner is first with his magic. */
function begin(recorder: Recorder, phase: Phase): void {
  const { state } = recorder;
  const sides = sidesInTurn(state);
  const waiting = phase === 'orders' ? sides.reverse() : phase === 'magic' ? sides : [];
  recorder.record({ type: 'phaseBegan', phase, waiting, tasks: tasksOf(state, phase) });
}

function beginTurn(recorder: Recorder): void {
  recorder.record({ type: 'turnBegan', turn: recorder.state.turn + 1 });
  for (const placement of reinforcements(DRILL, recorder.state))
    recorder.record({ type: 'unitArrived', ...placement });
  begin(recorder, 'favor');
}

function nextPhase(recorder: Recorder): void {
  const { state } = recorder;
  if (state.phase === 'deployment') return beginTurn(recorder);
  if (state.phase === 'orders' && state.options.secretOrders)
    for (const side of sidesInTurn(state)) recorder.record(declaration(recorder.state, side));
  const next = SEQUENCE[SEQUENCE.findIndex((phase) => phase === state.phase) + 1];
  if (next) return begin(recorder, next);
  const verdict = verdictOf(state.victory, standingsOf(state), state.turn >= state.turnLimit);
  if (verdict) recorder.record({ type: 'battleEnded', verdict });
  else beginTurn(recorder);
}

function carryOut(recorder: Recorder, task: Task, dice: Dice): void {
  const { state } = recorder;
  switch (task.kind) {
    case 'favor':
      return recorder.record(gainFavor(state, unitOf(state, task.unit), dice));
    case 'order':
      return testOrder(recorder, task.unit, dice);
    case 'volley':
      return loose(recorder, task.volley, null, dice);
    case 'movement':
      return movement(recorder);
    case 'melee':
      return fightMelee(recorder, task.unit, dice);
    case 'morale':
      return testMorale(recorder, task.defeat, dice);
    case 'rally':
      return mayRally(state, unitOf(state, task.unit)) ? rally(recorder, task.unit, dice) : undefined;
  }
}

export function step(state: State, dice: Dice): Event[] {
  const recorder = new Recorder(state);
  const [[task], [side]] = [state.tasks, state.waiting];
  if (state.phase === 'over') throw new Error('The battle is over');
  if (state.casting) takeEffect(recorder, state.casting, dice);
  else if (task) {
    carryOut(recorder, task, dice);
    recorder.record({ type: 'taskDone' });
  } else if (side !== undefined) recorder.record({ type: 'sideFinished', side });
  else if (state.phase === 'roll-off' && state.first === null)
    recorder.record({ type: 'rolledOff', ...rollOff(state, 'madison-hill.roll-off', dice) });
  else nextPhase(recorder);
  return recorder.events;
}
