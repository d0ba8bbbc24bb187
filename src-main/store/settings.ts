import type { Database } from './database';
import { execute, selectValue } from './rows';

/** Undefined if it was never set. The caller checks the value, as it would any other input. */
export function settingOf(db: Database, name: string): unknown {
  const value = selectValue<string>(db, 'SELECT value FROM settings WHERE name = ?', name);
  return value === undefined ? undefined : JSON.parse(value);
}

export function putSetting(db: Database, name: string, value: unknown): void {
  execute(db, 'INSERT OR REPLACE INTO settings VALUES (?, ?)', name, JSON.stringify(value));
}
