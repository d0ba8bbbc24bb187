import { box, group, line, polygon, text, type Picture, type Shape } from '../../scene/shapes';
import { tablePicture } from '../../scene/table/ground';
import { cellsOf } from '../../space/grid';
import type { Point } from '../../space/pose';
import type { Viewpoint } from './viewpoint';

const [CHALK, DARK] = ['#fffaf0', '#241a12'];
/** Lettering is described at this size and scaled down, since fonts are poorly hinted at a fraction of a pixel. */
const LETTERS = 24;
/** The inches beyond the table's edge that its letters and numbers take, as a share of its width. */
const MARGIN = 0.045;

function lettered(words: string, { x, y }: Point, inches: number, alpha: number = 1): Shape {
  const style = {
    size: LETTERS,
    weight: 700,
    fill: CHALK,
    anchor: 'middle',
    rim: { colour: DARK, width: 2 },
    alpha,
  } as const;
  return group([text(words, 0, 0, style)], { x, y, scale: inches / LETTERS });
}

function squares(seat: Viewpoint, margin: number): Shape[] {
  const { across, deep, square } = seat;
  const starts = (whole: number): number[] =>
    Array.from({ length: Math.ceil(whole / square - 0.01) }, (_, at) => at * square);
  const middle = (start: number, whole: number): number => (start + Math.min(whole, start + square)) / 2;
  const rule = (from: Point, to: Point): Shape =>
    line([from, to], { stroke: CHALK, strokeWidth: margin / 30, alpha: 0.5 });
  return [
    ...starts(across).flatMap((right) => [
      rule(seat.at(0, right), seat.at(deep, right)),
      lettered(
        seat.cell(seat.at(0, right + 0.1)).replace(/\d+/, ''),
        seat.at(deep + 0.62 * margin, middle(right, across)),
        0.62 * margin,
      ),
    ]),
    ...starts(deep).flatMap((ahead, row) => [
      rule(seat.at(ahead, 0), seat.at(ahead, across)),
      lettered(String(row + 1), seat.at(middle(ahead, deep), -0.62 * margin), 0.62 * margin),
    ]),
  ];
}

/** His photograph, with the terrain that the rules know of outlined on it. */
function photographed({ table }: Viewpoint, hash: string): Shape[] {
  const { width, depth, terrain, grid } = table;
  const cells = grid ? cellsOf(grid).centres.map((_, cell) => cellsOf(grid).cornersOf(cell)) : [];
  return [
    group([{ kind: 'photograph', hash, width, height: depth, radius: 0, turn: 0 }], {
      x: width / 2,
      y: depth / 2,
    }),
    ...cells.map((corners) => polygon(corners, { stroke: CHALK, strokeWidth: 0.04, alpha: 0.4 })),
    ...terrain.map(({ outline }) =>
      polygon(outline, { stroke: CHALK, strokeWidth: 0.1, dash: [0.4, 0.3], alpha: 0.8 }),
    ),
  ];
}

/** The table for someone who has the real one before him: lettered, with his place marked, and on his photograph if he has one. */
export function realTablePicture(seat: Viewpoint, photograph: string | null): Picture {
  const { table } = seat;
  const margin = MARGIN * Math.max(table.width, table.depth);
  const names = table.grid
    ? cellsOf(table.grid).centres.map((at) => lettered(seat.cell(at), { x: at.x, y: at.y - 0.75 }, 0.95, 0.8))
    : squares(seat, margin);
  const place = group([lettered('You sit here', { x: 0, y: 0 }, 0.5 * margin)], {
    ...seat.at(-0.65 * margin, seat.across / 2),
    rotation: ((seat.corner.facing % 180) * Math.PI) / 180,
  });
  return {
    shapes: [
      ...tablePicture(table).shapes,
      ...(photograph ? photographed(seat, photograph) : []),
      ...names,
      place,
    ],
    bounds: box(-1.1 * margin, -1.1 * margin, table.width + 2.2 * margin, table.depth + 2.2 * margin),
  };
}
