import { expect, test } from './app';
import { button, diceTray, raceToTheEnd, resultCard } from './racing';

const region = (app, name) => app.page.getByRole('region', { name, exact: true });
const paces = (app) => region(app, 'Your choice').getByRole('button');
const fastest = (app) => paces(app).last().click();

test('a newcomer rolls within three clicks, is taught as he goes, and sees how the paces differ', async ({
  app,
}) => {
  const { page } = app;
  await button(app, 'Settings').click();
  await page.getByRole('radio', { name: 'Instant' }).check();
  await page.keyboard.press('Escape');
  await button(app, /Race a season/).click();
  await button(app, 'Race!').click();
  await expect(region(app, 'Lesson')).toContainText('The race');
  await app.shot('hippodrome-gates');
  await button(app, 'Got it').click();
  await expect(region(app, 'Lesson')).toContainText('Line and pace');
  await expect(region(app, 'Log')).toContainText('The gates fly open at Constantinople');
  await expect(paces(app)).toHaveText([/Ease\s*0\.8/, /Hold\s*1\.5/, /Whip on\s*2\.5/]);
  await paces(app).last().hover();
  await expect(page.getByRole('tooltip')).toContainText(/Red makes 3 lengths\s*50%/);
  await expect(page.getByRole('tooltip')).toContainText(/A mishap in the next turn\s*\d+%/);
  await app.shot('hippodrome-first-order');
});

test('a track is made, kept for later races, and raced on past a wreck @long', async ({ app }) => {
  const { page } = app;
  await app.hurry();
  await page.getByRole('link', { name: 'A single race' }).click();
  await button(app, 'New track…').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('antioch');
  await button(app, 'Save').click();
  await expect(dialog).toContainText('two of them are called');
  await dialog.getByLabel('Name').fill('Our <b>garden</b>');
  await dialog.getByLabel('Lanes').selectOption('4');
  await dialog.getByLabel('Far turn').selectOption('tight');
  await dialog.getByLabel('Going').selectOption('deep');
  await app.shot('hippodrome-track-form');
  await button(app, 'Save').dblclick();
  await app.go('/new/season');
  await expect(page.getByLabel('Track', { exact: true }).getByRole('option')).toHaveCount(6);
  await app.go('/new/race');
  await expect(page.getByRole('heading', { name: 'A single race' })).toBeVisible();
  await page.getByLabel('Track', { exact: true }).selectOption('Our <b>garden</b>');
  await page.getByLabel('Weather', { exact: true }).selectOption('rain');
  await app.shot('hippodrome-setup');
  await button(app, 'To the gates').click();
  await app.settled();
  await expect(page.getByLabel('Conditions')).toContainText(/Our <b>garden<\/b>.*Deep, rain/);

  await button(app, 'Umpire').click();
  await page.getByLabel('Leg').selectOption('Lap 1, far turn');
  await page.getByLabel('Green is wrecked').check();
  await app.shot('hippodrome-umpire');
  await app.move(() => button(app, 'Set the field').click());
  await button(app, 'Umpire').click();
  await page.getByLabel('Leg').selectOption('Lap 2, far turn');
  await page.getByLabel('Damage of Red').fill('1');
  await app.move(() => button(app, 'Set the field').click());
  await expect(region(app, 'Log')).toContainText('Lap 2, far turn, past the wreckage');
  await app.shot('hippodrome-wreck');

  // A square on the track picks the line, and gives no order.
  const track = page.getByRole('img', { name: 'The track' });
  const { label, x, y } = JSON.parse(await track.getAttribute('data-squares')).find(
    (it) => it.label !== 'Stay',
  );
  await track.click({ position: { x, y } });
  await expect(page.getByRole('radio', { name: label })).toBeChecked();
  await app.move(() => page.keyboard.press('e'));
  await raceToTheEnd(app, fastest);
  await expect(resultCard(app)).toContainText(/wins|no winner/);
  await app.shot('hippodrome-result');
});

test('eight chariots start with real dice, and are handed to the computer @long', async ({ app }) => {
  const { page } = app;
  await app.hurry();
  await page.getByRole('link', { name: 'A single race' }).click();
  await button(app, 'The games at Antioch').click();
  await page.getByLabel('Roll real dice').check();
  await button(app, 'To the gates').click();
  await expect(diceTray(app)).toContainText('Red: starting roll, 1d6');
  await app.move(() => page.keyboard.type('61234512'));
  await expect(region(app, 'Log')).toContainText('with Red on the inside');
  await app.move(() => page.keyboard.press('w'));
  await expect(diceTray(app)).toContainText('Red: run, 1d6');
  await app.move(() => page.keyboard.type('61234512'));
  await expect(region(app, 'Log')).toContainText('Lap 1, end of the first straight');
  await app.shot('hippodrome-eight');
  await button(app, 'Players and dice').click();
  await button(app, 'Finish it for me').click();
  await expect(resultCard(app)).toBeVisible({ timeout: 60_000 });
  expect((await app.storedMatch()).outcome.places).toHaveLength(8);
});
