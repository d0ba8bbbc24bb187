import { expect, test } from './app';
import { Table } from './table';

test('a master is chosen, says why, can be hurried, and gives a hint @long', async ({ app }) => {
  const { page } = app;
  await app.hurry();
  await app.go('/new/battle?pick=ancients-mirror');
  await expect(page.getByLabel(/^Who plays/).nth(1)).toHaveValue('recruit');
  await page
    .getByLabel(/^Who plays/)
    .nth(1)
    .selectOption('master');
  await page.getByLabel(/^Temperament of/).selectOption('bold');
  await page
    .getByLabel(/^Handicap for/)
    .first()
    .selectOption('small');
  await expect(page.getByText('Rerolls 1s in its attacks.')).toBeVisible();
  await app.shot('opponent-setup');
  await page.getByRole('button', { name: /Take the field/ }).click();
  await new Table(app).ready();
  const { seats, houseRules } = await app.storedMatch();
  expect(Object.values(seats)[1]).toMatchObject({ player: 'master', temperament: 'bold' });
  expect(houseRules).toHaveLength(2);

  const reasons = page.getByRole('region', { name: 'Log' }).locator('.aside');
  for (let hints = 0; hints < 5 || (await reasons.count()) === 0; hints++) {
    await page.keyboard.press('?');
    const follow = page.getByRole('button', { name: 'Do as he would' });
    await follow.waitFor();
    await expect(page.getByRole('status', { name: 'Hint' })).toContainText(/\w+.*\./);
    await app.shot('opponent-hint');
    await app.move(() => follow.click());
  }

  // Two masters take many seconds over the rest of the battle, unless they are hurried.
  const [own] = Object.keys(seats);
  await page.getByRole('button', { name: 'Players and dice' }).click();
  await app.shot('opponent-seats');
  await page
    .getByLabel(/^Who plays/)
    .first()
    .selectOption('master');
  await page.keyboard.press('Escape');
  const hurry = page.getByRole('button', { name: 'Move now' });
  await expect(async () => {
    if (await hurry.isVisible()) await hurry.dispatchEvent('click', {}, { timeout: 500 });
    expect((await app.storedMatch()).outcome).not.toBeNull();
  }).toPass({ intervals: [100], timeout: 60_000 });
  const { line, seats: after } = await app.storedMatch();
  expect(after[own].player).toBe('master');
  expect(line.flatMap(({ remarks }) => remarks?.faults ?? [])).toEqual([]);

  await page.getByText('The computer’s plan').click();
  const plans = page.getByRole('region', { name: 'The computer’s plans' });
  await expect(plans.getByRole('img', { name: /^A map of the plan: .*, since / })).toBeVisible();
  const [map, list] = [
    await plans.getByRole('img').first().boundingBox(),
    await plans.getByRole('list').boundingBox(),
  ];
  expect(map.width).toBeGreaterThan(500);
  expect(list.x).toBeGreaterThan(map.x + map.width);
  await plans.getByRole('button').last().click();
  await expect(plans.getByRole('button').last()).toHaveAttribute('aria-pressed', 'true');
  await plans.getByRole('button').first().click();
  await app.shot('opponent-plan');
});

test('a side is taken over at once while a master thinks, and leaving stops him @long', async ({ app }) => {
  const { page } = app;
  await app.hurry();
  const { item } = await app.ask('match.create', {
    scenario: 'madison-hill-mirror',
    seats: { south: { player: 'master' }, north: { player: 'master' } },
  });
  const thinking = page.getByRole('button', { name: 'Move now' });
  await app.go(`/match/${item.id}`);
  await thinking.waitFor();
  await page.getByRole('link', { name: 'Home' }).dispatchEvent('click');
  await expect(page.getByRole('button', { name: /Race a season/ })).toBeVisible();
  const revision = async () => (await app.ask('match.open', { id: item.id })).item.revision;
  const left = await revision();
  await page.waitForTimeout(3000);
  expect(await revision()).toBe(left);

  await app.go(`/match/${item.id}`);
  await page.getByRole('button', { name: 'Players and dice' }).click();
  await thinking.waitFor();
  await page
    .getByLabel(/^Who plays/)
    .first()
    .selectOption('human');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^Hint/ })).toBeEnabled({ timeout: 60_000 });
  expect((await app.storedMatch()).outcome).toBeNull();
});
