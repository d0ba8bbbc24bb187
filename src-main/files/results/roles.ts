import { RESULT_ROLES } from '@shared/api/imports';
import {
  givenRoles,
  hasGivenHeadings,
  headerIn,
  looksLikeHeader,
  rowsUnder,
  type Header,
} from '../sheets/header';
import { filledCells, headingKey, type Book, type Row } from '../sheets/sheet';
import { readDate } from './dates';
import { assignGridByRaces, assignGridByTeams, isGrid, isRaceOfPlaces } from './grid-roles';
import { senseOf, type Meaning } from './headings';
import { assignList } from './list-roles';
import { numberedResults } from './numbered';
import { holdsResult, PRIZES, readHeadedPlace, readPlace } from './places';
import { Survey } from './survey';
import { anotherTable, DATE_ROLES, type ResultColumns } from './written';

export const NO_HEADER =
  'no header was found. Give the columns Race, Team and Place, or a Team column and then one for each race';

function headerRank(book: Book, row: Row, widest: number): number | null {
  if (filledCells(row) < 2) return null;
  if (hasGivenHeadings(book, row)) return -1;
  if (row.cells.slice(0, 3).join() === 'Race,Team,Place') return 0;
  const meanings = new Set(row.cells.map((cell) => senseOf(cell)?.meaning));
  const has = (...wanted: Meaning[]): boolean => wanted.some((meaning) => meanings.has(meaning));
  const [team, race] = [
    has('driver', 'team', 'name', 'surname', 'faction'),
    has('race', 'round', 'heat', 'date'),
  ];
  if (team && race && has('place', 'rank', 'points')) return 1;
  // Such as "Event: Ostia", above the table.
  const isCaption = filledCells(row) === 2 && widest > 2;
  if (team && !isCaption) return 2;
  if ((race || has('place', 'opponent')) && !isCaption) return 3;
  if (team || race) return 5;
  return looksLikeHeader(row, widest) ? (row.cells[0] ? 6 : 4) : null;
}

function headerOf(book: Book): Header | undefined {
  const found = headerIn(book, (row, widest) => headerRank(book, row, widest));
  const namesTeams = found && (headerRank(book, found.row, Infinity) ?? Infinity) <= 2;
  return (!namesTeams && book.text && numberedResults(book.text.text)) || found;
}

/** It names its teams in the same column and by the same word as the first table, but has other columns. */
function headsAnotherTable(header: Row, { cells }: Row): boolean {
  const namesTeams = (cell: string, column: number): boolean =>
    cell === header.cells[column] && ['driver', 'team', 'name'].includes(senseOf(cell)?.meaning ?? '');
  return cells.some(namesTeams) && cells.filter(senseOf).length > 2 && !cells.some(holdsResult);
}

/** Where each race has a Pos and a Pts column, its name stands over the pair. */
function joinedHeader(upper: Row, lower: Row): Row | null {
  const isPair = (cell: string): boolean => ['place', 'points'].includes(senseOf(cell)?.meaning ?? '');
  const keys = lower.cells.filter(isPair).map(headingKey);
  if (new Set(keys).size === keys.length || lower.cells.some((cell) => /\d/.test(cell))) return null;
  let over = '';
  const cells = lower.cells.map((cell, column) => {
    over = upper.cells[column] || (isPair(cell) ? over : '');
    if (!cell) return over;
    return over && isPair(cell) && senseOf(over)?.meaning !== 'total'
      ? `${over} ${cell}`
      : senseOf(over)
        ? over
        : cell;
  });
  return { line: lower.line, cells: [...cells, ...upper.cells.slice(cells.length)] };
}

/** A grid's Purse row shows which columns are races, whatever they are called. */
function assignFromPurseRow(survey: Survey): void {
  for (const { cells } of survey.rows) {
    const label = cells.findIndex(Boolean);
    const priced = cells.flatMap((cell, column) => (cell && column > label ? [column] : []));
    if (
      headingKey(cells[label] ?? '') !== 'purse' ||
      !priced.every((column) => PRIZES.test(cells[column] ?? ''))
    )
      continue;
    if (survey.senses[label]?.meaning === 'race') continue;
    survey.assign('place', ...priced.filter((column) => !survey.roles[column]));
  }
}

function refuseFixtures(survey: Survey): void {
  const sides = survey.free('opponent').filter((column) => survey.holdsWords(column));
  const hasScores = survey.free('points', 'place').some((column) => {
    const cells = survey.sample(column);
    return cells.length > 0 && cells.every((cell) => /^\d+ ?[-–:] ?\d+$/.test(cell));
  });
  if (
    hasScores ||
    sides.length > 1 ||
    sides.some((column) => /opponent|loser/i.test(survey.headings[column] ?? ''))
  )
    survey.ask(
      'these are match scores, between two sides at a time, and not the places of a race. Keep such games as a club campaign',
    );
}

