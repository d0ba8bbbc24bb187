import type { Story } from '../../core/story';
import { ordinal, within } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Pack } from '../../racing/pack';
import { totalsChart } from '../../scene/totals-chart';
import { seasonSummary } from '../../season/running/summary';
import { tableOf } from '../../season/running/title';
import { scoresheetOf } from '../../season/scoresheet';
import { currentRound, isRun, racePart, teamOf, type Season } from '../../season/season';
import { denarii, pointsHeading, runningTotals } from '../../season/standings';
import { storySoFar, type StoryLine } from '../../season/storyline/story-so-far';
import {
  dayInWords,
  grid,
  paragraph,
  section,
  subheading,
  told,
  type Block,
  type Moment,
  type Report,
} from '../article';
import type { Ending } from '../telling/ending';
import { stillOf } from '../telling/still';
import { roundsOf, turningRound, type Round } from './course';
import { raceInWords } from './race-day';
import { standingsBlocks } from './standings';
import { injuriesInWords, leadInWords, rivalryInWords, streaksInWords, titleInWords } from './themes';

export interface SeasonSource {
  kind: 'season';
  season: Season;
  stories: Record<string, Story>;
  /** By the match's id. A long season has them for its latest matches only. */
  endings: Record<number, Ending>;
}

/** More lines than these would not be told apart, and more races would not be read. */
const [TEAMS_CHARTED, MOST_RACES_TOLD] = [8, 12];

export function seasonArticle(catalog: Catalog, { season, stories, endings }: SeasonSource): Report {
  const [table, rounds, sheet, unit] = [
    tableOf(season),
    roundsOf(season),
    scoresheetOf(season),
    pointsHeading(season),
  ];
  const whole = { season, table, rounds };
  const story = new Map(season.storyline ? storySoFar(season).map((chapter) => [chapter.race, chapter]) : []);
  const inProse = (lines: readonly StoryLine[] = []): string[] =>
    lines.flatMap(({ about, text, retold }) => (about === 'result' ? [] : [retold ?? text]));
  const [first, second] = table.map(({ team }) => team.id);
  const isLeague = season.games?.format !== 'knockout';
  const turn =
    first && second && isLeague && rounds.length > 1 ? turningRound(rounds, first, second) : undefined;

  const leadChanges = rounds
    .filter(({ leader }) => leader)
    .filter(({ leader }, at, all) => leader !== all[at - 1]?.leader);
  const deaths = rounds.filter(({ race }) => race.results.some(({ toll }) => toll?.harm === 'dead'));
  const chosen = new Set([
    rounds[0],
    turn,
    rounds.at(-1),
    ...[...deaths, ...leadChanges].slice(3 - MOST_RACES_TOLD),
  ]);
  const isTold = (round: Round): boolean =>
    rounds.length <= MOST_RACES_TOLD ||
    chosen.has(round) ||
    told(stories[racePart(round.race.id)], '').length > 0;
  const isPictured = (round: Round): boolean => round === turn || round === rounds.at(-1);
  const titleOf = ({ race }: Round): string =>
    [race.name, dayInWords(stories[racePart(race.id)]?.date)].filter(Boolean).join(', ');
  const pictureOf = ({ race }: Round): Block[] => {
    const ending = endings[race.matchId ?? 0];
    const caption = `The end of ${within(race.name)}${race.source === 'typed' ? ' as it was played, before the result was corrected' : ''}`;
    return ending
      ? stillOf(catalog.ruleSet(ending.rules), ending.state, null, { key: racePart(race.id), caption })
      : [];
  };
  const wordsOf = (round: Round): Block[] => {
    const { id, tie, source, matchId, heats } = round.race;
    const finish =
      tie || heats || source === 'typed' ? undefined : (endings[matchId ?? 0]?.state as Pack | undefined);
    return [
      ...paragraph(
        `${racePart(id)}-before`,
        ...inProse(story.get(id)?.before.filter(({ about }) => about !== 'stable')),
      ),
      ...paragraph(racePart(id), ...raceInWords(whole, round, finish, inProse(story.get(id)?.during))),
    ];
  };
  const raceBlocks = (round: Round): Block[] => {
    const part = racePart(round.race.id);
    return [
      subheading(part, titleOf(round)),
      ...wordsOf(round),
      ...(isPictured(round) && round !== turn ? pictureOf(round) : []),
      ...told(stories[part], part),
    ];
  };
  const resultBlocks = (round: Round): Block[] => {
    const { id, tie, results } = round.race;
    const key = `${racePart(id)}-result`;
    return [
      subheading(key, titleOf(round)),
      ...(isTold(round) ? [] : wordsOf(round)),
      ...(isPictured(round) ? [] : pictureOf(round)),
      ...grid(
        key,
        ['Place', tie ? 'Fighter' : 'Team', unit],
        results.map(({ team, place, remark }) => [
          place === null ? (remark ?? '') : ordinal(place),
          teamOf(season, team).name,
          denarii(sheet.get(id)?.get(team)?.points ?? 0),
        ]),
      ),
    ];
  };

  const totals = runningTotals(season, currentRound(season));
  const chartAfter = (round: number): ReturnType<Moment['draw']> =>
    totalsChart(
      table
        .slice(0, TEAMS_CHARTED)
        .map(({ team }) => ({ side: team, totals: totals.get(team.id)?.slice(0, round + 1) ?? [] })),
    );
  const chart: Block[] =
    rounds.length > 0
      ? [
          {
            kind: 'figure',
            key: 'totals',
            caption: `${unit}, round by round`,
            draw: () => chartAfter(currentRound(season)),
          },
        ]
      : [];
  const theme = (key: string, title: string, sentences: string[], more: Block[] = []): Block[] =>
    section(key, title, [...paragraph(key, ...sentences), ...more]);
  const event = season.games ? 'bout' : 'race';
  return {
    title: season.name,
    subtitle: ['Season report', dayInWords(stories['']?.date)].filter(Boolean).join(' · '),
    blocks: [
      ...paragraph('lead', `${seasonSummary(season)}.`, ...leadInWords(whole)),
      ...told(stories[''], ''),
      ...paragraph('winter', ...inProse(story.get(null)?.before)),
      ...chart,
      ...theme('rivalry', 'The rivalry', isLeague ? rivalryInWords(whole) : []),
      ...theme('streaks', 'The streaks', isLeague ? streaksInWords(whole) : []),
      ...theme('injuries', season.games ? 'The toll' : 'The wrecks', injuriesInWords(whole)),
      ...(turn
        ? theme(
            'title',
            `The day that the ${season.races.every(isRun) ? 'title' : 'table'} turned`,
            titleInWords(whole, turn),
            pictureOf(turn),
          )
        : []),
      ...section(
        'races',
        rounds.every(isTold)
          ? `${season.games ? 'Bout' : 'Race'} by ${event}`
          : `The ${event}s that mattered`,
        rounds.filter(isTold).flatMap(raceBlocks),
      ),
      ...standingsBlocks(whole),
    ],
    appendix: section('results', 'Every result', rounds.flatMap(resultBlocks)),
    moments: rounds.map(({ number, race }) => ({
      at: number,
      caption: `${unit} after ${race.name}`,
      draw: () => chartAfter(number),
    })),
  };
}
