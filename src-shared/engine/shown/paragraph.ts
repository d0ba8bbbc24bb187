// The makings of a paragraph of a written game's rulebook.
import type { Paragraph } from '../../kit/rulebook';

/** The author's words are never taken for the name of an option. */
export function prose(...sentences: string[]): string {
  return sentences.filter(Boolean).join(' ').replaceAll('{', '{{');
}

/** A table with no rows is left out. */
export function table(
  caption: string,
  rows: readonly (readonly [name: string, ...sentences: string[]])[],
): NonNullable<Paragraph['tables']> {
  return rows.length > 0
    ? [{ caption, rows: rows.map(([name, ...sentences]) => [name, sentences.filter(Boolean).join(' ')]) }]
    : [];
}
