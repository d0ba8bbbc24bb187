import { memoized } from '../../core/memoized';
import { scatter } from '../../space/scatter';
import { isOnLand, type Chart, type Spot } from '../chart';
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
  const known = new Map<number, boolean>();
  return {
    outline: lands.map((land) => flowing(along(land, 9, 2.2, chance), true)).join(''),
    isLand([x, y]) {
      const middle: Spot = [Math.round(x / SQUARE) * SQUARE, Math.round(y / SQUARE) * SQUARE];
      const key = middle[0] * 100_000 + middle[1];
      if (!known.has(key)) known.set(key, isOnLand(lands, middle));
      return known.get(key) === true;
    },
  };
});
