import type { Frame } from '../../core/match/frames';
import type { LogLine } from '../../core/rules/narration';
import type { RuleSet } from '../../kit/rule-sets/rule-set';

/** One turn, leg or round of a match. */
export interface Turn {
  title: string;
  /** Its steps, each with only the lines that belong to this turn. */
  frames: Frame[];
  start: unknown;
  end: unknown;
}

function isTold({ heading, aside }: LogLine): boolean {
  return !heading && !aside;
}

/** A turn begins at a heading of the log, or where the prompt names another. The first is what came before play. */
export function turnsOf(rules: RuleSet, start: unknown, frames: readonly Frame[]): Turn[] {
  const labelOf = (state: unknown): string => rules.prompt(state, null).turn;
  let turn: Turn = { title: labelOf(start), frames: [], start, end: start };
  const turns = [turn];
  const add = (frame: Frame, lines: readonly LogLine[]): void => {
    turn.frames.push({ ...frame, lines: lines.filter(isTold) });
    turn.end = frame.after;
  };
  const begin = (title: string): void => {
    if (turns.length > 1 && turn.frames.every(({ lines }) => lines.length === 0)) turn.title = title;
    else turns.push((turn = { title, frames: [], start: turn.end, end: turn.end }));
  };

  for (const frame of frames) {
    const { before, after, lines } = frame;
    if (rules.pending(after).kind === 'over') {
      // The log heads the verdict too, and here that is the last turn's last word.
      add(
        frame,
        lines.map((line) => ({ ...line, heading: line.heading && line !== lines.at(-1) })),
      );
      continue;
    }
    const at = lines.findIndex(({ heading }) => heading);
    const title = lines[at]?.text;
    if (title === undefined) {
      add(frame, lines);
      if (labelOf(after) !== labelOf(before)) begin(labelOf(after));
      continue;
    }
    if (lines.slice(0, at).some(isTold)) add(frame, lines.slice(0, at));
    begin(title);
    add(frame, lines.slice(at + 1));
  }
  const [first, second] = turns;
  if (first?.title === second?.title && first) first.title = 'The start';
  return turns;
}
