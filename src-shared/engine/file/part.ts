import { z } from 'zod';
import { wording } from '../../core/schemas';
import { listed, nameKey } from '../../core/words';
import { quoted, suggesting, type Fault, type Path } from './faults';
import { GAME_LIMITS } from './limits';
import type { Page } from './yaml';

/** Past this many, the file is plainly no game, and looking further would only take time. */
const MOST_FAULTS = 1000;
const YES_OR_NO = z.union([z.boolean(), z.stringbool(), z.literal([0, 1]).transform(Boolean)]);
const TEXT = z.union([z.string(), z.number().transform(String), z.boolean().transform(String)]);
const NUMBER = z.union([
  z.number(),
  z
    .string()
    .trim()
    .regex(/^[+-]?\d+(\.\d+)?$/)
    .transform(Number),
]);

/** A schema takes far longer to make than to use, and a game asks for the same few many times. */
const SCHEMAS = new Map<string, z.ZodType>();

function schemaFor<T>(wanted: string, make: () => z.ZodType<T>): z.ZodType<T> {
  if (!SCHEMAS.has(wanted)) SCHEMAS.set(wanted, make());
  return SCHEMAS.get(wanted) as z.ZodType<T>;
}

export interface Findings {
  faults: Fault[];
  warnings: Fault[];
}

function shown(value: unknown): string {
  if (value instanceof Map) return 'a mapping';
  if (Array.isArray(value)) return 'a list';
  return value === null || value === undefined ? 'empty' : quoted(String(value));
}

/**
 * One place in a game's file. Reading a faulty value notes the fault and gives a stand-in, so that the rest of the file
 * is still read and every fault is found at once.
 */
export class Part {
  constructor(
    readonly value: unknown,
    readonly path: Path,
    private readonly page: Page,
    private readonly findings: Findings,
  ) {}

