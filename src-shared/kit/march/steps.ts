import { z } from 'zod';
import type { Refusal } from '../../core/refusal';
import { idSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import type { Arc } from '../../space/contact';
import { roundInches, type Point, type Pose } from '../../space/pose';
import type { DeploymentRules } from '../deployment';
import type { TableState, TableUnit } from '../forces';

const stepSchema = z.discriminatedUnion('kind', [
  /** About the centre; positive is to the right. */
  z.object({ kind: z.literal('pivot'), degrees: z.number().min(-360).max(360) }),
  /** Straight ahead. An advance that reaches an enemy ends there, as a charge. */
  z.object({ kind: z.literal('advance'), inches: z.number().positive().max(500) }),
  /** Turns on an enemy that has struck it in flank or rear. */
  z.object({ kind: z.literal('face'), enemy: idSchema }),
]);
export type Step = z.infer<typeof stepSchema>;

const orderSchema = z.object({ unit: idSchema, steps: z.array(stepSchema).min(1).max(20) });
export type Order = z.infer<typeof orderSchema>;

/** The orders are carried out one after another. */
export const moveSchema = z.object({
  type: z.literal('move'),
  side: idSchema,
  orders: z.array(orderSchema).min(1).max(100),
});
export type MoveAction = z.infer<typeof moveSchema>;

export type Refusing = { refusal: Refusal };

export interface Charge {
  enemy: string;
  arc: Arc;
}

export interface UnitMoved {
  type: 'unitMoved';
  unit: string;
  /** Its pose after each step, and after squaring up. */
  path: Pose[];
  to: Pose;
  /** Its totals for the turn. */
  spent: number;
  pivots: number;
  origin: Point;
  charge: Charge | null;
  /** The enemy that it turned to face. */
  faced: string | null;
  leftTable: boolean;
}

/** How a unit has moved in this turn. */
export interface MoveSoFar {
  /** Inches of its move used. */
  spent: number;
  pivots: number;
  /** Where the middle of its front edge began its move; null until it moves. */
  origin: Point | null;
  charged: boolean;
}

export interface Marcher extends TableUnit {
  turn: MoveSoFar;
  hero: { id: string; name: string } | null;
}

export type MarchState = TableState<Marcher>;
export type UnitIn<S extends TableState> = S['units'][number];

/**
 * How one rule set's troops move, where they go by pivots and straight advances. Its rulebook needs the paragraphs
 * `movement`, `terrain`, `charges`, `melee` and `flanks`, which the refusals cite.
 */
export interface MovementRules<S extends MarchState> extends DeploymentRules<S> {
  /** The inches in one move. */
  paceOf(state: S, unit: UnitIn<S>): number;
  /** All that it may use in this turn. One move unless given. */
  allowanceOf?(state: S, unit: UnitIn<S>): number;
  pivotCost(state: S, unit: UnitIn<S>, pivotsMade: number): number;
  /** Why it cannot move at all, apart from being in melee. */
  moveBarred?(state: S, unit: UnitIn<S>): Refusing | null;
  chargeBarred(unit: UnitIn<S>, enemy: UnitIn<S>, arc: Arc): Refusing | null;
  /** It belongs to the main line, which waits behind a friend instead of going round. */
  isOfTheLine(unit: UnitIn<S>): boolean;
  /** The side that may give moves now. */
  moverIn(state: S): SideId | null;
  evolve(state: S, moved: UnitMoved): S;
}

export function allowanceOf<S extends MarchState>(way: MovementRules<S>, state: S, unit: UnitIn<S>): number {
  return way.moveBarred?.(state, unit) ? 0 : (way.allowanceOf ?? way.paceOf)(state, unit);
}

export function moveLeft<S extends MarchState>(way: MovementRules<S>, state: S, unit: UnitIn<S>): number {
  return Math.max(0, roundInches(allowanceOf(way, state, unit) - unit.turn.spent));
}
