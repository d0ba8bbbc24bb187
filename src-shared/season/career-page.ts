import { Refused } from '../core/refusal';
import { hallOfFame, type Career, type CareerKind, type StoredSeason } from './hall-of-fame';
import { finishingRank, latestRatings, ratedRaces } from './ratings';
import type { Placing } from './season';

/** The races that two have both started, and how often each finished ahead. If neither finished, they are level. */
export interface HeadToHead extends Pick<Career, 'key' | 'name' | 'livery'> {
  ahead: number;
  behind: number;
  level: number;
}

export interface CareerPage {
  career: Career;
  /** Null for one who has points from an opening balance and has started no race. */
  rating: { now: number; rank: number; of: number } | null;
  /** Oldest first, each with the rating after it. */
  races: ({ season: number; race: string; rating: number } & Pick<Placing, 'place' | 'remark'>)[];
  /** Those met most often come first. */
  rivals: HeadToHead[];
}

export function careerPage(seasons: readonly StoredSeason[], kind: CareerKind, key: string): CareerPage {
  const careers = new Map(hallOfFame(seasons)[`${kind}s`].map((career) => [career.key, career]));
  const career = careers.get(key);
  if (!career)
    throw new Refused('not-found', `That ${kind} has started no race that counts in the hall of fame.`);

  const rated = ratedRaces(seasons, kind);
  const races: CareerPage['races'] = [];
  const rivals = new Map<string, HeadToHead>();
  for (const { season, race, starters } of rated) {
    const own = starters.find((starter) => starter.key === key);
    if (!own) continue;
    const { place, remark } = own.result;
    races.push({ season: season.id, race: race.name, place, remark, rating: own.rating });
    for (const other of starters) {
      const rival = careers.get(other.key);
      if (!rival || other === own) continue;
      const { name, livery } = rival;
      const record = rivals.get(other.key) ?? { key: other.key, name, livery, ahead: 0, behind: 0, level: 0 };
      const gap = finishingRank(other.result) - finishingRank(own.result);
      record[gap > 0 ? 'ahead' : gap < 0 ? 'behind' : 'level']++;
      rivals.set(other.key, record);
    }
  }

  const ratings = latestRatings(rated);
  const [now, all] = [ratings[key], Object.values(ratings)];
  const met = ({ ahead, behind, level }: HeadToHead): number => ahead + behind + level;
  return {
    career,
    rating: now === undefined ? null : { now, rank: all.filter((it) => it > now).length + 1, of: all.length },
    races,
    rivals: [...rivals.values()].sort((a, b) => met(b) - met(a) || b.behind - a.behind),
  };
}
