import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { dealGames } from '@shared/players/batches';
import { addTally, emptyTally, type Tally } from '@shared/players/simulate';
import { startOf, type Version } from '@shared/workshop/playtest/design';
import type { RunJob } from '../workers/jobs';

export interface Simulation {
  rules: RuleSet;
  version: Version;
  games: number;
  seed: string;
  workers: number;
}

/** Plays many games and keeps only their totals. Nothing is stored. */
export async function runSimulation(
  work: RunJob,
  { rules, version, games, seed, workers }: Simulation,
  onProgress: (played: number) => void,
): Promise<Tally & { seconds: number }> {
  const start = startOf(rules, version);
  const batch = (from: number, count: number): Promise<Tally> =>
    work('simulate', { rules: rules.id, start, players: version.players, seed, from, games: count });

  // Empty batches start the workers, so that the time is the games' alone.
  await Promise.all(Array.from({ length: workers }, () => batch(0, 0)));
  const began = performance.now();
  const tally = emptyTally(rules.sides(start).map(({ id }) => id));
  await dealGames({
    runs: 1,
    games,
    workers,
    now: Date.now,
    async play(_, from, count) {
      addTally(tally, await batch(from, count));
      onProgress(tally.games);
    },
  });
  return { ...tally, seconds: (performance.now() - began) / 1000 };
}
