import { columnName, type ColumnRole, type ColumnsView } from '@shared/api/imports';
import { Refused } from '@shared/core/refusal';
import { listed, nameKey } from '@shared/core/words';
import { faultAt, filledCells, headingKey, type Book, type Row, type Sheet } from './sheet';

/** How far down a header is looked for, under titles and notes. */
const HEADER_ROWS = 50;
const ROWS_SHOWN = 6;

export interface Header {
  sheet: Sheet;
  row: Row;
}

/** A table with a role for each of its columns. */
export interface Columns<Role extends string> extends Header {
  rows: Row[];
  roles: Role[];
}

/**
 * The row that makes the best header: the lowest in `rank`, then the highest up. A row with no rank is no header.
 * Two sheets as good as each other are refused.
 */
export function headerIn(
  { fileName, sheets }: Book,
  rank: (row: Row, widest: number) => number | null,
): Header | undefined {
  const headers = sheets.flatMap((sheet) => {
    const rows = sheet.rows(HEADER_ROWS);
    const widest = Math.max(0, ...rows.map(filledCells));
    return rows.flatMap((row) => {
      const score = rank(row, widest);
      return score === null ? [] : [{ sheet, row, score }];
    });
  });
  const [best] = headers.sort((a, b) => a.score - b.score || a.row.line - b.row.line);
  const rival = best && headers.find((it) => it.sheet.name !== best.sheet.name && it.score === best.score);
  if (!rival) return best && { sheet: best.sheet, row: best.row };
  throw new Refused(
    'which-sheet',
    `${fileName} has more than one sheet that could be meant: "${best.sheet.name}" and "${rival.sheet.name}". Name the sheet to read.`,
  );
}

/** Where no heading is known, the first row that is nearly as wide as the table is taken for its header. */
export function looksLikeHeader(row: Row, widest: number): boolean {
  const blankCorner = Number(row.cells[0] === '');
  return filledCells(row) > 1 && filledCells(row) + blankCorner >= Math.max(widest - 1, widest * 0.75);
}

/** The rows under a header, without any that repeat it. */
export function rowsUnder({ sheet, row: top }: Header): Row[] {
  const keys = top.cells.map(headingKey);
  const repeatsHeader = ({ cells }: Row): boolean =>
    keys.every((key, index) => headingKey(cells[index] ?? '') === key);
  return sheet.rows().filter((row) => row.line > top.line && !repeatsHeader(row));
}

/** In a text file, a row longer than the header has had a name cut in two. */
export function requireNoSpill(fileName: string, { sheet, row: top }: Header, rows: readonly Row[]): void {
  const spilt = sheet.name === null && rows.find(({ cells }) => cells.slice(top.cells.length).some(Boolean));
  if (spilt)
    throw faultAt(
      fileName,
      spilt.line,
      'there are more cells than the header has. A name with the separator in it needs quotation marks',
    );
}

function columnsCalled({ cells }: Row, name: string): number[] {
  const matching = (same: (cell: string, index: number) => boolean): number[] =>
    cells.flatMap((cell, index) => (same(cell, index) ? [index] : []));
  const ways = [
    matching((_, index) => columnName(index) === nameKey(name)),
    matching((cell) => nameKey(cell) === nameKey(name)),
    matching((cell) => cell !== '' && headingKey(cell) === headingKey(name)),
  ];
  return ways.find((found) => found.length > 0) ?? [];
}

/** Whether the row has every heading that the user has spoken of, and he has spoken of some. */
export function hasGivenHeadings({ columns }: Book, row: Row): boolean {
  const headings = Object.keys(columns).filter((name) => !/^column \d+$/.test(nameKey(name)));
  return headings.length > 0 && headings.every((name) => columnsCalled(row, name).length > 0);
}

/** The roles that the user has given, by column. */
export function givenRoles<Role extends string>(
  { fileName, columns }: Book,
  header: Row,
  known: Readonly<Record<Role, string>>,
): Map<number, Role> {
  const roles = Object.keys(known) as Role[];
  const given = Object.entries(columns).flatMap(([name, word]) => {
    const role = roles.find((it) => headingKey(it) === headingKey(word));
    if (!role)
      throw new Refused('unknown-role', `"${word}" is not a role. A column can be ${listed(roles, 'or')}.`);
    const found = columnsCalled(header, name);
    if (found.length > 0) return found.map((column) => [column, role] as const);
    const headings = header.cells.filter(Boolean).slice(0, 30);
    throw new Refused('unknown-column', `${fileName} has no column "${name}". It has ${listed(headings)}.`);
  });
  return new Map(given);
}

export function rolesByHeading({ row, roles }: Columns<string>): ColumnRole[] {
  return roles.map((role, column) => ({ heading: row.cells[column] || columnName(column), role }));
}

export function viewOf({ sheet, row, rows, roles }: Columns<string>): ColumnsView {
  const clipped = ({ line, cells }: Row): Row => ({
    line,
    cells: roles.map((_, column) => (cells[column] ?? '').slice(0, 80)),
  });
  return {
    sheet: sheet.name,
    header: clipped(row),
    roles,
    rows: rows.slice(0, ROWS_SHOWN).map(clipped),
    more: Math.max(0, rows.length - ROWS_SHOWN),
  };
}
