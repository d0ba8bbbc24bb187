import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, Sandtable, test } from './app';
import { pressAChoice } from './racing';

test('a crashed worker and a crashed window come back to the same match, and the log has both', async () => {
  const app = new Sandtable(test.info().outputPath());
  const { args, env } = app.command();
  await app.start({ args: ['-r', join(import.meta.dirname, 'crashing-worker.cjs'), ...args], env });
  await app.hurry();
  const { item } = await app.ask('match.create', { scenario: 'circus' });
  await app.go(`/match/${item.id}?open=start`);
  await app.settled();
  for (let move = 0; move < 3; move++) await app.move(() => pressAChoice(app));
  const { revision } = (await app.storedMatch()).item;
  expect(app.faults).toEqual([]);

  // Playwright's own hold on the page ends with its process.
  const inWindow = (code) =>
    app.electron.evaluate(({ BrowserWindow }, text) => {
      const [{ webContents }] = BrowserWindow.getAllWindows();
      return webContents.isCrashed() || webContents.isLoading() ? null : webContents.executeJavaScript(text);
    }, code);
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve()));
  });
  const shown = "document.querySelector('.match[data-live=true]')?.dataset.revision";
  await expect
    .poll(() => inWindow(`[location.hash, ${shown}]`))
    .toEqual([`#/match/${item.id}`, `${revision}`]);
  expect(await inWindow('document.body.innerText')).toContain('The window crashed');

  await inWindow("void Promise.reject(new Error('A screen has failed'))");
  await expect.poll(() => inWindow('document.body.innerText')).toContain('Help > Open the Log');
  await app.electron.evaluate(({ shell }) => {
    shell.openPath = async (file) => ((globalThis.opened = file), '');
  });
  await app.menu('Open the Log');
  const log = readFileSync(await app.electron.evaluate(() => globalThis.opened), 'utf8');
  expect(log).toMatch(/worker: .*A worker has crashed.*its process has gone.*window: .*A screen has failed/s);
  await app.electron.close();
  expect(app.commandLine('check').problems).toEqual([]);
});
