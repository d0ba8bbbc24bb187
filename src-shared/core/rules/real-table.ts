import { z } from 'zod';
import type { SideId } from '../side';

export const realTableSchema = z.object({
  /** What his tape is marked in. */
  lengths: z.enum(['inches', 'centimetres']),
  /** Where he sits. Null is behind his own army. */
  edge: z.enum(['north', 'east', 'south', 'west']).nullable(),
  /** He rolls the shooting and the melees himself, and enters what came of them. */
  ownFights: z.boolean(),
});

/** How a person plays a match with his own figures. */
export type RealTable = z.infer<typeof realTableSchema>;

/** The same, with whose table it is, and all the sides that people play. */
export interface TablePlay extends RealTable {
  side: SideId;
  people: readonly SideId[];
}
