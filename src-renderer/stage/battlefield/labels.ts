import { spreadOf, type Block } from '@shared/field/block';
import { headingOf } from '@shared/field/pose';
import { box, type Bounds, type Point } from '@shared/scene/shapes';

export interface Labelled {
  block: Block;
  /** The label's size in pixels. */
  width: number;
  height: number;
}

function overlap(a: Bounds, b: Bounds): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

function around({ x, y }: Point, width: number, height: number): Bounds {
  return box(x - width / 2, y - height / 2, width, height);
}

/** Each label's offset in pixels from its piece: behind it, or wherever else it covers least. */
export function placeLabels(labelled: readonly Labelled[], table: Bounds, zoom: number): Point[] {
  const within = box(table.x * zoom, table.y * zoom, table.width * zoom, table.height * zoom);
  const bodies = labelled.map(({ block }) => {
    const { x, y } = spreadOf(block);
    return around({ x: block.x * zoom, y: block.y * zoom }, 2 * x * zoom, 2 * y * zoom);
  });
  const taken = [...bodies];
  return labelled.map(({ block, width, height }) => {
    const spread = spreadOf(block);
    const [across, down] = [spread.x * zoom + width / 2 + 8, spread.y * zoom + height / 2 + 3];
    const ahead = headingOf(block.facing);
    const places = [
      { x: 0, y: down },
      { x: 0, y: -down },
      { x: across, y: 0 },
      { x: -across, y: 0 },
    ].map((offset) => {
      const room = around({ x: block.x * zoom + offset.x, y: block.y * zoom + offset.y }, width, height);
      const forward = Math.sign(offset.x) * ahead.x + Math.sign(offset.y) * ahead.y;
      const covered = taken.reduce((sum, other) => sum + overlap(room, other), 0);
      const overhang = width * height - overlap(room, within);
      return { offset, room, cost: covered + 3 * overhang + forward * 120 + (offset.x === 0 ? 0 : 60) };
    });
    const best = places.reduce((least, place) => (place.cost < least.cost ? place : least));
    taken.push(best.room);
    return best.offset;
  });
}
