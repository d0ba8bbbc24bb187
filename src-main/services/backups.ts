import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import type { Backups } from '@shared/api/backups';
import { present } from '@shared/core/refusal';
import { requireWritable } from '../disk/writing';
import { backupFolder, backupNamed, backupsOf, timeForFileName } from '../store/backups';
import { summaryOfBackup } from '../store/restoring';
import { MOST_BACKUP_BYTES } from '../store/backup-rotation';
import { contentsOfBackup, takeFighterOut, takeItemOut } from './backup-items';
import type { Handlers } from './context';

function listed(library: string): Backups {
  const backups = backupsOf(library).map((backup) => ({
    ...backup,
    holds: summaryOfBackup(library, backup),
  }));
  return { library, folder: backupFolder(library), mostBytes: MOST_BACKUP_BYTES, backups };
}

export const backupHandlers: Handlers<'backup'> = {
  'backup.list': ({ db }) => listed(db.name),

  async 'backup.take'({ db, backupControl }) {
    await present(backupControl, 'window').takeBackup();
    return listed(db.name);
  },

  async 'backup.saveCopy'({ db, windowServices, backupControl }) {
    const name = `${basename(db.name, '.sandtable')} ${timeForFileName().slice(0, 10)}.sandtable`;
    const path = await present(windowServices, 'window').whereToSave(name, 'sandtable');
    if (path === null) return null;
    const file = requireWritable(path, db.name);
    await present(backupControl, 'window').copyTo(file);
    return { file };
  },

  async 'backup.restore'({ backupControl }, { name }) {
    await present(backupControl, 'window').restore(name);
    return null;
  },

  'backup.delete'({ db }, { name }) {
    rmSync(backupNamed(db.name, name));
    return listed(db.name);
  },

  'backup.contents': ({ db }, { name }) => contentsOfBackup(db, name),
  'backup.takeItem': ({ db }, { name, id }) => takeItemOut(db, name, id),
  'backup.takeFighter': ({ db }, { name, rules, fighter }) => takeFighterOut(db, name, rules, fighter),
};
