import { z } from 'zod';
import { Refused } from '../../../core/refusal';
import { idSchema, nameSchema } from '../../../core/schemas';
import { listed } from '../../../core/words';
import { battleSchema, poseSchema, type BattleSetup } from '../../../kit/scenario';
import { TROOP_TYPES } from './troop-types';
import { QUALITIES, troopSchema, type Troop } from './troops';

const heroSchema = z.object({
  /** His roster id. */
  id: idSchema,
  name: nameSchema,
  rerolls: z.int().min(0).max(20).meta({ description: 'Morale rerolls that he gives his unit in a battle.' }),
});
export type Hero = z.infer<typeof heroSchema>;

export const unitEntrySchema = z.object({
  /** Its roster id, which no other unit or hero in the battle may share. */
  id: idSchema,
  name: nameSchema,
  /** The id of a built-in troop type, or a profile of its own. */
  troop: z.union([idSchema, troopSchema]),
  quality: z.enum(QUALITIES).meta({ description: 'How well it stands after losing a melee.' }),
  stands: z.int().min(1).max(4).optional().meta({ blank: 'Full', description: 'The stands that it brings.' }),
  hero: heroSchema.optional(),
  /** A place in the ready line unless given. */
  at: poseSchema.optional(),
});
export type UnitEntry = z.infer<typeof unitEntrySchema>;

export type Setup = BattleSetup<UnitEntry>;
export const setupSchema: z.ZodType<Setup> = battleSchema(unitEntrySchema);

export function troopOf({ troop }: Pick<UnitEntry, 'troop'>): Troop {
  const found = typeof troop === 'string' ? TROOP_TYPES.find(({ id }) => id === troop) : troop;
  if (found) return found;
  const known = listed(TROOP_TYPES.map(({ id }) => id));
  throw new Refused('unknown-troop', `There is no troop type "${String(troop)}". The types are ${known}.`);
}
