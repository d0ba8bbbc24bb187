import { z } from 'zod';
import { idSchema, nameSchema } from './schemas';

/** A unit as a roster has it, in terms that suit any rule set. */
export const rosterUnitSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** One of the rule set's troop types. */
  profile: idSchema,
  /** One of the rule set's qualities. */
  quality: idSchema,
  /** Stands or models; full strength unless given. */
  strength: z.int().min(1).max(1000).optional(),
  /** `command` is how well he leads. Each rule set says what that is worth in battle. */
  hero: z.object({ id: idSchema, name: nameSchema, command: z.int().min(0).max(20) }).optional(),
});
export type RosterUnit = z.infer<typeof rosterUnitSchema>;
