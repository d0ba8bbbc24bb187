import { expect, test } from './app';
import { button, clickASquare, diceTray, raceToTheEnd } from './racing';

const standings = (app) => app.page.getByRole('region', { name: 'Standings' });
const tab = (app, name) => app.page.getByRole('tab', { name }).click();
const denariiOf = async (app, team) =>
  Number(await standings(app).getByRole('row', { name: team }).locator('.points').textContent());
const openLastPlayed = (app) =>
  app.page.getByRole('region', { name: 'Last played' }).locator('.item').first().click();

async function dragAbove(app, team, other) {
  await button(app, `Move ${team}`).hover();
  await app.page.mouse.down();
  const { x, y } = await button(app, `Move ${other}`).boundingBox();
  await app.page.mouse.move(x + 60, y + 12, { steps: 6 });
  await app.page.mouse.up();
}

test('the smallest window shows all seven races, and a wrecked team goes to the foot of a result', async ({
  app,
}) => {
  const { page } = app;
  await page.setViewportSize({ width: 1024, height: 700 });
  await button(app, /Race a season/).click();
  await expect(standings(app).getByRole('button', { name: /^Result of/ })).toHaveCount(7);
  await app.shot('narrow-standings');

  await button(app, 'Type in a result').click();
  await button(app, 'Red wrecked').click();
  await expect(page.getByRole('dialog').getByRole('listitem').last()).toContainText('Red');
  await expect(button(app, 'Red wrecked')).toBeFocused();
});

test('a season of played, computer-run, typed-dice and typed-in races, a correction, and a second season', async ({
  app,
}) => {
  await app.hurry();
  await app.go(`/season/${(await app.ask('season.create')).item.id}`);
  await tab(app, 'Stable');
  await button(app, 'Open the stables').click();
  await expect(app.page.getByRole('region', { name: 'Stable of Red' })).toBeVisible();
  await tab(app, 'Standings');

  await test.step('a race by real clicks, with a power cut in the middle', async () => {
    await button(app, 'Race!').click();
    await app.settled();
    await app.move(() => clickASquare(app));
    const before = await app.storedMatch();
    await app.restart();
    await openLastPlayed(app);
    await button(app, 'Back to the race').click();
    await app.settled();
    expect(await app.storedMatch()).toEqual(before);
    await raceToTheEnd(app, clickASquare);
    const { winner } = (await app.storedMatch()).outcome;
    await app.page.getByRole('link', { name: 'Back to the season' }).click();
    if (winner) expect(await denariiOf(app, winner)).toBe(20);
  });

  await test.step('one run by the computer', async () => {
    await button(app, 'Computer runs it').click();
    await expect(app.page.getByRole('region', { name: 'Last race' })).toContainText('run by the computer');
    await expect(standings(app)).toContainText(/\d+%\s*±\d/);
  });

  await test.step('one with real dice', async () => {
    await app.page.getByLabel('Roll real dice').check();
    await button(app, 'Race!').click();
    await expect(diceTray(app)).toContainText('Red: starting roll, 1d6');
    let rolled = 0;
    await raceToTheEnd(app, async () => {
      const blanks = await diceTray(app).locator('.blank').count();
      if (blanks === 0) await app.page.keyboard.press('h');
      else
        await app.page.keyboard.type(Array.from({ length: blanks }, () => '6452563'[rolled++ % 7]).join(''));
    });
    await app.page.getByRole('link', { name: 'Back to the season' }).click();
  });

  await test.step('one typed in, and then corrected', async () => {
    const [green, red] = [await denariiOf(app, 'Green'), await denariiOf(app, 'Red')];
    await button(app, 'Type in a result').click();
    await dragAbove(app, 'Green', 'Red');
    await button(app, 'Red wrecked').click();
    await button(app, 'Record the result').click();
    await expect.poll(() => denariiOf(app, 'Green')).toBe(green + 20);
    expect(await denariiOf(app, 'Red')).toBe(red);

    await button(app, 'Correct').click();
    await button(app, 'Move Red').focus();
    await app.page.keyboard.type('w2=');
    await button(app, 'Record the result').click();
    await expect.poll(() => denariiOf(app, 'Red')).toBe(red + 15);
    expect(await denariiOf(app, 'Green')).toBe(green + 15);
  });

  await test.step('new rules from here on, and the rest of the season', async () => {
    await button(app, 'Change').click();
    await app.page.getByLabel('Laps').selectOption('2');
    await app.page.getByLabel('Change the rules from here on').check();
    await button(app, 'Save').click();
    await tab(app, 'Calendar');
    await expect(app.page.getByRole('cell', { name: '2 laps' })).toHaveCount(3);
    await tab(app, 'Standings');
    await button(app, 'Computer runs the rest').click();
    await button(app, 'Run them').click();
    await expect(app.page.getByRole('region', { name: 'Champion' })).toBeVisible();
  });

  await test.step('it is all there after a restart, and the teams go on', async () => {
    const table = await standings(app).innerText();
    await app.restart();
    await openLastPlayed(app);
    await expect(standings(app)).toHaveText(table, { useInnerText: true });
    await button(app, 'Next season').click();
    await expect(app.page.getByRole('heading', { name: 'Season 2' })).toBeVisible();
    await button(app, 'Computer runs it').click();
    await expect(app.page.getByRole('region', { name: 'Last race' })).toBeVisible();
    await app.more('Hall of fame');
    await expect(app.page.getByRole('list', { name: 'Champions' })).toContainText('Season 1');
    await tab(app, 'Teams');
    await app.page.getByRole('link', { name: 'Red', exact: true }).click();
    await expect(app.page.getByRole('link', { name: /^Season \d$/ })).toHaveCount(2);
  });
});