  get isGiven(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** Its key, or that of the list that it is in. */
  get key(): string {
    return String(this.path.findLast((step) => typeof step === 'string') ?? 'the file');
  }

  get isHopeless(): boolean {
    return this.findings.faults.length >= MOST_FAULTS;
  }

  fault(message: string, suggestion: string): void {
    if (!this.isHopeless) this.findings.faults.push(this.finding(message, suggestion));
  }

  warn(message: string, suggestion: string): void {
    this.findings.warnings.push(this.finding(message, suggestion));
  }

  /** Notes a fault if it is missing. `example` is a value that would do. */
  required(example: string): this {
    const whose =
      this.path.length > 1
        ? quoted(String(this.path.slice(0, -1).findLast((step) => typeof step === 'string')))
        : 'The game';
    if (!this.isGiven) this.fault(`${whose} has no ${this.key}.`, `Add "${this.key}: ${example}".`);
    return this;
  }

  get(key: string): Part {
    return this.child(this.value instanceof Map ? this.value.get(key) : undefined, key);
  }

  /** The same place, as if this were written there. */
  saying(value: unknown): Part {
    return new Part(value, this.path, this.page, this.findings);
  }

  /** The members of a mapping, in order, without its `about`. */
  members(): Part[] {
    if (!(this.value instanceof Map)) {
      if (this.isGiven)
        this.fault(
          `${quoted(this.key)} must be a mapping, and is ${shown(this.value)}.`,
          'Write its parts as "name: value", indented or within { }.',
        );
      return [];
    }
    return [...this.value].flatMap(([key, value]) => {
      const isName = typeof key !== 'object';
      if (!isName)
        this.fault(
          `One of the parts of ${quoted(this.key)} has no name.`,
          'Write each part as "name: value".',
        );
      return isName && (key !== 'about' || value instanceof Map) ? [this.child(value, String(key))] : [];
    });
  }

  /** Checks that a mapping has no keys but these and `about`. */
  withKeys(known: readonly string[]): this {
    for (const member of this.members()) {
      if (known.includes(member.key) || this.isHopeless) continue;
      const cut = !member.isGiven && /[\s()]/.test(member.key);
      member.fault(
        `${quoted(member.key)} means nothing here.`,
        cut
          ? 'Within { }, put quotes round a formula or a sentence that has a comma in it.'
          : suggesting(member.key, known),
      );
    }
    return this;
  }

  /** The members of a mapping whose keys are names of the author's own. */
  named(most: number): Part[] {
    const seen = new Set<string>();
    return this.atMost(this.members(), most).filter((member) => {
      const key = nameKey(member.key);
      if (key === '' || member.key.length > GAME_LIMITS.name || /[\p{Cc}]/u.test(member.key))
        member.fault(
          `A name must be one line of 1 to ${GAME_LIMITS.name} characters.`,
          'Give it a short name.',
        );
      else if (seen.has(key))
        member.fault(
          `${quoted(member.key)} differs from another name only by capitals or spaces.`,
          'Rename it.',
        );
      return !seen.has(key) && seen.add(key);
    });
  }

  /** The items of a list. One item may be written without its brackets. */
  items(most: number): Part[] {
    if (!Array.isArray(this.value)) return this.isGiven ? [this] : [];
    return this.atMost(
      this.value.map((item, index) => this.child(item, index)),
      most,
    );
  }

  get about(): string {
    const about = this.get('about');
    return about.value instanceof Map ? '' : about.text(GAME_LIMITS.about);
  }

  text(longest: number = GAME_LIMITS.name): string {
    const text = schemaFor(`text ${longest}`, () => TEXT.pipe(z.string().trim().max(longest)));
    return this.checked(
      text,
      '',
      `text of at most ${longest.toLocaleString('en')} characters`,
      'Shorten it, or put quotes round it.',
    );
  }

  yesOrNo(otherwise: boolean): boolean {
    return this.checked(YES_OR_NO, otherwise, 'true or false', 'Write true or false.');
  }

  number(otherwise: number, min: number, max: number, kind: 'whole' | 'any' = 'whole'): number {
    const range = `a ${kind === 'whole' ? 'whole ' : ''}number from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;
    const schema = schemaFor(`${kind} ${min} ${max}`, () =>
      NUMBER.pipe((kind === 'whole' ? z.int() : z.number()).min(min).max(max)),
    );
    return this.checked(schema, otherwise, range, `Write a plain number, such as ${otherwise}.`) + 0;
  }

  /** One of some words, whatever its capitals. Null if it is missing or none of them. */
  oneOf<Word extends string>(words: readonly Word[], noun?: string): Word | null {
    const word =
      words.find((known) => known === this.value) ??
      words.find((known) => nameKey(known) === nameKey(String(this.value)));
    if (!this.isGiven || word !== undefined) return this.isGiven ? (word ?? null) : null;
    const message = noun
      ? typeof this.value === 'object'
        ? `${quoted(this.key)} must be a name, and is ${shown(this.value)}.`
        : `There is no ${noun} ${shown(this.value)}.`
      : `${quoted(this.key)} must be ${listed(words, 'or')}, and is ${shown(this.value)}.`;
    this.fault(message, suggesting(String(this.value), words, `Add the ${noun}, or take this out.`));
    return null;
  }

  /** A list of such words. */
  someOf(words: readonly string[], noun: string): string[] {
    return [...new Set(this.items(GAME_LIMITS.words).flatMap((item) => item.oneOf(words, noun) ?? []))];
  }

  /** So many plain numbers, as in `example`. Past `least` they may be left out. */
  numbers(example: string, least: number, most: number = least): number[] {
    const items = this.items(Infinity);
    if (items.length < least || items.length > most)
      this.fault(`${quoted(this.key)} must be a list of ${least} numbers.`, `Write it as "${example}".`);
    return Array.from({ length: most }, (_, at) => items[at]?.number(0, -1000, 1000, 'any') ?? 0);
  }

  /** Plain data, which a schema of the rest of the program checks. Null if it is missing or faulty. */
  shaped<T>(schema: z.ZodType<T>, suggestion: string, value: unknown = this.plain): T | null {
    if (!this.isGiven) return null;
    const { data = null, error } = schema.safeParse(value, { error: wording });
    for (const { message } of error?.issues ?? [])
      this.fault(`In ${quoted(this.key)}, ${message}.`, suggestion);
    return data;
  }

  /** Its value, with objects in place of mappings. */
  get plain(): unknown {
    if (Array.isArray(this.value)) return this.items(Infinity).map((item) => item.plain);
    return this.value instanceof Map
      ? Object.fromEntries(this.members().map((member) => [member.key, member.plain]))
      : this.value;
  }

  private checked<T>(schema: z.ZodType<T>, otherwise: T, kind: string, suggestion: string): T {
    if (!this.isGiven) return otherwise;
    const { success, data } = schema.safeParse(this.value);
    if (!success) this.fault(`${quoted(this.key)} must be ${kind}, and is ${shown(this.value)}.`, suggestion);
    return success ? data : otherwise;
  }

  private atMost(parts: Part[], most: number): Part[] {
    parts[most]?.fault(
      `${quoted(this.key)} can have at most ${most} entries, and has ${parts.length.toLocaleString('en')}.`,
      'Take some out.',
    );
    return parts.slice(0, most);
  }

  private child(value: unknown, key: string | number): Part {
    return new Part(value, [...this.path, key], this.page, this.findings);
  }

  private finding(message: string, suggestion: string): Fault {
    return { line: this.page.lineOf(this.path), path: this.path, message, suggestion };
  }
}
