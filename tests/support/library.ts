import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { onTestFinished, vi } from 'vitest';
import { runCommandLine } from '@main/cli/program';
import { servicesOf } from '@main/services';
import { openDatabase } from '@main/store/database';
import { runJobHere } from '@main/workers/jobs';
import { BUILT_IN_GAMES } from '@shared/games/built-in';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The services over a real SQLite file. Opening the same file again is a restart, or a second process. */
export function library(file = join(scratchFolder(), 'library.sandtable')) {
  const db = openDatabase(file);
  onTestFinished(() => void db.close());
  return { file, db, ask: servicesOf(BUILT_IN_GAMES, { db, work: runJobHere }) };
}

/** A copy of a library that a release saved, with something of every kind in it. */
export function releasedLibrary(format = 'format-1') {
  const file = join(scratchFolder(), 'library.sandtable');
  writeFileSync(
    file,
    gunzipSync(readFileSync(join(import.meta.dirname, '..', 'fixtures', format, 'library.sandtable.gz'))),
  );
  return library(file);
}

/** Runs command lines against one library. `json` is there when `--json` was given and something was printed. */
export function commandLine(file = join(scratchFolder(), 'library.sandtable')) {
  return async (...args) => {
    const printed = { out: '', err: '' };
    const spies = [
      vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((printed.out += text))),
      vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((printed.err += text))),
      vi.spyOn(console, 'error').mockImplementation((text) => void (printed.err += `${text}\n`)),
    ];
    try {
      await runCommandLine([...args, '--db', file]);
      const json = args.includes('--json') && printed.out ? JSON.parse(printed.out) : undefined;
      return { ...printed, code: process.exitCode ?? 0, json };
    } finally {
      process.exitCode = undefined;
      for (const spy of spies) spy.mockRestore();
    }
  };
}
