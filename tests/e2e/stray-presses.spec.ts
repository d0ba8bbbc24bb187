import { GRACE_MS } from '../../src-renderer/app/stray-presses/controls';
import { expect, test } from './app';
import { ancients, Table } from './table';

/** However long the test takes between two presses, the window then takes them for a quick pair. */
function stopTheClock(page) {
  return page.evaluate((graceMs) => {
    const [now, later] = [performance.now(), window.setTimeout];
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
    performance.now = () => now;
    Object.assign(window, { setTimeout: (work, ms) => (ms === graceMs ? 0 : later(work, ms)) });
  }, GRACE_MS);
}

test('the second press of a double one does not reach the control that came in its place', async ({
  app,
}) => {
  const { keyboard, mouse } = app.page;
  const table = await Table.open(app, ancients, 'sea-peoples-v-trojans');
  const shapeAMove = async () => {
    for (const key of ['n', 'ArrowDown']) await keyboard.press(key);
    await expect(table.button(/Confirm/)).toBeEnabled();
  };
  const stillDeploying = async (steps) => {
    await expect(table.button(/Begin the battle/)).toBeVisible();
    expect((await app.storedMatch()).line).toHaveLength(steps);
  };
  const { length } = (await app.storedMatch()).line;

  await stopTheClock(app.page);

  await shapeAMove();
  await table.choose(/Confirm/);
  await mouse.down();
  await mouse.up();
  await stillDeploying(length + 1);

  await shapeAMove();
  await table.press('Enter');
  await keyboard.press('Enter');
  await stillDeploying(length + 2);

  // Nor does it reach what lay behind a dialog.
  await keyboard.press('F1');
  const close = app.page.getByRole('dialog').getByRole('button', { name: 'Close' });
  const { x, y, width, height } = await close.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  await close.click();
  await expect(close).toBeHidden();
  const topmost = async ([left, top]) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return document.elementFromPoint(left, top).closest('#app') ? 'the page' : 'the shield';
  };
  expect(await app.page.evaluate(topmost, spot)).toBe('the shield');
});

test('hammering on Space through the last animation leaves the result on screen', async ({ app }) => {
  const { page } = app;
  await app.ask('settings.change', { teaching: false });
  await page.reload();
  const seats = Object.fromEntries(
    ['red', 'blue', 'green', 'white'].map((side) => [side, { player: 'drilled' }]),
  );
  const { item } = await app.ask('match.create', { scenario: 'circus', seats, options: { laps: 1 } });
  await app.go(`/match/${item.id}?open=start`);
  const result = page.getByRole('region', { name: 'Result' });
  await expect(page.getByRole('button', { name: /^Skip/ })).toBeVisible();
  while (!(await result.isVisible())) await page.keyboard.press('Space', { delay: 50 });
  await page.keyboard.press('Space');
  await expect(result).toBeFocused();
  expect(await app.ask('library.list')).toHaveLength(1);
});
