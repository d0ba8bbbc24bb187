// A thread that makes one copy of a library, since a large one takes seconds.
import { parentPort, workerData } from 'node:worker_threads';
import { replyTo } from '@shared/api/reply';
import { addBackup, backUp } from '../store/backups';
import { peekInto, requireSound } from '../store/inspection';
import type { CopyJob } from './copying';

const order = workerData as CopyJob;

parentPort?.postMessage(
  await replyTo(async () =>
    peekInto(order.library, (db) => {
      // Or copies of a damaged library would in time push out the good ones.
      requireSound(db);
      if ('to' in order) backUp(db, order.to);
      else addBackup(db, order.occasion);
    }),
  ),
);
