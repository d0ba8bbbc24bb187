import type { SideId } from '../../../core/side';
import type { TableState, TableUnit } from '../../../kit/forces';
import type { Order } from './actions';
import type { Formation, Tray } from './formations';
import type { Options } from './options';
import type { Profile } from './profiles';

/** What a unit has done, and what lies on it, until the turn ends. */
export interface TurnRecord {
  moved: boolean;
  /** It moved into the melee that it is in. */
  charged: boolean;
  prayed: boolean;
  /** It has cast its spell, or given it up to counter another. */
  cast: boolean;
  entangled: boolean;
  warded: boolean;
  heartened: boolean;
}

export const FRESH_TURN: TurnRecord = {
  moved: false,
  charged: false,
  prayed: false,
  cast: false,
  entangled: false,
  warded: false,
  heartened: false,
};

/** A regiment, a monster, an engine or a hero. */
export interface Unit extends TableUnit, Tray {
  profile: Profile;
  /** The models that it brought. */
  fielded: number;
  /** What is left of it: its models' Vigor, less damage markers. For an engine, the damage that it can still take. */
  vigor: number;
  /** All the damage that it has taken, and how much of that has rallied. */
  suffered: number;
  rallied: number;
  formation: Formation;
  /** The regiment that an `attached` hero marches with. */
  regiment: string | null;
  /** The last turn in which it is Disrupted. */
  disruptedUntil: number;
  /** When it broke, and which way it runs. */
  broken: { turn: number; heading: number } | null;
  favor: number;
  blessed: boolean;
  /** Enemy units that it destroyed or broke. */
  broke: string[];
  turn: TurnRecord;
}

export type Phase =
  | 'deployment'
  | 'favor'
  | 'roll-off'
  | 'orders'
  | 'obedience'
  | 'magic'
  | 'missiles'
  | 'movement'
  | 'melee'
  | 'morale'
  | 'rally'
  | 'over';

export interface Command {
  unit: string;
  side: SideId;
  order: Order;
  /** A `plotted` order can still be changed, and may be secret. */
  stage: 'plotted' | 'declared' | 'obeyed';
}

/** A shot as it was aimed. All are aimed before any is rolled, so that both sides shoot at once. */
export interface Volley {
  unit: string;
  target: string;
  firepower: number;
  vigor: number;
  cover: boolean;
}

/** A unit on the losing side of a melee. */
export interface Defeat {
  unit: string;
  margin: number;
  flanked: boolean;
  /** The way that it will go if it gives ground. */
  away: number;
  by: string[];
}

/** One automatic step that the phase has yet to take. Each checks that it still applies, so the umpire may step in. */
export type Task =
  | { kind: 'favor' | 'order' | 'rally'; unit: string }
  | { kind: 'volley'; volley: Volley }
  | { kind: 'movement' }
  | { kind: 'melee'; unit: string }
  | { kind: 'morale'; defeat: Defeat };

/** A spell that has been cast and has yet to take effect. */
export interface Casting {
  unit: string;
  power: string;
  target: string;
  total: number;
  /** The enemy has yet to say whether he counters it. */
  open: boolean;
}

export interface State extends TableState<Unit> {
  options: Options;
  phase: Phase;
  /** Sides that have yet to finish this phase, in the order in which they choose. */
  waiting: SideId[];
  /** The winner of this turn's roll-off. */
  first: SideId | null;
  commands: Command[];
  tasks: Task[];
  casting: Casting | null;
  beaten: Defeat[];
  /** Running counts, for simulations. */
  tally: Record<string, number>;
}
