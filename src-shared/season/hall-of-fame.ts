import type { Livery } from '../core/side';
import { counted } from '../core/words';
import { earnings, tidy } from './scoring';
import { isRun, WRECK, type Result, type Season, type Team } from './season';
import { denarii, inDenarii, inPoints, standingsOf, started, type Standing } from './standings';

/** A team's career, or that of a named driver from a stable. */
export const CAREER_KINDS = ['team', 'driver'] as const;
export type CareerKind = (typeof CAREER_KINDS)[number];

export interface Career {
  key: string;
  name: string;
  /** The colours last raced in. */
  livery: Livery;
  titles: number;
  starts: number;
  wins: number;
  podiums: number;
  wrecks: number;
  /** Denarii won, in dropped races too. Low-point seasons have none. */
  points: number;
  seasons: {
    id: number;
    name: string;
    team: string;
    rank: number;
    /** In words, with its unit. */
    score: string;
    wins: number;
    finished: boolean;
  }[];
}

export interface HallOfFame {
  champions: {
    id: number;
    season: string;
    teams: Livery[];
    /** Such as "90 denarii, by 3". */
    score: string;
    drivers: string[];
  }[];
  records: { title: string; holder: Livery; figure: string; season: string }[];
  teams: Career[];
  drivers: Career[];
}

export type StoredSeason = Season & { id: number };

function liveryOf({ name, colour, emblem }: Team): Livery {
  return { name, colour, emblem };
}

/** Adds a season's results to a career, which it opens if need be. */
function extend(
  careers: Map<string, Career>,
  { key, name }: Pick<Career, 'key' | 'name'>,
  season: StoredSeason,
  { team, rank, points: inTable }: Standing,
  counts: (result: Result) => boolean,
  /** Undefined for a driver, whose season is his own races alone. */
  adjusted?: number,
): void {
  const own = season.races.flatMap(({ purse, results }) => {
    const index = results.findIndex(counts);
    const result = results[index];
    if (!result || !started(result)) return [];
    return [{ ...result, points: (earnings(purse, results)[index] ?? 0) + (result.bonus ?? 0) }];
  });
  if (own.length === 0 && !adjusted) return;
  const before = careers.get(key);
  const finished = season.races.every(isRun);
  const wins = own.filter(({ place }) => place === 1).length;
  const points = season.lowPoint ? 0 : tidy(own.reduce((sum, result) => sum + result.points, adjusted ?? 0));
  const score = inPoints(season, adjusted === undefined && !season.lowPoint ? points : inTable);
  careers.set(key, {
    key,
    name,
    livery: liveryOf(team),
    titles: (before?.titles ?? 0) + Number(finished && rank === 1),
    starts: (before?.starts ?? 0) + own.length,
    wins: (before?.wins ?? 0) + wins,
    podiums: (before?.podiums ?? 0) + own.filter(({ place }) => place !== null && place <= 3).length,
    wrecks: (before?.wrecks ?? 0) + own.filter(({ remark }) => remark === WRECK).length,
    points: tidy((before?.points ?? 0) + points),
    seasons: [
      ...(before?.seasons ?? []),
      { id: season.id, name: season.name, team: team.name, rank, score, wins, finished },
    ],
  });
}

function winningRun(season: Season, team: Team): number {
  let run = 0;
  let longest = 0;
  for (const { results } of season.races.filter(isRun)) {
    run = results.some((result) => result.team === team.id && result.place === 1) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

interface Measure {
  title: string;
  of(standing: Standing, season: Season, margin: number): number;
  figure(value: number): string;
}

const RECORDS: readonly Measure[] = [
  { title: 'Richest season', of: ({ points }, { lowPoint }) => (lowPoint ? 0 : points), figure: inDenarii },
  {
    title: 'Most wins in a season',
    of: ({ places }) => places[0] ?? 0,
    figure: (wins) => counted(wins, 'win'),
  },
  {
    title: 'Longest winning run',
    of: ({ team }, season) => winningRun(season, team),
    figure: (run) => counted(run, 'race'),
  },
  {
    title: 'Widest title margin',
    of: ({ rank }, { lowPoint }, margin) => (rank === 1 && !lowPoint ? margin : 0),
    figure: inDenarii,
  },
  {
    title: 'Most wrecks in a season',
    of: ({ team }, { races }) =>
      races.filter(({ results }) =>
        results.some((result) => result.team === team.id && result.remark === WRECK),
      ).length,
    figure: (wrecks) => counted(wrecks, 'wreck'),
  },
];

function ranked(careers: Map<string, Career>): Career[] {
  return [...careers.values()].sort((a, b) => b.titles - a.titles || b.wins - a.wins || b.points - a.points);
}

/** Seasons come oldest first. A record stays with whoever set it until it is beaten. */
export function hallOfFame(seasons: readonly StoredSeason[]): HallOfFame {
  const teams = new Map<string, Career>();
  const drivers = new Map<string, Career>();
  const champions: HallOfFame['champions'] = [];
  const records = new Map<Measure, { value: number; holder: Livery; season: string }>();

  for (const season of seasons.filter(({ official }) => official)) {
    const standings = standingsOf(season);
    const [first, second] = standings;
    const finished = season.races.every(isRun);
    const margin = finished && first && second ? tidy(first.merit - second.merit) : 0;
    for (const standing of standings) {
      const { id, career, name } = standing.team;
      const adjusted = season.adjustments.reduce((sum, row) => sum + (row.team === id ? row.amount : 0), 0);
      extend(teams, { key: String(career), name }, season, standing, ({ team }) => team === id, adjusted);
      for (const member of season.members.filter(({ team, role }) => team === id && role === 'driver')) {
        extend(
          drivers,
          { key: member.id, name: member.name },
          season,
          standing,
          ({ driver }) => driver === member.id,
        );
      }
      for (const measure of RECORDS) {
        const value = measure.of(standing, season, margin);
        if (value <= (records.get(measure)?.value ?? 0)) continue;
        records.set(measure, { value, holder: liveryOf(standing.team), season: season.name });
      }
    }
    if (!finished || !first) continue;
    const winners = standings.filter(({ rank }) => rank === 1).map(({ team }) => team);
    const drove = new Set(season.races.flatMap(({ results }) => results.map(({ driver }) => driver)));
    const crew = season.members.filter(
      ({ id, team }) => drove.has(id) && winners.some((winner) => winner.id === team),
    );
    champions.unshift({
      id: season.id,
      season: season.name,
      teams: winners.map(liveryOf),
      score: `${inPoints(season, first.points)}, ${margin > 0 ? `by ${denarii(margin)}` : winners.length > 1 ? 'shared' : 'on countback'}`,
      drivers: crew.map(({ name }) => name),
    });
  }

  return {
    champions,
    records: RECORDS.flatMap((measure) => {
      const best = records.get(measure);
      return best
        ? [
            {
              title: measure.title,
              holder: best.holder,
              figure: measure.figure(best.value),
              season: best.season,
            },
          ]
        : [];
    }),
    teams: ranked(teams),
    drivers: ranked(drivers),
  };
}
