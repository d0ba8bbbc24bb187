import { createCanvas } from '@napi-rs/canvas';
import { ANNOTATED } from '../support/annotated-game';
import { expect, test } from './app';
import { faultsOn } from './axe';

const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });

/** A test is quicker than any hand, and the window drops a press that follows too closely on a change under the pointer. */
async function press(control) {
  await control.page().mouse.move(0, 0);
  await control.click();
}

async function choose(page, menu, entry) {
  await press(button(page, menu));
  await press(page.getByRole('menuitem', { name: entry }));
}

async function type(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press('Tab');
}

const goTo = (page, name) => press(button(page.getByRole('navigation', { name: 'Parts of the game' }), name));
const openTab = (page, name) => press(button(page.getByRole('navigation', { name: 'Designer' }), name));

async function openDesign(app, text) {
  const { id } = await app.ask('design.create', { text, name: 'Raid' });
  await app.go(`/design/${id}`);
  await expect(app.page.getByRole('list', { name: 'Chances' })).toBeVisible();
  return id;
}

function storedText(app, id) {
  return expect.poll(async () => (await app.ask('design.open', { id })).content);
}

/** In light and in dark. */
async function look(app, name) {
  expect(await faultsOn(app.page, name)).toEqual([]);
  await app.shot(`designer-${name}-dark`);
  await app.page.evaluate(() => (document.documentElement.dataset.appearance = 'light'));
  await app.shot(`designer-${name}`);
}

test('a newcomer answers the questions, changes his game, tries it and comes back', async ({ app }) => {
  const { page } = app;
  await app.go('/games');
  await page.getByRole('link', { name: 'Design a game' }).click();
  await field(page, 'What is it called?').fill('Kitchen Table');
  await page.getByRole('radio', { name: 'Medieval' }).check();
  await look(app, 'questions');
  await button(page, 'Make this game').dblclick();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kitchen Table');
  const [{ id }, ...others] = await app.ask('design.unkept');
  expect(others).toEqual([]);

  const grid = region(page, 'Every troop type against every other');
  await expect(grid.getByTitle('Billmen against Billmen')).toHaveText('1.00');
  await look(app, 'troops');
  await type(page, 'Skill of Billmen', '3');
  await expect(grid.getByTitle('Billmen against Billmen')).toHaveText('1.33');
  await type(page, 'Strength of Billmen', 'lots');
  await expect(page.getByText('Strength of Billmen has to be a whole number from 1 to 1,000.')).toBeVisible();
  await expect(field(page, 'Strength of Billmen')).toHaveValue('4');
  await type(page, 'Name of the troop type Billmen', 'Levy');
  await storedText(app, id).toContain('Vanguard: { Levy: 3,');

  await goTo(page, 'Fight');
  await press(button(page, 'Target’s ground is cover'));
  await expect(grid.getByTitle('Levy against Levy')).toHaveText('1.00');
  await choose(page, 'Add a modifier', 'Something else');
  await expect(field(page, 'Name of the modifier').last()).toBeFocused();
  await page.keyboard.type('charging');
  await press(button(page, 'When it applies: always'));
  await look(app, 'condition');
  await page.keyboard.type('unit has moved');
  await page.keyboard.press('Enter');
  await storedText(app, id).toContain('- { name: charging, when: unit.moved, roll: hits, dice: 1 }');
  await expect(region(page, 'In the rulebook')).toContainText(
    'If the unit has moved this turn, “hits” has 1 more die.',
  );

  await press(button(page, /^Score needed: the unit’s skill/));
  await page.keyboard.type('6');
  await storedText(app, id).toContain('{ dice: unit.strength, need: 6 }');
  await page.keyboard.press('Escape');
  await storedText(app, id).toContain('{ dice: unit.strength, need: unit.skill }');
  await look(app, 'attack');

  for (const name of ['The game', 'Terrain', 'Markers', 'The turn', 'Move', 'Morale', 'Victory', 'Armies']) {
    await goTo(page, name);
    await look(app, name.toLowerCase().replace('the ', ''));
  }
  expect(await app.ask('game.list')).toEqual([]);

  await button(page, 'Try it').dblclick();
  await app.settled();
  expect((await app.storedMatch()).rules).toMatch(/^kitchen-table@/);
  await press(page.getByRole('link', { name: 'Kitchen Table' }));
  await expect(region(page, 'Armies')).toBeVisible();
  expect((await app.ask('design.history', { id })).trials).toHaveLength(1);
  await app.go('/games');
  await press(button(page, 'Change it'));
  await expect(page).toHaveURL(new RegExp(`design/${id}$`));
});

