import type { Dice } from '../../../core/dice/dice';
import { refuse, type Decision, type Secrecy } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { best } from '../../../core/totals';
import { counted, inches } from '../../../core/words';
import { awaitingDeployment, deployed, takeTheField, type Placement } from '../../../kit/deployment';
import { campOf, enemiesOf, opponentOf, ownUnit, sidesOf, unitOf, type Arrival } from '../../../kit/forces';
import { redeployed } from '../../../kit/line';
import type { Refusing } from '../../../kit/march/steps';
import { rollOff } from '../../../kit/roll-off';
import { blockAt, gapBetween } from '../../../space/block';
import {
  bearing,
  distance,
  pointFrom,
  pointOf,
  poseOf,
  seenFrom,
  towards,
  type Point,
} from '../../../space/pose';
import { obstacleAt } from '../../../space/sweep';
import { facingFrom, goingAt } from '../../../space/terrain';
import { chiefOf } from './command';
import { MOVEMENT_RULES } from './movement';
import type { Options } from './options';
import {
  FRESH_TURN,
  type Action,
  type Ambush,
  type Event,
  type Generals,
  type State,
  type Unit,
} from './state';
import { figuresOf, TROOPS, type Setup, type UnitEntry } from './troops';

export function newUnit(entry: UnitEntry, side: SideId, arrival: Arrival | null = null): Unit {
  const body = TROOPS.mustered(entry, side, arrival);
  const { width, depth } = figuresOf(body.troop, false);
  const hero = entry.hero ? { ...entry.hero, points: 0, leading: false, rode: 0, failed: 0 } : null;
  return { ...body, width, depth, hero, division: null, disorderedUntil: 0, turn: FRESH_TURN };
}

export function start(setup: Setup, options: Options): State {
  const field = awaitingDeployment(setup, options, newUnit);
  const unset = {
    purses: {},
    bids: {},
    bidder: null,
    ambushes: [],
    tasks: [],
    beaten: [],
    wavering: null,
    fallen: [],
  };
  const state = takeTheField<State>(
    MOVEMENT_RULES,
    { ...field, ...unset, phase: 'bids', waiting: [] },
    setup,
  );
  const purseOf = (side: SideId): number =>
    options.command === 'points' ? 2 * (chiefOf(state, side)?.hero.rating ?? 0) : 0;
  const sides = sidesOf(state);
  return {
    ...state,
    purses: Object.fromEntries(sides.map((side) => [side, purseOf(side)])),
    waiting: sides.filter((side) => purseOf(side) > 0),
  };
}

export function bid(state: State, { side, points }: Extract<Action, { type: 'bid' }>): Decision<Event> {
  const purse = state.purses[side] ?? 0;
  return points > purse
    ? refuse('too-dear', `You have ${counted(purse, 'point')} to bid with.`, 'bids')
    : { events: [{ type: 'bidMade', side, bid: points }] };
}

/** Equal bids are rolled off. */
export function showBids(state: State, dice: Dice): Event {
  const sides = sidesOf(state);
  const bids = Object.fromEntries(sides.map((side) => [side, state.bids[side] ?? 0]));
  const level = new Set(Object.values(bids)).size === 1;
  return {
    type: 'bidsShown',
    bids,
    ...(level
      ? rollOff(state, 'generals.roll-off', dice)
      : { rolls: [], winner: best(sides, (side) => bids[side] ?? 0) ?? null }),
  };
}

function unpaid(state: State, side: SideId, cost: number): Refusing | null {
  const purse = state.purses[side] ?? 0;
  return cost > purse
    ? refuse('too-dear', `That costs ${counted(cost, 'point')}, and you have ${purse} left.`, 'bids')
    : null;
}

export function swap(
  state: State,
  { side, unit, other }: Omit<Extract<Action, { type: 'swap' }>, 'type'>,
): Decision<Event> {
  const [first, second] = [ownUnit(state, side, unit), ownUnit(state, side, other)];
  if (!first || !second || first === second)
    return refuse('not-two-units', 'A swap takes two of your own units on the table.', 'bids');
  const placements = redeployed(state, [first], second, 0);
  const placed =
    unpaid(state, side, state.options.swapCost) ?? deployed(MOVEMENT_RULES, state, side, placements);
  if ('refusal' in placed) return placed;
  const cost = state.options.swapCost;
  return { events: [{ type: 'unitsSwapped', side, placements: placed.events[0]?.placements ?? [], cost }] };
}

/** How far past the middle of the table a marker may lie, and how near an enemy must be to find an ambush out. */
export const [PAST_THE_MIDDLE, TOO_NEAR] = [6, 3];

/** The clear ground round a marker, on which a unit can form up whichever way it faces. */
const MARKER_ROOM = 2.8;

function lookingFrom(state: State, side: SideId): Point & { facing: number } {
  return { x: state.table.width / 2, y: state.table.depth / 2, facing: facingFrom(campOf(state, side).edge) };
}

