import { cornersOf, frontOf, nearestPoint, type Block } from '../space/block';
import { arcOf } from '../space/contact';
import type { Polygon } from '../space/polygon';
import { distance, headingOf, towards, type Point } from '../space/pose';
import type { Table } from '../space/terrain';
import type { FieldOfView, Range } from './tabletop';

export const LENGTH_UNITS = ['inches', 'centimetres'] as const;
export type LengthUnit = (typeof LENGTH_UNITS)[number];

export const CENTIMETRES_AN_INCH = 2.54;

/** Words with every length in them, such as `7.5"`, put into this unit. */
export function inUnit(words: string, unit: LengthUnit): string {
  if (unit === 'inches') return words;
  return words.replace(/(\d+(?:\.\d+)?)"/g, (_, inches: string) => {
    return `${Math.round(Number(inches) * CENTIMETRES_AN_INCH * 10) / 10} cm`;
  });
}

/** The two ends of the shortest tape between points or units. */
export function gapBetween(a: Point | Block, b: Point | Block): [Point, Point] {
  const tips = (end: Point | Block): Point[] => ('width' in end ? [frontOf(end), ...cornersOf(end)] : [end]);
  const nearest = (end: Point | Block, to: Point): Point => ('width' in end ? nearestPoint(end, to) : end);
  const tapes = [
    ...tips(a).map((tip): [Point, Point] => [tip, nearest(b, tip)]),
    ...tips(b).map((tip): [Point, Point] => [nearest(a, tip), tip]),
  ];
  return tapes.reduce((best, tape) => (distance(...tape) < distance(...best) - 1e-9 ? tape : best));
}

/** The four lines that divide a unit's front, flanks and rear. */
export function arcLines(block: Block, length: number): [Point, Point][] {
  return cornersOf(block).map((corner, index) => [
    corner,
    towards(corner, block.facing - 45 + 90 * index, length),
  ]);
}

/** The limit of a range, whose middle point is straight ahead. */
export function rimOf(block: Block, { inches, spread }: Range): Point[] {
  if (spread === 'front') {
    const rim = Array.from({ length: 91 }, (_, step) =>
      towards(frontOf(block), block.facing + 90 - 2 * step, inches),
    );
    return rim.filter((point) => arcOf(block, point) === 'front');
  }
  const [frontLeft, frontRight, rearRight, rearLeft] = cornersOf(block) as [Point, Point, Point, Point];
  const rounds = [rearLeft, frontLeft, frontRight, rearRight].map((corner, index) =>
    Array.from({ length: 16 }, (_, step) =>
      towards(corner, block.facing + 180 + 90 * index + 6 * step, inches),
    ),
  );
  const behind = towards(block, block.facing + 180, block.depth / 2 + inches);
  const ahead = towards(block, block.facing, block.depth / 2 + inches);
  return [behind, ...rounds.slice(0, 2).flat(), ahead, ...rounds.slice(2).flat(), behind];
}

/** Inches between the points tried along each ray, and how often the step in which sight changes is halved. */
const STRIDE = 0.75;
const HALVINGS = 4;

/** The ground in sight, as slivers of one degree about the eye. It asks the rule set about each point. */
export function groundSeen(table: Table, { eye, sees }: FieldOfView): Polygon[] {
  const slivers: Polygon[] = [];
  for (let degrees = 0; degrees < 360; degrees++) {
    const [left, right] = [headingOf(degrees), headingOf(degrees + 1)];
    const way = { x: (left.x + right.x) / 2, y: (left.y + right.y) / 2 };
    const at = ({ x, y }: Point, inches: number): Point => ({ x: eye.x + x * inches, y: eye.y + y * inches });
    const toEdge = (from: number, step: number, size: number): number =>
      (step > 0 ? size - from : from) / Math.abs(step);
    const length =
      Math.min(toEdge(eye.x, way.x, table.width), toEdge(eye.y, way.y, table.depth)) + 2 * STRIDE;
    const sliver = (near: number, far: number): number =>
      slivers.push([at(left, near), at(left, far), at(right, far), at(right, near)]);

    let since: number | null = null;
    for (let out = STRIDE; out <= length; out += STRIDE) {
      const seen = sees(at(way, out));
      if (seen === (since !== null)) continue;
      let [near, far] = [out - STRIDE, out];
      for (let halving = 0; halving < HALVINGS; halving++) {
        const middle = (near + far) / 2;
        if (sees(at(way, middle)) === seen) far = middle;
        else near = middle;
      }
      if (since !== null) sliver(since, far);
      since = seen ? near : null;
    }
    if (since !== null) sliver(since, length + STRIDE);
  }
  return slivers;
}
