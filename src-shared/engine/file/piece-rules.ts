// Troops and terrain, and the other things that a game names and its formulas read.
import type { MarkerKind } from '../../scene/table/piece';
import type { TerrainKind } from '../../space/terrain';
import type { Formula } from './formula';
import type { Profile } from './list-rules';
import type { Saying } from './saying';

export interface Described {
  name: string;
  /** The author's own prose. */
  about: string;
}

export interface Troop extends Described {
  id: string;
  strength: number;
  points: number;
  figure: string;
  /** The hash of a photograph of the author's own figures, or empty. */
  picture: string;
  tags: readonly string[];
  /** The author's own, without its strength and points. */
  numbers: ReadonlyMap<string, number>;
  profile: Profile;
}

export const GOINGS = ['free', 'double', 'stop', 'closed'] as const;
export type Going = (typeof GOINGS)[number];

export interface TerrainRule extends Described {
  /** The kind of feature that stands for it on a table. */
  kind: TerrainKind;
  move: Going;
  blocksSight: boolean;
  /** Its tags also hold for a unit that is attacked across it from close behind it. */
  shelters: boolean;
  closedTo: readonly string[];
  tags: readonly string[];
}

export interface MarkerRule extends Described {
  forbids: readonly string[];
  /** It is cleared when the unit moves of its own accord. */
  untilMoved: boolean;
  looks: MarkerKind | 'none' | null;
  says: Saying;
}

export const SPANS = ['battle', 'turn', 'phase'] as const;

/** A number that results add to. It is shown only if it is `called` something. */
export interface CounterRule extends Described {
  lasts: (typeof SPANS)[number];
  called: string | null;
}

/** A word that stands for a formula. */
export interface DefinitionRule {
  name: string;
  /** Its place among the game's words. */
  word: number;
  formula: Formula;
}

export interface AuraRule extends Described {
  from: Formula;
  within: Formula;
  to: 'friends' | 'enemies';
  gives: Formula;
}

export interface CardRule extends Described {
  count: number;
  /** Which units may act under it. */
  orders: Formula;
  numbers: ReadonlyMap<string, number>;
}

export interface CardsRule {
  about: string;
  hand: number;
  pack: readonly CardRule[];
}

export type OptionRule = Described & { label: string } & (
    | { value: boolean }
    | { value: number; min: number; max: number; whole: boolean }
    | { value: string; choices: readonly string[] }
  );
