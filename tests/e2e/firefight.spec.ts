import { firefight } from '@shared/games/firefight';
import { actingNow } from '@shared/games/firefight/rules/activation';
import { expect, test } from './app';
import { Table } from './table';

test('a firefight, with a standing answer, a dash in sight of the enemy, a burst, and all revealed at the end', async ({
  app,
}) => {
  const table = await Table.open(app, firefight, 'clear-the-farm', { options: { turnLimit: 2 } });
  const { page } = app;
  const enemies = async () => (await table.state()).units.filter(({ side }) => side === 'partisans');
  expect((await enemies()).map(({ status, x }) => [status, x])).toEqual(Array(9).fill(['hidden', 0]));

  await table.click(await table.unit('Novak'));
  await app.move(() => page.getByRole('button', { name: 'Fires at will' }).click());
  expect((await table.unit('Novak')).answers.fire).toBe(false);
  await table.choose(/Begin the battle/);

  const done = new Set();
  while (!(await table.state()).verdict && (done.size < 3 || (await table.state()).turn < 2)) {
    const [man] = actingNow(await table.state());
    const seen = (await enemies()).some(({ status }) => status === 'fighting');
    if (!man) await table.press('Enter');
    else if (!done.has('burst') && (await table.button(/^Suppress: down \d+%/).isVisible())) {
      await app.shot('firefight-fire');
      await table.choose(/^Suppress/);
      done.add('burst');
    } else if (!done.has('dash') && seen && (await table.button(/^Aim:/).isVisible())) {
      await table.pull(man, { x: man.x + 1, y: man.y - 5 });
      await expect(table.tip).toContainText(/Seen by/);
      await app.shot('firefight-move');
      await table.drop();
      done.add('dash');
    } else if (!done.has('grenade') && (await table.button(/Grenade/).isEnabled())) {
      await table.button(/Grenade/).click();
      await table.click({ x: man.x, y: man.y - 7 });
      await expect(table.tip).toContainText(/on the mark \d0%/);
      await app.shot('firefight-grenade');
      await table.choose(/Throw/);
      done.add('grenade');
    } else await table.choose(/[wW]atch/);
  }
  expect([...done].sort()).toEqual(['burst', 'dash', 'grenade']);
  expect(await table.events('shotFired')).toContainEqual(
    expect.objectContaining({ kind: 'suppressing', unit: expect.stringMatching(/^regulars/) }),
  );

  while (!(await table.state()).verdict)
    await table.press((await table.button(/Withdraw/).isVisible()) ? 'y' : 'e');
  await expect(page.getByRole('heading', { name: /win/ }).first()).toBeVisible();
  expect((await enemies()).filter(({ status }) => status === 'hidden')).toEqual([]);
  await app.shot('firefight-end');
});
