import { listed, spacedOut } from '../../core/words';
import {
  COMPARISONS,
  isCondition,
  NOWHERE,
  settledValue,
  type Formula,
  type Name,
  type Term,
} from '../file/formula';
import type { WrittenGame } from '../file/game';

type Words = WrittenGame['words'];
type Compound = Extract<Term, { parts: unknown }>;

const COMPARED: Record<(typeof COMPARISONS)[number], string> = {
  '<': 'is less than',
  '<=': 'is at most',
  '==': 'is',
  '!=': 'is not',
  '>=': 'is at least',
  '>': 'is more than',
};
const SIGNS: Partial<Record<Term['op'], [sign: string, binding: number]>> = {
  '+': ['+', 1],
  '-': ['−', 1],
  '*': ['×', 2],
  '/': ['÷', 2],
};
const STANDING: Readonly<Record<string, string>> = {
  lost: 'strength lost',
  support: 'number of friends beside it',
  leader: 'leader’s rank',
  foes: 'number of enemies in contact',
  margin: 'margin of defeat',
  carrying: 'number of passengers',
  fielded: 'strength as the battle began',
  pivots: 'pivots so far',
  abreast: 'front stands',
  elsewhere: 'front stands that have struck another',
  under: 'stands under the template',
  wing: 'wing (−1 left, 0 centre, 1 right)',
};
/** What follows "is", or else "has". */
const SO: Readonly<Record<string, [verb: 'is' | 'has', string]>> = {
  moved: ['has', 'moved this turn'],
  charged: ['has', 'charged this turn'],
  engaged: ['is', 'in contact with an enemy'],
  reacting: ['is', 'reacting'],
  led: ['is', 'led'],
  acted: ['has', 'acted in this phase'],
  held: ['is', 'held by an earlier melee'],
  targeted: ['is', 'aimed at already'],
  outflanked: ['is', 'caught only in flank or rear'],
  splashed: ['is', 'only caught in the area'],
};

/** "the target is pinned", or null for a name that is a number and not a yes or no. */
function factOf(words: Words, name: Name, holds: boolean): string | null {
  const [is, has] = holds ? ['is', 'has'] : ['is not', 'has not'];
  if (name.of === 'rolls')
    return name.name.endsWith('.passed') ? `“${name.name.slice(0, -'.passed'.length)}” ${is} passed` : null;
  if (name.of === 'battle')
    return name.name === 'flank' || name.name === 'rear'
      ? `the unit ${is} in the target’s ${name.name}`
      : null;
  const [who, { kinds = [] } = {}] = [`the ${name.of}`, words[name.index]];
  const own = name.name.replace(/^\w+\./, '');
  if (kinds[0] === 'card') return `the card ${is} ${own}`;
  if (kinds[0] === 'option')
    return own.includes('.') ? own.replace('.', ` ${is} `) : `the option ${own} is ${holds ? 'on' : 'off'}`;
  if (kinds.some((kind) => kind.endsWith('number'))) return null;
  if (kinds[0] === 'formation') return `${who} ${is} in ${name.name}`;
  if (!kinds.includes('standing'))
    return kinds.every((kind) => kind === 'ground')
      ? `${who}’s ground ${is} ${name.name}`
      : `${who} ${is} ${name.name}`;
  if (name.name === 'leader') return `${who} has ${holds ? 'a' : 'no'} leader`;
  const [verb, so] = SO[name.name] ?? [];
  return so ? `${who} ${verb === 'is' ? is : has} ${so}` : null;
}

function isFlag(words: Words, term: Term): boolean {
  if (term.op !== 'name') return isCondition(term);
  const isCounted =
    term.name === 'leader' ||
    (term.of !== 'battle' && term.of !== 'rolls' && words[term.index]?.kinds.includes('aura'));
  return !isCounted && factOf(words, term, true) !== null;
}

/** "the unit has some shells", for a number that is used as a condition. */
function havingOf(words: Words, name: Name, holds: boolean): string {
  return name.of !== 'battle' && name.of !== 'rolls' && words[name.index]?.kinds[0] === 'number'
    ? `the ${name.of} has ${holds ? 'some' : 'no'} ${spacedOut(name.name)}`
    : `${amountOf(words, name)} is ${holds ? 'not ' : ''}0`;
}

