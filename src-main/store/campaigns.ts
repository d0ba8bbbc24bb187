import { isDeepStrictEqual } from 'node:util';
import {
  endingOf,
  type Battle,
  type Campaign,
  type Hero,
  type Posting,
  type Unit,
} from '@shared/campaign/campaign';
import { campaignSummary } from '@shared/campaign/summary';
import { present } from '@shared/core/refusal';
import type { Database } from './database';
import { insertItem, itemOf, reviseItem, type Status } from './items';

/** A row, with these columns still as JSON. */
type Packed<Row, Json extends keyof Row> = Omit<Row, Json> & Record<Json, string | null>;

function pack(value: unknown): string | null {
  return value === null ? null : JSON.stringify(value);
}

function unpack<T>(json: string | null): T {
  return JSON.parse(json ?? 'null');
}

export function loadCampaign(db: Database, id: number): Campaign {
  const { name } = itemOf(db, id, 'campaign');
  const rows = <Row>(columns: string, table: string, order: string = 'position'): Row[] =>
    db
      .prepare<[number], Row>(`SELECT ${columns} FROM ${table} WHERE campaign_id = ? ORDER BY ${order}`)
      .all(id);
  const { chain, options } = present(
    db.prepare<[number], { chain: string; options: string }>('SELECT * FROM campaigns WHERE id = ?').get(id),
    `campaign ${id}`,
  );
  return {
    name,
    chain: unpack(chain),
    options: unpack(options),
    units: rows<Packed<Unit, 'honours'>>(
      'id, side, name, profile, full_strength AS fullStrength, quality, experience, honours',
      'campaign_units',
    ).map((unit) => ({ ...unit, honours: unpack(unit.honours) })),
    heroes: rows<Packed<Hero, 'wounds' | 'traits'>>(
      'id, side, name, epithet, status, experience, wounds, traits',
      'campaign_heroes',
    ).map((hero) => ({ ...hero, wounds: unpack(hero.wounds), traits: unpack(hero.traits) })),
    battles: rows<Packed<Battle, 'result' | 'aftermath'>>(
      'number, stage, match_id AS matchId, seed, result, aftermath',
      'campaign_battles',
      'number',
    ).map((battle) => ({ ...battle, result: unpack(battle.result), aftermath: unpack(battle.aftermath) })),
    ledger: rows<Posting>('battle, unit_id AS unit, kind, amount', 'campaign_ledger'),
  };
}

function statusOf(campaign: Campaign): Status {
  return { summary: campaignSummary(campaign), finished: endingOf(campaign) !== null };
}

type Books = Pick<Campaign, 'units' | 'heroes' | 'battles' | 'ledger'>;

/** Nothing ever leaves a campaign's books, so it is enough to write the rows that are new or changed. */
function writeChanges(db: Database, id: number, before: Books, after: Books): void {
  function put<Table extends keyof Books>(
    table: Table,
    columns: (row: Books[Table][number], position: number) => unknown[],
  ): void {
    after[table].forEach((row, position) => {
      if (isDeepStrictEqual(row, before[table][position])) return;
      const values = [id, ...columns(row, position)];
      const verb = position < before[table].length ? 'REPLACE' : 'INSERT';
      db.prepare(`${verb} INTO campaign_${table} VALUES (${values.map(() => '?').join()})`).run(values);
    });
  }

  put('units', (unit, position) => {
    const { side, name, profile, fullStrength, quality, experience, honours } = unit;
    return [unit.id, position, side, name, profile, fullStrength, quality, experience, pack(honours)];
  });
  put('heroes', (hero, position) => {
    const { side, name, epithet, status, experience, wounds, traits } = hero;
    return [hero.id, position, side, name, epithet, status, experience, pack(wounds), pack(traits)];
  });
  put('battles', (row) => [
    row.number,
    row.stage,
    row.matchId,
    row.seed,
    pack(row.result),
    pack(row.aftermath),
  ]);
  put('ledger', (row, position) => [position, row.battle, row.unit, row.kind, row.amount]);
}

/** `matchFor` gives each battle its match, once there is a campaign for the match to belong to. */
export function insertCampaign(
  db: Database,
  campaign: Campaign,
  matchFor: (battle: Battle, id: number) => number = ({ matchId }) => matchId,
): number {
  const id = insertItem(db, 'campaign', campaign.name, statusOf(campaign));
  db.prepare('INSERT INTO campaigns VALUES (?, ?, ?)').run(id, pack(campaign.chain), pack(campaign.options));
  const battles = campaign.battles.map((battle) => ({ ...battle, matchId: matchFor(battle, id) }));
  writeChanges(db, id, { units: [], heroes: [], battles: [], ledger: [] }, { ...campaign, battles });
  return id;
}

export function updateCampaign(db: Database, id: number, before: Campaign, after: Campaign): void {
  writeChanges(db, id, before, after);
  reviseItem(db, id, statusOf(after));
}

export function battleOfMatch(db: Database, matchId: number): number | undefined {
  return db
    .prepare<[number], number>('SELECT number FROM campaign_battles WHERE match_id = ?')
    .pluck()
    .get(matchId);
}
