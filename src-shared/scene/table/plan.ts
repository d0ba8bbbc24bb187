import type { PlanSketch } from '../../core/rules/battle-plan';
import { between, clamp, type Bounds, type Point } from '../../space/pose';
import type { Table } from '../../space/terrain';
import { moveArrow } from '../arrow';
import { box, circle, group, overlap, type Picture, type Shape } from '../shapes';
import { battlePicture } from './battle';
import { pillPicture } from './insignia';
import type { Piece } from './piece';

/** The pixels across the table for which lettering is sized. */
const PIXELS_ACROSS = 560;
const INK = '#fff3d6';

/** A corner is rounded off, so that a march round a flank sweeps. */
function swept(points: readonly Point[]): readonly Point[] {
  const [from, corner, to] = points;
  if (!from || !corner || !to) return points;
  return [0, 0.15, 0.3, 0.45, 0.6, 0.75, 1].map((share) =>
    between(between(from, corner, share), between(corner, to, share), share),
  );
}

/** Each label goes along its arrow, or beside its group, wherever it covers least. */
function labels({ marks }: PlanSketch, bounds: Bounds): Shape[] {
  const scale = bounds.width / PIXELS_ACROSS;
  const taken: Bounds[] = [];
  return marks.flatMap(({ label, points: [from, next] }) => {
    if (!from) return [];
    const pill = pillPicture(label, INK);
    const [width, height] = [pill.bounds.width * scale, pill.bounds.height * scale];
    const places = next
      ? [0.45, 0.25, 0.65, 0].map((share) => between(from, next, share))
      : [1.6, -1.6, 2.7, -2.7].map((rows) => ({ x: from.x, y: from.y + rows * height }));
    const plates = places.map(({ x, y }) =>
      box(
        clamp(x - width / 2, bounds.x, bounds.x + bounds.width - width),
        clamp(y - height / 2, bounds.y, bounds.y + bounds.height - height),
        width,
        height,
      ),
    );
    const covered = (plate: Bounds): number => taken.reduce((sum, other) => sum + overlap(other, plate), 0);
    const plate = plates.reduce((least, it) => (covered(it) < covered(least) ? it : least));
    taken.push(plate);
    return group(pill.shapes, { x: plate.x + width / 2, y: plate.y + height / 2, scale });
  });
}

/** A commander's plan over the table as it stood: an arrow for each group that moves, and a ring for each that stays. */
export function planPicture(
  table: Table,
  pieces: readonly Piece[],
  sketch: PlanSketch,
  colour: string,
): Picture {
  const { shapes, bounds } = battlePicture(table, pieces);
  const width = bounds.width / 75;
  const marks = sketch.marks.flatMap(({ points }): Shape[] => {
    const [at, next] = points;
    if (next || !at) return [moveArrow(swept(points), colour, width)];
    return [INK, colour].map((stroke, inner) =>
      circle(at.x, at.y, 3 * width, { stroke, strokeWidth: width * (inner ? 0.35 : 0.7) }),
    );
  });
  return { shapes: [...shapes, ...marks, ...labels(sketch, bounds)], bounds };
}
