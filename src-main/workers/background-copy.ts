import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { BackupReason } from '@shared/api/backups';
import { valueOf } from '@shared/api/reply';

/** A copy to a file of the user's choice, or one more of the library's own backups. */
export type CopyJob = { library: string } & ({ to: string } | { occasion: BackupReason });

// A variable, so that the bundler leaves the address alone: the build puts the copier beside this module.
const COPIER_FILE = './copier.js';

/** An upgrade takes a backup, and then writes the library anew. */
export type CopierJob = CopyJob | { upgrade: string };

export async function copyInBackground(job: CopierJob): Promise<void> {
  const [reply] = await once(
    new Worker(new URL(COPIER_FILE, import.meta.url), { workerData: job }),
    'message',
  );
  valueOf(reply);
}
