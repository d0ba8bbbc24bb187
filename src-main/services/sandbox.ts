import { Refused } from '@shared/core/refusal';
import { listed } from '@shared/core/words';
import { checkedDraft, type Draft } from '@shared/sandbox/draft';
import { checkedRoster, rosterFrom, type Roster } from '@shared/sandbox/roster';
import { catalogOf } from '../store/catalog';
import { insertRoster, loadRoster, updateRoster } from '../store/rosters';
import { insertScenario, loadScenario, updateScenario } from '../store/scenarios';
import type { Handlers } from './context';
import { create, kindOf, list, open, save, type DocumentKind } from './document-kind';

export const ARMIES: DocumentKind<Roster> = {
  kind: 'army',
  checked: checkedRoster,
  insert: insertRoster,
  update: updateRoster,
  load: loadRoster,
};
const SCENARIOS: DocumentKind<Draft> = {
  kind: 'scenario',
  checked: checkedDraft,
  insert: insertScenario,
  update: updateScenario,
  load: loadScenario,
};

export const armyKind = kindOf(ARMIES);
export const scenarioKind = kindOf(SCENARIOS);

export const sandboxHandlers: Handlers<'army' | 'scenario'> = {
  'army.create'({ db }, { rules, list: wanted }) {
    const { lists } = catalogOf(db).armoury(rules);
    const from = lists.find(({ side }) => side.id === wanted);
    if (wanted !== undefined && !from) {
      const known = listed(lists.map(({ side }) => side.id));
      throw new Refused('not-found', `There is no army list "${wanted}". There are ${known}.`);
    }
    const name = from?.side.name ?? 'New army';
    return create(db, ARMIES, name, rosterFrom(catalogOf(db), catalogOf(db).ruleSet(rules).id, from));
  },
  'army.open': ({ db }, { id }) => open(db, ARMIES, id),
  'army.save': ({ db }, { content, ...at }) => save(db, ARMIES, at, content),
  'army.list': ({ db }) => list(db, ARMIES),

  'scenario.create': ({ db }, { name, content }) => create(db, SCENARIOS, name, content),
  'scenario.open': ({ db }, { id }) => open(db, SCENARIOS, id),
  'scenario.save': ({ db }, { content, ...at }) => save(db, SCENARIOS, at, content),
  'scenario.list': ({ db }) => list(db, SCENARIOS),
};
