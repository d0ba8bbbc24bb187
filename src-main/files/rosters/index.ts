import type { ImportFile, RosterRole } from '@shared/api/imports';
import type { ReadRoster } from '@shared/rosters/foreign-roster';
import { openBook } from '../sheets';
import type { Columns } from '../sheets/header';
import { faultAt, type Book } from '../sheets/sheet';
import { readText } from '../text';
import { entriesOf, isZip } from '../zip';
import { namesUnits, rosterColumns } from './columns';
import { plainTextRoster } from './plain-text';
import { readRosterFile } from './roster';
import { rosterIn } from './sheet';

/** Whether it is BattleScribe's or New Recruit's, rather than a spreadsheet or plain text. */
export function isBuildersFile(file: ImportFile): boolean {
  const { fileName, bytes } = file;
  if (isZip(bytes))
    return ![...entriesOf(fileName, bytes).keys()].some((name) => /^(xl\/|content\.xml$)/.test(name));
  if (/\.(rosz?|json|xml)$/i.test(fileName)) return true;
  return (
    !/\.xls$/i.test(fileName) &&
    /^\s*(<\?xml|<(\w+:)?roster|\{)/.test(readText({ ...file, bytes: bytes.subarray(0, 400) }).text)
  );
}

/** A table of units if it has a header, and otherwise a list in plain text if it reads as one. */
export function rosterLayout(book: Book): { columns: Columns<RosterRole> | null; list: ReadRoster | null } {
  const columns = rosterColumns(book);
  const list =
    columns && (namesUnits(columns) || Object.keys(book.columns).length > 0) ? null : plainTextRoster(book);
  return { columns: list ? null : columns, list };
}

export async function readRoster(file: ImportFile): Promise<ReadRoster> {
  if (isBuildersFile(file)) return readRosterFile(file);
  const book = await openBook(file);
  const { columns, list } = rosterLayout(book);
  const isTable =
    columns &&
    (namesUnits(columns) || (columns.roles.includes('unit') && Object.keys(book.columns).length > 0));
  const read = isTable ? rosterIn(file.fileName, columns) : list;
  if (read) return { ...read, notes: [...(book.text?.notes ?? []), ...read.notes] };
  throw faultAt(
    file.fileName,
    columns?.row.line ?? 1,
    'no header was found. Give a column for Unit, and one for Models or Points',
  );
}
