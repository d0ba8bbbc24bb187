import { z } from 'zod';
import { idSchema, nameSchema } from '../../core/schemas';
import { TroopTypes, type BodyEntry } from '../../kit/bodies/troop-types';
import { battleSchema, type BattleSetup } from '../../kit/scenario';
import { clamp } from '../../space/pose';

const ARMS = ['foot', 'skirmishers', 'horse', 'guns'] as const;
type Arm = (typeof ARMS)[number];

const TRAIT_HINTS = {
  rifles: 'Shoots further than muskets do.',
  heavy: 'Big men on big horses: one die more in melee for every two stands.',
  grenadiers: 'One die more in melee for every two stands.',
} as const;
type Trait = keyof typeof TRAIT_HINTS;

const score = (description: string): z.ZodInt => z.int().min(3).max(5).meta({ description, suffix: '+' });

const troopSchema = z.object({
  id: idSchema,
  name: nameSchema.meta({ title: 'Troop type' }),
  arm: z.enum(ARMS).meta({ description: 'Sets its move, its formations and its weapons.' }),
  skill: score('The score to hit, and to change formation.'),
  morale: score('The score to stand after losing a melee, and to recover.'),
  stands: z
    .int()
    .min(1)
    .max(10)
    .meta({ title: 'Full strength', description: 'Six to a battalion, or ten to a company.' }),
  traits: z.array(z.enum(Object.keys(TRAIT_HINTS) as [Trait]).meta({ hints: TRAIT_HINTS })),
});
export type Troop = z.infer<typeof troopSchema>;

const officerSchema = z.object({
  id: idSchema,
  name: nameSchema,
  example: z.int().min(0).max(3).meta({ description: 'What he adds to his unit’s Morale rolls.' }),
});
export type Officer = z.infer<typeof officerSchema>;

export type Quality = 'raw' | 'trained' | 'veteran';

function troop(
  id: string,
  name: string,
  arm: Arm,
  skill: number,
  morale: number,
  stands: number,
  ...traits: Trait[]
): Troop {
  return { id, name, arm, skill, morale, stands, traits };
}

export const TROOPS = new TroopTypes<Troop, Officer, Quality>({
  measure: ['stand', 'stands'],
  types: [
    troop('line', 'Line infantry', 'foot', 4, 4, 6),
    troop('grenadiers', 'Grenadiers', 'foot', 4, 3, 6, 'grenadiers'),
    troop('militia', 'Militia', 'foot', 5, 5, 6),
    troop('company', 'Company', 'foot', 4, 4, 10),
    troop('light-infantry', 'Light infantry', 'skirmishers', 4, 4, 3),
    troop('riflemen', 'Riflemen', 'skirmishers', 3, 4, 3, 'rifles'),
    troop('hussars', 'Hussars', 'horse', 4, 4, 3),
    troop('cuirassiers', 'Cuirassiers', 'horse', 4, 3, 3, 'heavy'),
    troop('battery', 'Foot battery', 'guns', 4, 4, 2),
  ],
  troop: troopSchema,
  hero: officerSchema,
  qualities: ['raw', 'trained', 'veteran'],
  qualityHint: 'Veterans need 1 less for Skill and Morale, and raw troops 1 more, within 3+ and 5+.',
  fullStrength: ({ stands }) => stands,
});

export type UnitEntry = BodyEntry<Troop, Officer, Quality>;
export type Setup = BattleSetup<UnitEntry>;
export const setupSchema: z.ZodType<Setup> = battleSchema(TROOPS.schema);

export function scoreOf(
  { troop: profile, quality }: { troop: Troop; quality: string },
  which: 'skill' | 'morale',
): number {
  return clamp(profile[which] - TROOPS.edgeOf(quality), 3, 5);
}

export function stationOf({ arm }: Troop): number {
  return { foot: 1, guns: 2, skirmishers: 3, horse: 4 }[arm];
}
