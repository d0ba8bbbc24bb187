import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';

const HEDGEROWS = readFileSync('tests/support/games/hedgerows.yaml', 'utf8');

function choose(page, text, name = 'mine.yaml') {
  return page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

function importedOutside(app, text) {
  writeFileSync(join(app.folder, 'game.yaml'), text);
  return app.commandLine('game', 'import', join(app.folder, 'game.yaml'));
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a faulty file shows every fault with its line, and once mended is a click from play', async ({
  app,
}) => {
  const { page } = app;
  await app.shot('games-home');
  await page.getByRole('link', { name: /Play your own game/ }).click();
  await expect(page.getByText('No games of your own yet')).toBeVisible();
  await app.shot('games-empty');

  await choose(page, HEDGEROWS.replace('unit.range', 'unit.rnage').replace('Tank: 2', 'Tnak: 2'));
  const faults = page.getByRole('region', { name: '2 faults' });
  await expect(faults).toContainText('range: unit.rnage');
  await expect(faults).toContainText('Did you mean "Tank"?');
  await expect(button(page, 'Add and play')).toBeDisabled();
  expect(await app.ask('game.list')).toEqual([]);
  await app.shot('games-faults');

  await choose(page, HEDGEROWS);
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('A new game');
  await app.shot('games-preview');
  await button(page, 'Add and play').click();
  await app.settled();
  expect((await app.storedMatch()).rules).toMatch(/^hedgerows@[0-9a-f]{12}$/);
});

test('a new version offers to move an army, and a deleted game comes back @long', async ({ app }) => {
  const { page } = app;
  importedOutside(app, HEDGEROWS);
  await app.go('/games');
  await button(page, 'More for Hedgerows').click();
  await page.getByRole('menuitem', { name: 'Armies' }).click();
  await page.getByRole('button', { name: /Company/ }).click();
  await expect(page).toHaveURL(/army\/\d+/);
  await app.ask('campaign.create', { template: 'sea-peoples' });
  app.commandLine('house', 'save', 'Big guns', '--rules', 'hedgerows', '--set', 'troops.tank.fire=4');

  await app.menu('Open a File…');
  await expect(page.getByRole('heading', { name: 'Open a file' })).toBeVisible();
  await choose(page, HEDGEROWS.replace('points: 30', 'points: 35'));
  await button(page, 'Add this version').click();
  const offer = page.getByRole('region', { name: 'On other versions' });
  await expect(offer).toContainText('Tank: points from 30 to 35.');
  await app.shot('games-move');
  await offer.getByRole('checkbox', { name: /Big guns/ }).uncheck();
  await button(page, 'Move 1 item').click();
  await expect(offer).not.toContainText('Company');
  const [{ rules }] = await app.ask('game.list');
  expect((await app.ask('army.list'))[0].content.rules).toBe(rules);

  await button(page, 'Delete').click();
  await expect(page.getByText('No games of your own yet')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('article', { name: 'Hedgerows' })).toContainText('2 versions');
  await app.shot('games-list');
});

test('a game imported on the command line is offered on every screen that picks one @long', async ({
  app,
}) => {
  const { page } = app;
  // An id that the shelf lacks, so that nothing takes the game's place once it is deleted.
  const bocage = HEDGEROWS.replace('id: hedgerows', 'id: bocage').replace('name: Hedgerows', 'name: Bocage');
  importedOutside(app, bocage);
  await app.ask('army.create', { rules: 'bocage', list: 'company' });
  await app.go('/new/battle');
  await expect(page.getByRole('radiogroup', { name: 'Bocage' })).toContainText('Normandy');
  importedOutside(app, bocage.replace('Normandy', 'Brittany'));
  await expect(page.getByRole('radiogroup', { name: 'Bocage' })).toContainText('Brittany');
  await app.shot('games-chooser');

  await app.go('/new/quick');
  await page.getByLabel('Rules', { exact: true }).selectOption({ label: 'Bocage' });
  await expect(page.locator('optgroup[label^=Your]').first()).toContainText('Company');
  await app.shot('games-quick');

  await app.go('/rules/bocage');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bocage');

  await app.go('/odds');
  await page.locator('select:has(optgroup[label=Bocage])').first().selectOption('bocage.fire');
  await expect(page.getByText(/Bocage fire \(Rifles, Rifles/).first()).toBeVisible();
  for (const [typed, label] of [
    ['1', 'Rifles, target: cover 1)'],
    ['', '(Rifles, Rifles)'],
  ]) {
    await page.getByRole('spinbutton', { name: 'Target: cover' }).fill(typed);
    await page.keyboard.press('Tab');
    await expect(page.getByText(label).first()).toBeVisible();
  }
  await app.shot('games-odds');

  await app.go('/new/campaign?pick=map');
  await page.getByLabel('Rules', { exact: true }).selectOption({ label: 'Bocage' });
  await expect(page.getByText('Rival Company').first()).toBeVisible();
  await app.shot('games-campaign');

  await app.go('/games');
  await button(page, 'More for Bocage').click();
  await page.getByRole('menuitem', { name: 'Playtest' }).click();
  await expect
    .poll(async () => (await app.ask('library.ofKinds', { kinds: ['experiment'] }))[0]?.revision, {
      timeout: 60_000,
    })
    .toBeGreaterThan(1);
  await app.shot('games-playtest');

  app.commandLine('game', 'delete', 'bocage');
  for (const [path, heading] of [
    ['/odds', /odds/i],
    ['/armies', 'Armies'],
    ['/new/quick', /quick battle/i],
  ]) {
    await app.go(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  }
  const [army] = await app.ask('army.list');
  await app.go(`/army/${army.item.id}`);
  await button(page, 'Fight with it').click();
  await expect(page.getByLabel('Rules', { exact: true }).locator(':checked')).toHaveText(
    'Bocage (another version)',
  );
  await button(page, 'Take the field').click();
  await app.settled();
  expect((await app.storedMatch()).rules).toBe(army.content.rules);
});
