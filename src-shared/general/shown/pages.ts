// A turn's words, a screenful at a time.
import { listed } from '../../core/words';
import { columnOf, placeName, zonesOf } from '../ground';
import { missionInWords } from '../missions';
import { commanderInWords, orderInWords, type BattleView, type OrderView } from './view';

export type Line =
  | { kind: 'news' | 'surprise' | 'plain'; words: string }
  | { kind: 'place'; lead: string; words: string; units: string[] }
  | { kind: 'order'; lead: string; words: string; units: string[]; question: number | null };

/** A page holds so many rows of so many letters. A gap or a question counts as rows too. */
const [ROWS, LETTERS, GAP, QUESTION] = [19, 45, 0.5, 2];

export function lineInWords(line: Line): string {
  return 'lead' in line ? orderInWords([line.lead], line) : line.words;
}

/** The question that a line hangs on, while it is still open. */
export function asksOn(view: BattleView, line: Line): { question: number; words: string } | null {
  if (line.kind !== 'order' || line.question === null) return null;
  const asked = view.questions[line.question];
  return asked?.answer === null ? { question: line.question, words: asked.words } : null;
}

const CONVENTIONS =
  'Left and right are as you sit, and “your” always means you. If another of your units is in the way, that is the target. A unit may shoot whenever its order allows. Obey each order as nearly as your rules allow.';

function deploymentOf(view: BattleView): Line[] {
  const his = [...view.units.filter(({ army }) => army === 'enemy'), ...view.blinds];
  const places = zonesOf(view.ground)
    .sort()
    .flatMap((zone): Line[] => {
      const there = his.filter((it) => it.zone === zone);
      const [lead, units] = [listed(there.map(({ name }) => name)), there.map(({ id }) => id)];
      const place = placeName(view.ground, zone).replace('the open ground at ', '');
      return there.length > 0
        ? [{ kind: 'place', lead, words: `set up ${place === zone ? 'at' : 'in or by'} ${place}`, units }]
        : [];
    });
  const blinds = 'Use any marker for a blind. It may be a unit, or nothing.';
  const unseen = his.some(({ zone }) => zone === null) ? 'Keep the rest of his army in its box.' : '';
  return [
    { kind: 'news', words: `You face ${commanderInWords(view)}. ${missionInWords(view)}` },
    ...places,
    ...(unseen
      ? [{ kind: 'plain', words: `${view.blinds.length > 0 ? `${blinds} ` : ''}${unseen}` } as const]
      : []),
    { kind: 'plain', words: CONVENTIONS },
  ];
}

/** Units with one order share a line. The lines run from the player's left to his right, and no answer changes that. */
export function linesOf(view: BattleView): Line[] {
  if (view.turn === 0) return deploymentOf(view);
  const leftFirst = view.orders.toSorted((a, b) => columnOf(a.from) - columnOf(b.from));
  const groups = Map.groupBy(leftFirst, ({ words, question }) => `${question} ${words}`);
  const lineOf = (group: OrderView[]): Line => ({
    kind: 'order',
    lead: listed(group.map(({ name }) => name)),
    words: group[0]?.words ?? '',
    units: group.map(({ unit }) => unit),
    question: group[0]?.question ?? null,
  });
  return [
    ...view.news.map((words): Line => ({ kind: 'news', words })),
    ...view.surprises.map((words): Line => ({ kind: 'surprise', words })),
    ...[...groups.values()].map(lineOf),
  ];
}

/** An order that hangs on a question is given the same room before and after the answer, so that it keeps its page. */
function rowsOf(line: Line, view: BattleView): number {
  const rows = (letters: number): number => Math.ceil(letters / LETTERS);
  const question =
    line.kind === 'order' && line.question !== null ? view.questions[line.question] : undefined;
  if (!question || !('lead' in line)) return GAP + rows(lineInWords(line).length);
  return GAP + QUESTION + rows(Math.max(question.words.length, 80) + line.lead.length);
}

export function pagesOf(view: BattleView): Line[][] {
  const pages: Line[][] = [];
  let room = 0;
  for (const line of linesOf(view)) {
    const rows = rowsOf(line, view);
    if (rows > room) {
      pages.push([]);
      room = ROWS;
    }
    pages.at(-1)?.push(line);
    room -= rows;
  }
  return pages;
}
