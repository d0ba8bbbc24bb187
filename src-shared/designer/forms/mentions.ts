// Where a file names things outside any clause: in the parts that have no forms, and in the keys of a profile.
import type { Path } from '../../engine/file/faults';
import { itemsAt, keysAt, type Value } from '../document/values';
import type { NameKind } from './form';

/**
 * The way to some places. `*` is any key of a mapping, `[]` any item of a list, and `a|b` either key. A step that ends in `!`
 * leads to an entry that is nothing without the name.
 */
type Pattern = string;

const SIDE = 'scenarios.*.south|north|both';

/** The values that are names. `word` stands for every kind that formulas read of a unit. */
export const NAMED_VALUES: Partial<Record<NameKind | 'word', readonly Pattern[]>> = {
  troop: [
    `${SIDE}.units.*!`,
    `${SIDE}.units.*!.troop`,
    'lists.converting.troops.[]!.troop',
    'rulebook.*.picture.units.[]!.troop',
  ],
  army: ['scenarios.*!.south|north|both', 'scenarios.*!.south|north|both.army'],
  unit: [`${SIDE}.late.[].units.[]`],
  terrain: ['scenarios.*.terrain.[]!.kind'],
  action: ['odds.*!.of', 'habits.*.never.[]', 'rulebook.*.covers.[]'],
  test: ['odds.*!.of', 'rulebook.*.covers.[]'],
  phase: ['lessons.*!.at', 'scenarios.*.lessons.[]!.at'],
  reaction: ['lessons.*!.at', 'scenarios.*.lessons.[]!.at'],
  word: [`${SIDE}.units.*.quality`, 'rulebook.*.covers.[]', 'rulebook.*.picture.units.[]!.formation'],
};

export const NAMED_KEYS: typeof NAMED_VALUES = {
  option: ['experiments.*.a|b.options.*'],
  word: ['profile.*', 'profile.*.one|several.*', 'wording.troops|states.*'],
};

export const FORMULAS: readonly Pattern[] = [
  'looks.[].when',
  'wording.stats.*',
  'wording.stats.*.is|when',
  'odds.*.given.*.sets',
  'odds.*.gives.*',
];

/** Prose that shows options within braces. */
export const PROSE: Pattern = 'rulebook.*.text|gapFill';

export interface Mention {
  path: Path;
  /** What has to be deleted with the name. */
  dependant: Path | null;
}

export function mentionsAt(root: Value, pattern: Pattern): Mention[] {
  return pattern.split('.').reduce<Mention[]>(
    (found, marked) =>
      found.flatMap(({ path, dependant }) => {
        const step = marked.replace('!', '');
        const keys = keysAt(root, path).filter((key) => step === '*' || step.split('|').includes(key));
        const paths = step === '[]' ? itemsAt(root, path) : keys.map((key) => [...path, key]);
        return paths.map((it) => ({ path: it, dependant: step === marked ? dependant : it }));
      }),
    [{ path: [], dependant: null }],
  );
}
