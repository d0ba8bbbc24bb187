import { counted, listed } from '../core/words';
import { isFighting, type TableState } from '../kit/forces';
import { foesOf } from '../kit/melee';
import type { PlayedStep } from '../kit/review/turning-points';
import type { Tabletop } from '../kit/tabletop';
import { distance } from '../space/pose';

/** More units than this on the move are counted rather than named. */
const MOST_NAMED = 3;
const SENTENCES_A_PARAGRAPH = 7;

/** Markers that only say whose turn it is, or how much favor a priest has, are no news. */
const NEWSLESS = ['ready', 'ordered', 'die', 'hiding', 'favor'];

function conditionsIn(tabletop: Tabletop<TableState>, state: TableState): Map<string, string> {
  const pieces = new Map(tabletop.pieces(state).map((piece) => [piece.id, piece]));
  return new Map(
    state.units.map((unit) => {
      const markers = pieces.get(unit.id)?.markers.filter(({ kind }) => !NEWSLESS.includes(kind));
      const foes = isFighting(unit) ? foesOf(state, unit).map(({ id }) => id) : [];
      return [unit.id, JSON.stringify([unit.status, tabletop.strength(state, unit.id).left, markers, foes])];
    }),
  );
}

/** "Trojans move the Royal Guard and 4 other units", for those that only marched. */
function marchesInWords(start: TableState, end: TableState, named: ReadonlySet<string>): string[] {
  const was = new Map(start.units.filter(isFighting).map((unit) => [unit.id, unit]));
  return end.camps.flatMap(({ side }) => {
    const names = end.units
      .filter((unit) => unit.side === side.id && isFighting(unit) && !named.has(unit.id))
      .filter((unit) => distance(unit, was.get(unit.id) ?? unit) >= 1)
      .map(({ name }) => name);
    const rest = names.length > MOST_NAMED + 1 ? [counted(names.length - MOST_NAMED, 'other unit')] : [];
    const movers = listed(rest.length > 0 ? [...names.slice(0, MOST_NAMED), ...rest] : names);
    return movers ? [`${side.name} move ${movers}.`] : [];
  });
}

/** The log's line without its arithmetic, and without the blows that came to nothing. */
function trimmed(text: string): string[] {
  const clauses = text
    .replace(/ \([^()]*\d[^()]*\)(?=[:.,])/g, '')
    .replace(/ with \d+ attacks?(?=:)/, '')
    .replace(/\.$/, '')
    .split('; ')
    .filter((clause) => !/\bno (damage|effect|hits)\b/.test(clause));
  return clauses.length > 0 ? [clauses.join('; ').replace(/[^!]$/, '$&.')] : [];
}

/** The marches in a sentence for each side, and then each line about a unit that something happened to. */
export function battleSentences(tabletop: Tabletop<TableState>, frames: readonly PlayedStep[]): string[] {
  const news = frames.flatMap(({ before, after, lines }) => {
    if (lines.length === 0) return [];
    const [was, now] = [conditionsIn(tabletop, before), conditionsIn(tabletop, after)];
    return lines.filter(
      ({ pieces = [], routine }) =>
        !routine && (after.verdict || pieces.some((id) => was.get(id) !== now.get(id))),
    );
  });
  const [start, end] = [frames[0]?.before, frames.at(-1)?.after];
  const named = new Set(news.flatMap(({ pieces = [] }) => pieces));
  return [
    ...(start && end ? marchesInWords(start, end, named) : []),
    ...news.flatMap(({ text }) => trimmed(text)),
  ];
}

/** Two plain sentences running about one subject become one: "Red swings wide, and takes the lead!" */
function joined(sentences: readonly string[], names: readonly string[]): string[] {
  const run: string[] = [];
  for (const sentence of sentences) {
    const last = run.at(-1) ?? '';
    const subject = names.find((name) => sentence.startsWith(`${name} `) && last.startsWith(`${name} `));
    const [first = '', second = ''] = [last, sentence].map((said) => said.slice((subject?.length ?? 0) + 1));
    const plain = subject && /^[a-z][^,;:.!]*[.!]$/.test(first) && /^[a-z][^,;:]*$/.test(second);
    if (sentence === last) run[run.length - 1] = last.replace(/[.!]$/, ', twice$&');
    else if (plain) run[run.length - 1] = `${last.slice(0, -1)}, and ${second}`;
    else run.push(sentence);
  }
  return run;
}

/** In paragraphs of about equal length. `names` are those that a sentence may begin with. */
export function asProse(sentences: readonly string[], names: readonly string[]): string[] {
  const all = joined(
    sentences,
    names.toSorted((a, b) => b.length - a.length),
  );
  const count = Math.ceil(all.length / SENTENCES_A_PARAGRAPH);
  const cut = (paragraph: number): number => Math.round((paragraph * all.length) / count);
  return Array.from({ length: count }, (_, at) => all.slice(cut(at), cut(at + 1)).join(' '));
}
