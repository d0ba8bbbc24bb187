import { z } from 'zod';
import { idSchema, nameSchema } from '../../../core/schemas';
import { TroopTypes, type BodyEntry } from '../../../kit/bodies/troop-types';
import { battleSchema, type BattleSetup } from '../../../kit/scenario';
import { WEAPONS } from './options';

export const SIZES = ['small', 'normal', 'large'] as const;
export type Size = (typeof SIZES)[number];
export const TOUGHNESS: Record<Size, number> = { small: 1, normal: 2, large: 3 };

/** The Colonies and the Free Cities both field `troopers`. */
export const LADDERS = {
  troopers: ['militia', 'regular', 'veteran', 'elite'],
  brutes: ['unbloodied', 'warrior', 'kinguard'],
} as const;
export type People = keyof typeof LADDERS;
export type Quality = (typeof LADDERS)[People][number];

export const QUALITIES: Record<Quality, { skill: number; leadership: number }> = {
  militia: { skill: 1, leadership: 5 },
  regular: { skill: 2, leadership: 4 },
  veteran: { skill: 3, leadership: 4 },
  elite: { skill: 4, leadership: 3 },
  unbloodied: { skill: 1, leadership: 4 },
  warrior: { skill: 2, leadership: 3 },
  kinguard: { skill: 3, leadership: 3 },
};

export const MOST_MODELS = 40;

const whole = (min: number, max: number, title: string, description: string): z.ZodInt =>
  z.int().min(min).max(max).meta({ title, description });
const mixedIn = (size: Size, title: string): z.ZodInt =>
  whole(0, MOST_MODELS, title, `How many of its models are ${size}, where the rest are not.`);

export const profileSchema = z.object({
  id: idSchema,
  name: nameSchema.meta({ title: 'Troop type' }),
  people: z.enum(['troopers', 'brutes']),
  arm: z.enum(['foot', 'cavalry', 'tank']).meta({ description: 'Sets its move.' }),
  role: z.enum(['core', 'support']).meta({ description: 'Most core Brutes are of one size.' }),
  models: whole(1, MOST_MODELS, 'Models', 'Its full strength.'),
  least: whole(1, MOST_MODELS, 'Smallest unit', 'Brutes beyond this number are cheaper.'),
  size: z.enum(SIZES).meta({ description: 'Toughness 1, 2 or 3: the wounds that a model takes.' }),
  small: mixedIn('small', 'Small ones'),
  normal: mixedIn('normal', 'Normal ones'),
  large: mixedIn('large', 'Large ones'),
  weapon: z.enum(WEAPONS).meta({ description: 'What its models carry.' }),
  attacks: whole(1, 8, 'Attacks', 'Its rate of attack: dice for each model in melee.'),
  heavy: z.enum(WEAPONS).meta({ title: 'Heavy weapon', description: 'For a tank, its main gun.' }),
  heavies: whole(0, 8, 'Gunners', 'How many of its models carry the heavy weapon instead.'),
  front: whole(1, 16, 'Front armor', 'What d6 + AT must equal to Stun it, and beat to destroy it.'),
  other: whole(1, 16, 'Other armor', 'The same, from behind and at close quarters.'),
});
export type Troop = z.infer<typeof profileSchema>;

export const leaderSchema = z.object({
  id: idSchema,
  name: nameSchema,
  example: whole(0, 2, 'Example', 'What he adds to his unit’s Leadership rolls.'),
  attacks: whole(0, 8, 'Attacks', 'The dice that he adds in melee.'),
});
export type Leader = z.infer<typeof leaderSchema>;

const PLAIN = {
  arm: 'foot',
  role: 'core',
  small: 0,
  normal: 0,
  large: 0,
  heavies: 0,
  front: 1,
  other: 1,
} as const;

function troopers(id: string, name: string, models: number, more: Partial<Troop> = {}): Troop {
  const arms = { weapon: 'raygun', attacks: 1, heavy: 'repeater' } as const;
  return { id, name, people: 'troopers', ...PLAIN, models, least: models, size: 'small', ...arms, ...more };
}

function brutes(id: string, name: string, models: number, more: Partial<Troop> = {}): Troop {
  const arms = { weapon: 'rifle', attacks: 3, heavy: 'bombard' } as const;
  return { id, name, people: 'brutes', ...PLAIN, models, least: models, size: 'normal', ...arms, ...more };
}

const TANK = { arm: 'tank', role: 'support', weapon: 'repeater', attacks: 2, heavies: 1 } as const;

export const TROOPS = new TroopTypes<Troop, Leader, Quality>({
  measure: ['model', 'models'],
  types: [
    troopers('squad', 'Raygun squad', 10, { heavies: 1 }),
    troopers('sabres', 'Sabre squad', 10, { weapon: 'pistol', attacks: 2 }),
    troopers('heat-rays', 'Heat-ray section', 6, { role: 'support', heavy: 'heat-ray', heavies: 3 }),
    troopers('tank-hunters', 'Tank hunters', 6, { role: 'support', heavy: 'disintegrator', heavies: 2 }),
    troopers('lancers', 'Lizard lancers', 6, {
      arm: 'cavalry',
      role: 'support',
      weapon: 'pistol',
      attacks: 3,
    }),
    troopers('tank', 'Tank', 1, { ...TANK, heavy: 'tank-gun', front: 9, other: 7 }),
    troopers('tankette', 'Tankette', 1, { ...TANK, heavy: 'heat-ray', front: 7, other: 6 }),
    brutes('mob', 'Mob', 20, { least: 15 }),
    brutes('whelps', 'Young mob', 25, { least: 20, size: 'small' }),
    brutes('kinguard', 'Bodyguard', 15),
    brutes('bombardiers', 'Bombardiers', 6, { role: 'support', size: 'large', heavies: 3 }),
    brutes('outriders', 'Outriders', 8, { arm: 'cavalry', role: 'support' }),
  ],
  troop: profileSchema
    .refine(({ arm, models }) => arm !== 'tank' || models === 1, 'a tank is a unit by itself')
    .refine((troop) => mixedOf(troop).length <= troop.models, 'it cannot mix in more models than it has'),
  hero: leaderSchema,
  qualities: [...LADDERS.troopers, ...LADDERS.brutes],
  qualityHint: 'Sets its Skill and its Leadership.',
  fullStrength: ({ models }) => models,
});

export type UnitEntry = BodyEntry<Troop, Leader, Quality>;
export type Setup = BattleSetup<UnitEntry>;
export const setupSchema: z.ZodType<Setup> = battleSchema(TROOPS.schema);

/** The models that are not of the unit's own size, from the smallest up. */
export function mixedOf(troop: Pick<Troop, 'size' | Size>): Size[] {
  return SIZES.flatMap((size) => (size === troop.size ? [] : Array<Size>(troop[size]).fill(size)));
}

/** The quality that goes with a troop type's role. */
export function usualQuality({ id, people }: Troop): Quality {
  if (people === 'troopers') return 'regular';
  return id === 'whelps' ? 'unbloodied' : id === 'kinguard' ? 'kinguard' : 'warrior';
}

export function isTank({ troop }: { troop: Troop }): boolean {
  return troop.arm === 'tank';
}

export function stationOf({ arm, role }: Troop): number {
  return arm === 'cavalry' ? 4 : arm === 'tank' ? 3 : role === 'core' ? 1 : 2;
}

/** "veteran raygun squad", "large warrior mob". */
export function kindOf({ troop, quality }: { troop: Troop; quality: Quality }): string {
  return `${troop.people === 'brutes' ? `${troop.size} ` : ''}${quality} ${troop.name.toLowerCase()}`;
}
