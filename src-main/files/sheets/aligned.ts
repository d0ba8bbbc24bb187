import { tidyCell, type Row } from './sheet';

interface Run {
  text: string;
  from: number;
  to: number;
}

/** Words with no more than one space between them. */
const CELL = /\S+(?: \S+)*/g;
const WORD = /\S+/g;
/** No line of a table is longer, and laying one out takes time by its length. */
const LONGEST_LINE = 2000;

function runsOf(line: string, pattern: RegExp): Run[] {
  return [...line.matchAll(pattern)].map(({ 0: text, index }) => ({
    text,
    from: index,
    to: index + text.length,
  }));
}

function withoutTabs(line: string): string {
  return line
    .split('\t')
    .reduce((before, next) => `${before.padEnd((Math.floor(before.length / 8) + 1) * 8)}${next}`);
}

/** Puts each word under the column that it overlaps most, or else is nearest to. */
function laidOut(line: string, columns: readonly Run[]): string[] {
  const cells = columns.map(() => '');
  const distances = ({ from, to }: Run): number[] =>
    columns.map((column) => Math.max(from, column.from) - Math.min(to, column.to));
  for (const run of runsOf(line, CELL)) {
    // A name that fills its column stands only one space from the next cell.
    const spansTwo = distances(run).filter((distance) => distance < 0).length > 1;
    const words = runsOf(run.text, WORD).map((it) => ({
      ...it,
      from: it.from + run.from,
      to: it.to + run.from,
    }));
    for (const part of spansTwo ? words : [run]) {
      const all = distances(part);
      const column = all.indexOf(Math.min(...all));
      cells[column] = `${cells[column]} ${part.text}`.trim();
    }
  }
  return cells;
}

/** A table whose columns are lined up with spaces. A blank cell is known only by where the others stand. */
export function alignedRows(lines: readonly string[]): Row[] {
  const spaced = lines.map((line) =>
    line.length > LONGEST_LINE ? '' : withoutTabs(line.replaceAll('\t', ' \t')),
  );
  const runs = spaced.map((line) => runsOf(line, CELL));
  const columns = runs.reduce((widest, row) => (row.length > widest.length ? row : widest), []);
  return runs.map((row, at) => {
    const whole = row.length === columns.length || (row.length < 2 && !/ \d+$/.test(row[0]?.text ?? ''));
    const cells = whole ? row.map(({ text }) => text) : laidOut(spaced[at] ?? '', columns);
    return { line: at + 1, cells: cells.map(tidyCell) };
  });
}

/** The lines parted at runs of a separator, if that gives every row of the table the same number of cells. */
export function evenRows(lines: readonly string[], separator: RegExp): Row[] | null {
  const rows = lines.map((line, at) => ({
    line: at + 1,
    cells: line.trimEnd().split(separator).map(tidyCell),
  }));
  const widths = new Set(rows.map(({ cells }) => cells.length).filter((width) => width > 1));
  return widths.size === 1 ? rows : null;
}