const ONE_PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

test('an old season is imported, patched from scraps, written up, and kept in the library @long', async ({
  app,
}) => {
  const { page } = app;
  const choose = (name, buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
  await page.getByRole('link', { name: 'Import results' }).click();
  await choose('1987.csv', Buffer.from('Race,Team,Place\nMay,Red,1\nMay,Blue,second-ish\n'));
  await expect(page.getByRole('alert')).toContainText('1987.csv, line 3: "second-ish" is not a place');
  await choose('1987.csv', Buffer.from('Race;Team;Place\nMay;Red;1\nMay;<b>Blue</b>;2\n'));
  await page.getByLabel('Races in all').fill('2');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    'After 1 of 2 races, Red leads with 20',
  );
  expect(await app.ask('library.list')).toEqual([]);
  await button(app, 'Import').click();

  await button(app, 'Type in a result').click();
  await dragAbove(app, '<b>Blue</b>', 'Red');
  await button(app, 'I only know the winner').click();
  await button(app, 'Record the result').click();
  await tab(app, 'Teams');
  await page.getByLabel('Denarii').fill('11');
  await page.getByLabel('Reason').fill('Best turned out');
  await button(app, 'Enter it').click();
  await expect(page.getByText('Red is champion, with 31 denarii')).toBeVisible();

  await tab(app, 'Notes');
  await page.getByRole('textbox', { name: 'Notes' }).fill('The cork-board year.');
  await choose('podium.png', ONE_PIXEL);
  await expect(page.getByRole('img', { name: 'Photograph' })).toHaveJSProperty('naturalWidth', 1);

  await page.getByRole('link', { name: 'Library' }).click();
  const from = async (name, action) => {
    await page.getByRole('button', { name: `More for ${name}`, exact: true }).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  await from('1987', 'Duplicate');
  await from('1987 (copy)', 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('Räikkönen’s year');
  await page.keyboard.press('Enter');
  await from('1987', 'Archive');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await page.getByLabel('Archived').check();
  await from('1987', 'Delete');
  await expect(page.getByText('Nothing found')).toBeVisible();
  await page.getByLabel('All', { exact: true }).check();
  await page.getByLabel('Search').fill('raikkonen');
  await page.getByRole('link', { name: /Räikkönen’s year/ }).click();
  await tab(app, 'Notes');
  await expect(page.getByRole('textbox', { name: 'Notes' })).toHaveValue('The cork-board year.');
});
