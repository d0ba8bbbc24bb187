import { cellsIn } from '../../src-shared/space/cell-shapes';
import { cellsOf } from '../../src-shared/space/grid';
import { expect, test } from './app';
import { Table } from './table';

test('paint a scenario on hexes, mend its faults, and begin the battle @long', async ({ app }) => {
  const { page } = app;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const problems = page.getByRole('region', { name: 'Problems' });
  const stored = async () => (await app.ask('scenario.list'))[0].content.setup;
  const laid = async () => {
    const { grid, terrain } = (await stored()).table;
    return terrain.map(({ kind, outline }) => `${kind} ${cellsIn(grid, outline).length}`);
  };
  const cells = cellsOf({ kind: 'hexes', columns: 14, rows: 10, diagonals: true });
  const hex = (column, row) => cells.centreOf(row * 14 + column);
  const table = new Table(app);
  const drag = async (from, to) => {
    await table.pull(from, to);
    await page.mouse.up();
  };

  const { name } = app.commandLine('game', 'import', 'tests/support/games/river-line.yaml');
  await page.reload();
  await app.hurry();
  await page.getByRole('link', { name: /Draw a scenario/ }).click();
  await page.getByLabel('Rules', { exact: true }).selectOption({ label: name });
  await app.shot('grid-starts');
  await page.getByRole('button', { name: /A bare table.*14 by 10 hexes/ }).click();
  await expect.poll(async () => (await table.view()).width).toBeGreaterThan(0);
  await expect(page.getByRole('toolbar', { name: 'Draw' }).getByRole('button')).toHaveText([
    'Choose',
    'Hill',
    'Wood',
    'Marsh',
    'Erase',
    'Objective',
  ]);
  for (let army = 0; army < 2; army++) {
    await problems
      .getByRole('button', { name: /no units start/ })
      .first()
      .click();
    await page.getByLabel('Take an army').selectOption({ index: 1 });
  }
  await expect(problems).toHaveText('Ready to play');

  await test.step('a marsh from edge to edge parts the armies, until a hex of it is erased', async () => {
    await button('Marsh').click();
    await drag(hex(0, 4), hex(13, 4));
    await expect(problems).toContainText('The armies cannot reach each other');
    await button('Erase').click();
    await table.click(hex(6, 4));
    await expect(problems).toHaveText('Ready to play');
    await expect.poll(laid).toEqual(['marsh 6', 'marsh 7']);
  });

  await test.step('a wood is painted in two strokes, and moved whole', async () => {
    await button('Wood').click();
    await table.click(hex(2, 6));
    await table.pull(hex(2, 5), hex(4, 5));
    await app.shot('grid-painting');
    await page.mouse.up();
    await button('Done').click();
    await drag(hex(2, 6), hex(9, 6));
    await expect.poll(laid).toEqual(['marsh 6', 'marsh 7', 'wood 4']);
    await app.shot('grid-wood');
  });

  await test.step('units and objectives go to the middles of hexes', async () => {
    const astray = (at) => ({ x: at.x + 0.7, y: at.y - 0.6 });
    await button('Objective').click();
    await table.click(astray(hex(6, 4)));
    await expect.poll(async () => (await stored()).victory[1]?.at).toEqual(hex(6, 4));
    await app.shot('grid-objective');
    await drag(hex(6, 8), astray(hex(2, 4)));
    await expect(problems).toContainText('standing in the marsh, which it cannot enter');
    await page.keyboard.press('ArrowDown');
    await expect(problems).toHaveText('Ready to play');
    await expect
      .poll(async () => (await stored()).armies[0].units.map(({ at }) => at))
      .toContainEqual({ ...hex(2, 5), facing: 0 });
    await app.shot('grid-unit');
  });

  await test.step('the table grows by cells, and is played on', async () => {
    await page.keyboard.press('Escape');
    await page.getByRole('tab', { name: 'Table' }).click();
    await page.getByLabel('Table width').fill('18');
    await page.keyboard.press('Tab');
    await button('Random').click();
    await expect.poll(async () => (await stored()).table.grid.columns).toBe(18);
    await button('Undo').click();
    await expect.poll(laid).toEqual(['marsh 6', 'marsh 7', 'wood 4']);
    await app.shot('grid-resized');
    await button('Play').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /Take the field|Begin|Start/ })
      .click();
    await table.ready();
  });
});
