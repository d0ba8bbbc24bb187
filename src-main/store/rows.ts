import type { Statement } from 'better-sqlite3';
import type { Database } from './database';

const compiled = new WeakMap<Database, Map<string, Statement>>();

/** Each statement is compiled once, since many are run by the hundred. */
function statement(db: Database, sql: string): Statement {
  const known = compiled.get(db) ?? new Map<string, Statement>();
  const found = known.get(sql) ?? db.prepare(sql);
  compiled.set(db, known.set(sql, found));
  return found;
}

export function selectRows<Row>(db: Database, sql: string, ...values: unknown[]): Row[] {
  return statement(db, sql).all(...values) as Row[];
}

/** Rows as bare lists, which load in half the time of named ones. */
export function selectLists<Row extends unknown[]>(db: Database, sql: string, ...values: unknown[]): Row[] {
  return statement(db, sql)
    .raw()
    .all(...values) as Row[];
}

/** The first column of the first row. */
export function selectValue<Value>(db: Database, sql: string, ...values: unknown[]): Value | undefined {
  return statement(db, sql)
    .pluck()
    .get(...values) as Value | undefined;
}

/** Gives the id of the row that it inserted, if it is an insert. */
export function execute(db: Database, sql: string, ...values: unknown[]): number {
  return Number(statement(db, sql).run(...values).lastInsertRowid);
}
