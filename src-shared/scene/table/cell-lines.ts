import { outlinesOf } from '../../space/cell-shapes';
import { cellsOf, sizeOfGrid, type Grid } from '../../space/grid';
import { edgesOf } from '../../space/polygon';
import type { Point } from '../../space/pose';
import { group, path, type Shape } from '../shapes';
import { SHADOW } from './country';
import { INCH } from './outline';

function written({ x, y }: Point): string {
  return `${(x * INCH).toFixed(1)} ${(y * INCH).toFixed(1)}`;
}

/** The lines round these cells, scored into the cloth, and shade on the margin that hexes leave. */
export function cellLines(grid: Grid, shown: readonly number[]): Shape[] {
  const cells = cellsOf(grid);
  const { width, depth } = sizeOfGrid(grid);
  // Each cell draws half of its sides, and its neighbours or the border draw the rest.
  const sides = shown
    .flatMap((cell) => edgesOf(cells.cornersOf(cell)).slice(0, grid.kind === 'hexes' ? 3 : 2))
    .map(([a, b]) => `M${written(a)}L${written(b)}`);
  const border = outlinesOf(grid, cells.centres.keys(), Infinity)
    .map((outline) => `M${outline.map(written).join('L')}Z`)
    .join('');
  const d = sides.join('') + border;
  // A large grid is seen from further off.
  const strokeWidth = Math.max(2.2, (Math.max(width, depth) * INCH) / 850);
  return [
    path(`M0 0H${width * INCH}V${depth * INCH}H0Z${border}`, { fill: SHADOW, alpha: 0.3, evenOdd: true }),
    group([path(d, { stroke: '#fbf6dc', strokeWidth, alpha: 0.26 })], {
      x: strokeWidth * 0.7,
      y: strokeWidth * 0.7,
    }),
    path(d, { stroke: SHADOW, strokeWidth, alpha: 0.46 }),
  ];
}
