import { z } from 'zod';
import type { Roll } from '../../core/dice/roll';
import { idSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import type { Body, BodyEvent, BodyState } from '../../kit/bodies/body';
import { DEPLOYING, type Placement } from '../../kit/deployment';
import { moveSchema, type MoveSoFar } from '../../kit/march/steps';
import type { TableEdit } from '../../kit/umpire';
import type { Pose } from '../../space/pose';
import { FORMATIONS, type Formation } from './formations';
import type { Options } from './options';
import type { Officer, Quality, Setup, Troop, UnitEntry } from './troops';

/** What a unit has done and suffered since the side that is playing began its turn. */
export interface TurnRecord extends MoveSoFar {
  /** It has tried to change formation. */
  drilled: boolean;
  /** It has given its defensive fire. */
  defended: boolean;
  /** Hits in this phase, saved or not. */
  hits: number;
}

export const FRESH_TURN: TurnRecord = {
  spent: 0,
  pivots: 0,
  origin: null,
  charged: false,
  drilled: false,
  defended: false,
  hits: 0,
};

export interface Unit extends Body {
  troop: Troop;
  quality: Quality;
  hero: Officer | null;
  formation: Formation;
  disrupted: boolean;
  turn: TurnRecord;
}

export type Phase =
  'deployment' | 'roll-off' | 'movement' | 'charges' | 'shooting' | 'melee' | 'recovery' | 'over';

export interface Aim {
  unit: string;
  target: string;
  /** Guns that fire at the area, and not direct. */
  template: boolean;
}

/** A charge goes through its first three in turn. Each checks that it still applies, so the umpire may step in. */
export interface Task {
  kind: 'square' | 'defend' | 'close' | 'melee' | 'recover';
  unit: string;
}

export interface State extends BodyState<Unit> {
  options: Options;
  phase: Phase;
  /** The side that has the first half of every turn, and the one whose half it is. */
  first: SideId | null;
  playing: SideId | null;
  tasks: Task[];
  aims: Aim[];
}

/** A volley's effect on one unit. Its rolls are the dice to hit, and then any saves. */
export interface Volley {
  unit: string;
  target: string;
  kind: 'muskets' | 'direct' | 'template' | 'defensive';
  rolls: Roll[];
  hits: number;
  lost: number;
}

export type Event =
  | BodyEvent<Unit>
  | { type: 'rolledOff'; rolls: Roll[]; winner: SideId | null }
  | { type: 'turnBegan'; turn: number; side: SideId }
  | { type: 'phaseBegan'; phase: Phase; waiting: SideId[]; tasks: Task[] }
  | { type: 'taskDone' }
  | { type: 'formationTried'; unit: string; formation: Formation; roll: Roll; hasty: boolean }
  /** `chargers` are squared up again to its new shape. */
  | {
      type: 'formationChanged';
      unit: string;
      formation: Formation;
      to: Pose;
      width: number;
      depth: number;
      chargers: Placement[];
    }
  | { type: 'targetsChosen'; aims: Aim[] }
  | ({ type: 'volleyFired' } & Volley)
  | { type: 'unitDisrupted'; unit: string }
  | { type: 'squareCharged'; unit: string; square: string; roll: Roll }
  | { type: 'chargeFailed'; unit: string; why: 'faltered' | 'square' | 'evaded' }
  /** Each roll names its striker and its target. */
  | { type: 'blowsStruck'; rolls: Roll[] }
  | { type: 'moraleTested'; unit: string; roll: Roll }
  | { type: 'recoveryTested'; unit: string; roll: Roll };

const side = idSchema;

export const actionSchema = z.discriminatedUnion('type', [
  ...DEPLOYING,
  moveSchema,
  z.object({ type: z.literal('form'), side, unit: idSchema, formation: z.enum(FORMATIONS) }),
  z.object({ type: z.literal('endMovement'), side }),
  z.object({ type: z.literal('meetCharge'), side, square: z.boolean() }),
  z.object({ type: z.literal('aim'), side, unit: idSchema, target: idSchema, template: z.boolean() }),
  z.object({ type: z.literal('shoot'), side }),
]);
export type Action = z.infer<typeof actionSchema>;

export interface Musket {
  setup: Setup;
  options: Options;
  state: State;
  action: Action;
  event: Event;
  edit: TableEdit<UnitEntry>;
}
