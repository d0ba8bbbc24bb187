import { Refused } from '@shared/core/refusal';

export interface Row {
  /** Where the row begins in the file, from 1. */
  line: number;
  cells: string[];
}

/** A sheet of a workbook; or a text file, as one of the usual separators would part it. */
export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  /** The rows that have anything in them. `preview` reads only so many, and lets faults pass. */
  rows(preview?: number): Row[];
}

/** A sheet to be written. Its first row is the header. */
export interface Table {
  name: string;
  rows: (string | number | null)[][];
}

/** How far down a header is looked for, under titles and notes. */
const HEADER_ROWS = 50;

export function faultAt(fileName: string, line: number, cause: string): Refused {
  return new Refused('bad-file', `${fileName}, line ${line}: ${cause}.`);
}

export function tidyCell(cell: string): string {
  if (/^[!-~]*$/.test(cell)) return cell;
  return cell
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

export function headingKey(cell: string): string {
  return cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export function isTotal(cell: string): boolean {
  return /^((grand|sub)?totals?|sum)$/.test(headingKey(cell));
}

/** The first column with the earliest of these headings, or -1. */
export function columnOf(keys: readonly string[], headings: readonly string[]): number {
  return headings.map((heading) => keys.indexOf(heading)).find((index) => index >= 0) ?? -1;
}

export interface Header<Layout> {
  sheet: Sheet;
  row: Row;
  layout: Layout;
}

/** The row that makes the best header: the lowest in `rank`, then the highest up. Two sheets as good are refused. */
export function headerIn<Layout>(
  fileName: string,
  sheets: readonly Sheet[],
  layoutOf: (row: Row) => Layout | null,
  rank: (header: Header<Layout>) => number,
): Header<Layout> | undefined {
  const headers = sheets.flatMap((sheet) =>
    sheet.rows(HEADER_ROWS).flatMap((row) => {
      const layout = layoutOf(row);
      return layout ? [{ sheet, row, layout }] : [];
    }),
  );
  const [best] = headers.sort((a, b) => rank(a) - rank(b) || a.row.line - b.row.line);
  const rival = best && headers.find((it) => it.sheet.name !== best.sheet.name && rank(it) === rank(best));
  if (!rival) return best;
  throw new Refused(
    'which-sheet',
    `${fileName} has more than one sheet that could be meant: "${best.sheet.name}" and "${rival.sheet.name}". Name the sheet to read.`,
  );
}

/** The rows under a header, without any that repeat it. */
export function rowsUnder(fileName: string, { sheet, row: top }: Header<unknown>): Row[] {
  const keys = top.cells.map(headingKey);
  const repeatsHeader = ({ cells }: Row): boolean =>
    keys.every((key, index) => headingKey(cells[index] ?? '') === key);
  const rows = sheet.rows().filter((row) => row.line > top.line && !repeatsHeader(row));
  const spilt = sheet.name === null && rows.find(({ cells }) => cells.slice(keys.length).some(Boolean));
  if (!spilt) return rows;
  throw faultAt(
    fileName,
    spilt.line,
    'there are more cells than the header has. A name with the separator in it needs quotation marks',
  );
}
