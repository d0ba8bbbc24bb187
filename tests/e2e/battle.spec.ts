import { marchingIn } from '../../src-shared/engine/rules/marching';
import { questionOf as questionUnder } from '../../src-shared/engine/rules/turn';
import { enemiesOf, unitOf, unitsOf } from '../../src-shared/kit/forces';
import { planMove } from '../../src-shared/kit/march/plan-move';
import { movableUnits } from '../../src-shared/kit/march/reach';
import { distance, towards, turnBetween } from '../../src-shared/space/pose';
import { expect, test } from './app';
import { ancients, Table } from './table';

const ANSWERS = { order: 'm', targets: 'Enter', reactions: 'v', retry: 'r', orders: 'e' };
const MOVEMENT_RULES = marchingIn(ancients.referee).way;
const questionOf = (state) => questionUnder(ancients.referee, state);

/** From the home screen; or, given a plan, with its seed and seats. */
async function takeTheField(app, plan) {
  await app.hurry();
  if (!plan) await app.page.getByRole('button', { name: /Fight a battle/ }).click();
  else
    await app.go(
      `/match/${(await app.ask('match.create', { scenario: 'sea-peoples-v-trojans', ...plan })).item.id}`,
    );
  const table = new Table(app);
  await table.ready();
  return table;
}

/** Answers whatever the dice bring up, until it is his move or the battle is over. */
async function untilMovement(table) {
  for (;;) {
    const state = await table.state();
    const about = questionOf(state)?.about;
    if (about === undefined || about === 'orders') return state;
    await table.press(ANSWERS[about]);
  }
}

/** Each free unit's drag at each enemy: charges first, and then the nearest. */
function attacksIn(state) {
  return movableUnits(MOVEMENT_RULES, state)
    .map((id) => unitOf(state, id))
    .flatMap((unit) =>
      enemiesOf(state, unit.side).map((enemy) => ({
        unit,
        enemy,
        plan: planMove(MOVEMENT_RULES, state, unit.id, enemy),
      })),
    )
    .filter(({ plan }) => plan.charge || plan.cost > 1)
    .sort(
      (a, b) =>
        Number(!a.plan.charge) - Number(!b.plan.charge) ||
        distance(a.unit, a.enemy) - distance(b.unit, b.enemy),
    );
}

