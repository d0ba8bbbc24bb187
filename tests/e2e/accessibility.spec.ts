import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from './app';
import { faultsOn } from './axe';

const FULL_LIBRARY = 'tests/fixtures/format-1/library.sandtable.gz';
const PAGES = [
  'games',
  'library',
  'bin',
  'backups',
  'rules',
  'armies',
  'workshop',
  'odds',
  'fame',
  'import',
  'seasons',
];
const NEW_THINGS = [
  'race',
  'bout',
  'battle',
  'general',
  'quick',
  'scenario',
  'season',
  'games',
  'campaign',
  'plan',
  'game',
];
/** One item for each kind of screen, by its name in the library. */
const ITEMS = [
  'real dice',
  'firefight finished',
  'open-hand finished',
  'stables',
  'gladiators games',
  'club',
  'map',
  'plan',
  'roster',
  'raygun army',
  'musket scenario',
  'generals house rules',
  'experiment',
];

/** The tools of the top bar that run into the next one, or off the window. */
function crowdedTools(page) {
  return page
    .locator('header.bar .tool')
    .evaluateAll((tools) =>
      tools
        .filter(
          (tool, at) =>
            tool.getBoundingClientRect().right >
            (tools[at + 1]?.getBoundingClientRect().left ?? innerWidth) + 0.5,
        )
        .map((tool) => tool.textContent),
    );
}

test('no screen has a serious fault of accessibility, in light or dark, or is too wide', async ({ app }) => {
  await app.electron.close();
  writeFileSync(app.library, gunzipSync(readFileSync(FULL_LIBRARY)));
  const page = await app.start();
  // Text that is fading in has no contrast yet.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const items = await app.ask('library.list');
  const named = (wanted) => items.find(({ name }) => name === wanted);
  const battle = await app.ask('match.create', { scenario: 'cannae' });

  const faults = await faultsOn(page, 'home');
  for (const path of [
    ...PAGES,
    `career/team/${(await app.ask('season.hallOfFame')).teams[0].key}`,
    ...NEW_THINGS.map((thing) => `new/${thing}`),
    ...[...ITEMS.map(named), battle.item].map(({ kind, id }) => `${kind}/${id}`),
    `report/${named('gladiators finished').id}`,
  ]) {
    const before = await page.locator('h1').first().elementHandle();
    await app.go(`/${path}`);
    await page.waitForFunction((old) => !old.isConnected && document.querySelector('h1'), before);
    faults.push(...(await faultsOn(page, path)));
  }
  await page.getByRole('button', { name: 'Notes and photographs' }).click();
  faults.push(...(await faultsOn(page, 'a dialog')));
  expect(faults).toEqual([]);

  await page.setViewportSize({ width: 1024, height: 680 });
  expect(await crowdedTools(page)).toEqual([]);
  await app.go(`/match/${battle.item.id}`);
  await expect(page.getByRole('button', { name: 'Ruler' })).toBeVisible();
  expect(await crowdedTools(page)).toEqual([]);
});

test('a battle is chosen, fought and written up by keyboard alone @long', async ({ app }) => {
  const { page } = app;
  const { keyboard } = page;
  const focused = page.locator(':focus-visible');
  const use = async (role, name, key = 'Enter') => {
    const wanted = page.getByRole(role, { name }).first();
    await expect(wanted).toBeAttached();
    for (let tabs = 0; !(await wanted.and(focused).count()); tabs++) {
      expect(tabs, `Tab reaches ${name}`).toBeLessThan(60);
      await keyboard.press('Tab');
    }
    await keyboard.press(key);
  };
  const result = page.getByRole('region', { name: 'Result' });

  await use('button', 'Settings');
  await use('radio', 'Normal', 'ArrowRight');
  await keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Instant' })).toBeChecked();
  await use('checkbox', /Explain each phase/, 'Space');
  await keyboard.press('Escape');
  await use('link', 'Choose a battle');
  await use('button', 'Firefight');
  await use('radio', /Clear the Farm/, 'ArrowRight');
  await use('button', 'Take the field');
  await expect(page.getByRole('heading', { name: 'Ambush on the Road' })).toBeVisible();
  await app.settled();

  await app.move(() => keyboard.press('Enter'));
  for (const key of ['ArrowUp', 'ArrowUp']) await keyboard.press(key);
  await expect(page.getByRole('status', { name: 'Planned order' })).toContainText('Combat pace');
  await app.move(() => keyboard.press('Enter'));
  await expect(page.getByRole('region', { name: 'Log' })).toContainText(/moves up/);

  await use('button', 'Players and dice');
  await use('button', 'Finish it for me');
  await expect(result).toBeFocused({ timeout: 60_000 });
  await use('link', 'Report');
  await expect(page.getByRole('heading', { name: 'The losses' })).toBeVisible();
});
