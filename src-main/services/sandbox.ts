import type { Item } from '@shared/api/library';
import type { Revision } from '@shared/api/request';
import type { Saved } from '@shared/api/sandbox';
import { Refused } from '@shared/core/refusal';
import { listed } from '@shared/core/words';
import { ruleSetOf } from '@shared/rules/registry';
import { armouryOf } from '@shared/sandbox/armouries';
import { checkedDraft, type Draft } from '@shared/sandbox/draft';
import { checkedRoster, rosterFrom, type Roster } from '@shared/sandbox/roster';
import { read, write, type Database } from '../store/database';
import { freeName, itemAt, itemOf, topItems } from '../store/items';
import { insertRoster, loadRoster, updateRoster } from '../store/rosters';
import { insertScenario, loadScenario, updateScenario } from '../store/scenarios';
import { copyStories } from '../store/stories';
import type { Handlers, Kind } from './context';

/** Armies and scenarios are kept alike: each is checked and written whole. */
interface Shelf<Content> {
  kind: 'army' | 'scenario';
  checked(content: unknown): Content;
  insert(db: Database, name: string, content: Content): number;
  update(db: Database, id: number, content: Content): void;
  load(db: Database, id: number): Content;
}

const ARMIES: Shelf<Roster> = {
  kind: 'army',
  checked: checkedRoster,
  insert: insertRoster,
  update: updateRoster,
  load: loadRoster,
};
const SCENARIOS: Shelf<Draft> = {
  kind: 'scenario',
  checked: checkedDraft,
  insert: insertScenario,
  update: updateScenario,
  load: loadScenario,
};

function open<Content>(db: Database, { kind, load }: Shelf<Content>, id: number): Saved<Content> {
  return read(db, () => ({ item: itemOf(db, id, kind), content: load(db, id) }));
}

function create<Content>(
  db: Database,
  shelf: Shelf<Content>,
  name: string,
  content: unknown,
): Saved<Content> {
  const series = (attempt: number): string => (attempt === 1 ? name : `${name.slice(0, 110)} ${attempt}`);
  return write(db, () =>
    open(db, shelf, shelf.insert(db, freeName(db, shelf.kind, series), shelf.checked(content))),
  );
}

function save<Content>(db: Database, shelf: Shelf<Content>, at: Revision, content: unknown): Item {
  return write(db, () => {
    shelf.update(db, itemAt(db, shelf.kind, at).id, shelf.checked(content));
    return itemOf(db, at.id);
  });
}

function list<Content>(db: Database, { kind, load }: Shelf<Content>): Saved<Content>[] {
  return read(db, () =>
    topItems(db)
      .filter((item) => item.kind === kind && !item.archived)
      .map((item) => ({ item, content: load(db, item.id) })),
  );
}

/** A scenario that cannot be played is work in progress, and no fault of the library's. */
function kindOf<Content>(shelf: Shelf<Content>): Kind {
  return {
    duplicate(db, id, name) {
      const copy = shelf.insert(db, name, shelf.load(db, id));
      copyStories(db, id, copy);
      return copy;
    },
    check(db, id) {
      try {
        shelf.checked(shelf.load(db, id));
        return [];
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        return [`is not valid: ${error.message.replace(/^The \w+ cannot be saved: /, '')}`];
      }
    },
  };
}

export const armyKind = kindOf(ARMIES);
export const scenarioKind = kindOf(SCENARIOS);

export const sandboxHandlers: Handlers<'army' | 'scenario'> = {
  'army.create'({ db }, { rules, list: wanted }) {
    const { lists } = armouryOf(rules);
    const from = lists.find(({ side }) => side.id === wanted);
    if (wanted !== undefined && !from) {
      const known = listed(lists.map(({ side }) => side.id));
      throw new Refused('not-found', `There is no army list "${wanted}". There are ${known}.`);
    }
    const name = from?.side.name ?? 'New army';
    return create(db, ARMIES, name, rosterFrom(ruleSetOf(rules).id, from));
  },
  'army.open': ({ db }, { id }) => open(db, ARMIES, id),
  'army.save': ({ db }, { content, ...at }) => save(db, ARMIES, at, content),
  'army.list': ({ db }) => list(db, ARMIES),

  'scenario.create': ({ db }, { name, content }) => create(db, SCENARIOS, name, content),
  'scenario.open': ({ db }, { id }) => open(db, SCENARIOS, id),
  'scenario.save': ({ db }, { content, ...at }) => save(db, SCENARIOS, at, content),
  'scenario.list': ({ db }) => list(db, SCENARIOS),
};
