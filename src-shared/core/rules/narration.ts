import type { Roll } from '../dice/roll';
import type { SideId } from '../side';
import type { Game } from './rules';

/** One event in words. */
export interface LogLine {
  text: string;
  /** A heading opens a turn or a leg. */
  heading?: boolean;
  /** The computer is speaking its mind. */
  aside?: boolean;
  /** Not worth a place in a report. On a table, a report also leaves out whatever changed nothing. */
  routine?: boolean;
  /** It is one of the details of its step's summary, if the step has one. */
  minor?: boolean;
  /** The lines that it sums up, which show when it is opened. */
  details?: string[];
  side?: SideId;
  /** The pieces concerned. */
  pieces?: string[];
  rolls?: Roll[];
  /** The id of the rulebook paragraph behind it. */
  rule?: string;
}

/** The line that says what is next. `turn` and `phase` stay the same for as long as the turn and the phase last. */
export interface Prompt {
  /** "Turn 3", or "Lap 1, far turn". */
  turn: string;
  phase: string;
  /** What the side has to choose; or what is happening; or, at the end, the verdict. */
  text: string;
  rule?: string;
}

/** How a game is put into words, for the prompt line, the log and reports. */
export interface Narration<G extends Game = Game> {
  prompt(view: G['state'], side: SideId | null): Prompt;
  /** Null for bookkeeping that is not worth a line. */
  narrate(event: G['event'], before: G['state']): LogLine | null;
  /** One line for a step whose `minor` lines would be too many, such as a melee. Null for any other step. */
  summarize?(events: readonly G['event'][], before: G['state']): LogLine | null;
  /** The name of a test's roller. Left out where each side is one piece. */
  nameOf?(view: G['state'], piece: string): string | undefined;
  /** Words for the names of tests and the reasons of modifiers, as they would stand in mid-sentence. */
  labels: Readonly<Record<string, string>>;
}
