import { expect, test } from './app';
import { button } from './racing';

const region = (app, name) => app.page.getByRole('region', { name, exact: true });
const tab = (app, name) => app.page.getByRole('tab', { name }).click();

test('a newcomer wagers, makes choices, writes an event, and goes on through a winter @long', async ({
  app,
}) => {
  const { page } = app;
  const [story, choice] = [region(app, 'The story so far'), region(app, 'A choice to make')];
  await button(app, /Race a season/).click();
  await expect(region(app, 'The races to come')).toContainText('The Grand Final');
  await expect(region(app, 'Standings')).toContainText(/\d+%/, { timeout: 30_000 });
  await app.shot('story-start');

  await button(app, 'Place a wager').click();
  await page.getByRole('radio', { name: /Red/ }).check();
  await app.shot('story-wager');
  await button(app, 'Place the wager').click();
  await button(app, 'Type in a result').click();
  await button(app, 'Blue wrecked').click();
  await page.getByLabel('Who wrecked Blue').selectOption('By Red');
  await app.shot('story-result');
  await button(app, 'Record the result').click();
  await expect(story).toContainText(/A wager of 10 denarii on Red paid \d+/);
  await expect(story).toContainText(/of Blue was wrecked by \w+ of Red/);
  await expect(choice).toBeInViewport();
  await expect(page.getByLabel(/^Chart of each/)).toBeInViewport({ ratio: 0.9 });
  await app.shot('story-event');
  await choice.getByRole('button').first().dblclick();
  await expect(choice).toBeHidden();

  await tab(app, 'Events');
  await button(app, 'Remove A bribe').click();
  await button(app, 'Undo').click();
  await expect(button(app, 'Edit A bribe')).toBeVisible();
  await app.shot('story-events');
  await button(app, 'Write an event').click();
  await page.getByLabel('Title').fill('Geese');
  await button(app, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot be empty');
  await page.getByLabel('What happens').fill('Geese have got into the stable of {team}.');
  for (const [number, label] of [
    [1, 'Sell them'],
    [2, 'Shoo them'],
  ]) {
    await region(app, `Choice ${number}`).getByRole('textbox').first().fill(label);
    await region(app, `Choice ${number}`).getByRole('textbox').last().fill('The geese are gone.');
  }
  await region(app, 'Choice 1').getByLabel('Denarii').fill('4');
  await app.shot('story-event-form');
  await page.keyboard.press('Escape');
  await button(app, 'Write an event').click();
  await button(app, 'Save').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Geese' })).toContainText('+4 denarii');

  await tab(app, 'Standings');
  for (let race = 3; race <= 5; race++) {
    await button(app, 'Computer runs it').click();
    await expect(region(app, 'Next race')).toContainText(`Race ${race} of 7`);
  }
  await choice.getByRole('button').last().click();
  await expect(region(app, 'Standings')).toContainText(/\d+%|Clinched/, { timeout: 30_000 });
  await app.shot('story-middle');
  const driver = region(app, 'Standings').locator('a[href*="/career/driver/"]').first();
  const name = await driver.innerText();
  await driver.click();
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
  await page.goBack();
  await button(app, 'Computer runs the rest').click();
  await button(app, 'Run them').click();
  await expect(region(app, 'Champion')).toBeVisible({ timeout: 60_000 });
  await app.shot('story-end');
  await button(app, 'Next season').click();
  await expect(story).toContainText('to defend');
  await app.shot('story-winter');
  await tab(app, 'Stable');
  await app.shot('story-stable');
  await tab(app, 'Events');
  await expect(button(app, 'Edit Geese')).toBeVisible();
});
