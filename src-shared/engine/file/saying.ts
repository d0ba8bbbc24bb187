// An author's own sentence for the log, with blanks for names and numbers: "{unit} score {hits|hit} on {target}."
import { counted } from '../../core/words';
import { quoted, suggesting } from './faults';
import { GAME_LIMITS } from './limits';
import type { Part } from './part';

const BLANK = /\{([^{}|]*)(?:\|([^{}|]*))?(?:\|([^{}|]*))?\}/g;

/** Null where the standard words are used, and empty where nothing is to be said. */
export type Saying = string | null;

export function sayingAt(part: Part, names: readonly string[]): Saying {
  if (!part.isGiven) return null;
  const text = part.text(GAME_LIMITS.saying);
  for (const [, name = ''] of text.matchAll(BLANK))
    if (!names.includes(name)) part.fault(`Nothing here is called ${quoted(name)}.`, suggesting(name, names));
  return text;
}

export function filledIn(saying: string, values: ReadonlyMap<string, string | number>): string {
  return saying.replace(BLANK, (_, name: string, one?: string, many?: string) => {
    const value = values.get(name) ?? '';
    if (typeof value === 'string') return value;
    const amount = Math.round(value * 100) / 100;
    return (one ? counted(amount, one, many).replace(/^0 /, 'no ') : String(amount)).replace(/^-/, '−');
  });
}
