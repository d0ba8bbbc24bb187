import type { Campaign } from '@shared/campaign/record/campaign';
import { campaignSummary } from '@shared/campaign/running/summary';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { catalogOf } from './catalog';
import type { Database } from './database';
import { GameItemTable } from './game-item-table';
import { insertItem, itemOf, reviseItem, type ItemStatus } from './items';
import { execute, selectValue } from './rows';
import { SqlTable } from './table';

type Lists = Omit<Campaign, 'name' | 'template' | 'course'>;

function tableOf<Row extends object>(list: keyof Lists, ...json: (keyof Row)[]): SqlTable<Row> {
  const encodings = Object.fromEntries(json.map((field) => [field, 'json']));
  return new SqlTable<Row>(`campaign_${list}`, ['campaign_id'], encodings as object);
}

const CAMPAIGNS = new GameItemTable<Omit<Campaign, 'name' | keyof Lists>>('campaigns', ['id'], {
  template: 'json',
  course: 'json',
});
/** Each list has a table, and these of its fields are kept as JSON. */
const TABLES: { [List in keyof Lists]: SqlTable<Lists[List][number]> } = {
  sides: tableOf('sides', 'retired', 'successors', 'tags', 'counters'),
  places: tableOf('places', 'reports', 'sworn'),
  forces: tableOf('forces', 'order'),
  units: tableOf('units', 'profile', 'honours', 'tags', 'counters'),
  heroes: tableOf('heroes', 'profile', 'marks', 'bane', 'tags', 'counters'),
  battles: tableOf('battles', 'camps', 'result', 'amendments', 'aftermath'),
  duels: tableOf('duels', 'heroes', 'curse', 'result', 'amendments', 'fates'),
  log: tableOf('log', 'facts', 'changes'),
  ledger: tableOf('ledger'),
  treasury: tableOf('treasury'),
};
/** The lists whose rows have ids, by which other rows refer to them. */
const NAMED = ['sides', 'places', 'forces', 'units', 'heroes'] as const;
type Named = (typeof NAMED)[number];
const LISTS = Object.keys(TABLES) as (keyof Lists)[];

export function loadCampaign(db: Database, id: number): Campaign {
  const { name } = itemOf(db, id, 'campaign');
  const lists = Object.fromEntries(LISTS.map((list) => [list, TABLES[list].all(db, id)])) as object as Lists;
  return { name, ...CAMPAIGNS.one(db, id), ...lists };
}

/** Deleting one of these would have SQLite search the whole history for it, so a row that stays is updated. */
function writeNamed<List extends Named>(
  db: Database,
  id: number,
  list: List,
  before: Lists[List],
  after: Lists[List],
): void {
  const left = new Set(before.map((row) => row.id));
  after.forEach((row, at) => {
    if (!left.delete(row.id)) TABLES[list].insert(db, id, [row], at);
    else if (row !== before[at]) TABLES[list].put(db, id, row, at);
  });
  for (const gone of left)
    execute(db, `DELETE FROM campaign_${list} WHERE campaign_id = ? AND id = ?`, id, gone);
}

/** Rows are never changed in place, so one that is the same object in the same position needs no writing. */
function writeList<List extends keyof Lists>(
  db: Database,
  id: number,
  list: List,
  was: Lists | null,
  now: Lists,
): void {
  const [before, after] = [was?.[list] ?? [], now[list]];
  if (before === after) return;
  if (NAMED.includes(list as Named))
    return writeNamed(db, id, list as Named, before as Lists[Named], after as Lists[Named]);
  const remove = `DELETE FROM campaign_${list} WHERE campaign_id = ? AND position = ?`;
  before.forEach((row, at) => row !== after[at] && execute(db, remove, id, at));
  after.forEach((row, at) => row !== before[at] && TABLES[list].insert(db, id, [row], at));
}

function statusOf(catalog: Catalog, campaign: Campaign): ItemStatus {
  return { summary: campaignSummary(catalog, campaign), finished: campaign.course.ending !== null };
}

/** `matchFor` gives a battle or a duel its match, once there is a campaign for the match to belong to. */
export function insertCampaign(
  db: Database,
  campaign: Campaign,
  matchFor: (matchId: number, campaignId: number) => number = (matchId) => matchId,
): number {
  const id = insertItem(db, 'campaign', campaign.name, statusOf(catalogOf(db), campaign));
  CAMPAIGNS.put(db, id, campaign);
  const lists = {
    ...campaign,
    battles: campaign.battles.map((it) => ({ ...it, matchId: it.matchId && matchFor(it.matchId, id) })),
    duels: campaign.duels.map((it) => ({ ...it, matchId: it.matchId && matchFor(it.matchId, id) })),
  };
  for (const list of LISTS) writeList(db, id, list, null, lists);
  return id;
}

export function updateCampaign(db: Database, id: number, before: Campaign, after: Campaign): void {
  execute(db, 'UPDATE campaigns SET course = ? WHERE id = ?', JSON.stringify(after.course), id);
  for (const list of LISTS) writeList(db, id, list, before, after);
  reviseItem(db, id, statusOf(catalogOf(db), after));
}

/** Only a move to another version of its game changes a campaign's template. */
export function replaceTemplate(db: Database, id: number, campaign: Campaign): void {
  CAMPAIGNS.put(db, id, campaign);
}

export function battleOfMatch(db: Database, matchId: number): number | undefined {
  return selectValue<number>(db, 'SELECT number FROM campaign_battles WHERE match_id = ?', matchId);
}
