import { resolveOptions } from '../../core/options';
import type { Habit } from '../../core/rules/computer-play';
import { namedTest, type NamedTest } from '../../core/rules/named-test';
import { CHARGES, chargesIn, clashBy, harmIn } from '../../kit/bodies/playtest';
import { armyMove } from '../../kit/bodies/tactics';
import { countedChoices, type ReadyExperiment, type PlaytestSupport } from '../../kit/playtest';
import { tableStudy } from '../../kit/review/table-playtest';
import { rollForSquare } from './charges';
import { COMBAT_ESTIMATES } from './combat-estimates';
import { meleeForecast } from './forecasts';
import { OPTIONS, type Options } from './options';
import { tagsOf } from './rolls';
import type { Musket } from './state';
import { TABLETOP } from './tabletop';
import { drilled } from './tactics';
import { start } from './turn';

const DEFAULTS = resolveOptions(OPTIONS);

export const TESTS: Record<string, NamedTest> = {
  'musket.charge-square': namedTest({
    description: 'Whether cavalry who charge a square get into it.',
    parameters: {},
    run: (_, dice, options = DEFAULTS) => ({
      passed: !rollForSquare({ side: null, roller: null }, options as Options, dice).passed,
    }),
  }),
};

const MEETING = { hasty: 'Form square', stand: 'Stand as they are' };

export const PLAYTEST_SUPPORT: PlaytestSupport<Musket> = {
  ...tableStudy<Musket>(TABLETOP, tagsOf),
  measure: 'stands',
  repertoire: () => [
    ...countedChoices('Formations', { line: 'Form line', column: 'Form column', square: 'Form square' }),
    ...CHARGES,
    ...countedChoices('Charged by cavalry', MEETING),
    ...countedChoices('Guns', { direct: 'Fire direct', template: 'Fire at an area' }),
  ],
  choice({ aims, units }, action, events) {
    if (action.type === 'meetCharge')
      return { taken: [action.square ? 'hasty' : 'stand'], offered: Object.keys(MEETING) };
    if (action.type !== 'shoot')
      return { taken: action.type === 'form' ? [action.formation] : chargesIn(events) };
    const guns = aims.filter(({ unit }) =>
      units.some(({ id, troop }) => id === unit && troop.arm === 'guns'),
    );
    return { taken: guns.map(({ template }) => (template ? 'template' : 'direct')) };
  },
  harm: harmIn,
  clash: clashBy(start, meleeForecast),
};

export const HABITS: Record<string, Habit<Musket>> = {
  'thin-line': {
    name: 'Never leaves line',
    choose(view, side) {
      const usual = drilled(view, side);
      return usual.type === 'form'
        ? armyMove(COMBAT_ESTIMATES, view, side)
        : usual.type === 'meetCharge'
          ? { ...usual, square: false }
          : usual;
    },
  },
};

export const EXPERIMENTS: readonly ReadyExperiment[] = [
  {
    id: 'squares',
    name: 'Are squares worth the trouble?',
    question: 'South drills by the book in A, and keeps to line whatever comes in B.',
    games: 300,
    a: { scenario: 'musket-mirror' },
    b: { scenario: 'musket-mirror', players: { south: 'thin-line' } },
  },
];
