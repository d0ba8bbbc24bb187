import type { ResultRole } from '@shared/api/imports';
import { nameKey } from '@shared/core/words';
import { spellingKey } from '@shared/season/running/importing';
import { filledCells, type Row } from '../sheets/sheet';
import { senseOf, type Meaning, type Sense } from './headings';
import { holdsResult, isAbsence } from './places';

/** So much of a long file is enough to tell what a column holds. */
const SAMPLE = 2000;

/** A sheet while the roles of its columns are being worked out. */
export class Survey {
  readonly headings: string[];
  readonly senses: (Sense | null)[];
  readonly roles: (ResultRole | undefined)[];
  readonly notes: string[] = [];
  question: string | null = null;
  /** Without titles, and later without the rows that sum a grid up. */
  rows: Row[];

  constructor(
    header: Row,
    readonly allRows: readonly Row[],
    readonly given: ReadonlyMap<number, ResultRole>,
  ) {
    const width = allRows
      .slice(0, SAMPLE)
      .reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);
    this.headings = Array.from({ length: width }, (_, column) => header.cells[column] ?? '');
    this.senses = this.headings.map(senseOf);
    this.roles = this.headings.map((_, column) => given.get(column));
    this.rows = allRows.filter((row) => filledCells(row) > 1);
  }

  cells(column: number): string[] {
    return this.rows.map(({ cells }) => cells[column] ?? '');
  }

  /** The cells of a column that have something to say. */
  sample(column: number): string[] {
    return this.rows
      .slice(0, SAMPLE)
      .flatMap(({ cells }) => (isAbsence(cells[column] ?? '') ? [] : (cells[column] ?? [])));
  }

  holdsWords(column: number): boolean {
    const cells = this.sample(column);
    return cells.filter(holdsResult).length < cells.length / 2;
  }

  holdsResults(column: number): boolean {
    return this.sample(column).length > 0 && !this.holdsWords(column);
  }

  distinct(column: number): number {
    return new Set(this.cells(column).filter(Boolean).map(nameKey)).size;
  }

  /** Columns with no role yet whose headings mean one of these things, the likeliest first. */
  free(...meanings: Meaning[]): number[] {
    return meanings.flatMap((meaning) =>
      this.senses
        .flatMap((sense, column) => (sense?.meaning === meaning && !this.roles[column] ? [column] : []))
        .sort((a, b) => (this.senses[a]?.order ?? 0) - (this.senses[b]?.order ?? 0)),
    );
  }

  /** Columns with no role yet, whose headings say nothing to us. */
  unknown(): number[] {
    return this.senses.flatMap((sense, column) => (sense || this.roles[column] ? [] : [column]));
  }

  with(...roles: ResultRole[]): number[] {
    return this.roles.flatMap((role, column) => (role && roles.includes(role) ? [column] : []));
  }

  has(...roles: ResultRole[]): boolean {
    return this.with(...roles).length > 0;
  }

  assign(role: ResultRole, ...columns: (number | undefined)[]): void {
    for (const column of columns) if (column !== undefined) this.roles[column] = role;
  }

  /** Gives a role that only one column needs, unless the user has given it. */
  assignFirst(role: ResultRole, columns: readonly number[]): void {
    if (!this.has(role)) this.assign(role, columns[0]);
  }

  /** For a role that was told from the cells alone. */
  assume(role: ResultRole, column: number): void {
    this.assign(role, column);
    if (this.headings[column])
      this.notes.push(`The column "${this.headings[column]}" is taken to hold the ${role}s.`);
  }

  ask(question: string): void {
    this.question ??= question;
  }

  /** What the columns say together in each row. A blank cell repeats the one above it. */
  keys(columns: readonly number[]): string[] {
    const last = columns.map(() => '');
    return this.rows.map(({ cells }) =>
      columns
        .map((column, at) => (last[at] = spellingKey(cells[column] ?? '') || (last[at] ?? '')))
        .join('\n'),
    );
  }

  /** How many rows name a team again, among rows that agree in these columns. */
  repeats(within: readonly number[] = []): number {
    const [teams, keys] = [this.with('team'), this.keys(within)];
    const pairs = this.rows.flatMap(({ cells }, at) => {
      const team = teams.map((column) => nameKey(cells[column] ?? '')).join(' ');
      return team.trim() ? [`${keys[at]}\n${team}`] : [];
    });
    return pairs.length - new Set(pairs).size;
  }
}
