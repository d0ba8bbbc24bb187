import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { carryingGames } from '../workers/carried-games';
import { runJobHere, type RunJob } from '../workers/jobs';
import { startPool } from '../workers/pool';
import { countParser, type Call } from './command';

const MOST_WORKERS = 64;

export interface WorkerFlags {
  games: number;
  workers?: number;
}

export function withWorkersFlag(command: Command): Command {
  return command.option(
    '--workers <n>',
    'threads to use; one for each core unless given',
    countParser('--workers', MOST_WORKERS),
  );
}

export async function onWorkers<T>(
  { flags, catalog }: Call<WorkerFlags>,
  task: (work: RunJob, workers: number) => Promise<T>,
): Promise<T> {
  const workers = Math.min(flags.games, flags.workers ?? availableParallelism());
  const pool = workers > 1 ? startPool(workers) : null;
  try {
    return await task(carryingGames(catalog, pool?.work ?? runJobHere), workers);
  } finally {
    await pool?.close();
  }
}
