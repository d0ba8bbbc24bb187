import { box, overlap } from '@shared/scene/shapes';
import { spreadOf, type Block } from '@shared/space/block';
import { headingOf, type Bounds, type Point } from '@shared/space/pose';

export interface Labelled {
  block: Block;
  /** The label's size in pixels. */
  width: number;
  height: number;
}

function around({ x, y }: Point, width: number, height: number): Bounds {
  return box(x - width / 2, y - height / 2, width, height);
}

/** Covering another name is worse than covering as much of a unit. */
const PLATE_WEIGHT = 4;

/** Where a label might go, and how much is held against each place before anything is covered. */
function placesFor({ block, width, height }: Labelled, zoom: number): { offset: Point; cost: number }[] {
  const spread = spreadOf(block);
  const [across, down] = [spread.x * zoom + width / 2 + 8, spread.y * zoom + height / 2 + 3];
  const ahead = headingOf(block.facing);
  const beside = [
    { x: 0, y: down },
    { x: 0, y: -down },
    { x: across, y: 0 },
    { x: -across, y: 0 },
  ].flatMap(({ x, y }) => {
    const cost = (Math.sign(x) * ahead.x + Math.sign(y) * ahead.y) * 120 + (x === 0 ? 0 : 60);
    const slide = x === 0 ? { x: width / 4, y: 0 } : { x: 0, y: height / 2 };
    return [0, -1, 1].map((way) => ({
      offset: { x: x + way * slide.x, y: y + way * slide.y },
      cost: cost + Math.abs(way) * 70,
    }));
  });
  // Hemmed in, a name is better on its own unit than on another's.
  return [...beside, { offset: { x: 0, y: 0 }, cost: 0.4 * width * height }];
}

/** Each label's offset in pixels from its piece: behind it, or wherever else it covers least. */
export function placeLabels(labelled: readonly Labelled[], table: Bounds, zoom: number): Point[] {
  const within = box(table.x * zoom, table.y * zoom, table.width * zoom, table.height * zoom);
  const bodies = labelled.map(({ block }) => {
    const { x, y } = spreadOf(block);
    return around({ x: block.x * zoom, y: block.y * zoom }, 2 * x * zoom, 2 * y * zoom);
  });
  const plates: Bounds[] = [];
  const place = (label: Labelled, index: number): Point => {
    const { block, width, height } = label;
    const own = bodies[index] ?? within;
    const reach = around(
      { x: block.x * zoom, y: block.y * zoom },
      own.width + 2 * width + 16,
      own.height + 2 * height + 6,
    );
    const near = (others: readonly Bounds[]): Bounds[] =>
      others.filter((other, at) => at !== index && overlap(reach, other) > 0);
    const [nearBodies, nearPlates] = [near(bodies), near(plates)];
    const covered = (room: Bounds, others: readonly Bounds[]): number =>
      others.reduce((sum, other) => sum + overlap(room, other), 0);
    const places = placesFor(label, zoom).map(({ offset, cost }) => {
      const room = around({ x: block.x * zoom + offset.x, y: block.y * zoom + offset.y }, width, height);
      const overhang = width * height - overlap(room, within);
      return {
        offset,
        room,
        cost: cost + covered(room, nearBodies) + PLATE_WEIGHT * covered(room, nearPlates) + 3 * overhang,
      };
    });
    const best = places.reduce((least, other) => (other.cost < least.cost ? other : least));
    plates[index] = best.room;
    return best.offset;
  };
  // The second round lets those placed first make way for the rest.
  labelled.forEach(place);
  return labelled.map(place);
}
