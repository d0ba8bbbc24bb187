import { present } from '@shared/core/refusal';
import type { Database } from './database';
import { execute, selectLists } from './rows';

/** The columns whose field is not simply their name in camel case. */
const FIELD_NAMES: Record<string, string> = {
  team_id: 'team',
  career_id: 'career',
  member_id: 'member',
  driver_id: 'driver',
  from_race_id: 'from',
  has_left: 'left',
};

/**
 * How the fields that SQLite has no type for are stored. An `optional` one is left out where its column is null,
 * and so is a `flag`, which is otherwise true.
 */
type Encodings<Row> = { [Field in keyof Row]?: 'json' | 'boolean' | 'optional' | 'flag' };
type Owner = number | readonly [number, string | number];

/** Stores objects as the rows of a table. The migrations say what its columns are, and `position` keeps their order. */
export class SqlTable<Row extends object> {
  private columns: { column: string; field: string; encoding: string | undefined }[] | undefined;
  private isOrdered = false;

  /** @param owners the column that says whose the rows are, and perhaps another that says which part's */
  constructor(
    private readonly name: string,
    private readonly owners: readonly [string, string?],
    private readonly encodings: Encodings<Row> = {},
  ) {}

  all(db: Database, owner: number): Row[] {
    return [...this.byPart(db, owner).values()].flat();
  }

  one(db: Database, owner: number): Row {
    return present(this.all(db, owner)[0], `row of ${this.name} for ${owner}`);
  }

  byPart(db: Database, owner: number): Map<string | number, Row[]> {
    const [fields, [whose, part = whose]] = [this.fields(db), this.owners];
    const columns = fields.map(({ column }) => column).join();
    const order = this.isOrdered ? `${part}, position` : '1, 2';
    const sql = `SELECT ${part}, ${columns} FROM ${this.name} WHERE ${whose} = ? ORDER BY ${order}`;
    const parts = new Map<string | number, Row[]>();
    for (const values of selectLists<[string | number, ...unknown[]]>(db, sql, owner)) {
      const row: Record<string, unknown> = {};
      fields.forEach(({ field, encoding }, at) => {
        const value = values[at + 1];
        if (encoding === 'json') row[field] = JSON.parse(String(value));
        else if (encoding === 'boolean') row[field] = value === 1;
        else if (value !== null) row[field] = encoding === 'flag' ? true : value;
        else if (encoding === undefined) row[field] = null;
      });
      const rows = parts.get(values[0]) ?? [];
      if (rows.push(row as Row) === 1) parts.set(values[0], rows);
    }
    return parts;
  }

  /** `first` is the position of the first of them. */
  insert(db: Database, owner: Owner, rows: readonly Row[], first: number = 0, onConflict: string = ''): void {
    const fields = this.fields(db);
    const columns = [
      ...this.owners,
      ...(this.isOrdered ? ['position'] : []),
      ...fields.map((it) => it.column),
    ];
    const sql = `INSERT INTO ${this.name} (${columns.join()}) VALUES (${columns.map(() => '?').join()}) ${onConflict}`;
    rows.forEach((row, at) => {
      const values = fields.map(({ field, encoding }) => {
        const value = row[field as keyof Row] ?? null;
        return value === null
          ? null
          : encoding === 'json'
            ? JSON.stringify(value)
            : encoding === 'boolean' || encoding === 'flag'
              ? Number(value)
              : value;
      });
      execute(db, sql, owner, this.isOrdered ? [first + at] : [], values);
    });
  }

  replace(db: Database, owner: number, rows: readonly Row[]): void {
    execute(db, `DELETE FROM ${this.name} WHERE ${this.owners[0]} = ?`, owner);
    this.insert(db, owner, rows);
  }

  /** Inserts the row or changes it in place, so that the rows of other tables that refer to it stay. */
  put(db: Database, owner: number, row: Row, position: number = 0): void {
    // Setting a key, even to itself, has SQLite look for all that refers to it.
    const columns = this.fields(db).flatMap(({ column, field }) => (field === 'id' ? [] : [column]));
    const changes = [...columns, ...(this.isOrdered ? ['position'] : [])].map(
      (it) => `${it} = excluded.${it}`,
    );
    this.insert(db, owner, [row], position, `ON CONFLICT DO UPDATE SET ${changes.join()}`);
  }

  private fields(db: Database): NonNullable<typeof this.columns> {
    if (this.columns) return this.columns;
    const names = db
      .prepare(`SELECT * FROM ${this.name}`)
      .columns()
      .map(({ name }) => name);
    this.isOrdered = names.includes('position');
    return (this.columns = names
      .filter((name) => name !== 'position' && !this.owners.includes(name))
      .map((name) => {
        const field = FIELD_NAMES[name] ?? name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
        return { column: `"${name}"`, field, encoding: this.encodings[field as keyof Row] };
      }));
  }
}
