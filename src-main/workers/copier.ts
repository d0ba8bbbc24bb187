// A thread that makes one copy of a library, since a large one takes seconds.
import { parentPort, workerData } from 'node:worker_threads';
import { replyTo } from '@shared/api/reply';
import { addBackup, backUp } from '../store/backups';
import { withReadOnly, requireUndamaged } from '../store/inspection';
import type { CopyJob } from './background-copy';

const job = workerData as CopyJob;

parentPort?.postMessage(
  await replyTo(async () =>
    withReadOnly(job.library, (db) => {
      // Or copies of a damaged library would in time push out the good ones.
      requireUndamaged(db);
      if ('to' in job) backUp(db, job.to);
      else addBackup(db, job.occasion);
    }),
  ),
);
