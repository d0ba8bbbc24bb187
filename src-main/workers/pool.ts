import { Tinypool } from 'tinypool';
import { valueOf } from '@shared/api/reply';
import type { Work } from './jobs';

export interface Pool {
  work: Work;
  close(): Promise<void>;
}

// A variable, so that the bundler leaves the address alone: the build puts the worker beside this module.
const WORKER_FILE = './worker.js';

export function startPool(threads: number): Pool {
  const filename = new URL(WORKER_FILE, import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  return {
    work: async (name, input) => valueOf(await pool.run({ name, input })),
    close: () => pool.destroy(),
  };
}
