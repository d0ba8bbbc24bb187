// How a battle stands, from its entries alone.
import { withId } from '../../core/refusal';
import { total } from '../../core/totals';
import { zonesOf, type Zone } from '../ground';
import { ARMY_IDS, type ArmyId, type ListedUnit, type Setup } from '../setup';
import type { Battle, Entry, EntryOf, Order, Piece, Plan } from './entries';

export type Unit = Piece & Omit<ListedUnit, 'strength'> & { army: ArmyId; fullStrength: number };
export type Placed<It> = It & { zone: Zone };

export interface State {
  setup: Setup;
  seed: string;
  deployment: EntryOf<'deployed'>;
  pieces: Piece[];
  plan: Plan;
  /** His turns so far. */
  turns: EntryOf<'ordered'>[];
  /** The latest turn's orders as they stand, and the answers that have changed them. */
  orders: Order[];
  answers: Record<number, boolean>;
  /** The pieces as they were when those orders had just been given. */
  atOrders: Piece[];
  /** All that has been entered since. */
  since: Entry[];
  ending: EntryOf<'ended'> | null;
}

export function withPieces(pieces: readonly Piece[], changed: readonly Piece[]): Piece[] {
  return pieces.map((piece) => changed.findLast(({ id }) => id === piece.id) ?? piece);
}

function startOf(setup: Setup, seed: string, deployment: EntryOf<'deployed'>): State {
  const { pieces, plan } = deployment;
  return {
    setup,
    seed,
    deployment,
    pieces,
    plan,
    turns: [],
    orders: [],
    answers: {},
    atOrders: pieces,
    since: [],
    ending: null,
  };
}

function evolve(state: State, entry: Entry): State {
  const pieces = 'pieces' in entry ? withPieces(state.pieces, entry.pieces) : state.pieces;
  const next = { ...state, pieces, since: [...state.since, entry] };
  switch (entry.type) {
    case 'ordered': {
      const { plan, orders } = entry;
      return {
        ...next,
        plan,
        turns: [...state.turns, entry],
        orders,
        answers: {},
        atOrders: pieces,
        since: [],
      };
    }
    case 'answered':
      return {
        ...next,
        answers: { ...state.answers, [entry.question]: entry.yes },
        orders: state.orders.map((order) =>
          order.fork?.question === entry.question
            ? { ...order, ...order.fork[entry.yes ? 'yes' : 'no'] }
            : order,
        ),
      };
    case 'ended':
      return { ...next, ending: entry };
    default:
      return next;
  }
}

/** The battle as it stood at the end of each turn, from the deployment to the present. */
export function historyOf({ setup, seed, entries: [first, ...rest] }: Battle): [State, ...State[]] {
  if (first?.type !== 'deployed') throw new Error('A battle has no deployment');
  const states: [State, ...State[]] = [startOf(setup, seed, first)];
  let state = states[0];
  for (const entry of rest) {
    state = evolve(state, entry);
    states[state.turns.length] = state;
  }
  return states;
}

export function stateOf(battle: Battle): State {
  const history = historyOf(battle);
  return history.at(-1) ?? history[0];
}

export function unitId(army: ArmyId, position: number): string {
  return `${army}-${position + 1}`;
}

export function unitsOf({ setup, pieces }: Pick<State, 'setup' | 'pieces'>, army: ArmyId): Unit[] {
  return setup[army].map((listed, at) => ({
    ...listed,
    ...withId(pieces, unitId(army, at)),
    army,
    fullStrength: listed.strength,
  }));
}

export function allUnits(state: Pick<State, 'setup' | 'pieces'>): Unit[] {
  return ARMY_IDS.flatMap((army) => unitsOf(state, army));
}

export function isOnTable<It extends Piece>(piece: It): piece is Placed<It> {
  return piece.zone !== null && piece.strength > 0 && (piece.status === 'seen' || piece.status === 'blind');
}

export function blindsOf({ pieces }: Pick<State, 'pieces'>): Placed<Piece>[] {
  return pieces.filter(isOnTable).filter(({ status }) => status === 'blind');
}

export function blindName(id: string): string {
  return id.replace('blind-', 'Blind ');
}

/** What is left of a unit, from 0 to 1. */
export function shareLeft({ status, strength, fullStrength }: Unit): number {
  return status === 'fled' ? 0 : strength / fullStrength;
}

/** The share of an army that is lost, with each unit counted alike, since lists count strength in different ways. */
export function lossesOf(state: Pick<State, 'setup' | 'pieces'>, army: ArmyId): number {
  const units = unitsOf(state, army);
  return 1 - total(units, shareLeft) / units.length;
}

/** Whether half of an army has marched off the table. */
export function isThrough(state: Pick<State, 'setup' | 'pieces'>, army: ArmyId): boolean {
  return (
    2 * unitsOf(state, army).filter(({ status }) => status === 'left').length >= state.setup[army].length
  );
}

/** Whatever in a stored or shared battle does not add up. */
export function faultsOf({ setup, entries }: Battle): string[] {
  const [first, ...rest] = entries;
  if (first?.type !== 'deployed' || rest.some(({ type }) => type === 'deployed'))
    return ['it must begin with one deployment'];
  const most = new Map(
    ARMY_IDS.flatMap((army) => setup[army].map(({ strength }, at) => [unitId(army, at), strength] as const)),
  );
  const deployed = new Set(first.pieces.map(({ id }) => id));
  const pieces = entries.flatMap((entry) => ('pieces' in entry ? entry.pieces : []));
  const orders = entries.flatMap((entry) => ('orders' in entry ? entry.orders : []));
  const tasks = entries.flatMap((entry) => ('plan' in entry ? entry.plan.tasks : []));
  const deeds = orders.flatMap((order) => (order.fork ? [order, order.fork.yes, order.fork.no] : [order]));
  const zones = [
    ...[...pieces, ...deeds].map(({ zone }) => zone),
    ...deeds.map(({ aim }) => aim),
    ...orders.map(({ from }) => from),
    ...tasks.map(({ to }) => to),
  ];
  const named = [
    ...most.keys(),
    ...pieces.map(({ id }) => id),
    ...[...orders, ...tasks].map(({ unit }) => unit),
  ];
  const concealed = [
    ...pieces.flatMap(({ hides }) => hides ?? []),
    ...first.arrivals.map(({ unit }) => unit),
  ];
  return [
    (named.some((id) => !deployed.has(id)) || concealed.some((id) => !most.has(id))) &&
      'it names a unit that it lacks',
    [...most.keys()].some(
      (id) =>
        id.startsWith('enemy') &&
        entries.some((it) => 'plan' in it && !it.plan.tasks.some(({ unit }) => unit === id)),
    ) && 'a unit has no part in its plan',
    zones.some((zone) => zone !== null && !zonesOf(setup.ground).includes(zone)) &&
      'it names a zone that it lacks',
    pieces.some(({ id, strength }) => strength > (most.get(id) ?? 1)) && 'a unit is over its full strength',
  ].filter((fault) => fault !== false);
}
