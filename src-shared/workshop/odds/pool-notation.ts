import type { Pool, Threshold } from './expression';
import { LIMITS, type Scanner } from './scanner';

/** How often a die may explode where no depth is written. */
export const USUAL_DEPTH = 3;

/** A die's letter: the English one, or the German, Polish or Swedish. */
export const DIE = /^(?:d|[wkt](?=\d))/;

/** "4+" and "10-", where the sign begins no further term. */
const SHORT_SCORE = /^(\d+)(\++|-)(?=\s*(?:$|[),;]|r|to |then|save|ward|wound|vs|[+*/-])|\s+\d+[+-](?!\d))/;

export function numbered(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

function dieOf(scan: Scanner): Pick<Pool, 'faces' | 'special'> {
  if (scan.match(/^(%|00(?!\d))/)) return { faces: numbered(100) };
  if (scan.take('f')) return { faces: [-1, 0, 1], special: 'fudge' };
  const digits = scan.match(/^6{2,4}(?!\d)/)?.[0].length;
  if (digits) {
    const withDigit = (faces: number[]): number[] =>
      faces.flatMap((face) => numbered(6).map((digit) => 10 * face + digit));
    return { faces: numbered(digits).reduce(withDigit, [0]), special: 'digits' };
  }
  const bracketed = scan.take('(');
  const sides = scan.number('The number of sides', 1, LIMITS.sides);
  if (bracketed && !scan.take(')')) scan.fail('A closing bracket is missing.');
  return { faces: numbered(sides) };
}

/** A score as players write it after dice, with no comparison. */
export function shortScore(scan: Scanner): Threshold | null {
  if (!scan.sees(SHORT_SCORE)) return null;
  const score = scan.number('The score', 0, LIMITS.number);
  return { is: scan.match(/^(\++|-)/)?.[0] === '-' ? '<=' : '>=', score };
}

/** A comparison and a plain number, or else one face. */
function facesOf(scan: Scanner, { faces }: Pool, what: string): Threshold {
  const is = scan.comparison();
  if (is) return { is, score: (scan.take('-') ? -1 : 1) * scan.number('The score', 0, LIMITS.number) };
  const score = scan.number(what, 1, faces.at(-1) ?? 1);
  scan.match(/^'?s(?![a-z])/);
  return { is: '=', score };
}

function kept(scan: Scanner, word: string, dice: number): NonNullable<Pool['keep']> {
  const keeping = word.startsWith('k');
  const most = keeping ? dice : dice - 1;
  if (most < 1) scan.fail('There are too few dice for that.', scan.at - word.length);
  const what = `The number to ${keeping ? 'keep' : 'drop'}`;
  const count = scan.sees(/^\d/) && !scan.sees(/^\d+[+-]\s*$/) ? scan.number(what, 1, most) : 1;
  return keeping ? { best: word !== 'kl', count } : { best: word !== 'dh', count: dice - count };
}

const OPPOSITE: Partial<Record<Threshold['is'], Threshold['is']>> = {
  '>=': '<',
  '>': '<=',
  '<=': '>',
  '<': '>=',
};

/** Rerolls may follow the dice or their score. Those after a score may be of its misses. */
export function withRerolls<Dice extends Pool>(scan: Scanner, pool: Dice, score?: Threshold): Dice {
  if (!scan.match(/^(re-?roll(ing)?|rr|ro(?!und)|r(?!ound))/)) return pool;
  const missing = score && OPPOSITE[score.is];
  const faces =
    missing && scan.match(/^(misses|fail(ure)?s)/)
      ? { ...score, is: missing }
      : facesOf(scan, pool, 'The face to reroll');
  return withRerolls(scan, { ...pool, reroll: [...(pool.reroll ?? []), faces] }, score);
}

/** Reads what follows the "d": the sides, and how the dice are rerolled, explode and are kept. */
export function readPool(scan: Scanner, count: number, place: number): Pool {
  scan.dice += count;
  if (scan.dice > LIMITS.dice)
    scan.fail(`At most ${LIMITS.dice.toLocaleString('en')} dice can be rolled at once.`, place);
  let pool: Pool = { kind: 'dice', count, ...dieOf(scan) };
  for (;;) {
    pool = withRerolls(scan, pool);
    const at = scan.place();
    const word = scan.take('!', 'e', 'kh', 'kl', 'k', 'dh', 'dl', 'd');
    if (!word) return pool;
    const part = word === '!' || word === 'e' ? 'explode' : 'keep';
    if (pool[part]) scan.fail(`These dice already ${part}.`, at);
    const highest: Threshold = { is: '=', score: pool.faces.at(-1) ?? 0 };
    const isNumbered = scan.at === scan.place() && scan.sees(/^\d/);
    if (part === 'keep') pool.keep = kept(scan, word, count);
    else if (word === '!')
      pool.explode = {
        on: highest,
        depth: isNumbered ? scan.number('The depth', 1, LIMITS.depth) : USUAL_DEPTH,
      };
    else
      pool.explode = {
        on: isNumbered || scan.sees(/^[<>]/) ? facesOf(scan, pool, 'The face that explodes') : highest,
        depth: USUAL_DEPTH,
      };
  }
}
