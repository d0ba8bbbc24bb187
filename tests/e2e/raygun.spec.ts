import { raygun } from '../../src-shared/games/raygun';
import { expect, test } from './app';
import { Table } from './table';

test('the horde calls a doctrine, moves a mob by one drag, shoots and charges', async ({ app }) => {
  // At this pace the horde comes to blows in one turn.
  const seats = { colonies: { player: 'drilled' }, brutes: { player: 'human' } };
  const table = await Table.open(app, raygun, 'hold-the-oasis', { seats, options: { infantryMove: 14 } });
  await app.shot('raygun-deployment');
  await table.choose(/Begin the battle/);

  await expect(app.page.getByRole('list', { name: 'Doctrines' })).toContainText('half as far again');
  await app.shot('raygun-doctrines');
  const mob = await table.unit('Red Tusks');
  await table.click(mob);
  await table.choose(/Sand run/);
  await table.choose(/On to movement/);
  await table.pull(mob, { x: mob.x, y: mob.y + 24 });
  await expect(table.tip).toContainText('Move 21"');
  await app.shot('raygun-move');
  await table.drop();
  expect(await table.unit('Red Tusks')).toMatchObject({
    fielded: 20,
    x: mob.x,
    y: expect.closeTo(mob.y + 21),
  });

  await table.button(/Whole force/).click();
  await table.button(/Full advance/).click();
  await table.choose(/Confirm/);
  await expect(app.page.getByRole('region', { name: 'Odds of the fire' })).toContainText(/fall · Suppressed/);
  await app.shot('raygun-shooting');
  await table.choose(/^Fire/);

  await table.button(/^Charge/).click();
  await expect(table.tip).toContainText(/Charge .*Win/);
  await app.shot('raygun-charge');
  await table.choose(/Confirm/);
  if ((await table.state()).phase === 'charges') await table.choose(/No more charges/);
  const distances = (await table.events('attackMade')).map(({ distance }) => distance);
  expect(new Set(distances)).toEqual(new Set(['shooting', 'assault', 'melee']));
  await app.shot('raygun-melee');
});

test('a tank unbuttons and changes its target, and a horde is bought at its price @long', async ({ app }) => {
  const { page } = app;
  const table = await Table.open(app, raygun, 'tank-in-the-ruins');
  await table.choose(/Begin the battle/);
  await table.choose(/On to movement/);
  await table.click(await table.unit('Sun Chariot'));
  await table.choose(/Unbutton/);
  await expect(page.getByRole('region', { name: 'Unit' })).toContainText('Unbuttoned');
  await app.shot('raygun-tank');
  await table.choose(/End movement/);
  const tank = await table.unit('Sun Chariot');
  const aimOf = async () => (await table.state()).aims.find(({ unit }) => unit === tank.id).target;
  const first = await aimOf();
  await table.click(tank);
  await table.choose(/Next target/);
  const second = await aimOf();
  await app.shot('raygun-aim');
  await table.choose(/^Fire/);
  expect(second).not.toBe(first);
  const shot = (await table.events('attackMade')).find(({ unit }) => unit === tank.id);
  expect(shot.target).toBe(second);
  expect(shot.rolls[0].modifiers).toContainEqual({ reason: 'unbuttoned', add: 1 });

  await app.go('/');
  await page.getByRole('link', { name: /Build an army/ }).click();
  await page.getByLabel('Rules', { exact: true }).selectOption({ label: 'Sabre and Raygun' });
  await page.getByRole('button', { name: /^Brutes/ }).click();
  await page.getByRole('button', { name: /^Red Tusks/ }).click();
  await page.getByLabel('Size', { exact: true }).selectOption('large');
  for (const [label, count] of Object.entries({ Models: '30', 'Small ones': '4' })) {
    await page.getByLabel(label, { exact: true }).fill(count);
    await page.keyboard.press('Tab');
  }
  await expect(
    page.getByText(/large warrior mob: 30 models, with 4 small, 15 at the horde’s price/i).first(),
  ).toBeVisible();
  await app.shot('raygun-army');
});
