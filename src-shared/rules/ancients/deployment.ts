import { Refused } from '../../core/refusal';
import { refuse, type Decision } from '../../core/rule-set';
import type { SideId } from '../../core/side';
import { counted } from '../../core/words';
import { isWithin } from '../../field/block';
import type { Area } from '../../field/polygon';
import { poseOf, type Pose } from '../../field/pose';
import { entryZone, placeInLine } from '../../field/ready-line';
import { obstacleAt } from '../../field/sweep';
import type { Edge } from '../../field/terrain';
import type { Placement } from './actions';
import type { Event } from './events';
import { Account, evolve } from './evolve';
import { blockedBy } from './march';
import type { Options } from './options';
import { troopOf, type Setup, type UnitEntry } from './setup';
import {
  campOf,
  findUnit,
  FRESH_TURN,
  isFighting,
  surroundingsOf,
  unitOf,
  type State,
  type Unit,
} from './state';
import { FORMATIONS, isFormed, isMounted } from './troops';

/** A unit as it waits to be put on the table. */
export function muster(entry: UnitEntry, side: SideId, arrival: Unit['arrival']): Unit {
  const troop = troopOf(entry);
  const { id, name, quality, stands = troop.stands, hero = null } = entry;
  if (stands > troop.stands) {
    throw new Refused('over-strength', `${name} can have at most ${counted(troop.stands, 'stand')}.`);
  }
  const { width, depth } = FORMATIONS[troop.arm];
  return {
    x: 0,
    y: 0,
    facing: 0,
    width,
    depth,
    id,
    side,
    name,
    troop,
    quality,
    stands,
    fielded: stands,
    status: 'awaited',
    arrival,
    hero,
    pilumThrown: false,
    routing: false,
    broke: [],
    turn: FRESH_TURN,
  };
}

export function checkRosterIds(units: readonly Unit[]): void {
  const ids = units.flatMap(({ id, hero }) => (hero ? [id, hero.id] : [id]));
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated !== undefined)
    throw new Refused('repeated-id', `Two units or heroes share the id "${repeated}".`);
}

/** Heavy foot take the centre, then come lighter foot and skirmishers, with horse on the wings. */
function distanceFromCentre({ troop }: Unit): number {
  if (isMounted(troop)) return isFormed(troop) ? 4 : 5;
  if (!isFormed(troop)) return 3;
  return troop.arm === 'heavy-infantry' ? 1 - troop.fightValue / 10 : 2;
}

/** Brings units on in line, as many as there is room for. */
function drawUp(account: Account, units: readonly Unit[], ground: (unit: Unit) => [Area, Edge]): void {
  const ordered = units.toSorted((a, b) => distanceFromCentre(a) - distanceFromCentre(b));
  ordered.forEach((unit, index) => {
    const to = placeInLine(
      surroundingsOf(account.state, unit),
      unit,
      ...ground(unit),
      index % 2 === 0 ? 1 : -1,
    );
    if (to) account.record({ type: 'unitArrived', unit: unit.id, to });
  });
}

function standAt(account: Account, id: string, at: Pose): void {
  account.record({ type: 'unitArrived', unit: id, to: poseOf(at) });
  const unit = unitOf(account.state, id);
  const obstacle = obstacleAt(surroundingsOf(account.state, unit), unit);
  if (!obstacle) return;
  const { message } = blockedBy(obstacle, unit).refusal;
  throw new Refused('bad-position', `${unit.name} cannot start where the scenario puts it. ${message}`);
}

export function start({ table, armies, victory, turnLimit }: Setup, options: Options): State {
  const units = armies.flatMap(({ side, edge: home, units: entries, reinforcements = [] }) => [
    ...entries.map((entry) => muster(entry, side.id, null)),
    ...reinforcements.flatMap(({ turn, edge = home, along = null, units: late }) =>
      late.map((entry) => muster(entry, side.id, { turn, edge, along })),
    ),
  ]);
  checkRosterIds(units);
  for (const term of victory) {
    if ('hero' in term && term.hero !== undefined && !units.some(({ hero }) => hero?.id === term.hero)) {
      throw new Refused(
        'unknown-hero',
        `The victory terms name a hero "${term.hero}" who is in neither army.`,
      );
    }
  }

  const camp = ({ side, edge, zone }: Setup['armies'][0]): State['camps'][0] => ({ side, edge, zone });
  const account = new Account({
    options,
    table,
    camps: [camp(armies[0]), camp(armies[1])],
    victory,
    turnLimit: Math.min(options.turnLimit, turnLimit ?? Infinity),
    units,
    turn: 0,
    phase: 'deployment',
    waiting: armies.map(({ side }) => side.id),
    first: null,
    aims: [],
    threats: [],
    beaten: [],
    wavering: null,
    verdict: null,
  });

  for (const { id, at } of armies.flatMap((army) => army.units)) if (at) standAt(account, id, at);
  const unplaced = (): Unit[] => account.state.units.filter((unit) => !isFighting(unit) && !unit.arrival);
  for (const { side, zone, edge } of armies) {
    const own = unplaced().filter((unit) => unit.side === side.id);
    drawUp(account, own, () => [zone, edge]);
  }
  const [leftOver] = unplaced();
  if (leftOver)
    throw new Refused('zone-full', `There is no room for ${leftOver.name} in its deployment zone.`);
  return account.state;
}

/** Reinforcements that find no room try again next turn. */
export function bringReinforcements(account: Account): void {
  const { table, turn, units, camps } = account.state;
  for (const camp of camps) {
    const due = units.filter(
      ({ side, status, arrival }) =>
        side === camp.side.id && status === 'awaited' && (arrival?.turn ?? 0) <= turn,
    );
    drawUp(account, due, ({ arrival }) => {
      const edge = arrival?.edge ?? camp.edge;
      return [entryZone(table, edge, arrival?.along ?? null), edge];
    });
  }
}

/** All the units are lifted before any is put down, so that two can change places. */
export function deploy(state: State, side: SideId, wanted: readonly Placement[]): Decision<Event> {
  for (const placement of wanted) {
    const unit = findUnit(state, placement.unit);
    if (unit?.side !== side || !isFighting(unit)) {
      return refuse('not-your-unit', 'Only your own units on the table can be deployed.', 'deployment');
    }
  }
  const placements = wanted.map(({ unit, to }) => ({ unit, to: poseOf(to) }));
  const event: Event = { type: 'unitsDeployed', side, placements };
  const after = evolve(state, event);
  for (const unit of placements.map((placement) => unitOf(after, placement.unit))) {
    if (!isWithin(unit, campOf(state, side).zone)) {
      return refuse('outside-zone', 'A unit must deploy wholly within its zone.', 'deployment');
    }
    const obstacle = obstacleAt(surroundingsOf(after, unit), unit);
    if (obstacle) return blockedBy(obstacle, unit);
  }
  return { events: [event] };
}
