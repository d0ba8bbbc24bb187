import { z } from 'zod';
import { Refused } from '../../../core/refusal';
import { idSchema, nameSchema } from '../../../core/schemas';
import { listed } from '../../../core/words';
import { battleSchema, poseSchema, type BattleSetup } from '../../../kit/scenario';
import { FORMATIONS, formationsFor, type Formation } from './formations';
import { isRegiment, MOST_MODELS, profileSchema, type Profile } from './profiles';
import { TROOP_TYPES } from './troop-types';

/** The id of a built-in troop type, or a profile of its own. */
const profile = z.union([idSchema, profileSchema]);

export const heroEntrySchema = z.object({ id: idSchema, name: nameSchema, profile });

export const unitEntrySchema = z.object({
  /** Its roster id, which no other unit or hero in the battle may share. */
  id: idSchema,
  name: nameSchema,
  profile,
  models: z.int().min(1).max(MOST_MODELS).optional().meta({
    blank: 'Usual',
    description: 'The models in a regiment. A hero, a monster or an engine is always one.',
  }),
  formation: z.enum(FORMATIONS).optional().meta({ blank: 'Block', description: 'How it starts the battle.' }),
  /** A hero who starts with the regiment. One who starts alone is an entry of his own. */
  hero: heroEntrySchema.optional(),
  /** A place in the ready line unless given. */
  at: poseSchema.optional(),
});
export type UnitEntry = z.infer<typeof unitEntrySchema>;

export type Setup = BattleSetup<UnitEntry>;
export const setupSchema: z.ZodType<Setup> = battleSchema(unitEntrySchema);

const USUAL_MODELS = 20;

export function profileOf(entry: Pick<UnitEntry, 'profile'>): Profile {
  if (typeof entry.profile !== 'string') return entry.profile;
  const found = TROOP_TYPES.find((type) => type.profile.id === entry.profile);
  if (found) return found.profile;
  const known = listed(TROOP_TYPES.map((type) => type.profile.id));
  throw new Refused('unknown-troop', `There is no troop type "${entry.profile}". The types are ${known}.`);
}

export function modelsIn(entry: Pick<UnitEntry, 'profile' | 'models'>): number {
  const own = profileOf(entry);
  if (!isRegiment(own)) return 1;
  const usual = TROOP_TYPES.find((type) => type.profile.id === own.id && isRegiment(type.profile));
  return entry.models ?? usual?.models ?? USUAL_MODELS;
}

export function formationIn(entry: Pick<UnitEntry, 'profile' | 'formation'>): Formation {
  return formationsFor(profileOf(entry)).find((known) => known === entry.formation) ?? 'block';
}

/** What keeps an entry from taking the field, if anything. */
export function faultIn(entry: UnitEntry): string | null {
  const own = profileOf(entry);
  if (entry.formation && entry.formation !== formationIn(entry))
    return `${entry.name} can form ${listed(formationsFor(own), 'or')}, not ${entry.formation}`;
  if (!entry.hero) return null;
  if (!isRegiment(own)) return `${entry.hero.name} can march only with foot or horse`;
  return profileOf(entry.hero).kind === 'hero'
    ? null
    : `${entry.hero.name} needs a profile whose kind is hero`;
}
