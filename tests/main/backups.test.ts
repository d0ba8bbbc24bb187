import { spawnSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addBackup, backupFolder, backupsOf, HOUR_MS, isBackupDue, rotateBackups } from '@main/store/backups';
import { MIGRATIONS, openDatabase } from '@main/store/database';
import { withReadOnly, versionOf } from '@main/store/inspection';
import { libraryPath, rememberLibraries, requireLibraryFile, usualLibrary } from '@main/store/location';
import { lastGoodBackup, replaceWithBackup, restoreOver, checkedBackup } from '@main/store/restoring';
import { backupsToDelete } from '@main/store/backup-rotation';
import { commandLine, library, scratchFolder } from '../support/library';

const FIXTURES = join(import.meta.dirname, '..', 'fixtures', 'format-1');

const namesIn = async ({ ask }) => (await ask('library.list', {})).map(({ name }) => name);
const pathOf = (file, { name }) => join(backupFolder(file), name);

/** A library with two seasons, and a backup from after each. */
async function backedUp() {
  const home = library();
  for (const name of ['First', 'Second']) {
    await home.ask('season.create', { name });
    addBackup(home.db, 'automatic');
  }
  return home;
}

function keptOf(moments, bytes, mostBytes) {
  const backups = moments.map((takenAt) => ({ takenAt, bytes, occasion: 'automatic' }));
  const going = backupsToDelete(backups, mostBytes);
  return backups.filter((backup) => !going.includes(backup)).map(({ takenAt }) => takenAt);
}

const TODAY = ['23', '22', '21', '20', '19', '18', '17'].map((hour) => `2026-12-20T${hour}`);

test('rotation keeps the last five, one a day for seven days, and one a month for six months', () => {
  const days = ['19', '18', '17', '16', '15', '14'].map((day) => `2026-12-${day}`);
  const months = ['11', '10', '09', '08', '07'].map((month) => `2026-${month}-28`);
  const all = [...TODAY, ...days, '2026-12-13', ...months, '2026-07-01', '2026-06-28'];
  expect(keptOf(all, 1, 1000)).toEqual([...TODAY.slice(0, 5), ...days, ...months]);
});

test('under the cap older days come before more of today, and the newest stays whatever its size', () => {
  expect(keptOf([...TODAY, '2026-12-19'], 10, 35)).toEqual([...TODAY.slice(0, 2), '2026-12-19']);
  expect(keptOf(TODAY, 10, 1)).toEqual(TODAY.slice(0, 1));
});

test('backups made by hand or before an upgrade are never rotated, and take no automatic one’s place', async () => {
  const { file, db } = await backedUp();
  for (const occasion of ['manual', 'before-upgrade', ...Array(6).fill('before-restore')])
    addBackup(db, occasion);
  const all = backupsOf(file);
  rotateBackups(file);
  expect(backupsOf(file)).toEqual(all);
  writeFileSync(pathOf(file, { name: 'mine.sandtable' }), 'x');
  rotateBackups(file, 1);
  expect(backupsOf(file)).toEqual(all.slice(0, -1));
  expect(readdirSync(backupFolder(file))).toContain('mine.sandtable');
});

test.each([
  { today: '2026-12-31', going: [] },
  { today: '2027-01-01', going: ['before-restore'] },
])('the backup from before a restore is spared for thirty days: $today', ({ today, going }) => {
  const backups = [
    { takenAt: today, occasion: 'automatic', bytes: 10 },
    { takenAt: '2026-12-01', occasion: 'before-restore', bytes: 10 },
    { takenAt: '2020-01-01', occasion: 'manual', bytes: 10 },
  ];
  expect(backupsToDelete(backups, 1).map(({ occasion }) => occasion)).toEqual(going);
});

test('the next backup or export clears away what a killed one left, and nothing else', async () => {
  const { file } = await backedUp();
  const folder = scratchFolder();
  const { pid: dead } = spawnSync(process.execPath, ['-e', '']);
  const litter = [`a.sandtable.${dead}.partial`, `a.sandtable.${dead}.partial-journal`];
  const [idle, busy] = ['b', 'c'].map((name) => `${name}.sandtable.${process.pid}.partial`);
  const strangers = `film.${dead}.partial`;
  for (const command of [['backup'], ['season', 'export', 'First', '--out']]) {
    for (const name of [...litter, idle, busy, strangers]) writeFileSync(join(folder, name), 'x');
    for (const name of [idle, strangers]) utimesSync(join(folder, name), 0, 0);
    await commandLine(file)(...command, join(folder, 'out.csv'));
    expect(readdirSync(folder)).toEqual([busy, strangers, 'out.csv']);
  }
});

