import { readNumber } from '@shared/core/numbers';
import { total } from '@shared/core/totals';
import { nameKey } from '@shared/core/words';
import { spellingKey } from '@shared/season/running/importing';
import { faultAt, filledCells, isTotal, type Row } from '../sheets/sheet';
import { senseOf } from './headings';
import { PRIZES, readPlace, readPoints } from './places';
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

const FAILED_FORMULA = /^(#[A-Z/0]+[!?]|#?N\/A|NaN|inf)$/i;
const NO_PLACE = /^(|\\N|null|NaN|#?N\/?A)$/i;

/** A row with the race that it belongs to, which is often written only once. */
interface Entry extends Row {
  /** Its cells that name the race. Empty before the first race. */
  parts: string[];
  date: string;
  team: string;
}

/** A program that writes numbers may give race 1 as "1.0" or "1E+00". */
function plainNumber(cell: string): string {
  return /^\d+([.,]0*)?$|^\d[\d.,]*e\+?\d+$/i.test(cell) ? String(Number(cell.replace(',', '.'))) : cell;
}

function entriesIn(fileName: string, { rows, roles, title }: ResultColumns, written: Written): Entry[] {
  const [teamOf, dateOf] = [cellReader(roles, 'team'), cellReader(roles, ...DATE_ROLES)];
  const [placeOf, pointsOf] = [cellReader(roles, 'place'), cellReader(roles, 'points', 'total')];
  const raceColumns = columnsFor(roles, 'race');
  const titled = raceColumns.length === 0 && !rows.some(({ cells }) => dateOf(cells));
  let [parts, date]: [string[], string] = [titled ? [title] : [], ''];
  return rows.flatMap((row, at): Entry[] => {
    const { line, cells } = row;
    const [first = '', team] = [cells.find(Boolean), teamOf(cells)];
    const named = raceColumns.map((column) => plainNumber(cells[column] ?? ''));
    const isPlaced = team !== '' && readPlace(placeOf(cells)) !== null;
    const hasRace = raceColumns.length === 0 || named.some(Boolean);
    // A team or a race may be called Total. Its rows have a place, a purse or a bonus, and the sum at the foot has no race.
    const isOwnRow =
      (isPlaced && (hasRace || at < rows.length - 1)) ||
      cells.some((cell) => PRIZES.test(cell)) ||
      (team !== '' && !placeOf(cells) && !pointsOf(cells) && roles.includes('purse'));
    if ((isTotal(first) || isTotal(team)) && !isOwnRow) {
      const points = readPoints(pointsOf(cells));
      const whose = isTotal(team) ? '' : team;
      if (points !== null && !/^sub/i.test(first) && (whose || (at === rows.length - 1 && isTotal(first))))
        written.totals.push({ heading: first, team: whose, points });
      return [];
    }
    if (titled && filledCells(row) === 1 && !readPlace(first) && filledCells(rows[at + 1] ?? row) > 1) {
      parts = [first];
      return [];
    }
    const failed = named.find((cell) => FAILED_FORMULA.test(cell));
    if (failed) throw faultAt(fileName, line, `"${failed}" is not the name or number of a race`);
    if (named.some((cell, part) => cell && cell !== parts[part])) date = '';
    if (named.some(Boolean)) parts = named.map((cell, part) => cell || (parts[part] ?? ''));
    date = dateOf(cells) || date;
    return [{ line, cells, parts: raceColumns.length === 0 && date ? [date] : parts, date, team }];
  });
}

/** Numbers are told by their headings, as "Round 1, Heat 2". Beside a name, the round only tells two races apart. */
function nameOf(parts: readonly string[], headings: readonly string[]): string {
  if (parts.length === 1) return raceName(parts[0] ?? '');
  const hasName = parts.some((part) => !/^\d+$/.test(part));
  const words = parts.flatMap((part, at) => {
    const heading = headings[at] ?? '';
    if (!/^\d+$/.test(part)) return raceName(part) || [];
    return hasName && senseOf(heading)?.meaning === 'round' && senseOf(heading)?.order === 0
      ? []
      : `${heading} ${part}`;
  });
  return words.join(', ');
}

/** The entries of each race. A name that comes back with a winner and the same teams, or on another date, is another race. */
function byRace(entries: readonly Entry[], wins: (entry: Entry) => boolean): Entry[][] {
  const keyOf = ({ parts }: Entry): string => parts.map(spellingKey).join('\n');
  const runs: Entry[][] = [];
  for (const entry of entries) {
    const last = runs.at(-1)?.[0];
    if (last && keyOf(last) === keyOf(entry) && last.date === entry.date) runs.at(-1)?.push(entry);
    else runs.push([entry]);
  }
  const races: { key: string; date: string; teams: Set<string>; entries: Entry[] }[] = [];
  const known = new Map<string, typeof races>();
  for (const [first, ...rest] of runs) {
    if (!first) continue;
    const [run, key, { date }] = [[first, ...rest], keyOf(first), first];
    const teams = run.map(({ team }) => nameKey(team)).filter(Boolean);
    const namesakes = known.get(key) ?? [];
    const earlier = namesakes.find((it) => date && it.date === date) ?? namesakes.at(-1);
    const meets = teams.some((team) => earlier?.teams.has(team));
    const again = meets && (earlier?.date !== date || (teams.length > 1 && run.some(wins)));
    const race = earlier && !again ? earlier : { key, date, teams: new Set<string>(), entries: [] };
    if (race !== earlier) {
      races.push(race);
      known.set(key, [...namesakes, race]);
    }
    for (const team of teams) race.teams.add(team);
    for (const entry of run) race.entries.push(entry);
  }
  // Where the rows go team by team, the first team may have missed the first race.
  if (runs.length > 2 * races.length && races.every(({ key }) => /^\d+$/.test(key)))
    races.sort((a, b) => Number(a.key) - Number(b.key));
  return races.map((race) => race.entries);
}

/** A Total beside each result is that race's, if it is the row's own sum. Otherwise it is the season's so far. */
function addTotals({ row: header, roles }: ResultColumns, entries: readonly Entry[], written: Written): void {
  const [column] = columnsFor(roles, 'total');
  if (column === undefined) return;
  const figure = ({ cells }: Entry): number => readPoints(cells[column] ?? '') ?? 0;
  const teams = [
    ...Map.groupBy(
      entries.filter(({ team, cells }) => team && cells[column]),
      ({ team }) => team,
    ),
  ];
  const pointsOf = cellReader(roles, 'points');
  const ownSum = ({ team, cells }: Entry): number =>
    (readNumber(pointsOf(cells)) ?? 0) +
    total(adjustmentsIn(roles, cells, team, null), ({ amount }) => amount);
  const isRunning =
    teams.every(([, rows]) => rows.every((row, at) => figure(row) >= figure(rows[at - 1] ?? row))) &&
    !teams.every(([, rows]) => rows.every((row) => figure(row) === ownSum(row)));
  for (const [team, rows] of teams)
    written.totals.push({
      heading: header.cells[column] ?? '',
      team,
      points: total(isRunning ? rows.slice(-1) : rows, figure),
    });
}

/** A row for each team in each race. With no Race column, each table under a title is a race. */
export function listIn(fileName: string, columns: ResultColumns): Written {
  const { roles, row: header } = columns;
  const placeColumns = columnsFor(roles, 'place');
  const written = nothingWritten(
    `Read as a list with a row for each result${placeColumns.length === 0 ? ', placed by their points' : ''}.`,
  );
  const [factionOf, pointsOf] = [cellReader(roles, 'faction'), cellReader(roles, 'points')];
  const [statusOf, purseOf] = [cellReader(roles, 'status'), cellReader(roles, 'purse')];
  const headings = columnsFor(roles, 'race').map((column) => header.cells[column] ?? '');
  const entries = entriesIn(fileName, columns, written);
  const wins = ({ cells }: Entry): boolean =>
    placeColumns.length === 0 || placeColumns.some((column) => readPlace(cells[column] ?? '')?.place === 1);

  for (const rows of byRace(entries, wins)) {
    const [{ line: top, parts, date } = { line: 0, parts: [], date: '' }] = rows;
    const purse = rows.map(({ cells }) => purseOf(cells)).find(Boolean) ?? '';
    const races = (placeColumns.length > 0 ? placeColumns : [-1]).map((column): [number, WrittenRace] => {
      const part = placeColumns.length > 1 ? `, ${header.cells[column]}` : '';
      return [column, { line: top, name: nameOf(parts, headings) + part, date, purse, results: [] }];
    });
    const after = parts.length > 0 ? (races.at(-1)?.[1] ?? null) : null;
    for (const { line, cells, team } of rows) {
      const [faction, points, status] = [factionOf(cells), pointsOf(cells), statusOf(cells)];
      const hasPlace = placeColumns.some((column) => !NO_PLACE.test(cells[column] ?? ''));
      if (!team && (hasPlace || points)) throw faultAt(fileName, line, 'the team is missing');
      if (!team) continue;
      if (!after && (hasPlace || points)) throw faultAt(fileName, line, 'the race is missing');
      // A bonus beside a result is part of that race's score. One on a row of its own, and any penalty, is not.
      const isResult = after !== null && (hasPlace || points !== '' || status !== '');
      const adjustments = adjustmentsIn(roles, cells, team, after, isResult ? ['penalty'] : undefined);
      let bonus = isResult
        ? total(adjustmentsIn(roles, cells, team, after, ['bonus']), ({ amount }) => amount)
        : 0;
      written.teams.push({ line, name: team, faction, hasOwnRow: !after });
      written.adjustments.push(...adjustments);
      if (!after || (adjustments.length > 0 && !isResult)) continue;
      if (!hasPlace && !status && placeColumns.length > 0)
        throw faultAt(
          fileName,
          line,
          `${team} has no place. Write DNF or DNS for a team that did not finish`,
        );
      for (const [column, race] of races) {
        const place = hasPlace
          ? (cells[column] ?? '')
          : column < 0
            ? ''
            : (readPlace(status)?.remark ?? 'DNF');
        if (!place && column >= 0) continue;
        race.results.push({ line, team, faction, place, points, bonus });
        bonus = 0;
      }
    }
    if (after)
      written.races.push(...races.map(([, race]) => race).filter((it) => it.results.length > 0 || purse));
  }
  addTotals(columns, entries, written);
  return written;
}
