import type { SideId } from '../../../core/side';
import { standingsOf as byStrength } from '../../../kit/bodies/outcome';
import { awaitingDeployment, takeTheField } from '../../../kit/deployment';
import type { Arrival } from '../../../kit/forces';
import type { ArmyStanding } from '../../../kit/tabletop';
import { DRILL } from './movement';
import type { Options } from './options';
import { footprintOf, headsIn } from './ranks';
import { FRESH_TURN, type State, type Unit } from './state';
import { isTank, mixedOf, TROOPS, type Setup, type UnitEntry } from './troops';

export function newUnit(entry: UnitEntry, side: SideId, arrival: Arrival | null = null): Unit {
  const body = { ...TROOPS.mustered(entry, side, arrival), hero: entry.hero ?? null };
  const places = headsIn(body);
  const { width, depth } = footprintOf(body.troop, places);
  return {
    ...body,
    places,
    width,
    depth,
    mixed: mixedOf(body.troop),
    heavies: body.troop.heavies,
    wounds: 0,
    suppressed: false,
    unbuttoned: false,
    stunned: 0,
    doctrine: null,
    arrived: null,
    turn: FRESH_TURN,
  };
}

export function start(setup: Setup, options: Options): State {
  const state = {
    ...awaitingDeployment(setup, options, newUnit),
    fallen: [],
    playing: null,
    points: 0,
    tasks: [],
    aims: [],
  };
  return takeTheField<State>(DRILL, state, setup);
}

function weightIn({ options }: State, unit: Unit): number {
  return isTank(unit) ? options.tankWorth : 1;
}

/** What a unit counts for when losses are reckoned. */
export function modelsIn(state: State, unit: Unit): number {
  return unit.strength * weightIn(state, unit);
}

export function standingsOf(state: State): [ArmyStanding, ArmyStanding] {
  return byStrength(state, (unit) => weightIn(state, unit));
}
