import { distance } from 'fastest-levenshtein';
import { best } from '../../core/totals';
import { counted, listed } from '../../core/words';

/** The keys and places in lists that lead to a part of the file. */
export type Path = readonly (string | number)[];

/** Something that is wrong in a game's file, or for a warning only doubtful. */
export interface Fault {
  line: number;
  path: Path;
  message: string;
  /** What to write instead. */
  suggestion: string;
}

const MOST_SHOWN = 100;
const MOST_LISTED = 12;

export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 57)}...` : text}"`;
}

function apart(wanted: string, name: string): number {
  const [a, b] = [wanted.slice(0, 80).toLowerCase(), name.toLowerCase()];
  // Two letters that have changed places are one slip, and not two.
  const sameLetters = a.length === b.length && [...a].sort().join() === [...b].sort().join();
  return distance(a, b) - (sameLetters && a !== b ? 1.2 : 0);
}

/** Whether one could be a slip of the keys for the other. */
export function isSlipFor(wanted: string, name: string): boolean {
  return apart(wanted, name) <= (wanted.length > 6 ? 2 : 1);
}

/** The nearest of the names, or all of them if that is a poor guess and they are few. */
export function suggesting(wanted: string, known: readonly string[], otherwise = 'Take it out.'): string {
  const nearest = best(known, (name) => -apart(wanted, name));
  if (nearest === undefined) return otherwise;
  const all = known.length > 1 && known.length <= MOST_LISTED && !isSlipFor(wanted, nearest);
  return all && apart(wanted, nearest) > wanted.length / 2
    ? `The choices are ${listed(known)}.`
    : `Did you mean ${quoted(nearest)}?${all ? ` The choices are ${listed(known)}.` : ''}`;
}

export function faultInWords({ line, message, suggestion }: Fault): string {
  return `Line ${line}: ${message} ${suggestion}`;
}

/** A heading, and then a line for each. */
export function faultsInWords(fileName: string, faults: readonly Fault[]): string {
  const more = faults.length > MOST_SHOWN ? [`There are ${faults.length - MOST_SHOWN} more.`] : [];
  return [
    `${fileName} has ${counted(faults.length, 'fault')}, and was not stored.`,
    ...faults.slice(0, MOST_SHOWN).map(faultInWords),
    ...more,
  ].join('\n');
}
