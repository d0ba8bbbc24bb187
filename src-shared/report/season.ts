import type { Story } from '../core/story';
import { counted, listed, ordinal } from '../core/words';
import type { Catalog } from '../kit/rule-sets/catalog';
import { totalsChart } from '../scene/totals-chart';
import { boutInWords, gamesGrid } from '../season/bouts/words';
import { factionStandings } from '../season/factions';
import { heatLabel } from '../season/heats';
import { seasonSummary } from '../season/running/summary';
import { notesOn, tableOf } from '../season/running/title';
import { scoreInText, scoresheetOf } from '../season/scoresheet';
import { asPoints } from '../season/scoring';
import { currentRound, isRun, racePart, teamOf, type CalendarRace, type Season } from '../season/season';
import {
  adjustmentsByTeam,
  denarii,
  inPoints,
  pointsHeading,
  runningTotals,
  scoringInWords,
  signedDenarii,
} from '../season/standings';
import { storySoFar, type StoryLine } from '../season/storyline/story-so-far';
import { dayInWords, grid, heading, paragraphs, told, type Article, type Block } from './article';
import { stillOf } from './still';

/** How a match ended, as much as its picture needs. */
export interface Ending {
  rules: string;
  state: unknown;
}

export interface SeasonSource {
  kind: 'season';
  season: Season;
  stories: Record<string, Story>;
  /** By the match's id. A long season has them for its latest matches only. */
  endings: Record<number, Ending>;
}

/** More columns than these would not fit a blog, and more lines would not be told apart. */
const [ROUNDS_SHOWN, TEAMS_CHARTED] = [10, 8];

function raceInWords(season: Season, { results }: CalendarRace, leaders: string): string {
  const those = (wanted: number | null): string[] =>
    results.filter(({ place }) => place === wanted).map(({ team }) => teamOf(season, team).name);
  const [winners, next, out] = [those(1), [...those(2), ...those(3)], those(null)];
  return [
    winners.length === 0
      ? 'There was no winner.'
      : `${listed(winners)} ${winners.length > 1 ? 'shared the win' : 'won'}${next.length > 0 ? `, ahead of ${listed(next)}` : ''}.`,
    out.length > 0 ? `${out.length > 4 ? counted(out.length, 'team') : listed(out)} had no place.` : '',
    leaders,
  ]
    .filter(Boolean)
    .join(' ');
}

function heatsInWords(season: Season, { heats = [] }: CalendarRace): string {
  const sentences = heats.flatMap(({ entries }, at) => {
    const winners = entries.filter(({ place }) => place === 1).map(({ team }) => teamOf(season, team).name);
    return winners.length > 0 ? [`${heatLabel(heats, at)} went to ${listed(winners)}.`] : [];
  });
  return sentences.join(' ');
}

export function seasonArticle(catalog: Catalog, { season, stories, endings }: SeasonSource): Article {
  const [table, sheet, unit] = [tableOf(season), scoresheetOf(season), pointsHeading(season)];
  const story = new Map(season.storyline ? storySoFar(season).map((chapter) => [chapter.race, chapter]) : []);
  const inProse = (lines: readonly StoryLine[] = []): string =>
    lines.flatMap(({ about, text }) => (about === 'result' ? [] : [text])).join(' ');
  const factions = factionStandings(season);
  const totals = runningTotals(season, currentRound(season));
  const run = season.races.filter(isRun);
  const shown = run.length <= ROUNDS_SHOWN ? run : [];

  const adjusted = adjustmentsByTeam(season);
  const adjustmentColumn = (cell: string): string[] => (adjusted.size > 0 ? [cell] : []);

  const leadAfter = (round: number): string => {
    const pointsOf = (id: string): number => totals.get(id)?.[round] ?? 0;
    const most = (season.lowPoint ? Math.min : Math.max)(...season.teams.map(({ id }) => pointsOf(id)));
    const names = season.teams.filter(({ id }) => pointsOf(id) === most).map(({ name }) => name);
    return names.length > 3 ? '' : `That left ${listed(names)} in the lead, with ${inPoints(season, most)}.`;
  };
  const raceBlocks = (race: CalendarRace, index: number): Block[] => {
    if (!isRun(race)) return [];
    const [part, scores] = [racePart(race.id), sheet.get(race.id)];
    const ending = endings[race.matchId ?? 0];
    const day = dayInWords(stories[part]?.date);
    const caption = `The end of ${race.name}${race.source === 'typed' ? ' as it was played, before the result was corrected' : ''}`;
    return [
      heading(day ? `${race.name}, ${day}` : race.name),
      ...paragraphs(inProse(story.get(race.id)?.before)),
      ...(ending ? stillOf(catalog.ruleSet(ending.rules), ending.state, null, { key: part, caption }) : []),
      ...paragraphs(race.tie ? boutInWords(season, race) : raceInWords(season, race, leadAfter(index + 1))),
      ...paragraphs(heatsInWords(season, race), inProse(story.get(race.id)?.during)),
      ...told(stories[part], part),
      ...grid(
        ['Place', race.tie ? 'Fighter' : 'Team', unit],
        race.results.map(({ team, place, remark }) => [
          place === null ? (remark ?? '') : ordinal(place),
          teamOf(season, team).name,
          denarii(scores?.get(team)?.points ?? 0),
        ]),
      ),
    ];
  };

  const series = table
    .slice(0, TEAMS_CHARTED)
    .map(({ team }) => ({ side: team, totals: totals.get(team.id) ?? [] }));
  const chart: Block = {
    kind: 'figure',
    key: 'totals',
    caption: `${unit}, round by round`,
    draw: () => totalsChart(series),
  };
  return {
    title: season.name,
    subtitle: ['Season report', dayInWords(stories['']?.date)].filter(Boolean).join(' · '),
    blocks: [
      ...paragraphs(`${seasonSummary(season)}.`),
      ...told(stories[''], ''),
      ...paragraphs(inProse(story.get(null)?.before)),
      heading('The standings'),
      ...paragraphs(
        scoringInWords(season) + (season.best && shown.length > 0 ? ' Dropped results are in brackets.' : ''),
      ),
      ...(season.games
        ? grid(...gamesGrid(season, table))
        : grid(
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
      ...paragraphs(
        ...notesOn(table).map(({ team, text }) => `${team.name}: ${text}`),
        ...season.adjustments.map(
          ({ team, amount, reason }) =>
            `${teamOf(season, team).name}: ${inPoints(season, asPoints(season, amount))}${reason ? ` (${reason})` : ''}.`,
        ),
      ),
      ...grid(
        ['Rank', 'Faction', unit],
        factions.map(({ rank, faction, points }) => [rank, faction, denarii(points)]),
      ),
      ...(run.length > 0 ? [chart] : []),
      ...season.races.flatMap(raceBlocks),
    ],
  };
}
