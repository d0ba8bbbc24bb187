// The shapes of units that march, and the looks of any.
import { nameKey } from '../../core/words';
import { FIGURES } from '../../scene/table/models/figures';
import type { BlockRules, LookRule, ShapeRule } from './block-rules';
import { quoted } from './faults';
import type { Word } from './game';
import { GAME_LIMITS } from './limits';
import type { Part } from './part';
import { formulaAt, formulaIfGiven, scopeOfCondition } from './scope';

const SHAPE_KEYS = ['files', 'ranks', 'width', 'depth', 'hollow'];
export const USUAL_SHAPE = {
  files: 2,
  ranks: 'up(unit.fielded / files)',
  width: '1.2 * files',
  depth: '0.9 * ranks',
};

/** What a formation does not say is as `blocks` has it. */
function readShape(part: Part, blocks: Part, words: readonly Word[]): ShapeRule {
  const at = (key: keyof typeof USUAL_SHAPE, ...more: string[]): ShapeRule['files'] =>
    formulaAt(
      [part.get(key), blocks.get(key)].find(({ isGiven }) => isGiven) ??
        part.get(key).saying(USUAL_SHAPE[key]),
      scopeOfCondition(words, 'in a unit’s shape', more),
      1,
    );
  return {
    files: at('files'),
    ranks: at('ranks', 'files'),
    width: at('width', 'files', 'ranks'),
    depth: at('depth', 'files', 'ranks'),
    hollow: part.get('hollow').yesOrNo(false),
  };
}

export function readBlocks(file: Part, words: readonly Word[]): BlockRules {
  const blocks = file.get('blocks').withKeys([...SHAPE_KEYS, 'figures', 'screens', 'station']);
  const scope = scopeOfCondition(words, 'in a unit’s shape');
  const [across = blocks.saying(2), deep = blocks.saying(1)] = blocks.get('figures').items(2);
  return {
    ...readShape(blocks, blocks, words),
    figures: [formulaAt(across, scope, 2), formulaAt(deep, scope, 1)],
    screens: formulaAt(blocks.get('screens'), scope, 1),
    station: formulaIfGiven(blocks.get('station'), scope),
    formations: file
      .get('formations')
      .named(GAME_LIMITS.others)
      .map((part, at) => {
        if (part.withKeys([...SHAPE_KEYS, 'when']).get('when').isGiven && at === 0)
          part
            .get('when')
            .fault(`Every unit begins in ${quoted(part.key)}.`, 'Take out its "when", or put another first.');
        return {
          name: part.key,
          about: part.about,
          when: formulaAt(part.get('when'), scope, 1),
          ...readShape(part, blocks, words),
        };
      }),
  };
}

const LOOK_CHOICES = {
  mount: ['foot', 'horse', 'chariot', 'elephant'],
  order: ['close', 'loose', 'open'],
  weapon: ['sword', 'spear', 'pike', 'javelin', 'bow', 'sling'],
  shield: ['round', 'oblong', 'small', 'none'],
} as const satisfies { [Key in keyof LookRule['look']]: readonly LookRule['look'][Key][] };

export function readLooks(section: Part, words: readonly Word[]): LookRule[] {
  return section.items(GAME_LIMITS.troops).map((part) => {
    part.withKeys(['when', 'figure', 'leader', 'armoured', ...Object.keys(LOOK_CHOICES)]);
    const said = [
      ...Object.entries(LOOK_CHOICES).map(([key, choices]) => [key, part.get(key).oneOf<string>(choices)]),
      ['armoured', part.get('armoured').isGiven ? part.get('armoured').yesOrNo(false) : null],
    ];
    return {
      when: formulaAt(part.get('when'), scopeOfCondition(words, 'in a look'), 1),
      look: Object.fromEntries(said.filter(([, value]) => value !== null)) as LookRule['look'],
      figure: nameKey(part.get('figure').text()) || null,
      leader: part.get('leader').oneOf(FIGURES, 'model'),
    };
  });
}
