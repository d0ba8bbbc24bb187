import type { Prompt } from '../core/rules/narration';
import type { SideId } from '../core/side';
import { listed } from '../core/words';
import { campOf, type TableState } from './forces';

export interface PhaseWords {
  phase: string;
  text: string;
  rule: string;
}

/** A rule set's words for its choices: for those who make one, and for those who wait. */
export interface ChoiceWords<State, About extends string> {
  /** Called only for a side that must choose, since another's view may lack what it needs. */
  asking(view: State, about: About): Partial<Prompt>;
  /** Follows "The Romans are". */
  doing: Record<About, string>;
}

/** The line that says what is next in a battle, as `side` should read it. */
export function battlePrompt<State extends TableState, About extends string>(
  view: State,
  side: SideId | null,
  phase: PhaseWords,
  question: { about: About; sides: readonly SideId[] } | null,
  words: ChoiceWords<State, About>,
): Prompt {
  const line = { turn: view.turn === 0 ? 'Before battle' : `Turn ${view.turn}`, ...phase };
  if (!question || view.verdict) return line;
  if (side !== null && question.sides.includes(side))
    return { ...line, ...words.asking(view, question.about) };
  const armies = listed(question.sides.map((id) => campOf(view, id).side.name));
  return { ...line, text: `${armies} are ${words.doing[question.about]}.` };
}
