import { z } from 'zod';
import { answering, nothing } from './request';

/** Why a backup was made. It is part of the file's name. */
export const OCCASIONS = ['automatic', 'manual', 'before-upgrade', 'before-restore'] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** For how long the backup from before a restore is spared by rotation. */
export const RESTORE_KEPT_DAYS = 30;

export interface Backup {
  name: string;
  takenAt: string;
  occasion: Occasion;
  bytes: number;
}

/** Null for a backup that cannot be read. */
export type Holdings = { items: number; lastPlayed: string | null } | null;

export interface Backups {
  library: string;
  folder: string;
  /** All that the automatic backups may take up together. */
  mostBytes: number;
  /** The newest first. */
  backups: (Backup & { holds: Holdings })[];
}

export const backupRequests = {
  'backup.list': answering<Backups>()(nothing),
  'backup.take': answering<Backups>()(nothing),
  /** Asks where to. Null if the user thought better of it. */
  'backup.saveCopy': answering<{ file: string } | null>()(nothing),
  /** The library as it stands is backed up first. The window then starts afresh. */
  'backup.restore': answering<null>()(z.object({ name: z.string().max(200) })),
};
