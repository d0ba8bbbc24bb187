import { Refused } from '../../../core/refusal';
import type { SideId } from '../../../core/side';
import {
  emptyField,
  noRoom,
  requireOwnIds,
  takeTheField,
  type DeploymentRules,
} from '../../../kit/deployment';
import type { Arrival } from '../../../kit/forces';
import { trayOf } from './formations';
import type { Options } from './options';
import type { Profile } from './profiles';
import { faultIn, formationIn, modelsIn, profileOf, type Setup, type UnitEntry } from './setup';
import { FRESH_TURN, type State, type Unit } from './state';
import { fullVigor, has, isHero, surroundingsOf } from './units';

function awaited(entry: UnitEntry, side: SideId, arrival: Arrival | null): Unit {
  const [profile, fielded, formation] = [profileOf(entry), modelsIn(entry), formationIn(entry)];
  return {
    id: entry.id,
    side,
    name: entry.name,
    status: 'awaited',
    arrival,
    x: 0,
    y: 0,
    facing: 0,
    ...trayOf(profile, fielded, formation),
    profile,
    fielded,
    vigor: fullVigor({ profile, fielded }),
    suffered: 0,
    rallied: 0,
    formation,
    regiment: null,
    disruptedUntil: 0,
    broken: null,
    favor: 0,
    blessed: false,
    broke: [],
    turn: FRESH_TURN,
  };
}

/** A unit as it waits to be put on the table, and its hero if it has one. */
export function newUnit(entry: UnitEntry, side: SideId, arrival: Arrival | null): [Unit, ...Unit[]] {
  const fault = faultIn(entry);
  if (fault) throw new Refused('bad-unit', `${fault}.`);
  const unit = awaited(entry, side, arrival);
  return entry.hero
    ? [unit, { ...awaited(entry.hero, side, null), status: 'attached', regiment: unit.id }]
    : [unit];
}

/** Foot take the centre, then come monsters, bows and horse, with heroes and engines on the wings. */
export function stationOf(profile: Profile): number {
  if (profile.kind === 'foot') return has({ profile }, 'bows') ? 3 : 1 + profile.armor / 10;
  return { monster: 2, horse: 4, hero: 5, engine: 6 }[profile.kind];
}

export const DRILL: DeploymentRules<State> = {
  surroundingsOf,
  distanceFromCentre: ({ profile }) => stationOf(profile),
  blockedBy: noRoom,
};

export function start(setup: Setup, options: Options): State {
  const field = emptyField(setup, options.turnLimit, newUnit, (units) =>
    units.filter(isHero).map(({ id }) => id),
  );
  requireOwnIds(field.units.map(({ id }) => id));
  const empty: State = {
    ...field,
    options,
    phase: 'deployment',
    waiting: setup.armies.map(({ side }) => side.id),
    first: null,
    commands: [],
    tasks: [],
    casting: null,
    beaten: [],
    tally: {},
  };
  return takeTheField(DRILL, empty, setup);
}