describe.each(['missing', 'empty'])('where the library is %s', (state) => {
  async function attempt(line) {
    const folder = scratchFolder();
    const file =
      state === 'empty' ? join(folder, 'typo.sandtable') : join(folder, 'no such', 'typo.sandtable');
    if (state === 'empty') writeFileSync(file, '');
    const elsewhere = scratchFolder();
    const args = line
      .split(' ')
      .map((word) => word.replace('OUT', join(elsewhere, 'out')).replace('FIXTURES', FIXTURES));
    const result = await commandLine(file)(...args);
    expect(readdirSync(folder).map((name) => readFileSync(join(folder, name)).length)).toEqual(
      state === 'empty' ? [0] : [],
    );
    return { ...result, written: readdirSync(elsewhere) };
  }

  test.each([
    'check',
    'backup OUT.sandtable',
    'season standings A',
    'season run A',
    'season next A',
    'season export A --out OUT.csv',
    'campaign show A',
    'campaign run A',
    'campaign chronicle A',
    'match report 1 --out OUT.html',
    'export army A --out OUT.sandfile',
  ])('%s is refused, and creates nothing', async (line) => {
    const err = expect.stringMatching(
      state === 'empty' ? /typo.sandtable is an empty file/ : /There is no library at/,
    );
    expect(await attempt(line)).toMatchObject({ code: 1, out: '', err, written: [] });
  });

  test.each([
    'scenarios',
    'match list',
    'house list',
    'print reference ancients --out OUT.html',
    'import FIXTURES/files/stables.sandfile --dry-run',
    'season import FIXTURES/files/imported.csv --name A --dry-run',
    'roster import FIXTURES/files/roster.csv --dry-run',
  ])('%s works, and creates no library', async (line) => {
    expect((await attempt(line)).code).toBe(0);
  });
});

test('commands that only read leave a library of an older format as it is', async () => {
  const file = join(scratchFolder(), 'library.sandtable');
  openDatabase(file, { migrations: MIGRATIONS.slice(0, -1) }).close();
  const [before, run, copy] = [
    readFileSync(file),
    commandLine(file),
    join(scratchFolder(), 'copy.sandtable'),
  ];
  for (const line of [['check'], ['house', 'list'], ['backup', copy]])
    expect((await run(...line)).code).toBe(0);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(dirname(file))).toEqual(['library.sandtable']);
  expect(withReadOnly(copy, versionOf)).toBe(MIGRATIONS.length - 1);
});

test('the command line backs up a library that it changes, once an hour', async () => {
  const file = join(scratchFolder(), 'library.sandtable');
  const run = commandLine(file);
  await run('season', 'new', 'Kept');
  const before = backupsOf(file).length;
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * HOUR_MS);
  onTestFinished(() => clock.mockRestore());
  await run('season', 'standings', 'Kept');
  expect(backupsOf(file)).toHaveLength(before);
  await run('season', 'run', 'Kept', '--races', '1');
  expect(backupsOf(file)).toHaveLength(before + 1);
  expect(isBackupDue(file)).toBe(false);
  clock.mockRestore();
  await run('season', 'run', 'Kept', '--races', '1');
  expect(backupsOf(file)).toHaveLength(before + 1);
});

test('a restore is seen at once by another process that has the library open', async () => {
  const home = await backedUp();
  await restoreOver(home.file, checkedBackup(home.file, backupsOf(home.file)[1].name));
  expect(await namesIn(home)).toEqual(['First']);
  expect((await home.ask('library.check', {})).problems).toEqual([]);
  expect(() => checkedBackup(home.file, '../library.sandtable')).toThrow('no longer there');
});

test('a restore waits for a connection that is reading, and is refused if that never ends', async () => {
  const home = await backedUp();
  const backup = checkedBackup(home.file, backupsOf(home.file)[1].name);
  home.db.exec('BEGIN');
  expect(await namesIn(home)).toEqual(['Second', 'First']);
  await expect(restoreOver(home.file, backup, 100)).rejects.toThrow('Nothing was restored');
  const restored = restoreOver(home.file, backup);
  setTimeout(() => home.db.exec('COMMIT'), 100);
  await restored;
  expect(await namesIn(home)).toEqual(['First']);
});

test('a library that cannot be opened gives way to its last good backup, and is kept', async () => {
  const { file, db, ask } = await backedUp();
  truncateSync(pathOf(file, backupsOf(file)[0]), 9000);
  expect((await ask('backup.list', {})).backups.map(({ holds }) => holds)).toEqual([
    null,
    { items: 1, lastPlayed: 'First' },
  ]);
  db.close();
  truncateSync(file, 0);
  expect(() => openDatabase(file)).toThrow('it has been emptied');
  writeFileSync(file, 'ruins');
  const aside = replaceWithBackup(file, pathOf(file, lastGoodBackup(file)));
  expect(readFileSync(aside, 'utf8')).toBe('ruins');
  expect(await namesIn(library(file))).toEqual(['First']);
});

test.runIf(process.platform === 'linux')(
  'the library last chosen is found again, and is not made anew when it is missing',
  () => {
    vi.stubEnv('XDG_DATA_HOME', scratchFolder());
    vi.stubEnv('SANDTABLE_DB', '');
    onTestFinished(() => vi.unstubAllEnvs());
    expect(requireLibraryFile(libraryPath())).toBe(usualLibrary());
    const { file } = library();
    rememberLibraries(file);
    expect(requireLibraryFile(libraryPath())).toBe(file);
    rmSync(file);
    expect(() => requireLibraryFile(libraryPath())).toThrow('is not there');
    expect(existsSync(file)).toBe(false);
  },
);
