import type { Database } from './database';

/** Each row has a value for every column, in the table's order. */
export function insertRows(db: Database, table: string, rows: readonly unknown[][]): void {
  const [first] = rows;
  if (!first) return;
  const insert = db.prepare(`INSERT INTO ${table} VALUES (${first.map(() => '?').join()})`);
  for (const row of rows) insert.run(row);
}
