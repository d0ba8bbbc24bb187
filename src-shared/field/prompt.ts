import type { Prompt } from '../core/rule-set';
import type { SideId } from '../core/side';
import { listed } from '../core/words';
import { verdictInWords } from './briefing';
import { campOf, type TableState } from './forces';

export interface PhaseWords {
  phase: string;
  text: string;
  rule: string;
}

/** A choice that is awaited, in words for those who make it and for those who wait. */
export interface Asking {
  sides: readonly SideId[];
  /** Called only for a side that must choose, since another's view may lack what it needs. */
  ask(): Partial<Prompt>;
  /** Follows "The Romans are". */
  doing: string;
}

/** The line that says what is next in a battle, as `side` should read it. */
export function battlePrompt(
  view: TableState,
  side: SideId | null,
  phase: PhaseWords,
  asking: Asking | null,
): Prompt {
  const line = { turn: view.turn === 0 ? 'Before battle' : `Turn ${view.turn}`, ...phase };
  if (view.verdict) return { ...line, text: verdictInWords(view, view.verdict) };
  if (!asking) return line;
  if (side !== null && asking.sides.includes(side)) return { ...line, ...asking.ask() };
  const armies = listed(asking.sides.map((id) => campOf(view, id).side.name));
  return { ...line, text: `${armies} are ${asking.doing}.` };
}
