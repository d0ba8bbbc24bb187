// The small words that every kind of report needs.
import { listed, ordinal, sentenceCase } from '../../core/words';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const PLACES = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

export function number(count: number): string {
  return NUMBERS[count] ?? String(count);
}

/** "one turn", "seven turns", "14 turns". */
export function several(count: number, one: string, many: string = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

export function nth(place: number): string {
  return PLACES[place - 1] ?? ordinal(place);
}

export function times(count: number): string {
  return ['never', 'once', 'twice'][count] ?? `${number(count)} times`;
}

/** A list that counts what it has no room to name: "Red, Blue and three others". */
export function fewOf(names: readonly string[], most: number, others: string = 'others'): string {
  if (names.length <= most + 1) return listed(names);
  return listed([...names.slice(0, most), `${number(names.length - most)} ${others}`]);
}

/** Of the parts that have anything in them. */
export function sentence(...parts: (string | false | null | undefined)[]): string {
  const text = parts.filter(Boolean).join(' ').replaceAll(' ,', ',');
  return text && sentenceCase(/[.!?]”?$/.test(text) ? text : `${text}.`);
}

export function possessive(name: string): string {
  return name.endsWith('s') ? `${name}’` : `${name}’s`;
}

/**
 * Chooses among ways of saying a thing. Each list is gone through in turn, so no wording follows itself, and where it
 * begins depends on the seed alone.
 */
export class Voice {
  private readonly uses = new Map<string, number>();

  constructor(private readonly seed: number) {}

  pick(topic: string, ...wordings: [string, ...string[]]): string {
    const used = this.uses.get(topic) ?? 0;
    this.uses.set(topic, used + 1);
    return wordings[(this.seed + topic.length + used) % wordings.length] ?? wordings[0];
  }
}
