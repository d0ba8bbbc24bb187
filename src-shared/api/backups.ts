import { z } from 'zod';
import { idSchema, nameSchema } from '../core/schemas';
import type { Restored } from './bin';
import type { Item } from './library';
import { answering, nothing } from './request';

/** Why a backup was made. It is part of the file's name. */
export type BackupReason = 'automatic' | 'manual' | 'before-upgrade' | 'before-restore';

export interface Backup {
  name: string;
  takenAt: string;
  occasion: BackupReason;
  bytes: number;
}

/** Null for a backup that cannot be read. */
export type BackupSummary = { items: number; lastPlayed: string | null } | null;

export interface Backups {
  library: string;
  folder: string;
  /** All that the automatic backups may take up together. */
  mostBytes: number;
  /** The newest first. */
  backups: (Backup & { holds: BackupSummary })[];
}

export interface BackupContents {
  items: Item[];
  /** `game` is the name of the rule set. */
  fighters: { name: string; rules: string; game: string }[];
}

const byName = z.object({ name: z.string().max(200) });

export const backupRequests = {
  'backup.list': answering<Backups>()(nothing),
  'backup.take': answering<Backups>()(nothing),
  /** Asks where to. Null if the user thought better of it. */
  'backup.saveCopy': answering<{ file: string } | null>()(nothing),
  /** The library as it stands is backed up first. The window then starts afresh. */
  'backup.restore': answering<null>()(byName),
  'backup.delete': answering<Backups>()(byName),
  'backup.contents': answering<BackupContents>()(byName),
  /** Adds a copy of one item of the backup to the library. */
  'backup.takeItem': answering<Restored>()(byName.extend({ id: z.number().int() })),
  'backup.takeFighter': answering<Restored>()(byName.extend({ rules: idSchema, fighter: nameSchema })),
};
