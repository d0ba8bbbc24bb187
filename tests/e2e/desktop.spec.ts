import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { BUILD, expect, test } from './app';

const commandLine = (app, ...args) =>
  JSON.parse(
    execFileSync(process.execPath, [join(BUILD, 'main', 'cli.js'), ...args, '--json', '--db', app.library], {
      encoding: 'utf8',
    }),
  );

test('the window has no Node, and its requests are checked', async ({ app }) => {
  expect(
    await app.page.evaluate(() => [typeof require, typeof process, Object.keys(window.sandtable)]),
  ).toEqual(['undefined', 'undefined', ['request', 'onMenu']]);
  await expect(app.ask('library.delete', { id: '1 OR 1' })).rejects.toThrow('id must be a number');
});

test('the menu leads to its screens', async ({ app }) => {
  const headings = {
    'New Season…': 'A new season',
    'New Race…': 'A single race',
    'New Battle…': 'Choose a battle',
    'New Campaign…': /campaign/i,
    'Import Results…': 'Import results',
    Library: 'Library',
    'Hall of Fame': 'Hall of fame',
    Rulebook: 'Chariots',
  };
  for (const [label, heading] of Object.entries(headings)) {
    await app.electron.evaluate(({ Menu }, wanted) => {
      const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
      items.find((item) => item.label === wanted).click();
    }, label);
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(heading);
  }
});

test('a change from the command line makes the window’s next write stale, and it catches up', async ({
  app,
}) => {
  const { page } = app;
  await page.getByRole('button', { name: /Race a season/ }).click();
  await expect(page.getByText('Race 1 of 7')).toBeVisible();
  commandLine(app, 'season', 'run', 'Season 1', '--races', '2');
  await page.getByRole('button', { name: 'Computer runs it' }).click();
  await expect(page.getByRole('alert')).toContainText('Season 1 has changed since you last saw it');
  await expect(page.getByText('Race 3 of 7')).toBeVisible();
});

test('the built command line simulates the same on one thread and on two', async ({ app }) => {
  const on = (workers) => ({
    ...commandLine(app, 'simulate', 'circus', '--games', '200', '--seed', '4', '--workers', workers),
    seconds: 0,
  });
  expect(on('2')).toEqual(on('1'));
});
