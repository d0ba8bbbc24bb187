import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addBackup, backupFolder, backupsOf, HOUR_MS, isBackupDue, rotateBackups } from '@main/store/backups';
import { openDatabase } from '@main/store/database';
import { libraryPath, rememberLibraries, requireThere, usualLibrary } from '@main/store/location';
import { lastGoodBackup, restoreInstead, restoreOver, soundBackup } from '@main/store/restoring';
import { surplus } from '@main/store/rotation';
import { commandLine, library, scratchFolder } from '../support/library';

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
  const backups = moments.map((takenAt) => ({ takenAt, bytes }));
  const going = surplus(backups, mostBytes);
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

test('rotation clears away abandoned copies, and leaves the user’s own files alone', async () => {
  const { file } = await backedUp();
  const [newest] = backupsOf(file);
  for (const name of ['mine.sandtable', 'a.1.partial']) {
    writeFileSync(pathOf(file, { name }), 'x');
    utimesSync(pathOf(file, { name }), 0, 0);
  }
  rotateBackups(file, 1);
  expect(readdirSync(backupFolder(file))).toEqual([newest.name, 'mine.sandtable']);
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
  await restoreOver(home.file, soundBackup(home.file, backupsOf(home.file)[1].name));
  expect(await namesIn(home)).toEqual(['First']);
  expect((await home.ask('library.check', {})).problems).toEqual([]);
  expect(() => soundBackup(home.file, '../library.sandtable')).toThrow('no longer there');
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
  const aside = restoreInstead(file, pathOf(file, lastGoodBackup(file)));
  expect(readFileSync(aside, 'utf8')).toBe('ruins');
  expect(await namesIn(library(file))).toEqual(['First']);
});

test.runIf(process.platform === 'linux')(
  'the library last chosen is found again, and is not made anew when it is missing',
  () => {
    vi.stubEnv('XDG_DATA_HOME', scratchFolder());
    vi.stubEnv('SANDTABLE_DB', '');
    onTestFinished(() => vi.unstubAllEnvs());
    expect(requireThere(libraryPath())).toBe(usualLibrary());
    const { file } = library();
    rememberLibraries(file);
    expect(requireThere(libraryPath())).toBe(file);
    rmSync(file);
    expect(() => requireThere(libraryPath())).toThrow('is not there');
    expect(existsSync(file)).toBe(false);
  },
);
