import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Refused } from '@shared/core/refusal';
import { codeOf, asDiskRefusal } from './errors';
import { deletePartialFiles, partialName } from './partial-files';
import { renamePatiently } from './renaming';

/** A file, and the pictures that it refers to, by their paths from its folder. */
export interface FileContents {
  bytes: Uint8Array;
  beside?: ReadonlyMap<string, Uint8Array>;
  /** How many pictures could not be cleaned, and are not in it. */
  leftOut?: number;
}

/** A page to save or to print. */
export interface Page extends Pick<FileContents, 'leftOut'> {
  html: string;
}

export function requireWritable(path: string, library: string): string {
  const file = existsSync(path) ? realpathSync(path) : resolve(path);
  if (existsSync(library) && file === realpathSync(library))
    throw new Refused('is-the-library', `${path} is the library itself.`);
  if (existsSync(file) && !statSync(file).isFile()) throw new Refused('not-a-file', `${path} is not a file.`);
  if (!existsSync(dirname(file))) throw new Refused('no-folder', `There is no folder ${dirname(file)}.`);
  return file;
}

/**
 * Writes everything under other names, and then renames it, the file itself last. Pictures are named by what they
 * hold, so until then an old file's own are as they were.
 */
export function writeAtomically(file: string, { bytes, beside = new Map() }: FileContents): void {
  const targets = [
    ...[...beside].map(([path, held]) => [join(dirname(file), path), held] as const),
    [file, bytes] as const,
  ];
  const draftOf = (target: string, index: number): string => partialName(join(dirname(target), `.${index}`));
  const litter: string[] = [];
  try {
    for (const [index, [target, held]] of targets.entries()) {
      const made = mkdirSync(dirname(target), { recursive: true });
      if (index === 0 || target === file) deletePartialFiles(dirname(target));
      litter.push(draftOf(target, index), ...(made ? [made] : []));
      writeFileSync(draftOf(target, index), held, { flush: true });
    }
    for (const [index, [target]] of targets.entries()) renamePatiently(draftOf(target, index), target);
  } catch (error) {
    for (const path of litter) rmSync(path, { recursive: true, force: true });
    const cause = asDiskRefusal(error, file);
    throw cause instanceof Refused
      ? cause
      : new Refused('cannot-write', `${file} cannot be written (${codeOf(error)}).`);
  }
}

export async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
