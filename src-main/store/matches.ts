import { isOver } from '@shared/core/match/loop';
import { openMatch, type Match, type MatchRecord } from '@shared/core/match/record';
import { viewOf } from '@shared/core/play';
import { present } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/catalog';
import { catalogOf } from './catalog';
import type { Database } from './database';
import { insertItem, itemOf, reviseItem, type Status } from './items';
import { copyStories } from './stories';

interface Row {
  rules: string;
  rules_version: number;
  seed: string;
  house_rules: string;
  start: string;
  seats: string;
  typing: string | null;
  tray: string | null;
}

export function loadRecord(db: Database, id: number): MatchRecord {
  itemOf(db, id, 'match');
  const row = present(db.prepare<[number], Row>('SELECT * FROM matches WHERE id = ?').get(id), `match ${id}`);
  const steps = db
    .prepare<[number], string>('SELECT step FROM match_steps WHERE match_id = ? ORDER BY position')
    .pluck()
    .all(id);
  return {
    rules: row.rules,
    rulesVersion: row.rules_version,
    seed: row.seed,
    houseRules: JSON.parse(row.house_rules),
    start: JSON.parse(row.start),
    seats: JSON.parse(row.seats),
    typing: row.typing === null ? null : JSON.parse(row.typing),
    tray: row.tray === null ? null : JSON.parse(row.tray),
    steps: steps.map((step) => JSON.parse(step)),
  };
}

export function matchFrom(catalog: Catalog, record: MatchRecord): Match {
  return openMatch(catalog.ruleSet(record.rules), record);
}

export function loadMatch(db: Database, id: number): Match {
  return matchFrom(catalogOf(db), loadRecord(db, id));
}

export function statusOf(match: Match): Status {
  const { turn, text } = match.ruleSet.prompt(viewOf(match.ruleSet, match.state, null), null);
  return isOver(match) ? { summary: text, finished: true } : { summary: turn, finished: false };
}

function columns(id: number, record: MatchRecord): Row & { id: number } {
  return {
    id,
    rules: record.rules,
    rules_version: record.rulesVersion,
    seed: record.seed,
    house_rules: JSON.stringify(record.houseRules),
    start: JSON.stringify(record.start),
    seats: JSON.stringify(record.seats),
    typing: record.typing && JSON.stringify(record.typing),
    tray: record.tray && JSON.stringify(record.tray),
  };
}

function appendSteps(db: Database, id: number, { steps }: MatchRecord): void {
  const last = db
    .prepare<[number], number | null>('SELECT max(position) FROM match_steps WHERE match_id = ?')
    .pluck()
    .get(id);
  const insert = db.prepare('INSERT INTO match_steps VALUES (?, ?, ?)');
  for (let position = (last ?? -1) + 1; position < steps.length; position++)
    insert.run(id, position, JSON.stringify(steps[position]));
}

export function insertMatch(
  db: Database,
  name: string,
  match: Match,
  parentId: number | null = null,
): number {
  const id = insertItem(db, 'match', name, statusOf(match), parentId);
  db.prepare(
    'INSERT INTO matches VALUES (:id, :rules, :rules_version, :seed, :house_rules, :start, :seats, :typing, :tray)',
  ).run(columns(id, match.record));
  appendSteps(db, id, match.record);
  return id;
}

export function updateMatch(db: Database, id: number, match: Match): void {
  const values = columns(id, match.record);
  // A match that was upgraded as it was read is written anew, so that all its steps are of one version.
  const upgraded = db
    .prepare(
      'UPDATE matches SET rules_version = :rules_version, start = :start WHERE id = :id AND rules_version != :rules_version',
    )
    .run(values);
  if (upgraded.changes > 0) db.prepare('DELETE FROM match_steps WHERE match_id = ?').run(id);
  db.prepare('UPDATE matches SET seats = :seats, typing = :typing, tray = :tray WHERE id = :id').run(values);
  appendSteps(db, id, match.record);
  reviseItem(db, id, statusOf(match));
}

export function copyMatch(db: Database, id: number, name: string, parentId: number | null): number {
  const copy = insertMatch(db, name, loadMatch(db, id), parentId);
  copyStories(db, id, copy);
  return copy;
}
