import { readNumber } from '@shared/core/numbers';
import type { Finish } from '@shared/season/running/results';
import { MOST_PLACE, WRECK } from '@shared/season/season';

export type Placing = Pick<Finish, 'place' | 'remark'>;

const WORDS: [pattern: RegExp, remark: string][] = [
  [/^(w|wreck|wrecked|crash|crashed|accident|collision)$/, WRECK],
  [/^(r|ret|retired|rtd|raf|abd|ab)$/, 'Ret'],
  [/^(dnf|didnotfinish|out|tle)$/, 'DNF'],
  [/^(dns|dnc|didnotstart|dnp|dna|dne?t|wd|wth|withdrew|withdrawn|abs|absent|inj|injured|[-–—]+)$/, 'DNS'],
  [/^(dnq|dnpq|didnotqualify)$/, 'DNQ'],
  [/^(dsq|dq|disq|disqualified|ex|excluded|ocs|bfd|ufd|dne|dgm|nsc)$/, 'DSQ'],
  [/^(nc|notclassified|unclassified|rdg|ood|duty|avg)$/, 'NC'],
];

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(
  ' ',
);

/** Footnotes. Raised figures go before anything else is done, or "1²" would come out as twelfth. */
const NOTES = /[⁰¹²³⁴-⁹ᴬ-ᵪᶠ*†‡§^]|\[\w{1,2}\](?=\s*$)(?<!^\[\w+\])/gu;
/** A place, and after it any marks for pole and fastest lap, or the points that it earned. */
const PLACE =
  /^(?:[=#pt']|t-|pos\.?)? ?(\d+)(?:[.,]0*)? ?(?:st|nd|rd|th|er|re|e|eme|ème|[oa°])? ?=?(?: ?\(?(?:pf|fp|p|f|fl|pole)\)?)*(?: \(\d+(?: ?pts)?\))?$/;

/** "1", "1st", "2.", "=3", "T4", "P5", "first", "1P", "(3.0)" or a word such as DNF. Null for anything else. */
export function readPlace(cell: string): Placing | null {
  if (cell.length > 40) return null;
  if (/^[1-9]\d?$/.test(cell)) return { place: Number(cell) };
  const marked = cell.replace(NOTES, '').normalize('NFKC').toLowerCase().trim();
  // A result that does not count is put in brackets.
  const text = /^[([](.*)[)\]]$/.exec(marked)?.[1] ?? marked;
  const digits = PLACE.exec(text)?.[1];
  const place =
    digits !== undefined
      ? Number(digits)
      : /e[+-]?\d+$/.test(text)
        ? (readNumber(text) ?? 0)
        : ORDINALS.indexOf(text.replace(/^(winner|won)$/, 'first')) + 1;
  if (Number.isInteger(place) && place >= 1 && place <= MOST_PLACE) return { place };
  // A sailing club writes the score beside the word, as "4.0 DNC" or "DNF/12".
  const word = text.replace(/^\d[\d.,]*[ /]*(?=[a-z]{3})|[ /(]+\d[\d.,]*\)?$/, '').replace(/[ .]/g, '');
  const [, remark] =
    WORDS.find(([it]) => it.test(word) || it.test(word.replace(/(?<=...)(pf|p|f)$/, ''))) ?? [];
  return remark ? { place: null, remark } : null;
}

/** In a grid, what is written for a team that was not in a race. */
export function isAbsence(cell: string): boolean {
  return /^(|[-–—.x/]+|0([.,]0+)?|n\/?a|\\N|null|c|cancell?ed|tb[acd])$/i.test(cell);
}

/** What a team scored. A score that does not count is put in brackets. */
export function readPoints(cell: string): number | null {
  return readNumber(cell.replace(NOTES, '').replace(/^[([](.*)[)\]]$/, '$1'));
}

/** The heading of a column that names who came there: "Winner", "2nd" or "Third place". */
export function readHeadedPlace(heading: string): Placing | null {
  return readPlace(
    heading.replace(/^(place|position) | (place|position)$/i, '').replace(/^runner.?up$/i, '2'),
  );
}

/** Several prizes. One amount, even as "1,000" or "12,5", is what a team won. */
export const PRIZES = /\d ?(, |[;/]|,\d\d?,) ?\d/;

export function holdsResult(cell: string): boolean {
  return readPlace(cell) !== null || readPoints(cell) !== null;
}
