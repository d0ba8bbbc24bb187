import { z } from 'zod';
import type { Roll } from '../../../core/dice/roll';
import { idSchema } from '../../../core/schemas';
import type { SideId } from '../../../core/side';
import type { Combatant, CombatEvent, CombatState } from '../../../kit/bodies/body';
import { DEPLOYING } from '../../../kit/deployment';
import { isFighting } from '../../../kit/forces';
import { pointSchema } from '../../../kit/scenario';
import type { TableEdit } from '../../../kit/umpire';
import type { Point, Pose } from '../../../space/pose';
import type { Cover } from '../ground/cover';
import type { Options } from './options';
import type { Leader, Quality, Setup, Troop, UnitEntry } from './troops';

export const MOVES = ['sprint', 'advance', 'crawl', 'edge'] as const;
const DEEDS = [...MOVES, 'aim', 'suppress', 'grenade', 'watch', 'cover'] as const;
export type Pace = (typeof MOVES)[number];
export type Deed = (typeof DEEDS)[number];

export function isPace(deed: Deed): deed is Pace {
  return MOVES.some((pace) => pace === deed);
}

export const DIVES = ['exposed', 'always', 'never'] as const;

const answersSchema = z.object({
  /** Whether he takes the reactions that he wins. */
  fire: z.boolean(),
  /** `exposed` is when he has fewer than two cover dice. */
  dive: z.enum(DIVES),
});
/** What a man does without being asked. */
export type Answers = z.infer<typeof answersSchema>;

export interface Activation {
  /** The die on which he is still to act. */
  die: number | null;
  /** He rolled with all of his side who are not in contact. */
  together: boolean;
  failed: boolean;
  /** He has been lent a die. */
  helped: boolean;
  waited: boolean;
  reacted: boolean;
  /** The spare dice that he has lent. */
  lent: number;
}

export const UNACTIVATED: Activation = {
  die: null,
  together: false,
  failed: false,
  helped: false,
  waited: false,
  reacted: false,
  lent: 0,
};

export interface Man extends Combatant {
  troop: Troop;
  quality: Quality;
  hero: Leader | null;
  /** His latest action, and whether he has fired since it began. */
  deed: Deed;
  fired: boolean;
  /** By the enemy. His own side does not know it. */
  spotted: boolean;
  /** Where the enemy lost him. */
  lastKnown: Point | null;
  /** The last turns in which enemy fire, and suppression, weigh on him. */
  underFireUntil: number;
  suppressedUntil: number;
  wounded: boolean;
  grenades: number;
  answers: Answers;
  turn: Activation;
}

/** A man before anything has happened to him, which is all that the enemy knows of one who is unspotted. */
export const UNTOUCHED = {
  deed: 'watch',
  fired: false,
  underFireUntil: 0,
  suppressedUntil: 0,
  wounded: false,
  answers: { fire: true, dive: 'exposed' },
  turn: UNACTIVATED,
} as const satisfies Partial<Man>;

const orderSchema = z.object({
  unit: idSchema,
  deed: z.enum(DEEDS),
  /** Where he moves, or throws. */
  to: pointSchema.optional(),
  /** Whom he fires at. At combat pace he picks for himself unless given, and with none he holds his fire. */
  targets: z.array(idSchema).max(6).optional(),
});
export type Order = z.infer<typeof orderSchema>;

/** All who move together move before any of them fires. */
export interface Task {
  kind: 'begin' | 'finish';
  side: SideId;
  order: Order;
}

export type Phase = 'deployment' | 'roll-off' | 'activation' | 'lending' | 'action' | 'over';

export interface State extends CombatState<Man> {
  options: Options;
  phase: Phase;
  /** The side that goes first on equal dice, in odd turns. */
  first: SideId | null;
  tasks: Task[];
}

export type ShotKind = 'aimed' | 'snap' | 'reaction' | 'suppressing' | 'grenade';
export type Fate = 'missed' | 'steady' | 'suppressed' | 'wounded' | 'down';

