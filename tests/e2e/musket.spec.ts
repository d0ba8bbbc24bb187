import { expect, test } from './app';
import { shelfRules, Table } from './table';

test('a turn at the ridge, with a square, a column, a march and the guns', async ({ app }) => {
  const table = await Table.open(app, shelfRules('musket'), 'ridge-and-farm');
  await table.choose(/Begin the battle/);

  for (const [name, formation] of [
    ['Highlanders', /Square 67%/],
    ['Foot Guards', /Column 50%/],
  ]) {
    await table.click(await table.unit(name));
    await table.choose(formation);
  }
  const rifles = await table.unit('Green Jackets');
  await table.pull(rifles, { x: rifles.x, y: rifles.y - 5 });
  await expect(table.tip).toContainText('5"');
  await app.shot('musket-movement');
  await table.drop();
  await table.choose(/End movement/);

  const guns = await table.unit('Royal Artillery');
  await table.click(guns);
  await table.choose(/Switch from fire to shell/);
  const volleys = app.page.getByRole('table', { name: 'Volleys' });
  await app.page.keyboard.press('Escape');
  await expect(volleys).toContainText(/\d%/);
  await expect(volleys).not.toContainText('…');
  await app.shot('musket-volleys');
  await table.click(guns);
  await app.shot('musket-fire');
  await table.choose(/^Fire\s+Enter/);

  expect((await table.events('actionTaken')).filter(({ unit }) => unit.startsWith('allies'))).toMatchObject([
    { action: 'form square' },
    { action: 'form column' },
  ]);
  expect((await table.events('blowsStruck')).flatMap(({ blows }) => blows)).toContainEqual(
    expect.objectContaining({ unit: guns.id, action: 'shell' }),
  );
  expect((await table.state()).turn).toBe(2);
  await app.shot('musket-later');
});
