import { z } from 'zod';
import { Refused, type Refusal } from '../core/refusal';
import { refuse } from '../core/rules/rules';
import { idSchema } from '../core/schemas';
import type { SideId } from '../core/side';
import { blockAt, frontOf } from '../space/block';
import { arcOf } from '../space/contact';
import { settled } from '../space/grid';
import type { Area } from '../space/polygon';
import { poseOf, type Pose } from '../space/pose';
import { entryZone, isInZone, placeInLine } from '../space/ready-line';
import { obstacleAt, type Obstacle, type Surroundings } from '../space/sweep';
import type { Edge } from '../space/terrain';
import {
  campOf,
  ownUnit,
  sidesOf,
  unitOf,
  withUnit,
  type Arrival,
  type TableState,
  type TableUnit,
} from './forces';
import { closeWith } from './melee';
import { poseSchema, type BattleSetup } from './scenario';

const placementsSchema = z
  .array(z.object({ unit: idSchema, to: poseSchema }))
  .min(1)
  .max(100);
export type Placement = z.infer<typeof placementsSchema>[number];

/** The two actions that every rule set on a table has. */
export const DEPLOYING = [
  z.object({ type: z.literal('deploy'), side: idSchema, placements: placementsSchema }),
  z.object({ type: z.literal('beginBattle'), side: idSchema }),
] as const;

type UnitIn<State extends TableState> = State['units'][number];

/** How one rule set's troops take the field. */
export interface DeploymentRules<State extends TableState> {
  surroundingsOf(state: State, unit: UnitIn<State>): Surroundings<UnitIn<State>>;
  /** The lowest take the centre of a ready line. */
  distanceFromCentre(unit: UnitIn<State>): number;
  blockedBy(obstacle: Obstacle<UnitIn<State>>, unit: UnitIn<State>): { refusal: Refusal };
}

export function noRoom(obstacle: Obstacle<TableUnit>): { refusal: Refusal } {
  if (obstacle.kind === 'edge')
    return refuse('off-table', 'A unit may not leave the table there.', 'movement');
  if (obstacle.kind === 'piece')
    return refuse('blocked', `There is no room: ${obstacle.piece.name} would be in the way.`, 'movement');
  return refuse(
    'impassable',
    'No unit can enter a building, or a river away from a ford or bridge.',
    'terrain',
  );
}

export function requireOwnIds(ids: readonly string[]): void {
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated !== undefined)
    throw new Refused('repeated-id', `Two units or heroes share the id "${repeated}".`);
}

/** The table before anything stands on it. `newUnit` makes an entry's units, which wait to be put down. */
export function emptyField<Entry, Unit extends TableUnit>(
  { table, armies, victory, turnLimit }: BattleSetup<Entry>,
  lastTurn: number,
  newUnit: (entry: Entry, side: SideId, arrival: Arrival | null) => Unit | Unit[],
  heroesOf: (units: readonly Unit[]) => string[],
): TableState<Unit> {
  const units = armies.flatMap(({ side, edge: home, units: entries, reinforcements = [] }) => [
    ...entries.flatMap((entry) => newUnit(entry, side.id, null)),
    ...reinforcements.flatMap(({ turn, edge = home, along = null, units: late }) =>
      late.flatMap((entry) => newUnit(entry, side.id, { turn, edge, along })),
    ),
  ]);
  const heroes = heroesOf(units);
  for (const term of victory) {
    if (!('hero' in term) || term.hero === undefined || heroes.includes(term.hero)) continue;
    throw new Refused('unknown-hero', `The victory terms name a hero "${term.hero}" who is in neither army.`);
  }
  const camp = ({ side, edge, zone }: BattleSetup<Entry>['armies'][0]): TableState['camps'][0] => ({
    side,
    edge,
    zone,
  });
  return {
    table,
    camps: [camp(armies[0]), camp(armies[1])],
    victory,
    turnLimit: Math.min(lastTurn, turnLimit ?? Infinity),
    units,
    turn: 0,
    verdict: null,
  };
}

export function withPlaced<State extends TableState>(state: State, placements: readonly Placement[]): State {
  return placements.reduce(
    (next, { unit, to }) => withUnit(next, unit, (it) => ({ ...it, ...to, status: 'fighting' })),
    state,
  );
}

/** Brings units on in line, as many as there is room for. */
export function drawUp<State extends TableState>(
  drill: DeploymentRules<State>,
  state: State,
  units: readonly UnitIn<State>[],
  ground: (unit: UnitIn<State>) => [Area, Edge],
): Placement[] {
  const placements: Placement[] = [];
  const ordered = units.toSorted((a, b) => drill.distanceFromCentre(a) - drill.distanceFromCentre(b));
  ordered.forEach((unit, index) => {
    const around = drill.surroundingsOf(withPlaced(state, placements), unit);
    const to = placeInLine(around, unit, ...ground(unit), index % 2 === 0 ? 1 : -1);
    if (to) placements.push({ unit: unit.id, to });
  });
  return placements;
}

