// The terms in which the parts of a game's file are described. The forms, renaming and completion all work from these.
import type { Path } from '../../engine/file/faults';
import { GAME_LIMITS } from '../../engine/file/limits';
import type { Edit } from '../document/edits';
import type { Plain, Scalar, Value } from '../document/values';

/** One part of a file, such as a roll. */
export interface Place {
  root: Value;
  path: Path;
}

/** The things that an author names. Those that follow `unit.` are all words, since formulas cannot tell them apart. */
export type NameKind =
  | 'troop'
  | 'terrain'
  | 'marker'
  | 'tag'
  | 'number'
  | 'aura'
  | 'counter'
  | 'definition'
  | 'formation'
  | 'field'
  | 'quality'
  | 'unit'
  | 'phase'
  | 'action'
  | 'test'
  | 'reaction'
  | 'army'
  | 'option'
  | 'card'
  | 'die'
  | 'roll'
  | 'count'
  | 'choice';

export interface FormulaField {
  kind: 'amount' | 'condition';
  /** The plain numbers to offer. */
  picks?: readonly number[];
  /** For a number whose sign is put into words, as "1 more" is. */
  signed?(amount: number): string;
  /** What else it can be besides a formula, and the words for each. */
  besides?: Readonly<Record<string, string>>;
  /** It picks out some of a roll's dice, and may be a face or a list of faces. */
  ofDice?: true;
  /** Its names are summed over an army. */
  ofArmy?: true;
}

export type Field =
  | FormulaField
  | { kind: 'number'; min: number; max: number; percent?: true; fractions?: true }
  /** A `saying` is a sentence for the log, which may be empty and may name rolls within braces. */
  | { kind: 'text'; longest: number; saying?: true }
  | { kind: 'choice'; choices: readonly (readonly [value: Scalar, words: string])[] }
  /** Words with commas between them. Those joined by a plus are a list within the list. */
  | { kind: 'words' }
  /** With `one` it takes a single name, with `coins` the author may make up another, and `among` narrows the choice. With `either` they are read as alternatives. */
  | { kind: 'names'; of: NameKind; one?: true; coins?: true; either?: true; among?: readonly string[] };

/** A piece of a sentence, with one value of the file in it. */
export interface Clause {
  /** Where the value is, within the part. */
  key: Path;
  /** `_` stands for the value. */
  says: string;
  /** What the control is called. */
  label: string;
  field: Field;
  /** What holds while the file says nothing. */
  usual?: Scalar;
  /** Or else what the clause says then, and the words in place of its value. */
  unsaid?: string;
  blank?: string;
  /** It is left out of the sentence until it is chosen from a menu, by these words. */
  offer?: string;
  /** What it is given when it is added, or when a choice makes it needed. */
  starts?: Plain;
  /** Clauses that follow each other with one subject say it once. */
  subject?: string;
  /** What joins it to the clause before. A comma unless given. */
  joint?: string;
  /** It means nothing here, given the part's other values. */
  idle?: boolean;
  /** The part above it may be written as this value alone. */
  shorthand?: true;
  /** The last step of its key is a word of the author's own. */
  keyed?: true;
  /** What else has to change with it. */
  entails?(place: Place, value: Plain): Edit[];
}

/** Something ready made that can be added to a list. */
export interface Preset {
  words: string;
  name?: string;
  value: Plain;
}

/** Parts of one kind within another part. With `names` they are a mapping by name, and otherwise a list. */
export interface List {
  key: Path;
  title: string;
  noun: string;
  hint: string;
  names?: NameKind;
  /** Their order is part of the rules. */
  ordered?: true;
  /** There is at most one, which is written without brackets. */
  single?: true;
  form: Form;
  presets(place: Place): Preset[];
  /** What else has to change when one is added. */
  entails?(place: Place, added: Preset): Edit[];
}

export interface Form {
  clauses(place: Place): Clause[];
  lists?(place: Place): List[];
  /** Keys that it knows of and has no clause for. */
  others?: readonly string[];
}

export const CONDITION: FormulaField = { kind: 'condition' };

export const SHORT_TEXT: Field = { kind: 'text', longest: GAME_LIMITS.name };
export const SAYING: Field = { kind: 'text', longest: GAME_LIMITS.saying, saying: true };

export function amount(...picks: number[]): FormulaField {
  return { kind: 'amount', picks };
}

export function choice(choices: Readonly<Record<string, string>>): Field {
  return { kind: 'choice', choices: Object.entries(choices) };
}

/** Each is its own words. */
export function oneOf(choices: readonly string[]): Field {
  return { kind: 'choice', choices: choices.map((it) => [it, it]) };
}

/** For a key that is either true or left out. */
export function flag(words: string): Field {
  return { kind: 'choice', choices: [[true, words]] };
}

export function yesOrNo(yes: string, no: string): Field {
  return {
    kind: 'choice',
    choices: [
      [true, yes],
      [false, no],
    ],
  };
}

/** A key with dots in it goes into the part. */
export function clause(
  key: string | Path,
  says: string,
  label: string,
  field: Field,
  more: Partial<Clause> = {},
): Clause {
  return { key: typeof key === 'string' ? key.split('.') : key, says, label, field, ...more };
}

/** The author's own sentence for the log. */
export function logged(starts: string, more: Partial<Clause> = {}): Clause {
  return clause('says', 'the log says _', 'Words for the log', SAYING, {
    offer: 'Give the log your own words',
    starts,
    joint: '; ',
    ...more,
  });
}

export function sentence(clauses: Form['clauses']): Form {
  return { clauses };
}