test('the text and the forms stay in step, and work in progress survives a kill @long', async ({ app }) => {
  let { page } = app;
  const id = await openDesign(app, ANNOTATED);
  await type(page, 'Points of Riders', '14');
  await openTab(page, 'Text');
  const text = page.getByRole('textbox', { name: 'The game’s file' });
  await expect(text).toContainText(
    'Riders:   { points: 14, strength: 3, move: 4, fire power: 3, tags: mounted } # too good?',
  );
  await expect(text).toHaveCSS('white-space', 'break-spaces');

  await text.getByText('move: { kind: move').click();
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.type(' + unit.fi');
  await expect(page.getByRole('option', { name: /unit.fire_power/ })).toBeVisible();
  await expect(page.locator('.cm-lintRange-error')).toHaveText('distance: unit.move + unit.fi');
  await look(app, 'text');
  await storedText(app, id).toContain('unit.move + unit.fi }');

  page = await app.restart();
  await press(page.getByRole('link', { name: /Raid.*1 fault to mend/ }));
  await type(page, 'Move of Riders', '5');
  await press(button(page, 'Try it'));
  await expect(page.getByText('It has 1 fault to mend')).toBeVisible();
  await press(button(page, /Nothing is called "unit.fi"/));
  await expect(button(page, /^Distance/)).toBeFocused();
  await look(app, 'fault');
  await page.keyboard.press('Enter');
  await press(page.getByRole('option', { name: 'the unit’s move' }));
  await storedText(app, id).toBe(
    ANNOTATED.replace('points: 12, strength: 3, move: 4', 'points: 14, strength: 3, move: 5'),
  );

  await goTo(page, 'Markers');
  await choose(page, 'More for Shaken', 'Delete the marker');
  await expect(page.getByRole('dialog')).toContainText('It is used by Fight: modifier “in cover”');
  await press(button(page, 'Delete it'));
  await storedText(app, id).not.toContain('gets: shaken');
  await openTab(page, 'Text');
  await expect(page.getByRole('textbox', { name: 'The game’s file' })).toBeFocused();
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('textbox', { name: 'The game’s file' })).toContainText('# but it may run');
  await storedText(app, id).toContain('gets: shaken');
});

test('a playtest finds troops that are too cheap, and two versions are compared @long', async ({ app }) => {
  const { page } = app;
  const id = await openDesign(
    app,
    ANNOTATED.replace('points: 10', 'points: 6').replace('hits >= 3', 'hits >= 9'),
  );
  await openTab(page, 'Playtest');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(region(page, 'Are the points fair?')).toContainText('Too cheap: Spearmen.', {
    timeout: 90_000,
  });
  await expect(region(page, 'Does every rule matter?')).toContainText('Fight: result 1');
  await look(app, 'playtest');

  await page.getByLabel('How many battles').selectOption({ label: '10,000 battles' });
  await press(button(page, 'Play again'));
  await expect(page.getByText(/^[1-9]\d+ of 10,000/)).toBeVisible({ timeout: 60_000 });
  await press(button(page, 'Cancel'));
  await expect(page.getByText('findings are from 900 battles')).toBeVisible();

  await openTab(page, 'Versions');
  await press(button(page, 'Keep this version'));
  await expect(button(page, 'This version is kept')).toBeDisabled();
  await openTab(page, 'Playtest');
  await press(button(page, /^Make Spearmen \d+ points/));
  await storedText(app, id).not.toContain('points: 6');
  await openTab(page, 'Forms');
  await type(page, 'Strength of Spearmen', '12');
  await openTab(page, 'Versions');
  await expect(page.getByRole('list', { name: 'Changes to the rules' })).toContainText(
    'has strength 4 → has strength 12',
  );
  await page.getByLabel('How many battles').selectOption({ index: 0 });
  await press(button(page, 'Play both'));
  await expect(region(page, 'Compare two versions')).toContainText(
    'changed by more than chance would: “Length in turns”',
    { timeout: 90_000 },
  );
  await look(app, 'versions');
});

test('a picture of his own figures is drawn on the counter @long', async ({ app }) => {
  const { page } = app;
  await openDesign(app, ANNOTATED);
  const chooser = page.locator('input[type=file]');
  await chooser.setInputFiles({
    name: 'notes.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('not a picture'),
  });
  await expect(page.getByText('notes.jpg is not a JPEG')).toBeVisible();

  const photograph = createCanvas(900, 600);
  const brush = Object.assign(photograph.getContext('2d'), { fillStyle: '#ff00ff' });
  brush.fillRect(0, 0, 900, 600);
  Object.assign(brush, { fillStyle: '#ffffff' }).fillRect(300, 0, 300, 150);
  await chooser.setInputFiles({
    name: 'spears.png',
    mimeType: 'image/png',
    buffer: photograph.toBuffer('image/png'),
  });
  const middleOf = (canvas) =>
    [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data].map(
      (it) => it > 127,
    );
  await expect
    .poll(() => region(page, 'Look of Spearmen').locator('canvas').evaluate(middleOf))
    .toEqual([true, false, true, true]);
  await press(button(page, 'Try it'));
  await app.settled();
  await app.shot('designer-photograph');
});

