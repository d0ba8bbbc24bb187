import { present } from '../core/refusal';
import type { Outcome } from '../core/rules/rules';
import type { Side, SideId } from '../core/side';
import { best } from '../core/totals';
import type { Block } from '../space/block';
import type { Area } from '../space/polygon';
import { distance } from '../space/pose';
import type { Edge, Table } from '../space/terrain';
import type { Term, Verdict } from './victory';

export interface Camp {
  side: Side;
  edge: Edge;
  zone: Area;
}

export interface Arrival {
  turn: number;
  edge: Edge;
  along: number | null;
}

/** What a unit is under any table rule set. */
export interface TableUnit extends Block {
  /** Its roster id. */
  id: string;
  side: SideId;
  name: string;
  /** Its pose means something only while it is `fighting`. An `attached` hero marches in another unit's ranks, and a `hidden` unit is fighting where the viewer cannot see. */
  status: 'fighting' | 'attached' | 'hidden' | 'awaited' | 'lost' | 'left';
  arrival: Arrival | null;
}

/** What the state of every table rule set holds. */
export interface TableState<Unit extends TableUnit = TableUnit> {
  table: Table;
  camps: [Camp, Camp];
  victory: Term[];
  turnLimit: number;
  units: Unit[];
  /** Zero during deployment. */
  turn: number;
  verdict: Verdict | null;
  /** The side that gave the battle up before it broke, where the rules allow that. */
  withdrawn?: SideId;
}

type Forces<Unit> = { units: readonly Unit[] };
type Camps = Pick<TableState, 'camps'>;

export function findUnit<Unit extends TableUnit>({ units }: Forces<Unit>, id: string): Unit | undefined {
  return units.find((unit) => unit.id === id);
}

export function unitOf<Unit extends TableUnit>(state: Forces<Unit>, id: string): Unit {
  return findUnit(state, id) ?? present<Unit>(null, `unit ${id}`);
}

export function isFighting(unit: TableUnit): boolean {
  return unit.status === 'fighting';
}

/** The unit, if it is that side's and on the table. */
export function ownUnit<Unit extends TableUnit>(
  state: Forces<Unit>,
  side: SideId,
  id: string,
): Unit | undefined {
  const unit = findUnit(state, id);
  return unit?.side === side && isFighting(unit) ? unit : undefined;
}

export function unitsOf<Unit extends TableUnit>({ units }: Forces<Unit>, side: SideId): Unit[] {
  return units.filter((unit) => unit.side === side && isFighting(unit));
}

export function enemiesOf<Unit extends TableUnit>({ units }: Forces<Unit>, side: SideId): Unit[] {
  return units.filter((unit) => unit.side !== side && isFighting(unit));
}

export function nearestEnemy<Unit extends TableUnit>(state: Forces<Unit>, unit: Unit): Unit | undefined {
  return best(enemiesOf(state, unit.side), (enemy) => -distance(unit, enemy));
}

export function campOf({ camps }: Camps, side: SideId): Camp {
  return camps[0].side.id === side ? camps[0] : camps[1];
}

export function opponentOf({ camps }: Camps, side: SideId): SideId {
  return camps[camps[0].side.id === side ? 1 : 0].side.id;
}

export function sidesOf({ camps }: Camps): SideId[] {
  return camps.map((camp) => camp.side.id);
}

export function withUnit<State extends TableState>(
  state: State,
  id: string,
  change: (unit: State['units'][number]) => Partial<State['units'][number]>,
): State {
  return {
    ...state,
    units: state.units.map((unit) => (unit.id === id ? { ...unit, ...change(unit) } : unit)),
  };
}

/** The table with these units taken up, for asking where they could be put down. */
export function lifted<State extends TableState>(state: State, ids: readonly string[]): State {
  const isLifted = (unit: TableUnit): boolean => isFighting(unit) && ids.includes(unit.id);
  return {
    ...state,
    units: state.units.map((unit) => (isLifted(unit) ? { ...unit, status: 'awaited' } : unit)),
  };
}

/** Notes against each of the victors that it broke this enemy, for the honours after the battle. */
export function crediting<State extends TableState<TableUnit & { broke: readonly string[] }>>(
  state: State,
  victors: readonly string[],
  enemy: string,
): State {
  if (victors.length === 0) return state;
  const units = state.units.map((unit) =>
    victors.includes(unit.id) ? { ...unit, broke: [...new Set([...unit.broke, enemy])] } : unit,
  );
  return { ...state, units };
}

export function mayLeaveBy({ victory }: Pick<TableState, 'victory'>, unit: TableUnit, edge: Edge): boolean {
  return victory.some((term) => term.kind === 'leave' && term.side === unit.side && term.edge === edge);
}

/** The part of a battle's outcome that the verdict settles. */
export function resultOf(state: TableState): Pick<Outcome, 'winner' | 'turns' | 'places'> {
  const winner = state.verdict?.winner ?? null;
  const places = sidesOf(state).map((side) => ({ side, place: winner === null || winner === side ? 1 : 2 }));
  return { winner, turns: state.turn, places: places.sort((a, b) => a.place - b.place) };
}

/** Changes a part of what a unit has done in this turn. */
export function withTurnRecord<State extends TableState<TableUnit & { turn: object }>>(
  state: State,
  id: string,
  change: (turn: State['units'][number]['turn']) => Partial<State['units'][number]['turn']>,
): State {
  return withUnit(state, id, (unit) => ({ ...unit, turn: { ...unit.turn, ...change(unit.turn) } }));
}
