import { nameKey } from '@shared/core/words';
import { MOST_RACES, MOST_TEAMS } from '@shared/season/season';
import { tooLarge } from '../limits';
import { faultAt, filledCells, isTotal } from '../sheets/sheet';
import { readDate } from './dates';
import { kindOfRow, type GridFrame } from './grid-rows';
import { splitHeading } from './headings';
import { holdsResult, isAbsence, readHeadedPlace, readPlace, readPoints } from './places';
import {
  adjustmentsIn,
  anotherTable,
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

function frameOf({ row, rows, roles }: ResultColumns, labels: number[], results: number[]): GridFrame {
  return { headings: row.cells, rows, labels, results, rank: columnsFor(roles, 'rank')[0] };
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
      ? 'Read as a table of totals, which become opening balances.'
      : `Read as a grid of ${roles.includes('place') ? 'places' : 'points'}, with a row for each team.`,
  );
  const [teamOf, factionOf, rankOf] = [
    cellReader(roles, 'team'),
    cellReader(roles, 'faction'),
    cellReader(roles, 'rank'),
  ];
  const totals = columnsFor(roles, 'total');
  const frame = frameOf(table, columnsFor(roles, 'team'), columns);
  const seen = new Map<string, number>();
  for (const row of rows) {
    const { line, cells } = row;
    const [team, faction] = [teamOf(cells), factionOf(cells)];
    const kind = kindOfRow(frame, row);
    if (kind === 'header') {
      written.notes.push(anotherTable(line));
      break;
    }
    if (kind !== 'entry')
      for (const { race, place, points } of kind === 'totals' ? [] : races)
        race[kind === 'purses' ? 'purse' : 'date'] = cells[place] || (cells[points] ?? '');
    else if (!team && columns.some((column) => holdsResult(cells[column] ?? '')))
      throw faultAt(fileName, line, 'the team is missing');
    else if (!team || filledCells(row) === 1)
      written.notes.push(`Line ${line} has no results, and is passed over.`);
    else {
      if (races.length === 0 && seen.has(nameKey(team)))
        throw faultAt(fileName, line, `${team} is listed twice, first on line ${seen.get(nameKey(team))}`);
      seen.set(nameKey(team), line);
      written.teams.push({ line, name: team, faction, hasOwnRow: true });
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
        written.adjustments.push({
          team,
          amount: balance,
          reason: 'Opening balance',
          after: null,
          isBalance: true,
        });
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
  const written = nothingWritten(`Read as a grid of ${across}, with a row for each race.`);
  const frame = frameOf(table, columnsFor(roles, 'race'), columns);
  const [nameOf, dateOf, purseOf] = [
    cellReader(roles, 'race'),
    cellReader(roles, ...DATE_ROLES),
    cellReader(roles, 'purse'),
  ];
  for (const row of rows) {
    const { line, cells } = row;
    const [name, first = ''] = [raceName(nameOf(cells)) || dateOf(cells), cells.find(Boolean)];
    if (kindOfRow(frame, row) === 'totals' || (isTotal(first) && row === rows.at(-1))) {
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
