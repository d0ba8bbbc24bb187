import { addedRulesIn } from '../../core/rules/house-rules';
import {
  countedChoices,
  type CountedChoice,
  type ReadyExperiment,
  type PlaytestSupport,
} from '../../kit/playtest';
import { faceOff, tableStudy } from '../../kit/review/table-playtest';
import { powersOf } from './magic/powers';
import { knows } from './magic/targets';
import { tagsOf } from './rules/courage';
import { start } from './rules/deployment';
import type { MadisonHill } from './rules/game';
import type { UnitEntry } from './rules/setup';
import type { State } from './rules/state';
import { has } from './rules/units';
import { TABLETOP } from './tabletop';
import { meleeForecast } from './turn/forecasts';
import { ORDER_NAMES } from './turn/words';

const SCHOOLS = {
  miracle: { group: 'Miracles', gift: 'divine' },
  spell: { group: 'Spells', gift: 'wizard' },
  ability: { group: 'Abilities', gift: null },
} as const;

const CASTING_DICE = { 'dice-1': 'One die', 'dice-2': 'Two dice', 'dice-3': 'Three dice' };
const COUNTERING = { counter: 'Counter', 'let-through': 'Let it through' };

function repertoire({ units, options }: State): CountedChoice[] {
  const wizards = new Set(units.filter((unit) => has(unit, 'wizard')).map(({ side }) => side));
  const powers = powersOf(options).flatMap((power) => {
    const { group, gift } = SCHOOLS[power.school];
    const known = units.some((unit) => (!gift || has(unit, gift)) && knows(unit, power));
    return known ? [{ id: `power-${power.id}`, name: power.name, group }] : [];
  });
  return [
    ...countedChoices('Orders', ORDER_NAMES),
    ...powers,
    ...(wizards.size > 0 ? countedChoices('Casting with', CASTING_DICE) : []),
    ...(wizards.size > 1 ? countedChoices('An enemy spell', COUNTERING) : []),
  ];
}

export const PLAYTEST_SUPPORT: PlaytestSupport<MadisonHill> = {
  ...tableStudy<MadisonHill>(TABLETOP, tagsOf),
  measure: 'damage',
  repertoire,
  choice({ commands }, action) {
    switch (action.type) {
      case 'commitOrders':
        return { taken: commands.filter(({ side }) => side === action.side).map(({ order }) => order.kind) };
      case 'pray':
        return { taken: [`power-${action.power}`] };
      case 'cast':
        return {
          taken: [`power-${action.power}`, `dice-${action.dice}`],
          offered: Object.keys(CASTING_DICE),
        };
      case 'counter':
        return {
          taken: [action.unit === null ? 'let-through' : 'counter'],
          offered: Object.keys(COUNTERING),
        };
      default:
        return { taken: [] };
    }
  },
  clash(first, second, charging, options) {
    const state = faceOff(
      (battle) => start(battle, options),
      [first, second] as [UnitEntry, UnitEntry],
      charging,
    );
    const {
      win = 0,
      lose = 0,
      dealt = 0,
      taken = 0,
    } = meleeForecast(state, 'first', addedRulesIn(options)) ?? {};
    return { win, lose, dealt, taken };
  },
  harm(event) {
    if (event.type === 'blowsStruck' || event.type === 'volleyShot')
      return [{ by: event.unit, to: event.target, amount: event.damage }];
    if (event.type !== 'damageTaken' || event.cause === 'melee' || event.cause === 'missiles') return [];
    return [{ by: event.roll?.roller ?? null, to: event.unit, amount: event.damage }];
  },
};

export const EXPERIMENTS: readonly ReadyExperiment[] = [
  {
    id: 'wrath',
    name: 'Is Wrath of Heaven too dear to be used?',
    question: 'The battle of Madison Hill, with the great miracle costing from 4 favor to 16.',
    games: 40,
    a: { scenario: 'madison-hill' },
    sweep: { dial: 'miracles.wrath.price', values: [4, 8, 12, 16], measure: 'ploy.power-wrath' },
  },
];
