import { Refused } from '../../../core/refusal';
import type { Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { counted } from '../../../core/words';
import {
  awaitingDeployment,
  deployed,
  reinforcements,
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

export function start(setup: Setup, options: Options): State {
  const state = {
    ...awaitingDeployment(setup, options, newUnit),
    aims: [],
    threats: [],
    beaten: [],
    wavering: null,
  };
  return takeTheField<State>(MOVEMENT_RULES, state, setup);
}

export function bringReinforcements(recorder: Recorder): void {
  for (const placement of reinforcements(MOVEMENT_RULES, recorder.state))
    recorder.record({ type: 'unitArrived', ...placement });
}

export function deploy(state: State, side: SideId, wanted: readonly Placement[]): Decision<Event> {
  return deployed(MOVEMENT_RULES, state, side, wanted);
}
