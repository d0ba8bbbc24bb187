import { ROSTER_ROLES, type RosterRole } from '@shared/api/imports';
import { readNumber } from '@shared/core/numbers';
import { total } from '@shared/core/totals';
import {
  givenRoles,
  hasGivenHeadings,
  headerIn,
  looksLikeHeader,
  rowsUnder,
  type Columns,
} from '../sheets/header';
import { filledCells, headingKey, isTotal, type Book, type Row } from '../sheets/sheet';

/** Where a file has two of a kind, the earlier in the list is used, and the other is a stat. */
const HEADINGS: Partial<Record<RosterRole, string>> = {
  unit: 'unit unitname regiment name units squad troops trooptype einheit unite unidad',
  models:
    'models modelcount figures stands bases size unitsize qty quantity count number men figs noofmodels numberofmodels anzahl modelle',
  points:
    'points pts totalpoints totalpts totalcost total cost pointscost pointcost unitcost value pv punkte puntos punti',
  'points-each':
    'pointseach ptseach costeach each pointspermodel ptspermodel costpermodel pointsmodel ptsmodel costmodel permodel ppm',
  keywords: 'keywords equipment wargear specialrules options notes',
  profile: 'profile',
  'profile-type': 'profiletype',
  'likely-models': 'likelymodels',
  game: 'game gamesystem',
};

/** With one of these beside it, Strength is a stat and no headcount. */
const STATS = ['ws', 'weaponskill', 't', 'toughness'];

/** Null for what is no number, and for "1.275", which could be either of two. */
export function pointsIn(cell: string): number | null {
  const points = /^(|[-–—]|free)$/i.test(cell) ? 0 : readNumber(cell);
  return /^[1-9]\d{0,2}\.\d{3}(?!\d)/.test(cell) && !/e/i.test(cell) ? null : points;
}

export function modelsIn(cell: string): number | null {
  const models = readNumber(cell.replace(/^[x×] ?| ?([x×]|models?|figures?|stands?|men)$/gi, '')) ?? 0;
  return Number.isInteger(models) && models >= 1 && models <= 100_000 ? models : null;
}

function rolesOf({ cells }: Row, given: ReadonlyMap<number, RosterRole>): RosterRole[] {
  const keys = cells.map((cell, column) => (given.has(column) ? '' : headingKey(cell)));
  const roles = cells.map((cell, column): RosterRole => given.get(column) ?? (cell ? 'stat' : 'ignore'));
  for (const [role, words] of Object.entries(HEADINGS) as [RosterRole, string][]) {
    const headings = words.split(' ');
    if (role === 'models' && !keys.some((key) => STATS.includes(key))) headings.push('strength');
    const columns = headings.map((heading) =>
      role === 'game' || role === 'likely-models' ? keys.lastIndexOf(heading) : keys.indexOf(heading),
    );
    const column = columns.find((it) => it >= 0);
    // Our own sheets have stats of any name, but only after the profile's type.
    const isStat = role === 'points-each' && keys.includes('profiletype');
    if (column !== undefined && !roles.includes(role) && !isStat) roles[column] = role;
  }
  return roles;
}

/** Points are each model's where another column, or the total at the foot, has them multiplied by the models. */
function withPricesEach(header: Row, rows: readonly Row[], roles: RosterRole[]): RosterRole[] {
  const [unit, models, points] = [roles.indexOf('unit'), roles.indexOf('models'), roles.indexOf('points')];
  const figure = ({ cells }: Row, column: number): number => readNumber(cells[column] ?? '') ?? 0;
  const footer = rows.findLast(({ cells }) => isTotal(cells.find(Boolean) ?? ''));
  const units = rows.filter(
    (row) => row.cells[unit] && !isTotal(row.cells[unit]) && figure(row, points) !== 0,
  );
  const product = (row: Row): number => (modelsIn(row.cells[models] ?? '') ?? 1) * figure(row, points);
  if (units.every((row) => product(row) === figure(row, points))) return roles;
  const isSum = (column: number): boolean =>
    roles[column] === 'stat' &&
    /total|sum|cost|points|pts/i.test(header.cells[column] ?? '') &&
    units.every((row) => figure(row, column) >= product(row));
  const sum = roles.findIndex((_, column) => isSum(column));
  if (sum >= 0) return roles.with(points, 'points-each').with(sum, 'points');
  return footer && figure(footer, points) === total(units, product)
    ? roles.with(points, 'points-each')
    : roles;
}

function headerRank(book: Book, row: Row, widest: number): number | null {
  if (filledCells(row) > 1 && hasGivenHeadings(book, row)) return 0;
  const roles = rolesOf(row, new Map());
  if (roles.includes('unit') && roles.includes('models')) return 1;
  if (roles.includes('unit') && (roles.includes('points') || roles.includes('points-each'))) return 2;
  return looksLikeHeader(row, widest) ? 3 : null;
}

/** Finds the table of units, and gives every column a role: the user's, or else the one that its heading suggests. */
export function rosterColumns(book: Book): Columns<RosterRole> | null {
  const header = headerIn(book, (row, widest) => headerRank(book, row, widest));
  if (!header) return null;
  const [given, rows] = [givenRoles(book, header.row, ROSTER_ROLES), rowsUnder(header)];
  const roles = rolesOf(header.row, given);
  const isPriced = [...given.values()].some((role) => role.startsWith('points'));
  return { ...header, rows, roles: isPriced ? roles : withPricesEach(header.row, rows, roles) };
}

/** Whether it has a column of units, and one for their size or their price. */
export function namesUnits({ roles }: Columns<RosterRole>): boolean {
  return roles.includes('unit') && roles.some((role) => role === 'models' || role.startsWith('points'));
}
