import { expect, test } from './app';
import { button } from './racing';

const region = (app, name) => app.page.getByRole('region', { name, exact: true });
const NAMES = Array.from({ length: 30 }, (_, at) => `Driver ${at + 1}; Club ${(at % 4) + 1}`);

test('a secretary runs thirty entrants through heats, drops a score, and posts the table @long', async ({
  app,
}) => {
  const { page } = app;
  await page.getByRole('link', { name: 'Seasons', exact: true }).click();
  await expect(page.getByText('No seasons yet')).toBeVisible();
  await app.shot('seasons-empty');
  await page.getByRole('link', { name: /Set up a season/ }).click();
  await button(app, 'Paste a list').click();
  await page.getByLabel('A name on each line').fill(NAMES.join('\n'));
  await button(app, 'Enter these teams').click();
  await page.getByLabel('Races', { exact: true }).fill('3');
  await page.getByLabel('Bonus on offer').fill('1');
  await page.getByLabel('Starting grid').selectOption('reversed');
  await page.getByLabel('Most on the track at once').fill('10');
  await app.shot('new-season');
  await button(app, 'Start the season').click();

  await expect(region(app, 'Heat 3').getByRole('listitem')).toHaveCount(10);
  await button(app, 'Type in Heat 2').click();
  await app.shot('heat-result');
  await button(app, 'Record the result').click();
  await button(app, 'Computer runs it').click();
  await expect(region(app, 'Next race')).toContainText('Heat 3');
  await app.shot('heats');
  await button(app, 'Computer runs it').click();
  await expect(region(app, 'Final').getByRole('listitem')).toHaveCount(9);
  await button(app, 'Type in a result').click();
  await page.getByPlaceholder('Bonus').first().fill('1');
  await app.shot('final-result');
  await button(app, 'Record the result').click();
  await expect(region(app, 'Standings').locator('.points').first()).toHaveText('21');

  await button(app, 'Computer runs heats and final').click();
  await expect(region(app, 'Next race')).toContainText('Race 3 of 3');
  await button(app, 'See the draw').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(30);
  await page.keyboard.press('Escape');
  await button(app, 'Scoring').click();
  await page.getByLabel('Races that count').fill('1');
  await page.getByLabel('A new purse').fill('50, 30, 20, 10');
  await app.shot('scoring');
  await button(app, 'Save').click();
  await expect(region(app, 'Standings').locator('.points').first()).toHaveText('51');
  await expect(region(app, 'Standings').getByRole('img', { name: /dropped/ })).toHaveCount(30);
  await app.shot('standings');

  await button(app, 'Picture').click();
  await button(app, 'Copy it for a chat').click();
  await expect(page.getByText('The picture is on the clipboard.')).toBeVisible();
  await app.shot('picture');
  await page.keyboard.press('Escape');

  await region(app, 'Standings').getByRole('link').first().click();
  await expect(region(app, 'Head to head').getByRole('row')).toHaveCount(13);
  await page.getByRole('link', { name: 'Seasons', exact: true }).click();
  await expect(region(app, 'Under way')).toContainText('After 2 of 3 races');
  await page.getByRole('link', { name: 'Campaigns', exact: true }).click();
  await button(app, /Run a campaign/).click();
  await page.getByRole('link', { name: 'Campaigns', exact: true }).click();
  await expect(region(app, 'Under way').getByRole('listitem')).toHaveCount(1);
  await page.setViewportSize({ width: 1024, height: 700 });
  await expect(button(app, 'Settings')).toBeInViewport({ ratio: 1 });
  await app.shot('campaigns');
});
