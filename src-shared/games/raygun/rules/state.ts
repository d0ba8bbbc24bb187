import { z } from 'zod';
import type { Roll } from '../../../core/dice/roll';
import { idSchema } from '../../../core/schemas';
import type { SideId } from '../../../core/side';
import type { Body, BodyEvent, BodyState } from '../../../kit/bodies/body';
import { DEPLOYING } from '../../../kit/deployment';
import type { MoveSoFar } from '../../../kit/march/steps';
import type { TableEdit } from '../../../kit/umpire';
import type { PhaseEvent } from '../../../kit/phases';
import { DOCTRINE_WORDS, type Doctrine, type Options } from './options';
import type { Leader, Quality, Setup, Size, Troop, UnitEntry } from './troops';

/** The three distances at which units fight. */
export type Distance = 'shooting' | 'assault' | 'melee';

/** What one unit's attack does to another. */
export interface Harm {
  wounds: number;
  /** One of the wounds falls on a dangerous model. */
  picks: boolean;
  tank: 'stunned' | 'destroyed' | null;
}

/** What a unit has done since the side that is playing began its turn, and suffered in this phase. */
export interface TurnRecord extends MoveSoFar {
  /** Towards suppression; and the models that it had when the first of them fell. */
  hits: number;
  stood: number;
  /** Harm waits here until all who strike at the same moment have struck. */
  owed: (Harm & { by: string })[];
}

export const FRESH_TURN: TurnRecord = {
  spent: 0,
  pivots: 0,
  origin: null,
  charged: false,
  hits: 0,
  stood: 0,
  owed: [],
};

/** Who is left in a unit, besides how many. */
interface Ranks {
  /** Those of another size than its own, from the smallest up. They are the last to fall. */
  mixed: Size[];
  heavies: number;
  /** On the model that will fall next. */
  wounds: number;
}

export interface Unit extends Body, Ranks {
  troop: Troop;
  quality: Quality;
  hero: Leader | null;
  /** The figures that its footprint has room for. */
  places: number;
  suppressed: boolean;
  unbuttoned: boolean;
  /** How many of its own turns must end before it is itself again. */
  stunned: number;
  doctrine: Doctrine | null;
  /** The models that it had when it first came to blows. */
  arrived: number | null;
  turn: TurnRecord;
}

export type Phase =
  | 'deployment'
  | 'roll-off'
  | 'doctrines'
  | 'movement'
  | 'shooting'
  | 'assault'
  | 'charges'
  | 'melee'
  | 'over';

export interface Aim {
  unit: string;
  target: string;
}

export interface State extends BodyState<Unit> {
  options: Options;
  phase: Phase;
  /** The side that has the first half of every turn, and the one whose half it is. */
  first: SideId | null;
  playing: SideId | null;
  /** The doctrine points that it has left. */
  points: number;
  /** Units that have yet to rally, or one of each melee that has yet to be fought. */
  tasks: string[];
  aims: Aim[];
}

export interface Attack extends Aim, Harm {
  distance: Distance;
  rolls: Roll[];
  hits: number;
  /** Its hits as they count towards suppression. */
  pinning: number;
}

export type Victim = 'leader' | 'heavy' | 'giant';

export type Event =
  | BodyEvent<Unit>
  | { type: 'rolledOff'; rolls: Roll[]; winner: SideId | null }
  | { type: 'turnBegan'; turn: number; side: SideId; points: number; lapsed: string[] }
  | PhaseEvent<State>
  | { type: 'rallyTested'; unit: string; roll: Roll }
  | { type: 'doctrineCalled'; unit: string; doctrine: Doctrine; cost: number; rallies: boolean }
  | { type: 'hatchSet'; unit: string; open: boolean }
  | { type: 'ranksClosed'; unit: string; places: number; width: number; depth: number }
  | { type: 'targetsChosen'; aims: Aim[] }
  | ({ type: 'attackMade' } & Attack)
  /** What was owed is paid. The models that are `lost` follow as `strengthLost`, by whom they fell to. */
  | ({ type: 'harmTaken'; unit: string; picked: Victim | null; lost: number } & Ranks)
  | { type: 'tankStunned'; unit: string; turns: number; unbuttoned: boolean }
  | { type: 'stunWorn'; unit: string; turns: number }
  | { type: 'suppressionTested'; unit: string; roll: Roll }
  | { type: 'moraleTested'; unit: string; roll: Roll };

const [side, unit] = [idSchema, idSchema];
const degrees = z.int().min(-720).max(720);

/** One straight leg in any direction. With no inches it is a turn on the spot. */
const orderSchema = z.object({ unit, heading: degrees, inches: z.number().min(0).max(500), facing: degrees });
export type Order = z.infer<typeof orderSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  ...DEPLOYING,
  z.object({
    type: z.literal('call'),
    side,
    unit,
    doctrine: z.enum(Object.keys(DOCTRINE_WORDS) as [Doctrine]),
  }),
  z.object({ type: z.literal('endDoctrines'), side }),
  z.object({ type: z.literal('move'), side, orders: z.array(orderSchema).min(1).max(100) }),
  z.object({ type: z.literal('hatch'), side, unit, open: z.boolean() }),
  z.object({ type: z.literal('endMovement'), side }),
  z.object({ type: z.literal('aim'), side, unit, target: idSchema }),
  z.object({ type: z.literal('shoot'), side }),
  z.object({ type: z.literal('charge'), side, unit, target: idSchema }),
  z.object({ type: z.literal('endCharges'), side }),
]);
export type Action = z.infer<typeof actionSchema>;

export interface Raygun {
  setup: Setup;
  options: Options;
  state: State;
  action: Action;
  event: Event;
  edit: TableEdit<UnitEntry>;
}
