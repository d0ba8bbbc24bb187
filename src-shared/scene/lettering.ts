import type { Text } from './shapes';

/** Renderers disagree about where the middle of a line is, but agree on its baseline. */
export function baseline({ y, size }: Text): number {
  return y + size * 0.36;
}

function letterWidth(letter: string): number {
  if (/[ilIj.,:;'!| ]/.test(letter)) return 0.29;
  if (/[frt1()-]/.test(letter)) return 0.42;
  if (/[mwMW%@…]/.test(letter) || letter > '\u2e7f') return 0.96;
  return letter === letter.toLowerCase() ? 0.61 : 0.71;
}

/** An estimate for the plain face in semibold, since a picture is described with no font at hand. */
export function textWidth(words: string, size: number): number {
  return [...words].reduce((sum, letter) => sum + letterWidth(letter), 0) * size;
}

/** Shortens the words with an ellipsis until they fit. */
export function fitText(words: string, size: number, width: number): string {
  if (textWidth(words, size) <= width + 0.01) return words;
  const letters = [...words];
  while (letters.length > 1 && textWidth(`${letters.join('')}…`, size) > width) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}
