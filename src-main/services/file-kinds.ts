import type { FileView, ImportFile, SheetKind } from '@shared/api/imports';
import { unlessRefused } from '@shared/core/refusal';
import { isGameFile } from '../files/game-file';
import { resultsIn } from '../files/results';
import { resultColumns } from '../files/results/roles';
import { isBuildersFile, rosterLayout } from '../files/rosters';
import { armyHeader } from '../files/rosters/army-sheet';
import { namesUnits } from '../files/rosters/columns';
import { isSandfile } from '../files/sandfile';
import { openBook } from '../files/sheets';
import { viewOf } from '../files/sheets/header';

/** Which import a file is for. Why it cannot be read is for that import to say. */
export async function kindOfFile(file: ImportFile): Promise<SheetKind | 'whole' | 'game'> {
  if (/\.sandfile$/i.test(file.fileName) || isSandfile(file.fileName, file.bytes)) return 'whole';
  if (isGameFile(file)) return 'game';
  if (isBuildersFile(file)) return 'roster';
  const book = await openBook(file);
  if (unlessRefused(() => armyHeader(book))) return 'whole';
  const parts = book.text ? [book] : book.sheets.map((sheet) => ({ ...book, sheets: [sheet] }));
  const isRoster = parts.some((part) => {
    const { columns, list } = unlessRefused(() => rosterLayout(part)) ?? {};
    if (!list && !(columns && namesUnits(columns))) return false;
    if (columns?.roles.includes('models') && !columns.row.cells.some((it) => /^(pos|place|rank)/i.test(it)))
      return true;
    if (list && list.roster.points === 0 && unlessRefused(() => resultColumns(part))?.question === null)
      return false;
    return !unlessRefused(() => resultsIn(part))?.races.some(({ finishes }) => finishes.length > 0);
  });
  return isRoster ? 'roster' : 'results';
}

/** How a file is read, for the user to see and to change. */
export async function viewOfFile(file: ImportFile, kind: SheetKind): Promise<FileView> {
  if (kind === 'roster' && isBuildersFile(file)) return { encoding: null, sheets: [], columns: null };
  const book = await openBook(file);
  const columns = unlessRefused(() =>
    kind === 'results' ? resultColumns(book) : rosterLayout(book).columns,
  );
  const encoding = book.text && /[^\0-\x7f]/.test(book.text.text) ? book.text.encoding : null;
  return { encoding, sheets: book.names, columns: columns && viewOf(columns) };
}
