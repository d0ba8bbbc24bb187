import { requireSides, startingState } from '@shared/core/match/loop';
import type { Scenario } from '@shared/core/rule-set';
import { DEFAULT_LEVEL, type Level } from '@shared/opponents/levels';
import { addTally, emptyTally, type Tally } from '@shared/opponents/simulate';
import { ruleSetOf } from '@shared/rules/registry';
import type { Work } from '../workers/jobs';

export interface Simulation {
  scenario: Scenario;
  options: Readonly<Record<string, unknown>>;
  players: Readonly<Record<string, Level>>;
  games: number;
  seed: string;
  workers: number;
}

/** Small enough to share out evenly and show progress, large enough that handing them out costs nothing. */
const BATCHES_A_WORKER = 20;
const LARGEST_BATCH = 2000;

/** Plays many games and keeps only their totals. Nothing is stored. */
export async function runSimulation(
  work: Work,
  { scenario, games, seed, workers, ...plan }: Simulation,
  onProgress: (played: number) => void,
): Promise<Tally & { seconds: number }> {
  const ruleSet = ruleSetOf(scenario.rules);
  const start = startingState(ruleSet, {
    setup: scenario.setup,
    options: { ...scenario.options, ...plan.options },
  });
  const sides = ruleSet.sides(start).map(({ id }) => id);
  requireSides(sides, Object.keys(plan.players));
  const players = Object.fromEntries(sides.map((side) => [side, plan.players[side] ?? DEFAULT_LEVEL]));
  const batch = (from: number, count: number): Promise<Tally> =>
    work('simulate', { rules: ruleSet.id, start, players, seed, from, games: count });
  const onEachWorker = (task: () => Promise<unknown>): Promise<unknown> =>
    Promise.all(Array.from({ length: workers }, task));

  // Empty batches start the workers, so that the time is the games' alone.
  await onEachWorker(() => batch(0, 0));
  const began = performance.now();
  const size = Math.min(LARGEST_BATCH, Math.ceil(games / (workers * BATCHES_A_WORKER)));
  const tally = emptyTally(sides);
  let dealt = 0;
  await onEachWorker(async () => {
    while (dealt < games) {
      const from = dealt;
      dealt = Math.min(games, from + size);
      addTally(tally, await batch(from, dealt - from));
      onProgress(tally.games);
    }
  });
  const stats = Object.fromEntries(Object.entries(tally.stats).sort(([a], [b]) => (a < b ? -1 : 1)));
  return { ...tally, stats, seconds: (performance.now() - began) / 1000 };
}
