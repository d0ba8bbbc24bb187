import { isRun, teamOf, type CalendarRace, type Result, type Season } from '@shared/season/season';
import { earnings, standingsOf, tidy } from '@shared/season/standings';
import type { Table } from './sheets/sheet';

function placeOf(result: Result | undefined): string | number | null {
  return result?.place ?? result?.remark ?? null;
}

/** "20 / 10 / 5" would be a date to a spreadsheet, and one prize alone would read back as a team's winnings. */
function purseOf({ purse }: CalendarRace): string {
  return (purse.length > 1 ? purse : [...purse, 0]).join(', ');
}

/** A row for each result, and one for each race still to be run. Each race's first row has its purse. */
export function resultsTable(season: Season): Table {
  const rows = season.races.flatMap((race): Table['rows'] => {
    const [earned, purse] = [earnings(race.purse, race.results), purseOf(race)];
    if (!isRun(race)) return [[race.name, null, null, null, purse]];
    return race.results.map((result, index) => [
      ...[race.name, teamOf(season, result.team).name, placeOf(result)],
      ...[tidy(earned[index] ?? 0), index === 0 ? purse : null],
    ]);
  });
  return { name: 'Results', rows: [['Race', 'Team', 'Place', 'Points', 'Purse'], ...rows] };
}

/** Teams by races, with the purses in the last row. */
export function standingsTable(season: Season): Table {
  const { races } = season;
  const results = races.map((race) => new Map(race.results.map((result) => [result.team, result])));
  return {
    name: 'Standings',
    rows: [
      ['Rank', 'Team', ...races.map(({ name }) => name), 'Points'],
      ...standingsOf(season).map(({ rank, team, points }) => [
        ...[rank, team.name],
        ...results.map((byTeam) => placeOf(byTeam.get(team.id))),
        points,
      ]),
      [null, 'Purse', ...races.map(purseOf), null],
    ],
  };
}
