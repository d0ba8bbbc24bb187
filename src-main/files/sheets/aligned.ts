import { LIMITS, tooLarge } from '../limits';
import { tidyCell, type Row } from './sheet';

interface Run {
  text: string;
  from: number;
  to: number;
}

/** Words with no more than one space between them. */
const CELL = /\S+(?: \S+)*/g;
/** Where the heading is "Place Name", a place too stands only one space from its name. */
const PLACE_HEADING = /^ *(place|pos|pl) name\b/i;
const PLACE_OR_CELL = /(?<=^ {0,9})(?:\d+|place|pos|pl)(?= )|\S+(?: \S+)*/gi;
const WORD = /\S+/g;
/** As "===== ==== ==", with a stroke for each column. */
const RULE = /^ *[-=]{3,} [-= ]+$/;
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
function laidOut(line: string, cell: RegExp, columns: readonly Run[]): string[] {
  const cells = columns.map(() => '');
  const distances = ({ from, to }: Run): number[] =>
    columns.map((column) => Math.max(from, column.from) - Math.min(to, column.to));
  for (const run of runsOf(line, cell)) {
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

/** A line with no wide gap is still a row if it ends in a figure, or has a word squarely in every column. */
function isTitle(line: string, columns: readonly Run[]): boolean {
  const words = runsOf(line, WORD);
  const fills = (column: Run): boolean =>
    words.some(({ from, to }) => from >= column.from && to <= column.to);
  return !/\S \d+\s*$/.test(line) && !columns.every(fills);
}

/** Spaces that part cells cannot be counted beforehand, as commas are. */
function requireFewCells(fileName: string, rows: number, columns: number): void {
  if (rows * columns > LIMITS.cells) throw tooLarge(fileName, LIMITS.cells, 'cells');
}

/** Where the columns stand: as the rule under the headings shows them, or else as the fullest line does. */
function columnsOf(fileName: string, lines: readonly string[], cell: RegExp): Run[] {
  let widest: Run[] = [];
  for (const line of lines) {
    const runs = runsOf(line, RULE.test(line) ? WORD : cell);
    if (runs.length > widest.length) widest = runs;
    requireFewCells(fileName, lines.length, widest.length);
  }
  return widest;
}

/** A table whose columns are lined up with spaces. A blank cell is known only by where the others stand. */
export function alignedRows(fileName: string, lines: readonly string[]): Row[] {
  const written = lines.flatMap((text, at) =>
    text.length > LONGEST_LINE || !text.trim()
      ? []
      : [{ line: at + 1, text: withoutTabs(text.replaceAll('\t', ' \t')) }],
  );
  const texts = written.map(({ text }) => text);
  const cell = texts.some((text) => PLACE_HEADING.test(text)) ? PLACE_OR_CELL : CELL;
  const columns = columnsOf(fileName, texts, cell);
  return written.map(({ line, text }) => {
    const row = runsOf(text, cell).map((run) => run.text);
    const whole = row.length === columns.length || (row.length < 2 && isTitle(text, columns));
    return { line, cells: (whole ? row : laidOut(text, cell, columns)).map(tidyCell) };
  });
}

/** The lines parted at runs of a separator, if that gives every row of the table the same number of cells. */
export function evenRows(fileName: string, lines: readonly string[], separator: RegExp): Row[] | null {
  const rows: Row[] = [];
  const count = lines.filter(Boolean).length;
  let width = 0;
  for (const [at, line] of lines.entries()) {
    const cells = line.trimEnd().split(separator, LIMITS.columns + 1);
    if (cells.length > 1) {
      width ||= cells.length;
      if (cells.length !== width || width > LIMITS.columns) return null;
      requireFewCells(fileName, count, width);
    }
    rows.push({ line: at + 1, cells: cells.map(tidyCell) });
  }
  return width > 0 ? rows : null;
}
