import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Refused } from '@shared/core/refusal';
import { writePreference, readPreference } from '../disk/preference-files';
import { backupsOf } from './backups';

const MOST_RECENT = 8;

function dataFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

function recentFile(): string {
  return join(dataFolder(), 'Sandtable', 'recent-libraries.json');
}

/** The library that everybody starts with. */
export function usualLibrary(): string {
  return join(dataFolder(), 'Sandtable', 'library.sandtable');
}

/** Those that the user has chosen in the window, the last first. */
export function recentLibraries(): string[] {
  const noted = readPreference(recentFile());
  return Array.isArray(noted) ? noted.filter((file) => typeof file === 'string') : [];
}

export function rememberLibraries(...files: string[]): void {
  writePreference(recentFile(), [...new Set([...files, ...recentLibraries()])].slice(0, MOST_RECENT));
}

/** The window and the command line find the same library. */
export function libraryPath(): string {
  return resolve(process.env.SANDTABLE_DB || (recentLibraries()[0] ?? usualLibrary()));
}

/** A library that was chosen may be on a drive that is unplugged, and an empty one in its place would look like a loss. */
export function requireLibraryFile(file: string): string {
  const isYetToBe = file === usualLibrary() && backupsOf(file).length === 0;
  if (existsSync(file) || isYetToBe || file === resolve(process.env.SANDTABLE_DB ?? '')) return file;
  throw new Refused(
    'library-missing',
    `${file} is not there. It may have been moved, or its drive unplugged.`,
  );
}
