import { DECK_SIZE } from '../../core/dice/fate-deck';
import { total } from '../../core/totals';
import {
  CHANCES,
  largest,
  quotient,
  reaches,
  type Expression,
  type Pool,
  type Threshold,
} from './expression';
import { DIE, numbered, readPool, shortScore, withRerolls } from './pool-notation';
import { LIMITS, Misread, Scanner } from './scanner';

const STAGE = /^[,;]?\s*(?:then\s+)?(?:(save|ward)s?|then|(?:to\s+)?wounds?)(?:\s+on(?![a-z]))?/;

function sumOf(terms: Expression[]): Expression {
  const [first] = terms;
  if (first && terms.length === 1) return first;
  const numbers = terms.flatMap((term) => (term.kind === 'number' ? [term.value] : []));
  return numbers.length === terms.length
    ? { kind: 'number', value: total(numbers, Number) }
    : { kind: 'sum', terms };
}

function times(of: Expression, by: number): Expression {
  return of.kind === 'number' ? { kind: 'number', value: of.value * by + 0 } : { kind: 'times', of, by };
}

/** Dice are counted if one die can both make the score and miss it. Where it is beyond one die, the total is meant, unless no total could miss it. */
function isCounted(
  { count, faces, special, explode, keep }: Pool,
  threshold: Threshold,
  isChained: boolean,
): boolean {
  const [lowest = 0, highest = 0, dice] = [faces[0], faces.at(-1), keep?.count ?? count];
  if (special === 'fudge' || (dice === 1 && (!explode || keep))) return false;
  const depth = 1 + (explode?.depth ?? 0);
  const mostOfOne = keep ? highest * depth : highest;
  const tells = (least: number, most: number): boolean =>
    threshold.is === '='
      ? least <= threshold.score && threshold.score <= most
      : reaches(least, threshold) !== reaches(most, threshold);
  if (tells(lowest, mostOfOne)) return true;
  return (
    !tells(dice * lowest, dice * highest * depth) &&
    (isChained || threshold.score <= Math.max(mostOfOne, dice * lowest))
  );
}

/** The sides of the dice that were last rolled for hits, which a save is rolled with too. */
function facesAfter(expression: Expression): readonly number[] {
  if (expression.kind === 'stage') return expression.die.faces;
  if (expression.kind === 'sum' && expression.terms[0]) return facesAfter(expression.terms[0]);
  const dice = expression.kind === 'test' ? expression.of : expression;
  const wasForHits = dice.kind === 'dice' && (dice.counting || (dice !== expression && dice.count === 1));
  return wasForHits ? dice.faces : numbered(6);
}

class Reader {
  private readonly scan: Scanner;
  /** Dice in brackets are always added up. */
  private readonly bracketed = new Set<Expression>();

  constructor(text: string) {
    this.scan = new Scanner(text);
  }

  whole(): Expression {
    const { scan } = this;
    const first = this.chain();
    const expression: Expression = scan.take('vs.', 'vs')
      ? { kind: 'opposed', first, second: this.chain() }
      : first;
    if (scan.place() < scan.text.length)
      scan.fail(`"${scan.text.slice(scan.at, scan.at + 12)}" does not belong here.`);
    return expression;
  }