/** "the unit is on the left wing", for a comparison of `wing` that only some of its values pass. */
function wingOf(words: Words, term: Compound): string | null {
  const [name, number] = term.parts;
  if (name?.op !== 'name' || name.of === 'battle' || name.of === 'rolls' || number?.op !== 'number')
    return null;
  if (name.name !== 'wing' || words[name.index]?.kinds[0] !== 'standing') return null;
  const places = ['on the left wing', 'in the centre', 'on the right wing'].filter((_, at) =>
    settledValue(term, () => at - 1),
  );
  return places.length > 0 ? `the ${name.of} is ${listed(places, 'or')}` : null;
}

function chainOf(term: Term, op: Term['op']): Term[] {
  return term.op === op && 'parts' in term ? term.parts.flatMap((part) => chainOf(part, op)) : [term];
}

function amountOf(words: Words, term: Term, binding = 0): string {
  if (term.op === 'number') return String(term.value);
  if (term.op === 'name') {
    if (term.of === 'rolls' && !isFlag(words, term)) return `“${term.name}”`;
    const [kind] = term.of === 'battle' || term.of === 'rolls' ? [] : (words[term.index]?.kinds ?? []);
    if (kind === 'card-number') return term.name.replace('card.', 'the card’s ');
    if (kind === 'option-number') return spacedOut(term.name).replace('option.', 'the option ');
    if (kind === 'aura') return `the ${term.of}’s “${term.name}”`;
    if (isFlag(words, term)) return `(1 if ${factOf(words, term, true)})`;
    if (term.of === 'battle') return term.name === 'turn' ? 'the turn’s number' : 'the distance';
    return `the ${term.of}’s ${(words[term.index]?.kinds[0] === 'standing' && STANDING[term.name]) || spacedOut(term.name)}`;
  }
  if (isCondition(term)) return `(1 if ${conditionOf(words, term)})`;
  const [first, second] = term.parts as [Term, Term];
  if (term.op === '*' && isFlag(words, second))
    return `(${amountOf(words, first)} if ${conditionOf(words, second)})`;
  if (term.op === '*' && isFlag(words, first))
    return `(${amountOf(words, second)} if ${conditionOf(words, first)})`;
  const [sign, own] = SIGNS[term.op] ?? [];
  if (sign && own) {
    const sum = `${amountOf(words, first, own)} ${sign} ${amountOf(words, second, own + 0.5)}`;
    return own < binding ? `(${sum})` : sum;
  }
  if (term.op === 'minus') return `−${amountOf(words, first, 3)}`;
  const text =
    term.op === 'root'
      ? `the square root of ${amountOf(words, first, 3)}`
      : term.op === 'up' || term.op === 'down'
        ? `${amountOf(words, first)}, rounded ${term.op}`
        : `the ${{ min: ['lesser', 'least'], max: ['greater', 'greatest'] }[term.op as 'min' | 'max'][Number(term.parts.length > 2)]} of ${listed(term.parts.map((part) => amountOf(words, part, 0.5)))}`;
  return binding > 0 ? `(${text})` : text;
}

function conditionOf(words: Words, term: Term, within?: Term['op']): string {
  if (term.op === 'name') return factOf(words, term, true) ?? havingOf(words, term, true);
  if (!isCondition(term))
    return term.op === 'number'
      ? term.value === 0
        ? 'never'
        : 'always'
      : `${amountOf(words, term)} is not 0`;
  const { op, parts } = term as Compound;
  const [first, second] = parts as [Term, Term];
  if (op === 'not')
    return first.op === 'name'
      ? (factOf(words, first, false) ?? havingOf(words, first, false))
      : `it is not so that (${conditionOf(words, first)})`;
  if (op !== 'and' && op !== 'or')
    return (
      wingOf(words, { op, parts }) ??
      `${amountOf(words, first)} ${COMPARED[op as keyof typeof COMPARED]} ${amountOf(words, second)}`
    );
  const joined = listed(
    chainOf(term, op).map((part) => conditionOf(words, part, op)),
    op,
  );
  return within ? `(${joined})` : joined;
}

/** "the unit’s strength + 2". */
export function amountInWords({ words }: { words: Words }, { term }: Formula): string {
  return amountOf(words, term);
}

/** "the target is pinned and the distance is at most 3". */
export function conditionInWords({ words }: { words: Words }, { term }: Formula): string {
  return conditionOf(words, term);
}

/** A plain number, or null for a formula that reads anything. */
export function fixedValue(formula: Formula): number | null {
  return formula.names.length > 0 ? null : formula.value(NOWHERE);
}
