import { z } from 'zod';
import type { Dice } from '@shared/core/dice/dice';
import { resTest, type Roll } from '@shared/core/dice/roll';
import { wholeNumber } from '@shared/core/option-kinds';
import type { OptionsOf } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import { refuse, type Decision, type Pending, type Secrecy } from '@shared/core/rules/rules';
import type { Side, SideId } from '@shared/core/side';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';

/**
 * A toy rule set with what the bigger games need. Both sides bid in secret. The loser hides an archer beside a road,
 * and the winner marches down it a square at a time. As he passes, the archer may shoot. A miss lets the march go on.
 */
const SIDES: Side[] = [
  { id: 'east', name: 'East', colour: '#aa0000', emblem: 'lion' },
  { id: 'west', name: 'West', colour: '#0000aa', emblem: 'eagle' },
];
const HIDDEN = 'hidden';
const BIDS = [0, 1, 2];
const OPTIONS = {
  road: wholeNumber({ label: 'Road', description: 'Its length.', default: 5, min: 2, max: 9 }),
};

/** Null until it is chosen, and `HIDDEN` in the other side's view. */
type Secret = number | typeof HIDDEN | null;

interface State {
  /** Kept whole, since house rules are read from here. */
  options: OptionsOf<typeof OPTIONS>;
  bids: Record<SideId, Secret>;
  marcher: SideId | null;
  archer: Secret;
  seen: boolean;
  at: number;
  marching: number;
  reacting: boolean;
  winner: SideId | null;
}

const side = z.string();
const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('bid'), side, bid: z.number() }),
  z.object({ type: z.literal('hide'), side, square: z.number() }),
  z.object({ type: z.literal('march'), side, length: z.number() }),
  z.object({ type: z.literal('react'), side, shoot: z.boolean() }),
]);
type Action = z.infer<typeof actionSchema>;

type Event =
  | { type: 'bidMade'; side: SideId; bid: Secret }
  | { type: 'bidsShown'; bids: State['bids']; marcher: SideId }
  | { type: 'hid'; side: SideId; square: Secret }
  | { type: 'marchOrdered'; length: number }
  | { type: 'marched' | 'placed' | 'sprung'; square: number }
  | { type: 'reacted'; roll?: Roll }
  | { type: 'won'; side: SideId };

interface Ambush {
  setup: object;
  options: State['options'];
  state: State;
  action: Action;
  event: Event;
  edit: { type: 'place'; square: number };
}

const other = (side: SideId | null): SideId => (side === 'east' ? 'west' : 'east');
const squares = ({ options }: State): number[] =>
  Array.from({ length: options.road - 1 }, (_, index) => index + 1);
const yetToBid = (state: State): SideId[] =>
  SIDES.map(({ id }) => id).filter((id) => state.bids[id] === null);

function pending(state: State): Pending {
  if (state.winner) return { kind: 'over' };
  if (!state.marcher) {
    const sides = yetToBid(state);
    const mayRevise = SIDES.map(({ id }) => id).filter((id) => !sides.includes(id));
    return sides.length > 0 ? { kind: 'choice', sides, mayRevise } : { kind: 'step' };
  }
  if (state.archer === null || state.reacting) return { kind: 'choice', sides: [other(state.marcher)] };
  return state.marching > 0 ? { kind: 'step' } : { kind: 'choice', sides: [state.marcher] };
}

function candidates(state: State, side: SideId): Action[] {
  if (!state.marcher) return BIDS.map((bid) => ({ type: 'bid', side, bid }));
  if (state.archer === null) return squares(state).map((square) => ({ type: 'hide', side, square }));
  if (state.reacting) return [true, false].map((shoot) => ({ type: 'react', side, shoot }));
  return [1, 2, 3].map((length) => ({ type: 'march', side, length }));
}

