import { nameSchema } from '@shared/core/schemas';
import { nameKey } from '@shared/core/words';
import { purseSchema } from '@shared/season/changes';
import type { ListedRace } from '@shared/season/importing';
import { readPurse } from '@shared/season/purse';
import { placeClash, type Finish } from '@shared/season/results';
import { MOST_RACES, MOST_TEAMS } from '@shared/season/season';
import { tooLarge } from './limits';
import { readPlace } from './places';
import { layoutOf, type Layout } from './results-layout';
import { faultAt, headerIn, headingKey, isTotal, rowsUnder, type Row, type Sheet } from './sheets/sheet';

/** One team's place in one race, as written. A blank place only names the race. */
interface Entry {
  line: number;
  race: string;
  team: string;
  place: string;
  purse?: string;
}

const PREFERENCE: Layout['kind'][] = ['list', 'incomplete', 'grid'];

/** Reads a results file: a list with the columns Race, Team and Place, or a grid of teams by races. */
export function resultsIn(fileName: string, sheets: readonly Sheet[]): ListedRace[] {
  // A title with a blank cell before it looks like a grid's header, so one with a named first column wins.
  const header = headerIn(
    fileName,
    sheets,
    layoutOf,
    ({ layout, row }) =>
      PREFERENCE.indexOf(layout.kind) + Number(layout.kind === 'grid' && !row.cells[layout.label]),
  );
  if (!header)
    throw faultAt(
      fileName,
      1,
      'no header was found. Give the columns Race, Team and Place, or a Team column and then one for each race',
    );

  const { layout, row: top } = header;
  if (layout.kind === 'incomplete')
    throw faultAt(fileName, top.line, `the header has no ${layout.missing} column`);
  const rows = rowsUnder(fileName, header);
  const entries =
    layout.kind === 'list'
      ? listEntries(fileName, top, rows, layout)
      : gridEntries(fileName, top, rows, layout);
  const races = gather(fileName, entries);
  if (races.every(({ finishes }) => finishes.length === 0))
    throw faultAt(fileName, top.line, 'there are no results under the header');
  if (layout.kind === 'grid' && !races.some(({ finishes }) => finishes.some(({ place }) => place === 1))) {
    throw faultAt(fileName, top.line, 'no race has a winner. The cells have to hold places, not denarii');
  }
  return races;
}

