import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml';
import { Refused } from '@shared/core/refusal';
import { LIMITS, requireXmlWithinLimits, tooLarge } from '../limits';
import { unpack } from '../zip';
import { tidyCell, type Row, type Sheet } from './sheet';

/** Rows may stand in groups, and those that are printed on every page stand apart. */
function within(parent: XmlElement, name: RegExp): XmlElement[] {
  return parent.children.flatMap((child) =>
    child instanceof XmlElement ? (name.test(child.name) ? [child] : within(child, name)) : [],
  );
}

/** A comment on a cell is no part of it. Elements without text stand for spaces, tabs and line breaks. */
function wordsOf({ name, children }: XmlElement): string {
  if (name === 'office:annotation') return '';
  const parts = children.map((it) =>
    it instanceof XmlElement ? wordsOf(it) : it instanceof XmlText ? it.text : '',
  );
  return parts.join('') + (/^text:(p|s|tab|line-break)$/.test(name) ? ' ' : '');
}

function valueOf(cell: XmlElement): string {
  const { attributes } = cell;
  const isNumber = attributes['office:value-type'] !== 'string';
  const stored =
    attributes['office:date-value']?.slice(0, 10) ?? (isNumber ? attributes['office:value'] : undefined);
  return stored ?? tidyCell(wordsOf(cell));
}

function repeats({ attributes }: XmlElement, what: 'rows' | 'columns'): number {
  return Math.max(1, Math.floor(Number(attributes[`table:number-${what}-repeated`])) || 1);
}

/** Blank cells are repeated to the edge of the sheet, so they are only counted until something follows them. */
function cellsOf(fileName: string, row: XmlElement): string[] {
  const cells: string[] = [];
  let width = 0;
  for (const cell of within(row, /^table:(covered-)?table-cell$/)) {
    const [value, from] = [valueOf(cell), width];
    width += repeats(cell, 'columns');
    if (!value) continue;
    if (width > LIMITS.columns) throw tooLarge(fileName, LIMITS.columns, 'columns');
    while (cells.length < width) cells.push(cells.length < from ? '' : value);
  }
  return cells;
}

function documentIn(fileName: string, bytes: Uint8Array): XmlElement | null {
  const xml = new TextDecoder().decode(unpack(fileName, bytes, ['content.xml']).get('content.xml'));
  if (xml.split('</table:table-row>', LIMITS.rows + 2).length > LIMITS.rows + 1)
    throw tooLarge(fileName, LIMITS.rows, 'rows');
  requireXmlWithinLimits(fileName, xml);
  try {
    return parseXml(xml).root;
  } catch {
    throw new Refused('damaged', `${fileName} is a damaged spreadsheet, or has a password.`);
  }
}

/** The sheets of an `.ods` file, as LibreOffice saves it. */
export function openDocumentSheets(fileName: string, bytes: Uint8Array): Sheet[] {
  const root = documentIn(fileName, bytes);
  let cellCount = 0;
  return (root ? within(root, /^table:table$/) : []).map((table) => {
    const rows: Row[] = [];
    let line = 1;
    for (const row of within(table, /^table:table-row$/)) {
      const [cells, times] = [cellsOf(fileName, row), repeats(row, 'rows')];
      if (cells.length > 0) {
        if (rows.length + times > LIMITS.rows) throw tooLarge(fileName, LIMITS.rows, 'rows');
        if ((cellCount += times * cells.length) > LIMITS.cells)
          throw tooLarge(fileName, LIMITS.cells, 'cells');
        for (let again = 0; again < times; again++) rows.push({ line: line + again, cells });
      }
      line += times;
    }
    return { name: table.attributes['table:name'] ?? '', rows: (preview) => rows.slice(0, preview) };
  });
}