test('a game from the shelf is copied, and is given a choice, an attempt and a card @long', async ({
  app,
}) => {
  const { page } = app;
  await app.go('/games');
  await choose(page, 'More for Start Line', 'Change a copy');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My Start Line');
  const [{ id }] = await app.ask('design.unkept');
  await expect(page.getByTitle('Tank against Tank')).toBeVisible();
  await look(app, 'shelf-troops');

  await goTo(page, 'Fire');
  await choose(page, 'Add to Fire: result 1', 'The target has a choice');
  await storedText(app, id).toContain('chooses: { stand: { loses: 1 }, give ground: { retreats: 1 } }');
  await look(app, 'shelf-choice');
  await choose(page, 'Add to Fire', 'Have it need a roll first');
  await storedText(app, id).toContain('attempt: { roll: { dice: 2 }, passes: roll >= 6 }');
  await expect(region(page, 'Odds')).toContainText('The attempt passes 72% of the time.');
  await look(app, 'shelf-attempt');
  await goTo(page, 'Cards');
  await choose(page, 'Add a card', 'A plain card');
  await choose(page, 'Add to Advance', /bonus/);
  await expect(region(page, 'In the rulebook')).toContainText('Advance');
  await look(app, 'shelf-cards');
  await goTo(page, 'Reactions');
  await look(app, 'shelf-reactions');
  await expect(page.getByRole('list', { name: 'Faults and warnings' })).toBeHidden();
});

test('a slip loses nothing: a fault, a garbled text, or the window closed on a name', async ({ app }) => {
  const { page } = app;
  const id = await openDesign(app, ANNOTATED);
  await goTo(page, 'Markers');
  await choose(page, 'More for Shaken', 'Delete the marker');
  await press(button(page, 'Delete it'));
  await goTo(page, 'Move');
  await choose(page, 'More for Move', 'Delete the action');
  await press(button(page, 'Delete it'));
  await expect(field(page, 'Name of the action fight')).toBeVisible();
  await expect(region(page, 'In the rulebook').getByRole('heading')).toHaveText('Fight');

  await openTab(page, 'Text');
  await page.getByText('Riders:   {').click();
  await page.keyboard.insertText('"oops: [ {');
  await openTab(page, 'Forms');
  await expect(page.getByText('the forms may leave out some of your game')).toBeVisible();
  await look(app, 'garbled');
  await press(button(page, 'Go back to when it had no fault'));
  await storedText(app, id).toBe(ANNOTATED);

  await openTab(page, 'Text');
  await field(page, 'The game’s file').press('Control+a');
  await page.keyboard.press('Delete');
  await storedText(app, id).toBe('');
  await press(page.getByRole('link', { name: 'Your games' }));
  await press(page.getByRole('link', { name: /fault/ }));
  await openTab(page, 'Forms');
  await press(button(page, 'Go back to when it had no fault'));
  await storedText(app, id).toBe(ANNOTATED);

  await goTo(page, 'Fight');
  await choose(page, 'More for Fight', 'Start afresh as a move');
  await press(button(page, 'Start afresh'));
  await expect(button(page, /^Distance/)).toBeVisible();

  await goTo(page, 'Troops');
  await field(page, 'Name of the troop type Riders').fill('Lancers');
  const gone = app.electron.waitForEvent('close');
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await gone;
  await app.start();
  await storedText(app, id).toContain('Lancers: 2');
});

test('typing goes on while heavy odds are worked out @long', async ({ app }) => {
  const { page } = app;
  const id = await openDesign(
    app,
    ANNOTATED.replace('need: 4 }', 'sides: 100, keep: 40, explodes: 100 }').replace('need: 1', 'plus: 1'),
  );
  await type(page, 'Fire power of Spearmen', '300');
  const grid = region(page, 'Every troop type against every other');
  await expect(grid).toHaveAttribute('aria-busy', 'true');
  await field(page, 'Your words on Spearmen').pressSequentially('Very many.');
  await storedText(app, id).toContain('about: Very many.');
  await expect(page.getByText('These are sampled')).toBeVisible({ timeout: 60_000 });
});

test('a copy of Horse and Musket is given a new formation, and is tried @long', async ({ app }) => {
  const { page } = app;
  await app.go('/new/design');
  await press(button(page, 'Start from Horse and Musket'));
  await goTo(page, 'Blocks');
  await choose(page, 'Add a formation', 'A wide one');
  await goTo(page, 'The turn');
  await expect(region(page, 'Phases')).toContainText('form square or form open order');
  await goTo(page, 'Presentation');
  await press(button(page, 'Open Lessons in the text'));
  await expect(page.locator('.cm-activeLine')).toHaveText('lessons:');
  await press(button(page, 'Try it'));
  await app.settled();
  expect((await app.storedMatch()).rules).toMatch(/^my-horse-and-musket@/);
});
