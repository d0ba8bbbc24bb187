import { best } from '../../core/totals';
import { box, overlap } from '../../scene/shapes';
import type { Bounds } from '../../space/pose';
import { ornamentScale, type Chart, type Spot } from '../chart';
import { span, type Cell, type Link } from './cells';
import type { Coast } from './coast';

type Lettering = Pick<Chart, 'cartouche' | 'compass' | 'names'>;

/** Finds open water for the title, the compass and the names of the seas. */
export function letteringOf(
  { title, width, height }: Pick<Chart, 'title' | 'width' | 'height'>,
  seas: readonly string[],
  cells: readonly Cell[],
  crossings: readonly Link[],
  coast: Coast,
): Lettering {
  const taken = [
    ...cells.map(({ at: [x, y] }) => box(x - 70, y - 66, 140, 134)),
    ...crossings.map(([{ at: a }, { at: b }]) =>
      box((a[0] + b[0]) / 2 - 50, (a[1] + b[1]) / 2 - 50, 100, 100),
    ),
  ];
  const scale = ornamentScale({ width });
  const margin = width / 45;
  const written: Spot[] = [];
  const clutter = (bounds: Bounds): number => {
    let count = taken.filter((other) => overlap(other, bounds) > 0).length * 20;
    for (let x = 0; x <= bounds.width; x += 20)
      for (const down of [0, 0.5, 1])
        if (coast.isLand([bounds.x + x, bounds.y + down * bounds.height])) count++;
    return count;
  };
  const settle = (
    wide: number,
    high: number,
    liking: (spot: Spot) => number,
  ): { at: Spot; clear: boolean } => {
    const [across, down] = [wide * scale, high * scale];
    const around = ([x, y]: Spot): Bounds => box(x - across / 2, y - down / 2, across, down);
    const along = (length: number, size: number, step: number): number =>
      Math.round(margin + size / 2 + ((length - size - 2 * margin) * step) / 14);
    const spots = Array.from({ length: 225 }, (_, index): Spot => [
      along(width, across, index % 15),
      along(height, down, Math.floor(index / 15)),
    ]).filter((spot) => !coast.isLand(spot));
    const at = best(spots, (spot) => liking(spot) - 200 * clutter(around(spot))) ?? [across, down];
    const clear = clutter(around(at)) === 0;
    taken.push(around(at));
    written.push(at);
    return { at, clear };
  };
  const outward = (spot: Spot): number => span(spot, [width / 2, height / 2]);
  const apart = (spot: Spot): number =>
    Math.min(...written.map((other) => span(other, spot))) - outward(spot) / 2;
  return {
    cartouche: settle(title.length * 15.2 + 50, 66, (spot) => outward(spot) - spot[1] / 20).at,
    compass: settle(104, 136, (spot) => outward(spot) + spot[1] / 20).at,
    names: seas.flatMap((text) => {
      const { at, clear } = settle(text.length * 12 + 30, 44, apart);
      return clear ? [{ text, at, of: 'sea' as const, slant: 0 }] : [];
    }),
  };
}
