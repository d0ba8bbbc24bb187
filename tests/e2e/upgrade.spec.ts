import { _electron } from '@playwright/test';
import Sqlite from 'better-sqlite3';
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, Sandtable, test } from './app';

test('the window says that an old library is being upgraded, and then opens it @long', async () => {
  const app = new Sandtable(test.info().outputPath());
  writeFileSync(app.library, gunzipSync(readFileSync('tests/fixtures/format-1/library.sandtable.gz')));
  // The lock makes a small library's upgrade last as a large one's does.
  const holder = new Sqlite(app.library).exec('BEGIN IMMEDIATE');
  const electron = await _electron.launch(app.command());
  try {
    const page = await electron.firstWindow();
    await expect(page.getByRole('status')).toContainText(
      'Your library is being backed up and brought up to date',
    );
    holder.close();
    await expect(page.locator('.recent .card').first()).toBeVisible();
    await expect(page.getByText('brought up to date')).toBeHidden();
  } finally {
    await electron.close();
  }
  expect(app.commandLine('check').problems).toEqual([]);
});
