/** All that a formula can read. */
export interface Situation {
  /** The value of each of the game's `words`, in order. */
  unit: readonly number[];
  target: readonly number[];
  /** What each earlier roll gave. */
  rolls: readonly number[];
  distance: number;
  flank: number;
  rear: number;
  turn: number;
}

export const BATTLE_NAMES = ['distance', 'flank', 'rear', 'turn'] as const;
type BattleName = (typeof BATTLE_NAMES)[number];

export type Name =
  | { op: 'name'; of: 'unit' | 'target' | 'rolls'; name: string; index: number }
  | { op: 'name'; of: 'battle'; name: BattleName };

export const COMPARISONS = ['<', '<=', '==', '!=', '>=', '>'] as const;
export const FUNCTIONS = ['min', 'max', 'up', 'down', 'root'] as const;
export type Operator =
  | (typeof COMPARISONS)[number]
  | (typeof FUNCTIONS)[number]
  | '+'
  | '-'
  | '*'
  | '/'
  | 'and'
  | 'or'
  | 'not'
  | 'minus';

export type Term = { op: 'number'; value: number } | Name | { op: Operator; parts: readonly Term[] };

export interface Formula {
  term: Term;
  /** Every name that it reads. */
  names: readonly Name[];
  value(situation: Situation): number;
}

type Reading = Formula['value'];

/** Numbers this close are equal, so that a third of three is one. */
const SLACK = 1e-9;
/** Products are held within this, so that none overflows. */
const LARGEST = 1e15;

export function roundedDown(value: number): number {
  return Math.floor(value + SLACK) + 0;
}

export function isTrue(value: number): boolean {
  return value > SLACK || value < -SLACK;
}

export function product(a: number, b: number): number {
  return Math.max(-LARGEST, Math.min(LARGEST, a * b)) + 0;
}

function readingOf(term: Term): Reading {
  if (term.op === 'number') return () => term.value;
  if (term.op === 'name') {
    if (term.of === 'battle') return (now) => now[term.name];
    const { index } = term;
    if (term.of === 'rolls') return (now) => now.rolls[index] ?? 0;
    return term.of === 'unit' ? (now) => now.unit[index] ?? 0 : (now) => now.target[index] ?? 0;
  }
  const parts = term.parts.map(readingOf);
  const [a, b] = parts as [Reading, Reading];
  switch (term.op) {
    case '+':
      return (now) => a(now) + b(now);
    case '-':
      return (now) => a(now) - b(now);
    case '*':
      return (now) => product(a(now), b(now));
    case '/':
      return (now) => {
        const divisor = b(now);
        return isTrue(divisor) ? product(a(now) / divisor, 1) : 0;
      };
    case 'minus':
      return (now) => 0 - a(now);
    case '<':
      return (now) => Number(a(now) < b(now) - SLACK);
    case '<=':
      return (now) => Number(a(now) <= b(now) + SLACK);
    case '>':
      return (now) => Number(a(now) > b(now) + SLACK);
    case '>=':
      return (now) => Number(a(now) >= b(now) - SLACK);
    case '==':
      return (now) => Number(!isTrue(a(now) - b(now)));
    case '!=':
      return (now) => Number(isTrue(a(now) - b(now)));
    case 'and':
      return (now) => Number(isTrue(a(now)) && isTrue(b(now)));
    case 'or':
      return (now) => Number(isTrue(a(now)) || isTrue(b(now)));
    case 'not':
      return (now) => Number(!isTrue(a(now)));
    case 'min':
      return (now) => parts.reduce((least, part) => Math.min(least, part(now)), Infinity);
    case 'max':
      return (now) => parts.reduce((most, part) => Math.max(most, part(now)), -Infinity);
    case 'up':
      return (now) => 0 - roundedDown(-a(now));
    case 'down':
      return (now) => roundedDown(a(now));
    case 'root':
      return (now) => Math.sqrt(Math.max(0, a(now)));
  }
}

function namesIn(term: Term): Name[] {
  return term.op === 'name' ? [term] : term.op === 'number' ? [] : term.parts.flatMap(namesIn);
}

export function formulaOf(term: Term): Formula {
  return { term, names: namesIn(term), value: readingOf(term) };
}

export function constant(value: number): Formula {
  return formulaOf({ op: 'number', value });
}

export const NOWHERE: Situation = {
  unit: [],
  target: [],
  rolls: [],
  distance: 0,
  flank: 0,
  rear: 0,
  turn: 0,
};

/** Its value where only some names are known, or null if that depends on the others. */
export function settledValue(term: Term, known: (name: Name) => number | null): number | null {
  if (term.op === 'number') return term.value;
  if (term.op === 'name') return known(term);
  const values = term.parts.map((part) => settledValue(part, known));
  if (term.op === 'and' && values.includes(0)) return 0;
  if (term.op === 'or' && values.some(Boolean)) return 1;
  if (values.includes(null)) return null;
  return readingOf({ op: term.op, parts: values.map((value) => ({ op: 'number', value: value ?? 0 })) })(
    NOWHERE,
  );
}

export function isCondition({ op }: Term): boolean {
  return op === 'and' || op === 'or' || op === 'not' || COMPARISONS.some((it) => it === op);
}
