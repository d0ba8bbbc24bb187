import { z } from 'zod';
import { resTest } from '@shared/core/dice/roll';
import { wholeNumber } from '@shared/core/options';
import { refuse, type RuleSet } from '@shared/core/rule-set';

/**
 * A toy rule set with what the bigger games need. Both sides bid in secret. The loser hides an archer beside a road,
 * and the winner marches down it a square at a time. As he passes, the archer may shoot. A miss lets the march go on.
 */
const SIDES = [
  { id: 'east', name: 'East', colour: '#aa0000', emblem: 'lion' },
  { id: 'west', name: 'West', colour: '#0000aa', emblem: 'eagle' },
];
const HIDDEN = 'hidden';
const BIDS = [0, 1, 2];
const other = (side) => (side === 'east' ? 'west' : 'east');
const squares = (state) => Array.from({ length: state.road - 1 }, (_, index) => index + 1);
const yetToBid = (state) => SIDES.map(({ id }) => id).filter((id) => state.bids[id] === null);

function pending(state) {
  if (state.winner) return { kind: 'over' };
  if (!state.marcher) {
    const sides = yetToBid(state);
    const mayRevise = SIDES.map(({ id }) => id).filter((id) => !sides.includes(id));
    return sides.length > 0 ? { kind: 'choice', sides, mayRevise } : { kind: 'step' };
  }
  if (state.archer === null || state.reacting) return { kind: 'choice', sides: [other(state.marcher)] };
  return state.marching > 0 ? { kind: 'step' } : { kind: 'choice', sides: [state.marcher] };
}

function candidates(state, side) {
  if (!state.marcher) return BIDS.map((bid) => ({ type: 'bid', side, bid }));
  if (state.archer === null) return squares(state).map((square) => ({ type: 'hide', side, square }));
  if (state.reacting) return [true, false].map((shoot) => ({ type: 'react', side, shoot }));
  return [1, 2, 3].map((length) => ({ type: 'march', side, length }));
}

function decide(state, action, dice) {
  const { sides = [], mayRevise = [] } = pending(state);
  const offered = [...sides, ...mayRevise].flatMap((side) => candidates(state, side));
  if (!offered.some((known) => Object.keys(known).every((key) => known[key] === action[key]))) {
    return refuse('not-now', 'That cannot be done now.');
  }
  const { side } = action;
  if (action.type === 'bid') return { events: [{ type: 'bidMade', side, bid: action.bid }] };
  if (action.type === 'hide') return { events: [{ type: 'hid', side, square: action.square }] };
  if (action.type === 'march') return { events: [{ type: 'marchOrdered', length: action.length }] };
  if (!action.shoot) return { events: [{ type: 'reacted' }] };
  const roll = dice.roll(resTest({ name: 'ambush.shot', side, roller: 'archer', tags: ['from-hiding'] }));
  return { events: [{ type: 'reacted', roll }, ...(roll.passed ? [{ type: 'won', side }] : [])] };
}

function step(state, dice) {
  if (!state.marcher) {
    const { east, west } = state.bids;
    const marcher = east === west ? dice.pick(['east', 'west']) : east > west ? 'east' : 'west';
    return [{ type: 'bidsShown', bids: state.bids, marcher }];
  }
  const square = state.at + 1;
  const marched = { type: 'marched', square };
  if (square === state.road) return [marched, { type: 'won', side: state.marcher }];
  return square === state.archer ? [marched, { type: 'sprung', square }] : [marched];
}

function evolve(state, event) {
  const changes = {
    bidMade: () => ({ bids: { ...state.bids, [event.side]: event.bid } }),
    bidsShown: () => ({ bids: event.bids, marcher: event.marcher }),
    hid: () => ({ archer: event.square }),
    marchOrdered: () => ({ marching: event.length }),
    marched: () => ({ at: event.square, marching: state.marching - 1 }),
    placed: () => ({ at: event.square, marching: 0, reacting: false }),
    sprung: () => ({ archer: event.square, seen: true, reacting: true }),
    reacted: () => ({ reacting: false }),
    won: () => ({ winner: event.side }),
  };
  return { ...state, ...changes[event.type]() };
}

const secrecy = {
  view(state, side) {
    const bid = (id) => (state.marcher || id === side || state.bids[id] === null ? state.bids[id] : HIDDEN);
    const knows = state.archer === null || state.seen || side === other(state.marcher);
    return {
      ...state,
      bids: { east: bid('east'), west: bid('west') },
      archer: knows ? state.archer : HIDDEN,
    };
  },
  viewEvent(event, side) {
    if (event.type === 'bidMade' && event.side !== side) return { ...event, bid: HIDDEN };
    return event.type === 'hid' && event.side !== side ? { ...event, square: HIDDEN } : event;
  },
  imagine(view, _side, dice) {
    const bid = (id) => (view.bids[id] === HIDDEN ? dice.pick(BIDS) : view.bids[id]);
    const archer =
      view.archer === HIDDEN ? dice.pick(squares(view).filter((at) => at > view.at)) : view.archer;
    return { ...view, bids: { east: bid('east'), west: bid('west') }, archer };
  },
  reveals: (event) => event.type === 'bidsShown' || event.type === 'sprung',
};

export const ambush: RuleSet = {
  id: 'ambush',
  name: 'Ambush',
  noun: 'ambush',
  version: 1,
  options: { road: wholeNumber({ label: 'Road', description: 'Its length.', default: 5, min: 2, max: 9 }) },
  schemas: {
    setup: z.object({}),
    action: z.looseObject({ type: z.string(), side: z.string() }),
    edit: z.object({ type: z.literal('place'), square: z.number() }),
  },
  scenarios: [{ id: 'road', rules: 'ambush', name: 'The road', description: 'A toy.', setup: {} }],
  tests: {},
  start: (_setup, { road }) => ({
    road,
    bids: { east: null, west: null },
    marcher: null,
    archer: null,
    seen: false,
    at: 0,
    marching: 0,
    reacting: false,
    winner: null,
  }),
  sides: () => SIDES,
  pending,
  decide,
  step,
  edit: (state, { square }) =>
    square < state.road
      ? { events: [{ type: 'placed', square }] }
      : refuse('off-road', 'That is off the road.'),
  evolve,
  outcome: ({ winner }) => ({
    winner,
    turns: 1,
    places: [
      { side: winner, place: 1 },
      { side: other(winner), place: 2 },
    ],
    casualties: [],
    stats: {},
  }),
  secrecy,
  candidates,
  drilled: (view, side) => candidates(view, side)[0],
  prompt: (view) => ({ turn: 'The road', phase: view.marcher ? 'March' : 'Bids', text: 'Choose.' }),
  narrate: (event) => ({ text: event.type, rolls: event.roll ? [event.roll] : [] }),
  rulebook: [],
  labels: { 'ambush.shot': 'shot' },
};
