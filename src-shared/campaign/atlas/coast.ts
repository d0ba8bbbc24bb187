import { contours } from 'd3-contour';
import type { Scatter } from '../../space/scatter';
import { between, type Spot } from '../chart';
import { linksOf, noiseOf, SPACING, span, type Cell } from './cells';

export interface Coast {
  /** A lake is an outline that runs the other way round. */
  lands: Spot[][];
  isLand(spot: Spot): boolean;
}

/** The distance between the spots at which the height of the ground is worked out. */
const STEP = 9;
const SEA_LEVEL = 0.42;

/** Land rises round every place and road, and noise then frets its edge into bays, capes and islets. */
export function coastOf(chance: Scatter, cells: readonly Cell[], width: number, height: number): Coast {
  const [columns, rows] = [Math.ceil(width / STEP), Math.ceil(height / STEP)];
  const field = (): Float64Array => new Float64Array(columns * rows);
  const [mainland, island, firm] = [field(), field(), field()];
  const raise = (ground: Float64Array, [x, y]: Spot, reach: number, by: number): void => {
    const [top, bottom] = [Math.max(0, Math.floor((y - reach) / STEP)), Math.min(rows, (y + reach) / STEP)];
    const [left, right] = [
      Math.max(0, Math.floor((x - reach) / STEP)),
      Math.min(columns, (x + reach) / STEP),
    ];
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++) {
        const [dx, dy] = [(column + 0.5) * STEP - x, (row + 0.5) * STEP - y];
        const near = 1 - (dx * dx + dy * dy) / (reach * reach);
        if (near > 0) ground[row * columns + column]! += by * near * near;
      }
  };

  for (const cell of cells) {
    raise(cell.island ? island : mainland, cell.at, SPACING * 1.08, 0.8);
    raise(firm, [cell.at[0], cell.at[1] + 10], 92, 1.1);
  }
  for (const [a, b] of linksOf(cells)) raise(firm, between(a.at, b.at), 66, 0.9);
  for (const { x, y } of chance.points((width * height) / 30_000, { x: 0, y: 0, width, height })) {
    const offshore = Math.min(...cells.map(({ at }) => span(at, [x, y]))) / SPACING;
    if (offshore > 0.9 && offshore < 1.5) raise(mainland, [x, y], chance.between(35, 70), 0.42);
  }

  const noise = noiseOf(chance);
  const heights = Array.from(firm, (sure, index) => {
    const [x, y] = [((index % columns) + 0.5) * STEP, (Math.floor(index / columns) + 0.5) * STEP];
    const [main, isle] = [mainland[index]!, island[index]!];
    // Where the two lands would meet they cancel, and leave a strait.
    const mass = Math.max(main, isle) - 2.2 * Math.min(main, isle);
    const shelving = Math.max(0, 1 - Math.min(x, y, width - x, height - y) / 60);
    const smooth = mass + sure - shelving;
    if (mass === 0 || smooth > 1.2) return smooth;
    const fret =
      0.34 * noise(x / 230, y / 230) +
      0.25 * noise(x / 95 + 31, y / 95) +
      0.14 * noise(x / 42, y / 42 + 57) +
      0.07 * noise(x / 19 + 83, y / 19);
    return smooth + fret * Math.min(1, Math.max(0, 0.45 + 2.5 * mass));
  });

  const rings = contours().size([columns, rows]).contour(heights, SEA_LEVEL).coordinates.flat();
  return {
    lands: rings
      .filter((ring) => ring.length > 10)
      .map((ring) =>
        ring.slice(1).map(([x = 0, y = 0]): Spot => [Math.round(x * STEP), Math.round(y * STEP)]),
      )
      .map((ring) =>
        ring.filter((spot, index) => index % 2 === 0 || span(spot, ring[index - 1] ?? spot) > 7),
      ),
    isLand: ([x, y]) =>
      x > 0 &&
      x < width &&
      (heights[Math.floor(y / STEP) * columns + Math.floor(x / STEP)] ?? 0) >= SEA_LEVEL,
  };
}
