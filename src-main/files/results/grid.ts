import { total } from '@shared/core/totals';
import { nameKey } from '@shared/core/words';
import { MOST_RACES, MOST_TEAMS } from '@shared/season/season';
import { tooLarge } from '../limits';
import { faultAt, filledCells, headingKey, isTotal, type Row } from '../sheets/sheet';
import { readDate } from './dates';
import { splitHeading } from './headings';
import { isAbsence, PRIZES, readHeadedPlace, readPlace, readPoints } from './places';
import { holdsResult } from './survey';
import {
  adjustmentsIn,
  cellReader,
  columnsFor,
  DATE_ROLES,
  nothingWritten,
  raceName,
  type ResultColumns,
  type Written,
  type WrittenRace,
} from './written';

function resultColumnsOf(fileName: string, { rows, roles }: ResultColumns): number[] {
  const columns = columnsFor(roles, 'place', 'points', 'finisher');
  if (rows.length * columns.length > MOST_RACES * MOST_TEAMS * 2)
    throw tooLarge(fileName, MOST_RACES * MOST_TEAMS, 'places in its grid');
  return columns;
}

/** A spreadsheet shows a discarded "(3)" as -3. */
function placeIn(cell: string = ''): string {
  return isAbsence(cell) ? '' : cell.replace(/^-(?=\d)/, '');
}

function pointsIn(cell: string = ''): string {
  return isAbsence(cell) ? '' : cell;
}

/** A row called Total is a team's if it has a rank like the others, or has places that are not its columns' sums. */
function isFooter({ rows, roles }: ResultColumns, row: Row, columns: readonly number[]): boolean {
  const [rank] = columnsFor(roles, 'rank');
  if (rank !== undefined) return !readPlace(row.cells[rank] ?? '');
  const filled = columns.filter((column) => row.cells[column]);
  const isSum = (column: number): boolean =>
    total(rows, ({ line, cells }) =>
      line < row.line && !isTotal(cells.find(Boolean) ?? '') ? (readPoints(cells[column] ?? '') ?? 0) : 0,
    ) === readPoints(row.cells[column] ?? '');
  return (
    !filled.every((column) => holdsResult(row.cells[column] ?? '')) ||
    filled.every(isSum) ||
    /^(sub|grand)/i.test(row.cells.find(Boolean) ?? '')
  );
}

/** A race's place and points may stand side by side. */
function racesAcross(
  { row: header, roles }: ResultColumns,
  columns: readonly number[],
): { race: WrittenRace; place: number; points: number }[] {
  const races: ReturnType<typeof racesAcross> = [];
  for (const column of columns) {
    const [{ race: heading, holds }, role] = [
      splitHeading(header.cells[column] ?? ''),
      roles[column] === 'points' ? 'points' : 'place',
    ] as const;
    const paired = holds === 'points' || roles.includes('points');
    const name = raceName(paired || holds === role ? heading : (header.cells[column] ?? ''));
    const last = races.at(-1);
    if (last && last.race.name === name && last[role] < 0) last[role] = column;
    else {
      const date = name.length < 30 && readDate(name) ? name : '';
      races.push({
        race: { line: header.line, name, date, purse: '', results: [] },
        place: -1,
        points: -1,
        [role]: column,
      });
    }
  }
  return races;
}

