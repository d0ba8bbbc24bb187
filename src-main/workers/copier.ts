// A thread that makes one copy of a library, or upgrades it, since a large one takes seconds.
import { parentPort, workerData } from 'node:worker_threads';
import { replyTo } from '@shared/api/reply';
import { addBackup, backUp } from '../store/backups';
import { openDatabase } from '../store/database';
import { withReadOnly, requireUndamaged } from '../store/inspection';
import type { CopierJob } from './background-copy';

const job = workerData as CopierJob;

parentPort?.postMessage(
  await replyTo(async () => {
    if ('upgrade' in job) return void openDatabase(job.upgrade).close();
    withReadOnly(job.library, (db) => {
      // Or copies of a damaged library would in time push out the good ones.
      requireUndamaged(db);
      if ('to' in job) backUp(db, job.to);
      else addBackup(db, job.occasion);
    });
  }),
);