/** In an event as one side sees it, a man whom that side has not spotted is null, and `shown` is all that it now knows of one. */
/** What an activation roll leaves: the die that the men act on, or null, and whether their suppression is lifted. */
export interface Activated {
  die: number | null;
  steadied: boolean;
}

export type Event =
  | CombatEvent<Man>
  | { type: 'arrivedUnseen'; shown: Man }
  | { type: 'rolledOff'; rolls: Roll[]; winner: SideId | null }
  | { type: 'turnBegan'; turn: number }
  | { type: 'phaseBegan'; phase: Phase; waiting: SideId[] }
  | { type: 'answersGiven'; side: SideId; men: string[]; answers: Answers }
  | ({ type: 'activationRolled'; men: string[]; together: boolean; roll: Roll } & Activated)
  | ({ type: 'dieLent'; leader: string; men: string[]; roll: Roll } & Activated)
  | { type: 'menWaited'; men: string[] }
  | { type: 'ordersGiven'; side: SideId; tasks: Task[] }
  | { type: 'taskDone'; side: SideId }
  | { type: 'deedBegun'; unit: string; deed: Deed }
  | { type: 'manMoved'; unit: string; path: Pose[] }
  | { type: 'manLeft'; unit: string }
  | { type: 'manOverlooked'; unit: string; by: string; rolls: Roll[] }
  | { type: 'manSpotted'; unit: string; by: string | null; rolls: Roll[]; shown?: Man }
  | { type: 'contactBroken'; unit: string; shown?: Man }
  | { type: 'reactionTested'; unit: string; target: string; rolls: Roll[]; won: boolean }
  | { type: 'manDived'; unit: string; suppressedUntil: number }
  | { type: 'grenadeThrown'; unit: string | null; at: Point; rolls: Roll[] }
  | {
      type: 'shotFired';
      unit: string | null;
      target: string;
      kind: ShotKind;
      cover: Cover | 'unseen';
      rolls: Roll[];
      hits: number;
      fate: Fate;
      effects: Partial<Pick<Man, 'underFireUntil' | 'suppressedUntil' | 'wounded'>>;
    }
  | { type: 'sideWithdrew'; side: SideId };

const side = idSchema;
export const actionSchema = z.discriminatedUnion('type', [
  ...DEPLOYING,
  z.object({
    type: z.literal('answer'),
    side,
    men: z.array(idSchema).min(1).max(100),
    answers: answersSchema,
  }),
  /** The die goes to that man's cluster, or to him alone. */
  z.object({ type: z.literal('lend'), side, unit: idSchema }),
  z.object({ type: z.literal('endLending'), side }),
  z.object({ type: z.literal('act'), side, orders: z.array(orderSchema).min(1).max(100) }),
  z.object({ type: z.literal('wait'), side }),
  z.object({ type: z.literal('withdraw'), side }),
]);
export type Action = z.infer<typeof actionSchema>;

export interface Firefight {
  setup: Setup;
  options: Options;
  state: State;
  action: Action;
  event: Event;
  edit: TableEdit<UnitEntry>;
}

export function isSuppressed({ turn }: State, man: Man): boolean {
  return man.suppressedUntil >= Math.max(1, turn) && !man.troop.vehicle;
}

export function isUnderFire({ turn }: State, man: Man): boolean {
  return man.underFireUntil >= Math.max(1, turn);
}

/** Flat on the ground, where a wall or a sill hides him. */
export function isLow({ deed }: Pick<Man, 'deed'>): boolean {
  return deed === 'cover' || deed === 'crawl';
}

export function isWatching({ deed }: Pick<Man, 'deed'>): boolean {
  return deed === 'watch' || deed === 'aim' || deed === 'suppress' || deed === 'edge';
}

/** The enemies whom a side may shoot at and reckon with, whether or not the screen hides the rest. */
export function spottedBy(state: State, side: SideId): Man[] {
  return state.units.filter((man) => man.side !== side && man.spotted && isFighting(man));
}
