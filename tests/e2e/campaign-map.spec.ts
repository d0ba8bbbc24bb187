import { expect, test } from './app';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const region = (app, name) => app.page.getByRole('region', { name, exact: true });

async function type(within, label, text) {
  const field = within.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press('Tab');
}

async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width = 0, height = 0 } = (await to.boundingBox?.()) ?? to;
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

const WAYS = {
  async 'typed in'({ page }) {
    await button(page, 'On a real table').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('radio', { name: /Dragonbane’s Men/ }).check();
    await dialog.getByRole('spinbutton', { name: 'Longbowmen lost' }).fill('2');
    await button(dialog, 'Draft the aftermath').click();
  },
  async 'fought by the computer'({ page }) {
    await button(page, 'Computer fights it').click();
  },
  async played(app) {
    const { page } = app;
    await button(page, 'Fight the battle').click();
    await app.settled();
    await app.move(() => page.getByRole('button', { name: /Begin the battle/ }).click());
    await page.getByRole('button', { name: /Players/ }).click();
    await button(page, 'Finish it for me').click();
    await page.getByText('Back to the campaign').click({ timeout: 60_000 });
  },
};

test('three turns of The Dead March, with a battle settled in each of the three ways', async ({ app }) => {
  const { page } = app;
  await app.hurry();
  const commanders = { dragonbane: 'human', liche: 'drilled' };
  const { item } = await app.ask('campaign.create', { template: 'dead-march', seed: 'marches', commanders });
  const stored = async () => (await app.ask('campaign.open', item)).campaign;
  await app.go(`/campaign/${item.id}`);
  const map = page.getByRole('group', { name: 'Map: The Marches' });
  const orders = region(app, 'Orders');
  const host = orders.getByRole('listitem', { name: 'The Baron’s Host' });

  await test.step('the enemy starts out of sight, and forces are split, joined, raised and sent', async () => {
    await expect(map.getByRole('button', { name: /^Banner of/ })).toHaveCount(2);
    await page.keyboard.press('n');
    await host.getByRole('checkbox', { name: 'Longbowmen' }).check();
    await button(host, 'Split them off').click();
    await expect(map.getByRole('button', { name: /^Banner of/ })).toHaveCount(3);
    await button(orders, 'Join The Baron’s Host').click();
    await expect(map.getByRole('button', { name: /^Banner of/ })).toHaveCount(2);
    await button(map, 'Gallows Ford').hover();
    await expect(map.getByRole('tooltip')).toContainText(/Out of sight.*2 turns/);
    await app.shot('map-choosing');
    await button(map, 'Madison Hill').click();
    await expect(host).toContainText('Marches on Madison Hill');

    await button(orders, 'Raise a unit at Harret').click();
    await page.getByRole('menuitem', { disabled: false }).first().click();
    await expect(host).toContainText('4 units');
    await drag(page, button(map, 'Banner of Sir Christian’s Riding'), button(map, 'The Dark Wood'));
    await expect(orders.getByRole('status')).toHaveText('Every force has its orders. End the turn.');
  });

  // The computer moves as it sees fit, so the host goes after it until there have been three battles.
  const ways = Object.entries(WAYS);
  for (let turn = 1; ways.length > 0 || turn <= 3; turn++) {
    await expect(orders.getByRole('heading', { name: `Turn ${turn} of 12` })).toBeVisible();
    const { forces } = await stored();
    const quarry = forces.find(({ side }) => side === 'liche');
    if (turn > 1 && quarry) {
      await orders.getByRole('listitem').first().getByRole('button').click();
      await orders.getByLabel('March to').selectOption(quarry.place);
      await page.locator('[aria-expanded=true]').click();
    }
    await app.shot(`map-turn-${turn}`);
    await button(orders, 'End the turn').click();
    const nextTurn = orders.getByRole('heading', { name: `Turn ${turn + 1} of 12` });
    for (;;) {
      await expect(nextTurn.or(region(app, 'Next battle'))).toBeVisible();
      if (await nextTurn.isVisible()) break;
      const [name, settle] = ways.shift() ?? ['one more', WAYS['fought by the computer']];
      await test.step(`turn ${turn}: a battle is ${name}`, () => settle(app));
      await button(region(app, 'The aftermath'), 'Apply the aftermath').click({ timeout: 30_000 });
    }
  }

  await expect(region(app, 'News')).toContainText(/gathered \d+ gold/);
  await app.shot('map-after');
  const { battles, ledger } = await stored();
  expect(battles.slice(0, 3).map(({ matchId }) => matchId !== null)).toEqual([false, true, true]);
  expect(battles.every(({ aftermath }) => aftermath)).toBe(true);
  expect(ledger.find(({ unit, kind }) => unit === 'longbowmen' && kind === 'lost').amount).toBe(2);
});

