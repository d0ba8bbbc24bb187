// What the workshop needs in order to measure a written game.
import type { OptionValues } from '../../core/options';
import { addedRulesIn } from '../../core/rules/house-rules';
import { best } from '../../core/totals';
import { sentenceCase } from '../../core/words';
import { CHARGES, chargesIn, clashBy, harmIn } from '../../kit/bodies/playtest';
import { unitOf } from '../../kit/forces';
import { countedChoices, type Clash, type CountedChoice, type PlaytestSupport } from '../../kit/playtest';
import { tableStudy } from '../../kit/review/table-playtest';
import type { Tabletop } from '../../kit/tabletop';
import type { WrittenGame } from '../file/game';
import { askedBy } from '../rules/answers';
import { start } from '../rules/muster';
import { obstructionIn } from '../rules/targets';
import { situation, type Referee } from '../rules/referee';
import { resolve } from '../rules/resolve';
import type { Action, Battle, Event, State, UnitEntry } from '../rules/state';
import { meleeForecast } from './fights';
import { forecastOf } from './forecast';

/** The first's best attack on the second, from contact or else from the nearest that it can be made. */
function clashOf(
  referee: Referee,
  first: UnitEntry,
  second: UnitEntry,
  charging: boolean,
  options: OptionValues,
): Clash {
  const { game, stances } = referee;
  const contact = Number(game.table.grid !== undefined);
  const [own, other] = [first, second].map(({ troop }) => stances.of(referee.troops.of(troop)));
  for (const distance of [contact, 2, 3, 4, 6, 12]) {
    if (!own || !other) break;
    const [unit, target] = [
      own.at(own.site, charging, distance === contact),
      other.at(other.site, false, distance === contact),
    ];
    const now = situation(unit, target, distance, 0, 1);
    const parties = {
      unit: { id: null, side: null, tags: unit.tags },
      target: { id: null, side: null, tags: target.tags },
    };
    const [attacker, defender] = [unit, target].map(({ condition, markers }) => ({
      strength: condition.strength,
      markers,
    }));
    const forecasts = game.actions.flatMap((action) =>
      action.kind === 'attack' && attacker && defender && !obstructionIn(action, now, contact)
        ? [
            forecastOf(
              (dice) => resolve(action, now, dice, parties, contact === 1),
              attacker,
              defender,
              addedRulesIn(options),
            ),
          ]
        : [],
    );
    const chosen = best(forecasts, ({ dealt, taken }) => dealt - taken);
    if (chosen) return { win: chosen.win, lose: chosen.lose, dealt: chosen.dealt, taken: chosen.taken };
  }
  return { win: 0, lose: 0, dealt: 0, taken: 0 };
}

const ORDERS = { first: 'Move first', second: 'Move second' };
const RETRIES = { reroll: 'Reroll', accept: 'Let it stand' };

function repertoireOf({ order, actions, reactions, tests, blocks }: WrittenGame): CountedChoice[] {
  return [
    ...(order.kind === 'initiative' ? countedChoices('Initiative', ORDERS) : []),
    ...(blocks
      ? [
          ...countedChoices('Movement', { advance: 'Advance', pivot: 'Pivot', face: 'Turn to face' }),
          ...CHARGES,
        ]
      : []),
    ...actions
      .filter(({ automatic, kind }) => !automatic && kind !== 'march')
      .map(({ name }) => ({ id: `take ${name}`, name: sentenceCase(name), group: 'Actions' })),
    ...reactions
      .filter(({ always }) => !always)
      .map(({ name }) => ({ id: `react ${name}`, name: sentenceCase(name), group: 'Reactions' })),
    ...(tests.some(({ retry }) => retry) ? countedChoices('Leaders', RETRIES) : []),
  ];
}

function choiceIn(
  referee: Referee,
  state: State,
  action: Action,
  events: readonly Event[],
): { taken: string[]; offered?: string[] } {
  switch (action.type) {
    case 'chooseOrder':
      return { taken: [action.moveFirst ? 'first' : 'second'], offered: Object.keys(ORDERS) };
    case 'move':
      return {
        taken: [
          ...action.orders.flatMap(({ steps }) => [...new Set(steps.map(({ kind }) => kind))]),
          ...chargesIn(events),
        ],
      };
    case 'reposition':
      return { taken: action.moves.map(() => `take ${action.action}`) };
    case 'use':
      return { taken: [`take ${action.action}`] };
    case 'answer': {
      const asked = askedBy(referee, state, state.tasks[0]);
      if (asked?.about === 'retry')
        return { taken: [action.name === null ? 'accept' : 'reroll'], offered: Object.keys(RETRIES) };
      if (asked?.about !== 'reactions') return { taken: [] };
      const offered = [
        ...new Set(asked.answers.flatMap(({ name }) => (name === null ? [] : [`react ${name}`]))),
      ];
      return { taken: action.name === null ? [] : [`react ${action.name}`], offered };
    }
    case 'shoot':
      return {
        taken: state.aims
          .filter(({ unit }) => unitOf(state, unit).side === action.side)
          .map((aim) => `take ${aim.action}`),
      };
    default:
      return { taken: [] };
  }
}

export function playtestSupportOf(
  refereeFor: (options?: OptionValues) => Referee,
  tabletop: Tabletop<State>,
): PlaytestSupport<Battle> {
  const plain = refereeFor();
  const { game } = plain;
  return {
    ...tableStudy<Battle>(tabletop, (unit) => plain.conditionOf(unit).tags),
    measure: tabletop.measure[1],
    repertoire: () => repertoireOf(game),
    choice: (state, action, events) => choiceIn(refereeFor(state.options), state, action, events),
    harm: harmIn,
    clash(first, second, charging, options) {
      const referee = refereeFor(options);
      if (!game.blocks || !game.melee)
        return clashOf(referee, first as UnitEntry, second as UnitEntry, charging, options);
      return clashBy<UnitEntry, State>(start.bind(null, referee), meleeForecast.bind(null, referee))(
        first,
        second,
        charging,
        options,
      );
    },
  };
}
