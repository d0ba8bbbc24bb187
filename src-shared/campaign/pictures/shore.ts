import { memoized } from '../../core/memoized';
import { contains } from '../../space/polygon';
import { scatter } from '../../space/scatter';
import type { Chart, Spot } from '../chart';
import { along, flowing } from './inks';

export interface Shore {
  /** Path data for all the land, with the tremor of a pen. */
  outline: string;
  isLand(spot: Spot): boolean;
}

/** Whether there is land is worked out once for each square of this size. */
const SQUARE = 10;

export const shoreOf = memoized((lands: Chart['lands']): Shore => {
  const chance = scatter('shore');
  const polygons = lands.map((land) => land.map(([x, y]) => ({ x, y })));
  const known = new Map<number, boolean>();
  return {
    outline: lands.map((land) => flowing(along(land, 9, 2.2, chance), true)).join(''),
    isLand([x, y]) {
      const middle = { x: Math.round(x / SQUARE) * SQUARE, y: Math.round(y / SQUARE) * SQUARE };
      const key = middle.x * 100_000 + middle.y;
      if (!known.has(key)) known.set(key, polygons.filter((land) => contains(land, middle)).length % 2 === 1);
      return known.get(key) === true;
    },
  };
});
