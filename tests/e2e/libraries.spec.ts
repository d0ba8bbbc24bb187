import { execFile, spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'better-sqlite3';
import { BUILD, expect, test } from './app';

const link = (app, name) => app.page.getByRole('link', { name });
const notice = (app, text) => app.page.getByRole('alert').filter({ hasText: text });

/** Stands in for the system's dialogs: `file` is what the user picks, and `button` what he presses. */
function answerDialogs(app, answers) {
  return app.electron.evaluate(({ dialog }, { file, button }) => {
    globalThis.told = null;
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: file });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
    dialog.showMessageBox = async (_window, { detail, buttons }) => {
      globalThis.told = detail;
      return { response: buttons.indexOf(button) };
    };
  }, answers);
}

test('backups are restored, and other libraries are made, opened and refused', async ({ app }) => {
  const { page } = app;
  const other = join(app.folder, 'Club.sandtable');

  await test.step('a restore goes back, and keeps what it replaces', async () => {
    await app.ask('season.create', { name: 'Early' });
    await app.menu('Backups…');
    await expect(page.getByText('No backups yet')).toBeVisible();
    await app.shot('backups-none');
    await page.getByRole('button', { name: 'Back up now' }).click();
    await expect(page.getByText('1 item. Last played: Early.')).toBeVisible();
    await app.ask('season.create', { name: 'Late' });
    await page.getByRole('button', { name: 'Restore…' }).click();
    await app.shot('backups-confirm');
    await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
    await expect(notice(app, 'has been restored')).toBeVisible();
    await expect(link(app, /Early/)).toBeVisible();
    await expect(link(app, /Late/)).toHaveCount(0);
    await app.menu('Backups…');
    await expect(page.getByRole('listitem').first()).toContainText(/Last played: Late.*Before a restore/);
    await answerDialogs(app, { file: join(app.folder, 'copy.sandtable') });
    await page.getByRole('button', { name: 'Save a copy elsewhere…' }).click();
    await expect(notice(app, 'Saved as')).toBeVisible();
    await app.shot('backups');
  });

  await test.step('a new library is empty, and Open Recent leads back', async () => {
    await answerDialogs(app, { file: join(app.folder, 'Club') });
    await app.menu('New Library…');
    await expect(notice(app, 'your new library, Club.sandtable')).toBeVisible();
    await expect(page.getByText('Nothing yet.')).toBeVisible();
    await app.shot('new-library');
    await app.ask('season.create', { name: 'League' });
    await app.ask('backup.take');
    await app.menu('library.sandtable');
    await expect(link(app, /Early/)).toBeVisible();
  });

  await test.step('a damaged one is refused as it is, with its backup on offer', async () => {
    const ruins = readFileSync(other).fill(0, 4096, 8192);
    writeFileSync(other, ruins);
    await answerDialogs(app, { file: other, button: 'Cancel' });
    await app.menu('Open Library…');
    await expect
      .poll(() => app.electron.evaluate(() => globalThis.told))
      .toMatch(/is damaged.*last good backup/s);
    expect(await app.ask('library.list')).toMatchObject([{ name: 'Early' }]);
    await answerDialogs(app, { file: other, button: 'Restore the Backup' });
    await app.menu('Open Library…');
    await expect(link(app, /League/)).toBeVisible();
    const aside = readdirSync(app.folder).find((name) => name.includes('set-aside'));
    expect(readFileSync(join(app.folder, aside)).equals(ruins)).toBe(true);
  });

  await test.step('a file that a sync tool replaces is opened again', async () => {
    copyFileSync(join(app.folder, 'copy.sandtable'), `${other}.arriving`);
    renameSync(`${other}.arriving`, other);
    await expect(link(app, /Early/)).toBeVisible();
  });

  await test.step('a second launch hands its file to the running window', async () => {
    const sandfile = join(app.folder, 'Early days.sandfile');
    app.commandLine('season', 'export', 'Early', '--out', sandfile);
    const { args, env } = app.command([sandfile], { SANDTABLE_DB: '' });
    await promisify(execFile)(await app.electron.evaluate(() => process.execPath), args, { env });
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
      'Your own Early is left as it is',
    );
    expect(app.electron.windows()).toHaveLength(1);
  });

  await test.step('a disk that takes no more leaves the file as it was', () => {
    // With no page to spare, and a battle of many pages, the file has to grow.
    new Sqlite(app.library).exec('VACUUM').close();
    const battle = ['play', 'madison-hill', '--seed', 'full'];
    const before = readFileSync(app.library);
    // A POSIX shell counts in blocks of 512 bytes.
    const limited = `ulimit -f ${statSync(app.library).size / 512} && exec "$@"`;
    const line = [process.execPath, join(BUILD, 'main', 'cli.js'), ...battle, '--db', app.library];
    const { status, stderr } = spawnSync('sh', ['-c', limited, 'sh', ...line], { encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*the disk is full.*\n$/)]);
    expect(readFileSync(app.library).equals(before)).toBe(true);
  });
});
