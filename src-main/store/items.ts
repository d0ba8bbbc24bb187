import type { Item, ItemKind } from '@shared/api/library';
import type { Revision } from '@shared/api/request';
import { Refused } from '@shared/core/refusal';
import { listed, nameKey } from '@shared/core/words';
import type { Database } from './database';
import { execute, selectLists } from './rows';

type Row = [
  id: number,
  kind: ItemKind,
  parentId: number | null,
  name: string,
  summary: string,
  finished: number,
  archived: number,
  revision: number,
  touchedAt: string,
  rules: string | null,
];

const SELECT = `SELECT id, kind, parent_id AS parentId, name, summary, finished, archived, revision,
  touched_at AS touchedAt, coalesce(matches.rules, rosters.rules, scenarios.rules, own_games.rules) AS rules
  FROM items_in_use LEFT JOIN matches USING (id) LEFT JOIN rosters USING (id) LEFT JOIN scenarios USING (id)
  LEFT JOIN own_games USING (id)`;

function select(db: Database, where: string, ...values: unknown[]): Item[] {
  return selectLists<Row>(db, `${SELECT} WHERE ${where}`, ...values).map(
    ([id, kind, parentId, name, summary, finished, archived, revision, touchedAt, rules]) => ({
      id,
      kind,
      parentId,
      name,
      summary,
      revision,
      touchedAt,
      rules,
      finished: finished === 1,
      archived: archived === 1,
    }),
  );
}

/** What the library shows: everything that is not part of something else, the last played first. */
export function topLevelItems(db: Database): Item[] {
  return select(db, 'parent_id IS NULL ORDER BY touched_at DESC, id DESC');
}

/** The first few of those, without the archived. They are picked before the joins, which cost more than the sort. */
export function recentItems(db: Database, most: number): Item[] {
  const order = 'ORDER BY touched_at DESC, id DESC';
  const picked = `SELECT id FROM items_in_use WHERE parent_id IS NULL AND NOT archived ${order} LIMIT ?`;
  return select(db, `id IN (${picked}) ${order}`, most);
}

/** Those of some kinds, without the archived. */
export function unarchivedItems(db: Database, kinds: readonly ItemKind[]): Item[] {
  const wanted = `kind IN (${kinds.map(() => '?').join()}) AND parent_id IS NULL AND NOT archived`;
  return select(db, `${wanted} ORDER BY touched_at DESC, id DESC`, ...kinds);
}

/** Oldest first. */
export function itemsOfKind(db: Database, kind: ItemKind): Item[] {
  return select(db, 'kind = ? ORDER BY created_at, id', kind);
}

/** The matches of a season or a campaign, oldest first. */
export function matchesOf(db: Database, id: number): Item[] {
  return select(db, 'parent_id = ? ORDER BY id', id);
}

export function itemOf(db: Database, id: number, kind?: ItemKind): Item {
  const [item] = select(db, 'id = ?', id);
  if (item && item.kind === (kind ?? item.kind)) return item;
  throw new Refused('not-found', `That ${kind ?? 'item'} is not in the library. It may be in the bin.`);
}

export function findNamed(db: Database, kind: ItemKind, name: string): Item | undefined {
  return itemsOfKind(db, kind).find((item) => nameKey(item.name) === nameKey(name));
}

export function itemNamed(db: Database, kind: ItemKind, name: string): Item {
  const item = findNamed(db, kind, name);
  if (item) return item;
  const names = itemsOfKind(db, kind).map((known) => `"${known.name}"`);
  const latest = names.length > 0 ? `The latest: ${listed(names.slice(-5))}.` : 'There are none yet.';
  throw new Refused('not-found', `There is no ${kind} called "${name}". ${latest}`);
}

/** The command line finds things by name, so no two of a kind share one. Matches go by number. */
function requireFreeName(db: Database, kind: ItemKind, name: string, except?: number): void {
  const holder = kind === 'match' ? undefined : findNamed(db, kind, name);
  if (holder && holder.id !== except)
    throw new Refused(
      'name-taken',
      kind === 'house'
        ? `There are already house rules called "${holder.name}".`
        : `There is already ${/^[ae]/.test(kind) ? 'an' : 'a'} ${kind} called "${holder.name}".`,
    );
}

