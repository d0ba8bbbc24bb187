import { z } from 'zod';
import { idSchema } from '../../../core/schemas';
import { DEPLOYING } from '../../../kit/deployment';
import { moveSchema } from '../../../kit/march/steps';
import { tableEditSchema, type TableEdit } from '../../../kit/umpire';
import { unitEntrySchema, type UnitEntry } from './setup';

export type { Placement } from '../../../kit/deployment';

const side = idSchema;

export const actionSchema = z.discriminatedUnion('type', [
  ...DEPLOYING,
  z.object({ type: z.literal('chooseOrder'), side, moveFirst: z.boolean() }),
  z.object({ type: z.literal('aim'), side, unit: idSchema, target: idSchema }),
  z.object({ type: z.literal('shoot'), side }),
  moveSchema,
  z.object({ type: z.literal('endMovement'), side }),
  z.object({ type: z.literal('meetCharge'), side, evade: z.boolean() }),
  z.object({ type: z.literal('rally'), side, reroll: z.boolean() }),
]);
export type Action = z.infer<typeof actionSchema>;

export const editSchema = tableEditSchema(unitEntrySchema);
export type Edit = TableEdit<UnitEntry>;
