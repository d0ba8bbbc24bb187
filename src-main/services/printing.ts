import type { Matter, Order } from '@shared/api/files';
import { rulesAt } from '@shared/campaign/campaign';
import { rulesOf } from '@shared/campaign/rule-sets';
import { givenOptions, type OptionValues } from '@shared/core/options';
import { Refused } from '@shared/core/refusal';
import type { Scenario } from '@shared/core/rule-set';
import { frontBriefing, scenarioBriefing, scenarioCompanies, type Briefing } from '@shared/print/briefing';
import { campaignCompanies, companyOf, foreignCompany, type Company } from '@shared/print/troops';
import { ruleSetOf, scenarioOf } from '@shared/rules/registry';
import type { Setup } from '@shared/sandbox/draft';
import type { House } from '@shared/workshop/house';
import type { Markup } from '../files/markup';
import { pageOf } from '../files/page';
import styles from '../files/print/print.css?raw';
import { referenceOf } from '../files/print/reference';
import { briefingOf, cardsOf, rosterSheetOf } from '../files/print/troops';
import { read, type Database } from '../store/database';
import { loadImportedRoster } from '../store/imported-rosters';
import { itemOf } from '../store/items';
import { loadMatch } from '../store/matches';
import { loadRoster } from '../store/rosters';
import { loadScenario } from '../store/scenarios';
import { openedCampaign } from './campaigns';
import { KINDS } from './kinds';
import { ownScenario } from './scenario-named';

/** What there is to print of something. */
interface Printable {
  name: string;
  ruled?: { rules: string; options?: OptionValues } | undefined;
  companies?(): Company[];
  briefing?(options: OptionValues): Briefing | null;
}

function ofScenario(scenario: Scenario, playable: () => Scenario = () => scenario): Printable {
  const { name } = scenario;
  if (!ruleSetOf(scenario.rules).armoury) return { name, ruled: scenario };
  return {
    ...{ name, ruled: scenario, companies: () => scenarioCompanies(scenario as Scenario<Setup>) },
    briefing: (options) => scenarioBriefing({ ...(playable() as Scenario<Setup>), options }),
  };
}

function printable(db: Database, of: Matter): Printable {
  if (!('id' in of))
    return 'rules' in of
      ? { name: ruleSetOf(of.rules).name, ruled: of }
      : ofScenario(scenarioOf(of.scenario));
  const { id, kind, name } = itemOf(db, of.id);
  switch (kind) {
    case 'scenario':
      return ofScenario({ id: name, name, ...loadScenario(db, id) }, () => ownScenario(db, id));
    case 'army': {
      const army = loadRoster(db, id);
      return { name, ruled: army, companies: () => [companyOf(army.rules, { ...army, name }, army.units)] };
    }
    case 'roster':
      return { name, companies: () => [foreignCompany(name, loadImportedRoster(db, id))] };
    case 'match': {
      const { record, state } = loadMatch(db, id);
      return { name, ruled: { rules: record.rules, options: (state as { options?: OptionValues }).options } };
    }
    case 'house':
      return { name, ruled: KINDS[kind].pack(db, id) as House };
    case 'campaign': {
      const { campaign, front } = openedCampaign(db, id);
      const rules = rulesOf(campaign.template)?.id;
      return {
        ...{ name, ruled: rules === undefined ? undefined : { rules, options: rulesAt(campaign).options } },
        companies: () => campaignCompanies(campaign),
        briefing: () => front && frontBriefing(campaign, front),
      };
    }
    default:
      return { name };
  }
}

async function bodyOf({ name, ruled, companies, briefing }: Printable, order: Order): Promise<Markup> {
  const lacks = (what: string): Refused => new Refused('nothing-to-print', `${name} has no ${what}.`);
  const rules = ruled && ruleSetOf(ruled.rules);
  const options = { ...ruled?.options, ...givenOptions(rules?.options ?? {}, order.options) };
  if (order.product === 'reference') {
    if (!rules) throw lacks('built-in rules to print');
    return referenceOf(rules, options, name === rules.name ? null : name);
  }
  if (order.product === 'briefing') {
    const brief = briefing?.(options);
    if (!brief) throw lacks('battle to brief for');
    return briefingOf(brief);
  }
  const manned = (companies?.() ?? []).filter(({ troops }) => troops.length > 0);
  if (manned.length === 0) throw lacks('units to print');
  return order.product === 'cards' ? cardsOf(manned) : rosterSheetOf(name, manned);
}

export async function printedPage(db: Database, order: Order): Promise<string> {
  const subject = read(db, () => printable(db, order.of));
  return pageOf(subject.name, order.paper, styles, await bodyOf(subject, order));
}
