import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

const PARTIAL = /\.sandtable\.(\d+)\.partial(-journal)?$/;
/** Process ids are used again, so a file that has lain this long is abandoned even if its id is alive. */
const IDLE_MS = 3_600_000;

/** The name under which a file is written until it is whole. It says which process is writing. */
export function partialName(file: string): string {
  return `${file.replace(/\.sandtable$/, '')}.sandtable.${process.pid}.partial`;
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Deletes what a killed process left half written in a folder. */
export function deletePartialFiles(folder: string): void {
  try {
    for (const name of readdirSync(folder)) {
      const [, pid] = PARTIAL.exec(name) ?? [];
      const file = join(folder, name);
      if (pid && (!isRunning(Number(pid)) || Date.now() - statSync(file).mtimeMs > IDLE_MS)) rmSync(file);
    }
  } catch {
    // A folder that is missing or read-only is for the work in hand to report, if it matters to that.
  }
}
