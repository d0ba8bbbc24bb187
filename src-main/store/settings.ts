import type { Database } from './database';

/** Undefined if it was never set. The caller checks the value, as it would any other input. */
export function settingOf(db: Database, name: string): unknown {
  const value = db.prepare<[string], string>('SELECT value FROM settings WHERE name = ?').pluck().get(name);
  return value === undefined ? undefined : JSON.parse(value);
}

export function putSetting(db: Database, name: string, value: unknown): void {
  db.prepare('INSERT INTO settings VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value').run(
    name,
    JSON.stringify(value),
  );
}
