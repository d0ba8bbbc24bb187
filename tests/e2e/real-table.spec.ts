import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from './app';
import { Table } from './table';

/** A table with a red left half and a blue right half, seen from a chair, within the corners that the dialog starts with. */
function photograph() {
  const canvas = createCanvas(1000, 750);
  const context = canvas.getContext('2d');
  for (const [colour, corners] of [
    [
      '#888888',
      [
        [0, 0],
        [1000, 0],
        [1000, 750],
        [0, 750],
      ],
    ],
    [
      '#b04030',
      [
        [200, 112],
        [500, 112],
        [500, 660],
        [80, 660],
      ],
    ],
    [
      '#3050b0',
      [
        [500, 112],
        [800, 112],
        [920, 660],
        [500, 660],
      ],
    ],
  ]) {
    context.fillStyle = colour;
    context.beginPath();
    for (const [x, y] of corners) context.lineTo(x, y);
    context.fill();
  }
  return { name: 'table.png', mimeType: 'image/png', buffer: canvas.toBuffer('image/png') };
}

/** His hand at the table, which counts its taps in each turn. */
function handOn(app, table) {
  const { page } = app;
  const taps = {};
  const panel = page.locator('.real-table .panel');
  const tap = async (doIt) => {
    const [turn, before] = [await panel.locator('header strong').textContent(), await panel.textContent()];
    taps[turn] = (taps[turn] ?? 0) + 1;
    await page.keyboard.press('Shift');
    await doIt();
    await expect(panel).not.toHaveText(before);
    await app.settled();
  };
  const drag = async (unit, inches) => {
    await table.pull(unit, { x: unit.x + 0.2, y: unit.y - inches });
    await page.mouse.up();
  };
  return { panel, taps, tap, drag, press: (key) => tap(() => page.keyboard.press(key)) };
}

test('from Home, a battle of eight a side is copied, dragged and rolled at a real table, in few taps @long', async ({
  app,
}) => {
  const { page } = app;
  await page.getByRole('link', { name: /Play a game that it knows/ }).click();
  await page.getByText('Sea Peoples v Trojans').click();
  await page.getByRole('checkbox', { name: /Roll the fights myself/ }).check();
  await page.getByRole('button', { name: 'Take the field' }).click();
  const table = new Table(app);
  await table.ready();
  const { panel, taps, tap, drag, press } = handOn(app, table);
  await expect(panel).toContainText('48 inches across and 36 inches deep');
  await app.shot('real-terrain');

  const sheet = page.getByRole('region', { name: 'Fights to roll' });
  let [movedIn, entered] = [0, 0];
  for (let state = await table.state(); state.turn < 4; state = await table.state()) {
    const text = await panel.innerText();
    if (await sheet.isVisible()) {
      await app.shot('real-fights');
      await expect(sheet).not.toContainText('Pila thrown');
      const loss = sheet.getByRole('button', { name: 'Lost 1' }).first();
      if (await loss.isVisible()) {
        await tap(() => loss.click());
        entered++;
      }
      await press('Space');
    } else if (text.includes('Move second')) await press('h');
    else if (text.includes('End movement') && movedIn < state.turn) {
      movedIn = state.turn;
      const own = state.units.filter(
        ({ side, status }) => side === state.camps[0].side.id && status === 'fighting',
      );
      for (const unit of own) await tap(() => app.move(() => drag(unit, 4.4)));
    } else await press('Space');
  }
  expect(entered).toBeGreaterThan(0);
  expect(Math.max(taps['Turn 1'], taps['Turn 2'], taps['Turn 3'])).toBeLessThanOrEqual(25);
});

test('a campaign’s battle goes to a real table in one step', async ({ app }) => {
  const { item } = await app.ask('campaign.create', { template: 'sea-peoples' });
  await app.go(`/campaign/${item.id}`);
  await app.page.getByRole('button', { name: 'the computer', exact: true }).click();
  await expect(app.page.locator('.real-table .panel')).toContainText('A lettered square is 6 inches');
  expect((await app.storedMatch()).parent.id).toBe(item.id);
});

test('a battle on screen moves to a real table, keeps its place in the orders, and lies on a photograph @long', async ({
  app,
}) => {
  const { page } = app;
  const table = await Table.open(app, undefined, 'sea-peoples-v-trojans');
  await page.getByRole('button', { name: 'Players and dice' }).click();
  await page.getByRole('checkbox', { name: /Play with my own figures/ }).click();
  const { panel, tap, press } = handOn(app, table);
  await expect(panel).toContainText('A lettered square is 6 inches');
  await tap(() => page.getByRole('button', { name: 'Skip the rest' }).click());

  await page.getByRole('button', { name: 'Your table' }).click();
  await page.getByRole('button', { name: 'Photograph of the table' }).click();
  const picker = page.getByLabel('Photograph', { exact: true });
  await picker.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('no picture') });
  await expect(page.getByRole('alert')).toContainText('notes.png cannot be read as a picture');
  await picker.setInputFiles(photograph());
  await page.getByRole('button', { name: 'Far left' }).press('ArrowRight');
  await app.shot('real-corners');
  await page.getByRole('button', { name: 'Lay it under the units' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const isRedder = async (point) => {
    const [x, y] = await table.pixels(point);
    const context = createCanvas(1, 1).getContext('2d');
    context.drawImage(await loadImage(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })), 0, 0);
    const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
    return green > Math.max(red, blue) ? 'grass' : red > blue;
  };
  await expect.poll(() => isRedder({ x: 1.5, y: 20 })).toBe(true);
  expect(await isRedder({ x: 46.5, y: 20 })).toBe(false);

  while (!/2 of \d/.test(await panel.innerText()))
    await press((await panel.innerText()).includes('Move second') ? 'h' : 'Space');
  await app.shot('real-photograph');
  const [order, { item }] = [await panel.textContent(), await app.storedMatch()];
  await app.go('/');
  await app.go(`/match/${item.id}`);
  await expect(panel).toHaveText(order);

  const file = join(app.folder, 'battle.sandfile');
  app.commandLine('export', 'match', String(item.id), '--out', file);
  app.commandLine('import', file);
  const copy = (await app.ask('library.list')).find(({ id }) => id !== item.id);
  const [own, carried] = await Promise.all(
    [item, copy].map(({ id }) => app.ask('story.get', { item: id, part: 'table' })),
  );
  expect([own.photographs.length, carried.photographs.length]).toEqual([1, 1]);
  expect((await app.ask('match.open', { id: copy.id })).seats).toEqual((await app.storedMatch()).seats);
});
