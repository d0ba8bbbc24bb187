import type { Fight } from '../dice/own-fights';
import type { LogLine } from '../rules/narration';
import type { Game } from '../rules/rules';
import type { MatchRules } from './record';
import type { SeenStep } from './view';

/** One step of a match, ready to be shown. */
export interface Frame<G extends Game = Game> {
  events: readonly G['event'][];
  before: G['state'];
  after: G['state'];
  lines: LogLine[];
  by?: SeenStep['by'];
}

const TAKEN_BACK: LogLine = { text: 'Play was taken back past a roll.' };

function linesOf(remarks: SeenStep['remarks']): LogLine[] {
  if (!remarks) return [];
  const { side, reason, news, faults = [] } = remarks;
  return [
    ...faults.map((text) => ({ text, side })),
    ...(news ? [{ text: news, side, aside: true }] : []),
    ...(reason ? [{ ...reason, side, aside: true }] : []),
  ];
}

/** The summary takes the place of the minor lines, and keeps their words and their dice. */
function folded(lines: LogLine[], summary: LogLine | null | undefined): LogLine[] {
  const first = lines.findIndex(({ minor }) => minor);
  if (!summary || first < 0) return lines;
  const minor = lines.filter((line) => line.minor);
  const details = minor.map(({ text }) => text);
  return lines
    .filter((line) => !line.minor)
    .toSpliced(first, 0, { ...summary, details, rolls: minor.flatMap(({ rolls = [] }) => rolls) });
}

function fightLine(rules: MatchRules, state: unknown, { unit, target, kind }: Fight): LogLine {
  const [name, enemy] = [unit, target].map((piece) => rules.nameOf?.(state, piece) ?? piece);
  return { text: `${name} against ${enemy} (${kind}): rolled on the table.`, pieces: [unit, target] };
}

export function framesOf(rules: MatchRules, start: unknown, steps: readonly SeenStep[]): Frame[] {
  let state = start;
  return steps.map(({ kind, events, remarks, by, fights }) => {
    const before = state;
    const lines = kind === 'undo' ? [TAKEN_BACK] : linesOf(remarks);
    for (const event of events) {
      const line = rules.narrate(event, state);
      if (line) lines.push(line);
      state = rules.evolve(state, event);
    }
    const frame = { events, before, after: state, ...(by && { by }) };
    if (by === 'rounding') return { ...frame, lines: [] };
    if (!fights) return { ...frame, lines: folded(lines, rules.summarize?.(events, before)) };
    // The rules would say that nothing came of the attacks that they passed over.
    const rolled = lines.filter(({ rolls, aside }) => aside || rolls?.length);
    return { ...frame, lines: [...rolled, ...fights.map((fight) => fightLine(rules, before, fight))] };
  });
}
