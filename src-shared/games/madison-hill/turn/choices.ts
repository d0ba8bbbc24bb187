import type { Dice } from '../../../core/dice/dice';
import { memoized } from '../../../core/memoized';
import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { deployed } from '../../../kit/deployment';
import { opponentOf, sidesOf, unitOf } from '../../../kit/forces';
import { pray } from '../magic/miracles';
import { canInvoke } from '../magic/targets';
import { cast, counter, counterersOf } from '../magic/wizardry';
import type { Action } from '../rules/actions';
import { DRILL } from '../rules/deployment';
import type { Event } from '../rules/events';
import { declaration, giveOrders, hasOrdersToGive } from '../rules/orders';
import type { State } from '../rules/state';

export type Question = 'deployment' | 'orders' | 'magic' | 'counter';

export interface Asking {
  about: Question;
  sides: SideId[];
  mayRevise?: SideId[];
}

function asking(state: State): Asking | null {
  const { phase, waiting, casting } = state;
  if (casting) {
    const open = casting.open && counterersOf(state, casting).length > 0;
    return open ? { about: 'counter', sides: [opponentOf(state, unitOf(state, casting.unit).side)] } : null;
  }
  const [next] = waiting;
  if (next === undefined) return null;
  if (phase === 'deployment') return { about: 'deployment', sides: waiting };
  if (phase === 'magic') {
    const able = state.units.some((unit) => unit.side === next && canInvoke(state, unit));
    return able ? { about: 'magic', sides: [next] } : null;
  }
  if (!hasOrdersToGive(state, next)) return null;
  if (!state.options.secretOrders) return { about: 'orders', sides: [next] };
  const sides = waiting.filter((side) => hasOrdersToGive(state, side));
  return { about: 'orders', sides, mayRevise: sidesOf(state).filter((side) => !waiting.includes(side)) };
}

const asked = memoized(asking);

/** What is being asked, and of whom; null when the game goes on by itself. */
export function questionOf(state: State): Asking | null {
  return state.casting || state.waiting.length > 0 ? asked(state) : null;
}

const ANSWERS: Record<Action['type'], Question> = {
  deploy: 'deployment',
  beginBattle: 'deployment',
  giveOrders: 'orders',
  commitOrders: 'orders',
  pray: 'magic',
  cast: 'magic',
  endMagic: 'magic',
  counter: 'counter',
};

const OUT_OF_TURN: Record<Question, string> = {
  deployment: 'A side deploys only before it has declared itself ready.',
  orders: 'Orders are given at the start of a turn, when it is that side’s turn to give them.',
  magic: 'Miracles and spells come after the orders, one side at a time.',
  counter: 'Only a spell that the enemy has just cast can be countered.',
};

export function decide(state: State, action: Action, dice: Dice): Decision<Event> {
  const { side } = action;
  const [question, about] = [questionOf(state), ANSWERS[action.type]];
  const revising = action.type === 'giveOrders' && question?.mayRevise?.includes(side);
  if (question?.about !== about || !(revising || question.sides.includes(side)))
    return refuse('out-of-turn', OUT_OF_TURN[about], 'turn');
  const finished: Event = { type: 'sideFinished', side };
  switch (action.type) {
    case 'deploy':
      return deployed(DRILL, state, side, action.placements);
    case 'giveOrders':
      return giveOrders(state, side, action.orders);
    case 'commitOrders':
      return { events: state.options.secretOrders ? [finished] : [declaration(state, side), finished] };
    case 'pray':
      return pray(state, action, dice);
    case 'cast':
      return cast(state, action, dice);
    case 'counter':
      return counter(state, action, dice);
    case 'beginBattle':
    case 'endMagic':
      return { events: [finished] };
  }
}
