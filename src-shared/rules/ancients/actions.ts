import { z } from 'zod';
import { idSchema } from '../../core/schemas';
import { placementsSchema } from '../../field/deployment';
import { tableEditSchema, type TableEdit } from '../../field/umpire';
import { unitEntrySchema, type UnitEntry } from './setup';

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

export type { Placement } from '../../field/deployment';

const side = idSchema;

export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('deploy'), side, placements: placementsSchema }),
  z.object({ type: z.literal('beginBattle'), side }),
  z.object({ type: z.literal('chooseOrder'), side, moveFirst: z.boolean() }),
  z.object({ type: z.literal('aim'), side, unit: idSchema, target: idSchema }),
  z.object({ type: z.literal('shoot'), side }),
  /** The orders are carried out one after another. */
  z.object({ type: z.literal('move'), side, orders: z.array(orderSchema).min(1).max(100) }),
  z.object({ type: z.literal('endMovement'), side }),
  z.object({ type: z.literal('meetCharge'), side, evade: z.boolean() }),
  z.object({ type: z.literal('rally'), side, reroll: z.boolean() }),
]);
export type Action = z.infer<typeof actionSchema>;

export const editSchema = tableEditSchema(unitEntrySchema);
export type Edit = TableEdit<UnitEntry>;
