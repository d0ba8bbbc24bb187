import { z } from 'zod';
import { nameSchema } from '../core/schemas';

export const HERO_FATES = ['dead', 'wounded', 'captured', 'absent', 'recovered', 'hardened'] as const;
export type Fate = (typeof HERO_FATES)[number];

const points = z.int().min(0).max(1000);
const change = z.int().min(-6).max(6);
const score = z.int().min(1).max(7);
/** The experience at which each rung is reached. */
const ladder = z
  .array(points)
  .min(1)
  .refine(
    (rungs) => rungs.every((rung, index) => (index === 0 ? rung === 0 : rung > (rungs[index - 1] ?? 0))),
    'the rungs must rise from 0',
  );

export const MARK_KINDS = ['trait', 'wound', 'curse', 'relic'] as const;

/** Something lasting about a hero, for good or ill. */
export const markSchema = z.object({
  kind: z.enum(MARK_KINDS),
  name: nameSchema,
  command: change.default(0),
  prowess: change.default(0),
  hardiness: change.default(0),
  /** Added to his army's rolls for the return of its losses. */
  returns: change.default(0),
  /** He earns no more experience. */
  stunts: z.boolean().default(false),
  /** He chose it on rising a level, in place of that level's point of command. */
  promotion: z.boolean().optional(),
});
export type Mark = z.infer<typeof markSchema>;

export function mark(kind: Mark['kind'], name: string, effects: Partial<Mark> = {}): Mark {
  return { kind, name, command: 0, prowess: 0, hardiness: 0, returns: 0, stunts: false, ...effects };
}

export const TABLE_NAMES = ['returns', 'experience', 'honours', 'fates', 'spoils'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

/** A unit earns an honour once, when all that is asked holds. `{place}` in its title is the battlefield. */
const honourSchema = z.object({
  id: nameSchema,
  title: nameSchema,
  won: z.boolean().optional(),
  brokeAtLeast: points.optional(),
  /** Losses are in quarters of its full strength. */
  lostAtLeast: points.optional(),
  lostAtMost: points.optional(),
  battlesAtLeast: points.optional(),
});
export type HonourRule = z.infer<typeof honourSchema>;

/** What a unit gains from a choice on its promotion. */
export const perkSchema = z.object({
  /** Added to its rolls for the return of its losses. */
  returns: change,
  /** For its side, after each battle that it comes through. */
  gold: points,
  /** Added to the experience that it earns in each battle. */
  learning: points,
  /** Replacements never cost it experience. */
  proud: z.boolean(),
});
export type Perk = z.infer<typeof perkSchema>;
export const NO_PERK: Perk = { returns: 0, gold: 0, learning: 0, proud: false };

export const tablesSchema = z.object({
  /** Those that are switched off. */
  off: z.array(z.enum(TABLE_NAMES)),
  returns: z.object({ needs: score, holdingTheField: score }),
  experience: z.object({ fighting: points, winning: points, breaking: points }),
  qualities: ladder,
  /** A unit is diluted when at least this share of it is new men. */
  dilutedAt: z.number().positive().max(1),
  honours: z.array(honourSchema),
  /** For each total of 2d6, from 2 to 12. */
  fates: z.array(z.enum(HERO_FATES)).length(11),
  levels: ladder,
  wounds: z.array(markSchema).min(1),
  traits: z.array(markSchema).min(1),
  /** The levels that bring a trait. */
  traitsAt: z.array(points),
  /** What a hero who rises a level may be offered, in place of a point of command. */
  gifts: z.array(markSchema).max(50).optional(),
  /** What a unit that rises in quality may be offered. */
  perks: z
    .array(perkSchema.extend({ name: nameSchema }))
    .max(50)
    .optional(),
  /** Gold for each side of a winning army. */
  spoils: points,
  /** Gold for each of a captive's levels. */
  ransom: points,
});
export type Tables = z.infer<typeof tablesSchema>;

export const STANDARD_TABLES: Tables = {
  off: [],
  returns: { needs: 4, holdingTheField: 3 },
  experience: { fighting: 1, winning: 1, breaking: 1 },
  qualities: [0, 3, 9, 18],
  dilutedAt: 0.5,
  honours: [
    { id: 'breakers', title: 'Broke the line at {place}', brokeAtLeast: 2 },
    { id: 'steadfast', title: 'Stood fast at {place}', won: true, lostAtLeast: 3 },
    { id: 'unbloodied', title: 'Unbloodied at {place}', won: true, brokeAtLeast: 1, lostAtMost: 0 },
    { id: 'old-hands', title: 'All the way to {place}', battlesAtLeast: 5 },
  ],
  fates: [
    'dead',
    'wounded',
    'wounded',
    'captured',
    'absent',
    'absent',
    'absent',
    'recovered',
    'recovered',
    'recovered',
    'hardened',
  ],
  levels: [0, 2, 5, 8, 13],
  wounds: [
    mark('wound', 'A lamed leg', { hardiness: -1 }),
    mark('wound', 'A lost eye', { command: -1 }),
    mark('wound', 'A withered arm', { prowess: -1 }),
  ],
  traits: [
    mark('trait', 'Favoured by the gods', { hardiness: 1 }),
    mark('trait', 'A voice like bronze', { command: 1 }),
    mark('trait', 'An eye for ground', { command: 1 }),
    mark('trait', 'Leaves no man behind', { returns: 1 }),
  ],
  traitsAt: [4],
  gifts: [
    mark('trait', 'First into the fight', { prowess: 2, hardiness: -1 }),
    mark('trait', 'Hard to kill', { hardiness: 1 }),
    mark('trait', 'A father to his men', { returns: 1 }),
    mark('trait', 'Keeps good surgeons', { returns: 1 }),
  ],
  perks: [
    { ...NO_PERK, name: 'Hardy', returns: 1 },
    { ...NO_PERK, name: 'Foragers', gold: 1 },
    { ...NO_PERK, name: 'Keen', learning: 1 },
    { ...NO_PERK, name: 'Proud colours', proud: true },
  ],
  spoils: 3,
  ransom: 3,
};

/** On a map the winner has the ground for his reward, so he gains little else. One battle should not decide a war. */
export const WAR_TABLES: Tables = {
  ...STANDARD_TABLES,
  returns: { needs: 4, holdingTheField: 4 },
  experience: { fighting: 1, winning: 0, breaking: 1 },
  spoils: 1,
};

export function isOn({ off }: Tables, table: TableName): boolean {
  return !off.includes(table);
}

/** The highest rung that this much experience reaches, from 0. */
export function rungOf(rungs: readonly number[], experience: number): number {
  return rungs.findLastIndex((needed) => experience >= needed);
}
