import { z } from 'zod';
import { idSchema, nameSchema } from '../../../core/schemas';
import { FIGURES } from '../../../scene/table/models/figures';

const KINDS = ['foot', 'horse', 'monster', 'engine', 'hero'] as const;
export type Kind = (typeof KINDS)[number];

/** One model's base, in inches. */
export const BASES = {
  foot: { width: 1, depth: 1 },
  large: { width: 1.25, depth: 1.25 },
  horse: { width: 1, depth: 2 },
  winged: { width: 2, depth: 2 },
  huge: { width: 2.5, depth: 2.5 },
} as const;

export const TRAIT_HINTS = {
  polearms: 'The second rank fights too, and a ring of them saves one easier.',
  lances: '+1 Strength in the turn that it moves into melee.',
  bows: 'Shoots with a firepower of its Vigor times its models.',
  'no-impetus': 'Without orders it stays where it is.',
  shieldwall: 'In line it loses no Courage, and saves one easier to its front.',
  flies: 'Moves over troops and ground, and sees over troops.',
  fearless: 'Takes no Courage roll for melee or missiles.',
  undead: 'Never flees or rallies: it crumbles by as much as it fails Courage. Can be raised, and banished.',
  demon: 'A demon, or possessed by one. Can be banished.',
  spirit: 'Of the forest: difficult ground does not slow it, and it commands or obeys only its own kind.',
  hatred: 'Rerolls 1s to hit the undead and demons.',
  reliquary: 'It and its friends within 6" pass Courage, prayers and Willpower against magic one easier.',
  slayer: '+2 Strength against monsters.',
  commands: 'A hero who can order the regiment that he marches with.',
  divine: 'A hero who gains favor and prays for miracles.',
  wizard: 'A hero who casts and counters spells.',
} as const;
export type Trait = keyof typeof TRAIT_HINTS;

/** The Armor score of a model that has no save. */
export const NO_ARMOR = 7;
/** An engine has no Vigor. It counts as so much when shot at, and so much damage destroys it. */
export const ENGINE = { asTarget: 10, damage: 6 };
export const MOST_MODELS = 100;

function stat(min: number, max: number, description: string, suffix?: string): z.ZodInt {
  return z
    .int()
    .min(min)
    .max(max)
    .meta({ description, ...(suffix && { suffix }) });
}

function keysOf<Key extends string>(record: Record<Key, unknown>): [Key, ...Key[]] {
  return Object.keys(record) as [Key, ...Key[]];
}

export const profileSchema = z.object({
  id: idSchema,
  name: nameSchema.meta({ title: 'Troop type' }),
  kind: z.enum(KINDS).meta({ description: 'Foot and horse form regiments. The rest are single models.' }),
  figure: z.enum(FIGURES).meta({ description: 'How it is drawn.' }),
  base: z.enum(keysOf(BASES)).meta({ description: 'The ground that each model takes up.' }),
  move: stat(0, 24, 'Inches in one move.', '"'),
  combat: stat(2, 6, 'The score to hit: 5 for a common soldier, 3 for the very best.', '+'),
  strength: stat(1, 10, 'Set against Toughness for the roll to injure.'),
  toughness: stat(1, 10, 'Set against Strength for the roll to injure.'),
  vigor: stat(
    1,
    20,
    'Each model’s attack dice, and the damage that removes it. An engine makes no use of it.',
  ),
  willpower: stat(2, 12, 'Passed on 2d6 at or under: for orders, prayers, and against the supernatural.'),
  courage: stat(2, 12, 'Passed on 2d6 at or under: for morale and rallying.'),
  armor: stat(2, NO_ARMOR, 'The score to save. 7 is no armor.', '+'),
  firepower: stat(0, 200, 'A score of its own on the missile table, as an engine has. Bows need none.'),
  shortestRange: stat(0, 48, 'It cannot shoot at anything nearer.', '"'),
  traits: z.array(z.enum(keysOf(TRAIT_HINTS)).meta({ hints: TRAIT_HINTS })),
});
export type Profile = z.infer<typeof profileSchema>;

export function isRegiment({ kind }: Profile): boolean {
  return kind === 'foot' || kind === 'horse';
}
