import type { Roll } from '../../core/dice/roll';
import { present } from '../../core/refusal';
import { addedRulesIn } from '../../core/rules/house-rules';
import { CHARGES, chargesIn } from '../../kit/bodies/playtest';
import { countedChoices, type Harm, type ReadyExperiment, type PlaytestSupport } from '../../kit/playtest';
import { faceOff, tableStudy } from '../../kit/review/table-playtest';
import { meleeForecast } from './planning/forecasts';
import type { Action } from './rules/actions';
import { start } from './rules/deployment';
import type { Event } from './rules/events';
import type { Ancients } from './rules/game';
import { tagsOf } from './rules/hits';
import type { UnitEntry } from './rules/setup';
import { has } from './rules/troops';
import { TABLETOP } from './tabletop';

function hitsIn(rolls: readonly Roll[]): Harm[] {
  return rolls.map(({ roller, target = '', total }) => ({ by: roller, to: target, amount: total }));
}

function either(first: boolean, offered: [string, string]): { taken: string[]; offered: string[] } {
  return { taken: [offered[first ? 0 : 1]], offered };
}

function manoeuvresIn({ orders }: Extract<Action, { type: 'move' }>, events: readonly Event[]): string[] {
  return [
    ...orders.flatMap(({ steps }) => [...new Set(steps.map(({ kind }) => kind))]),
    ...chargesIn(events),
  ];
}

export const PLAYTEST_SUPPORT: PlaytestSupport<Ancients> = {
  ...tableStudy<Ancients>(TABLETOP, tagsOf),
  measure: 'hits',
  repertoire: ({ units }) => [
    ...countedChoices('Initiative', { first: 'Move first', second: 'Move second' }),
    ...countedChoices('Movement', { advance: 'Advance', pivot: 'Pivot', face: 'Turn to face' }),
    ...CHARGES,
    ...(units.some(({ troop }) => has(troop, 'skirmishers'))
      ? countedChoices('Skirmishers charged', { evade: 'Evade', stand: 'Stand' })
      : []),
    ...(units.some(({ hero }) => hero)
      ? countedChoices('Heroes', { reroll: 'Reroll morale', accept: 'Let it stand' })
      : []),
  ],
  choice(_, action, events) {
    switch (action.type) {
      case 'chooseOrder':
        return either(action.moveFirst, ['first', 'second']);
      case 'meetCharge':
        return either(action.evade, ['evade', 'stand']);
      case 'rally':
        return either(action.reroll, ['reroll', 'accept']);
      default:
        return { taken: action.type === 'move' ? manoeuvresIn(action, events) : [] };
    }
  },
  clash(first, second, charging, options) {
    const state = faceOff(
      (battle) => start(battle, options),
      [first, second] as [UnitEntry, UnitEntry],
      charging,
    );
    const { win, lose, losses, enemyLosses } = present(
      meleeForecast(state, 'first', null, addedRulesIn(options)),
      'melee',
    );
    return { win, lose, dealt: enemyLosses, taken: losses };
  },
  harm(event) {
    if (event.type === 'volleyShot' || event.type === 'blowsStruck') return hitsIn(event.rolls);
    return event.type === 'pilumThrown' || event.type === 'unitTrampled' ? hitsIn([event.roll]) : [];
  },
};

export const EXPERIMENTS: readonly ReadyExperiment[] = [
  {
    id: 'deadly-missiles',
    name: 'What if every missile hit removed a stand?',
    question: 'The same two armies, with two hits to a stand in A and one in B.',
    games: 400,
    a: { scenario: 'ancients-mirror' },
    b: { scenario: 'ancients-mirror', options: { hitsPerStand: 1 } },
  },
];