test('draw a map over a picture, start a campaign on it for two, and chain two battles @long', async ({
  app,
}) => {
  const { page } = app;
  const tab = (name) => page.getByRole('tab', { name }).click();
  const problems = region(app, 'Problems');
  const stored = async () => (await app.ask('plan.list'))[0].content;
  const map = page.getByRole('group', { name: /^Map:/ });
  await app.go('/new/campaign');
  await page.getByRole('link', { name: 'Plan your own' }).click();
  await page.getByRole('button', { name: /A bare map/ }).waitFor();
  await app.shot('plan-new');
  await page.getByRole('button', { name: /A bare map/ }).click();
  await type(page, 'Name of the plan', 'Border War');

  await test.step('places and roads, with faults that say where, and undo', async () => {
    await button(page, 'Place').click();
    await map.click({ position: { x: 300, y: 250 } });
    await type(region(app, 'The place'), 'Name', 'Tom’s <b>Mill</b>');
    const mill = button(map, 'Tom’s <b>Mill</b>');
    await button(page, 'Road').click();
    await mill.click();
    await button(map, 'Southkeep').click();
    await expect(problems).toContainText('No road joins Tom’s <b>Mill</b> to Southkeep.');
    await expect.poll(async () => (await stored()).roads).toHaveLength(1);
    await button(page, 'Undo').click();
    await expect(problems).not.toContainText('No road');
    await button(page, 'Choose').click();
    await drag(page, mill, { x: 560, y: 260 });
    await expect.poll(async () => (await stored()).places[2].at[0]).toBeGreaterThan(600);
    await button(page, 'River').click();
    await drag(page, map, { x: 200, y: 640 });
    await expect.poll(async () => (await stored()).chart.rivers).toHaveLength(1);
    await app.shot('plan-place');
  });

  await test.step('a force for each side', async () => {
    await button(page, 'Start a campaign').click();
    for (const index of [1, 2]) {
      await problems
        .getByRole('button', { name: /must have a force/ })
        .first()
        .click();
      await button(page, 'Add a force').click();
      await page.getByLabel('Take an army').first().selectOption({ index });
    }
    await expect(problems).toContainText('Ready to play');
    await page.getByText('Heroes and heirs').click();
    await page
      .getByLabel(/^Epithet of/)
      .first()
      .fill('the Tall');
    await page.keyboard.press('Tab');
    await expect.poll(async () => (await stored()).lore).toMatchObject([{ epithet: 'the Tall' }]);
    await app.shot('plan-sides');
  });

  await test.step('a picture, but not a file that is none', async () => {
    await tab('About');
    const chooser = page.getByLabel('Picture of the map');
    await chooser.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('words') });
    await expect(page.getByText(/notes.png is not a JPEG/)).toBeVisible();
    await chooser.setInputFiles('docs/pictures/battle.jpg');
    await expect(map).toHaveCSS('background-image', /pictures\/[0-9a-f]{64}/);
  });

  await test.step('two people take turns behind a curtain', async () => {
    await button(page, 'Start a campaign').click();
    await expect(page.getByRole('heading', { name: 'Border War' })).toBeVisible();
    await page.getByLabel('Opponent').selectOption('human');
    await app.shot('plan-founding');
    await page
      .getByRole('button', { name: /Play as/ })
      .first()
      .click();
    await button(page, 'Show my map').click();
    await expect(map).toHaveCSS('background-image', /pictures\/[0-9a-f]{64}/);
    await app.shot('plan-played');
    await page.keyboard.press('e');
    await expect(region(app, 'Curtain')).toContainText('Turn 1');
    await expect(map).toBeHidden();
    await expect(page.getByRole('tab', { name: 'Armies' })).toBeHidden();
  });

  await test.step('a chain in which either result leads on', async () => {
    await app.go('/new/plan');
    await page.getByRole('button', { name: /A new chain/ }).click();
    for (const army of [0, 3]) {
      await button(page, 'Add a battle').click();
      await page.getByRole('dialog').getByRole('button', { name: /^As / }).nth(army).click();
    }
    await map.getByRole('button').first().click();
    await page.getByLabel('Defeat or a draw leads to').selectOption('battle-2');
    await expect(problems).toContainText('Ready to play');
    await expect
      .poll(async () => (await stored()).stages[0])
      .toMatchObject({ won: { to: 'battle-2' }, lost: { to: 'battle-2' } });
    await app.shot('plan-chain');
  });
});
