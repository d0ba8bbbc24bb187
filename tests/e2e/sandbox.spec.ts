import { expect, test } from './app';
import { Table } from './table';

const button = (app, name) => app.page.getByRole('button', { name, exact: true });
const tab = (app, name) => app.page.getByRole('tab', { name }).click();
const problems = (app) => app.page.getByRole('region', { name: 'Problems' });

async function type(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press('Tab');
}

async function opened(app) {
  const table = new Table(app);
  await expect.poll(async () => (await table.view()).width).toBeGreaterThan(0);
  return table;
}

async function drag(table, from, to) {
  await table.pull(from, to);
  await table.app.page.mouse.up();
}

const stored = async (app) => (await app.ask('scenario.list'))[0].content.setup;

test('build an army, draw a scenario for it, and play that to the end @long', async ({ app }) => {
  await app.hurry();

  await test.step('an army from scratch, with a hero and a changed profile', async () => {
    const { page } = app;
    await page.getByRole('link', { name: /Build an army/ }).click();
    await page.getByRole('button', { name: 'From scratch' }).click();
    await type(page, 'Name of the army', 'Ithacans');
    for (const troop of [/^Archers/, /^Hoplites/]) {
      await button(app, 'Add a unit').click();
      await page.getByRole('dialog').getByRole('button', { name: troop }).click();
    }
    await type(page, 'Name', 'Oarsmen');
    await type(page, 'Fight value', '5');
    await button(app, 'Pilum').click();
    await button(app, 'Add a hero').click();
    await type(page, 'Name', 'Odysseus');
    await button(app, 'More for Oarsmen').click();
    await page.getByRole('menuitem', { name: 'Duplicate' }).click();
    await button(app, 'Add a hero').click();
    await expect(page.getByText(/at most one hero for every 4 units/)).toBeVisible();
    await app.shot('sandbox-army');
    await button(app, 'Undo').click();
    await expect
      .poll(async () => (await app.ask('army.list'))[0].content.units)
      .toMatchObject([
        { name: 'Archers' },
        {
          name: 'Oarsmen',
          hero: { name: 'Odysseus' },
          troop: { fightValue: 5, traits: ['phalanx', 'long-spears', 'pilum'] },
        },
        expect.not.objectContaining({ hero: expect.anything() }),
      ]);
  });

  await test.step('a table, whose faults are listed until they are mended', async () => {
    const { page } = app;
    await page.getByRole('link', { name: 'Battles' }).click();
    await page.getByRole('link', { name: /Draw a scenario/ }).click();
    await page.getByRole('button', { name: /A bare table/ }).click();
    const table = await opened(app);
    await type(page, 'Name of the scenario', 'The homecoming');
    await app.shot('sandbox-bare');
    for (const army of ['Ithacans', 'Gauls']) {
      await problems(app)
        .getByRole('button', { name: /no units start/ })
        .first()
        .click();
      await page.getByLabel('Take an army').selectOption({ label: army });
    }
    await expect(problems(app)).toHaveText('Ready to play');

    await button(app, 'River').click();
    await table.click({ x: 0.5, y: 17 });
    await table.click({ x: 24, y: 19 });
    await app.shot('sandbox-drawing');
    await page.mouse.dblclick(...(await table.pixels({ x: 47.5, y: 17 })));
    await type(page, 'Name', 'the Styx');
    await expect(problems(app)).toContainText('The armies cannot reach each other');
    await button(app, 'Bridge').click();
    await table.click({ x: 30, y: 18.5 });
    await expect(problems(app)).toHaveText('Ready to play');
    await button(app, 'Wood').click();
    await drag(table, { x: 4, y: 21 }, { x: 12, y: 27 });
    await drag(table, { x: 8, y: 24 }, { x: 40, y: 24 });
    await button(app, 'Objective').click();
    await table.click({ x: 30, y: 18.5 });

    await drag(table, { x: 26, y: 29 }, { x: 12, y: 18 });
    await expect(problems(app)).toContainText('Oarsmen: standing in the Styx.');
    await button(app, 'Play').click();
    await expect(page.getByRole('alert')).toContainText('It cannot be played yet. Oarsmen');
    await app.shot('sandbox-fault');
    await expect.poll(async () => (await app.ask('library.list'))[0].summary).toMatch(/^Not ready to play/);
    await page.keyboard.press('Control+z');
    await expect(problems(app)).toHaveText('Ready to play');
    await page.keyboard.press('Control+Shift+z');
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'e'])
      await page.keyboard.press(key);
    await expect(problems(app)).toHaveText('Ready to play');

    const places = async () => (await stored(app)).armies[1].units.map(({ at }) => at);
    await page.keyboard.down('Shift');
    await drag(table, { x: 0.5, y: 12 }, { x: 47.5, y: 0.5 });
    await page.keyboard.up('Shift');
    await page.keyboard.press('ArrowDown');
    await expect.poll(async () => (await places()).every(Boolean)).toBe(true);
    const line = await places();
    await drag(table, line[0], { x: line[0].x, y: line[0].y + 2 });
    await expect.poll(places).toEqual(line.map((at) => ({ ...at, y: expect.closeTo(at.y + 2) })));
    await app.shot('sandbox-several');

    await tab(app, 'Victory');
    await type(page, 'Turn limit', '3');
    await button(app, 'Add a term').click();
    await page.getByRole('menuitem', { name: 'Protect a hero' }).click();
    await page.getByLabel('Hero', { exact: true }).selectOption({ label: 'Odysseus' });
    await expect.poll(async () => (await stored(app)).victory.at(-1).hero).toBeDefined();
    await app.shot('sandbox-editor');
  });

  await test.step('it is all there after a power cut, and is played out', async () => {
    const page = await app.restart();
    const { table, armies, victory } = await stored(app);
    expect(table.terrain.map(({ kind }) => kind)).toEqual(['river', 'bridge', 'wood']);
    expect(Math.min(...table.terrain[2].outline.map(({ x }) => x))).toBeCloseTo(36, 0);
    expect(armies[0].units[1].at).toMatchObject({ y: 22, facing: 15 });
    expect(victory.map(({ kind }) => kind)).toEqual(['break', 'hold', 'protect']);

    await page.getByRole('link', { name: 'Battles' }).click();
    await page.getByRole('radiogroup', { name: 'Your scenarios' }).getByText('The homecoming').click();
    await app.shot('sandbox-battles');
    await button(app, 'Edit').click();
    await button(app, 'Play').click();
    await page.getByLabel('Who plays Ithacans').selectOption('drilled');
    await button(app, 'Take the field').click();
    await expect(page).toHaveURL(/match/);
    await expect.poll(async () => (await app.storedMatch()).item.finished, { timeout: 30_000 }).toBe(true);
    const { item, outcome } = await app.storedMatch();
    expect(item.name).toBe('The homecoming');
    expect(outcome.turns).toBeLessThanOrEqual(3);
  });
});

test('a quick battle is fought on the table that was shown, or opens in the editor @long', async ({
  app,
}) => {
  const { page } = app;
  for (const next of ['Open in the editor', 'Take the field']) {
    await app.go('/new/battle');
    await page.getByRole('link', { name: /Quick battle/ }).click();
    await page.getByLabel('The south army').selectOption({ label: 'Trojans' });
    await button(app, 'Another table').click();
    await type(page, 'Seed', 'Troy');
    await app.shot('sandbox-quick');
    await button(app, next).click();
    await opened(app);
  }
  const { start } = await app.storedMatch();
  expect(start.camps.map(({ side }) => side.name)).toEqual(['Trojans', 'Rival Trojans']);
  expect(start.table).toEqual((await stored(app)).table);
});
