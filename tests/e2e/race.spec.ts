import { expect, test } from './app';
import { button, diceTray, pressAChoice, raceToTheEnd, resultCard } from './racing';

const lesson = (app) => app.page.getByRole('region', { name: 'Lesson' });
const log = (app) => app.page.getByRole('region', { name: 'Log' });

async function setUp(app, edit = async () => {}) {
  await app.hurry();
  await app.page.getByRole('link', { name: 'A single race' }).click();
  await app.page.getByLabel('Rules', { exact: true }).selectOption('Chariots');
  await edit(app.page);
  await button(app, 'To the gates').click();
  await app.settled();
}

test('a newcomer to the circus is taught each phase once, and sees the odds', async ({ app }) => {
  const { page } = app;
  await app.go(`/season/${(await app.ask('season.create')).item.id}`);
  await button(app, 'Race!').click();
  await expect(lesson(app)).toContainText('The race');
  await button(app, 'Got it').click();
  await expect(log(app)).toContainText('The gates fly open');
  await expect(lesson(app)).toContainText('Steering');
  await app.settled();
  await button(app, 'Got it').click();

  await page.getByRole('region', { name: 'Your choice' }).getByRole('button').first().hover();
  await expect(page.getByRole('tooltip')).toContainText(/Red moves up\s*\d+%/);
  await expect(page.getByRole('region', { name: 'Running order' })).toContainText(/Win ±\d/);
  await log(app)
    .getByRole('button', { name: /The gates fly open/ })
    .click();
  await expect(log(app)).toContainText('Red: starting roll');
  await expect(log(app)).toContainText('The highest starts in front');
  expect((await app.ask('settings.get')).taught).toEqual(['chariots.start', 'chariots.steer']);
});

test('two people race rocket cars by keyboard, undo, replay, and play on from the replay @long', async ({
  app,
}) => {
  const { page } = app;
  await setUp(app, async () => {
    await page.getByLabel('Who plays Blue').selectOption('human');
    await page.getByLabel('Theme').selectOption('rockets');
    await page.getByLabel('With bonus dice').check();
  });
  await expect(log(app)).toContainText('The lights go out');
  const { line } = await app.storedMatch();
  await app.move(() => pressAChoice(app));
  await app.move(() => page.keyboard.press('Control+z'));
  expect((await app.storedMatch()).line.filter(({ kind }) => kind !== 'undo')).toEqual(line);

  await raceToTheEnd(app, pressAChoice);
  const race = await app.storedMatch();
  await button(app, 'Watch again').click();
  const position = page.getByRole('slider', { name: 'Position' });
  await button(app, 'Pause').click();
  await position.fill('2');
  await button(app, 'Step forward').click();
  await expect(position).not.toHaveValue('2');
  await button(app, 'Step back').click();
  await expect(position).toHaveValue('2');
  await button(app, 'Play on from here').click();
  await expect(page.getByRole('heading', { name: /played on/ })).toBeVisible();
  await app.settled();
  expect(await app.storedMatch()).toMatchObject({
    outcome: null,
    line: expect.arrayContaining(race.line.slice(0, 2)),
  });
  expect(await app.ask('match.open', race.item)).toEqual(race);
});

test('real dice go in a row at a time, and a slip is taken back', async ({ app }) => {
  const { page } = app;
  await setUp(app, async () => {
    await page.getByLabel('Roll real dice').check();
    await page.getByLabel('First sketch').check();
    await page.getByText('More rule options').click();
    await page.getByLabel('Steering').uncheck();
    await page.getByLabel('Bashing and whipping').uncheck();
  });
  const rows = async () =>
    (await app.storedMatch()).line.flatMap(({ events }) => events)[0].grid.map(({ chariot }) => chariot);
  await expect(diceTray(app)).toContainText('Red: starting roll, 1d6');
  await page.keyboard.type('17');
  await expect(page.getByRole('alert')).toContainText('A d6 cannot show 7');
  await app.move(() => page.keyboard.type('346'));
  expect(await rows()).toEqual(['green', 'blue', 'white', 'red']);
  await app.move(() => page.keyboard.press('Backspace'));
  await app.move(() => page.keyboard.type('2'));
  expect(await rows()).toEqual(['blue', 'white', 'green', 'red']);

  // Blue fails in the turn. His mishap is asked for, and the others' dice wait for it.
  await app.move(() => page.keyboard.type('11112456'));
  await expect(diceTray(app)).toContainText('Blue: mishap roll');
  await expect(diceTray(app).getByRole('listitem').getByRole('img', { name: /a die/ })).toHaveCount(3);
  await app.move(() => page.keyboard.type('6'));
  await expect(diceTray(app)).toContainText('Blue: jockey test, 2d6');
  await expect(log(app)).toContainText('Red takes the turn cleanly');
  await expect(log(app).getByLabel('typed from real dice').first()).toBeVisible();
});

test('one side takes up real dice in mid-race @long', async ({ app }) => {
  await setUp(app);
  await button(app, 'Players and dice').click();
  await app.move(() => app.page.getByLabel('Real dice for Red').check());
  await app.page.keyboard.press('Escape');
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await app.move(() => app.page.keyboard.press('h'));
  await expect(diceTray(app)).toContainText(/Red: (jockey|control) test, 1d6/);
  await expect(diceTray(app).getByRole('listitem')).toHaveCount(1);
  await app.move(() => button(app, 'Rolled 6').click());
  const rolls = (await app.storedMatch()).line.flatMap(({ events }) =>
    events.flatMap(({ roll }) => roll ?? []),
  );
  expect(rolls.filter(({ typed }) => typed)).toMatchObject([{ side: 'red', faces: [6] }]);
});

test('a race begun on the table is set by hand and finished on screen @long', async ({ app }) => {
  const { page } = app;
  await setUp(app);
  await button(app, 'Umpire').click();
  await page.getByLabel('Leg').selectOption('Home stretch');
  for (const team of ['White', 'Blue']) await page.getByLabel(`${team} is wrecked`).check();
  const red = button(app, /^Red, lane/);
  const grid = await red.locator('..').boundingBox();
  await red.hover();
  await page.mouse.down();
  await page.mouse.move(grid.x + grid.width - 5, grid.y + grid.height - 5, { steps: 4 });
  await page.mouse.up();
  await expect(red).toHaveAccessibleName('Red, lane 5, row 10');
  await page.getByLabel('Bonus dice of Green').fill('0');
  await app.move(() => button(app, 'Set the field').click());
  await expect(log(app)).toContainText('The umpire sets the field by hand');
  await raceToTheEnd(app, () => page.keyboard.press('h'));
  await expect(resultCard(app)).toContainText('Red wins!');
});

test('twelve chariots run seven laps, handed to the computer @long', async ({ app }) => {
  await setUp(app, () => button(app, 'Circus Maximus').click());
  await expect(app.page.getByText('Lap 1 of 7')).toBeVisible();
  await button(app, 'Players and dice').click();
  await button(app, 'Finish it for me').click();
  await expect(resultCard(app)).toBeVisible({ timeout: 60_000 });
  expect((await app.storedMatch()).outcome.places).toHaveLength(12);
});
