import { Tinypool } from 'tinypool';
import { valueOf } from '@shared/api/reply';
import type { Work } from './jobs';

export interface Pool {
  work: Work;
  close(): Promise<void>;
}

// A variable, so that the bundler leaves the address alone: the build puts the worker beside this module.
const WORKER_FILE = './worker.js';

const IDLE_MS = 30_000;

/** With `onDemand`, threads start when there is work for them, and end when there has been none for a while. */
export function startPool(threads: number, onDemand: boolean = false): Pool {
  const filename = new URL(WORKER_FILE, import.meta.url).href;
  const pool = new Tinypool({
    filename,
    minThreads: onDemand ? 0 : threads,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
  });
  return {
    work: async (name, input) => valueOf(await pool.run({ name, input })),
    close: () => pool.destroy(),
  };
}
