import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backupFolder, backupsOf } from '@main/store/backups';
import { MIGRATIONS, openDatabase } from '@main/store/database';
import { commandLine, library, scratchFolder } from '../support/library';

/** Every file in the library's folder, with its bytes. */
const folderOf = (file) =>
  readdirSync(dirname(file)).map((name) => [
    name,
    readFileSync(join(dirname(file), name)).toString('base64'),
  ]);

/** A database of the kind that another program leaves behind when it is killed. */
function withUnfoldedLog(file) {
  const source = join(scratchFolder(), 'theirs.db');
  const db = new Sqlite(source);
  db.exec('PRAGMA journal_mode = WAL; CREATE TABLE recipes (name); INSERT INTO recipes VALUES (1)');
  for (const suffix of ['', '-wal']) copyFileSync(source + suffix, file + suffix);
  db.close();
}

async function usedLibrary() {
  const { file, db, ask } = library();
  await ask('season.create', { name: 'Kept' });
  db.close();
  return file;
}

function withSql(file, sql) {
  const db = new Sqlite(file);
  db.exec(sql);
  db.close();
}

test.each([
  [
    'a text file',
    (file) => writeFileSync(file, 'Race,Team,Place\n'.repeat(20)),
    'is not a Sandtable library',
  ],
  [
    'another program’s database',
    (file) => withSql(file, 'PRAGMA application_id = 0'),
    "some other program's database",
  ],
  [
    'a newer version’s library',
    (file) => withSql(file, 'PRAGMA user_version = 999'),
    'saved by a newer Sandtable',
  ],
  ['another program’s database with its log', withUnfoldedLog, "some other program's database"],
  ['a truncated library', (file) => truncateSync(file, statSync(file).size - 9000), 'is damaged'],
  ['a library that lacks one byte', (file) => truncateSync(file, statSync(file).size - 1), 'cut short'],
  ['a library cut down to one byte', (file) => truncateSync(file, 1), 'cut short'],
  [
    'a library with a hole',
    (file) => writeFileSync(file, readFileSync(file).fill(0, 4096, 8192)),
    'is damaged',
  ],
])('%s is refused with the reason, and left as it was', async (_name, spoil, reason) => {
  const file = await usedLibrary();
  spoil(file);
  const before = folderOf(file);
  const { code, err } = await commandLine(file)('season', 'new', 'Another');
  expect([code, err.trim().split('\n')]).toEqual([1, [expect.stringContaining(reason)]]);
  expect(folderOf(file)).toEqual(before);
});

test.skipIf(process.platform === 'win32')(
  'in a read-only folder a library is read, and a write is refused plainly',
  async () => {
    const file = await usedLibrary();
    const before = folderOf(file);
    const isRoot = process.getuid() === 0;
    chmodSync(file, 0o666);
    chmodSync(dirname(file), 0o555);
    // No folder is read-only to root.
    if (isRoot) process.seteuid(65534);
    try {
      const run = commandLine(file);
      expect((await run('season', 'standings', 'Kept')).code).toBe(0);
      const refusal = { code: 1, err: expect.stringContaining('read-only') };
      expect(await run('season', 'run', 'Kept')).toMatchObject(refusal);
      expect(await run('backup', `${file}.copy`)).toMatchObject(refusal);
      expect(await commandLine(`${file}.new`)('season', 'new', 'Another')).toMatchObject(refusal);
    } finally {
      if (isRoot) process.seteuid(0);
      chmodSync(dirname(file), 0o755);
    }
    expect(folderOf(file)).toEqual(before);
  },
);

test('on a full disk a write is refused plainly, and goes through once there is room', async () => {
  const { file, db, ask } = library(await usedLibrary());
  // Even when it is packed, this battle takes many pages.
  const battle = { scenario: 'madison-hill', seed: 'full' };
  const before = folderOf(file);
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
  await expect(ask('match.play', battle)).rejects.toThrow('the disk is full');
  expect(folderOf(file)).toEqual(before);
  db.pragma('max_page_count = 100000');
  expect((await ask('match.play', battle)).item.finished).toBe(true);
});

test('a folder, or a path under a file, is refused plainly', async () => {
  expect(() => openDatabase(scratchFolder())).toThrow('is a folder');
  const file = await usedLibrary();
  expect(() => openDatabase(join(file, 'inside'))).toThrow('cannot be opened');
});

test('a migration takes a backup first, which opens as the library was', async () => {
  const file = await usedLibrary();
  expect(existsSync(backupFolder(file))).toBe(false);
  openDatabase(file, { migrations: [...MIGRATIONS, "UPDATE items SET name = 'Migrated'"] }).close();
  const restored = library(join(backupFolder(file), backupsOf(file)[0].name));
  expect(await restored.ask('library.list', {})).toMatchObject([{ name: 'Kept' }]);
});

test('a migration that fails changes nothing', async () => {
  const file = await usedLibrary();
  expect(() =>
    openDatabase(file, { migrations: [...MIGRATIONS, 'DELETE FROM items', 'NONSENSE'] }),
  ).toThrow();
  expect(await library(file).ask('library.list', {})).toHaveLength(1);
});
