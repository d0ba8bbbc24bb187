import { z } from 'zod';
import {
  resolveOptions,
  type Cell,
  type OptionsOf,
  type OptionTable,
  type OptionValues,
} from '../../core/options';
import { Refused } from '../../core/refusal';
import type { Outcome } from '../../core/rules/rules';
import { idSchema, nameSchema, sideSchema } from '../../core/schemas';
import type { Side } from '../../core/side';
import { nameKey, sentenceCase } from '../../core/words';
import type { Level } from '../../players/level-names';
import type { Look } from '../../scene/arena/look';
import type { Growth } from '../campaign-support';

export type Profile = Readonly<Record<string, Cell>>;
export const profileSchema = z.record(idSchema, z.union([z.boolean(), z.number(), idSchema]));

export const MOST_CARRIED = 2;

const fighterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** Whatever it leaves out is as the rule set's form has it. */
  profile: profileSchema,
  /** Wounds that he brings with him. */
  carried: z.number().int().min(0).max(MOST_CARRIED).default(0),
});
export type Fighter = z.infer<typeof fighterSchema>;

export type NamedFighter = Pick<Fighter, 'name' | 'profile'>;

export interface Corner extends Side {
  fighters: Fighter[];
}

/** The setup of any game in the arena. */
export interface BoutSetup {
  corners: Corner[];
}

/** Why these fighters cannot be entered together, if so. The log and the dice tell them apart by name alone. */
function nameClash(names: readonly string[]): string | null {
  const keys = names.map(nameKey);
  const twice = names.find((name, at) => keys.indexOf(nameKey(name)) < at);
  return twice === undefined ? null : `two fighters are called ${twice}, and each needs a name of his own`;
}

export function requireOwnName(names: readonly string[]): void {
  const clash = nameClash(names);
  if (clash) throw new Refused('fighter-twice', `${sentenceCase(clash)}.`);
}

export function cornersSchema(mostASide: number): z.ZodType<Corner[]> {
  const fighters = z
    .array(fighterSchema)
    .min(1, 'each side needs a fighter')
    .max(mostASide, `a side can have at most ${mostASide}`);
  const differ = (rows: readonly { id: string }[]): boolean =>
    new Set(rows.map(({ id }) => id)).size === rows.length;
  return z
    .array(sideSchema.extend({ fighters }))
    .length(2, 'it takes two sides')
    .refine(differ, 'a side is entered twice')
    .refine((corners) => differ(corners.flatMap((corner) => corner.fighters)), 'a fighter is entered twice')
    .superRefine((corners, context) => {
      const names = corners.flatMap((corner) => corner.fighters.map(({ name }) => name));
      const isOneName = new Set(corners.map(({ name }) => nameKey(name))).size < corners.length;
      const message = nameClash(names) ?? (isOneName ? 'the two sides have the same name' : null);
      if (message) context.addIssue({ code: 'custom', message });
    });
}

/** From the least up. One who is `down` could not go on, and may yet live. */
export const HARMS = ['unhurt', 'hurt', 'wounded', 'down', 'dead'] as const;
export type Harm = (typeof HARMS)[number];

/** How a fighter came out of it. */
export const tollSchema = z.object({
  fighter: idSchema,
  side: idSchema,
  harm: z.enum(HARMS),
  cursed: z.boolean(),
});
export type Toll = z.infer<typeof tollSchema>;

/** What a game between two fighters adds, for the fighter editor, seasons of bouts and campaigns. */
export interface Arena<State = unknown> {
  mostASide: number;
  /** The options to keep in view when a bout is set up. */
  main: readonly string[];
  /** A fighter's form. Its choices may come from the tables among the options. */
  form(options: OptionValues): OptionTable;
  /** The profile after one field is changed, where that field brings others with it. */
  refit?(profile: Profile, changed: string): Profile;
  /** Whether thinking ahead wins more bouts under these options. Left out where the dice leave it nothing to gain. */
  rewardsThought?(options: OptionValues): boolean;
  /** What fame makes of a fighter. */
  renowned(profile: Profile): Profile;
  /** A campaign's hero as a fighter, in this kit or the usual one. Left out where heroes do not duel by these rules. */
  heroic?(growth: Growth, kit?: Profile): Profile;
  /** Ready-made fighters. */
  stock: readonly NamedFighter[];
  /** "Veteran murmillo in heavy armor". */
  describe(profile: Profile, options: OptionValues): string;
  look(profile: Profile, options: OptionValues): Look;
  tolls(state: State): Toll[];
}

/** The levels that are worth choosing between, where that is not all of them. */
export function levelsThatDiffer(
  { arena }: { arena?: Pick<Arena, 'rewardsThought'> | undefined },
  options: OptionValues = {},
): readonly Level[] | undefined {
  if (!arena) return undefined;
  return arena.rewardsThought?.(options) ? ['recruit', 'drilled', 'master'] : ['recruit', 'drilled'];
}

/** The whole profile, or a refusal that names the fighter. */
export function profileOf<Form extends OptionTable>(
  form: Form,
  { name, profile }: NamedFighter,
): OptionsOf<Form> {
  try {
    return resolveOptions(form, profile, 'field');
  } catch (error) {
    throw error instanceof Refused ? new Refused('bad-fighter', `${name}. ${error.message}`) : error;
  }
}

export function sideOf({ id, name, colour, emblem }: Side): Side {
  return { id, name, colour, emblem };
}

/** One fighter who is a side by himself. */
export function alone(side: Side, profile: Profile, carried: number = 0): Corner {
  return { ...sideOf(side), fighters: [{ id: side.id, name: side.name, profile, carried }] };
}

function isOut({ harm }: Pick<Toll, 'harm'>): boolean {
  return harm === 'down' || harm === 'dead';
}

export function outcomeWith(
  tolls: readonly Toll[],
  { winner, turns, stats }: Pick<Outcome, 'winner' | 'turns' | 'stats'>,
): Outcome {
  const places = [...new Set(tolls.map(({ side }) => side))]
    .map((side) => ({ side, place: winner === null || side === winner ? 1 : 2 }))
    .sort((a, b) => a.place - b.place);
  const casualties = tolls.map((toll) => ({
    rosterId: toll.fighter,
    side: toll.side,
    fielded: 1,
    lost: Number(isOut(toll)),
    broke: 0,
  }));
  return { winner, turns, places, casualties, stats };
}
