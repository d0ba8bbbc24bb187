import { z } from 'zod';
import { idSchema, nameSchema } from '../../../core/schemas';
import { TroopTypes, type BodyEntry } from '../../../kit/bodies/troop-types';
import { battleSchema, type BattleSetup } from '../../../kit/scenario';
import type { Figures, Look } from '../../../scene/table/piece';

export const ARMS = ['foot', 'light-foot', 'horse', 'light-horse', 'chariots', 'elephants'] as const;
type Arm = (typeof ARMS)[number];

const SIZES = ['small', 'standard', 'large'] as const;
type Size = (typeof SIZES)[number];

const TRAIT_HINTS = { drilled: 'Can relieve the unit in front of it, and open its ranks.' } as const;

const dice = (title: string, description: string): z.ZodInt =>
  z.int().min(0).max(12).meta({ title, description });

const troopSchema = z.object({
  id: idSchema,
  name: nameSchema.meta({ title: 'Troop type' }),
  arm: z.enum(ARMS).meta({ description: 'Sets its move and its footprint.' }),
  size: z.enum(SIZES).meta({
    description:
      'A large unit has 2 more melee dice and stamina than is written here, and a small one 2 fewer.',
  }),
  weapon: z
    .enum(['spear', 'sword', 'javelin', 'bow', 'sling', 'pike'])
    .meta({ description: 'How it is drawn.' }),
  clash: dice('Clash', 'Its dice in the turn of a charge.'),
  sustained: dice('Sustained', 'Its dice in later turns of a melee.'),
  short: dice('Short', 'Its dice at short range, and in support.'),
  long: dice('Long', 'Its dice at long range.'),
  save: z.int().min(2).max(7).meta({ description: 'The score that saves a hit. 7 is no save.', suffix: '+' }),
  stamina: z
    .int()
    .min(3)
    .max(12)
    .meta({ description: 'The hits at which it is shaken. Twice as many destroy it.' }),
  traits: z.array(z.enum(['drilled']).meta({ hints: TRAIT_HINTS })),
});
export type Troop = z.infer<typeof troopSchema>;

const STRATAGEM_HINTS = {
  ambush: 'He can hide a unit before the battle.',
  feign: 'His horse and light troops can feign a retreat.',
  bend: 'His line can give ground on purpose.',
  envelop: 'His wings can turn inward for nothing.',
} as const;
export type Stratagem = keyof typeof STRATAGEM_HINTS;
export const STRATAGEMS = Object.keys(STRATAGEM_HINTS) as [Stratagem, ...Stratagem[]];

const generalSchema = z.object({
  id: idSchema,
  name: nameSchema,
  rating: z.int().min(2).max(5).meta({ description: 'His command points each turn.' }),
  leadership: z
    .int()
    .min(5)
    .max(10)
    .meta({ description: 'With order rolls, what he must roll at or under on 2d6.' }),
  stratagems: z.array(z.enum(STRATAGEMS).meta({ hints: STRATAGEM_HINTS })),
});
export type General = z.infer<typeof generalSchema>;

export type Quality = 'levy' | 'regular' | 'veteran';

/** Clash, sustained, short, long, save, stamina. */
type Line = [number, number, number, number, number, number];

function troop(
  id: string,
  name: string,
  arm: Arm,
  weapon: Troop['weapon'],
  line: Line,
  size: Size = 'standard',
  ...traits: 'drilled'[]
): Troop {
  const [clash, sustained, short, long, save, stamina] = line;
  return { id, name, arm, size, weapon, clash, sustained, short, long, save, stamina, traits };
}

const SIZE_BONUS: Record<Size, number> = { small: -2, standard: 0, large: 2 };

/** A stat as the unit's size leaves it. Shooting changes by half as much, and only where there is some. */
export function statOf(profile: Troop, stat: 'clash' | 'sustained' | 'short' | 'long' | 'stamina'): number {
  const bonus = SIZE_BONUS[profile.size] / (stat === 'short' || stat === 'long' ? 2 : 1);
  return profile[stat] === 0 ? 0 : Math.max(1, profile[stat] + bonus);
}

