import type { Backup } from '@shared/api/backups';

/** For how long the backup from before a restore is spared. */
const RESTORE_KEPT_DAYS = 30;

export const MOST_BACKUP_BYTES = 2 * 2 ** 30;

const KEPT = { latest: 5, days: 7, months: 6 };
const DAY_MS = 86_400_000;

/** The newest backup of each of the last periods that have one. A period is the start of an ISO date. */
function newestOfEach(backups: readonly Backup[], periodLength: number, periods: number): Backup[] {
  const groups = Map.groupBy(backups, ({ takenAt }) => takenAt.slice(0, periodLength));
  return [...groups.values()].slice(0, periods).flatMap((group) => group.slice(0, 1));
}

/** The others are neither deleted nor counted, so that they cannot crowd the automatic ones out. */
function isRotated({ occasion, takenAt }: Backup, newest: Backup): boolean {
  if (occasion !== 'before-restore') return occasion === 'automatic';
  return Date.parse(newest.takenAt) - Date.parse(takenAt) > RESTORE_KEPT_DAYS * DAY_MS;
}

/** Those to delete, of backups that come newest first. The newest automatic one stays, however large it is. */
export function backupsToDelete(all: readonly Backup[], mostBytes: number = MOST_BACKUP_BYTES): Backup[] {
  const backups = all.filter((backup) => isRotated(backup, all[0] ?? backup));
  // Where room is short, yesterday's backup is worth more than a second one of today.
  const wanted = new Set([
    ...newestOfEach(backups, 'YYYY-MM-DD'.length, KEPT.days),
    ...backups.slice(0, KEPT.latest),
    ...newestOfEach(backups, 'YYYY-MM'.length, KEPT.months),
  ]);
  let room = mostBytes;
  for (const backup of wanted) {
    if (backup.bytes <= room || backup === backups[0]) room -= backup.bytes;
    else wanted.delete(backup);
  }
  return backups.filter((backup) => !wanted.has(backup));
}
