import { availableParallelism } from 'node:os';
import { app } from 'electron';
import { isSampling, type Work } from '../workers/jobs';
import { startPool, type Pool } from '../workers/pool';
import { logError } from './log';

/** Long enough for the first screen to be up, and short enough to be ready for the first move. */
const WARM_AFTER_MS = 1500;

/** The window's workers. Sampling chances has one of its own, so that it never holds up the computer's choices. */
export function startCrew(): Work {
  const pools: Partial<Record<'playing' | 'sampling' | 'testing', Pool>> = {};
  const onFailure = (error: unknown): void => logError(error, 'worker');
  const poolFor = (duty: keyof typeof pools): Pool =>
    (pools[duty] ??=
      duty === 'testing'
        ? startPool(availableParallelism(), { onDemand: true, onFailure })
        : startPool(1, { onFailure }));

  const warming = setTimeout(() => poolFor('playing'), WARM_AFTER_MS);
  app.on('will-quit', () => {
    clearTimeout(warming);
    for (const pool of Object.values(pools)) void pool.close();
  });
  return (job, input) =>
    poolFor(job === 'playtest' ? 'testing' : isSampling(job) ? 'sampling' : 'playing').work(job, input);
}
