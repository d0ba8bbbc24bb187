import type { Game } from '../core/rules/rules';
import type { SideId } from '../core/side';
import type { Piece } from '../scene/table/piece';
import type { Point } from '../space/pose';
import type { TableState } from './forces';
import type { SideStatus } from './victory';

/** A word or two on a card, and the rulebook paragraph that explains it. */
export interface Note {
  text: string;
  rule: string;
  tone?: 'good' | 'bad' | 'gold';
}

/** One number of a profile. A card has room for eight with labels of about six letters. */
export interface Stat {
  label: string;
  value: string;
  rule: string;
}

/** Lengths in it are written as `inches` writes them, so that the screen can turn them into centimetres. */
export interface UnitCard {
  name: string;
  side: SideId;
  /** "Veteran hoplites". */
  kind: Note;
  stats: Stat[];
  /** What is true of it now. */
  states: Note[];
  /** What is always true of it. */
  traits: Note[];
}

/** In the rule set's measure. `fielded` is what it began with, and `most` what the umpire may raise it to. */
interface Strength {
  left: number;
  fielded: number;
  most: number;
}

/** How far a unit shoots, charges or works some power. */
export interface Range {
  /** "Bows". The screen adds the length. */
  label: string;
  inches: number;
  /** Into the front arc from the middle of the front edge, or all round from every edge. */
  spread: 'front' | 'around';
}

/** What a unit can see, by the rule set's own tests. */
export interface FieldOfView {
  eye: Point;
  sees(point: Point): boolean;
  /** The enemies in sight, however far. */
  seen: string[];
}

/** A state that the umpire can give a unit, or take from it. */
export interface Condition {
  id: string;
  label: string;
  rule: string;
  on: boolean;
  /** The rules only keep count with it, and it has no token on a table. */
  isUnseen?: boolean;
}

export interface ArmyStanding extends SideStatus {
  breaksAt: number;
  /** Where an army breaks by a count of its units, and not of its strength: how many are spent, and how many may be. */
  byUnits?: { spent: number; breaksAt: number };
}

/**
 * What the screen and the reports need of a battle on a table, without knowing its rules. A rule set that has one
 * keeps a `TableState`, takes `TableEdit`s, and has the actions `deploy` and `beginBattle`.
 */
export interface Tabletop<State = unknown, Entry = unknown> {
  /** What strength is counted in: `['stand', 'stands']`. */
  measure: readonly [one: string, many: string];
  /** The rulebook's paragraphs on how a battle is won, and on the turn. */
  paragraphs: { victory: string; turn: string };
  /** Tests in which no face is luckier than another, such as a random direction. */
  neutralTests: readonly string[];

  /** Its units see and move alike in every direction, so they have no arcs, and are never turned or wheeled. */
  allRound?: boolean;
  /** Each unit is one man, who is also what strength is counted in. */
  singleMen?: boolean;
  /**
   * The types of its events in which a `unit` goes where it was sent, and in which it is made to move. The kit's own, such
   * as `unitMoved` and `unitDriven`, need not be given.
   */
  moveEvents?: { ordered?: readonly string[]; forced?: readonly string[] };
  pieces(view: State): Piece[];
  /** In the order of the camps. */
  standings(view: State): [ArmyStanding, ArmyStanding];
  termsInWords(view: State): string[];
  /** Both armies' named leaders, the fallen among them. */
  heroes(view: State): readonly { id: string; name: string; side: SideId }[];
  /** What the terrain at a point does, where the game has its own word on that. Null on open ground. */
  groundInWords?(view: State, point: Point): string | null;
  /**
   * How unlike its own place another is for a unit, from 0 to 1, in a game where a fraction of an inch changes its cover.
   * A move that is rounded for a real table keeps to a like place.
   */
  unlikeness?(view: State, unit: string, place: Point): number;
  /** Whether a side's choices are kept from the other, so that two people at one screen need a curtain. */
  hidesChoices(view: State): boolean;

  /** These three take any unit, on the table or off it. */
  card(view: State, unit: string): UnitCard;
  strength(view: State, unit: string): Strength;
  /** The unit as it now is, in the form that `changeUnit` takes. */
  entry(view: State, unit: string): Entry;

  /** These take a unit that is on the table, with a piece of its own or not. */
  ranges(view: State, unit: string): Range[];
  outlook(view: State, unit: string): FieldOfView;
  conditions(view: State, unit: string): Condition[];
}

export interface TableGame extends Game {
  state: TableState;
}

/** What one of its units is called, and several. */
export function unitWords({
  tabletop,
}: {
  tabletop?: Pick<Tabletop, 'singleMen' | 'measure'>;
}): readonly [one: string, many: string] {
  return tabletop?.singleMen ? tabletop.measure : ['unit', 'units'];
}
