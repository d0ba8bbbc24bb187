import { z } from 'zod';
import { idSchema } from '../../../core/schemas';
import { DEPLOYING } from '../../../kit/deployment';
import { pointSchema } from '../../../kit/scenario';
import { FORMATIONS } from './formations';

const facing = z.number().min(-720).max(720).optional();

/** A place is a goal: the unit goes as far towards it as its moves and the other units allow. */
const orderSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('move'), to: pointSchema, facing }),
  z.object({ kind: z.literal('march'), to: pointSchema, facing }),
  z.object({ kind: z.literal('double') }),
  z.object({ kind: z.literal('back') }),
  z.object({ kind: z.literal('charge'), target: idSchema }),
  z.object({ kind: z.literal('form'), formation: z.enum(FORMATIONS) }),
  z.object({ kind: z.literal('hold') }),
  z.object({ kind: z.literal('shoot'), target: idSchema }),
  // What a hero does on his own account.
  z.object({ kind: z.literal('join'), target: idSchema }),
  z.object({ kind: z.literal('leave'), to: pointSchema }),
  z.object({ kind: z.literal('challenge'), target: idSchema }),
]);
export type Order = z.infer<typeof orderSchema>;

/** A null order takes back the one that the unit had. */
const directionSchema = z.object({ unit: idSchema, order: orderSchema.nullable() });
export type Direction = z.infer<typeof directionSchema>;

const side = idSchema;

export const actionSchema = z.discriminatedUnion('type', [
  ...DEPLOYING,
  z.object({ type: z.literal('giveOrders'), side, orders: z.array(directionSchema).min(1).max(100) }),
  z.object({ type: z.literal('commitOrders'), side }),
  /** For a miracle or a unit's ability. One that falls on all around needs no target. */
  z.object({ type: z.literal('pray'), side, unit: idSchema, power: idSchema, target: idSchema.optional() }),
  z.object({
    type: z.literal('cast'),
    side,
    unit: idSchema,
    power: idSchema,
    target: idSchema,
    dice: z.int().min(1).max(3),
  }),
  /** A null unit lets the spell through. */
  z.object({ type: z.literal('counter'), side, unit: idSchema.nullable() }),
  z.object({ type: z.literal('endMagic'), side }),
]);
export type Action = z.infer<typeof actionSchema>;
