import type { Statement } from 'better-sqlite3';
import type { Database } from './database';

const compiled = new WeakMap<Database, Map<string, Statement>>();

/** A query compiled once, for where it is run by the hundred and compiling would cost more than running. */
export function query<Row>(db: Database, sql: string): Statement<unknown[], Row> {
  const known = compiled.get(db) ?? new Map<string, Statement>();
  const statement = known.get(sql) ?? db.prepare(sql);
  compiled.set(db, known.set(sql, statement));
  return statement as Statement<unknown[], Row>;
}

/** Each row has a value for every column, in the table's order. */
export function insertRows(db: Database, table: string, rows: readonly unknown[][]): void {
  const [first] = rows;
  if (!first) return;
  const insert = db.prepare(`INSERT INTO ${table} VALUES (${first.map(() => '?').join()})`);
  for (const row of rows) insert.run(row);
}
