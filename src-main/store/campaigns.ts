import type { Battle } from '@shared/campaign/battle-record';
import type { Campaign } from '@shared/campaign/campaign';
import { campaignSummary } from '@shared/campaign/summary';
import { present, Refused } from '@shared/core/refusal';
import type { Story } from '@shared/core/story';
import type { Catalog } from '@shared/kit/catalog';
import { catalogOf } from './catalog';
import type { Database } from './database';
import { insertItem, itemOf, reviseItem, type Status } from './items';
import { addPhotograph, pictureOf, storiesIn, storyOf } from './stories';

type Books = Omit<Campaign, 'name' | 'template' | 'course'>;
type Table = keyof Books;
type Field<Name extends Table> = keyof Books[Name][number] & string;

/** Each table's fields: those that have a column as they are, and those that are kept as JSON. */
// prettier-ignore
const LAYOUT: { [Name in Table]: { plain: Field<Name>[]; json: Field<Name>[] } } = {
  sides: { plain: ['id', 'name', 'colour', 'emblem', 'commander', 'player', 'leader'], json: ['retired', 'successors', 'tags', 'counters'] },
  places: { plain: ['id', 'holder', 'raisedIn', 'besiegedIn'], json: ['reports', 'sworn'] },
  forces: { plain: ['id', 'side', 'name', 'place', 'from'], json: ['order'] },
  units: { plain: ['id', 'origin', 'side', 'force', 'name', 'kind', 'fullStrength', 'quality', 'experience'], json: ['profile', 'honours', 'tags', 'counters'] },
  heroes: {
    plain: ['id', 'origin', 'side', 'force', 'unit', 'name', 'epithet', 'emblem', 'kind', 'temperament', 'status', 'captor', 'experience', 'heir'],
    json: ['profile', 'marks', 'bane', 'tags', 'counters'],
  },
  battles: { plain: ['number', 'name', 'place', 'where', 'date', 'seed', 'matchId'], json: ['camps', 'result', 'amendments', 'aftermath'] },
  duels: { plain: ['number', 'name', 'seed', 'matchId'], json: ['heroes', 'curse', 'result', 'amendments', 'fates'] },
  log: { plain: ['number', 'kind', 'battle'], json: ['facts', 'changes'] },
  ledger: { plain: ['entry', 'unit', 'kind', 'amount'], json: [] },
  treasury: { plain: ['entry', 'side', 'kind', 'amount'], json: [] },
};
const TABLES = Object.keys(LAYOUT) as Table[];

function columnOf(field: string): string {
  return `"${field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)}"`;
}

function readRows(db: Database, id: number, table: Table): unknown[] {
  const { plain, json } = LAYOUT[table];
  const columns = [...plain, ...json].map((field) => `${columnOf(field)} AS "${field}"`);
  const rows = db
    .prepare<[number], Record<string, unknown>>(
      `SELECT ${columns.join()} FROM campaign_${table} WHERE campaign_id = ? ORDER BY position`,
    )
    .all(id);
  for (const row of rows) for (const field of json) row[field] = JSON.parse(String(row[field]));
  return rows;
}

export function loadCampaign(db: Database, id: number): Campaign {
  const { name } = itemOf(db, id, 'campaign');
  const { template, course } = present(
    db
      .prepare<[number], { template: string; course: string }>('SELECT * FROM campaigns WHERE id = ?')
      .get(id),
    `campaign ${id}`,
  );
  const books = Object.fromEntries(
    TABLES.map((table) => [table, readRows(db, id, table)]),
  ) as unknown as Books;
  return { name, template: JSON.parse(template), course: JSON.parse(course), ...books };
}

/** Rows are never changed in place, so one that is the same object in the same position needs no writing. */
function writeRows(
  db: Database,
  id: number,
  table: Table,
  before: readonly object[],
  after: readonly object[],
): void {
  if (before === after) return;
  const { plain, json } = LAYOUT[table];
  const columns = ['campaign_id', 'position', ...[...plain, ...json].map(columnOf)];
  const remove = db.prepare(`DELETE FROM campaign_${table} WHERE campaign_id = ? AND position = ?`);
  const insert = db.prepare(
    `INSERT INTO campaign_${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`,
  );
  before.forEach((row, position) => row !== after[position] && remove.run(id, position));
  after.forEach((row, position) => {
    if (row === before[position]) return;
    const fields = row as Record<string, unknown>;
    const packed = json.map((field) => (fields[field] === null ? null : JSON.stringify(fields[field])));
    insert.run(id, position, ...plain.map((field) => fields[field]), ...packed);
  });
}

function statusOf(catalog: Catalog, campaign: Campaign): Status {
  return { summary: campaignSummary(catalog, campaign), finished: campaign.course.ending !== null };
}

/** `matchFor` gives a battle or a duel its match, once there is a campaign for the match to belong to. */
export function insertCampaign(
  db: Database,
  campaign: Campaign,
  matchFor: (fought: Pick<Battle, 'matchId'>, id: number) => number | null = ({ matchId }) => matchId,
): number {
  const id = insertItem(db, 'campaign', campaign.name, statusOf(catalogOf(db), campaign));
  const { template, course } = campaign;
  db.prepare('INSERT INTO campaigns VALUES (?, ?, ?)').run(
    id,
    JSON.stringify(template),
    JSON.stringify(course),
  );
  const books = {
    ...campaign,
    battles: campaign.battles.map((it) => ({ ...it, matchId: matchFor(it, id) })),
    duels: campaign.duels.map((it) => ({ ...it, matchId: matchFor(it, id) })),
  };
  for (const table of TABLES) writeRows(db, id, table, [], books[table]);
  return id;
}

export function updateCampaign(db: Database, id: number, before: Campaign, after: Campaign): void {
  db.prepare('UPDATE campaigns SET course = ? WHERE id = ?').run(JSON.stringify(after.course), id);
  for (const table of TABLES) writeRows(db, id, table, before[table], after[table]);
  reviseItem(db, id, statusOf(catalogOf(db), after));
}

/** A picture is kept for as long as a story shows it, so the campaign gives its map's picture one. */
export function keepMapPicture(db: Database, id: number, hash: string): void {
  const picture = pictureOf(db, hash);
  if (!picture) throw new Refused('not-found', 'The picture of the map is no longer in the library.');
  addPhotograph(db, { item: id, part: 'map' }, picture);
}

export function storiesOf(db: Database, id: number): Record<string, Story> {
  return Object.fromEntries(
    Object.keys(storiesIn(db, id)).map((part) => [part, storyOf(db, { item: id, part })]),
  );
}

export function battleOfMatch(db: Database, matchId: number): number | undefined {
  return db
    .prepare<[number], number>('SELECT number FROM campaign_battles WHERE match_id = ?')
    .pluck()
    .get(matchId);
}
