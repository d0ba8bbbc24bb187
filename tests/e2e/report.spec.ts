import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from './app';
import { pasted, saveTo } from './sharing';

const HOSTILE = '[b]Bold[/b] <script>x</script> *x* ';

test('a battle’s report is made his own, and is there when he comes back @long', async ({ app }) => {
  const { page } = app;
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const { item } = await app.ask('match.play', { scenario: 'first-battle', seed: '3' });
  await app.go(`/report/${item.id}`);
  const [text, figures] = [page.locator('.ProseMirror'), page.locator('.ProseMirror figure')];
  await expect(text).toContainText('The crisis');
  await app.shot('report-opened');
  const pictures = await figures.count();

  await page.getByLabel('Title', { exact: true }).fill('A hard day');
  await text
    .locator('> p')
    .first()
    .click({ position: { x: 1, y: 6 } });
  await page.keyboard.type(HOSTILE);
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await page.getByLabel('Photographs').setInputFiles('docs/pictures/battle.jpg');
  await expect(figures).toHaveCount(pictures + 1);
  await figures.first().getByLabel('Caption').fill('My own table');
  await app.shot('report-photograph');
  await figures.first().locator('img').click();
  await press('Move this down');
  await expect(text.locator('> *').nth(2).locator('img')).toBeVisible();

  await press('From the replay');
  await press('Later');
  await app.shot('report-moment');
  await press('Add it');
  await expect(figures).toHaveCount(pictures + 2);
  await app.shot('report-moment-added');

  await text.getByRole('heading', { name: 'The dice' }).click();
  await press('Drop this');
  await expect(text).not.toContainText(/The dice(?! \w)/);
  await app.shot('report-dropped');

  await app.go('/library');
  await app.go(`/report/${item.id}`);
  await expect(text.locator('> p').first()).toHaveText(HOSTILE);
  await expect(figures).toHaveCount(pictures + 2);
  await expect(page.getByText('You have dropped 1 piece.')).toBeVisible();
  await press('Put back');
  await expect(text.getByRole('heading', { name: 'The dice' })).toBeVisible();
  await page.getByLabel('End with the full log').check();
  await expect(text).toContainText('The full log');
  await page.getByLabel('End with the full log').uncheck();

  await press('Copy for a forum');
  await expect(page.getByText('The BBCode is on the clipboard.')).toBeVisible();
  expect((await pasted(app)).text).toMatch(/^\[b\]A hard day\[\/b\].*\[\u200bb\]Bold\[\u200b\/b\] <script>/s);

  const gif = await saveTo(app, 'battle.gif');
  await press('Animated replay (GIF)…');
  await page.getByRole('progressbar').waitFor();
  await press('Cancel');
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(existsSync(gif)).toBe(false);
  await press('Animated replay (GIF)…');
  await page.getByRole('progressbar').waitFor();
  await app.shot('report-filming');
  await expect(page.getByText(`Saved as ${gif}`)).toBeVisible({ timeout: 60_000 });
  expect(readFileSync(gif).subarray(0, 6).toString()).toBe('GIF89a');
});

test('a corrected result marks the paragraphs that he rewrote', async ({ app }) => {
  const { page } = app;
  const made = await app.ask('season.create', {
    name: 'Cup',
    teams: [{ name: 'Red' }, { name: 'Blue' }],
    races: 2,
  });
  const enter = async (race, first, second) => {
    const { item } = await app.ask('season.open', { id: made.item.id });
    const finishes = [first, second].map((team, at) => ({ team, place: at + 1 }));
    await app.ask('season.change', { ...item, change: { type: 'enterResult', race, finishes } });
  };
  await enter(1, 'red', 'blue');
  await enter(2, 'red', 'blue');
  await app.go(`/report/${made.item.id}`);
  const paragraphs = page.locator('.ProseMirror > p');
  for (const words of ['Red is champion', 'Red won for the second time running|It was Red again']) {
    await paragraphs.filter({ hasText: new RegExp(words) }).click({ position: { x: 1, y: 6 } });
    await page.keyboard.type('Hurrah! ');
  }
  // Typing over a picture keeps it, and a double click drops one paragraph.
  const [count, chart] = [await paragraphs.count(), page.locator('.ProseMirror figure')];
  await chart.locator('.art').click();
  await page.keyboard.type('Look');
  await expect(page.locator('.ProseMirror figure + p')).toHaveText('Look');
  await page.getByRole('button', { name: 'Drop this' }).dblclick();
  await expect(paragraphs).toHaveCount(count);
  await expect(page.getByText(/You have dropped/)).toBeHidden();
  await app.go('/library');
  await enter(1, 'blue', 'red');
  await enter(2, 'blue', 'red');
  await app.go(`/report/${made.item.id}`);
  await expect(page.getByText('The record has changed under 2 passages of yours.')).toBeVisible();
  await app.shot('report-outdated');
  await page.getByRole('button', { name: 'Take the new words' }).first().click();
  await page.getByRole('button', { name: 'Keep my words' }).click();
  await expect(page.getByText(/The record has changed/)).toHaveCount(0);
  await expect(paragraphs.first()).toHaveText(/^Blue is champion/);
  await expect
    .poll(async () => (await app.ask('report.text', made.item)).text)
    .toMatch(/Blue is champion.*Hurrah! [^.]*Red/s);
});