test('a battle is fought to its end by dragging, and outlasts a restart', async ({ app }) => {
  const table = await takeTheField(app, { seed: 'dragging' });
  const tip = () => app.page.getByRole('status', { name: 'Planned order' });

  await test.step('zoom and pan', async () => {
    const opening = await table.view();
    const pointer = await table.pixels({ x: 24, y: 16 });
    await app.page.mouse.move(...pointer);
    await app.page.mouse.wheel(0, -400);
    await expect.poll(async () => (await table.view()).zoom).toBeGreaterThan(opening.zoom * 1.5);
    const close = await table.view();
    expect(Math.abs((await table.pixels({ x: 24, y: 16 }))[0] - pointer[0])).toBeLessThan(2);

    await table.pull({ x: 24, y: 16 }, { x: 27, y: 18 });
    await app.page.mouse.up();
    expect((await table.view()).x - close.x).toBeCloseTo(3 * close.zoom, -1);
    await app.page.getByRole('button', { name: 'The whole table' }).click();
    expect((await table.view()).zoom).toBeLessThan(opening.zoom);
    await app.page.getByRole('button', { name: 'The armies' }).click();
    expect(await table.view()).toEqual(opening);
  });

  await test.step('deploy', async () => {
    const archers = await table.unit('Weshesh Archers');
    await table.pull(archers, { x: archers.x + 2, y: 24 });
    await expect(tip()).toContainText('Deploy here');
    await table.drop();
    const placed = await table.unit('Weshesh Archers');
    expect(placed.x).toBeCloseTo(archers.x + 2, 0);
    expect(placed.y, 'held within the zone').toBe(29);
    await app.move(() => app.page.getByRole('button', { name: /Begin the battle/ }).click());
    await untilMovement(table);
  });

  await test.step('move, pivot and undo', async () => {
    const before = await table.unit('Peleset Warriors');
    await table.pull(before, towards(before, 0, 3));
    await expect(tip()).toContainText(/Advance [23]/);
    await table.drop();
    const moved = await table.unit('Peleset Warriors');
    expect(moved.y).toBeCloseTo(before.y - 3, 0);

    const { zoom } = await table.view();
    await table.pull(towards(moved, 0, moved.depth / 2 + 24 / zoom), towards(moved, 30, 6));
    await expect(tip()).toContainText('Pivot 30° right');
    await table.drop();
    expect(await table.unit('Peleset Warriors')).toMatchObject({ x: moved.x, y: moved.y, facing: 30 });

    await table.press('Control+z');
    expect(await table.unit('Peleset Warriors')).toEqual(moved);
    await app.move(() => app.page.getByRole('button', { name: 'Undo' }).click());
    expect(await table.unit('Peleset Warriors')).toEqual(before);
  });

  await test.step('move the whole line', async () => {
    const names = ['Sherden Guard', 'Peleset Warriors', 'Denyen Raiders'];
    const before = await Promise.all(names.map((name) => table.unit(name)));
    await app.page.getByRole('button', { name: /Whole line/ }).click();
    await table.pull(before[0], towards(before[0], 0, 7));
    await expect(tip()).toContainText('8 units: advance 4"');
    await table.drop();
    for (const { name, y } of before) expect((await table.unit(name)).y).toBeCloseTo(y - 4);
    await table.press('e');
  });

  await test.step('restart', async () => {
    const state = await untilMovement(table);
    const prompt = await app.page.locator('.prompt').innerText();
    const page = await app.restart();
    await page.getByRole('link', { name: /Sea Peoples v Trojans/ }).click();
    await table.ready();
    await expect(page.locator('.prompt')).toHaveText(prompt, { useInnerText: true });
    expect(await table.state()).toEqual(state);
  });

  await test.step('charge, and fight to the end', async () => {
    let charges = 0;
    for (let state = await untilMovement(table); !state.verdict; state = await untilMovement(table)) {
      const [attack] = attacksIn(state);
      // After the first few charges the enemy is left to come on, which is quicker.
      if (!attack || charges >= 3) {
        await table.press('e');
        continue;
      }
      await app.page.keyboard.press('Escape');
      await table.pull(attack.unit, attack.enemy);
      const promised = await tip().innerText();
      // The pointer falls on a whole pixel, so a move that only just fits may not be offered.
      if (!/^(Charge|Advance|Pivot)/.test(promised)) {
        await app.page.mouse.up();
        await table.press('e');
        continue;
      }
      await table.drop();
      if (!promised.startsWith('Charge')) continue;
      expect(promised).toMatch(/Win\s+\S+%\s+Draw\s+\S+%\s+Lose\s+\S+%/);
      const { line } = await app.storedMatch();
      const orders = line.flatMap(({ events }) => events).filter((event) => event.type === 'unitMoved');
      expect(orders.some(({ unit, charge }) => unit === attack.unit.id && charge)).toBe(true);
      charges++;
    }
    expect(charges).toBeGreaterThan(0);
  });

  const result = app.page.getByRole('region', { name: 'Result' });
  await expect(result.getByRole('region', { name: 'Sea Peoples' })).toContainText(/Lost \d+ of 30 stands/);
  await expect(result.getByRole('region', { name: 'Trojans' })).toContainText(/Lost \d+ of 30 stands/);
  await app.shot('battle-result');
  await result.getByRole('radio', { name: 'Luck' }).check();
  await expect(result.getByRole('row', { name: /^Melee/ })).toHaveCount(2);
  await app.shot('battle-luck');
  await result.getByRole('radio', { name: 'Turning points' }).check();
  await app.shot('battle-turning-points');
  const moment = result.getByRole('button', { name: /Watch$/ }).first();
  const [turn] = /Turn \d+/.exec(await moment.innerText());
  await moment.click();
  await expect(app.page.getByRole('toolbar', { name: 'Replay' })).toContainText(turn);
});

test('an army is deployed and moved by the keyboard alone', async ({ app }) => {
  const table = await takeTheField(app);
  const type = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };

  const chariots = await table.unit('Captured Chariots');
  await type('n', 'ArrowDown', 'ArrowDown');
  await expect(app.page.getByRole('region', { name: 'Unit' })).toContainText('Captured Chariots');
  await table.press('Enter');
  expect((await table.unit('Captured Chariots')).y).toBeCloseTo(chariots.y + 1);
  await table.press('Enter');
  await untilMovement(table);

  const before = await table.unit('Weshesh Archers');
  await type('Shift+N', 'ArrowRight', 'ArrowUp', 'ArrowUp');
  await table.press('Enter');
  const after = await table.unit('Weshesh Archers');
  expect(turnBetween(before.facing, after.facing)).toBe(15);
  expect(distance(before, after)).toBeCloseTo(2, 1);
});