/** Puts down every unit that starts on the table: where the scenario says, or else in its army's ready line. */
export function takeTheField<State extends TableState>(
  drill: DeploymentRules<State>,
  empty: State,
  { armies }: BattleSetup<{ id: string; at?: Pose }>,
): State {
  let state = empty;
  for (const { id, at } of armies.flatMap((army) => army.units)) {
    if (!at) continue;
    state = withPlaced(state, [{ unit: id, to: settled(state.table, at) }]);
    const unit = unitOf(state, id);
    const obstacle = obstacleAt(drill.surroundingsOf(state, unit), unit);
    if (!obstacle) continue;
    const { message } = drill.blockedBy(obstacle, unit).refusal;
    throw new Refused('bad-position', `${unit.name} cannot start where the scenario puts it. ${message}`);
  }
  const unplaced = (): TableUnit[] =>
    state.units.filter((unit) => unit.status === 'awaited' && !unit.arrival);
  for (const { side, zone, edge } of armies) {
    const own = unplaced().filter((unit) => unit.side === side.id);
    state = withPlaced(
      state,
      drawUp(drill, state, own, () => [zone, edge]),
    );
  }
  const [leftOver] = unplaced();
  if (leftOver)
    throw new Refused('zone-full', `There is no room for ${leftOver.name} in its deployment zone.`);
  return state;
}

/** Where this turn's reinforcements come on. Those that find no room try again next turn. */
export function reinforcements<State extends TableState>(
  drill: DeploymentRules<State>,
  state: State,
): Placement[] {
  const placements: Placement[] = [];
  for (const camp of state.camps) {
    const due = state.units.filter(
      ({ side, status, arrival }) =>
        side === camp.side.id && status === 'awaited' && (arrival?.turn ?? 0) <= state.turn,
    );
    const ground = ({ arrival, depth }: TableUnit): [Area, Edge] => {
      const edge = arrival?.edge ?? camp.edge;
      return [entryZone(state.table, edge, arrival?.along ?? null, depth), edge];
    };
    placements.push(...drawUp(drill, withPlaced(state, placements), due, ground));
  }
  return placements;
}

/** All the units are lifted before any is put down, so that two can change places. */
export function deployed<State extends TableState>(
  drill: DeploymentRules<State>,
  state: State,
  side: SideId,
  wanted: readonly Placement[],
): { events: { type: 'unitsDeployed'; side: SideId; placements: Placement[] }[] } | { refusal: Refusal } {
  for (const placement of wanted) {
    const unit = ownUnit(state, side, placement.unit);
    if (!unit)
      return refuse('not-your-unit', 'Only your own units on the table can be deployed.', 'deployment');
  }
  const placements = wanted.map(({ unit, to }) => ({ unit, to: settled(state.table, to) }));
  const after = withPlaced(state, placements);
  for (const unit of placements.map((placement) => unitOf(after, placement.unit))) {
    if (!isInZone(state.table, unit, campOf(state, side).zone))
      return refuse('outside-zone', 'A unit must deploy wholly within its zone.', 'deployment');
    const obstacle = obstacleAt(drill.surroundingsOf(after, unit), unit);
    if (obstacle) return drill.blockedBy(obstacle, unit);
  }
  return { events: [{ type: 'unitsDeployed', side, placements }] };
}

/** Where the umpire's hand leaves a unit: as he put it, squared up if he put it on an enemy, or else in its zone. */
export function putDown<State extends TableState>(
  drill: Pick<DeploymentRules<State>, 'surroundingsOf' | 'blockedBy'>,
  state: State,
  unit: UnitIn<State>,
  wanted: Pose | undefined,
): { to: Pose } | { refusal: Refusal } {
  const around = drill.surroundingsOf(state, unit);
  const { zone, edge } = campOf(state, unit.side);
  const at = wanted ?? placeInLine(around, unit, zone, edge, 1);
  if (!at) return refuse('zone-full', `There is no room for ${unit.name} in its deployment zone.`);
  const block = blockAt(unit, settled(state.table, at));
  const obstacle = obstacleAt(around, block);
  if (!obstacle) return { to: poseOf(block) };
  const enemy = obstacle.kind === 'piece' && obstacle.piece.side !== unit.side ? obstacle.piece : null;
  const to = enemy && !state.table.grid && closeWith(around, block, enemy, arcOf(enemy, frontOf(block)));
  return to ? { to } : drill.blockedBy(obstacle, unit);
}

/** A unit that may have a hero in it. */
type Led = TableUnit & { hero: { id: string } | null };

export function requireRosterIds(units: readonly Led[]): void {
  requireOwnIds(units.flatMap(({ id, hero }) => (hero ? [id, hero.id] : [id])));
}

/** What every battle's first state has, where heroes lead units. */
export function awaitingDeployment<Entry, Unit extends Led, Options extends { turnLimit: number }>(
  setup: BattleSetup<Entry>,
  options: Options,
  newUnit: (entry: Entry, side: SideId, arrival: Arrival | null) => Unit,
): TableState<Unit> & { options: Options; phase: 'deployment'; waiting: SideId[]; first: null } {
  const field = emptyField(setup, options.turnLimit, newUnit, (units) =>
    units.flatMap(({ hero }) => hero?.id ?? []),
  );
  requireRosterIds(field.units);
  return { ...field, options, phase: 'deployment', waiting: sidesOf(field), first: null };
}
