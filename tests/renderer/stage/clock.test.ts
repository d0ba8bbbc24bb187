import { expect, test } from 'vitest';
import { Clock } from '@renderer/stage/clock';
import { dashes } from '@renderer/stage/dashes';

test('a tween runs from 0 to exactly 1, and then the clock is idle', async () => {
  const clock = new Clock();
  const seen: number[] = [];
  const { done } = clock.tween(100, (t) => seen.push(t));
  for (let i = 0; i < 4; i++) clock.tick(40);
  await done;
  expect(seen).toEqual([0, 0.4, 0.8, 1]);
  expect(clock.busy).toBe(false);
});

test('speed scales the time', () => {
  const clock = new Clock();
  const seen: number[] = [];
  clock.speed = 2;
  clock.tween(100, (t) => seen.push(t));
  clock.tick(25);
  expect(seen).toEqual([0, 0.5]);
});

test('skipping ends every tween once, even one that another starts as it ends', async () => {
  const clock = new Clock();
  const ended: string[] = [];
  const wreck = clock.tween(500, (t) => {
    if (t < 1) return;
    ended.push('wreck');
    clock.tween(500, (later) => later === 1 && ended.push('debris'));
  });
  clock.finishAll();
  wreck.finish();
  await wreck.done;
  expect(ended).toEqual(['wreck', 'debris']);
  expect(clock.busy).toBe(false);
});

test('a dash carries on round a corner', () => {
  const at = (x: number, y: number) => ({ x, y });
  expect(dashes([at(0, 0), at(8, 0), at(8, 4)], [4, 2])).toEqual([
    [at(0, 0), at(4, 0)],
    [at(6, 0), at(8, 0), at(8, 2)],
  ]);
});
