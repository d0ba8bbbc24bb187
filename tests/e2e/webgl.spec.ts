import { createCanvas, loadImage } from '@napi-rs/canvas';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { madisonHill } from '@shared/games/madison-hill';
import { ensureWebGlElectron } from '../../scripts/lib/webgl-runtime.mjs';
import { expect, test as base } from './app';
import { Table } from './table';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  launch: ({}, use) =>
    use({
      executablePath: ensureWebGlElectron(),
      flags: ['--use-angle=swiftshader-webgl', '--enable-unsafe-swiftshader'],
    }),
});

/** The renderers smooth edges differently, so pictures are compared by the mean colours of small squares. */
const SQUARE = { pixels: 6, tolerance: 22 };
/** How many squares may differ. The editor's step shows that one outline changes many more. */
const STRAY_SQUARES = 3;

const board = (app) => app.page.locator('[data-renderer] canvas');
const drawnWith = (app) => board(app).evaluate((canvas) => (canvas.getContext('2d') ? 'canvas' : 'webgl'));

/** The board as the screen shows it. */
async function pictureOf(app, name?) {
  const png = await app.page.screenshot({ clip: await board(app).boundingBox() });
  if (name && process.env.SANDTABLE_SHOTS)
    writeFileSync(join(process.env.SANDTABLE_SHOTS, `${name}.png`), png);
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
  const across = Math.ceil(width / SQUARE.pixels);
  const squares = Array.from({ length: across * Math.ceil(height / SQUARE.pixels) }, () => [0, 0, 0]);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const square = squares[Math.floor(y / SQUARE.pixels) * across + Math.floor(x / SQUARE.pixels)];
      for (let channel = 0; channel < 3; channel++)
        square[channel] += data[4 * (y * width + x) + channel] / SQUARE.pixels ** 2;
    }
  return squares;
}

const squaresApart = (a, b) =>
  a.filter((square, at) =>
    square.some((level, channel) => Math.abs(level - b[at][channel]) > SQUARE.tolerance),
  ).length;

/** Once the view has come to rest and been baked afresh. */
async function stillPictureOf(app, name?) {
  for (let last = await pictureOf(app); ;) {
    await app.page.waitForTimeout(200);
    const next = await pictureOf(app, name);
    if (squaresApart(last, next) === 0) return next;
    last = next;
  }
}

const comesTo = (app, wanted, name) =>
  expect
    .poll(async () => squaresApart(await pictureOf(app, name), wanted), { message: name })
    .toBeLessThanOrEqual(STRAY_SQUARES);

/** As the settings would, but with the pointer and the focus left where they are. */
async function drawWith(app, choice, renderer?) {
  await app.page.evaluate((newValue) => {
    localStorage.setItem('graphics', newValue);
    dispatchEvent(new StorageEvent('storage', { key: 'graphics', newValue, storageArea: localStorage }));
  }, choice);
  if (renderer) await expect.poll(() => drawnWith(app)).toBe(renderer);
}

/** The board on screen must be under WebGL, and look the same under the canvas renderer. */
async function compareRenderers(app, name) {
  expect(await drawnWith(app)).toBe('webgl');
  const webgl = await stillPictureOf(app, `${name}-webgl`);
  await drawWith(app, 'plain', 'canvas');
  await comesTo(app, webgl, `${name}-canvas`);
  await app.go('/library');
  await expect(board(app)).toBeHidden();
  await drawWith(app, 'card');
}

const loseContext = (app) =>
  board(app).evaluate(
    (canvas) =>
      new Promise((lost) => {
        canvas.addEventListener('webglcontextlost', () => lost(null));
        window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        window.loser.loseContext();
      }),
  );

async function openMatch(app, scenario) {
  await app.go(`/match/${(await app.ask('match.create', { scenario, seed: 'webgl' })).item.id}`);
  await app.settled();
}