  /** Hits, and then any rolls that are made for each of them. */
  private chain(): Expression {
    const { scan } = this;
    let of = this.tests();
    for (;;) {
      const [place, word] = [scan.place(), scan.match(STAGE)];
      const die: Pool =
        word && scan.match(/^1?d(?=\d)/)
          ? readPool(scan, 1, place)
          : { kind: 'dice', count: 1, faces: facesAfter(of) };
      const counting =
        shortScore(scan) ??
        (word && { is: scan.comparison() ?? '>=', score: scan.number('The score', 0, LIMITS.number) });
      if (!counting) return of;
      if (largest(of) > LIMITS.dice)
        scan.fail(`At most ${LIMITS.dice.toLocaleString('en')} dice can be rolled at once.`, place);
      if (die.explode) scan.fail('Only the first dice of a chain can explode.', place);
      scan.match(/^\+(?!\s*[\dd(])/);
      of = {
        kind: 'stage',
        of,
        isSave: Boolean(word?.[1]),
        die: withRerolls(scan, { ...die, counting }, counting),
      };
    }
  }

  /** One test, or several whose successes are added: "5d6>=4 + 3d6>=5". */
  private tests(): Expression {
    const terms = [this.test()];
    for (let sign = this.scan.take('+', '-'); sign; sign = this.scan.take('+', '-')) {
      const term = this.test();
      terms.push(sign === '+' ? term : times(term, -1));
    }
    return sumOf(terms);
  }

  private test(): Expression {
    const { scan } = this;
    const of = this.sum();
    const pool = of.kind === 'dice' && !of.counting && !this.bracketed.has(of) ? of : null;
    const short = shortScore(scan);
    const is = short?.is ?? scan.comparison();
    if (!is) return of;
    const score: Expression = short ? { kind: 'number', value: short.score } : this.score(is, pool);
    if (score.kind !== 'number') return { kind: 'contest', first: of, is, second: score };
    const threshold = { is, score: score.value };
    scan.match(/^to hit/);
    if (!pool) return { kind: 'test', of, threshold };
    const counts = isCounted(pool, threshold, Boolean(scan.sees(STAGE)));
    const dice = withRerolls(scan, pool, counts || pool.count === 1 ? threshold : undefined);
    return this.scaled(counts ? { ...dice, counting: threshold } : { kind: 'test', of: dice, threshold });
  }

  /** What a total is compared with. It ends before dice that are another test's, or are added to a count. */
  private score(is: Threshold['is'], pool: Pool | null): Expression {
    const { scan } = this;
    const short = shortScore(scan);
    if (short) return { kind: 'number', value: short.score };
    const first = this.signed();
    const isCount = pool && first.kind === 'number' && isCounted(pool, { is, score: first.value }, false);
    const terms = [isCount ? first : this.scaled(first)];
    while (scan.sees(/^[+-]/)) {
      const { at, dice } = scan;
      const term = this.product();
      if (term.kind !== 'number' && (isCount || scan.comparison() || shortScore(scan))) {
        Object.assign(scan, { at, dice });
        break;
      }
      terms.push(term);
    }
    return sumOf(terms);
  }

  private sum(): Expression {
    const terms = [this.product()];
    while (this.scan.sees(/^[+-]/)) terms.push(this.product());
    return sumOf(terms);
  }

  private product(): Expression {
    // The sign comes last, so that 7-d6/2 rounds the die up and then takes it away.
    const sign = this.scan.take('+', '-');
    return sign === '-' ? times(this.product(), -1) : sign ? this.product() : this.scaled(this.term());
  }

  private scaled(first: Expression): Expression {
    const { scan } = this;
    let product = first;
    for (let sign = scan.take('*', '//', '/'); sign; sign = scan.take('*', '//', '/')) {
      const place = scan.place();
      if (sign === '*') {
        const factor = this.signed();
        if (factor.kind === 'number') product = times(product, factor.value);
        else if (product.kind === 'number') product = times(factor, product.value);
        else scan.fail('Dice can be multiplied only by a number.', place);
        if (largest(product) > LIMITS.total) scan.fail('That comes to too much to count.', place);
      } else {
        const by = scan.number('The number to divide by', 1, LIMITS.number);
        const way = scan.match(/^,? *round(?:ed|ing)? (up|down)/)?.[1] ?? (sign === '/' ? 'up' : 'down');
        const division = { by, roundsUp: way === 'up' };
        product =
          product.kind === 'number'
            ? { kind: 'number', value: quotient(product.value, division) }
            : { kind: 'divided', of: product, ...division };
      }
    }
    return product;
  }

  private signed(): Expression {
    const sign = this.scan.take('+', '-');
    return sign === '-' ? times(this.signed(), -1) : sign ? this.signed() : this.term();
  }

  private term(): Expression {
    const { scan } = this;
    const place = scan.place();
    if (scan.take('(')) {
      const inner = this.chain();
      this.bracketed.add(inner);
      return scan.take(')') ? inner : scan.fail('A closing bracket is missing.');
    }
    const [chance, percent] = scan.match(/^(?:an? +)?(\d+(?:\.\d+)?) *%(?: *chance)?/) ?? [];
    if (chance) {
      const ways = Math.round((Number(percent) * CHANCES) / 100);
      if (ways > CHANCES || /\.\d{3}/.test(chance))
        scan.fail('A chance is from 0% to 100%, with at most two decimals.', place);
      return { kind: 'chance', ways };
    }
    const rank = scan.take('best', 'worst');
    if (rank) {
      scan.take('of');
      const count = scan.number('A number of cards', 1, DECK_SIZE);
      return scan.take('cards', 'card')
        ? { kind: 'cards', count, best: rank === 'best' }
        : scan.fail('"cards" should follow here.');
    }
    if (scan.take('a card', 'card', 'flip')) return { kind: 'cards', count: 1, best: true };
    const count = scan.sees(/^\d/) ? scan.number('A number', 0, LIMITS.number) : null;
    if (scan.match(DIE)) return readPool(scan, count ?? 1, place);
    return count === null
      ? scan.fail('Dice such as 2d6, or a number, should follow here.')
      : { kind: 'number', value: count };
  }
}

/** Reads dice notation, or throws `Misread`. */
export function readExpression(text: string): Expression {
  if (text.length > LIMITS.length)
    throw new Misread(
      `${text.slice(0, 60)}...`,
      60,
      `An expression has at most ${LIMITS.length} characters.`,
    );
  return new Reader(text).whole();
}
