import type { CalendarRace, Result, Season } from './season';

/** What ranks a team: its merit, then how often it came first, second and so on. */
export interface Score {
  /** Its points, turned so that more is always better. Under low-point scoring they are negative. */
  merit: number;
  /** Index 0 counts wins. */
  places: number[];
  /** Where only the best races count: how many do, and their merits from the highest down. */
  counting?: { most: number; merits: number[] };
}

/** How a season turns places into merit. */
export interface Scale {
  lowPoint: boolean;
  /** The merit of a race in which a team has no place, or takes no part. */
  unplaced: number;
}

/** Split purses make thirds and sevenths. Rounding keeps equal totals equal, whatever order they were added in. */
export function tidy(points: number): number {
  return Math.round(points * 1e6) / 1e6 + 0;
}

/** A place beyond the list of teams shows that there were more entries than the season knows by name. */
export function scaleOf({ lowPoint, teams, races }: Season): Scale {
  if (!lowPoint) return { lowPoint: false, unplaced: 0 };
  let entries = teams.length;
  for (const { results } of races) for (const { place } of results) entries = Math.max(entries, place ?? 0);
  return { lowPoint, unplaced: -(entries + 1) };
}

/** Merit as the table shows it. */
export function asPoints({ lowPoint }: { lowPoint?: boolean | undefined }, merit: number): number {
  return tidy(lowPoint ? -merit : merit);
}

/** What each result earns. Teams that share a place split the purses of the places that they cover. */
export function earnings(purse: readonly number[], results: readonly Pick<Result, 'place'>[]): number[] {
  const sharing: number[] = [];
  for (const { place } of results)
    if (place !== null && place <= purse.length) sharing[place] = (sharing[place] ?? 0) + 1;
  return results.map(({ place }) => {
    const teams = place === null ? undefined : sharing[place];
    if (place === null || teams === undefined) return 0;
    return purse.slice(place - 1, place - 1 + teams).reduce((sum, prize) => sum + prize, 0) / teams;
  });
}

/** The merit of each of the first `field` places. */
export function prizesOf(scale: Scale, { purse }: Pick<CalendarRace, 'purse'>, field: number): number[] {
  return Array.from({ length: field }, (_, at) => (scale.lowPoint ? -(at + 1) : (purse[at] ?? 0)));
}

/** The merit of each result, with its bonus. */
export function meritsOf(
  scale: Scale,
  race: Pick<CalendarRace, 'purse'>,
  results: readonly Pick<Result, 'place' | 'bonus'>[],
): number[] {
  const prizes = scale.lowPoint ? prizesOf(scale, race, 2 * -scale.unplaced) : race.purse;
  const earned = earnings(prizes, results);
  return results.map(
    ({ place, bonus = 0 }, at) => (place === null ? scale.unplaced : (earned[at] ?? 0)) + bonus,
  );
}

export function blankScore(best?: number): Score {
  return { merit: 0, places: [], ...(best !== undefined && { counting: { most: best, merits: [] } }) };
}

export function copyOf({ merit, places, counting }: Score): Score {
  const copy = { merit, places: [...places] };
  return counting ? { ...copy, counting: { most: counting.most, merits: [...counting.merits] } } : copy;
}

/** Adds a race, which may push a worse one out of those that count. Countback takes in every race. */
export function credit(score: Score, merit: number, place: number | null): void {
  score.merit += merit;
  if (score.counting) {
    const { most, merits } = score.counting;
    merits.splice(merits.findLastIndex((kept) => kept >= merit) + 1, 0, merit);
    if (merits.length > most) score.merit -= merits.pop() ?? 0;
  }
  if (place === null) return;
  while (score.places.length < place) score.places.push(0);
  score.places[place - 1] = (score.places[place - 1] ?? 0) + 1;
}

/** The score after one more race. */
export function credited(score: Score, merit: number, place: number | null): Score {
  const after = copyOf(score);
  credit(after, merit, place);
  return after;
}

/** The first place, from 1, that one team has taken more often than the other; null if there is none. */
export function decidingPlace(a: Score, b: Score): number | null {
  for (let index = 0; index < Math.max(a.places.length, b.places.length); index++) {
    if ((a.places[index] ?? 0) !== (b.places[index] ?? 0)) return index + 1;
  }
  return null;
}

/** Negative when `a` ranks higher; 0 when even countback leaves them level. */
export function compareScores(a: Score, b: Score): number {
  const gap = tidy(b.merit - a.merit);
  if (gap !== 0) return gap;
  const place = decidingPlace(a, b);
  return place === null ? 0 : (b.places[place - 1] ?? 0) - (a.places[place - 1] ?? 0);
}
