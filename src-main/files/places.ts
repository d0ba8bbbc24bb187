import { MOST_PLACE } from '@shared/season/changes';
import type { Finish } from '@shared/season/results';
import { WRECK } from '@shared/season/season';

const WORDS: [pattern: RegExp, remark: string][] = [
  [/^(w|wreck|wrecked|crash|crashed|accident)$/, WRECK],
  [/^(r|ret|retired|rtd)$/, 'Ret'],
  [/^(dnf|didnotfinish|out)$/, 'DNF'],
  [/^(dns|didnotstart|dnp|dna|wd|wth|withdrew|withdrawn|absent|[-–—]+)$/, 'DNS'],
  [/^(dnq|dnpq|didnotqualify)$/, 'DNQ'],
  [/^(dsq|dq|disq|disqualified|ex|excluded)$/, 'DSQ'],
  [/^(nc|notclassified|unclassified)$/, 'NC'],
];

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(
  ' ',
);

/** "1", "1st", "2.", "=3", "T4", "P5", "first" or a word such as DNF. Null for anything else. */
export function readPlace(cell: string): Omit<Finish, 'team'> | null {
  const text = cell.normalize('NFKC').toLowerCase();
  const digits = /^(?:[=#pt']|t-)? ?(\d+)(?:[.,]0*)? ?(?:st|nd|rd|th|[o°])? ?[=*†]?$/.exec(text)?.[1];
  const place =
    digits === undefined ? ORDINALS.indexOf(text.replace(/^winner$/, 'first')) + 1 : Number(digits);
  if (place >= 1 && place <= MOST_PLACE) return { place };
  const [, remark] = WORDS.find(([pattern]) => pattern.test(text.replace(/[ .]/g, ''))) ?? [];
  return remark ? { place: null, remark } : null;
}