test('every kind of stage looks the same under WebGL, and again after its context is lost', async ({
  app,
}) => {
  const { page } = app;
  await app.ask('settings.change', { pace: 'instant', teaching: false });
  await drawWith(app, 'card');
  await page.reload();

  await test.step('a battle, with what a regiment can see', async () => {
    await openMatch(app, 'madison-hill');
    const table = new Table(app, madisonHill);
    await page.getByRole('button', { name: 'Sight' }).click();
    await table.click((await table.state()).units[0]);
    await page.mouse.move(0, 0);
    const whole = await stillPictureOf(app);
    await loseContext(app);
    await page.evaluate(() => window.loser.restoreContext());
    await comesTo(app, whole, 'battle-restored');
    await compareRenderers(app, 'battle');
  });

  await test.step('a race in a turn, where the track is sheared and the barrier masked', async () => {
    await openMatch(app, 'hippodrome');
    await app.move(() =>
      page.getByRole('region', { name: 'Your choice' }).getByRole('button').last().click(),
    );
    await page.mouse.move(0, 0);
    await compareRenderers(app, 'race');
  });

  await test.step('the arena', async () => {
    await openMatch(app, 'men-v-monsters');
    await compareRenderers(app, 'arena');
  });

  await test.step('the scenario editor, where the comparison would notice one missing outline', async () => {
    await app.go('/new/scenario');
    await page.getByRole('button', { name: /The Persian Gates/ }).click();
    const table = new Table(app);
    await expect.poll(async () => (await table.view()).width).toBeGreaterThan(0);
    const bare = await stillPictureOf(app);
    const [{ content }] = await app.ask('scenario.list');
    const { outline } = content.setup.table.terrain[0];
    const mean = (axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
    await table.click({ x: mean('x'), y: mean('y') });
    await page.mouse.move(0, 0);
    await expect
      .poll(async () => squaresApart(await pictureOf(app), bare))
      .toBeGreaterThan(10 * STRAY_SQUARES);
    await compareRenderers(app, 'editor');
  });
});

test('a battle goes on without the card when its context stays lost, and the choice is kept @long', async ({
  app,
}) => {
  const choose = async (name) => {
    await app.page.getByRole('button', { name: 'Settings' }).click();
    await app.page.getByRole('radio', { name }).check();
    await app.shot('graphics-setting');
    await app.page.keyboard.press('Escape');
    await app.page.mouse.move(0, 0);
  };
  const table = await Table.open(app, madisonHill, 'madison-hill');
  expect(await drawnWith(app), 'a software GPU is not chosen by itself').toBe('canvas');
  const plain = await stillPictureOf(app);
  await choose('Graphics card');
  await expect.poll(() => drawnWith(app)).toBe('webgl');
  await comesTo(app, plain, 'switched');

  await loseContext(app);
  await expect(app.page.getByText('The graphics card is not answering')).toBeVisible();
  await expect.poll(() => drawnWith(app)).toBe('canvas');
  await expect(app.page.getByText('The graphics card is not answering')).toBeHidden();
  await comesTo(app, plain, 'fallen-back');
  const { zoom } = await table.view();
  await board(app).hover();
  await app.page.mouse.wheel(0, -300);
  await expect.poll(async () => (await table.view()).zoom).toBeGreaterThan(zoom);

  await app.electron.close();
  await app.start();
  await openMatch(app, 'nocan-v-axel');
  expect(await drawnWith(app)).toBe('webgl');
});

test('a board comes back whole after the graphics process has died @long', async ({ app }) => {
  // With the whole window on the card, as on a real one, where its loss would wipe ordinary canvases too.
  await app.electron.close();
  await app.start(app.command(['--use-angle=swiftshader', '--ignore-gpu-blocklist']));
  await drawWith(app, 'card');
  await Table.open(app, madisonHill, 'madison-hill');
  await app.page.mouse.move(0, 0);
  expect(await drawnWith(app)).toBe('webgl');
  const whole = await stillPictureOf(app);
  await board(app).evaluate((canvas) =>
    canvas.addEventListener('webglcontextlost', () => (window.lost = true)),
  );
  await app.electron.evaluate((electron) =>
    process.kill(electron.app.getAppMetrics().find(({ type }) => type === 'GPU').pid, 'SIGKILL'),
  );
  await expect.poll(() => app.page.evaluate(() => window.lost)).toBe(true);
  await comesTo(app, whole, 'after-a-reset');
});

base('a board is drawn plainly where WebGL does not start @long', async ({ app }) => {
  await app.electron.close();
  await app.start(app.command(['--disable-3d-apis']));
  await drawWith(app, 'card');
  await openMatch(app, 'nocan-v-axel');
  await expect(app.page.getByText('The graphics card is not answering')).toBeVisible();
  expect(await drawnWith(app)).toBe('canvas');
});
