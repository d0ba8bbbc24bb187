import fs, { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeAtomically } from '@main/disk/writing';
import { addBackup, backupsOf } from '@main/store/backups';
import { library, scratchFolder } from '../support/library';

let renameSync;

const held = () => {
  throw Object.assign(new Error('held'), { code: 'EPERM' });
};

beforeEach(() => {
  renameSync = vi.spyOn(fs, 'renameSync');
  syncBuiltinESMExports();
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
});
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

function savedSheet() {
  const folder = scratchFolder();
  const file = join(folder, 'results.xlsx');
  writeFileSync(file, 'old');
  return { folder, file, save: () => writeAtomically(file, { bytes: Buffer.from('new') }) };
}

test('on Windows, a backup waits for a virus scanner to let go', () => {
  const { db } = library(join(scratchFolder(), 'library.sandtable'));
  renameSync.mockImplementationOnce(held).mockImplementationOnce(held);
  addBackup(db, 'automatic');
  expect(backupsOf(db.name)).toHaveLength(1);
});

test('a file that stays open in another program is called that, and is left as it was', () => {
  const { folder, file, save } = savedSheet();
  renameSync.mockImplementation(held);
  expect(save).toThrow(`${file} is open in another program, such as Excel.`);
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['results.xlsx'], 'old']);
});

test('a file that is marked read-only is called that at once', () => {
  const { file, save } = savedSheet();
  chmodSync(file, 0o444);
  renameSync.mockImplementation(held);
  expect(save).toThrow('read-only');
  expect(renameSync).toHaveBeenCalledTimes(1);
});