/** "Summer", "Summer (2)" and so on. */
export function bracketedNames(name: string): (attempt: number) => string {
  return (attempt) => (attempt === 1 ? name : `${name.slice(0, 110)} (${attempt})`);
}

/** "Troy", "Troy 2" and so on. */
export function numberedNames(name: string): (attempt: number) => string {
  return (attempt) => (attempt === 1 ? name : `${name.slice(0, 110)} ${attempt}`);
}

/** The first name of a series that no item of the kind has. */
export function freeName(db: Database, kind: ItemKind, series: (attempt: number) => string): string {
  const taken = new Set(itemsOfKind(db, kind).map(({ name }) => nameKey(name)));
  let attempt = 1;
  while (taken.has(nameKey(series(attempt)))) attempt++;
  return series(attempt);
}

export interface ItemStatus {
  summary: string;
  finished: boolean;
}

export function insertItem(
  db: Database,
  kind: ItemKind,
  name: string,
  status: ItemStatus,
  parentId: number | null = null,
): number {
  requireFreeName(db, kind, name);
  const now = new Date().toISOString();
  const sql = `INSERT INTO items (kind, parent_id, name, summary, finished, created_at, touched_at)
    VALUES (?, ?, ?, ?, ?, ?, ?)`;
  return execute(db, sql, kind, parentId, name, status.summary, Number(status.finished), now, now);
}

/** The item, provided that it is still at the revision that the caller saw. */
export function itemAtRevision(db: Database, kind: ItemKind, { id, revision }: Revision): Item {
  const item = itemOf(db, id, kind);
  if (item.revision === revision) return item;
  throw new Refused('stale', `${item.name} has changed since you last saw it, so that was not done.`);
}

/** Changes only the line that lists show. */
export function setSummary(db: Database, id: number, summary: string): void {
  execute(db, 'UPDATE items SET summary = ? WHERE id = ?', summary, id);
}

/** Marks an item as changed, and whatever it belongs to as just played. */
export function reviseItem(db: Database, id: number, { summary, finished }: ItemStatus): void {
  const revise = 'UPDATE items SET summary = ?, finished = ?, revision = revision + 1 WHERE id = ?';
  execute(db, revise, summary, Number(finished), id);
  const touch = 'UPDATE items SET touched_at = ? WHERE id IN (?, (SELECT parent_id FROM items WHERE id = ?))';
  execute(db, touch, new Date().toISOString(), id, id);
}

export function renameItem(db: Database, id: number, name: string): void {
  requireFreeName(db, itemOf(db, id).kind, name, id);
  execute(db, 'UPDATE items SET name = ? WHERE id = ?', name, id);
}

export function archiveItem(db: Database, id: number, archived: boolean): void {
  execute(db, 'UPDATE items SET archived = ? WHERE id = ?', Number(archived), id);
}

export function deleteItem(db: Database, id: number): void {
  execute(db, 'DELETE FROM items WHERE id = ?', id);
}

export function allItems(db: Database): Item[] {
  return select(db, 'TRUE ORDER BY id');
}

export function searchTextByItem(db: Database): Record<number, string> {
  const rows = selectLists<[number, string]>(
    db,
    `SELECT item_id, group_concat(words, ' ') FROM (
       SELECT item_id, notes AS words FROM stories
       UNION ALL SELECT item_id, caption FROM photographs JOIN stories ON stories.id = story_id
       UNION ALL SELECT season_id, name FROM teams
       UNION ALL SELECT season_id, name FROM races
       UNION ALL SELECT roster_id, name FROM roster_units
       UNION ALL SELECT roster_id, name FROM roster_heroes
       UNION ALL SELECT campaign_id, name || ' ' || player FROM campaign_sides
       UNION ALL SELECT campaign_id, name FROM campaign_heroes
       UNION ALL SELECT campaign_id, name FROM campaign_battles
       UNION ALL SELECT general_id, name FROM general_units
       UNION ALL SELECT id, description FROM scenarios
       UNION ALL SELECT id, text FROM own_games JOIN game_versions USING (rules)
     ) GROUP BY item_id`,
  );
  return Object.fromEntries(rows);
}
