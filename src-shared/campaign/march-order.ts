import { z } from 'zod';
import { idSchema } from '../core/schemas';

export const orderSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('hold') }),
  /** One road a turn, by the shortest way, until it arrives or has to fight. */
  z.object({ kind: z.literal('march'), to: idSchema }),
  /** It stays, and at the end of the turn pays for replacements. */
  z.object({ kind: z.literal('recruit') }),
  /** It stays, but falls back without a fight if the enemy comes. */
  z.object({ kind: z.literal('retreat') }),
]);

export type ForceOrder = z.infer<typeof orderSchema>;
