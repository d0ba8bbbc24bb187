import { expect, test } from './app';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const region = (app, name) => app.page.getByRole('region', { name, exact: true });
const sheet = (app) => app.page.getByRole('group', { name: /^Map:/ });

async function type(within, label, text) {
  const field = within.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press('Tab');
}

/** Through spots that are given as shares of the sheet. */
async function draw(app, ...spots) {
  const { mouse } = app.page;
  const { x, y, width, height } = await sheet(app).boundingBox();
  // A test is quicker than any hand, and a key in between shows that this is no double press.
  await app.page.keyboard.press('Shift');
  for (const [index, [across, down]] of spots.entries()) {
    await mouse.move(x + across * width, y + down * height, { steps: index === 0 ? 1 : 4 });
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

test('a war of five nations is zoomed and panned, and its history is played back @long', async ({ app }) => {
  const { page } = app;
  const commanders = Object.fromEntries(
    ['aurenne', 'wexholm', 'zorvania', 'morvane'].map((side) => [side, 'drilled']),
  );
  let now = await app.ask('campaign.create', {
    template: 'amber-crown',
    seed: 'amber',
    commanders: { ...commanders, eisenmark: 'human' },
  });
  while (now.campaign.course.turn < 5) {
    const at = { id: now.item.id, revision: now.item.revision };
    now = await (now.front
      ? app.ask('campaign.resolveBattle', { ...at, run: true })
      : app.ask('campaign.endTurn', { ...at, side: null }));
  }
  await app.go(`/campaign/${now.item.id}`);
  const place = button(sheet(app), 'Bernstein');
  const whole = await place.boundingBox();
  await app.shot('atlas-war');

  await test.step('the wheel zooms about the pointer, a drag pans, and 0 shows the whole again', async () => {
    await place.hover();
    await page.mouse.wheel(0, -400);
    await expect.poll(async () => (await place.boundingBox()).width).toBeGreaterThan(2 * whole.width);
    const near = await place.boundingBox();
    expect(near.x + near.width / 2).toBeCloseTo(whole.x + whole.width / 2, -1);
    await app.shot('atlas-zoomed');
    await draw(app, [0.7, 0.5], [0.6, 0.5]);
    expect((await place.boundingBox()).x).toBeLessThan(near.x - 40);
    await page.keyboard.press('0');
    await expect.poll(async () => (await place.boundingBox()).x).toBeCloseTo(whole.x, 0);
  });

  await page.getByRole('tab', { name: 'History' }).click();
  const history = region(app, 'The history');
  const title = history.getByRole('heading', { level: 2 });
  await expect(title).toHaveText('The eve of war');
  await expect(history).toContainText('This is what was known at the time');
  await history.getByLabel('Turn', { exact: true }).fill('2');
  await expect(title).toHaveText('Late spring 1741');
  await app.shot('atlas-history');
  await history.getByLabel('Pace').selectOption('Fast');
  await button(history, 'Play').click();
  await expect(title).toHaveText('Autumn 1741');
  await expect(button(history, 'Play')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(title).toHaveText('Late summer 1741');
});

test('generated realms on paper are edited, down to their coasts and relics, and then played @long', async ({
  app,
}) => {
  const { page } = app;
  const tab = (name) => page.getByRole('tab', { name }).click();
  const stored = async () => (await app.ask('plan.list'))[0].content;
  const dialog = page.getByRole('dialog');
  await app.go('/new/plan');
  await page.getByRole('button', { name: /Generated realms/ }).click();
  await type(dialog, 'Nations', '4');
  await dialog.getByLabel('Names').selectOption('Northern');
  await app.shot('atlas-generate');
  await button(dialog, 'Edit this map').click();
  await expect(region(app, 'Problems')).toContainText('Ready to play');
  const first = await stored();

  await test.step('a coast, and a name on it', async () => {
    await button(page, 'Land').click();
    await draw(app, [0.4, 0.04], [0.6, 0.04], [0.6, 0.3], [0.4, 0.3]);
    await expect.poll(async () => (await stored()).chart.lands).not.toEqual(first.chart.lands);
    await button(page, 'Lettering').click();
    await draw(app, [0.5, 0.5]);
    await dialog.getByLabel('Words').fill('The <Wolds>');
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await stored()).chart.names.at(-1).text).toBe('The <Wolds>');
    await expect(dialog).toBeHidden();
    await draw(app, [0.5, 0.5], [0.5, 0.08]);
    await expect.poll(async () => (await stored()).chart.names.at(-1).at[1]).toBeLessThan(150);
    await expect(dialog).toBeHidden();
    await app.shot('atlas-coast');
  });

  await test.step('one nation goes, and another comes with a ruler, an ally and an army', async () => {
    await tab('Sides');
    await button(page, 'Remove this nation').click();
    await button(page, 'Add a nation').click();
    await type(page, 'Name of the side', 'Ruritania');
    await page.getByText(/^Ruler and heirs/).click();
    await button(page, 'Add a ruler').click();
    await type(page, 'Ruler', 'Rudolf');
    await page.getByLabel('War aim').selectOption('To humble a nation');
    await page.getByText('Wars and alliances').click();
    await page
      .getByLabel(/^With /)
      .first()
      .selectOption('Allied');
    await app.shot('atlas-sides');
    await button(page, 'Add a force').click();
    await button(page, 'Add units').first().click();
    await dialog.getByRole('textbox').fill('Hero: Rudolf\n20 Guards\n8 Hussars');
    await button(dialog, 'Add them').click();
    await button(page, 'Guards').click();
    await type(dialog, 'Might', '14');
    await app.shot('atlas-unit');
    await button(dialog, 'Save').click();
    await page.getByText('Heroes and heirs').click();
    await button(page, 'Relics, marks and bane').click();
    await dialog.getByRole('button', { name: /^Add a trait/ }).click();
    await dialog.getByLabel('Kind of mark').selectOption('relic');
    await button(dialog, 'Save').click();
    await expect(dialog.getByRole('alert')).toContainText('a name cannot be empty');
    await dialog.getByLabel('Name of the mark').fill('The red rose');
    await app.shot('atlas-marks');
    await button(dialog, 'Save').click();
    await page.getByText(/^Successors in command/).click();
    await button(page, 'Add a successor').click();
    await app.shot('atlas-army');
  });

  await tab('War');
  await type(page, 'First year', '1894');
  await app.shot('atlas-terms');
  await tab('About');
  await button(page, 'Change the aftermath’s tables').click();
  await type(dialog, 'Spoils of a victory', '7');
  await app.shot('atlas-tables');
  await button(dialog, 'Save').click();
  await expect.poll(async () => (await stored()).tables.spoils).toBe(7);
  const plan = await stored();
  expect(plan.powers.at(-1)).toMatchObject({
    side: { name: 'Ruritania' },
    dynasty: [{ name: 'Rudolf', aim: { kind: 'humble' } }],
    forces: [{ units: [{ isHero: true }, { name: 'Guards', strength: 20, might: 14 }, { name: 'Hussars' }] }],
    successors: [{ name: 'Successor 1' }],
  });
  expect(plan.diplomacy.alliances).toHaveLength(1);
  expect(plan.lore.at(-1)).toMatchObject({
    hero: 'rudolf',
    marks: [{ kind: 'relic', name: 'The red rose' }],
  });

  await button(page, 'Start a campaign').click();
  await page.getByRole('button', { name: /^Watch the war/ }).click();
  await expect(page.getByText(/Early spring 1894/).first()).toBeVisible();
});