function decide(state: State, action: Action, dice: Dice): Decision<Event> {
  const next = pending(state);
  const asked = next.kind === 'choice' ? [...next.sides, ...(next.mayRevise ?? [])] : [];
  const offered = asked.flatMap((side) => candidates(state, side));
  const given: Record<string, unknown> = action;
  if (!offered.some((known) => Object.entries(known).every(([key, value]) => given[key] === value))) {
    return refuse('not-now', 'That cannot be done now.');
  }
  const { side } = action;
  if (action.type === 'bid') return { events: [{ type: 'bidMade', side, bid: action.bid }] };
  if (action.type === 'hide') return { events: [{ type: 'hid', side, square: action.square }] };
  if (action.type === 'march') return { events: [{ type: 'marchOrdered', length: action.length }] };
  if (!action.shoot) return { events: [{ type: 'reacted' }] };
  const roll = dice.roll(resTest({ name: 'ambush.shot', side, roller: 'archer', tags: ['from-hiding'] }));
  return { events: [{ type: 'reacted', roll }, ...(roll.passed ? [{ type: 'won', side } as const] : [])] };
}

function step(state: State, dice: Dice): Event[] {
  if (!state.marcher) {
    const { east, west } = state.bids;
    const marcher =
      east === west ? dice.pick(['east', 'west']) : Number(east) > Number(west) ? 'east' : 'west';
    return [{ type: 'bidsShown', bids: state.bids, marcher }];
  }
  const square = state.at + 1;
  const marched: Event = { type: 'marched', square };
  if (square === state.options.road) return [marched, { type: 'won', side: state.marcher }];
  return square === state.archer ? [marched, { type: 'sprung', square }] : [marched];
}

function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'bidMade':
      return { ...state, bids: { ...state.bids, [event.side]: event.bid } };
    case 'bidsShown':
      return { ...state, bids: event.bids, marcher: event.marcher };
    case 'hid':
      return { ...state, archer: event.square };
    case 'marchOrdered':
      return { ...state, marching: event.length };
    case 'marched':
      return { ...state, at: event.square, marching: state.marching - 1 };
    case 'placed':
      return { ...state, at: event.square, marching: 0, reacting: false };
    case 'sprung':
      return { ...state, archer: event.square, seen: true, reacting: true };
    case 'reacted':
      return { ...state, reacting: false };
    case 'won':
      return { ...state, winner: event.side };
  }
}

const secrecy: Secrecy<Ambush> = {
  view(state, side) {
    const bid = (id: SideId): Secret =>
      state.marcher || id === side || state.bids[id] === null ? (state.bids[id] ?? null) : HIDDEN;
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
    const bid = (id: SideId): Secret =>
      view.bids[id] === HIDDEN ? dice.pick(BIDS) : (view.bids[id] ?? null);
    const archer =
      view.archer === HIDDEN ? dice.pick(squares(view).filter((at) => at > view.at)) : view.archer;
    return { ...view, bids: { east: bid('east'), west: bid('west') }, archer };
  },
  reveals: (event) => event.type === 'bidsShown' || event.type === 'sprung',
};

export const ambush: RuleSet<Ambush> = {
  id: 'ambush',
  name: 'Ambush',
  noun: 'ambush',
  version: 1,
  options: OPTIONS,
  schemas: {
    setup: z.object({}),
    action: actionSchema,
    edit: z.object({ type: z.literal('place'), square: z.number() }),
  },
  scenarios: [{ id: 'road', rules: 'ambush', name: 'The road', description: 'A toy.', setup: {} }],
  tests: {},
  start: (_setup, options) => ({
    options,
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
    square < state.options.road
      ? { events: [{ type: 'placed', square }] }
      : refuse('off-road', 'That is off the road.'),
  evolve,
  outcome: ({ winner }) => ({
    winner,
    turns: 1,
    places: [
      { side: winner ?? '', place: 1 },
      { side: other(winner), place: 2 },
    ],
    casualties: [],
    stats: {},
  }),
  secrecy,
  candidates,
  drilled: (view, side) => present(candidates(view, side)[0], 'choice'),
  prompt: (view) => ({ turn: 'The road', phase: view.marcher ? 'March' : 'Bids', text: 'Choose.' }),
  narrate: (event) => ({
    text: event.type,
    rolls: event.type === 'reacted' && event.roll ? [event.roll] : [],
  }),
  rulebook: [],
  labels: { 'ambush.shot': 'shot' },
};