/** A row for each team and a column for each race. With no such columns, it is only a table of totals. */
export function gridByTeams(fileName: string, table: ResultColumns): Written {
  const { roles, rows, row: header } = table;
  const columns = resultColumnsOf(fileName, table);
  const races = racesAcross(table, columns);
  const written = nothingWritten(
    races.length === 0
      ? 'A table of totals, which become opening balances.'
      : `A grid of ${roles.includes('place') ? 'places' : 'points'}, with a row for each team.`,
  );
  const [teamOf, factionOf, rankOf] = [
    cellReader(roles, 'team'),
    cellReader(roles, 'faction'),
    cellReader(roles, 'rank'),
  ];
  const totals = columnsFor(roles, 'total');
  const seen = new Map<string, number>();
  for (const row of rows) {
    const { line, cells } = row;
    const [team, faction] = [teamOf(cells), factionOf(cells)];
    const filled = columns.flatMap((column) => cells[column] || []);
    const label = headingKey(team || (cells.find(Boolean) ?? ''));
    const describes = (pattern: (cell: string) => unknown): boolean =>
      filled.length > 0 && filled.every(pattern) && !rankOf(cells);
    if (label === 'purse' && describes((cell) => PRIZES.test(cell) || readPoints(cell) !== null))
      for (const { race, place, points } of races) race.purse = cells[Math.max(place, points)] ?? '';
    else if ((!team || label === 'date') && describes((cell) => !holdsResult(cell) && readDate(cell)))
      for (const { race, place, points } of races) race.date = cells[place] || (cells[points] ?? '');
    else if (
      columns.length > 1 &&
      columns.every((column) => cells[column] === header.cells[column]) &&
      !filled.every(holdsResult)
    ) {
      written.notes.push(`Another table begins on line ${line}, and is not read.`);
      break;
    } else if (isTotal(label) && isFooter(table, row, columns)) continue;
    else if (!team && filled.some(holdsResult)) throw faultAt(fileName, line, 'the team is missing');
    else if (!team || filledCells(row) === 1)
      written.notes.push(`Line ${line} has no results, and is passed over.`);
    else {
      if (races.length === 0 && seen.has(nameKey(team)))
        throw faultAt(fileName, line, `${team} is listed twice, first on line ${seen.get(nameKey(team))}`);
      seen.set(nameKey(team), line);
      written.teams.push({ line, name: team, faction });
      if (readPlace(rankOf(cells))?.place === 1) written.leaders.push(team);
      for (const { race, place, points } of races) {
        const result = { line, team, faction, place: placeIn(cells[place]), points: pointsIn(cells[points]) };
        if (result.place || result.points) race.results.push(result);
      }
      const stated = totals.flatMap((column) => {
        const points = readPoints(cells[column] ?? '');
        return points === null ? [] : [{ heading: header.cells[column] ?? '', team, points }];
      });
      written.totals.push(...stated);
      const balance = races.length === 0 ? stated.at(-1)?.points : undefined;
      if (balance)
        written.adjustments.push({ team, amount: balance, reason: 'Opening balance', after: null });
      else
        written.adjustments.push(
          ...adjustmentsIn(roles, cells, team, null).map((it) => ({ ...it, forSeason: true })),
        );
    }
  }
  written.races = races.map(({ race }) => race);
  return written;
}

/** A row for each race, and a column for each team or for each place. */
export function gridByRaces(fileName: string, table: ResultColumns): Written {
  const { roles, rows, row: header } = table;
  const columns = resultColumnsOf(fileName, table);
  const across = roles.includes('finisher') ? 'finishers' : roles.includes('place') ? 'places' : 'points';
  const written = nothingWritten(`A grid of ${across}, with a row for each race.`);
  const [nameOf, dateOf, purseOf] = [
    cellReader(roles, 'race'),
    cellReader(roles, ...DATE_ROLES),
    cellReader(roles, 'purse'),
  ];
  for (const row of rows) {
    const { line, cells } = row;
    const [name, first = ''] = [raceName(nameOf(cells)) || dateOf(cells), cells.find(Boolean)];
    if (isTotal(first) && (row === rows.at(-1) || isFooter(table, row, columns))) {
      for (const column of /^sub/i.test(first) ? [] : columns) {
        const points = readPoints(cells[column] ?? '');
        if (points !== null)
          written.totals.push({ heading: first, team: header.cells[column] ?? '', points });
      }
      continue;
    }
    const results = columns.flatMap((column) => {
      const [heading = '', cell = ''] = [header.cells[column], cells[column]];
      const result = { line, team: heading, faction: '', place: '', points: '' };
      if (roles[column] === 'points') return pointsIn(cell) ? [{ ...result, points: cell }] : [];
      if (roles[column] === 'place') return placeIn(cell) ? [{ ...result, place: placeIn(cell) }] : [];
      const { place, remark } = readHeadedPlace(heading) ?? { place: null, remark: heading };
      return /^[-–—]*$/.test(cell) ? [] : [{ ...result, team: cell, place: String(place ?? remark) }];
    });
    if (!name && results.length > 0) throw faultAt(fileName, line, 'the race is missing');
    if (name) written.races.push({ line, name, date: dateOf(cells), purse: purseOf(cells), results });
    written.teams.push(...results.map(({ team }) => ({ line, name: team, faction: '' })));
  }
  return written;
}
