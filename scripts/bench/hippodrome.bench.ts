// Twelve chariots in motion beside a bare Pixi page of 300 rotated sprites, both on the canvas renderer.
import { resolve } from 'node:path';
import { _electron } from '@playwright/test';
import { build } from 'vite';
import type { Scenes } from './hippodrome/page';

const SOURCE = resolve('scripts/bench/hippodrome');
const BUILT = resolve('.cache/bench/hippodrome-page');

/** Frame times are whole beats of the display, give or take this much. */
const JITTER = 1.05;

const TITLES: Record<keyof Scenes, string> = {
  sprites: '300 rotated sprites',
  straight: '12 chariots on a straight',
  turn: '12 chariots in a turn',
};

await build({
  configFile: resolve('scripts/bench/vite.config.ts'),
  root: SOURCE,
  base: './',
  build: { outDir: BUILT, assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
});

const app = await _electron.launch({
  args: [resolve(SOURCE, 'window.mjs'), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  env: { ...process.env, BENCH_PAGE: resolve(BUILT, 'index.html') },
});
try {
  const page = await app.firstWindow();
  await page.waitForLoadState();
  const medians: number[] = [];
  for (const [scene, title] of Object.entries(TITLES) as [keyof Scenes, string][]) {
    const times = await page.evaluate(
      (name) => (window as unknown as { scenes: Scenes }).scenes[name](),
      scene,
    );
    const sorted = times.toSorted((a, b) => a - b);
    const [median = 0, slow = 0] = [0.5, 0.95].map((part) => sorted[Math.floor(sorted.length * part)]);
    const rate = (1000 * times.length) / times.reduce((sum, time) => sum + time);
    console.log(
      `${title.padEnd(28)} median ${median.toFixed(1)} ms, 95% within ${slow.toFixed(1)} ms, ${rate.toFixed(0)} a second`,
    );
    medians.push(median);
  }
  const [bare = 0, ...races] = medians;
  const met = races.every((median) => median <= bare * JITTER);
  console.log(`Target, no longer a frame than the bare page: ${met ? 'met' : 'missed'}`);
  if (!met) process.exitCode = 1;
} finally {
  await app.close();
}
