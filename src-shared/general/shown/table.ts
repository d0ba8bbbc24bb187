// The zones as a wargames table, in inches, with the far edge at the top.
import { RIM } from '../../scene/table/grass';
import { tablePicture } from '../../scene/table/ground';
import { box, line, type Picture } from '../../scene/shapes';
import { patch, plot, ribbon } from '../../space/outlines';
import type { Bounds, Point } from '../../space/pose';
import type { Feature, Table } from '../../space/terrain';
import { columnOf, rowOf, terrainOf, zoneAt, zonesOf, type Ground, type Zone } from '../ground';

const [WIDTH, DEPTH] = [45, 40];
export const TABLE_BOUNDS = box(-RIM, -RIM, WIDTH + 2 * RIM, DEPTH + 2 * RIM);

/** Of a zone: across it, and down it. */
type Shares = readonly [number, number];

export function boundsOfZone({ columns, rows }: Ground, zone: Zone): Bounds {
  const [width, height] = [WIDTH / columns, DEPTH / rows];
  return box(columnOf(zone) * width, (rows - 1 - rowOf(zone)) * height, width, height);
}

export function middleOfZone(ground: Ground, zone: Zone): Point {
  const { x, y, width, height } = boundsOfZone(ground, zone);
  return { x: x + width / 2, y: y + height / 2 };
}

/** A stream runs across the zones that have one side by side, and is drawn with the first of them. */
function streamFrom(ground: Ground, zone: Zone): Feature[] {
  const isStream = (column: number): boolean =>
    column >= 0 && column < ground.columns && terrainOf(ground, zoneAt(column, rowOf(zone))) === 'stream';
  if (isStream(columnOf(zone) - 1)) return [];
  let length = 1;
  while (isStream(columnOf(zone) + length)) length++;
  const { x, y, width, height } = boundsOfZone(ground, zone);
  const course = Array.from({ length: 4 * length + 1 }, (_, at): [number, number] => [
    x + (at * width) / 4,
    y + height * (0.5 + 0.09 * Math.sin(at * 1.1 + y)),
  ]);
  const springs = [course[0], course.at(-1)].flatMap((end) =>
    end && end[0] > 1 && end[0] < WIDTH - 1 ? [end] : [],
  );
  return [
    ...springs.map(([across, down]): Feature => ({ kind: 'marsh', outline: patch(across, down, 4, 4) })),
    { kind: 'river', outline: ribbon(1.8, ...course) },
  ];
}

function featuresIn(ground: Ground, zone: Zone): Feature[] {
  const { width, height } = boundsOfZone(ground, zone);
  const { x, y } = middleOfZone(ground, zone);
  const lot = (
    kind: Feature['kind'],
    [across, down]: Shares,
    [wide, deep]: Shares,
    turn: number,
  ): Feature => ({
    kind,
    outline: plot(x + across * width, y + down * height, wide * width, deep * height, turn),
  });
  const terrain = terrainOf(ground, zone);
  const lump = (kind: Feature['kind'], share: number): Feature => ({
    kind,
    outline: patch(x, y, share * width, share * height),
  });
  switch (terrain) {
    case 'open':
      return [];
    case 'hill':
      return [lump('hill', 0.86), lump('hill', 0.5)];
    case 'village':
      return [
        lot('road', [0, 0], [0.1, 0.8], 8),
        lot('building', [-0.24, -0.2], [0.24, 0.18], 8),
        lot('building', [0.26, -0.16], [0.18, 0.26], 12),
        lot('building', [-0.27, 0.18], [0.18, 0.24], 2),
        lot('building', [0.21, 0.24], [0.24, 0.17], 6),
      ];
    case 'fields':
      return [
        ...[-0.32, 0.02, 0.34].map((down) => lot('wall', [0, down], [0.76, 0.035], 0)),
        ...[-0.38, 0.38].map((across) => lot('wall', [across, 0.01], [0.03, 0.68], 0)),
        lot('wall', [0.1, -0.15], [0.03, 0.34], 0),
      ];
    case 'ruins':
      return [lot('ruin', [-0.18, -0.12], [0.36, 0.34], -8), lot('ruin', [0.24, 0.2], [0.26, 0.26], 14)];
    case 'stream':
      return streamFrom(ground, zone);
    default:
      return [lump(terrain, 0.8)];
  }
}

/** The terrain, with a string laid along each line between the zones. */
export function groundPicture(ground: Ground): Picture {
  const table: Table = {
    width: WIDTH,
    depth: DEPTH,
    terrain: zonesOf(ground).flatMap((zone) => featuresIn(ground, zone)),
  };
  const { shapes, bounds } = tablePicture(table);
  const string = { stroke: '#fff6dc', strokeWidth: 0.11, dash: [0.6, 0.45], alpha: 0.75 } as const;
  const between = (count: number, length: number): number[] =>
    Array.from({ length: count - 1 }, (_, at) => ((at + 1) * length) / count);
  const strings = [
    ...between(ground.columns, WIDTH).map((x) =>
      line(
        [
          { x, y: 0 },
          { x, y: DEPTH },
        ],
        string,
      ),
    ),
    ...between(ground.rows, DEPTH).map((y) =>
      line(
        [
          { x: 0, y },
          { x: WIDTH, y },
        ],
        string,
      ),
    ),
  ];
  return { shapes: [...shapes, ...strings], bounds };
}
