import { expect, test } from './app';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const region = (app, name) => app.page.getByRole('region', { name, exact: true });

async function chooseRealms(app, seed) {
  await app.go('/new/campaign');
  await app.page.getByText('Realms', { exact: true }).click();
  await app.page.getByLabel('Map number').fill(seed);
  await app.page.getByLabel('Map number').press('Tab');
}

const opened = (app) => app.ask('campaign.open', { id: Number(/campaign\/(\d+)/.exec(app.page.url())[1]) });

test('a person leads one of five nations: a typed army, envoys, scouts, and a battle scaled to his figures', async ({
  app,
}) => {
  const { page } = app;
  await chooseRealms(app, '7');
  await page
    .getByLabel(/^Army of/)
    .first()
    .selectOption('Type a list…');
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill('20 Pikemen (100)\n10 Dragoons (140)\n12 Musketeers (90)');
  await button(page, 'Use this list').click();
  await page
    .getByRole('checkbox', { name: /^Lead / })
    .first()
    .check();
  await app.shot('realms-new');
  await page.getByRole('button', { name: /^Lead / }).click();
  const orders = region(app, 'Orders');
  await page.keyboard.press('n');
  await expect(orders.getByRole('heading', { name: /^Early spring/ })).toBeVisible();
  const start = (await opened(app)).campaign;
  expect(new Set(start.units.filter(({ side }) => side === 'nation-1').map(({ kind }) => kind))).toEqual(
    new Set(['Pikemen', 'Dragoons', 'Musketeers']),
  );
  await page.keyboard.press('n');
  await app.shot('realms-orders');

  await orders.getByLabel('Send scouts to').selectOption({ index: 1 });
  await expect.poll(async () => (await opened(app)).campaign.course.scouted).toHaveLength(1);

  await page.getByRole('tab', { name: 'Nations' }).click();
  await button(page, 'Offer alliance').first().click();
  await expect(
    page.getByRole('status').filter({ hasText: /offered .* an alliance.*(agreed|refused)/ }),
  ).toBeVisible();
  await button(page, 'Declare war').last().click();
  await button(page.getByRole('alertdialog').or(page.getByRole('dialog')), 'Declare war').click();
  await expect(
    region(app, start.sides[0].name)
      .getByText(/^At war with/)
      .first(),
  ).toBeVisible();
  await app.shot('realms-nations');

  // The computer gives his orders until he is met.
  for (let now = await opened(app); !now.front; now = await opened(app))
    await app.ask('campaign.endTurn', { ...now.item, side: null });
  await page.reload();
  await page.getByRole('tab', { name: 'Map' }).click();
  const battle = region(app, 'Next battle');
  await expect(battle.getByRole('group', { name: 'Odds' })).toContainText(/\d+%.*might/);
  await expect(battle.getByRole('button', { name: /^Withdraw/ })).toBeVisible();
  await app.shot('realms-meeting');

  await button(battle, 'On a real table').click();
  const dialog = page.getByRole('dialog');
  for (const [label, most] of [
    ['Most units a side', '3'],
    ['Most figures a side', '24'],
  ]) {
    await dialog.getByLabel(label).fill(most);
    await dialog.getByLabel(label).press('Tab');
  }
  const lost = dialog.getByRole('spinbutton', { name: / lost$/ });
  await expect.poll(() => lost.count()).toBeLessThanOrEqual(6);
  await lost.first().fill(await lost.first().getAttribute('max'));
  await dialog.getByRole('radio').first().check();
  await app.shot('realms-table');
  await button(dialog, 'Draft the aftermath').click();
  await expect(region(app, 'The aftermath')).toBeVisible();
  const fallen = (await opened(app)).front.draft.units.filter((fate) => fate.lost > 0);
  expect(fallen.length).toBeGreaterThan(0);
  expect(fallen.every((fate) => fate.lost === fate.fielded)).toBe(true);
});

test('an onlooker lets history run, and has the dice decide a battle @long', async ({ app }) => {
  const { page } = app;
  await chooseRealms(app, '3');
  await page.getByRole('button', { name: /^Watch the war/ }).click();
  await page.getByLabel('When to stop').selectOption('Stop at every battle');
  await app.shot('realms-watching');
  await button(page, 'Let history run').click();
  await expect(region(app, 'Next battle')).toBeVisible({ timeout: 30_000 });
  await app.shot('realms-watched-battle');
  await button(page, 'Let the dice decide').click();
  await expect(page.getByRole('list', { name: 'The clashes' }).getByRole('listitem').first()).toContainText(
    '=',
  );
  await app.shot('realms-clashes');
  await button(page, 'Apply the aftermath').click();
  await expect(page.getByLabel('When to stop')).toBeVisible();
  for (let now = await opened(app); now.campaign.course.turn < 9; now = await opened(app))
    await app.ask('campaign.playOn', { ...now.item, stopAt: null });
  await page.reload();
  await expect(region(app, 'Orders')).toBeVisible();
  await app.shot('realms-later');
  await page.getByRole('tab', { name: 'Chronicle' }).click();
  await expect(page.getByText(/declared war on .*, /).first()).toBeVisible();
  await app.shot('realms-chronicle');
});
