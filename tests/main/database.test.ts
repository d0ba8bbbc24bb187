import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { latestBackup, restoreBeside } from '@main/store/backups';
import { MIGRATIONS, openDatabase } from '@main/store/database';
import { library, scratchFolder } from '../support/library';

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
  ['a truncated library', (file) => truncateSync(file, statSync(file).size - 9000), 'is damaged'],
])('%s is refused with the reason, and left as it was', async (_name, spoil, reason) => {
  const file = await usedLibrary();
  spoil(file);
  const before = readFileSync(file);
  expect(() => openDatabase(file)).toThrow(reason);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a folder, or a path under a file, is refused plainly', async () => {
  expect(() => openDatabase(scratchFolder())).toThrow('is a folder');
  const file = await usedLibrary();
  expect(() => openDatabase(join(file, 'inside'))).toThrow('cannot be opened');
});

test('a migration takes a backup first, which opens as the library was', async () => {
  const file = await usedLibrary();
  expect(latestBackup(file)).toBeNull();
  openDatabase(file, [...MIGRATIONS, "UPDATE items SET name = 'Migrated'"]).close();
  const restored = library(restoreBeside(file, latestBackup(file)));
  expect(await restored.ask('library.list', {})).toMatchObject([{ name: 'Kept' }]);
});

test('a migration that fails changes nothing', async () => {
  const file = await usedLibrary();
  expect(() => openDatabase(file, [...MIGRATIONS, 'DELETE FROM items', 'NONSENSE'])).toThrow();
  expect(await library(file).ask('library.list', {})).toHaveLength(1);
});
