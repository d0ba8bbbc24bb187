import { madisonHill } from '../../src-shared/games/madison-hill';
import { expect, test } from './app';
import { Table } from './table';

const open = (app, plan) => Table.open(app, madisonHill, 'madison-hill', plan);

test('a turn of Madison Hill, with an order, a prayer and a spell', async ({ app }) => {
  const table = await open(app, { options: { favor: 6 } });
  const { page } = app;
  const { panel } = table;
  const press = (name) => table.choose(name);
  const letThrough = async () => {
    while (await panel.getByRole('button', { name: /Let it through/ }).isVisible())
      await press(/Let it through/);
  };
  await press(/Begin the battle/);

  const knights = await table.unit('Knights');
  await table.pull(knights, { x: knights.x + 4, y: knights.y - 12 });
  await expect(page.getByRole('status', { name: 'Planned order' })).toContainText(/March .*Obeyed 83%/);
  await table.drop();
  await table.click(await table.unit('Dryads'));
  await panel.getByRole('button', { name: /At the Double/ }).hover();
  await expect(page.getByRole('status', { name: 'Planned order' })).toContainText(
    /At the Double .*Obeyed 72%/,
  );
  await app.shot('madison-hill-orders');
  await press(/Give the orders/);
  await letThrough();

  await panel.getByRole('button', { name: /^Irok/ }).click();
  await panel.getByRole('button', { name: /Blessing/ }).click();
  await table.click(await table.unit('Sir Christian Dragonbane'));
  await expect(panel).toContainText('The target is out of sight.');
  await table.click(await table.unit('Baron’s Halberdiers'));
  await expect(panel).toContainText('On Irok Stonegrim');
  await press(/^Pray/);

  await panel.getByRole('button', { name: /^Megrim/ }).click();
  await panel.getByRole('button', { name: /3 dice: 91%/ }).click();
  await app.shot('madison-hill-magic');
  await press(/^Cast/);
  if ((await table.state()).turn === 1) await press(/^Pass/);
  await letThrough();

  const state = await table.state();
  expect(state.turn).toBe(2);
  expect(await table.events('orderTested')).toContainEqual(
    expect.objectContaining({ unit: knights.id, order: expect.objectContaining({ kind: 'march' }) }),
  );
  expect(await table.events('prayerMade')).toContainEqual(
    expect.objectContaining({ power: 'blessing', targets: ['defenders-irok-stonegrim'] }),
  );
  const spell = (await table.events('spellCast')).find(({ unit }) => unit.includes('megrim'));
  expect(spell.roll.faces).toHaveLength(3);
  const [{ marches }] = await table.events('regimentsMoved');
  expect(new Set(marches.map(({ unit }) => unit.split('-')[0]))).toEqual(new Set(['defenders', 'attackers']));

  await test.step('the umpire moves two regiments as one ruling', async () => {
    const pair = () => Promise.all(['Ghouls', 'Skeleton Spears'].map((name) => table.unit(name)));
    const before = await pair();
    await page.getByRole('button', { name: 'Umpire' }).click();
    await page.keyboard.down('Shift');
    for (const unit of before) await table.click(unit);
    await page.keyboard.up('Shift');
    await table.pull(before[1], { x: before[1].x - 7, y: before[1].y + 3 });
    await expect(table.tip).toContainText('Move 2 units');
    await app.shot('madison-hill-umpire');
    await table.drop();
    expect(await pair()).toMatchObject(before.map(({ x }) => ({ x: expect.closeTo(x - 7, 0) })));
    await table.press('Control+z');
    expect(await pair()).toEqual(before);
  });
});

test('a battle under other rules opens after Madison Hill', async ({ app }) => {
  await open(app);
  await app.go('/');
  await app.page.getByRole('button', { name: /Fight a battle/ }).click();
  await new Table(app).ready();
  await expect(app.page.getByRole('button', { name: /Begin the battle/ })).toBeVisible();
});
