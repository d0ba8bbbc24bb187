import type { OptionValues } from '../core/options';
import type { Picture } from '../scene/shapes';

export interface Paragraph {
  id: string;
  /** Other ids that lead to it. */
  covers?: readonly string[];
  title: string;
  /**
   * The author's own rule. Here and in `gapFill`, `{option}` stands for the value in force, `{option%}` for a share
   * in percent, and `{option?if on|if off}` for words that depend on a switch. `{{` is a plain brace.
   */
  text?: string;
  /** What Sandtable rules where the author gave no rule. */
  gapFill?: string;
  /** Tables that no option changes. The first cell of a row names it. */
  tables?: readonly { caption: string; rows: string[][] }[];
  /** Other options that bear on it. Tables among them are printed in full. */
  options?: readonly string[];
  /** The tests that it covers, so that a rule added to one is shown here. */
  rolls?: readonly string[];
  figure?(options: OptionValues): { caption: string; picture: Picture };
}

/** An option's name in a paragraph's words, and the form in which it is shown. */
export const PLACEHOLDER = /(?<!\{)\{(\w+)(%|\?[^|}]*\|[^}]*)?\}/g;

export function paragraphIn<P extends Pick<Paragraph, 'id' | 'covers'>>(
  rulebook: readonly P[],
  id: string | undefined,
): P | undefined {
  return (
    rulebook.find((it) => it.id === id) ?? rulebook.find(({ covers }) => covers?.some((it) => it === id))
  );
}
