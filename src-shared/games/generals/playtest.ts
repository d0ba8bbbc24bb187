import { wholeNumber } from '../../core/option-kinds';
import { namedTest, type NamedTest } from '../../core/rules/named-test';
import { CHARGES, chargesIn, clashBy, harmIn } from '../../kit/bodies/playtest';
import { countedChoices, type ReadyExperiment, type PlaytestSupport } from '../../kit/playtest';
import { tableStudy } from '../../kit/review/table-playtest';
import { meleeForecast } from './forecasts';
import { start } from './rules/deployment';
import { POWERS } from './rules/powers';
import { rollOrder, tagsOf } from './rules/rolls';
import { POWER_IDS, type Action, type Generals } from './rules/state';
import { TABLETOP } from './tabletop';

export const TESTS: Record<string, NamedTest> = {
  'generals.order': namedTest({
    description: 'The moves that one order gives.',
    parameters: {
      leadership: wholeNumber({ label: 'Leadership', description: 'The general’s.', min: 2, max: 12 }),
    },
    run: ({ leadership }, dice) => ({
      moves: rollOrder({ side: null, roller: null }, leadership, dice).moves,
    }),
  }),
};

function choiceCountedOf(action: Action): string | false {
  if (action.type === 'usePower') return action.power;
  if (action.type === 'bid' || action.type === 'inspire' || action.type === 'lead') {
    const made =
      action.type === 'bid' ? action.points > 0 : action.type === 'lead' ? action.leading : action.reroll;
    return made && action.type;
  }
  return ['swap', 'ambush', 'spring', 'order', 'ride'].includes(action.type) && action.type;
}

export const PLAYTEST_SUPPORT: PlaytestSupport<Generals> = {
  ...tableStudy<Generals>(TABLETOP, tagsOf),
  measure: 'hits',
  repertoire: ({ options }) => [
    ...(options.command === 'points'
      ? [
          ...countedChoices('Before the battle', { bid: 'Bid', swap: 'Swap', ambush: 'Lay an ambush' }),
          ...countedChoices('Powers', {
            ...Object.fromEntries(POWER_IDS.map((id) => [id, POWERS[id].name])),
            inspire: 'Inspire',
            spring: 'Spring the ambush',
          }),
        ]
      : countedChoices('Orders', { order: 'Roll for an order' })),
    ...countedChoices('The general', { ride: 'Ride to another unit', lead: 'Join a melee' }),
    ...CHARGES,
  ],
  choice: (_, action, events) => ({ taken: [choiceCountedOf(action) || [], chargesIn(events)].flat() }),
  harm: harmIn,
  clash: clashBy(start, meleeForecast),
};

export const EXPERIMENTS: readonly ReadyExperiment[] = [
  {
    id: 'points-or-orders',
    name: 'Command points, or order rolls?',
    question: 'Cannae with points and powers in A, and with a roll for every order in B.',
    games: 200,
    a: { scenario: 'cannae' },
    b: { scenario: 'cannae', options: { command: 'orders' } },
  },
];
