import Papa from 'papaparse';
import { Refused } from '@shared/core/refusal';

export interface Row {
  /** Where the row begins in the file, from 1. */
  line: number;
  cells: string[];
}

export const SEPARATORS = [',', ';', '\t', '|'] as const;
const MOST_ROWS = 200_000;

export function faultAt(fileName: string, line: number, cause: string): Refused {
  return new Refused('bad-file', `${fileName}, line ${line}: ${cause}.`);
}

function tidyCell(cell: string): string {
  // A space before the opening quote hides the quotes from the parser, and spreadsheets keep text as ="text".
  const unquoted = /^(?:\s+|=)"((?:[^"]|"")*)"\s*$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell;
  return unquoted
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The rows that have anything in them. `preview` reads only so many, and lets broken quotes pass. */
export function rowsOf(fileName: string, text: string, separator: string, preview: number = 0): Row[] {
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
      const cells = data.map(tidyCell);
      if (cells.some(Boolean)) rows.push({ line, cells });
      if (rows.length > MOST_ROWS)
        throw faultAt(fileName, line, `a file can have at most ${MOST_ROWS.toLocaleString('en')} rows`);
      for (; cursor < meta.cursor; cursor++) if (text[cursor] === '\n') line++;
    },
  });
  return rows;
}
