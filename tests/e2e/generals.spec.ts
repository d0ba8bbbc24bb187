import { generals } from '@shared/games/generals';
import { expect, test } from './app';
import { Table } from './table';

test('a turn of Cannae, from the bid to a sprung ambush and a division on the march', async ({ app }) => {
  const table = await Table.open(app, generals, 'cannae');
  for (let points = 0; points < 5; points++) await table.button(/Bid more/).click();
  await app.shot('generals-bid');
  await table.choose(/Bid 5 of your 10/);
  await table.choose(/Begin the battle/);

  await table.click(await table.unit('Numidians'));
  await table.button(/Ambush/).click();
  await table.click({ x: 50, y: 17 });
  await app.shot('generals-ambush');
  await table.choose(/Lay the ambush/);
  await table.choose(/Done/);
  await table.choose(/Move first/);

  const powers = app.page.getByRole('group', { name: 'Powers' });
  await powers.getByRole('button', { name: /Commit/ }).click();
  await table.button(/Gallic Horse/).hover();
  await app.shot('generals-powers');
  await table.choose(/Gallic Horse: an extra move/);
  await expect(
    app.page.getByRole('region', { name: 'Command' }).getByRole('img', { name: '2 points' }),
  ).toBeVisible();
  await powers.getByRole('button', { name: /Ambush/ }).click();
  await table.choose(/at marker A/);

  const gauls = await table.unit('Gauls');
  await table.click(gauls);
  await table.button(/Division/).click();
  await table.pull(gauls, { x: gauls.x, y: gauls.y - 5 });
  await app.shot('generals-division');
  await table.drop();
  await table.choose(/End movement/);

  expect((await table.state()).turn).toBe(2);
  expect((await table.unit('Numidians')).status).toBe('fighting');
  for (const name of ['Gauls', 'Spaniards', 'Insubres'])
    expect((await table.unit(name)).y).toBeCloseTo(28, 0);
});
