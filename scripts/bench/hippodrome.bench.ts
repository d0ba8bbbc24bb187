// Twelve chariots in motion beside a bare Pixi page of 300 rotated sprites, both on the canvas renderer.
import type { Scenes } from './hippodrome/page';
import { JITTER, quantile, withPage } from './page/launch';

const TITLES: Record<keyof Scenes, string> = {
  sprites: '300 rotated sprites',
  straight: '12 chariots on a straight',
  turn: '12 chariots in a turn',
};

await withPage('hippodrome', async (page) => {
  const medians: number[] = [];
  for (const [scene, title] of Object.entries(TITLES) as [keyof Scenes, string][]) {
    const times = await page.evaluate(
      (name) => (window as unknown as { scenes: Scenes }).scenes[name](),
      scene,
    );
    const [median, slow] = [quantile(times, 0.5), quantile(times, 0.95)];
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
});