export const TROOPS = new TroopTypes<Troop, General, Quality>({
  measure: ['hit', 'hits'],
  // prettier-ignore
  types: [
    troop('legionaries',   'Legionaries',     'foot',        'sword',   [7, 7, 2, 0, 4, 6], 'standard', 'drilled'),
    troop('deep-legion',   'Massed legion',   'foot',        'sword',   [7, 7, 2, 0, 4, 6], 'large', 'drilled'),
    troop('hoplites',      'Hoplites',        'foot',        'spear',   [7, 7, 1, 0, 4, 6], 'standard', 'drilled'),
    troop('phalanx',       'Pike phalanx',    'foot',        'pike',    [7, 7, 1, 0, 4, 6], 'large'),
    troop('warband',       'Warband',         'foot',        'sword',   [9, 6, 2, 0, 5, 6]),
    troop('spearmen',      'Spearmen',        'foot',        'spear',   [6, 6, 2, 0, 5, 6]),
    troop('host',          'Levied host',     'foot',        'spear',   [4, 4, 1, 0, 6, 6], 'large'),
    troop('bowmen',        'Massed bowmen',   'foot',        'bow',     [4, 4, 3, 3, 6, 6]),
    troop('javelinmen',    'Javelinmen',      'light-foot',  'javelin', [5, 4, 4, 0, 6, 6], 'small'),
    troop('slingers',      'Slingers',        'light-foot',  'sling',   [4, 4, 3, 3, 7, 6], 'small'),
    troop('heavy-horse',   'Heavy cavalry',   'horse',       'spear',   [9, 6, 2, 0, 4, 6]),
    troop('medium-horse',  'Cavalry',         'horse',       'spear',   [8, 5, 2, 0, 5, 5]),
    troop('light-horse',   'Light cavalry',   'light-horse', 'javelin', [7, 5, 4, 0, 6, 6], 'small'),
    troop('chariots',      'Scythed chariots', 'chariots',   'sword',   [9, 2, 0, 0, 5, 3]),
    troop('elephants',     'Elephants',       'elephants',   'javelin', [10, 5, 1, 0, 4, 5]),
  ],
  troop: troopSchema,
  hero: generalSchema,
  qualities: ['levy', 'regular', 'veteran'],
  qualityHint: 'Veterans add 1 to every roll of 2d6, and levies take 1 off.',
  fullStrength: (profile) => 2 * statOf(profile, 'stamina'),
});

export type UnitEntry = BodyEntry<Troop, General, Quality>;
export type Setup = BattleSetup<UnitEntry>;
export const setupSchema: z.ZodType<Setup> = battleSchema(TROOPS.schema);

export function isLight({ arm }: Troop): boolean {
  return arm === 'light-foot' || arm === 'light-horse';
}

export function isMounted({ arm }: Troop): boolean {
  return arm === 'horse' || arm === 'light-horse' || arm === 'chariots';
}

export function stationOf(profile: Troop): number {
  if (isMounted(profile)) return isLight(profile) ? 5 : 4;
  return profile.arm === 'foot' ? 1 + profile.save / 10 : 3;
}

const MOUNTS: Record<Arm, Look['mount']> = {
  foot: 'foot',
  'light-foot': 'foot',
  horse: 'horse',
  'light-horse': 'horse',
  chariots: 'chariot',
  elephants: 'elephant',
};

/** No models come off, so it is always drawn whole. */
export function figuresOf(profile: Troop, general: boolean): Figures {
  const { size, weapon, save } = profile;
  const mount = MOUNTS[profile.arm];
  const files = mount === 'elephant' ? 2 : size === 'small' ? 2 : 3;
  const ranks = mount === 'foot' ? (size === 'large' ? 3 : 2) : mount === 'horse' && size !== 'small' ? 2 : 1;
  const bare = weapon === 'bow' || weapon === 'sling';
  const shield = bare
    ? 'none'
    : mount !== 'foot' || isLight(profile) || weapon === 'pike'
      ? 'small'
      : weapon === 'sword' || save > 4
        ? 'oblong'
        : 'round';
  return {
    files,
    ranks,
    hero: general,
    stands: files * ranks,
    width: files * (mount === 'elephant' ? 2 : 1.5),
    depth: ranks * { foot: 1, horse: 1.5, chariot: 2.5, elephant: 3 }[mount],
    look: { mount, weapon, shield, order: isLight(profile) ? 'open' : 'close', armoured: save <= 4 },
  };
}
