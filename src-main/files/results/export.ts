import { spellingKey } from '@shared/season/running/importing';
import { countedBonuses, scoreInText, scoresheetOf, type RaceScore } from '@shared/season/scoresheet';
import { asPoints, tidy } from '@shared/season/scoring';
import { isRun, teamOf, type CalendarRace, type Result, type Season } from '@shared/season/season';
import { standingsOf } from '@shared/season/standings';
import type { SheetTable } from '../sheets/sheet';

type Cell = SheetTable['rows'][number][number];

/** The date that the user has given a race, if any. */
export type DateOf = (race: CalendarRace) => string | null;

function placeOf(result: Result | undefined): Cell {
  return result?.place ?? result?.remark ?? null;
}

/** A dropped place goes in brackets. A race that was missed stays empty, or it would read back as a result. */
function gridCell(score: RaceScore | undefined): Cell {
  return score?.dropped && score.result ? scoreInText(score) : placeOf(score?.result);
}

/** "20 / 10 / 5" would be a date to a spreadsheet, and one prize alone would read back as a team's winnings. */
function purseOf({ purse }: CalendarRace): string {
  return (purse.length > 1 ? purse : [...purse, 0]).join(', ');
}

/** A bare number would read back as "Race 7". */
function nameOf({ name }: CalendarRace): string {
  return /^'*\d+([.,]\d*)?(e\+?\d+)?$|^'+\d/i.test(name) ? `'${name}` : name;
}

const ALWAYS = ['Race', 'Team', 'Place', 'Points', 'Purse'] as const;
const WHEN_USED = ['Round', 'Date', 'Faction', 'Bonus', 'Reason', 'Dropped'] as const;
type ListRow = Partial<Record<(typeof ALWAYS | typeof WHEN_USED)[number], Cell>>;

/**
 * A row for each result, each bonus or penalty, and each race still to be run. Each race's first row has its purse.
 * Opening balances come first, with the teams that have yet to race or whose names could be taken for each other.
 */
export function resultsTable(season: Season, dateOf: DateOf): SheetTable {
  const { teams, races, adjustments } = season;
  const entered = new Set(races.flatMap(({ results }) => results.map(({ team }) => team)));
  const numbered = new Set(races.map(({ name }) => spellingKey(name))).size < races.length;
  const who = (id: string): ListRow => ({
    Team: teamOf(season, id).name,
    Faction: teamOf(season, id).faction,
  });
  const adjusted = (round: number): ListRow[] =>
    adjustments
      .filter((it) => Math.min(it.round, races.length) === round)
      .map(({ team, amount, reason }) => ({ ...who(team), Bonus: amount, Reason: reason }));
  const sheet = scoresheetOf(season);
  const rows = races.flatMap((race, at) => {
    const scoreOf = ({ team }: Result): RaceScore | undefined => sheet.get(race.id)?.get(team);
    const results = race.results.map((result): ListRow => ({
      ...who(result.team),
      ...(result.faction && { Faction: result.faction }),
      Place: placeOf(result),
      Points: asPoints(season, (scoreOf(result)?.merit ?? 0) - (result.bonus ?? 0)),
      Bonus: result.bonus,
      Dropped: scoreOf(result)?.dropped ? 'yes' : null,
    }));
    return [...(isRun(race) ? results : [{}]), ...adjusted(at + 1)].map((row, index): ListRow => ({
      ...row,
      Race: nameOf(race),
      Round: numbered ? at + 1 : null,
      Date: dateOf(race),
      Purse: index === 0 ? purseOf(race) : null,
    }));
  });
  const alike = Map.groupBy(teams, ({ name }) => spellingKey(name));
  const declared = teams.filter(
    ({ id, name }) => !entered.has(id) || alike.get(spellingKey(name))?.length !== 1,
  );
  const all = [...declared.map(({ id }) => who(id)), ...adjusted(0), ...rows];
  const headings = [...ALWAYS, ...WHEN_USED.filter((heading) => all.some((row) => row[heading]))];
  return {
    name: 'Results',
    rows: [headings, ...all.map((row) => headings.map((heading) => row[heading] ?? null))],
  };
}

/** Teams by races, with the dates and the purses in the last rows. A team's bonuses and penalties are summed. */
export function standingsTable(season: Season, dateOf: DateOf): SheetTable {
  const [{ teams, races }, sheet, adjusted] = [season, scoresheetOf(season), countedBonuses(season)];
  for (const { team, amount } of season.adjustments)
    adjusted.set(team, tidy((adjusted.get(team) ?? 0) + amount));
  const faction = (cell: Cell): Cell[] => (teams.some((team) => team.faction) ? [cell] : []);
  const bonus = (cell: Cell): Cell[] => (adjusted.size > 0 ? [cell] : []);
  const footer = (label: string, cells: Cell[]): Cell[][] =>
    cells.some(Boolean) ? [[null, label, ...faction(null), ...cells, ...bonus(null), null]] : [];
  return {
    name: 'Standings',
    rows: [
      ['Rank', 'Team', ...faction('Faction'), ...races.map(nameOf), ...bonus('Bonus'), 'Points'],
      ...standingsOf(season).map(({ rank, team, points }) => [
        rank,
        team.name,
        ...faction(team.faction ?? null),
        ...races.map(({ id }) => gridCell(sheet.get(id)?.get(team.id))),
        ...bonus(adjusted.get(team.id) ?? null),
        points,
      ]),
      ...footer('Date', races.map(dateOf)),
      ...footer('Purse', races.map(purseOf)),
    ],
  };
}
