import { readFileSync } from 'node:fs';
import { expect, test } from './app';

test('F1 opens the manual at the page for the screen, and it can be searched and followed', async ({
  app,
}) => {
  const { page } = app;
  const manual = page.getByRole('dialog', { name: 'The manual' });
  const heading = (name) => manual.getByRole('article').getByRole('heading', { name, exact: true });
  await app.menu('Manual');
  await expect(heading('The Sandtable manual')).toBeInViewport();
  await app.shot('manual-first');
  await manual.getByRole('article').getByRole('link', { name: 'Realms' }).click();
  await expect(heading('Realms')).toBeInViewport();
  const [, sentence] = /\n(Realms is a) \[/.exec(readFileSync('docs/manual/realms.md', 'utf8'));
  await expect(manual.getByRole('article')).toContainText(sentence);
  await expect
    .poll(() =>
      manual
        .getByRole('img')
        .first()
        .evaluate((img) => img.naturalWidth),
    )
    .toBeGreaterThan(0);

  await manual.getByRole('searchbox').fill('how do I restore a backup');
  await manual.getByRole('searchbox').press('Enter');
  await expect(heading('Making and restoring backups')).toBeInViewport();
  await app.shot('manual-search');
  await manual.getByRole('button', { name: 'Back', exact: true }).click();
  await expect(heading('Realms')).toBeInViewport();
  await manual.getByRole('searchbox').fill('photos');
  await expect(manual.getByRole('list', { name: 'What was found' })).toContainText('Writing reports');
  await manual.getByRole('searchbox').fill('<b>xyzzy');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(manual).toBeHidden();

  await page.getByRole('link', { name: 'A single race' }).click();
  await expect(page).toHaveURL(/new\/race/);
  await page.keyboard.press('F1');
  await expect(heading('Choosing a race')).toBeInViewport();
  await page.keyboard.press('Escape');

  const { item } = await app.ask('match.create', { scenario: 'madison-hill' });
  await app.go(`/match/${item.id}`);
  await app.settled();
  await page.keyboard.press('F1');
  await expect(heading('Madison Hill')).toBeInViewport();
  await app.shot('manual-in-battle');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/match/);
});

test('Home and the top bar fit the smallest window', async ({ app }) => {
  const { page } = app;
  await app.ask('campaign.create', {});
  await page.reload();
  await expect(page.getByRole('region', { name: 'Last played' })).toBeVisible();
  await app.shot('home');
  const [width, height] = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getMinimumSize(),
  );
  await page.setViewportSize({ width, height });
  await app.shot('home-smallest');
  const boxes = await page.locator('header a, header button, main a, main button').evaluateAll((all) =>
    all.map((it) => ({
      name: it.textContent,
      spills: it.scrollWidth > it.clientWidth + 1 && it.clientWidth > 0,
      ...it.getBoundingClientRect().toJSON(),
    })),
  );
  expect(boxes.length).toBeGreaterThan(30);
  expect(boxes.filter(({ spills, right }) => spills || right > width)).toEqual([]);
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  expect(
    boxes.flatMap((a, at) =>
      boxes
        .slice(at + 1)
        .filter((b) => overlap(a, b))
        .map((b) => [a.name, b.name]),
    ),
  ).toEqual([]);
  await page.getByRole('button', { name: /Play at your own table/ }).click();
  await expect(page.getByRole('heading', { name: 'No table battles yet' })).toBeVisible();
  await app.shot('own-table');
});

test('a lesson leaves Enter to the game, and a step that was read does not come again @long', async ({
  app,
}) => {
  const { page } = app;
  const lesson = page.getByRole('region', { name: 'Lesson' });
  const begin = async (scenario) => {
    const { item } = await app.ask('match.create', { scenario });
    await app.go(`/match/${item.id}`);
    await app.settled();
  };
  await begin('first-battle');
  const title = await lesson.getByRole('heading').innerText();
  await app.move(() => page.keyboard.press('Enter'));
  await expect(page.getByRole('button', { name: /Begin the battle/ })).toBeHidden();
  const second = await lesson.getByRole('heading').innerText();
  await lesson.getByRole('button', { name: /Got it/ }).click();
  await page.reload();
  await app.settled();
  await expect(lesson.getByRole('heading', { name: second, exact: true })).toBeHidden();
  await begin('sea-peoples-v-trojans');
  await expect(lesson.getByRole('heading', { name: title, exact: true })).toBeHidden();
});
