import type { Bounds, Point } from './pose';

/** Chance for scenery only. It has nothing to do with the dice, and one seed always gives one picture. */
export interface Scatter {
  between(low: number, high: number): number;
  chance(probability: number): boolean;
  pick<T>(choices: readonly T[]): T;
  points(count: number, within: Bounds): Point[];
}

export function scatter(seed: string | number): Scatter {
  let state = 0;
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  for (const letter of String(seed)) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193);

  const between = (low: number, high: number): number => low + next() * (high - low);
  return {
    between,
    chance: (probability) => next() < probability,
    pick: (choices) => choices[Math.floor(next() * choices.length)]!,
    points: (count, { x, y, width, height }) =>
      Array.from({ length: Math.round(count) }, () => ({
        x: between(x, x + width),
        y: between(y, y + height),
      })),
  };
}

export function shuffled<T>(chance: Scatter, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, lot: chance.between(0, 1) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}
