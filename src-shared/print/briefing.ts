import type { Front } from '../api/campaigns';
import { termsOf } from '../campaign/battle/front';
import { orderOfBattle } from '../campaign/battle/order-of-battle';
import type { Campaign } from '../campaign/campaign';
import type { Scenario } from '../core/rule-set';
import { ruleSetOf } from '../rules/registry';
import { wholeArmy, type Setup } from '../sandbox/draft';
import { draftPicture } from '../sandbox/pictures';
import type { Picture } from '../scene/shapes';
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

function groundOf(scenario: Scenario<Setup>): Pick<Briefing, 'draw' | 'terms'> {
  const { table, armies } = scenario.setup;
  const zones = armies.map(
    ({ side, edge, zone }) =>
      `${side.name} deploy at the ${edge} edge, in a zone ${zone.width}" by ${zone.depth}".`,
  );
  const changes = houseRulesOf(ruleSetOf(scenario.rules), scenario.options ?? {});
  const terms: Briefing['terms'] = [
    ['The table', [`It is ${table.width}" by ${table.depth}", with north at the top.`, ...zones].join(' ')],
    ['Victory', termsOf(scenario).join(' ')],
    ['Rules', changes.map(({ name, text }) => `${name}: ${text}`).join(' ')],
  ];
  return { draw: () => draftPicture(scenario), terms: terms.filter(([, text]) => text) };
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
