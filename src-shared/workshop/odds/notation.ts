import { DECK_SIZE } from '../../core/fate-deck';
import { Refused } from '../../core/refusal';
import { CHANCES, COMPARISONS, type Expression, type Pool, type Threshold } from './expression';

export const LIMITS = { length: 200, dice: 10_000, sides: 10_000, number: 1_000_000, depth: 20, total: 1e12 };
/** How often a die may explode where no depth is written. */
export const USUAL_DEPTH = 3;

/** An expression that cannot be read. The message shows it with a caret under the fault. */
export class Misread extends Refused {
  constructor(
    readonly text: string,
    readonly at: number,
    readonly fault: string,
  ) {
    super('bad-expression', `${fault}\n  ${text}\n  ${' '.repeat(at)}^`);
  }
}

class Reader {
  private at = 0;
  private dice = 0;
  private readonly plain: string;

  constructor(private readonly text: string) {
    // One character for one, so that a place in this is a place in what was typed.
    const spellings: Record<string, string> = { '−': '-', '–': '-', '×': '*', x: '*' };
    this.plain = text
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
      .replace(/[−–×x]/g, (sign) => spellings[sign] ?? sign);
  }

  whole(): Expression {
    const first = this.tested();
    const expression: Expression = this.take('vs.', 'vs')
      ? { kind: 'opposed', first, second: this.tested() }
      : first;
    if (this.place() < this.text.length)
      this.fail(`"${this.text.slice(this.at, this.at + 12)}" does not belong here.`);
    return expression;
  }

  private tested(): Expression {
    const of = this.sum();
    const threshold = this.threshold();
    return threshold ? { kind: 'test', of, threshold } : of;
  }

  private sum(): Expression {
    const terms: Expression[] = [];
    for (let sign = this.take('+', '-') ?? '+'; sign; sign = this.take('+', '-') ?? '') {
      const term = this.product();
      terms.push(sign === '+' ? term : { kind: 'times', of: term, by: -1 });
    }
    return terms.length === 1 && terms[0] ? terms[0] : { kind: 'sum', terms };
  }

  private product(): Expression {
    let product = this.term();
    while (this.take('*')) {
      const [place, factor] = [this.place(), this.term()];
      if (factor.kind === 'number') product = { kind: 'times', of: product, by: factor.value };
      else if (product.kind === 'number') product = { kind: 'times', of: factor, by: product.value };
      else this.fail('Dice can be multiplied only by a number.', place);
      if (largest(product) > LIMITS.total) this.fail('That comes to too much to count.', place);
    }
    return product;
  }

  private term(): Expression {
    const place = this.place();
    if (this.take('(')) {
      const inner = this.tested();
      return this.take(')') ? inner : this.fail('A closing bracket is missing.');
    }
    const chance = /^(?:an? +)?(\d+(?:\.\d+)?) *%(?: *chance)?/.exec(this.plain.slice(place));
    if (chance) return this.chance(chance, place);
    const rank = this.take('best', 'worst');
    if (rank) {
      this.take('of');
      const count = this.number('A number of cards', 1, DECK_SIZE);
      return this.take('cards', 'card')
        ? { kind: 'cards', count, best: rank === 'best' }
        : this.fail('"cards" should follow here.');
    }
    if (this.take('a card', 'card', 'flip')) return { kind: 'cards', count: 1, best: true };
    const count = this.isAtNumber() ? this.number('A number', 0, LIMITS.number) : null;
    if (this.take('d')) return this.pool(count ?? 1, place);
    return count === null
      ? this.fail('Dice such as 2d6, or a number, should follow here.')
      : { kind: 'number', value: count };
  }

  private chance([all, percent]: RegExpExecArray, place: number): Expression {
    const ways = Math.round((Number(percent) * CHANCES) / 100);
    if (ways > CHANCES || /\.\d{3}/.test(all))
      this.fail('A chance is from 0% to 100%, with at most two decimals.');
    this.at = place + all.length;
    return { kind: 'chance', ways };
  }

  private pool(count: number, place: number): Pool {
    this.dice += count;
    if (this.dice > LIMITS.dice)
      this.fail(`At most ${LIMITS.dice.toLocaleString('en')} dice can be rolled at once.`, place);
    const pool: Pool = {
      kind: 'dice',
      count,
      sides: this.take('%') ? 100 : this.number('The number of sides', 1, LIMITS.sides),
    };
    for (;;) {
      const at = this.place();
      const word = this.take('ro', 'r', '!', 'kh', 'kl', 'k', 'dh', 'dl');
      if (!word) break;
      const part = word.startsWith('r') ? 'reroll' : word === '!' ? 'explode' : 'keep';
      if (pool[part]) this.fail(`These dice already ${part}.`, at);
      if (part === 'reroll')
        pool.reroll = this.threshold() ?? {
          is: '=',
          score: this.number('The face to reroll', 1, pool.sides),
        };
      else if (part === 'explode')
        pool.explode = this.isAtNumber() ? this.number('The depth', 1, LIMITS.depth) : USUAL_DEPTH;
      else pool.keep = this.kept(word, count);
    }
    const counting = this.threshold();
    return counting ? { ...pool, counting } : pool;
  }

  private kept(word: string, dice: number): NonNullable<Pool['keep']> {
    const keeping = word.startsWith('k');
    const most = keeping ? dice : dice - 1;
    if (most < 1) this.fail('There are too few dice for that.', this.at - word.length);
    const count = this.isAtNumber() ? this.number(`The number to ${keeping ? 'keep' : 'drop'}`, 1, most) : 1;
    return keeping ? { best: word !== 'kl', count } : { best: word === 'dl', count: dice - count };
  }

  private threshold(): Threshold | null {
    const sign = this.take(...COMPARISONS, '≥', '≤');
    if (!sign) return null;
    const is = (sign === '≥' ? '>=' : sign === '≤' ? '<=' : sign) as Threshold['is'];
    return { is, score: (this.take('-') ? -1 : 1) * this.number('The score', 0, LIMITS.number) };
  }

  private number(what: string, least: number, most: number): number {
    const digits = /^\d+/.exec(this.plain.slice(this.place()))?.[0];
    if (!digits) this.fail(`${what} should follow here.`);
    if (Number(digits) < least || Number(digits) > most)
      this.fail(`${what} must be from ${least} to ${most.toLocaleString('en')}.`);
    this.at += digits.length;
    return Number(digits);
  }

  private isAtNumber(): boolean {
    return /\d/.test(this.plain.charAt(this.place()));
  }

  private take(...words: string[]): string | undefined {
    const word = words.find((tried) => this.plain.startsWith(tried, this.place()));
    this.at += word?.length ?? 0;
    return word;
  }

  private place(): number {
    while (/\s/.test(this.plain.charAt(this.at))) this.at++;
    return this.at;
  }

  private fail(fault: string, at: number = this.place()): never {
    throw new Misread(this.text, at, fault);
  }
}

/** No total is further from 0 than this. */
function largest(expression: Expression): number {
  switch (expression.kind) {
    case 'dice':
      return expression.count * expression.sides * (1 + (expression.explode ?? 0));
    case 'number':
      return expression.value;
    case 'times':
      return Math.abs(expression.by) * largest(expression.of);
    case 'sum':
      return expression.terms.reduce((sum, term) => sum + largest(term), 0);
    default:
      return DECK_SIZE;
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
