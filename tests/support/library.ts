import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { onTestFinished, vi } from 'vitest';
import { runCommandLine } from '@main/cli/program';
import { servicesOf } from '@main/services';
import { compressed, decompressed } from '@main/store/compression';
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

/** The person holds at each choice, for so many choices or to the end. */
export async function drive(ask, from, choices = Infinity) {
  let match = from;
  for (let made = 0; !match.outcome && (made < choices || match.computerToChoose);) {
    if (match.computerToChoose) match = await ask('match.proceed', match.item);
    else
      match =
        (made++, await ask('match.act', { ...match.item, action: { type: 'hold', side: match.chooser } }));
  }
  return match;
}

/** Puts every step in a row of its own, as in a match that is going on, where SQL can get at it. */
export function unpackMatches(db) {
  for (const { id, content } of db.prepare('SELECT id, content FROM packed_matches').all()) {
    const { start, steps } = JSON.parse(decompressed(content));
    const insert = db.prepare('INSERT INTO match_steps VALUES (?, ?, ?)');
    db.transaction(() => steps.forEach((step, at) => insert.run(id, at, JSON.stringify(step))))();
    db.prepare('UPDATE packed_matches SET steps = 0, content = ? WHERE id = ?').run(
      compressed(JSON.stringify({ start, steps: [] })),
      id,
    );
  }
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
