import type { Finish } from '@shared/season/running/results';
import { earnings, tidy } from '@shared/season/scoring';

export interface Paid extends Finish {
  /** Null where the file does not say. */
  points: number | null;
}

/** Where a file gives only points, the most is first, or under low-point scoring the fewest. A team that scored none has no place. */
export function placesByPoints(points: readonly number[], lowPoint: boolean): (number | null)[] {
  const order = points.filter((own) => own > 0).sort((a, b) => (lowPoint ? a - b : b - a));
  return points.map((own) => (own > 0 ? order.indexOf(own) + 1 : null));
}

function prizesIn(results: readonly Paid[]): Map<number, number> {
  const prizes = new Map<number, number>();
  for (const [place, level] of Map.groupBy(results, (result) => result.place)) {
    if (place === null) continue;
    const least = Math.max(0, Math.min(...level.map(({ points }) => points ?? 0)));
    level.forEach((_, at) => prizes.set(place + at, least));
  }
  return prizes;
}

/**
 * The purse that pays each race's points. A place that nobody took in a race pays what it most often does in the
 * others. Null for a race that has no points.
 */
export function pursesPaying(races: readonly (readonly Paid[])[]): (number[] | null)[] {
  const paid = races.map((results) =>
    results.some(({ points }) => points !== null) ? prizesIn(results) : null,
  );
  const usual: number[] = [];
  const byPlace = Map.groupBy(
    paid.flatMap((prizes) => [...(prizes ?? [])]),
    ([place]) => place,
  );
  for (const [place, all] of byPlace) {
    const alike = [...Map.groupBy(all, ([, prize]) => prize)].sort((a, b) => b[1].length - a[1].length);
    usual[place - 1] = alike[0]?.[0] ?? 0;
  }
  return paid.map((prizes) => {
    if (!prizes) return null;
    const purse = Array.from(usual, (prize: number | undefined, at) => prizes.get(at + 1) ?? prize ?? 0);
    return purse.some(Boolean) ? purse.slice(0, purse.findLastIndex(Boolean) + 1) : [0];
  });
}

/** What a team was given that no purse can pay, such as a point for a wreck. */
export function pointsBeyond(purse: readonly number[], results: readonly Paid[]): number[] {
  const earned = earnings(purse, results);
  return results.map(({ points }, at) => tidy((points ?? 0) - (earned[at] ?? 0)));
}
