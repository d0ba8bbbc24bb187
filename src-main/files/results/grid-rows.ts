import { total } from '@shared/core/totals';
import { headingKey, isTotal, type Row } from '../sheets/sheet';
import { readDate } from './dates';
import { holdsResult, PRIZES, readPlace, readPoints } from './places';

/** What is known of a grid before its rows are sorted out. */
export interface GridFrame {
  headings: readonly string[];
  rows: readonly Row[];
  /** The columns that name a row, and those that hold its results. */
  labels: readonly number[];
  results: readonly number[];
  rank: number | undefined;
}

export type RowKind = 'entry' | 'purses' | 'dates' | 'totals' | 'header';

/** A row called Total is a team's if it has a rank like the others, or has places that are not its columns' sums. */
function isFooter({ rows, results, rank }: GridFrame, row: Row, label: string): boolean {
  if (rank !== undefined) return !readPlace(row.cells[rank] ?? '');
  const filled = results.filter((column) => row.cells[column]);
  const above = rows.filter(({ line }) => line < row.line);
  const isSum = (column: number): boolean =>
    total(above, ({ cells }) => readPoints(cells[column] ?? '') ?? 0) === readPoints(row.cells[column] ?? '');
  const beyondField = filled.some((column) => (readPoints(row.cells[column] ?? '') ?? 0) > rows.length);
  return (
    label !== 'total' ||
    beyondField ||
    filled.every(isSum) ||
    !filled.every((it) => holdsResult(row.cells[it] ?? ''))
  );
}

/** Among a grid's teams or races stand rows that describe its columns, sum them up, or head another table. */
export function kindOfRow(frame: GridFrame, row: Row): RowKind {
  const { headings, labels, results, rank } = frame;
  const { cells } = row;
  const name = labels.map((column) => cells[column] ?? '').join('');
  const label = headingKey(name || (cells.find(Boolean) ?? ''));
  const filled = results.flatMap((column) => cells[column] || []);
  const describes = (fits: (cell: string) => unknown): boolean =>
    filled.length > 0 && !readPlace(cells[rank ?? -1] ?? '') && filled.every(fits);
  if (label === 'purse' && describes((cell) => PRIZES.test(cell) || readPoints(cell) !== null))
    return 'purses';
  if ((!name || label === 'date') && describes((cell) => !holdsResult(cell) && readDate(cell)))
    return 'dates';
  if (results.length > 1 && results.every((it) => cells[it] === headings[it]) && !filled.every(holdsResult))
    return 'header';
  return isTotal(label) && isFooter(frame, row, label) ? 'totals' : 'entry';
}
