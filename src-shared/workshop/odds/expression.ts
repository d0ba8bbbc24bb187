import { counted, signed } from '../../core/words';

export const COMPARISONS = ['>=', '<=', '>', '<', '='] as const;

export interface Threshold {
  is: (typeof COMPARISONS)[number];
  score: number;
}

export interface Pool {
  kind: 'dice';
  count: number;
  sides: number;
  /** Faces that are rolled again, once. */
  reroll?: Threshold;
  /** How many times in a row the highest face rolls again. */
  explode?: number;
  keep?: { best: boolean; count: number };
  /** The dice that reach it are counted, instead of being added up. */
  counting?: Threshold;
}

export type Expression =
  | Pool
  | { kind: 'number'; value: number }
  | { kind: 'cards'; count: number; best: boolean }
  /** 1 so many times in ten thousand, and otherwise 0. */
  | { kind: 'chance'; ways: number }
  | { kind: 'times'; of: Expression; by: number }
  | { kind: 'sum'; terms: Expression[] }
  /** 1 where the total reaches it, and otherwise 0. */
  | { kind: 'test'; of: Expression; threshold: Threshold }
  /** The margin by which the first beats the second. */
  | { kind: 'opposed'; first: Expression; second: Expression };

export const CHANCES = 10_000;

export function reaches(value: number, { is, score }: Threshold): boolean {
  return value === score ? is.endsWith('=') : is.startsWith(value > score ? '>' : '<');
}

/** What a die is worth once it is kept, from its face and those that it exploded into. */
export function worthOf({ counting, keep }: Pool, faces: readonly number[]): number {
  const sum = faces.reduce((all, face) => all + face, 0);
  if (!counting) return sum;
  return (keep ? [sum] : faces).filter((face) => reaches(face, counting)).length;
}

function thresholdInWords({ is, score }: Threshold): string {
  const words = {
    '>=': `${score} or more`,
    '<=': `${score} or less`,
    '>': `over ${score}`,
    '<': `under ${score}`,
  };
  return is === '=' ? `exactly ${score}` : words[is];
}

function poolInWords({ count, sides, reroll, explode, keep, counting }: Pool): string {
  const highest = sides * (1 + (keep ? (explode ?? 0) : 0));
  const hopeless = counting && counting.is.startsWith('>') && !reaches(highest, counting);
  return [
    `${count > 1 ? count : 'a '}d${sides}`,
    reroll && `rerolling ${reroll.is === '=' ? `${reroll.score}s` : thresholdInWords(reroll)} once`,
    explode && `with each ${sides} rolling again, at most ${counted(explode, 'time')}`,
    keep && `keeping the ${keep.best ? 'highest' : 'lowest'}${keep.count > 1 ? ` ${keep.count}` : ''}`,
    counting && `counting the dice that show ${thresholdInWords(counting)}`,
    hopeless && `which none can (for the total, put the dice in brackets)`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** How an expression was understood. */
export function inWords(expression: Expression): string {
  switch (expression.kind) {
    case 'dice':
      return poolInWords(expression);
    case 'number':
      return String(expression.value);
    case 'cards':
      return expression.count === 1
        ? 'a card from the deck of 54, where the jokers are 0 and 14'
        : `the ${expression.best ? 'best' : 'worst'} of ${expression.count} cards, where the jokers are 0 and 14`;
    case 'chance':
      return `a chance of ${(100 * expression.ways) / CHANCES}%, as 1 for yes and 0 for no`;
    case 'times':
      return `${inWords(expression.of)}, times ${expression.by < 0 ? signed(expression.by) : expression.by}`;
    case 'sum':
      return expression.terms
        .map((term, at) =>
          at > 0 && term.kind === 'times' && term.by === -1
            ? `, less ${inWords(term.of)}`
            : `${at > 0 ? ', plus ' : ''}${inWords(term)}`,
        )
        .join('');
    case 'test':
      return `${inWords(expression.of)}: 1 if that comes to ${thresholdInWords(expression.threshold)}, and otherwise 0`;
    case 'opposed':
      return `${inWords(expression.first)}, against ${inWords(expression.second)}: the margin by which the first wins`;
  }
}
