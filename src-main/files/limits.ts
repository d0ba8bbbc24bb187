import { MOST_MEGABYTES } from '@shared/api/files';
import { Refused } from '@shared/core/refusal';

/** Each is far above real use, and is checked before the work that it bounds. */
export const LIMITS = {
  megabytes: MOST_MEGABYTES,
  levels: 64,
  rows: 200_000,
  /** Of any text file, blank ones included. */
  lines: 1_500_000,
  columns: 16_384,
  cells: 5_000_000,
  /** In one cell of a text file. A spreadsheet allows a third as many. */
  characters: 100_000,
  /** XML elements, or JSON objects and lists. */
  parts: 1_500_000,
  zipEntries: 10_000,
} as const;

export const MEGABYTE = 2 ** 20;

export function tooLarge(fileName: string, most: number, what: string): Refused {
  return new Refused('file-too-large', `${fileName} has more than ${most.toLocaleString('en')} ${what}.`);
}

export function tooDeep(fileName: string): Refused {
  return new Refused('too-deep', `${fileName} is nested more than ${LIMITS.levels} levels deep.`);
}

/** A level of a roster is two of its file's: a list, and a member of it. */
const DEEPEST = 2 * LIMITS.levels + 16;

export function requireXmlWithinLimits(fileName: string, text: string): void {
  let [parts, attributes, depth] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const [sign, next] = [text[at], text[at + 1]];
    if (sign === '=' && ++attributes > 2 * LIMITS.parts)
      throw tooLarge(fileName, 2 * LIMITS.parts, 'attributes');
    if ((sign === '/' && next === '>') || (sign === '<' && next === '/')) depth--;
    if (sign !== '<' || next === '/') continue;
    if (++parts > LIMITS.parts) throw tooLarge(fileName, LIMITS.parts, 'elements');
    if (next !== '!' && next !== '?' && ++depth > DEEPEST) throw tooDeep(fileName);
  }
}

export function requireJsonWithinLimits(fileName: string, text: string): void {
  let [parts, values, depth, quoted] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') quoted = !quoted;
    else if (quoted) at += Number(sign === '\\');
    else if (sign === '}' || sign === ']') depth--;
    else if (sign === ',' && ++values > LIMITS.cells) throw tooLarge(fileName, LIMITS.cells, 'values');
    else if (sign === '{' || sign === '[') {
      if (++depth > DEEPEST) throw tooDeep(fileName);
      if (++parts > LIMITS.parts) throw tooLarge(fileName, LIMITS.parts, 'objects and lists');
    }
  }
}
