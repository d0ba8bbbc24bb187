import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { app, shell } from 'electron';
import { Refused } from '@shared/core/refusal';

/** Past this the log starts afresh, and one older log is kept. */
const MOST_BYTES = 2 ** 20;

export function logFile(): string {
  return join(app.getPath('userData'), 'logs', 'sandtable.log');
}

function append(text: string): void {
  const file = logFile();
  try {
    mkdirSync(dirname(file), { recursive: true });
    if (existsSync(file) && statSync(file).size > MOST_BYTES) renameSync(file, `${file}.old`);
    appendFileSync(file, `${new Date().toISOString()} [${app.getVersion()}, ${process.platform}] ${text}\n`);
  } catch (error) {
    // What is being logged may well be a full disk.
    console.error(`The log cannot be written: ${String(error)}`);
  }
}

export function logError(error: unknown, where: string = 'main process'): void {
  const what = typeof error === 'string' ? error : error instanceof Refused ? error.message : inspect(error);
  console.error(`${where}: ${what}`);
  append(`${where}: ${what}`);
}

/** Everything that was shown as done is stored, so the app goes on after a fault. */
export function logUncaught(): void {
  process.on('uncaughtException', (error) => logError(error));
  process.on('unhandledRejection', (error) => logError(error));
  // Or a closed terminal would turn each entry into another fault.
  process.stderr.on('error', () => undefined);
  app.on('child-process-gone', (_event, { type, reason }) => {
    if (reason !== 'clean-exit') logError(reason, `${type} process`);
  });
}

/** In the system's own viewer, or failing that in its folder. */
export async function openLog(): Promise<void> {
  if (!existsSync(logFile())) append('Nothing has gone wrong so far.');
  if (await shell.openPath(logFile())) shell.showItemInFolder(logFile());
}
