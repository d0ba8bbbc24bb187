import { Refused } from '@shared/core/refusal';

const CAUSES: [code: RegExp, refusal: string, cause: string][] = [
  [/^SQLITE_NOTADB/, 'not-a-library', 'is not a Sandtable library'],
  [/^SQLITE_CORRUPT/, 'damaged-library', 'is damaged: part of it is missing or cannot be read'],
  [/^SQLITE_READONLY_DBMOVED/, 'library-moved', 'was moved or replaced while it was open. Open it again'],
  [
    /^(SQLITE_READONLY|EROFS|EACCES|EPERM)/,
    'read-only',
    'cannot be written: it, or its folder, is read-only',
  ],
  [/^(SQLITE_FULL|ENOSPC)/, 'disk-full', 'cannot be written: the disk is full'],
  [
    /^(SQLITE_IOERR_(WRITE|FSYNC|TRUNCATE)|EFBIG|EDQUOT)/,
    'disk-full',
    'cannot be written: the disk is full, or will take no more of it',
  ],
  [/^EBUSY/, 'file-in-use', 'is open in another program. Close it there and try again'],
  [/^SQLITE_BUSY/, 'library-busy', 'is held by another program. Try again in a moment'],
  [
    /^(SQLITE_CANTOPEN|SQLITE_IOERR|ENOTDIR|EEXIST|ENOENT)/,
    'cannot-open',
    'cannot be opened. Check its folder and the disk',
  ],
];

/** The system's or SQLite's code for a failure, such as ENOENT. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : 'unknown';
}

/** Whether it is the disk or the file that is at fault, and not what the user asked for. */
export function isDiskTrouble(error: unknown): boolean {
  return error instanceof Refused && CAUSES.some(([, refusal]) => refusal === error.refusal.code);
}

/** Turns a failure of the disk or the file into a plain refusal. Any other error is passed on as it is. */
export function asDiskRefusal(error: unknown, file: string): unknown {
  const [, refusal, cause] = CAUSES.find(([pattern]) => pattern.test(codeOf(error))) ?? [];
  return refusal ? new Refused(refusal, `${file} ${cause}.`) : error;
}