test('two people fight a battle with real dice, and replay it @long', async ({ app }) => {
  const { page } = app;
  const seat = { player: 'human', realDice: true };
  const table = await takeTheField(app, {
    scenario: 'the-persian-gates',
    seats: { macedonians: seat, persians: seat },
  });
  const tray = page.getByRole('region', { name: 'Real dice' });
  await table.press('Enter');
  await table.press('Enter');
  await expect(tray).toContainText('initiative');

  const advanced = new Set();
  let [rolled, counted] = [0, false];
  for (let state = await table.state(); state.turn < 6 && !state.verdict; state = await table.state()) {
    const blanks = await tray.locator('.blank').count();
    const about = questionOf(state)?.about;
    if (!counted && (await tray.getByRole('button', { name: 'Give as counts' }).isVisible())) {
      const [, dice] = /(\d+)d6/.exec(await tray.getByRole('status').innerText());
      await tray.getByRole('button', { name: 'Give as counts' }).click();
      await page.getByLabel('How many show 2').fill(dice);
      await page.getByRole('button', { name: 'Enter the dice' }).click();
      await expect(page.getByRole('dialog')).toBeHidden();
      await app.settled();
      counted = true;
    } else if (blanks > 0) {
      await app.shot('battle-real-dice');
      await app.move(() =>
        page.keyboard.type(Array.from({ length: blanks }, () => '6152431'[rolled++ % 7]).join('')),
      );
    } else if (about === 'orders' && !advanced.has(`${state.turn} ${state.playing}`)) {
      advanced.add(`${state.turn} ${state.playing}`);
      await page.keyboard.type('lf');
      await table.press('Enter');
    } else {
      await table.press(ANSWERS[about]);
    }
  }
  const { line } = await app.storedMatch();
  const rolls = line
    .flatMap(({ events }) => events)
    .flatMap((event) => event.blows ?? event)
    .flatMap((event) => event.rolls ?? []);
  expect(rolls.filter(({ each }) => each).length).toBeGreaterThan(0);
  expect(rolls.filter(({ typed }) => !typed)).toEqual([]);
  expect(counted).toBe(true);

  await page.getByRole('button', { name: 'Replay' }).click();
  await page.getByRole('slider', { name: 'Position' }).fill('0');
  await expect(page.getByRole('region', { name: 'Log' })).not.toContainText('Turn 1');
  await page.getByRole('slider', { name: 'Position' }).fill(String(line.length));
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Turn 4');
});

