import type { z } from 'zod';
import type { Dice } from '../dice/dice';
import type { OptionTable, OptionValues } from '../options';
import type { Refusal } from '../refusal';
import type { Side, SideId } from '../side';
import type { TablePlay } from './real-table';

/** The types of one rule set. All are plain JSON with no `undefined` values, because all are stored. */
export interface Game {
  /** What a scenario gives: entrants, or armies and ground. */
  setup: unknown;
  options: OptionValues;
  /** Holds everything that the rules read, with all the options as `options`. A side's view has the same type. */
  state: unknown;
  /** An order, such as `moveUnit`. */
  action: { type: string; side: SideId };
  /** A fact in the past tense, such as `unitMoved`. It carries rolls and results, never prose. */
  event: { type: string };
  /** A change that the umpire makes by hand. */
  edit: { type: string };
}

export type Pending =
  /** `sides` must choose. `mayRevise` have plotted already, and may change their orders until the rest commit. */
  | { kind: 'choice'; sides: readonly SideId[]; mayRevise?: readonly SideId[] }
  | { kind: 'step' }
  | { kind: 'over' };

export type Decision<Event> = { events: Event[] } | { refusal: Refusal };

export function refuse(code: string, message: string, rule?: string): { refusal: Refusal } {
  return { refusal: rule === undefined ? { code, message } : { code, message, rule } };
}

/** What became of one unit or hero of a roster. */
export interface Casualty {
  rosterId: string;
  side: SideId;
  /** Stands or models; 1 for a hero. */
  fielded: number;
  lost: number;
  /** Enemy units that it destroyed or put to flight. */
  broke: number;
}

export interface Outcome {
  winner: SideId | null;
  turns: number;
  /** In finishing order. Level sides share a place, and one that did not finish has none. */
  places: { side: SideId; place: number | null }[];
  casualties: Casualty[];
  /** The rule set's own counts, which a simulation adds up. */
  stats: Record<string, number>;
}

/** What a game with secrets adds. A view is a state with the secrets blanked. */
export interface Secrecy<G extends Game> {
  /** A null side is an onlooker, who knows no side's secrets. */
  view(state: G['state'], side: SideId | null): G['state'];
  /** The event as the side sees it, or null. Evolving a view by these must give the next state's view. */
  viewEvent(event: G['event'], side: SideId | null, before: G['state']): G['event'] | null;
  /** Whether the side may be told that it is this piece whose real dice are wanted. Left out where it always may. */
  knowsOf?(state: G['state'], side: SideId | null, piece: string): boolean;
  /** A whole state that fits the view, with the secrets drawn by lot. */
  imagine(view: G['state'], side: SideId, dice: Dice): G['state'];
  /** Whether the event gives a secret away, which ends free undo as a roll does. */
  reveals(event: G['event']): boolean;
}

/** The rules of one game. Every function is pure: it changes no argument, and has no chance but the dice handed in. */
export interface Rules<G extends Game = Game> {
  id: string;
  name: string;
  /** What one match is called: "race", "battle". */
  noun: string;
  /** Rises when a stored state or event changes shape, or the same dice would give other events. `upgrade` reads older shapes. */
  version: number;
  upgrade?: {
    /** The oldest version whose dice still give the same events, so that its steps can be run again. */
    sameDiceSince?: number;
    state?(stored: unknown, version: number): G['state'];
    /** One stored event may now be several, or none. */
    event(stored: unknown, version: number, before: G['state']): G['event'] | G['event'][];
  };

  options: OptionTable;
  schemas: { setup: z.ZodType<G['setup']>; action: z.ZodType<G['action']>; edit: z.ZodType<G['edit']> };

  /** The state before any die is rolled. Throws `Refused` for a setup that cannot be played. */
  start(setup: G['setup'], options: G['options']): G['state'];
  sides(state: G['state']): readonly Side[];
  pending(state: G['state']): Pending;
  /** Accepts any legal action of a side that `pending` names. It refuses before it rolls. */
  decide(state: G['state'], action: G['action'], dice: Dice): Decision<G['event']>;
  /** The automatic step: one test or one move, and at least one event. */
  step(state: G['state'], dice: Dice): G['event'][];
  /** The umpire's change, followed by whatever repairs contacts and pending choices after it. */
  edit(state: G['state'], edit: G['edit']): Decision<G['event']>;
  /** Records an event. It holds no rules, so that old matches replay the same after a rule has changed. */
  evolve(state: G['state'], event: G['event']): G['state'];
  /** Asked once the match is over. */
  outcome(state: G['state']): Outcome;
  /**
   * The edit that leaves whatever these events moved where a person with a tape could put it, or null if none is needed.
   * Null events stand for setting out the whole table. Left out of a game that cannot be played with real figures.
   */
  rounding?(before: G['state'], events: readonly G['event'][] | null, play: TablePlay): G['edit'] | null;
  /** Left out where both sides see everything. */
  secrecy?: Secrecy<G>;
}
