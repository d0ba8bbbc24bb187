import { NOT_READY } from '@shared/api/sandbox';
import { checkedPlan, planInWords } from '@shared/campaign/plan/plan';
import { Refused } from '@shared/core/refusal';
import { listed } from '@shared/core/words';
import { checkedForeignRoster, rosterInWords } from '@shared/rosters/foreign-roster';
import { checkedDraft } from '@shared/sandbox/draft';
import { faultsOf, stopsPlay } from '@shared/sandbox/faults';
import { armyInWords, checkedRoster, rosterFrom } from '@shared/sandbox/roster';
import { checkedHouse, houseInWords, type House } from '@shared/workshop/house';
import { checkedExperiment, type Experiment } from '@shared/workshop/playtest/design';
import { experimentInWords } from '@shared/workshop/playtest/reading';
import type { Database } from '../store/database';
import { armyStore, importedRosterStore, planStore, scenarioStore, workshopStore } from '../store/documents';
import { findNamed, itemsOfKind } from '../store/items';
import type { Handlers } from './context';
import { DocumentKind } from './document-kind';

export const ARMIES = new DocumentKind('army', armyStore, checkedRoster, (catalog, { rules, units }) => {
  return `${catalog.ruleSet(rules).name}: ${armyInWords(catalog.armoury(rules), units)}`;
});
export const SCENARIOS = new DocumentKind('scenario', scenarioStore, checkedDraft, (catalog, draft) => {
  const lead = faultsOf(catalog, draft).some(stopsPlay) ? NOT_READY : catalog.ruleSet(draft.rules).name;
  return `${lead}: ${draft.setup.armies.map(({ side }) => side.name).join(' v ')}`;
});
export const PLANS = new DocumentKind('plan', planStore, checkedPlan, planInWords);
export const HOUSE_RULES = new DocumentKind('house', workshopStore<House>(), checkedHouse, houseInWords);
export const EXPERIMENTS = new DocumentKind(
  'experiment',
  workshopStore<Experiment>(),
  checkedExperiment,
  (_, experiment) => experimentInWords(experiment),
);
export const IMPORTED_ROSTERS = new DocumentKind(
  'roster',
  importedRosterStore,
  (_, roster) => checkedForeignRoster(roster),
  (_, roster) => rosterInWords(roster),
);

export function houseNamed(db: Database | undefined, name: string): House {
  const item = db && findNamed(db, 'house', name);
  if (item) return HOUSE_RULES.load(db, item.id);
  const names = (db ? itemsOfKind(db, 'house') : []).map((known) => `"${known.name}"`);
  const known = names.length > 0 ? `There are ${listed(names)}.` : 'None have been saved yet.';
  throw new Refused('not-found', `There are no house rules called "${name}". ${known}`);
}

export const documentHandlers: Handlers<'army' | 'scenario' | 'plan' | 'house'> = {
  'army.create'({ db, catalog }, { rules, list: wanted }) {
    const { lists } = catalog.armoury(rules);
    const from = lists.find(({ side }) => side.id === wanted);
    if (wanted !== undefined && !from) {
      const known = listed(lists.map(({ side }) => side.id));
      throw new Refused('not-found', `There is no army list "${wanted}". There are ${known}.`);
    }
    const content = rosterFrom(catalog, catalog.ruleSet(rules).id, from);
    return ARMIES.create({ db }, { name: from?.side.name ?? 'New army', content });
  },
  'army.open': ARMIES.open,
  'army.save': ARMIES.save,
  'army.list': ARMIES.list,

  'scenario.create': SCENARIOS.create,
  'scenario.open': SCENARIOS.open,
  'scenario.save': SCENARIOS.save,
  'scenario.list': SCENARIOS.list,

  'plan.create': PLANS.create,
  'plan.open': PLANS.open,
  'plan.save': PLANS.save,
  'plan.list': PLANS.list,

  'house.create': HOUSE_RULES.create,
  'house.open': HOUSE_RULES.open,
  'house.save': HOUSE_RULES.save,
  'house.list': HOUSE_RULES.list,
};
