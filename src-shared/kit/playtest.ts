import type { Field } from '../core/fields';
import type { Cell, OptionValues } from '../core/options';
import type { Game } from '../core/rules/rules';
import type { SideId } from '../core/side';
import type { Entry } from './armoury';

/** An action, an order or a power whose use a playtest counts. */
export interface CountedChoice {
  id: string;
  name: string;
  /** "Orders", "Spells". */
  group: string;
}

export function countedChoices(group: string, names: Readonly<Record<string, string>>): CountedChoice[] {
  return Object.entries(names).map(([id, name]) => ({ id, name, group }));
}

interface StudiedPiece {
  id: string;
  name: string;
  side: SideId;
  /** What is left of it; 0 once it is lost. */
  strength: number;
  /** The `troops` tags that it has, by which a reminder finds its card. */
  tags?: readonly string[];
}

export interface Harm {
  /** Null where it came from no piece. */
  by: string | null;
  to: string;
  amount: number;
}

/** A value in a setup that an experiment can turn, such as one unit's size. */
export interface Adjustable<Setup = unknown> {
  id: string;
  /** Whose it is: "Red", "Persians: Immortals". */
  group: string;
  option: Field;
  value: Cell;
  turned(value: Cell): Setup;
}

/** From the first unit's side: its chances of winning and losing, and the mean strength that each loses. */
export interface Clash {
  win: number;
  lose: number;
  dealt: number;
  taken: number;
}

/** What a playtest counts in a game, besides its outcome. All amounts are whole numbers. */
export interface PlaytestSupport<G extends Game = Game> {
  /** What harm is counted in: "hits", "wounds". */
  measure: string;
  /** All that the sides of this match could ever choose. */
  repertoire(start: G['state']): CountedChoice[];
  /** The ploys that an action makes. With `offered`, all that the side had to pick from, those taken included. */
  choice(
    state: G['state'],
    action: G['action'],
    events: readonly G['event'][],
  ): { taken: string[]; offered?: string[] };
  pieces(state: G['state']): StudiedPiece[];
  harm(event: G['event']): readonly Harm[];
  /** The turn in progress, counted as `Outcome.turns` is, and the sides that are ahead or level in front. */
  turn(state: G['state']): number;
  leaders(state: G['state']): SideId[];
  /** One round between two of the armoury's troops, front to front, for the odds lab's matrix. */
  clash?(first: Entry, second: Entry, charging: boolean, options: G['options']): Clash;
  /** Those that no armoury gives. */
  dials?(setup: G['setup']): Adjustable<G['setup']>[];
}

export interface ReadyVersion {
  scenario: string;
  options?: OptionValues;
  /** A level or the id of a habit; `drilled` unless given. */
  players?: Readonly<Record<SideId, string>>;
}

/** A question that comes set up in the workshop: one version, two to compare, or one with a sweep. */
export interface ReadyExperiment {
  id: string;
  name: string;
  question: string;
  games: number;
  a: ReadyVersion;
  b?: ReadyVersion;
  /** `dial` is an option's name, a cell as `table.row.column`, or the id of a `Adjustable`. Wins are plotted unless `measure` names another. */
  sweep?: { dial: string; values: readonly Cell[]; measure?: string };
}