/** Beside a driver, a team is his faction. */
function assignTeam(survey: Survey): void {
  const filled = (...meanings: Meaning[]): number[] =>
    survey.free(...meanings).filter((column) => survey.cells(column).some(Boolean));
  const [[driver], [team], [name], [surname]] = [
    filled('driver'),
    filled('team'),
    filled('name'),
    filled('surname'),
  ];
  if (!survey.has('team')) {
    if (driver !== undefined) survey.assign('team', driver);
    else if (surname !== undefined) survey.assign('team', filled('givenName')[0] ?? name, surname);
    else if (name !== undefined && (team === undefined || survey.distinct(name) > survey.distinct(team)))
      survey.assign('team', name);
    else survey.assign('team', team ?? filled('faction')[0] ?? survey.free('driver', 'team', 'name')[0]);
  }
  if (!survey.has('team')) return;
  const factions = filled('faction');
  survey.assignFirst('faction', [
    ...factions.filter((it) => survey.senses[it]?.order === 0),
    ...filled('team'),
    ...factions,
  ]);
}

/** With no heading to go by, the names are the words that change most often from row to row. */
function assumeTeam(survey: Survey): void {
  const changes = (column: number): number =>
    survey.keys([column]).filter((key, at, all) => key !== all[at - 1]).length;
  const [names] = survey
    .unknown()
    .filter((column) => survey.holdsWords(column))
    .sort((a, b) => changes(b) - changes(a));
  const heading = survey.headings[names ?? -1];
  if (names === undefined || (heading && survey.headings.some(readPlace)))
    return survey.ask(
      survey.free('place', 'rank').length > 0
        ? 'the header has no Team column. Give a column the role team'
        : NO_HEADER,
    );
  const figures = survey.unknown().filter((column) => survey.holdsResults(column));
  const down = figures.every((column) => isRaceOfPlaces(survey.cells(column)));
  const across =
    figures.length > 1 &&
    survey.rows.every(({ cells }) => isRaceOfPlaces(figures.map((it) => cells[it] ?? '')));
  if (heading && down && across)
    survey.ask(`the rows under "${heading}" could be teams or races. Give that column the role team or race`);
  survey.assume(across && !down ? 'race' : 'team', names);
}

function assignDate(survey: Survey): void {
  const holdsDates = (column: number): boolean => {
    const cells = survey.sample(column).slice(0, 5);
    return cells.length > 0 && cells.every((cell) => cell.length < 30 && readDate(cell));
  };
  if (!survey.has(...DATE_ROLES))
    survey.assign('date', survey.free('date')[0] ?? survey.unknown().find(holdsDates));
}

function assignRoles(survey: Survey): ResultColumns['shape'] {
  assignFromPurseRow(survey);
  if (!survey.has('team', 'place')) refuseFixtures(survey);
  assignDate(survey);
  const byPlace = survey
    .unknown()
    .filter((it) => readHeadedPlace(survey.headings[it] ?? '') && survey.holdsWords(it));
  if (!survey.has('team') && survey.free('place').length === 0) survey.assign('finisher', ...byPlace);
  if (!survey.has('finisher')) assignTeam(survey);

  const namesRaces = survey.has('race', ...DATE_ROLES) || survey.free('race', 'round', 'heat').length > 0;
  if (
    !survey.has('team', 'finisher') &&
    (!namesRaces || survey.has('place') || survey.free('place').length > 0)
  )
    assumeTeam(survey);
  const shape = !survey.has('team') ? 'races' : isGrid(survey) ? 'teams' : 'list';
  const assign = { list: assignList, teams: assignGridByTeams, races: assignGridByRaces }[shape];
  assign(survey);
  return shape;
}

/** Finds the table of results, and gives every column a role: the user's, or else the likeliest. */
export function resultColumns(book: Book): ResultColumns | null {
  const found = headerOf(book);
  if (!found) return null;
  const near = found.sheet.rows(found.row.line + 1);
  const at = near.findIndex(({ line }) => line === found.row.line);
  const [above, below] = [near[at - 1], near[at + 1]];
  const row =
    (above && joinedHeader(above, found.row)) ?? (below && joinedHeader(found.row, below)) ?? found.row;
  const given = givenRoles(book, row, RESULT_ROLES);
  const rows = rowsUnder({ sheet: found.sheet, row });
  const end = rows.findIndex((it) => headsAnotherTable(row, it));
  const [another] = end < 0 ? [] : rows.splice(end);
  // A list that has no header at all, and whose columns the user has named.
  const roleOf = (role: string): string =>
    row.cells[[...given].find(([, it]) => it === role)?.[0] ?? -1] ?? '';
  if (roleOf('race') && roleOf('team') && !senseOf(roleOf('team')) && readPlace(roleOf('place')))
    rows.unshift(row);

  const survey = new Survey(row, rows, given);
  if (another) survey.notes.push(anotherTable(another.line));
  const shape = assignRoles(survey);
  const { question, notes } = survey;
  const title = above && filledCells(above) === 1 ? (above.cells.find(Boolean) ?? '') : '';
  return {
    sheet: found.sheet,
    row,
    rows,
    shape,
    title,
    roles: survey.roles.map((role) => role ?? 'ignore'),
    question,
    notes,
  };
}
