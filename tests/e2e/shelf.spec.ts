import { expect, test } from './app';
import { shelfRules, Table } from './table';

test('the shelf’s games share one group among the battles', async ({ app }) => {
  const { page } = app;
  await app.go('/new/battle');
  await page.getByRole('navigation', { name: 'Games' }).getByRole('button', { name: 'The shelf' }).click();
  await expect(page.getByRole('radiogroup', { name: 'The shelf' }).getByRole('radio')).toHaveCount(16);
  const isDrawn = (canvas) => canvas.getContext('2d').getImageData(20, 20, 1, 1).data[3] > 0;
  const pictures = page.getByRole('radiogroup', { name: 'The shelf' }).locator('canvas');
  await expect.poll(() => pictures.nth(9).evaluate(isDrawn)).toBe(true);
  await app.shot('shelf-battles');
});

for (const [id, name] of [
  ['start-line', 'Start Line'],
  ['far-orbit', 'Far Orbit'],
])
  test(`${name} is played from the shelf, with nothing to import @long`, async ({ app }) => {
    const { page } = app;
    await app.hurry();
    await page.getByRole('link', { name: /Play your own game/ }).click();
    await expect(page.getByRole('region', { name: 'The shelf' }).getByRole('article')).toHaveCount(10);
    await page.getByRole('article', { name }).scrollIntoViewIfNeeded();
    await app.shot(`shelf-${id}-card`);
    await page.getByRole('button', { name: `Play ${name}` }).click();
    const table = new Table(app, shelfRules(id));
    await table.ready();
    await app.shot(`shelf-${id}-start`);

    await table.choose(/Begin the battle/);
    const before = await table.state();
    for (const key of ['n', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
    await app.shot(`shelf-${id}-order`);
    await table.press('Enter');
    const ours = before.units[0].side;
    const placesIn = ({ units }) => units.filter(({ side }) => side === ours).map(({ x, y }) => [x, y]);
    expect(placesIn(await table.state())).not.toEqual(placesIn(before));
    expect(await app.ask('game.list')).toEqual([]);
  });
