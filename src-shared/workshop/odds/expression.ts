import { total } from '../../core/totals';

export const COMPARISONS = ['>=', '<=', '>', '<', '='] as const;

export interface Threshold {
  is: (typeof COMPARISONS)[number];
  score: number;
}

export interface Pool {
  kind: 'dice';
  count: number;
  /** What each side shows, from the lowest up. */
  faces: readonly number[];
  /** A die that is not numbered from 1. */
  special?: 'fudge' | 'digits';
  /** Faces that are rolled again, once. */
  reroll?: Threshold[];
  /** The faces that roll again and add, and how many times in a row they may. */
  explode?: { on: Threshold; depth: number };
  keep?: { best: boolean; count: number };
  /** The dice that reach it are counted, instead of being added up. */
  counting?: Threshold;
}

/** A die is rolled for each success so far. A save stops those that reach its score, and any other roll keeps them. */
export interface Stage {
  kind: 'stage';
  of: Expression;
  isSave: boolean;
  die: Pool & { counting: Threshold };
}

export type Expression =
  | Pool
  | Stage
  | { kind: 'number'; value: number }
  | { kind: 'cards'; count: number; best: boolean }
  /** 1 so many times in ten thousand, and otherwise 0. */
  | { kind: 'chance'; ways: number }
  | { kind: 'times'; of: Expression; by: number }
  | { kind: 'divided'; of: Expression; by: number; roundsUp: boolean }
  | { kind: 'sum'; terms: Expression[] }
  /** 1 where the total reaches it, and otherwise 0. */
  | { kind: 'test'; of: Expression; threshold: Threshold }
  /** 1 where the first total stands so to the second, and otherwise 0. */
  | { kind: 'contest'; first: Expression; is: Threshold['is']; second: Expression }
  /** The margin by which the first beats the second. */
  | { kind: 'opposed'; first: Expression; second: Expression };

export const CHANCES = 10_000;

export function reaches(value: number, { is, score }: Threshold): boolean {
  return value === score ? is.endsWith('=') : is.startsWith(value > score ? '>' : '<');
}

export function isRerolled({ reroll = [] }: Pool, face: number): boolean {
  return reroll.some((threshold) => reaches(face, threshold));
}

export function quotient(value: number, { by, roundsUp }: { by: number; roundsUp: boolean }): number {
  return (roundsUp ? Math.ceil : Math.floor)(value / by) + 0;
}

/** What a face adds to its die. Unless dice are kept by their sums, each face that a die explodes into counts by itself. */
export function worthOfFace({ counting, keep }: Pool, face: number): number {
  return counting && !keep ? Number(reaches(face, counting)) : face;
}

/** What a die adds to its pool, from the worth of its faces together. */
export function worthOfDie({ counting, keep }: Pool, sum: number): number {
  return counting && keep ? Number(reaches(sum, counting)) : sum;
}

/** No total is further from 0 than this. */
export function largest(expression: Expression): number {
  switch (expression.kind) {
    case 'dice': {
      const { count, faces, explode, counting } = expression;
      return count * (counting ? 1 : (faces.at(-1) ?? 0)) * (1 + (explode?.depth ?? 0));
    }
    case 'number':
      return Math.abs(expression.value);
    case 'times':
      return Math.abs(expression.by) * largest(expression.of);
    case 'divided':
      return Math.ceil(largest(expression.of) / expression.by);
    case 'stage':
      return largest(expression.of) * largest(expression.die);
    case 'sum':
      return total(expression.terms, largest);
    case 'opposed':
      return largest(expression.first) + largest(expression.second);
    case 'cards':
      return 14;
    default:
      return 1;
  }
}
