import { counted, listed } from '../../core/words';
import type { Harm } from '../../kit/arena/fighters';
import { isRun, nextRace, teamOf, type CalendarRace, type Result, type Season, type Team } from '../season';
import { denarii, type Standing } from '../standings';
import { careerOf, winnerOf } from './careers';
import { stillIn } from './progress';

export const HARM_NAMES: Record<Harm, string> = {
  unhurt: 'Unhurt',
  hurt: 'Lightly hurt',
  wounded: 'Badly wounded',
  down: 'Went down',
  dead: 'Dead',
};

export function conditionOf(season: Season, team: Team): 'Dead' | 'Withdrawn' | 'Wounded' | 'Fit' {
  const { dead, carried } = careerOf(season, team);
  return dead ? 'Dead' : team.left ? 'Withdrawn' : carried > 0 ? 'Wounded' : 'Fit';
}

function tollInWords(season: Season, race: CalendarRace, { team: id, toll }: Result): string[] {
  if (!toll || toll.harm === 'unhurt' || toll.harm === 'hurt') return [];
  const team = teamOf(season, id);
  const { fame } = careerOf(season, team, race);
  const thrown =
    toll.mercy === null ? '' : `, on a throw of ${toll.mercy}${fame > 0 ? ` with fame ${fame}` : ''}`;
  return [
    `${team.name} ${{ wounded: 'was badly wounded', down: 'went down and lived', dead: 'died' }[toll.harm]}${thrown}.`,
  ];
}

export function boutInWords(season: Season, race: CalendarRace): string {
  const [first, second] = race.results.map(({ team }) => teamOf(season, team).name);
  const won = winnerOf(race) !== null;
  if (race.source === 'walkover')
    return won ? `${first} had a walkover against ${second}.` : `Neither ${first} nor ${second} could fight.`;
  return [
    won ? `${first} beat ${second}.` : `${first} and ${second} drew.`,
    ...race.results.flatMap((result) => tollInWords(season, race, result)),
  ].join(' ');
}

export function knockoutSummary(season: Season): string {
  const names = stillIn(season).map(({ name }) => name);
  if (season.races.every(isRun))
    return names.length > 0 ? `${listed(names)} is champion` : 'Nobody lived to be champion';
  return `${names.length > 2 ? counted(names.length, 'fighter') : listed(names)} left, and ${nextRace(season)?.name} is next`;
}

/** The standings as headings and rows, for a report or a terminal. */
export function gamesGrid(season: Season, table: readonly Standing[]): [string[], (string | number)[][]] {
  const rows = table.map(({ rank, team, points }) => {
    const { won, drawn, lost, fame } = careerOf(season, team);
    return [rank, team.name, won, drawn, lost, fame, conditionOf(season, team), denarii(points)];
  });
  return [['Rank', 'Fighter', 'Won', 'Drawn', 'Lost', 'Fame', 'State', 'Denarii'], rows];
}
