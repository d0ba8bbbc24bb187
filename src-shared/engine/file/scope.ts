import { isSlipFor, quoted, suggesting } from './faults';
import { BATTLE_NAMES, constant, formulaOf, type Formula, type Name } from './formula';
import { isBare, type Word } from './game';
import { parseFormula, type Scope } from './parse-formula';
import type { Part } from './part';

/** Who and what a formula can speak of where it stands. */
export interface Setting {
  words: readonly Word[];
  who: readonly ('unit' | 'target')[];
  rolls: readonly string[];
  /** How many of the rolls have been made by then. */
  made: number;
  /** Other names for what a situation has among its `rolls`, with their places there. */
  more?: ReadonlyMap<string, number>;
}

function spellingsOf(name: string): string[] {
  return [...new Set([name, name.replace(/[\s-]+/g, '_')])];
}

export function scopeOf({ words, who, rolls, made, more = new Map() }: Setting): Scope {
  const names = new Map<string, Name>(BATTLE_NAMES.map((name) => [name, { op: 'name', of: 'battle', name }]));
  const add = (prefix: string, of: 'unit' | 'target' | 'rolls', all: ReadonlyMap<string, number>): void => {
    for (const [name, index] of all)
      for (const spelling of spellingsOf(name))
        if (spelling === name || !all.has(spelling))
          names.set(prefix + spelling, { op: 'name', of, name, index });
  };
  const placesOf = (bare: boolean): Map<string, number> =>
    new Map(words.flatMap((word, index) => (isBare(word) === bare ? [[word.name, index] as const] : [])));
  add('', 'rolls', new Map([...rolls.slice(0, made).map((name, index) => [name, index] as const), ...more]));
  add('', 'unit', placesOf(true));
  for (const of of who) add(`${of}.`, of, placesOf(false));
  const known = [...names.keys()];
  return {
    compound: known
      .filter((name) => !/^[\p{L}_][\p{L}\p{N}_.]*$/u.test(name))
      .sort((a, b) => b.length - a.length),
    find(name) {
      const found = names.get(name);
      if (found) return found;
      const owner = (['unit', 'target'] as const).find((it) => name.startsWith(`${it}.`));
      if (rolls.includes(name))
        return {
          message: `The roll ${quoted(name)} has not been made by then.`,
          suggestion: 'A roll can be used only by later rolls, and by results.',
        };
      if (owner && !who.includes(owner))
        return {
          message: `${quoted(name)} cannot be used here, where there is no ${owner}.`,
          suggestion: suggesting(name.replace(owner, 'unit'), known),
        };
      const whose = words.some((word) => word.name === name) && who.length > 0;
      return {
        message: `Nothing is called ${quoted(name)}.`,
        suggestion: whose
          ? `Did you mean ${who.map((it) => quoted(`${it}.${name}`)).join(' or ')}?`
          : suggesting(name, known) +
            (owner && !known.some((it) => isSlipFor(name, it))
              ? ` If not, give ${quoted(name.slice(owner.length + 1))} to a troop type, or make it a marker or a tag of terrain.`
              : ''),
      };
    },
  };
}

/** The formula at a place in the file, or `otherwise` if there is none. */
export function formulaAt(part: Part, scope: Scope, otherwise: number): Formula {
  const { value } = part;
  if (!part.isGiven || part.isHopeless) return constant(otherwise);
  if (typeof value === 'object' || (typeof value === 'number' && !Number.isFinite(value))) {
    part.fault(
      `${quoted(part.key)} must be a number or a formula.`,
      'Write one such as "2" or "unit.strength + 1".',
    );
    return constant(otherwise);
  }
  const read = parseFormula(String(value), scope);
  if (!Array.isArray(read)) return formulaOf(read);
  for (const { message, suggestion } of new Map(read.map((it) => [it.message, it])).values())
    part.fault(message, suggestion);
  return constant(otherwise);
}

export function formulaIfGiven(part: Part, scope: Scope): Formula | null {
  return part.isGiven ? formulaAt(part, scope, 0) : null;
}

/** The scope of a formula on one unit, or with `who` on two. `more` are names that only this formula has, in order. */
export function plainScope(
  words: readonly Word[],
  more: readonly string[] = [],
  who: Setting['who'] = ['unit'],
): Scope {
  return scopeOf({ words, who, rolls: [], made: 0, more: new Map(more.map((name, at) => [name, at])) });
}

/** The scope without the names that `isBarred` picks out. `place` follows "cannot be used". */
export function narrowed(
  scope: Scope,
  isBarred: (name: Name) => boolean,
  place: string,
  suggestion: string,
): Scope {
  return {
    ...scope,
    find(name) {
      const found = scope.find(name);
      return 'op' in found && isBarred(found)
        ? { message: `${quoted(name)} cannot be used ${place}.`, suggestion }
        : found;
    },
  };
}

/** These depend on the rest of the battle. */
const PLACED = ['engaged', 'support', 'foes', 'carrying', 'wing', 'height', 'held', 'targeted', 'outflanked'];

export function isPlaced({ name, kinds }: Word): boolean {
  return kinds.some(
    (kind) => kind === 'aura' || kind.startsWith('card') || (kind === 'standing' && PLACED.includes(name)),
  );
}

/** For a formula that is asked of a unit wherever it stands. */
export function scopeOfCondition(
  words: readonly Word[],
  place: string,
  more: readonly string[] = [],
  who: Setting['who'] = ['unit'],
): Scope {
  return narrowed(
    plainScope(words, more, who),
    (name) => {
      if (name.of === 'battle' || name.of === 'rolls')
        return name.of === 'battle' && name.name === 'distance';
      const word = words[name.index];
      return word !== undefined && isPlaced(word);
    },
    place,
    'Use the unit’s own numbers, tags and markers.',
  );
}
