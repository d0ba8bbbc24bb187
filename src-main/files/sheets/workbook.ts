import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import writeXlsxFile from 'write-excel-file/node';
import { Refused } from '@shared/core/refusal';
import { LIMITS, tooLarge } from '../limits';
import { entriesOf, unpack } from '../zip';
import { tidyCell, type Sheet, type SheetTable } from './sheet';

/** Excel's own last row. Rows that are only formatted may reach it. */
const LAST_ROW = 1_048_576;
const TAG = /<(?:\w+:)?(c|row|sheet)(\s[^<>]*)>/g;

function columnNumber(letters: string): number {
  return [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

/** The reader fills in every gap, so a sheet is measured by its furthest cell and not by what it holds. */
function requireModest(fileName: string, parts: readonly Uint8Array[]): void {
  let [cells, lines, sheets] = [0, 0, 0];
  for (const part of parts) {
    const text = Buffer.from(part.buffer, part.byteOffset, part.length).toString('latin1');
    if (text.includes('<!DOCTYPE')) throw new Refused('damaged', `${fileName} declares XML entities.`);
    let [rows, columns, last] = [0, 0, 0];
    for (const [, tag, attributes = ''] of text.matchAll(TAG)) {
      const [, letters = '', digits = ''] = /\br\s*=\s*["']([a-z]*)([^"']*)/i.exec(attributes) ?? [];
      const row = Number(digits) || (digits ? Infinity : last + 1);
      if (tag === 'sheet') sheets++;
      else if (tag === 'row') last = Math.max(last, row);
      else if (!attributes.endsWith('/')) {
        rows = Math.max(rows, row, last);
        columns = Math.max(columns, columnNumber(letters.slice(0, 9)));
      }
      if (rows > LIMITS.rows || lines + last > 2 * LAST_ROW) throw tooLarge(fileName, LIMITS.rows, 'rows');
      if (columns > LIMITS.columns) throw tooLarge(fileName, LIMITS.columns, 'columns');
      if (cells + rows * columns > LIMITS.cells) throw tooLarge(fileName, LIMITS.cells, 'cells');
    }
    [cells, lines] = [cells + rows * columns, lines + last];
  }
  if (sheets > parts.length) throw new Refused('damaged', `${fileName} lists sheets that it does not have.`);
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  return cell === null ? '' : tidyCell(String(cell));
}

export async function workbookSheets(fileName: string, bytes: Uint8Array): Promise<Sheet[]> {
  const names = [...entriesOf(fileName, bytes).keys()].filter((name) => /^xl\/.*\.(xml|rels)$/.test(name));
  if (names.length === 0)
    throw new Refused('not-a-sheet', `${fileName} is not a spreadsheet. Save it as .xlsx, .ods or CSV.`);
  const parts = unpack(fileName, bytes, names);
  requireModest(fileName, [...parts.values()]);
  // Packed anew, so that the reader sees only what has been measured.
  const book = await readXlsxFile(
    zipSync(Object.fromEntries(parts), { level: 0 }).buffer as ArrayBuffer,
  ).catch((error: unknown) => {
    const cause = error instanceof Refused || !(error instanceof Error) ? '' : error.message.slice(0, 160);
    throw new Refused('damaged', `${fileName} is a damaged workbook: ${cause}.`);
  });
  return book.map(({ sheet, data }) => ({
    name: sheet,
    rows: (preview = data.length) =>
      data
        .slice(0, preview)
        .map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }))
        .filter(({ cells }) => cells.some(Boolean)),
  }));
}

/** Text is stored as text, so nothing in it is ever calculated. */
export async function asWorkbook(tables: readonly SheetTable[]): Promise<Uint8Array> {
  const sheets = tables.map(({ name, rows }) => ({
    sheet: name,
    stickyRowsCount: 1,
    columns: (rows[0] ?? []).map((_, column) => ({
      width: Math.min(
        44,
        rows.reduce((widest, row) => Math.max(widest, String(row[column] ?? '').length), 5) + 2,
      ),
    })),
    data: rows.map((row, index) =>
      row.map((cell) => {
        if (cell === null || cell === '') return null;
        if (typeof cell === 'number') return { value: cell, type: Number };
        const look = index === 0 ? { fontWeight: 'bold' as const } : {};
        return { value: cell.replace(/\p{Cc}/gu, ' '), type: String, format: '@', ...look };
      }),
    ),
  }));
  return writeXlsxFile(sheets).toBuffer();
}
