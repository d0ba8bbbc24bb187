// Pan and zoom beside a bare Pixi page of 300 rotated sprites, on the canvas renderer; and a turn of Madison Hill.
import type { Scenes, Timing } from './battlefield/page';
import { turnTimes } from './battlefield/turns';
import { JITTER, quantile, withPage } from './page/launch';

type Bench = Window & { scenes: Scenes };

const FIELDS = [
  ['madisonHill', 'Madison Hill'],
  ['horde', '2,000 figures'],
  ['skirmish', '150 men and sight'],
] as const;
const TURN_MS = 50;
const BATTLES = 20;

function target(words: string, met: boolean): void {
  console.log(`Target, ${words}: ${met ? 'met' : 'missed'}`);
  if (!met) process.exitCode = 1;
}

function report(title: string, { frames, work }: Timing): { median: number; busy: number } {
  const [median, slow, busy] = [quantile(frames, 0.5), quantile(frames, 0.95), quantile(work, 0.5)];
  console.log(
    `${title.padEnd(24)} median frame ${median.toFixed(1)} ms, 95% within ${slow.toFixed(1)} ms; median work ${busy.toFixed(1)} ms`,
  );
  return { median, busy };
}

await withPage('battlefield', async (page) => {
  const bare = report(
    '300 rotated sprites',
    await page.evaluate(() => (window as unknown as Bench).scenes.sprites()),
  );
  const medians: ReturnType<typeof report>[] = [];
  let drawn = 0;
  for (const [field, title] of FIELDS) {
    for (const motion of ['pan', 'zoom'] as const) {
      const timing = await page.evaluate((given) => (window as unknown as Bench).scenes.moving(...given), [
        field,
        motion,
      ] as const);
      medians.push(report(`${title}, ${motion}`, timing));
    }
    drawn += await page.evaluate((name) => (window as unknown as Bench).scenes.still(name), field);
  }
  target(
    'no longer a frame than the bare page',
    medians.slice(0, 4).every(({ median }) => median <= bare.median * JITTER),
  );
  target(
    '150 men within twice the work of Madison Hill’s frame',
    medians.slice(4).every(({ busy }, motion) => busy <= 2 * (medians[motion]?.busy ?? 0)),
  );
  console.log(`Frames drawn while nothing moved: ${drawn}`);
  target('no drawing while nothing moves', drawn === 0);
});

// The first battle warms the compiler up.
const [, ...battles] = Array.from({ length: BATTLES + 1 }, (_, seed) => turnTimes(`bench ${seed}`));
const turns = battles.flat();
for (const [title, times] of [
  ['the rules', turns.map(({ rules }) => rules)],
  ['with both players', turns.map(({ rules, thinking }) => rules + thinking)],
] as const) {
  const [median, slow] = [quantile(times, 0.5), quantile(times, 0.95)];
  console.log(
    `A turn, ${title.padEnd(18)} median ${median.toFixed(1)} ms, 95% within ${slow.toFixed(1)} ms, of ${turns.length}`,
  );
}
target(
  `a turn resolved in under ${TURN_MS} ms`,
  quantile(
    turns.map(({ rules }) => rules),
    0.95,
  ) < TURN_MS,
);
