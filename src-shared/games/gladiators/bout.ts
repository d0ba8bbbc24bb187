import { z } from 'zod';
import type { Roll } from '../../core/dice/roll';
import { idSchema } from '../../core/schemas';
import type { Side, SideId } from '../../core/side';
import { cornersSchema, type BoutSetup } from '../../kit/arena/fighters';
import type { BoutOptions } from './options';
import type { GladiatorProfile } from './types';

export const [COLUMNS, ROWS] = [6, 5];
export const MOST_A_SIDE = 3;

const squareSchema = z.object({ x: z.number().int(), y: z.number().int() });
/** From the north-west corner, at 0. A step from one square to the next has the same shape. */
export type Square = z.infer<typeof squareSchema>;

export interface Gladiator extends GladiatorProfile {
  id: string;
  name: string;
  side: SideId;
  at: Square;
  /** One step ahead. He backs up the other way. */
  facing: Square;
  wounds: number;
  /** The wounds that he came in with. */
  carried: number;
  /** So many wounds finish him. */
  stamina: number;
  /** Has disadvantage on his next test. */
  offBalance: boolean;
  /** Has his enemy's side, where maneuvers are automatic. */
  flanking: boolean;
}

/** A `parting` attack is made on someone who is leaving, and a `free` one on someone who has stumbled. */
export type Approach = 'front' | 'charging' | 'side' | 'parting' | 'free';

export interface Attack {
  by: string;
  at: string;
  approach: Approach;
}

/** A piece of the work that an action leads to. */
export type Task =
  | ({ kind: 'hit' | 'wound' | 'hold' } & Attack)
  | { kind: 'maneuver'; by: string; at: string }
  | { kind: 'move'; by: string; to: Square };

export interface Bout {
  options: BoutOptions;
  sides: Side[];
  fighters: Gladiator[];
  /** From 1, once the first activation is rolled. */
  round: number;
  phase: 'activation' | 'roll-off' | 'actions' | 'over';
  points: Record<SideId, number>;
  /** The side whose action is next, or under way. */
  acting: SideId | null;
  tasks: Task[];
  winner: SideId | null;
  stats: { attacks: number; maneuvers: number; wounds: number; drivenBack: number };
}

export const setupSchema = z.object({ corners: cornersSchema(MOST_A_SIDE) });

export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), side: idSchema, fighter: idSchema, to: squareSchema }),
  z.object({ type: z.literal('attack'), side: idSchema, fighter: idSchema }),
  z.object({ type: z.literal('maneuver'), side: idSchema, fighter: idSchema }),
  z.object({ type: z.literal('pass'), side: idSchema }),
]);
export type BoutAction = z.infer<typeof actionSchema>;

const stationSchema = z.object({
  id: idSchema,
  at: squareSchema,
  wounds: z.number().int().min(0).max(99),
  offBalance: z.boolean(),
});
type Station = z.infer<typeof stationSchema>;

export const editSchema = z.object({
  type: z.literal('arrange'),
  stations: z.array(stationSchema).max(2 * MOST_A_SIDE),
  points: z.record(idSchema, z.number().int().min(0).max(9)),
});
export type BoutEdit = z.infer<typeof editSchema>;

/** Any event may name fighters who are no longer off balance, and those who no longer have an enemy's side. */
export type BoutEvent = Happening & { steadied?: string[]; parted?: string[] };

type Happening =
  | { type: 'roundBegan'; round: number }
  | { type: 'activated'; rolls: Roll[]; points: Record<SideId, number>; first: SideId | null }
  | { type: 'rolledOff'; rolls: Roll[]; first: SideId | null }
  | { type: 'acted'; side: SideId; action: BoutAction['type'] }
  | { type: 'tasksSet'; tasks: Task[] }
  /** With null, the round is over. */
  | { type: 'turnPassed'; to: SideId | null }
  | { type: 'moved'; fighter: string; to: Square; facing: Square; into: string | null }
  | { type: 'maneuvered'; by: string; at: string; rolls: Roll[]; passed: boolean }
  | { type: 'sideGained' | 'facedAgain'; by: string; at: string }
  | ({ type: 'struck'; roll: Roll } & Attack)
  | ({ type: 'woundTested'; roll: Roll } & Attack)
  | ({
      type: 'groundTested';
      roll: Roll;
      /** Null if he holds, or has no room. */ to: Square | null;
    } & Attack)
  | { type: 'unbalanced'; fighter: string; cause: 'cornered' | 'stumbled' }
  | { type: 'fell'; fighter: string }
  | { type: 'squaredUp'; fighter: string; facing: Square }
  | { type: 'ended'; winner: SideId | null }
  | { type: 'arranged'; stations: Station[]; points: Record<SideId, number> };

export interface Gladiators {
  setup: BoutSetup;
  options: BoutOptions;
  state: Bout;
  action: BoutAction;
  event: BoutEvent;
  edit: BoutEdit;
}
