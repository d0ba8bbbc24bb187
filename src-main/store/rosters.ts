import { present } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/catalog';
import { armyInWords, type Roster } from '@shared/sandbox/roster';
import { catalogOf } from './catalog';
import type { Database } from './database';
import { insertItem, reviseItem, type Status } from './items';

interface Row {
  id: string;
  name: string;
  details: string;
}

function statusOf(catalog: Catalog, { rules, units }: Roster): Status {
  return {
    summary: `${catalog.ruleSet(rules).name}: ${armyInWords(catalog.armoury(rules), units)}`,
    finished: false,
  };
}

function insertUnits(db: Database, roster: number, { units }: Roster): void {
  const addUnit = db.prepare(
    'INSERT INTO roster_units (roster_id, id, position, name, details) VALUES (?, ?, ?, ?, ?)',
  );
  const addHero = db.prepare(
    'INSERT INTO roster_heroes (roster_id, id, unit_id, name, details) VALUES (?, ?, ?, ?, ?)',
  );
  units.forEach(({ id, name, hero, ...details }, position) => {
    addUnit.run(roster, id, position, name, JSON.stringify(details));
    if (!hero) return;
    const { id: heroId, name: heroName, ...more } = hero;
    addHero.run(roster, heroId, id, heroName, JSON.stringify(more));
  });
}

export function insertRoster(db: Database, name: string, roster: Roster): number {
  const id = insertItem(db, 'army', name, statusOf(catalogOf(db), roster));
  const { rules, colour, emblem } = roster;
  db.prepare('INSERT INTO rosters (id, rules, colour, emblem) VALUES (?, ?, ?, ?)').run(
    id,
    rules,
    colour,
    emblem,
  );
  insertUnits(db, id, roster);
  return id;
}

export function updateRoster(db: Database, id: number, roster: Roster): void {
  const { rules, colour, emblem } = roster;
  db.prepare('UPDATE rosters SET rules = ?, colour = ?, emblem = ? WHERE id = ?').run(
    rules,
    colour,
    emblem,
    id,
  );
  db.prepare('DELETE FROM roster_units WHERE roster_id = ?').run(id);
  insertUnits(db, id, roster);
  reviseItem(db, id, statusOf(catalogOf(db), roster));
}

export function loadRoster(db: Database, id: number): Roster {
  const head = db
    .prepare<[number], Omit<Roster, 'units'>>('SELECT rules, colour, emblem FROM rosters WHERE id = ?')
    .get(id);
  const heroes = db
    .prepare<[number], Row & { unit: string }>(
      'SELECT id, unit_id AS unit, name, details FROM roster_heroes WHERE roster_id = ?',
    )
    .all(id);
  const whole = (row: Row): { id: string; name: string } => ({
    id: row.id,
    name: row.name,
    ...(JSON.parse(row.details) as object),
  });
  const units = db
    .prepare<[number], Row>(
      'SELECT id, name, details FROM roster_units WHERE roster_id = ? ORDER BY position',
    )
    .all(id)
    .map((row) => {
      const hero = heroes.find(({ unit }) => unit === row.id);
      return { ...whole(row), ...(hero && { hero: whole(hero) }) };
    });
  return { ...present(head, `roster ${id}`), units };
}
