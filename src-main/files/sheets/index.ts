import type { ImportFile } from '@shared/api/imports';
import { Refused } from '@shared/core/refusal';
import { listed, nameKey } from '@shared/core/words';
import { readText } from '../text';
import { entriesOf, isZip } from '../zip';
import { textSheets } from './csv';
import { openDocumentSheets } from './open-document';
import type { Book } from './sheet';

const OLD_WORKBOOK = 'd0cf11e0';

/** Goes by what the file holds, not by its name. */
export async function openBook(file: ImportFile): Promise<Book> {
  const { fileName, bytes, sheet, columns = {} } = file;
  if (Buffer.from(bytes.subarray(0, 4)).toString('hex') === OLD_WORKBOOK)
    throw new Refused(
      'not-a-sheet',
      `${fileName} is an old .xls workbook, or has a password. Save it as plain .xlsx, .ods or CSV.`,
    );
  if (!isZip(bytes)) {
    const text = readText(file);
    return { fileName, columns, text, names: [], sheets: textSheets(fileName, text.text) };
  }
  const all = entriesOf(fileName, bytes).has('content.xml')
    ? openDocumentSheets(fileName, bytes)
    : await (await import('./workbook')).workbookSheets(fileName, bytes);
  const names = all.map(({ name }) => name ?? '');
  const sheets = all.filter(({ name }) => sheet === undefined || nameKey(name ?? '') === nameKey(sheet));
  if (sheets.length > 0) return { fileName, columns, text: null, names, sheets };
  const known = listed(names.map((name) => `"${name}"`)) || 'none';
  throw new Refused('which-sheet', `${fileName} has no sheet "${sheet ?? ''}". It has ${known}.`);
}
