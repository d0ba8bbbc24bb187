import { Tinypool } from 'tinypool';
import { valueOf, type Reply } from '@shared/api/reply';
import type { RunJob } from './jobs';

export interface Pool {
  work: RunJob;
  close(): Promise<void>;
}

export interface PoolOptions {
  /** Threads start when there is work for them, and end when there has been none for a while. */
  onDemand?: boolean;
  /** Hears of a failure that is about to be made good. */
  onFailure?(error: unknown): void;
}

// A variable, so that the bundler leaves the address alone: the build puts the worker beside this module.
const WORKER_FILE = './worker.js';

const IDLE_MS = 30_000;

export function startPool(threads: number, { onDemand = false, onFailure }: PoolOptions = {}): Pool {
  const filename = new URL(WORKER_FILE, import.meta.url).href;
  const fresh = (): Tinypool =>
    new Tinypool({ filename, minThreads: onDemand ? 0 : threads, maxThreads: threads, idleTimeout: IDLE_MS })
      // A thread that dies with no job in hand is reported here.
      .on('error', (error) => onFailure?.(error));
  let pool = fresh();
  let closed = false;

  /** Jobs are pure, so one that fails is done again. That is in a new pool, as the old may pick the dying thread. */
  async function run(job: object): Promise<Reply<never>> {
    const tried = pool;
    try {
      return await tried.run(job);
    } catch (error) {
      if (closed) throw error;
      if (tried === pool) {
        onFailure?.(error);
        pool = fresh();
        void tried.destroy().catch(onFailure);
      }
      return pool.run(job);
    }
  }

  return {
    work: async (name, input, games) => valueOf(await run({ name, input, games })),
    close() {
      closed = true;
      return pool.destroy();
    },
  };
}
