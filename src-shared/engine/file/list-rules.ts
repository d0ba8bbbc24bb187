// What a game says of army lists: the fields of a unit's profile, its qualities and leaders, and what an army may have.
import type { Formula } from './formula';

/** A troop type as an army list spells it out. Its other keys are the game's `ProfileField`s. */
export interface Profile {
  id: string;
  name: string;
  [field: string]: string | number | null | readonly string[];
}

/** Each is a tag of the troops who have it, and brings its own `tags` with it. */
interface ProfileChoice {
  name: string;
  about: string;
  tags: readonly string[];
}

export type ProfileField = { key: string; label: string; about: string } & (
  | { kind: 'number' | 'strength'; min: number; max: number; suffix: string }
  /** With a `blank`, it may have none. */
  | { kind: 'one' | 'several'; choices: readonly ProfileChoice[]; blank: string | null }
);

export interface LeaderRule {
  title: string;
  /** The name that a new one has, until he is given his own. */
  newName: string;
  /** What a list calls the number that formulas read as `leader`. */
  key: string;
  label: string;
  about: string;
  min: number;
  max: number;
  /** His number on a unit's card, as a `Saying` of `number`. */
  says: string | null;
}

/** The names that the formulas of `converting` have for a unit of another game. The last two are numbers. */
export const FOREIGN_WORDS = [
  'engine',
  'chariot',
  'horse',
  'bows',
  'javelins',
  'polearms',
  'lances',
  'flies',
  'heavyArmour',
  'lightArmour',
  'shield',
  'models',
  'leadership',
] as const;

/** How a unit of another game is made one of this. The first line that holds gives its troop type. */
interface ConversionRule {
  troops: readonly { when: Formula; troop: string }[];
  experience: Formula;
  strength: Formula | null;
}

export interface ListRules {
  /** What a list calls the strength that a unit brings. */
  strengthKey: string;
  /** From the lowest up, with the usual one second. */
  qualities: readonly [string, string, ...string[]];
  qualityHint: string;
  leaders: LeaderRule;
  /** Empty where a list only names a unit's troop type. */
  profile: readonly ProfileField[];
  points: Formula | null;
  /** Their formulas read each word summed over the army, and `units`. */
  limits: readonly { when: Formula; says: string }[];
  converting: ConversionRule | null;
}
