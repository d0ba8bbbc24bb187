import { marginOf } from '../../core/dice/odds';
import type { Run } from './design';

/** How far a side's share of the decided games is above a fair one, and the margin of that. */
export function tiltOf(
  { findings: { sums, games, draws, wins } }: Run,
  side: number,
): { tilt: number; margin: number; share: number } {
  const [won, decided] = [sums[`wins.${side}`] ?? 0, games - draws];
  const fair = 1 / Object.keys(wins).length;
  const share = decided > 0 ? won / decided : fair;
  return { share, tilt: share - fair, margin: marginOf(won, decided) };
}

const MOST_PROBES = 9;

/** The next value to try in a search by halves, or null once there is nothing more to learn. */
export function nextProbe(runs: readonly Run[], side: number, whole: boolean): number | null {
  const tried = runs
    .map((run) => ({ value: Number(run.value), ...tiltOf(run, side) }))
    .sort((a, b) => a.value - b.value);
  const at = tried.findIndex(({ tilt }, index) => tilt * (tried[index + 1]?.tilt ?? tilt) < 0);
  const [low, high] = [tried[at], tried[at + 1]];
  if (!low || !high || runs.length >= MOST_PROBES) return null;
  const middle = (low.value + high.value) / 2;
  const value = (whole ? Math.round(middle) : Math.round(middle * 100) / 100) + 0;
  return value > low.value && value < high.value ? value : null;
}
