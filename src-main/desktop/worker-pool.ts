import { availableParallelism } from 'node:os';
import { app } from 'electron';
import type { JobName, RunJob } from '../workers/jobs';
import { startPool, type Pool } from '../workers/pool';
import { logError } from './log';

const onFailure = (error: unknown): void => logError(error, 'worker');

/** The one that plays starts at once, to be ready for the first move. */
const pools: Partial<Record<'playing' | 'sampling' | 'testing', Pool>> = {
  playing: startPool(1, { onFailure }),
};

app.on('will-quit', () => {
  for (const pool of Object.values(pools)) void pool.close();
});

/** Sampling chances has a worker of its own, so that it never holds up the computer's choices. */
function poolFor(job: JobName): Pool {
  if (job === 'playtest')
    return (pools.testing ??= startPool(availableParallelism(), { onDemand: true, onFailure }));
  const isSampling = job.endsWith('Chances') || job.endsWith('Odds') || job === 'hint';
  return (pools[isSampling ? 'sampling' : 'playing'] ??= startPool(1, { onFailure }));
}

/** The window's workers, which outlast any one library. */
export const work: RunJob = (job, input, games) => poolFor(job).work(job, input, games);
