import type { SheetRow } from '@shared/api/imports';
import { Refused } from '@shared/core/refusal';
import type { Text } from '../text';

export type Row = SheetRow;

/** A sheet of a workbook; or a text file, as one of the usual separators would part it. */
export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  /** The rows that have anything in them. `preview` reads only so many, and lets faults pass. */
  rows(preview?: number): Row[];
}

/** A workbook or a text file, opened. */
export interface Book {
  fileName: string;
  /** The roles that the user has given, by heading. */
  columns: Readonly<Record<string, string>>;
  /** Null for a workbook. */
  text: Text | null;
  /** Of all a workbook's sheets, even where one has been chosen. */
  names: string[];
  sheets: Sheet[];
}

/** A sheet to be written. Its first row is the header. */
export interface SheetTable {
  name: string;
  rows: (string | number | null)[][];
}

export function faultAt(fileName: string, line: number, cause: string): Refused {
  return new Refused('bad-file', `${fileName}, line ${line}: ${cause}.`);
}

export function tidyCell(cell: string): string {
  if (/^[!-~]*$/.test(cell)) return cell;
  // A figure typed on an East Asian keyboard has wide digits.
  return cell
    .normalize(/^[０-９．]+$/.test(cell) ? 'NFKC' : 'NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

/** A heading without its case, accents, spaces and punctuation. */
export function headingKey(cell: string): string {
  return cell
    .slice(0, 500)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function isTotal(cell: string): boolean {
  return /^((grand|sub)?totals?(points|pts|denarii)?|sum|summe|gesamt)$/.test(headingKey(cell));
}

export function filledCells({ cells }: Row): number {
  return cells.reduce((count, cell) => count + Number(cell !== ''), 0);
}

export function stemOf(fileName: string): string {
  return fileName
    .replace(/\.\w+$/, '')
    .slice(0, 120)
    .trim();
}