export function markerBarred(state: State, side: SideId, { x, y }: Point): Refusing | null {
  const { table } = state;
  const onTable = [0, 45, 90, 135, 180, 225, 270, 315]
    .flatMap((way) => [0, MARKER_ROOM / 2, MARKER_ROOM].map((out) => towards({ x, y }, way, out)))
    .every(
      (it) =>
        it.x >= 0 &&
        it.y >= 0 &&
        it.x <= table.width &&
        it.y <= table.depth &&
        goingAt(table, it) !== 'impassable',
    );
  if (onTable && seenFrom(lookingFrom(state, side), { x, y }).ahead <= PAST_THE_MIDDLE) return null;
  return refuse(
    'bad-marker',
    `A marker lies where a unit has room to form up, at most ${inches(PAST_THE_MIDDLE)} past the middle of the table.`,
    'ambush',
  );
}

/** Forward on either wing, and one held back. Empty if the ground has no such places. */
export function usualMarkers(state: State, side: SideId): Point[] {
  const from = lookingFrom(state, side);
  const half = (from.facing % 180 === 0 ? state.table.width : state.table.depth) / 2;
  const spot = (ahead: number, hand: number): Point[] =>
    [4, 7, 10, 13]
      .map((inset) => pointOf(pointFrom(from, ahead, hand * (half - inset))))
      .filter((point) => !markerBarred(state, side, point))
      .slice(0, 1);
  const markers = [...spot(PAST_THE_MIDDLE - 1, -1), ...spot(PAST_THE_MIDDLE - 1, 1), ...spot(-4, 1)];
  return markers.length === 3 ? markers : [];
}

export function layAmbush(
  state: State,
  { side, unit: id, markers }: Omit<Extract<Action, { type: 'ambush' }>, 'type'>,
): Decision<Event> {
  const unit = ownUnit(state, side, id);
  if (!chiefOf(state, side)?.hero.stratagems.includes('ambush'))
    return refuse('not-known', 'Your best general does not know how to lay an ambush.', 'ambush');
  if (state.ambushes.some((it) => unitOf(state, it.unit).side === side))
    return refuse('one-ambush', 'An army lays one ambush.', 'ambush');
  if (!unit || unit.hero)
    return refuse(
      'cannot-hide',
      'The ambush is one of your units on the table, without a general.',
      'ambush',
    );
  const { ambushCost: cost } = state.options;
  const refused =
    unpaid(state, side, cost) ?? markers.map((marker) => markerBarred(state, side, marker)).find(Boolean);
  return refused ?? { events: [{ type: 'ambushLaid', side, unit: id, markers: markers.map(pointOf), cost }] };
}

/** Those that have yet to be sprung. */
export function ambushesIn(state: State, side?: SideId): Ambush[] {
  return state.ambushes.filter(
    ({ unit }) =>
      unitOf(state, unit).status === 'awaited' &&
      (side ?? unitOf(state, unit).side) === unitOf(state, unit).side,
  );
}

/** The unit at a marker, facing the nearest enemy. */
export function sprungAt(state: State, side: SideId, id: string, marker: number): Placement | Refusing {
  const at = ambushesIn(state, side).find(({ unit }) => unit === id)?.markers[marker];
  if (!at) return refuse('no-ambush', 'That unit is not lying in ambush.', 'ambush');
  const [unit, enemies] = [unitOf(state, id), enemiesOf(state, side)];
  const nearest = best(enemies, (enemy) => -distance(at, enemy));
  const block = blockAt(
    unit,
    poseOf({ ...at, facing: nearest ? bearing(at, nearest) : lookingFrom(state, side).facing }),
  );
  if (enemies.some((enemy) => gapBetween(block, enemy) < TOO_NEAR))
    return refuse('found-out', `No ambush is sprung within ${inches(TOO_NEAR)} of the enemy.`, 'ambush');
  const obstacle = obstacleAt(MOVEMENT_RULES.surroundingsOf(state, unit), block);
  return obstacle ? MOVEMENT_RULES.blockedBy(obstacle, unit) : { unit: id, to: poseOf(block) };
}

/** A bid is secret until both are shown. An ambush needs no secret, since even its owner has yet to choose its marker. */
export const SECRECY: Secrecy<Generals> = {
  view: (state, side) =>
    state.bidder !== null
      ? state
      : {
          ...state,
          bids: Object.fromEntries(Object.entries(state.bids).filter(([bidder]) => bidder === side)),
        },
  viewEvent: (event, side) =>
    event.type === 'bidMade' && event.side !== side ? { ...event, bid: null } : event,
  imagine(view, side, dice) {
    const enemy = opponentOf(view, side);
    const purse = view.purses[enemy] ?? 0;
    if (view.bidder !== null || view.waiting.includes(enemy) || purse === 0) return view;
    return {
      ...view,
      bids: { ...view.bids, [enemy]: dice.pick(Array.from({ length: purse + 1 }, (_, points) => points)) },
    };
  },
  reveals: (event) => event.type === 'bidsShown',
};
