/** Long enough that handing a batch out costs nothing, and short enough for progress to be smooth. */
const BATCH_MS = 120;
const GROWTH = 4;

export interface BatchPlan {
  /** How many runs there are. They are kept level with each other, so that any of them can be read at any time. */
  runs: number;
  games: number;
  workers: number;
  /** The time in milliseconds. */
  now(): number;
  play(run: number, from: number, games: number): Promise<void>;
  isCancelled?: (() => boolean) | undefined;
}

/** Shares the games of each run out among the workers, in batches sized by how long the last one took. */
export async function dealGames({ runs, games, workers, now, play, isCancelled }: BatchPlan): Promise<void> {
  const tables = Array.from({ length: runs }, (_, run) => ({ run, dealt: 0, size: 1 }));
  let failed = false;
  const work = async (): Promise<void> => {
    while (!failed && !isCancelled?.()) {
      const table = tables.reduce((least, other) => (other.dealt < least.dealt ? other : least));
      const from = table.dealt;
      if (from >= games) return;
      const count = Math.min(table.size, Math.ceil((games - from) / (runs > 1 ? 1 : workers)));
      table.dealt += count;
      const began = now();
      await play(table.run, from, count).catch((error: unknown) => {
        failed = true;
        throw error;
      });
      table.size = Math.ceil(count * Math.min(GROWTH, BATCH_MS / Math.max(1, now() - began)));
    }
  };
  await Promise.all(Array.from({ length: workers }, work));
}
