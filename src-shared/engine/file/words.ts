// The names that formulas read of a unit.

/** The names under `unit.` and `target.` that every game has. From `experience` on, they give way to an author's own. */
export const STANDING_WORDS = [
  'strength',
  'lost',
  'moved',
  'engaged',
  'support',
  'points',
  'experience',
  'leader',
  'charged',
  'foes',
  'margin',
  'reacting',
  'splashed',
  'carrying',
  'wing',
  'led',
  'fielded',
  'height',
  'acted',
  'held',
  'targeted',
] as const;

/** Those that only units which march have. */
export const MARCHING_WORDS = ['pivots', 'outflanked', 'abreast', 'elsewhere', 'under'] as const;

const YES_OR_NO = [
  'moved',
  'engaged',
  'charged',
  'reacting',
  'splashed',
  'led',
  'acted',
  'held',
  'targeted',
  'outflanked',
];

/** These are written as they are, as in `card.units`, and are the acting unit’s. */
const BARE_KINDS = ['option', 'option-number', 'card', 'card-number'] as const;

/** A name under `unit.` and `target.`, and all that it stands for. */
export interface Word {
  name: string;
  kinds: readonly (
    | 'standing'
    | 'number'
    | 'tag'
    | 'marker'
    | 'ground'
    | 'aura'
    | 'formation'
    | 'counter-number'
    | 'definition'
    | 'definition-number'
    | (typeof BARE_KINDS)[number]
  )[];
}

export function isBare({ kinds }: Word): boolean {
  return BARE_KINDS.some((kind) => kind === kinds[0]);
}

/** An aura counts as one, though it may give a number. */
export function isYesOrNo({ name, kinds }: Word): boolean {
  return kinds.includes('standing')
    ? YES_OR_NO.includes(name)
    : !kinds.some((kind) => kind.endsWith('number'));
}
