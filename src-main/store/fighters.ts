import { nameKey } from '@shared/core/words';
import type { NamedFighter } from '@shared/kit/arena/fighters';
import type { Database } from './database';
import { bracketedNames } from './items';
import { execute, selectLists } from './rows';

export type OwnFighter = NamedFighter & { rules: string };

export function fightersFor(db: Database, rules: string): NamedFighter[] {
  const sql = 'SELECT name, profile FROM fighters WHERE rules = ? ORDER BY name_key';
  return selectLists<[string, string]>(db, sql, rules).map(([name, json]) => ({
    name,
    profile: JSON.parse(json),
  }));
}

export function putFighter(db: Database, rules: string, { name, profile }: NamedFighter): void {
  const sql = 'INSERT OR REPLACE INTO fighters VALUES (?, ?, ?, ?)';
  execute(db, sql, rules, nameKey(name), name, JSON.stringify(profile));
}

export function fighterNamed(db: Database, rules: string, name: string): NamedFighter | undefined {
  return fightersFor(db, rules).find((fighter) => nameKey(fighter.name) === nameKey(name));
}

/** Stores him beside any other of his name, and gives the name that he then has. */
export function addFighter(db: Database, { rules, name, profile }: OwnFighter): string {
  const series = bracketedNames(name);
  let attempt = 1;
  while (fighterNamed(db, rules, series(attempt))) attempt++;
  putFighter(db, rules, { name: series(attempt), profile });
  return series(attempt);
}

export function deleteFighter(db: Database, rules: string, name: string): void {
  execute(db, 'DELETE FROM fighters WHERE rules = ? AND name_key = ?', rules, nameKey(name));
}
