import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { computed } from 'vue';
import { slowOdds } from '@renderer/table/battle/slow-odds';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw, 16));
  vi.stubGlobal('requestIdleCallback', (work) => setTimeout(work, 1));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('slow odds come one to a frame, and each is worked out once', async () => {
  const [odds, units, work] = [slowOdds(), [], vi.fn((key) => key * 10)];
  const shown = computed(() => [1, 2].map((key) => odds(units, key, () => work(key))));
  expect(shown.value).toEqual([null, null]);
  await vi.advanceTimersByTimeAsync(20);
  expect(shown.value).toEqual([10, null]);
  await vi.advanceTimersByTimeAsync(20);
  expect(shown.value).toEqual([10, 20]);
  expect(work).toHaveBeenCalledTimes(2);
});

test('odds for a table that has changed are dropped, and are worked out if it comes back', async () => {
  const [odds, before, after] = [slowOdds(), [], []];
  const work = vi.fn(() => 'before');
  odds(before, 'shot', work);
  odds(after, 'shot', () => 'after');
  await vi.runAllTimersAsync();
  expect(work).not.toHaveBeenCalled();
  expect([odds(after, 'shot', work), odds(before, 'shot', work)]).toEqual(['after', null]);
  await vi.runAllTimersAsync();
  expect(odds(before, 'shot', work)).toBe('before');
});