const FAILED_FORMULA = /^(#[A-Z/0]+[!?]|#?N\/A|NaN|inf)$/i;

/** A program that writes numbers may give race 1 as "1.0" or "1E+00". */
function plainNumber(cell: string): string {
  return /^\d+([.,]\d*)?(e\+?\d+)?$/i.test(cell) && Number.isSafeInteger(Number(cell.replace(',', '.')))
    ? String(Number(cell.replace(',', '.')))
    : cell;
}

function listEntries(
  fileName: string,
  top: Row,
  rows: readonly Row[],
  layout: Layout & { kind: 'list' },
): Entry[] {
  if (layout.twice) throw faultAt(fileName, top.line, `there are two columns called ${layout.twice}`);
  let race = '';
  return rows.flatMap(({ line, cells }) => {
    const [named = '', team = '', place = ''] = [cells[layout.race], cells[layout.team], cells[layout.place]];
    const isFooter =
      isTotal(named) || isTotal(team) || (!named && !team && isTotal(cells.find(Boolean) ?? ''));
    if (isFooter) return [];
    // A race's name is often written once, beside its first finisher or on a line of its own.
    if (FAILED_FORMULA.test(named))
      throw faultAt(fileName, line, `"${named}" is not the name or number of a race`);
    race = plainNumber(named) || race;
    const purse = cells[layout.purse] ?? '';
    if (!team && !place) return race && purse ? [{ line, race, team, place, purse }] : [];
    if (!race) throw faultAt(fileName, line, 'the race is missing');
    if (!team) throw faultAt(fileName, line, 'the team is missing');
    if (!place)
      throw faultAt(fileName, line, `${team} has no place. Write DNF or DNS for a team that did not finish`);
    return [{ line, race, team, place, purse }];
  });
}

/** A row for each race and a column for each place, with teams in the cells. Null if the sheet is not like that. */
function podiumEntries(
  top: Row,
  rows: readonly Row[],
  label: number,
  columns: readonly number[],
): Entry[] | null {
  const entries = rows.flatMap(({ line, cells }) =>
    columns.flatMap((column) => {
      const [race = '', team = '', place = ''] = [cells[label], cells[column], top.cells[column]];
      return team && readPlace(place) ? [{ line, race, team, place }] : [];
    }),
  );
  return entries.some(({ team }) => !readPlace(team)) ? entries : null;
}

function gridEntries(
  fileName: string,
  top: Row,
  rows: readonly Row[],
  { label, columns: headed, rowsAre }: Layout & { kind: 'grid' },
): Entry[] {
  if (rows.length * headed.length > MOST_RACES * MOST_TEAMS)
    throw tooLarge(fileName, MOST_RACES * MOST_TEAMS, 'places in its grid');
  const byPlace = rowsAre === 'races' ? podiumEntries(top, rows, label, headed) : null;
  if (byPlace) return byPlace;
  // A column with words in it, and never a place or a figure, is the user's own remarks.
  const columns = headed.filter((column) => {
    const written = rows.flatMap(({ cells }) => cells[column] || []);
    return written.length === 0 || written.some((cell) => /\d/.test(cell) || readPlace(cell));
  });
  const headings = columns.map((column) => nameKey(top.cells[column] ?? ''));
  const twice = columns.find((_, index) => headings.indexOf(headings[index] ?? '') !== index);
  if (twice !== undefined)
    throw faultAt(fileName, top.line, `there are two columns called ${top.cells[twice]}`);
  return rows.flatMap(({ line, cells }): Entry[] => {
    const name = cells[label] ?? '';
    if (isTotal(name || (cells.find(Boolean) ?? '')) || (!name && columns.every((column) => !cells[column])))
      return [];
    if (!name) throw faultAt(fileName, line, `the ${rowsAre === 'teams' ? 'team' : 'race'} is missing`);
    return columns.map((column) => {
      const [heading = '', written = ''] = [top.cells[column], cells[column]];
      if (rowsAre === 'teams' && headingKey(name) === 'purse')
        return { line, race: heading, team: '', place: '', purse: written };
      const place = /^([-–—]+|n\/a)$/i.test(written) ? '' : written;
      return rowsAre === 'teams'
        ? { line, race: heading, team: name, place }
        : { line, race: name, team: heading, place };
    });
  });
}

/** The commonest spelling of each name, so that one stray "red" or "Red." makes no new team. */
function spellings(names: readonly string[]): Map<string, string> {
  const keyOf = (name: string): string => nameKey(name).replace(/\.$/, '');
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const commonest = new Map<string, string>();
  for (const [name, count] of counts) {
    if (count > (counts.get(commonest.get(keyOf(name)) ?? '') ?? 0)) commonest.set(keyOf(name), name);
  }
  return new Map([...counts.keys()].map((name) => [name, commonest.get(keyOf(name)) ?? name]));
}

/** Several prizes. One amount, even as "1,000" or "12,5", is what a team won. */
const PRIZES = /, |[;/]|,\d\d?,/;

function purseAt(fileName: string, line: number, written: string): number[] {
  try {
    return purseSchema.parse(readPurse(written));
  } catch {
    throw faultAt(fileName, line, `"${written.slice(0, 40)}" is not a purse. Write the prizes as 20, 10, 5`);
  }
}

function gather(fileName: string, entries: readonly Entry[]): ListedRace[] {
  const raceNames = spellings(entries.map(({ race }) => race));
  const teamNames = spellings(entries.map(({ team }) => team));
  const races = new Map<string, Map<string, Finish & { line: number }>>();
  const [sound, teams] = [new Set<string>(), new Set<string>()];
  const purses = new Map<string, number[]>();
  for (const { line, place: written, purse, ...names } of entries) {
    const [race = '', team = ''] = [raceNames.get(names.race), teamNames.get(names.team)];
    for (const name of [race, team].filter((it) => it && !sound.has(it))) {
      const fault = nameSchema.safeParse(name).error?.issues[0]?.message;
      if (fault) throw faultAt(fileName, line, fault);
      sound.add(name);
    }
    if (team && teams.add(team).size > MOST_TEAMS)
      throw faultAt(fileName, line, `a season can have at most ${MOST_TEAMS} teams`);
    const finishes = races.get(race) ?? new Map<string, Finish & { line: number }>();
    if (races.set(race, finishes).size > MOST_RACES)
      throw faultAt(fileName, line, `a season can have at most ${MOST_RACES} races`);
    if (purse && !purses.has(race) && (!team || PRIZES.test(purse)))
      purses.set(race, purseAt(fileName, line, purse));
    if (!written) continue;
    const place = readPlace(written);
    if (!place)
      throw faultAt(
        fileName,
        line,
        `"${written}" is not a place for ${team}. Write a number from 1, or a word such as DNF or Wreck`,
      );
    const earlier = finishes.get(team);
    if (earlier)
      throw faultAt(fileName, line, `${team} is listed twice in ${race}, first on line ${earlier.line}`);
    finishes.set(team, { team, line, ...place });
  }
  return [...races].map(([name, finishes]) => {
    const clash = placeClash([...finishes.values()]);
    if (clash) throw faultAt(fileName, clash.row.line, `in ${name}, ${clash.why}`);
    const plain = [...finishes.values()].map(({ team, place, remark }) => ({ team, place, remark }));
    return { name: /^\d+$/.test(name) ? `Race ${name}` : name, finishes: plain, purse: purses.get(name) };
  });
}
