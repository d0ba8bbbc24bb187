import { toggle, wholeNumber } from '../../core/option-kinds';
import { resolveOptions } from '../../core/options';
import { namedTest, type NamedTest } from '../../core/rules/named-test';
import { harmIn } from '../../kit/bodies/playtest';
import { countedChoices, type ReadyExperiment, type PlaytestSupport } from '../../kit/playtest';
import { tableStudy } from '../../kit/review/table-playtest';
import { OPTIONS, type Options } from './rules/options';
import { tagsOf } from './rules/rolls';
import { resolveShot } from './rules/shot';
import type { Firefight, Man } from './rules/state';
import { TROOPS } from './rules/troops';
import { newUnit } from './rules/turn';
import { DEED_NAMES } from './rules/words';
import { TABLETOP } from './tabletop';

const DEFAULTS = resolveOptions(OPTIONS);

function soldier(skill: number, rateOfFire: number): Man {
  const troop = { ...TROOPS.troopOf({ troop: 'rifleman' }), skill, rateOfFire };
  return newUnit({ id: 'soldier', name: 'Soldier', troop, quality: 'regular' }, 'side');
}

export const TESTS: Record<string, NamedTest> = {
  'firefight.shot': namedTest({
    description: 'Whether a burst or an aimed shot puts a man down.',
    parameters: {
      skill: wholeNumber({ label: 'Skill', description: 'The shooter’s.', min: 1, max: 9 }),
      targetSkill: wholeNumber({
        label: 'Target’s Skill',
        description: 'For his cover dice.',
        min: 1,
        max: 9,
      }),
      rateOfFire: wholeNumber({
        label: 'Rate of fire',
        description: 'Pairs of dice. An aimed shot takes no account of it.',
        default: 3,
        min: 1,
        max: 10,
      }),
      cover: wholeNumber({
        label: 'Cover dice',
        description: '1 for brush, 2 for a tree or a window, 3 for a wall.',
        default: 0,
        min: 0,
        max: 6,
      }),
      aimed: toggle({ label: 'Aimed', description: 'One die, and one cover die less.', default: false }),
    },
    run({ skill, targetSkill, rateOfFire: rate, cover, aimed }, dice, options = DEFAULTS) {
      const shot = { kind: aimed ? 'aimed' : 'snap', rate, cover, dived: false, far: false } as const;
      return {
        incapacitated:
          resolveShot(options as Options, soldier(skill, rate), soldier(targetSkill, 1), shot, dice).fate ===
          'down',
      };
    },
  }),
};

export const PLAYTEST_SUPPORT: PlaytestSupport<Firefight> = {
  ...tableStudy<Firefight>(TABLETOP, tagsOf),
  measure: 'men',
  repertoire: () => [
    ...countedChoices('Actions', DEED_NAMES),
    ...countedChoices('Command', { wait: 'Wait', withdraw: 'Withdraw' }),
  ],
  choice: (_, action) => ({
    taken:
      action.type === 'act'
        ? action.orders.map(({ deed }) => deed)
        : action.type === 'wait' || action.type === 'withdraw'
          ? [action.type]
          : [],
  }),
  harm: harmIn,
};

export const EXPERIMENTS: readonly ReadyExperiment[] = [
  {
    id: 'fire-and-movement',
    name: 'Does it pay to suppress and flank?',
    question: 'South suppresses and flanks in A. In B it stands and trades aimed shots with whoever it sees.',
    games: 400,
    a: { scenario: 'firefight-mirror' },
    b: { scenario: 'firefight-mirror', players: { south: 'trades-fire' } },
  },
];
