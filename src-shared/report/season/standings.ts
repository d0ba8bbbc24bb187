import { factionStandings } from '../../season/factions';
import { gamesGrid } from '../../season/bouts/words';
import { notesOn } from '../../season/running/title';
import { scoreInText, scoresheetOf } from '../../season/scoresheet';
import { asPoints } from '../../season/scoring';
import { isRun, teamOf } from '../../season/season';
import {
  adjustmentsByTeam,
  denarii,
  inPoints,
  pointsHeading,
  scoringInWords,
  signedDenarii,
} from '../../season/standings';
import { grid, heading, paragraph, type Block } from '../article';
import type { Told } from './themes';

/** More columns than these would not fit a blog. */
const ROUNDS_SHOWN = 10;

export function standingsBlocks({ season, table }: Told): Block[] {
  const [sheet, unit, factions] = [scoresheetOf(season), pointsHeading(season), factionStandings(season)];
  const run = season.races.filter(isRun);
  const shown = run.length <= ROUNDS_SHOWN ? run : [];
  const adjusted = adjustmentsByTeam(season);
  const adjustmentColumn = (cell: string): string[] => (adjusted.size > 0 ? [cell] : []);
  return [
    heading('standings', 'The standings'),
    ...paragraph(
      'scoring',
      scoringInWords(season),
      season.best !== undefined && shown.length > 0 && 'Dropped results are in brackets.',
    ),
    ...(season.games
      ? grid('standings', ...gamesGrid(season, table))
      : grid(
          'standings',
          [
            'Rank',
            'Team',
            ...shown.map((race) => `R${season.races.indexOf(race) + 1}`),
            'Wins',
            ...adjustmentColumn('Bonuses and penalties'),
            unit,
          ],
          table.map(({ rank, team, places, points }) => [
            rank,
            team.name,
            ...shown.map(({ id }) => scoreInText(sheet.get(id)?.get(team.id))),
            places[0] ?? 0,
            ...adjustmentColumn(adjusted.has(team.id) ? signedDenarii(adjusted.get(team.id) ?? 0) : ''),
            denarii(points),
          ]),
        )),
    ...paragraph(
      'standings-notes',
      ...notesOn(table).map(({ team, text }) => `${team.name}: ${text}`),
      ...season.adjustments.map(
        ({ team, amount, reason }) =>
          `${teamOf(season, team).name}: ${inPoints(season, asPoints(season, amount))}${reason ? ` (${reason})` : ''}.`,
      ),
    ),
    ...grid(
      'factions',
      ['Rank', 'Faction', unit],
      factions.map(({ rank, faction, points }) => [rank, faction, denarii(points)]),
    ),
  ];
}
