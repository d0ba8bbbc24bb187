import type { Front } from '../api/campaigns';
import { termsOf } from '../campaign/battle/front';
import { orderOfBattle } from '../campaign/battle/order-of-battle';
import type { Campaign } from '../campaign/campaign';
import type { Scenario } from '../core/rule-set';
import { ruleSetOf } from '../rules/registry';
import { armouryOf } from '../sandbox/armouries';
import { wholeArmy, type Setup } from '../sandbox/draft';
import { paradeOf, piecesOn } from '../sandbox/parade';
import { draftPicture } from '../sandbox/pictures';
import { path, type Picture } from '../scene/shapes';
import { nameplates } from '../scene/table/still';
import { houseRulesOf } from '../workshop/rulebook';
import { companyOf, type Company } from './troops';

/** All that is needed to set a battle up on a real table. */
export interface Briefing {
  eyebrow: string;
  title: string;
  story: string;
  /** Left out where the campaign has no built-in rules. */
  draw?: () => Picture;
  terms: [label: string, text: string][];
  companies: Company[];
}

const SQUARE = 12;

/** Squared, and with every unit named, so that it can be laid out by eye. */
function mapOf(scenario: Scenario<Setup>): Picture {
  const { setup } = scenario;
  const { width, depth } = setup.table;
  const [armoury, { shapes, bounds }] = [armouryOf(scenario.rules), draftPicture(scenario)];
  const marks = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / SQUARE) - 1 }, (_, at) => (at + 1) * SQUARE);
  const lines = [
    ...marks(width).map((x) => `M${x} 0V${depth}`),
    ...marks(depth).map((y) => `M0 ${y}H${width}`),
  ];
  const squares = path(`M0 0${lines.join('')}`, { stroke: '#fffaf0', strokeWidth: width / 700, alpha: 0.6 });
  const names = nameplates(piecesOn(armoury, setup, paradeOf(armoury, setup)), bounds);
  return { shapes: [...shapes, squares, ...names], bounds };
}

function groundOf(scenario: Scenario<Setup>): Pick<Briefing, 'draw' | 'terms'> {
  const { table, armies } = scenario.setup;
  const zones = armies.map(
    ({ side, edge, zone }) =>
      `${side.name} deploy at the ${edge} edge, in a zone ${zone.width}" by ${zone.depth}".`,
  );
  const changes = houseRulesOf(ruleSetOf(scenario.rules), scenario.options ?? {});
  const terms: Briefing['terms'] = [
    [
      'The table',
      [
        `It is ${table.width}" by ${table.depth}", with north at the top and a line every ${SQUARE}".`,
        ...zones,
      ].join(' '),
    ],
    ['Victory', termsOf(scenario).join(' ')],
    ['Rules', changes.map(({ name, text }) => `${name}: ${text}`).join(' ')],
  ];
  return { draw: () => mapOf(scenario), terms: terms.filter(([, text]) => text) };
}

export function scenarioCompanies({ rules, setup }: Scenario<Setup>): Company[] {
  return setup.armies.map((army) =>
    companyOf(rules, army.side, wholeArmy(army), (entry) =>
      (army.reinforcements ?? [])
        .filter(({ units }) => units.includes(entry))
        .map(({ turn, edge }) => `From turn ${turn}${edge ? `, by the ${edge} edge` : ''}`),
    ),
  );
}

export function scenarioBriefing(scenario: Scenario<Setup>): Briefing {
  return {
    ...{ eyebrow: ruleSetOf(scenario.rules).name, title: scenario.name, story: scenario.description },
    ...groundOf(scenario),
    companies: scenarioCompanies(scenario),
  };
}

export function frontBriefing(campaign: Campaign, front: Front): Briefing {
  return {
    eyebrow: `${campaign.name}, battle ${front.battle.number}`,
    ...{ title: front.battle.name, story: front.briefing },
    ...(front.scenario ? groundOf(front.scenario) : { terms: [] }),
    companies: orderOfBattle(campaign, front).map(({ side, lines }) => ({
      ...{ side, summary: '' },
      troops: lines.map((line) => ({ ...line, notes: [], strength: 0 })),
    })),
  };
}
