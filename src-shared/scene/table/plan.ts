import type { PlanSketch } from '../../core/rules/battle-plan';
import { total } from '../../core/totals';
import { between, clamp, distance, type Bounds, type Point } from '../../space/pose';
import type { Table } from '../../space/terrain';
import { moveArrow } from '../arrow';
import { box, circle, group, overlap, type Picture, type Shape } from '../shapes';
import { battlePicture } from './battle';
import { pillPicture } from './insignia';
import type { Piece } from './piece';

/** The pixels across the table for which lettering is sized. */
const PIXELS_ACROSS = 560;
const INK = '#fff3d6';
/** An arrow's shaft and a ring's radius, in those pixels. */
const [SHAFT, RING] = [7, 22];
/** What a label is charged for each share of itself that covers these, and for each of its heights away from its mark. */
const COSTS = { label: 40, mark: 6, troops: 1.5, away: 0.25 };

function steps(count: number): number[] {
  return Array.from({ length: count + 1 }, (_, at) => at / count);
}

/** The points along an arrow. A corner is rounded off, so that a march round a flank sweeps. */
function course(points: readonly Point[]): Point[] {
  const [from, corner, to] = points;
  if (!from || !corner) return [...points];
  return steps(24).map((share) =>
    to
      ? between(between(from, corner, share), between(corner, to, share), share)
      : between(from, corner, share),
  );
}

/** The last stretch is left straight, and long enough for the head. */
function arrow(path: readonly Point[], tip: Point, colour: string, width: number): Shape {
  const shaft = path.filter((point, at) => at === 0 || distance(point, tip) > 2.6 * width);
  return moveArrow([...shaft, tip], colour, width);
}

function around({ x, y }: Point, width: number, height: number = width): Bounds {
  return box(x - width / 2, y - height / 2, width, height);
}

/** Each label goes on its arrow if that is long, or else beside it, wherever it hides least. */
export function labelPlates({ marks }: PlanSketch, pieces: readonly Piece[], bounds: Bounds): Bounds[] {
  const scale = bounds.width / PIXELS_ACROSS;
  const paths = marks.map(({ points }) => course(points));
  const troops = pieces.map((it) => around(it, (it.width + it.depth) / 2));
  const ends = paths.flatMap((path) =>
    path.slice(-1).map((end) => around(end, (path.length > 1 ? 5 * SHAFT : 2 * RING) * scale)),
  );
  const taken: Bounds[] = [];
  marks.forEach(({ label }, index) => {
    const path = paths[index] ?? [];
    const pill = pillPicture(label, INK).bounds;
    const [width, height] = [pill.width * scale, pill.height * scale];
    const [from = bounds, middle = from, tip = from] = [path[0], path[path.length >> 1], path.at(-1)];
    const isLong = distance(from, tip) > 3.5 * height;
    const shafts = paths
      .filter((other) => other !== path || !isLong)
      .flatMap((other) => other.map((point) => around(point, 1.5 * SHAFT * scale)));
    const beside = [0, -0.7, 0.7, -0.95, 0.95].flatMap((across) =>
      [0, 1, -1, 1.7, -1.7, 2.5, -2.5, 3.3, -3.3].map((down) => ({
        x: middle.x + across * width,
        y: middle.y + down * height,
      })),
    );
    const choices = [...path, ...beside].map((place) => {
      const x = clamp(place.x, bounds.x + width / 2, bounds.x + bounds.width - width / 2);
      const y = clamp(place.y, bounds.y + height / 2, bounds.y + bounds.height - height / 2);
      const plate = around({ x, y }, width, height);
      const hidden = (things: readonly Bounds[]): number =>
        total(things, (thing) => overlap(thing, plate)) / (width * height);
      const away = (distance(place, middle) / height) * (path.includes(place) ? 0.3 : 1);
      const cost =
        COSTS.label * hidden(taken) +
        COSTS.mark * hidden([...ends, ...shafts]) +
        COSTS.troops * hidden(troops) +
        COSTS.away * away;
      return { plate, cost };
    });
    taken.push(choices.reduce((least, it) => (it.cost < least.cost ? it : least)).plate);
  });
  return taken;
}

/** A commander's plan over the table as it stood: an arrow for each group that moves, and a ring for each that stays. */
export function planPicture(
  table: Table,
  pieces: readonly Piece[],
  sketch: PlanSketch,
  colour: string,
): Picture {
  const { shapes, bounds } = battlePicture(table, pieces);
  const scale = bounds.width / PIXELS_ACROSS;
  const marks = sketch.marks.flatMap(({ points }): Shape[] => {
    const tip = points.at(-1);
    if (!tip) return [];
    if (points.length > 1) return [arrow(course(points), tip, colour, SHAFT * scale)];
    return [INK, colour].map((stroke, inner) =>
      circle(tip.x, tip.y, RING * scale, { stroke, strokeWidth: scale * (inner ? 2.5 : 5) }),
    );
  });
  const labels = labelPlates(sketch, pieces, bounds).map(({ x, y, width, height }, at) =>
    group(pillPicture(sketch.marks[at]?.label ?? '', INK).shapes, {
      x: x + width / 2,
      y: y + height / 2,
      scale,
    }),
  );
  return { shapes: [...shapes, ...marks, ...labels], bounds };
}