test('the ruler, sight and the log tell of the table, and a line wheels @long', async ({ app }) => {
  const { page } = app;
  const table = await takeTheField(app, { seed: 'tools' });
  const [guard, royal] = [await table.unit('Sherden Guard'), await table.unit('Royal Guard')];

  await test.step('measure', async () => {
    const reading = page.getByRole('status', { name: 'Ruler' });
    await page.getByRole('button', { name: 'Ruler' }).click();
    await table.pull({ x: 10, y: 16 }, { x: 13, y: 20 });
    await page.mouse.up();
    await expect(reading).toHaveText(/^(4\.9|5|5\.1)"$/);
    await table.pull(guard, royal);
    await page.mouse.up();
    await expect(reading).toHaveText('Sherden Guard to Royal Guard: 20"');
    await page.getByRole('radio', { name: 'cm' }).check();
    await expect(reading).toContainText('50.8 cm');
    await app.shot('battle-ruler');
    await page.getByRole('radio', { name: 'Inches' }).check();
    await page.getByRole('button', { name: 'Ruler' }).click();
  });

  await test.step('look', async () => {
    await page.keyboard.press('o');
    await table.click(await table.unit('Weshesh Archers'));
    await expect(page.getByRole('status', { name: 'Sight' })).toHaveText(
      /Weshesh Archers can see [0-7] of 8/,
    );
    await app.shot('battle-sight');
    await page.keyboard.press('o');
  });

  await test.step('wheel in deployment, by the keys', async () => {
    await page.keyboard.type('lx');
    await expect(page.getByRole('status', { name: 'Planned order' })).toContainText('Wheel 5° right');
    await table.press('Enter');
    expect((await table.unit('Sherden Guard')).facing).toBe(5);
    await table.press('Control+z');
    await table.press('Enter');
    await untilMovement(table);
  });

  await test.step('wheel in movement, by the knob', async () => {
    const line = unitsOf(await table.state(), guard.side)
      .filter((unit) => Math.abs(unit.x - guard.x) < 5)
      .sort((a, b) => a.x - b.x);
    await page.keyboard.down('Shift');
    for (const unit of line) await table.click(unit);
    await page.keyboard.up('Shift');
    const knob = towards(line[0], 0, line[0].depth / 2 + 24 / (await table.view()).zoom);
    await table.pull(knob, towards(knob, 10, 2));
    await expect(page.getByRole('status', { name: 'Planned order' })).toContainText(
      /3 units: wheel \d+° right/,
    );
    await app.shot('battle-wheel');
    await table.drop();
    const after = await Promise.all(line.map(({ name }) => table.unit(name)));
    expect(after[0].facing).toBeGreaterThan(8);
    expect(after.map(({ facing }) => facing)).toEqual(Array(3).fill(after[0].facing));
    expect(distance(after[0], after[2])).toBeCloseTo(distance(line[0], line[2]), 1);
  });

  await table.click(guard);
  await expect(page.locator('.entry.lit')).toHaveText([/^Sherden Guard pivot/]);
});

test('the umpire moves, changes, removes and adds units, and can take it back @long', async ({ app }) => {
  const { page } = app;
  const table = await takeTheField(app, { seed: 'umpire' });
  const [panel, log] = ['Umpire', 'Log'].map((name) => page.getByRole('region', { name }));
  await table.press('Enter');
  await untilMovement(table);
  await page.getByRole('button', { name: 'Umpire' }).click();

  const royal = await table.unit('Royal Guard');
  await table.pull(royal, { x: 6.5, y: 11 });
  await expect(page.getByRole('status', { name: 'Planned order' })).toContainText('a river');
  await page.mouse.move(...(await table.pixels({ x: 24, y: 20 })));
  await table.drop();
  expect((await table.unit('Royal Guard')).y).toBeCloseTo(20, 0);

  await app.move(() => panel.getByRole('button', { name: 'Weaken' }).click());
  await app.move(() => panel.getByRole('checkbox', { name: 'Fleeing' }).click());
  await expect(panel.getByRole('checkbox', { name: 'Fleeing' })).toBeChecked();
  await app.shot('battle-umpire');
  await panel.getByRole('button', { name: 'Change' }).click();
  await page.getByRole('dialog').getByLabel('Name').first().fill('Old Guard');
  await app.shot('battle-umpire-change');
  await app.move(() => page.getByRole('button', { name: 'Change the unit' }).click());
  expect(await table.unit('Old Guard')).toMatchObject({ strength: 3, fielded: 4, markers: ['fleeing'] });

  await app.move(() => panel.getByRole('button', { name: 'Remove' }).click());
  await expect(log).toContainText('Old Guard are taken off by the umpire.');
  await panel.getByRole('button', { name: 'Put on the table' }).click();
  await app.move(() => table.click({ x: 20, y: 14 }));
  expect(await table.unit('Old Guard')).toMatchObject({ status: 'fighting', strength: 1 });

  await panel.getByRole('button', { name: 'Add a unit' }).click();
  await page.getByLabel('Start from').selectOption('Elephant');
  await app.shot('battle-umpire-add');
  await page.getByRole('button', { name: 'Choose its place' }).click();
  await expect(panel).toContainText('put down Elephant');
  await app.move(() => table.click({ x: 30, y: 12 }));
  await expect(log).toContainText('The umpire adds Elephant.');
  await table.press('Control+z');
  expect(await table.unit('Elephant')).toBeUndefined();

  await page.getByRole('button', { name: /Play on/ }).click();
  await expect(page.getByRole('button', { name: /End movement/ })).toBeVisible();
});

test('the first battle teaches a step at a time, even with the lessons off', async ({ app }) => {
  const table = await takeTheField(app, { scenario: 'first-battle', seed: 'lesson' });
  const lesson = app.page.getByRole('region', { name: 'Lesson' });
  await expect(lesson).toContainText('Meet your army');
  await app.shot('first-battle');
  await app.move(() => app.page.getByRole('button', { name: /Begin the battle/ }).click());
  if (questionOf(await table.state()).about === 'order') await table.press('m');
  await expect(lesson).toContainText('March!');
  const guards = await table.unit('Blue Guards');
  await table.pull(guards, towards(guards, 0, 4));
  await app.shot('first-battle-march');
  await table.drop();
  await expect(lesson).toContainText('Now the others');
  await lesson.getByRole('button', { name: 'No more lessons' }).click();
  await expect(lesson).toBeHidden();
});

test('a curtain falls between two people who plot in secret', async ({ app }) => {
  const seats = { defenders: { player: 'human' }, attackers: { player: 'human' } };
  const table = await takeTheField(app, { scenario: 'madison-hill', options: { secretOrders: true }, seats });
  const curtain = app.page.getByRole('dialog', { name: 'Pass the screen' });
  const lift = () => curtain.getByRole('button', { name: /^Show the table/ }).click();
  for (let ready = 0; ready < 2; ready++) {
    await expect(curtain).toBeHidden();
    await app.move(() => app.page.getByRole('button', { name: /Begin the battle/ }).click());
  }
  const first = await curtain.getByRole('heading').textContent();
  await lift();
  await table.press('e');
  await expect(curtain.getByRole('heading')).not.toHaveText(first);
  await curtain.getByRole('button', { name: 'I am playing both sides' }).click();
  await table.press('Control+z');
  await expect(curtain).toBeHidden();
});
