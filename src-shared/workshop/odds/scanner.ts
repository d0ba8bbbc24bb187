import { Refused } from '../../core/refusal';
import { COMPARISONS, type Threshold } from './expression';

export const LIMITS = { length: 200, dice: 10_000, sides: 10_000, number: 1_000_000, depth: 20, total: 1e12 };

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

const SPELLINGS: Record<string, string> = { '−': '-', '–': '-', '×': '*', x: '*', '÷': '/' };
const SIGNS: Record<string, Threshold['is']> = { '≥': '>=', '≤': '<=', '=>': '>=', '=<': '<=', '==': '=' };

/** Steps through dice notation, a word or a number at a time. */
export class Scanner {
  at = 0;
  /** How many dice have been read. */
  dice = 0;
  private readonly plain: string;

  constructor(readonly text: string) {
    // One character for one, so that a place in this is a place in what was typed.
    this.plain = text
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
      .replace(/[−–×÷x]/g, (sign) => SPELLINGS[sign] ?? sign);
  }

  place(): number {
    while (/\s/.test(this.plain.charAt(this.at))) this.at++;
    return this.at;
  }

  /** The pattern has to begin with `^`. */
  sees(pattern: RegExp): RegExpExecArray | null {
    return pattern.exec(this.plain.slice(this.place()));
  }

  match(pattern: RegExp): RegExpExecArray | null {
    const found = this.sees(pattern);
    this.at += found?.[0].length ?? 0;
    return found;
  }

  take(...words: string[]): string | undefined {
    const word = words.find((tried) => this.plain.startsWith(tried, this.place()));
    this.at += word?.length ?? 0;
    return word;
  }

  number(what: string, least: number, most: number): number {
    const digits = this.sees(/^\d+/)?.[0];
    if (!digits) this.fail(`${what} should follow here.`);
    if (Number(digits) < least || Number(digits) > most)
      this.fail(`${what} must be from ${least} to ${most.toLocaleString('en')}.`);
    this.at += digits.length;
    return Number(digits);
  }

  comparison(): Threshold['is'] | null {
    const sign = this.take(...Object.keys(SIGNS), ...COMPARISONS);
    return sign ? (SIGNS[sign] ?? (sign as Threshold['is'])) : null;
  }

  fail(fault: string, at: number = this.place()): never {
    throw new Misread(this.text, at, fault);
  }
}
