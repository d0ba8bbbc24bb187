import { z } from 'zod';
import { idSchema } from '../core/schemas';
import type { SideId } from '../core/side';
import type { Pose } from './pose';
import { poseSchema } from './scenario';

/** What the umpire can do on any table. `Entry` is a unit as the rule set's scenarios give one. */
export type TableEdit<Entry = unknown> =
  /** It also brings back a unit that is lost, or brings on one that is awaited. */
  | { type: 'placeUnit'; unit: string; to: Pose }
  | { type: 'removeUnit'; unit: string }
  /** At the entry's `at`, or else in its army's zone. */
  | { type: 'addUnit'; side: SideId; entry: Entry }
  /** In the rule set's measure of strength. */
  | { type: 'setStrength'; unit: string; strength: number }
  /** The unit keeps its id, its side and its place. */
  | { type: 'changeUnit'; unit: string; entry: Entry }
  /** One of the conditions that the rule set's tabletop lists. */
  | { type: 'setCondition'; unit: string; condition: string; on: boolean };

export function tableEditSchema<Entry>(entry: z.ZodType<Entry>): z.ZodType<TableEdit<Entry>> {
  const unit = idSchema;
  return z.discriminatedUnion('type', [
    z.object({ type: z.literal('placeUnit'), unit, to: poseSchema }),
    z.object({ type: z.literal('removeUnit'), unit }),
    z.object({ type: z.literal('addUnit'), side: idSchema, entry }),
    z.object({ type: z.literal('setStrength'), unit, strength: z.int().min(1).max(10_000) }),
    z.object({ type: z.literal('changeUnit'), unit, entry }),
    z.object({ type: z.literal('setCondition'), unit, condition: idSchema, on: z.boolean() }),
  ]);
}
