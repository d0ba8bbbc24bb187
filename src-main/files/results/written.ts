import type { ResultRole } from '@shared/api/imports';
import { readNumber } from '@shared/core/numbers';
import type { Columns } from '../sheets/header';
import { faultAt } from '../sheets/sheet';
import { isAbsence } from './places';

/** A sheet of results, with its roles settled. */
export interface ResultColumns extends Columns<ResultRole> {
  /** What each row is: one result of a list, or in a grid a team or a race. */
  shape: 'list' | 'teams' | 'races';
  /** The line above the header, if it stands alone. */
  title: string;
  /** What has to be asked before it can be read. */
  question: string | null;
  notes: string[];
}

/** One team in one race, as its cells have it. */
interface WrittenResult {
  line: number;
  team: string;
  faction: string;
  place: string;
  points: string;
  bonus?: number;
}

export interface WrittenRace {
  line: number;
  /** Empty where the file does not say. */
  name: string;
  date: string;
  purse: string;
  results: WrittenResult[];
}

export interface WrittenAdjustment {
  team: string;
  amount: number;
  reason: string;
  /** The race that it follows. Null for one before any race, or one that sums up the whole season. */
  after: WrittenRace | null;
  forSeason?: boolean;
  /** It is a total, as the table would show it. */
  isBalance?: boolean;
}

/** What a list and a grid are both turned into. Names are still as they were spelt, and places are still text. */
export interface Written {
  readAs: string;
  /** One that has a row to itself is a team of its own, however like another's its name. */
  teams: { line: number; name: string; faction: string; hasOwnRow?: boolean }[];
  races: WrittenRace[];
  adjustments: WrittenAdjustment[];
  /** One with no team is of all the teams together. */
  totals: { heading: string; team: string; points: number }[];
  /** Those that the file ranks first. */
  leaders: string[];
  notes: string[];
}

export function nothingWritten(readAs: string): Written {
  return { readAs, teams: [], races: [], adjustments: [], totals: [], leaders: [], notes: [] };
}

export function anotherTable(line: number): string {
  return `Another table begins on line ${line}, and is not read.`;
}

export function columnsFor(roles: readonly ResultRole[], ...wanted: ResultRole[]): number[] {
  return roles.flatMap((role, column) => (wanted.includes(role) ? [column] : []));
}

export const DATE_ROLES: ResultRole[] = ['date', 'date-dmy', 'date-mdy'];

/** Several columns of one role are read together, as a first name and a surname are. */
export function cellReader(
  roles: readonly ResultRole[],
  ...wanted: ResultRole[]
): (cells: readonly string[]) => string {
  const columns = columnsFor(roles, ...wanted);
  return (cells) => columns.flatMap((column) => cells[column] || []).join(' ');
}

/** A bare number is a race's place in the calendar. An apostrophe before it makes it a name. */
export function raceName(cell: string): string {
  return /^\d+$/.test(cell) ? `Race ${cell}` : cell.replace(/^'(?='*\d)/, '');
}

/** A slip in a column of bonuses must not cost anyone his points unseen. */
export function requireAmounts(fileName: string, { roles, rows, row: header }: ResultColumns): void {
  for (const column of columnsFor(roles, 'bonus', 'penalty'))
    for (const { line, cells } of rows) {
      const [cell = '', heading] = [cells[column], header.cells[column]];
      if (isAbsence(cell) || cell === heading || readNumber(cell) !== null) continue;
      throw faultAt(
        fileName,
        line,
        `"${cell.slice(0, 40)}" under ${heading} is not a number of points. Write it as 1 or 0.5, or give that column the role ignore`,
      );
    }
}

/** A penalty takes away, whether or not it is written with a minus. */
export function adjustmentsIn(
  roles: readonly ResultRole[],
  cells: readonly string[],
  team: string,
  after: WrittenRace | null,
  wanted: ResultRole[] = ['bonus', 'penalty'],
): WrittenAdjustment[] {
  return columnsFor(roles, ...wanted).flatMap((column) => {
    const figure = readNumber(cells[column] ?? '') ?? 0;
    const amount = roles[column] === 'penalty' ? -Math.abs(figure) : figure;
    if (amount === 0) return [];
    const reason = cellReader(roles, 'reason')(cells) || (amount < 0 ? 'Penalty' : 'Bonus');
    return [{ team, amount, reason: reason.slice(0, 200), after }];
  });
}
