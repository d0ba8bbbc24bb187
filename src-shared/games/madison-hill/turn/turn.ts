import type { Dice } from '../../../core/dice/dice';
import { reinforcements } from '../../../kit/deployment';
import { unitOf } from '../../../kit/forces';
import { leavesMelee } from '../../../kit/melee';
import { rollOff } from '../../../kit/roll-off';
import { verdictOf } from '../../../kit/victory';
import { beginNextPhase, beginPhase, goOnWithPhase, type Sequence } from '../../../kit/phases';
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
import type { State, Task, Unit } from '../rules/state';
import { bodyOf, has, isHero, sidesInTurn, unitsInTurn } from '../rules/units';

function each(
  state: State,
  kind: 'favor' | 'order' | 'rally',
  due: (unit: Unit) => unknown,
): { tasks: Task[] } {
  return {
    tasks: unitsInTurn(state)
      .filter(due)
      .map(({ id }) => ({ kind, unit: id })),
  };
}

/** The loser of the roll-off declares his orders first, and the winner is first with his magic. */
const TURN: Sequence<State, Recorder> = {
  favor: (state) =>
    each(state, 'favor', (unit) => isHero(unit) && has(unit, 'divine') && bodyOf(state, unit)),
  'roll-off': () => ({}),
  orders: (state) => ({ waiting: sidesInTurn(state).reverse() }),
  obedience: (state) => each(state, 'order', ({ id }) => state.commands.some(({ unit }) => unit === id)),
  magic: (state) => ({ waiting: sidesInTurn(state) }),
  missiles: (state) => ({ tasks: volleysOf(state).map((volley) => ({ kind: 'volley', volley })) }),
  movement: () => ({ tasks: [{ kind: 'movement' }] }),
  melee: (state) => ({ tasks: meleesOf(state).map(({ id }) => ({ kind: 'melee', unit: id })) }),
  morale: ({ beaten }) => ({ tasks: beaten.map((defeat) => ({ kind: 'morale', defeat })) }),
  rally: (state) => each(state, 'rally', (unit) => mayRally(state, unit)),
};

function beginTurn(recorder: Recorder): void {
  recorder.record({ type: 'turnBegan', turn: recorder.state.turn + 1 });
  for (const placement of reinforcements(DRILL, recorder.state))
    recorder.record({ type: 'unitArrived', ...placement });
  beginPhase(recorder, TURN, 'favor');
}

function nextPhase(recorder: Recorder, dice: Dice): void {
  const { state } = recorder;
  if (state.phase === 'roll-off' && state.first === null)
    return recorder.record({ type: 'rolledOff', ...rollOff(state, 'madison-hill.roll-off', dice) });
  if (state.phase === 'deployment') return beginTurn(recorder);
  if (state.phase === 'orders' && state.options.secretOrders)
    for (const side of sidesInTurn(state)) recorder.record(declaration(recorder.state, side));
  if (beginNextPhase(recorder, TURN)) return;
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
      if (dice.leaves({ unit: task.volley.unit, target: task.volley.target, kind: 'shooting' })) return;
      return loose(recorder, task.volley, null, dice);
    case 'movement':
      return movement(recorder);
    case 'melee':
      if (leavesMelee(state, unitOf(state, task.unit), dice)) return;
      return fightMelee(recorder, task.unit, dice);
    case 'morale':
      return testMorale(recorder, task.defeat, dice);
    case 'rally':
      return mayRally(state, unitOf(state, task.unit)) ? rally(recorder, task.unit, dice) : undefined;
  }
}

export function step(state: State, dice: Dice): Event[] {
  const recorder = new Recorder(state);
  if (state.phase === 'over') throw new Error('The battle is over');
  if (state.casting) takeEffect(recorder, state.casting, dice);
  else if (!goOnWithPhase<State>(recorder, (task) => carryOut(recorder, task, dice)))
    nextPhase(recorder, dice);
  return recorder.events;
}
