// The shapes of units that march, and their formations.
import { USUAL_SHAPE } from '../../engine/file/read-blocks';
import { setting } from '../document/edits';
import { itemsAt, keysAt, valueAt } from '../document/values';
import { amount, clause, CONDITION, flag, sentence, type Clause, type Form, type List } from './form';
import { unitsMarch } from './names';
import { joiningPhase } from './phases';

/** A sentence that means something only where units march. */
export function ofMarching(...clauses: Clause[]): Form {
  return sentence(({ root }) => clauses.map((it) => ({ ...it, idle: !unitsMarch(root) })));
}

const SHAPE = [
  { key: 'files', says: 'stands _ wide', label: 'Files', picks: [1, 2, 3, 4] },
  { key: 'ranks', says: 'stands _ deep', label: 'Ranks', picks: [1, 2, 3] },
  { key: 'width', says: 'has a front of _ inches', label: 'Width', picks: [2, 3, 4] },
  { key: 'depth', says: 'has a depth of _ inches', label: 'Depth', picks: [1, 2, 3] },
] as const;

const HOLLOW = clause('hollow', 'is _', 'Hollow', flag('hollow, and faces outwards'), {
  offer: 'Make it hollow',
  starts: true,
});

const USUAL_FIGURES = [2, 1];

/** The two are written as one list. */
function figuresClause(at: number, says: string, label: string): Clause {
  return clause(['blocks', 'figures', at], says, label, amount(1, 2, 3, 4), {
    usual: USUAL_FIGURES[at] ?? 1,
    joint: ' ',
    entails({ root }) {
      const given = itemsAt(root, ['blocks', 'figures']).map((path) => valueAt(root, path));
      return [
        setting(
          ['blocks', 'figures'],
          USUAL_FIGURES.map((usual, side) => given[side] ?? usual),
        ),
      ];
    },
  });
}

export const BLOCKS: Form[] = [
  ...SHAPE.map(({ key, says, label, picks }) =>
    ofMarching(
      clause(['blocks', key], `a unit ${says}`, label, amount(...picks), { usual: USUAL_SHAPE[key] }),
      ...(key === 'depth' ? [{ ...HOLLOW, key: ['blocks', 'hollow'] }] : []),
    ),
  ),
  ofMarching(
    figuresClause(0, 'a stand has _ figures across', 'Figures across'),
    figuresClause(1, 'and _ deep', 'Figures deep'),
  ),
  ofMarching(
    clause('blocks.screens', 'a unit blocks sight if _', 'When it blocks sight', CONDITION, {
      unsaid: 'a unit blocks sight _',
      blank: 'always',
    }),
  ),
  ofMarching(
    clause(
      'blocks.station',
      'its place in the line is _, where 1 is the middle and 3 or more a wing',
      'Place in the line',
      amount(1, 2, 3, 4),
      {
        unsaid: 'its place in the line is _',
        blank: 'left to Sandtable',
      },
    ),
  ),
];

export const FORMATIONS: List = {
  key: ['formations'],
  title: 'Formations',
  noun: 'formation',
  hint: 'Units begin in the first. Each has the shape above, but for what it says itself.',
  names: 'formation',
  ordered: true,
  form: {
    clauses: () => [
      clause('when', 'is open to a unit if _', 'Who can be in it', CONDITION, {
        unsaid: 'is open to _',
        blank: 'every unit',
      }),
      ...SHAPE.map(({ key, says, label, picks }) =>
        clause(key, says, label, amount(...picks), { offer: `Give it its own ${key}`, starts: picks[1] }),
      ),
      HOLLOW,
    ],
  },
  presets({ root }) {
    if (!unitsMarch(root)) return [];
    return keysAt(root, ['formations']).length === 0
      ? [{ words: 'The one that units begin in', name: 'line', value: {} }]
      : [
          { words: 'A narrow one', name: 'column', value: { files: 1 } },
          {
            words: 'A wide one',
            name: 'open order',
            value: { files: 'unit.fielded', ranks: 1, width: '2 * files' },
          },
          { words: 'A hollow one', name: 'square', value: { files: 2, width: 3, depth: 3, hollow: true } },
        ];
  },
  // A formation is of no use until something leads into it.
  entails({ root }, { name = '' }) {
    const action = `form ${name}`;
    if (keysAt(root, ['actions']).includes(action)) return [];
    const value = {
      kind: 'self',
      when: 'not unit.moved and not unit.engaged',
      results: [{ unit: { forms: name } }],
    };
    return [setting(['actions', action], value), ...joiningPhase(root, [action], 'first')];
  },
};
