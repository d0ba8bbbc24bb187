import { present } from '@shared/core/refusal';
import { rosterInWords, type ForeignRoster } from '@shared/rosters/foreign-roster';
import type { Database } from './database';
import { insertItem, reviseItem } from './items';

interface UnitRow {
  name: string;
  models: number;
  likely_models: number | null;
  points: number;
  profiles: string;
  keywords: string;
}

function putRoster(
  db: Database,
  id: number,
  { gameSystem, points, statedPoints, units }: ForeignRoster,
): void {
  db.prepare('DELETE FROM imported_rosters WHERE id = ?').run(id);
  db.prepare('INSERT INTO imported_rosters VALUES (?, ?, ?, ?)').run(id, gameSystem, points, statedPoints);
  const insert = db.prepare('INSERT INTO imported_units VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
  units.forEach((unit, position) => {
    const [profiles, keywords] = [JSON.stringify(unit.profiles), JSON.stringify(unit.keywords)];
    insert.run(
      id,
      position,
      unit.name,
      unit.models,
      unit.likelyModels ?? null,
      unit.points,
      profiles,
      keywords,
    );
  });
}

export function insertImportedRoster(db: Database, name: string, roster: ForeignRoster): number {
  const id = insertItem(db, 'roster', name, { summary: rosterInWords(roster), finished: false });
  putRoster(db, id, roster);
  return id;
}

export function updateImportedRoster(db: Database, id: number, roster: ForeignRoster): void {
  putRoster(db, id, roster);
  reviseItem(db, id, { summary: rosterInWords(roster), finished: false });
}

export function loadImportedRoster(db: Database, id: number): ForeignRoster {
  const head = db
    .prepare<[number], Omit<ForeignRoster, 'units'>>(
      'SELECT game_system AS gameSystem, points, stated_points AS statedPoints FROM imported_rosters WHERE id = ?',
    )
    .get(id);
  const rows = db
    .prepare<[number], UnitRow>('SELECT * FROM imported_units WHERE roster_id = ? ORDER BY position')
    .all(id);
  const units = rows.map(({ name, models, likely_models, points, profiles, keywords }) => ({
    name,
    models,
    points,
    ...(likely_models !== null && { likelyModels: likely_models }),
    profiles: JSON.parse(profiles),
    keywords: JSON.parse(keywords),
  }));
  return { ...present(head, `roster ${id}`), units };
}
