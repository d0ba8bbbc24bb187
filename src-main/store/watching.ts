import { statSync, unwatchFile, watchFile, type Stats } from 'node:fs';
import type { Database } from './database';

/** Polled, since the system's own notices do not come from network drives. */
const EVERY_MS = 300;

export interface Watcher {
  /** Another process has written to it. */
  changed(): void;
  /** Another file has its name. */
  replaced(): void;
}

/** Gives the function that ends the watch. */
export function watchLibrary(db: Database, watcher: Watcher): () => void {
  const othersWrites = (): unknown => db.pragma('data_version', { simple: true });
  let { ino } = statSync(db.name);
  let seen = othersWrites();

  function look(now: Stats): void {
    // While it is missing, each write says so.
    if (!now.isFile()) return;
    if (now.ino !== ino) {
      ino = now.ino;
      return watcher.replaced();
    }
    const before = seen;
    seen = othersWrites();
    if (seen !== before) watcher.changed();
  }

  watchFile(db.name, { interval: EVERY_MS, persistent: false }, look);
  return () => unwatchFile(db.name, look);
}
