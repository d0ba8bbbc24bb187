import { Refused } from '../../../core/refusal';
import type { Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { counted } from '../../../core/words';
import {
  deployed,
  emptyField,
  reinforcements,
  requireOwnIds,
  takeTheField,
  type Placement,
} from '../../../kit/deployment';
import type { Event } from './events';
import type { Recorder } from './evolve';
import { MOVEMENT_RULES } from './march';
import type { Options } from './options';
import { troopOf, type Setup, type UnitEntry } from './setup';
import { FRESH_TURN, type State, type Unit } from './state';
import { FORMATIONS } from './troops';

/** A unit as it waits to be put on the table. */
export function newUnit(entry: UnitEntry, side: SideId, arrival: Unit['arrival']): Unit {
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
  requireOwnIds(units.flatMap(({ id, hero }) => (hero ? [id, hero.id] : [id])));
}

export function start(setup: Setup, options: Options): State {
  const field = emptyField(setup, options.turnLimit, newUnit, (units) =>
    units.flatMap(({ hero }) => hero?.id ?? []),
  );
  checkRosterIds(field.units);
  const empty: State = {
    ...field,
    options,
    phase: 'deployment',
    waiting: setup.armies.map(({ side }) => side.id),
    first: null,
    aims: [],
    threats: [],
    beaten: [],
    wavering: null,
  };
  return takeTheField(MOVEMENT_RULES, empty, setup);
}

export function bringReinforcements(recorder: Recorder): void {
  for (const placement of reinforcements(MOVEMENT_RULES, recorder.state))
    recorder.record({ type: 'unitArrived', ...placement });
}

export function deploy(state: State, side: SideId, wanted: readonly Placement[]): Decision<Event> {
  return deployed(MOVEMENT_RULES, state, side, wanted);
}
