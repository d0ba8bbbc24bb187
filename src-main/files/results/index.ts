import type { ResultsReading } from '@shared/api/seasons';
import { nameSchema } from '@shared/core/schemas';
import { total } from '@shared/core/totals';
import { listed, nameKey } from '@shared/core/words';
import { readPurse } from '@shared/season/purse';
import type { ListedAdjustment, ListedRace, ResultsFile } from '@shared/season/running/importing';
import { placeClash } from '@shared/season/running/results';
import { MOST_RACES, MOST_TEAMS, purseSchema } from '@shared/season/season';
import { requireNoSpill, rolesByHeading } from '../sheets/header';
import { faultAt, stemOf, type Book } from '../sheets/sheet';
import { readDates } from './dates';
import { gridByRaces, gridByTeams } from './grid';
import { listIn } from './list';
import { readPlace, readPoints } from './places';
import { placesByPoints, pointsBeyond, pursesPaying, type Paid } from './purses';
import { NO_HEADER, resultColumns } from './roles';
import { teamSpellings, unifyFactions } from './spellings';
import { DATE_ROLES, requireAmounts, type ResultColumns, type Written, type WrittenRace } from './written';

function requireName(fileName: string, line: number, name: string): void {
  const fault = nameSchema.safeParse(name).error?.issues[0]?.message;
  if (fault) throw faultAt(fileName, line, fault);
}

function purseOf(fileName: string, { line, purse }: WrittenRace): number[] {
  try {
    return purseSchema.parse(readPurse(purse));
  } catch {
    throw faultAt(fileName, line, `"${purse.slice(0, 40)}" is not a purse. Write the prizes as 20, 10, 5`);
  }
}

function finishesOf(
  fileName: string,
  race: WrittenRace,
  spelt: (name: string) => string,
  lowPoint: boolean,
): Paid[] {
  const [lines, where] = [new Map<string, number>(), race.name || 'the race'];
  const finishes = race.results.map(({ line, faction, bonus, ...cells }) => {
    const team = spelt(cells.team);
    if (lines.has(team))
      throw faultAt(fileName, line, `${team} is listed twice in ${where}, first on line ${lines.get(team)}`);
    lines.set(team, line);
    const points = readPoints(cells.points);
    const placing = readPlace(cells.place || (points === null ? cells.points : ''));
    if (cells.place && !placing)
      throw faultAt(
        fileName,
        line,
        `"${cells.place.slice(0, 40)}" is not a place for ${team}. Write a number from 1, or a word such as DNF or Wreck`,
      );
    if (points === null && /\d/.test(cells.points) && !readPlace(cells.points)?.remark)
      throw faultAt(
        fileName,
        line,
        `"${cells.points.slice(0, 40)}" is not a number of points for ${team}. Write it as 1200 or 12.5`,
      );
    return {
      line,
      team,
      faction: faction || undefined,
      points,
      bonus,
      place: placing?.place ?? null,
      remark: placing?.remark,
    };
  });
  if (race.results.every(({ place }) => !place)) {
    const places = placesByPoints(
      finishes.map(({ points }) => points ?? 0),
      lowPoint,
    );
    return finishes.map((it, at) => ({ ...it, place: places[at] ?? null, remark: it.remark ?? 'NC' }));
  }
  const clash = placeClash(finishes);
  if (clash) throw faultAt(fileName, clash.row.line, `in ${where}, ${clash.why}`);
  return finishes.map((it) => (it.place === null ? { ...it, remark: it.remark ?? 'NC' } : it));
}

/** A team with no points ahead of one that has some is more likely a slip than a score. */
function notesOnMissingPoints({ name }: WrittenRace, results: readonly Paid[]): string[] {
  const lastPaid = Math.max(...results.map(({ place, points }) => (points ? (place ?? 0) : 0)));
  const unpaid = results.filter(({ place, points }) => points === null && place !== null && place < lastPaid);
  return unpaid.length === 0
    ? []
    : [
        `In ${name || 'the race'}, no points are given for ${listed(unpaid.map(({ team }) => team))}, so none are counted.`,
      ];
}

function teamsOf(fileName: string, written: Written, spelt: (name: string) => string): ResultsFile['teams'] {
  const teams = new Map<string, string>();
  for (const { line, name, faction } of written.teams) {
    if (!teams.has(spelt(name))) requireName(fileName, line, name);
    if (faction.length > 120) requireName(fileName, line, faction);
    // A driver who has changed factions now belongs to the last.
    teams.set(spelt(name), faction || (teams.get(spelt(name)) ?? ''));
    if (teams.size > MOST_TEAMS)
      throw faultAt(fileName, line, `a season can have at most ${MOST_TEAMS} teams`);
  }
  return [...teams].map(([name, faction]) => ({ name, faction: faction || undefined }));
}

