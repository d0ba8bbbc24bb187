import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app, shell } from 'electron';
// Its entry for Electron would also listen to the window, which has only one way in.
import log from 'electron-log/node';
import { Refused } from '@shared/core/refusal';

export function logFile(): string {
  return join(app.getPath('userData'), 'logs', 'sandtable.log');
}

log.transports.file.resolvePathFn = logFile;
log.transports.file.format = `{iso} [${app.getVersion()}, ${process.platform}] {text}`;

export function logError(error: unknown, where: string = 'main process'): void {
  log.error('%s:', where, error instanceof Refused ? error.message : error);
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
  if (!existsSync(logFile())) log.info('Nothing has gone wrong so far.');
  if (await shell.openPath(logFile())) shell.showItemInFolder(logFile());
}
