import Papa from 'papaparse';
import { Refused } from '@shared/core/refusal';
import { LIMITS, tooLarge } from '../limits';
import { alignedRows, evenRows } from './aligned';
import { faultAt, tidyCell, type Row, type Sheet, type SheetTable } from './sheet';

const SEPARATORS = [',', ';', '\t', '|'];

/** Text that a spreadsheet would take for a formula, under any apostrophes that already guard it. */
const FORMULA = /^'*[=+\-@]/;

function cellOf(written: string): string {
  // A space before the opening quote hides the quotes from the parser, and spreadsheets keep text as ="text".
  const unquoted = /^(?:\s+|=)"((?:[^"]|"")*)"\s*$/.exec(written.length < 5000 ? written : '')?.[1];
  const cell = tidyCell(unquoted?.replaceAll('""', '"') ?? written);
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Not a blank line, the fence round a pasted table, or a line that is ruled under a heading. */
function hasContent({ cells }: Row): boolean {
  if (/^```\w*$/.test(cells[0] ?? '')) return false;
  if (cells.some((cell) => /[^-=_:+| ]/.test(cell))) return true;
  return cells.some(Boolean) && cells.every((cell) => cell.length < 3);
}

/** A table parted by bars is Markdown, where a cell may be in bold or be a link. */
function withoutMarkup(cell: string): string {
  return cell.replace(/^(\*\*|__|`)(.+)\1$/, '$2').replace(/^\[([^\]]+)\]\([^()]*\)$/, '$1');
}

function rowsOf(fileName: string, text: string, separator: string, preview: number): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let cursor = 0;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    preview,
    step({ data, errors, meta }) {
      if (errors.length > 0 && preview === 0)
        throw faultAt(fileName, line, 'a quotation mark is not closed, or stands in the middle of a cell');
      const cells = separator === '|' ? data.map(cellOf).map(withoutMarkup) : data.map(cellOf);
      if (cells.some(Boolean)) rows.push({ line, cells });
      for (; cursor < meta.cursor; cursor++) if (text[cursor] === '\n') line++;
    },
  });
  return rows;
}

/** Counts whatever could part two cells, so that a huge sheet is refused before it is parsed. */
function requireModest(fileName: string, text: string): void {
  let [cells, rows, inRow, cellStart, written] = [0, 0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '\n') [inRow, written] = [0, false];
    else if (sign !== ',' && sign !== ';' && sign !== '\t' && sign !== '|') {
      if (at - cellStart > LIMITS.characters)
        throw tooLarge(fileName, LIMITS.characters, 'characters in a cell');
      if (written || sign === ' ' || sign === '"') continue;
      if (++rows > LIMITS.rows) throw tooLarge(fileName, LIMITS.rows, 'rows');
      written = true;
      continue;
    }
    cellStart = at;
    if (++inRow > LIMITS.columns) throw tooLarge(fileName, LIMITS.columns, 'columns');
    if (++cells > LIMITS.cells) throw tooLarge(fileName, LIMITS.cells, 'cells');
  }
}

/** The text as each way of parting cells would have it. The header shows which is meant. */
export function textSheets(fileName: string, text: string): Sheet[] {
  if (text.trim() === '') throw new Refused('bad-file', `${fileName} is empty.`);
  requireModest(fileName, text);
  // A preview needs only the top, but whether runs of tabs are even can be told only from all of it.
  const lines = (preview: number): string[] => text.split('\n', preview > 0 ? 4 * preview : undefined);
  const tabRuns = text.includes('\t\t') ? evenRows(fileName, lines(0), /[ \t]*\t[ \t]*/) : null;
  const readers = [
    ...SEPARATORS.map(
      (separator) => (preview: number) =>
        separator === '\t' && tabRuns
          ? tabRuns.slice(0, preview || undefined)
          : rowsOf(fileName, text, separator, preview),
    ),
    (preview: number) => alignedRows(fileName, lines(preview)),
    (preview: number) => evenRows(fileName, lines(preview), / +/) ?? [],
  ];
  return readers.map((read) => ({ name: null, rows: (preview = 0) => read(preview).filter(hasContent) }));
}

/** With the byte-order mark by which Excel knows UTF-8, and an apostrophe before whatever it would calculate. */
export function asCsv({ rows }: SheetTable): Uint8Array {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell)),
  );
  // A spreadsheet in much of Europe parts cells at semicolons, which must not set a formula free.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t|]/.test(cell);
  return Buffer.from(`\ufeff${Papa.unparse(guarded, { quotes })}\r\n`);
}
