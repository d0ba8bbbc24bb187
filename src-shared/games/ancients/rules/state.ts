import type { SideId } from '../../../core/side';
import { isFighting, type TableState, type TableUnit } from '../../../kit/forces';
import type { MoveSoFar } from '../../../kit/march/steps';
import type { Surroundings } from '../../../space/sweep';
import type { Options } from './options';
import type { Hero } from './setup';
import { footingOf, isLight, type Quality, type Troop } from './troops';

/** What a unit has done and suffered in this turn. */
export interface TurnRecord extends MoveSoFar {
  /** Its charge was evaded, and so counts for nothing. */
  balked: boolean;
  evaded: boolean;
  /** Missile hits that have not removed a stand. Any at all put one out of action. */
  hits: number;
  shotBy: string[];
  fought: boolean;
}

export const FRESH_TURN: TurnRecord = {
  spent: 0,
  pivots: 0,
  origin: null,
  charged: false,
  balked: false,
  evaded: false,
  hits: 0,
  shotBy: [],
  fought: false,
};

export interface Unit extends TableUnit {
  troop: Troop;
  quality: Quality;
  stands: number;
  fielded: number;
  /** With the rerolls that he has left. */
  hero: Hero | null;
  pilumThrown: boolean;
  /** It turned its back, and has not moved of its own accord since. */
  routing: boolean;
  /** Enemy units that it destroyed or put to flight. */
  broke: string[];
  turn: TurnRecord;
}

export type Phase = 'deployment' | 'initiative' | 'shooting' | 'movement' | 'melee' | 'morale' | 'over';

export interface Aim {
  unit: string;
  target: string;
}

/** Skirmishers who have been charged, and have yet to stand or run. */
export interface Threat {
  unit: string;
  charger: string;
}

export interface Morale {
  /** Zero if it stands. */
  inches: number;
  facingAway: boolean;
}

/** A morale test that has been failed, and not yet acted on. */
export interface Wavering extends Morale {
  unit: string;
  mayReroll: boolean;
}

export interface State extends TableState<Unit> {
  options: Options;
  phase: Phase;
  /** Sides that have yet to finish this phase. In movement they go in this order. */
  waiting: SideId[];
  /** The side that moves first this turn. */
  first: SideId | null;
  /** Shots not yet taken. */
  aims: Aim[];
  threats: Threat[];
  /** Units that have yet to test their morale. */
  beaten: string[];
  wavering: Wavering | null;
}

export {
  campOf,
  enemiesOf,
  findUnit,
  isFighting,
  opponentOf,
  sidesOf,
  unitOf,
  unitsOf,
  withUnit,
} from '../../../kit/forces';

/** Light troops pass through their friends, and chariots keep to open ground. */
export function surroundingsOf(state: State, unit: Unit): Surroundings<Unit> {
  const pieces = state.units.filter((other) => isFighting(other) && other.id !== unit.id);
  return {
    table: state.table,
    footing: footingOf(unit.troop),
    pieces,
    solid: isLight(unit.troop) ? pieces.filter((other) => other.side !== unit.side) : pieces,
  };
}
