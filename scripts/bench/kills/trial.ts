import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { build } from 'vite';
import { servicesOf } from '@main/services';
import { backupFolder, backupsOf } from '@main/store/backups';
import { inMemory, openDatabase, type Database } from '@main/store/database';
import { withReadOnly, requireUndamaged } from '@main/store/inspection';
import { itemOf, itemsOfKind } from '@main/store/items';
import { loadRecord } from '@main/store/matches';
import { runJobHere } from '@main/workers/jobs';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { digestOf, factsIn, type Activity, type Receipt, type Shown } from './receipts';

const BUILT = resolve('.cache/bench/victim');

const FIRST_FORMAT = gunzipSync(readFileSync('tests/fixtures/format-1/library.sandtable.gz'));

export interface Verdict {
  /** The kill left a journal, so it fell within a write. */
  midWrite: boolean;
  receipts: number;
  problems: string[];
}

export async function buildVictim(): Promise<void> {
  const configFile = resolve('scripts/bench/vite.config.ts');
  await build({ configFile, build: { ssr: resolve('scripts/bench/kills/victim.ts'), outDir: BUILT } });
}

/** The last line is empty, or was cut short and so never shown. */
function receiptsIn(file: string): Receipt[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.slice(0, -1).map((line) => JSON.parse(line));
}

async function losses(db: Database, receipts: readonly Receipt[]): Promise<string[]> {
  const ask = servicesOf(BUILT_IN_GAMES, { db, work: runJobHere });
  const last = new Map(receipts.flatMap((receipt) => ('id' in receipt ? [[receipt.id, receipt]] : [])));
  const lost: string[] = [];
  for (const { id, revision, facts, digest } of last.values()) {
    const item = itemOf(db, id);
    const now = (await ask(`${item.kind}.open`, { id })) as Shown;
    if (item.revision < revision || digestOf(factsIn(now).slice(0, facts)) !== digest)
      lost.push(`${item.kind} ${id} has lost what was shown at revision ${revision}`);
  }
  for (const { report, draft } of receipts.filter((receipt) => 'report' in receipt))
    if (Number((await ask('report.open', { id: report })).edits?.title ?? 0) < draft)
      lost.push(`report ${report} has lost draft ${draft}`);
  return [...lost, ...(await ask('library.check', {})).problems];
}

function matchesIn(db: Database): string {
  return digestOf(itemsOfKind(db, 'match').map(({ id }) => loadRecord(db, id)));
}

/** Kills a process `afterMs` into its work on the folder's library, which may have been through this before. */
export async function killOnce(folder: string, activity: Activity, afterMs: number): Promise<Verdict> {
  const [library, notes] = [
    join(folder, 'library.sandtable'),
    join(folder, `receipts-${crypto.randomUUID()}`),
  ];
  if (activity === 'upgrades') writeFileSync(library, FIRST_FORMAT);
  const victim = spawn(process.execPath, [join(BUILT, 'bench.js'), activity, library, notes], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(victim, 'exit');
  await Promise.race([once(victim.stdout, 'data'), exited]);
  await pause(afterMs);
  victim.kill('SIGKILL');
  if ((await exited)[1] !== 'SIGKILL') throw new Error(`The victim of ${activity} died by itself.`);

  const midWrite = existsSync(`${library}-journal`);
  const receipts = receiptsIn(notes);
  const db = openDatabase(library);
  try {
    const problems = await losses(db, receipts);
    if (activity === 'upgrades' && matchesIn(db) !== matchesIn(inMemory(library, FIRST_FORMAT)))
      problems.push('its matches are not those of an upgrade that was left to finish');
    for (const { name } of backupsOf(library))
      withReadOnly(join(backupFolder(library), name), requireUndamaged);
    return { midWrite, receipts: receipts.length, problems };
  } finally {
    db.close();
  }
}
