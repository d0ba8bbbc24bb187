// The parts of a game's file that change no rule: its words, rulebook, lessons, scenarios, odds and experiments.
import type { Side } from '../../core/side';
import type { ReadyExperiment } from '../../kit/playtest';
import type { Term } from '../../kit/victory';
import type { Area } from '../../space/polygon';
import type { Point, Pose } from '../../space/pose';
import type { Edge, Feature } from '../../space/terrain';
import type { Formula } from './formula';

/** One number on a unit's card. */
export interface StatRule {
  label: string;
  value: Formula;
  suffix: string;
  when: Formula;
}

export interface Wording {
  /** What strength is counted in. Null where it is plain strength. */
  measure: readonly [one: string, many: string] | null;
  /** Units' names take plural verbs, so the log can have whole sentences. */
  plural: boolean;
  stats: readonly StatRule[] | null;
  /** The words for shared rolls, and those in which house rules are offered for some troops, or in some states. */
  rolls: Readonly<Record<string, string>>;
  troops: Readonly<Record<string, string>> | null;
  states: Readonly<Record<string, string>> | null;
}

/** Its places are on a patch of table 24" by 11". */
export interface Diagram {
  caption: string;
  units: { troop: string; at: Pose; enemy: boolean; strength?: number; formation?: string }[];
  lines: [Point, Point][];
  arrows: [Point, Point][];
  labels: { text: string; at: Point }[];
}

export interface OwnParagraph {
  id: string;
  title: string;
  text: string;
  gapFill: string;
  /** The actions, tests, tags, markers and standard paragraphs that it explains. */
  covers: readonly string[];
  /** Shared rolls, by their short names. */
  rolls: readonly string[];
  picture: Diagram | null;
}

/** What a lesson's `when` can read, besides `turn`. */
export const LESSON_WORDS = ['moved', 'unmoved', 'lost', 'charges'] as const;
export const LESSON_RINGS = ['army', 'unmoved', 'one', 'charge', 'involved'] as const;

export interface LessonRule {
  key: string;
  title: string;
  text: string;
  /** `deployment`, `initiative`, or the name of a phase or a reaction. */
  at: string;
  when: Formula;
  rings: (typeof LESSON_RINGS)[number] | null;
}

/** A unit that has a name of its own. */
export interface NamedUnit {
  name: string;
  troop: string;
  quality: string;
  leader: string | null;
  strength: number | null;
  at: Pose | null;
}

export interface ScenarioArmy {
  /** One of the game's armies, to which `units` are added. */
  army: string | null;
  side: Partial<Side>;
  units: readonly NamedUnit[];
  zone: Area | null;
  late: readonly { turn: number; edge?: Edge; along?: number; units: string[] }[];
}

export interface ScenarioRule {
  key: string;
  name: string;
  about: string;
  size: { width: number; depth: number } | null;
  /** Null for a table that is laid by lot. */
  terrain: readonly Feature[] | null;
  /** Both sides have the first army, and each feature has its twin across the table's middle. */
  mirrored: boolean;
  armies: readonly [south: ScenarioArmy, north: ScenarioArmy];
  turns: number | null;
  victory: Term[];
  lessons: readonly LessonRule[];
}

export type OddsParameter = { name: string; about: string } & (
  | { kind: 'quality' }
  /** `word` is a place among the game's words. */
  | { kind: 'switch'; who: 'unit' | 'target'; word: number; usual: boolean }
  | { kind: 'number'; who: 'unit' | 'target'; word: number; min: number; max: number }
);

/** A question for `odds`, which runs one of the game's own actions or tests. */
export interface OddsRule {
  name: string;
  about: string;
  /** The key of the action or the test. */
  of: string;
  given: readonly OddsParameter[];
  gives: readonly { name: string; value: Formula }[];
}

/** A computer player who never takes some actions, even as reactions. */
export interface HabitRule {
  id: string;
  name: string;
  never: readonly string[];
}

export interface Extras {
  wording: Wording;
  rulebook: readonly OwnParagraph[];
  lessons: readonly LessonRule[];
  scenarios: readonly ScenarioRule[];
  odds: readonly OddsRule[];
  habits: readonly HabitRule[];
  /** Their scenarios are given by key. */
  experiments: readonly ReadyExperiment[];
}
