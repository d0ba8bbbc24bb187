import { careerOf } from '@shared/season/bouts/careers';
import { gamesGrid } from '@shared/season/bouts/words';
import { factionStandings } from '@shared/season/factions';
import { heatLabel, startName, startsDue } from '@shared/season/heats';
import { seasonSummary } from '@shared/season/running/summary';
import { notesOn, tableOf } from '@shared/season/running/title';
import { isShown, scoreInText, scoresheetOf, type RaceScore } from '@shared/season/scoresheet';
import { asPoints } from '@shared/season/scoring';
import {
  isRun,
  nextRace,
  regulationsOf,
  teamOf,
  type CalendarRace,
  type Season,
} from '@shared/season/season';
import {
  adjustmentsByTeam,
  denarii,
  pointsHeading,
  scoringInWords,
  signedDenarii,
} from '@shared/season/standings';
import { stableAt } from '@shared/season/stable/condition';
import { storySoFar } from '@shared/season/storyline/story-so-far';
import { table, type Output } from './output';

/** More than this would not fit a terminal. The JSON has them all. */
const RACES_SHOWN = 12;

function raceReport(
  season: Season,
  race: CalendarRace,
  scores: ReadonlyMap<string, RaceScore> = new Map(),
): object {
  const nameOf = (team: string): string => teamOf(season, team).name;
  const missed = [...scores].filter(([, score]) => !score.result && isShown(score));
  return {
    name: race.name,
    results: race.results.map(({ team, place, remark, bonus, toll }) => {
      const { points, dropped } = scores.get(team) ?? {};
      return { team: nameOf(team), place, points, remark, dropped, bonus, harm: toll?.harm };
    }),
    ...(missed.length > 0 && {
      absent: missed.map(([team, { points, dropped }]) => ({ team: nameOf(team), points, dropped })),
    }),
    heats: race.heats?.map(({ entries }, at, heats) => ({
      name: heatLabel(heats, at),
      results: entries.map(({ team, place, remark }) => ({ team: nameOf(team), place, remark })),
    })),
  };
}

/** The draw for the next race, where there is one to post: its heats, or its grid. */
function drawOf(season: Season): { name: string; teams: string[] }[] {
  const race = nextRace(season);
  if (!race || race.tie) return [];
  return startsDue(season, race)
    .filter(({ label }) => label || season.grid)
    .map(({ label, teams }) => ({
      name: startName(race, label),
      teams: teams.map((id) => teamOf(season, id).name),
    }));
}

export function standingsReport(season: Season): Output & { json: object } {
  const run = season.races.filter(isRun);
  const [contenders, adjusted, sheet] = [tableOf(season), adjustmentsByTeam(season), scoresheetOf(season)];
  const standings = contenders.map(({ rank, team, points, title, tieBreak, needs }) => ({
    rank,
    team: team.name,
    points,
    title,
    tieBreak,
    needs,
    adjustment: adjusted.get(team.id),
    ...(season.games && careerOf(season, team)),
  }));

  const shown = run.slice(-RACES_SHOWN);
  const rows = contenders.map(({ rank, team, points, title }) => [
    rank,
    team.name,
    denarii(points),
    title,
    ...shown.map(({ id }) => {
      const score = sheet.get(id)?.get(team.id);
      return score?.dropped ? scoreInText(score) : (score?.result?.place ?? scoreInText(score));
    }),
  ]);
  const [unit, draw] = [pointsHeading(season), drawOf(season)];
  const notes = [
    ...season.adjustments.map(
      ({ team, amount, reason }) =>
        `${teamOf(season, team).name}: ${signedDenarii(asPoints(season, amount))}, ${reason}`,
    ),
    ...notesOn(contenders).map(({ team, text }) => `${team.name}: ${text}`),
  ];
  const grid = season.games
    ? table(...gamesGrid(season, contenders))
    : table(['', 'Team', unit, 'Title', ...shown.map((race) => `R${season.races.indexOf(race) + 1}`)], rows);
  const factions = factionStandings(season);
  const factionGrid =
    factions.length > 0 &&
    table(
      ['', 'Faction', unit],
      factions.map(({ rank, faction, points }) => [rank, faction, denarii(points)]),
    );
  return {
    json: {
      name: season.name,
      totalRaces: season.races.length,
      rules: season.games?.rules ?? season.rules,
      ...regulationsOf(season),
      races: run.map((race) => raceReport(season, race, sheet.get(race.id))),
      standings,
      ...(factions.length > 0 && { factions }),
      ...(draw.length > 0 && { draw }),
    },
    text: [
      `${season.name}. ${seasonSummary(season)}. ${scoringInWords(season)}`.trim(),
      grid,
      factionGrid,
      notes.join('\n'),
      draw.map(({ name, teams }) => `${name}: ${teams.join(', ')}`).join('\n'),
    ]
      .filter(Boolean)
      .join('\n\n'),
  };
}

export function storyReport(season: Season): Output {
  const chapters = storySoFar(season).map(({ title, before, during }) => ({
    title,
    lines: [...before, ...during].map(({ text }) => text),
  }));
  const drivers = stableAt(season)
    .filter(({ role }) => role === 'driver')
    .map(({ name, team, age, style, grudge }) => ({
      name,
      team: teamOf(season, team).name,
      age,
      style,
      grudge: season.teams.find(({ id }) => id === grudge)?.name,
    }));
  const rows = drivers.map((driver) => Object.values(driver).map((cell) => cell ?? ''));
  const parts = [
    ...(rows.length > 0 ? [table(['Driver', 'Team', 'Age', 'Style', 'Grudge'], rows)] : []),
    ...chapters.map(({ title, lines }) => [title, ...lines].join('\n  ')),
  ];
  return {
    json: { name: season.name, drivers, chapters },
    text: parts.join('\n\n') || 'Nothing has happened yet.',
  };
}
