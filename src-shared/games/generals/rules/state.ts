import { z } from 'zod';
import type { Roll } from '../../../core/dice/roll';
import { idSchema } from '../../../core/schemas';
import type { SideId } from '../../../core/side';
import type { Body, BodyEvent, BodyState } from '../../../kit/bodies/body';
import { DEPLOYING, type Placement } from '../../../kit/deployment';
import { moveSchema, type MoveSoFar } from '../../../kit/march/steps';
import { pointSchema } from '../../../kit/scenario';
import type { TableEdit } from '../../../kit/umpire';
import type { PhaseEvent } from '../../../kit/phases';
import type { Point } from '../../../space/pose';
import type { Options } from './options';
import { statOf, type General, type Quality, type Setup, type Troop, type UnitEntry } from './troops';

/** The powers that a general uses in his own side's movement. */
export const POWER_IDS = ['commit', 'relieve', 'feign', 'bend', 'open', 'envelop', 'rally'] as const;
export type PowerId = (typeof POWER_IDS)[number];

export interface TurnRecord extends MoveSoFar {
  /** The moves that its order gave, or the one of a reserve that has just come on; else null. */
  moves: number | null;
  /** The powers that have been used on it. Each works once a turn. */
  powers: PowerId[];
}

export const FRESH_TURN: TurnRecord = {
  spent: 0,
  pivots: 0,
  origin: null,
  charged: false,
  moves: null,
  powers: [],
};

export interface Commander extends General {
  points: number;
  /** He joins any melee that his unit is in. */
  leading: boolean;
  /** The last turn in which he rode to another unit, and in which he failed an order. */
  rode: number;
  failed: number;
}

export interface Unit extends Body {
  troop: Troop;
  quality: Quality;
  hero: Commander | null;
  /** The id of its general. */
  division: string | null;
  disorderedUntil: number;
  turn: TurnRecord;
}

export type Phase =
  'bids' | 'deployment' | 'stratagems' | 'first-move' | 'movement' | 'shooting' | 'melee' | 'morale' | 'over';

export type Result = 'holds' | 'gives-ground' | 'disordered' | 'breaks';

/** A unit that lost its melee by so many hits. */
export interface Defeat {
  unit: string;
  margin: number;
}

/** Each checks that it still applies, so the umpire may step in. */
export type Task =
  | { kind: 'shoot'; unit: string; target: string }
  | { kind: 'melee' | 'mourn'; unit: string }
  | ({ kind: 'morale' } & Defeat);

export interface Ambush {
  unit: string;
  markers: Point[];
}

export interface State extends BodyState<Unit> {
  options: Options;
  phase: Phase;
  /** Points for deployment. */
  purses: Record<SideId, number>;
  /** Secret until `bidder` is known. */
  bids: Record<SideId, number>;
  /** The winner of the bid, and the side that moves first in every turn. */
  bidder: SideId | null;
  first: SideId | null;
  ambushes: Ambush[];
  tasks: Task[];
  beaten: Defeat[];
  /** A result on the chart that has yet to be suffered. While it is `open`, a general may inspire the unit. */
  wavering: (Defeat & { result: Result; open: boolean }) | null;
}

/** One unit's dice against another, and then any saves. */
export interface Attack {
  unit: string;
  target: string;
  rolls: Roll[];
  hits: number;
}

export type Event =
  | BodyEvent<Unit>
  /** The bid is null for those who may not see it. */
  | { type: 'bidMade'; side: SideId; bid: number | null }
  | { type: 'bidsShown'; bids: Record<SideId, number>; rolls: Roll[]; winner: SideId | null }
  | { type: 'unitsSwapped'; side: SideId; placements: Placement[]; cost: number }
  | ({ type: 'ambushLaid'; side: SideId; cost: number } & Ambush)
  | ({ type: 'ambushSprung' } & Placement)
  | { type: 'firstChosen'; side: SideId; first: SideId }
  | { type: 'divisionsFormed'; divisions: Record<string, string | null> }
  | { type: 'turnBegan'; turn: number; points: Record<string, number> }
  | PhaseEvent<State>
  /** `other` is the friend, the enemy or the hand that it concerns. */
  | {
      type: 'powerUsed';
      power: PowerId | 'inspire';
      general: string;
      unit: string;
      other: string | null;
      cost: number;
      /** What it changes in the record of the unit's turn. */
      changes?: Partial<TurnRecord>;
    }
  | { type: 'unitsShifted'; placements: Placement[]; spent: boolean }
  | { type: 'hitRallied'; unit: string }
  | { type: 'disorderChanged'; unit: string; until: number }
  | { type: 'tested'; test: 'relief' | 'pursuit' | 'mourning'; unit: string; roll: Roll }
  | { type: 'orderRolled'; general: string; units: string[]; roll: Roll; moves: number }
  | { type: 'generalRode'; from: string; to: string }
  | { type: 'generalLed'; unit: string; leading: boolean }
  | { type: 'riskRun'; unit: string; roll: Roll }
  | { type: 'mournersFound'; units: string[] }
  | ({ type: 'volleyShot' } & Attack)
  | { type: 'blowsStruck'; attacks: Attack[]; beaten: Defeat[] }
  | ({ type: 'moraleTested'; roll: Roll; result: Result; open: boolean } & Defeat)
  | { type: 'moraleSettled'; unit: string; suffered: boolean };

const side = idSchema;

export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('bid'), side, points: z.int().min(0).max(100) }),
  ...DEPLOYING,
  z.object({ type: z.literal('swap'), side, unit: idSchema, other: idSchema }),
  z.object({ type: z.literal('ambush'), side, unit: idSchema, markers: z.array(pointSchema).length(3) }),
  z.object({ type: z.literal('endStratagems'), side }),
  z.object({ type: z.literal('chooseOrder'), side, moveFirst: z.boolean() }),
  moveSchema,
  z.object({
    type: z.literal('usePower'),
    side,
    power: z.enum(POWER_IDS),
    unit: idSchema,
    other: idSchema.nullable(),
  }),
  z.object({ type: z.literal('spring'), side, unit: idSchema, marker: z.int().min(0).max(2) }),
  z.object({ type: z.literal('order'), side, units: z.array(idSchema).min(1).max(100) }),
  /** `unit` is the one that the general is with. */
  z.object({ type: z.literal('ride'), side, unit: idSchema, to: idSchema }),
  z.object({ type: z.literal('lead'), side, unit: idSchema, leading: z.boolean() }),
  z.object({ type: z.literal('endMovement'), side }),
  z.object({ type: z.literal('inspire'), side, reroll: z.boolean() }),
]);
export type Action = z.infer<typeof actionSchema>;

export interface Generals {
  setup: Setup;
  options: Options;
  state: State;
  action: Action;
  event: Event;
  edit: TableEdit<UnitEntry>;
}

/** Its strength is the hits that it can still take. */
export function hitsOn({ troop, strength }: Unit): number {
  return 2 * statOf(troop, 'stamina') - strength;
}

export function isShaken({ troop, strength }: Unit): boolean {
  return strength <= statOf(troop, 'stamina');
}

export function isDisordered({ turn }: State, unit: Unit): boolean {
  return unit.disorderedUntil > 0 && unit.disorderedUntil >= turn;
}
