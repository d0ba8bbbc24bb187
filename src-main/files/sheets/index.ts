import { Refused } from '@shared/core/refusal';
import { listed, nameKey } from '@shared/core/words';
import { isZip } from '../zip';
import { textSheets } from './csv';
import type { Sheet } from './sheet';

export interface SheetFile {
  fileName: string;
  bytes: Uint8Array;
  /** The one sheet of a workbook to read. */
  sheet?: string | undefined;
}

const OLD_WORKBOOK = 'd0cf11e0';

/** Goes by what the file holds, not by its name. */
export async function sheetsIn({ fileName, bytes, sheet }: SheetFile): Promise<Sheet[]> {
  if (Buffer.from(bytes.subarray(0, 4)).toString('hex') === OLD_WORKBOOK)
    throw new Refused(
      'not-a-sheet',
      `${fileName} is an old .xls workbook, or has a password. Save it as plain .xlsx or as CSV.`,
    );
  if (!isZip(bytes)) return textSheets(fileName, bytes);
  const sheets = await (await import('./workbook')).workbookSheets(fileName, bytes);
  const wanted = sheets.filter(({ name }) => sheet === undefined || nameKey(name ?? '') === nameKey(sheet));
  if (wanted.length > 0) return wanted;
  const names = listed(sheets.map(({ name }) => `"${name}"`)) || 'none';
  throw new Refused('which-sheet', `${fileName} has no sheet "${sheet ?? ''}". It has ${names}.`);
}