function understood(
  fileName: string,
  columns: ResultColumns,
  written: Written,
  lowPoint: boolean,
): ResultsFile {
  const excess = written.races[MOST_RACES];
  if (excess) throw faultAt(fileName, excess.line, `a season can have at most ${MOST_RACES} races`);
  unifyFactions(written);
  const spellings = teamSpellings(written);
  const spelt = (name: string): string => spellings.get(name) ?? name;
  const teams = teamsOf(fileName, written, spelt);
  const paid = written.races.map((race) => finishesOf(fileName, race, spelt, lowPoint));
  const derived = lowPoint ? [] : pursesPaying(paid);
  const { dates, notes } = readDates(
    written.races.map(({ date }) => date),
    columns.roles.find((role) => DATE_ROLES.includes(role)),
  );
  const adjustments = written.adjustments.map(
    ({ team, amount, reason, after, forSeason, isBalance }): ListedAdjustment => {
      const round = forSeason
        ? paid.findLastIndex((it) => it.length > 0) + 1
        : after
          ? written.races.indexOf(after) + 1
          : 0;
      return {
        team: spelt(team),
        amount,
        reason,
        round,
        kind: forSeason ? 'net' : isBalance ? 'balance' : 'listed',
      };
    },
  );
  const bonuses = Map.groupBy(adjustments, ({ team }) => team);

  const races = written.races.map((race, at): ListedRace => {
    if (race.name) requireName(fileName, race.line, race.name);
    const results = paid[at] ?? [];
    const purse = race.purse ? purseOf(fileName, race) : (derived[at] ?? undefined);
    const beyond = purse && !race.purse ? pointsBeyond(purse, results) : [];
    const finishes = results.map(({ team, place, remark, faction, bonus }, index) => ({
      bonus,
      beyondPurse: beyond[index],
      team,
      place,
      faction,
      remark: place === null ? remark : undefined,
    }));
    return { name: race.name, finishes, purse, date: dates[at] ?? undefined };
  });

  const totals = written.totals.map((it) => ({ ...it, team: spelt(it.team) }));
  if (derived.some(Boolean))
    for (const [team, own] of Map.groupBy(paid.flat(), (result) => result.team)) {
      const points =
        total(own, (it) => (it.points ?? 0) + (it.bonus ?? 0)) +
        total(bonuses.get(team) ?? [], ({ amount }) => amount);
      totals.push({ heading: 'points', team, points });
    }
  const twice = [...Map.groupBy(races, ({ name }) => nameKey(name)).values()].filter((it) => it.length > 1);
  const repeated = twice.map(
    ([race, ...rest]) => `There are ${rest.length + 1} races called ${race?.name}, and each counts.`,
  );
  const missing = written.races.flatMap((race, at) => notesOnMissingPoints(race, paid[at] ?? []));
  const leaders = written.leaders.map(spelt);
  return {
    teams,
    races,
    adjustments,
    totals,
    leaders,
    notes: [...columns.notes, ...written.notes, ...notes, ...repeated, ...missing],
  };
}

/** Reads a results file: a list with a row for each result, or a grid of teams and races. */
export function resultsIn(
  book: Book,
  lowPoint: boolean = false,
): ResultsFile & Pick<ResultsReading, 'readAs' | 'columns'> {
  const { fileName } = book;
  const columns = resultColumns(book);
  if (!columns) throw faultAt(fileName, 1, NO_HEADER);
  const { row: header, rows, question } = columns;
  if (question) throw faultAt(fileName, header.line, question);
  requireNoSpill(fileName, columns, rows);
  requireAmounts(fileName, columns);
  const written = { list: listIn, teams: gridByTeams, races: gridByRaces }[columns.shape](fileName, columns);
  if (
    written.races.every(({ results }) => results.length === 0) &&
    written.adjustments.length === 0 &&
    !written.races.some(({ purse }) => purse)
  )
    throw faultAt(fileName, header.line, 'there are no results under the header');
  const [only, ...others] = written.races;
  if (only && !only.name && others.length === 0) {
    // Pasted cells have no name to give, and take the next race of the calendar.
    const sheet = columns.sheet.name ?? '';
    only.name = /^(|sheet ?\d*)$/i.test(sheet)
      ? stemOf(fileName) === fileName
        ? ''
        : stemOf(fileName)
      : sheet;
    written.readAs = 'Read as the result of one race.';
  }
  const file = understood(fileName, columns, written, lowPoint);
  return {
    ...file,
    readAs: written.readAs,
    columns: rolesByHeading(columns),
    notes: [...(book.text?.notes ?? []), ...file.notes],
  };
}
