import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import electron from 'electron';
import { BUILD, expect, Sandtable, test } from './app';

// Playwright holds each new page back for a moment, which can hide a race at start-up.
test('the window comes up when it is started with no test driver', () => {
  const { args, env } = new Sandtable(test.info().outputPath()).command();
  const probe = ['-r', join(import.meta.dirname, 'first-words.cjs')];
  const said = execFileSync(electron, [...probe, ...args], {
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: 60_000,
  });
  expect(said).toContain('What shall it be today?');
});

test('the menu leads to its screens', async ({ app }) => {
  const headings = {
    'New Season…': 'A new season',
    'New Race…': 'A single race',
    'New Battle…': 'Choose a battle',
    'New Campaign…': /campaign/i,
    'Import Results…': 'Import results',
    'Backups…': 'Backups',
    Library: 'Library',
    'Hall of Fame': 'Hall of fame',
    Rulebook: 'Chariots',
  };
  for (const [label, heading] of Object.entries(headings)) {
    await app.menu(label);
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(heading);
  }
});

test('the window shows what the command line does to its library', async ({ app }) => {
  const { page } = app;
  app.commandLine('season', 'new', 'Shared');
  await page.getByRole('link', { name: /Shared/ }).click();
  await expect(page.getByText('Race 1 of 7')).toBeVisible();
  app.commandLine('season', 'run', 'Shared', '--races', '2');
  await expect(page.getByText('Race 3 of 7')).toBeVisible();
  await page.getByRole('button', { name: 'Computer runs it' }).click();
  await expect(page.getByText('Race 4 of 7')).toBeVisible();
  expect(app.commandLine('season', 'standings', 'Shared').races).toHaveLength(3);

  const { item, season } = await app.ask('season.open', { id: 1 });
  await app.ask('season.change', {
    ...item,
    change: { type: 'editTeam', team: 'red', changes: { player: 'human' } },
  });
  const { matchId } = await app.ask('season.beginRace', {
    id: 1,
    revision: item.revision + 1,
    race: season.races[3].id,
  });
  await app.go(`/match/${matchId}`);
  await expect(page.locator('.match')).toBeVisible();
  app.commandLine('season', 'run', 'Shared', '--races', '1');
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
});

test('the built command line simulates the same on one thread and on two', () => {
  const app = new Sandtable(test.info().outputPath());
  const on = (workers) => ({
    ...app.commandLine('simulate', 'circus', '--games', '200', '--seed', '4', '--workers', workers),
    seconds: 0,
  });
  expect(on('2')).toEqual(on('1'));
});

test('the first screen waits for no rules and no schemas', () => {
  const folder = join(BUILD, 'main');
  const loaded = new Set(readdirSync(folder).filter((name) => /^(start|library-switcher)-/.test(name)));
  let bytes = 0;
  for (const name of loaded) {
    const code = readFileSync(join(folder, name), 'utf8');
    bytes += code.length;
    for (const [, imported] of code.matchAll(/^import .*"\.\/(.+)";$/gm)) loaded.add(imported);
  }
  expect(loaded.size).toBeGreaterThan(2);
  expect(bytes, [...loaded].join(', ')).toBeLessThan(250_000);
});
