import { labelSize } from '@shared/scene/circus/tags';
import type { Point } from '@shared/space/pose';
import type { SquareMark, TrackSquare } from './types';
import type { TrackView } from './view';

/** A mark's label, placed by its middle. */
export interface Caption extends Point {
  mark: SquareMark;
  size: number;
  width: number;
  height: number;
  /** Which way its square lies: 1 to the right, -1 to the left, and 0 if it is in it. */
  points: -1 | 0 | 1;
}

const GAP = 3;

function on(square: TrackSquare): (other: TrackSquare) => boolean {
  return ({ row, lane }) => row === square.row && lane === square.lane;
}

/**
 * A label never lies on a vehicle. It goes in its square if that is empty, or else in a free one behind or ahead.
 * For a racer that is boxed in, it goes over the tag.
 */
export function captionOf(
  view: TrackView,
  mark: SquareMark,
  marks: readonly SquareMark[],
  racers: readonly TrackSquare[],
): Caption {
  const { row, lane } = mark;
  const sharing = marks.filter(on(mark));
  const size = sharing.length > 1 && view.laneWidth < 44 ? 10 : 11.5;
  const { width, height } = labelSize(mark.label, size);
  const rank = sharing.indexOf(mark) - (sharing.length - 1) / 2;
  const centre = view.at(mark);
  const place = (right: number, down: number, points: Caption['points'] = 0): Caption => {
    const { x, y } = view.at({ row: row + right / view.rowLength, lane });
    return { mark, size, width, height, points, x: Math.round(x), y: Math.round(y + down) };
  };
  if (!racers.some(on(mark))) return place(0, rank * (height + 1));

  const widest = Math.max(...sharing.map((other) => labelSize(other.label, size).width));
  const side = ([-1, 1] as const).find((way) => {
    const reach = centre.x + way * (view.rowLength / 2 + GAP + widest);
    return (
      reach > 0 && reach < view.layout.width && ![...racers, ...marks].some(on({ row: row + way, lane }))
    );
  });
  if (side) return place(side * ((view.rowLength + width) / 2 + GAP), rank * (height + 1), side > 0 ? -1 : 1);
  if (!view.tagsBehind) return place(rank * (widest + 2), (view.laneWidth - height) / 2);
  const down = sharing.length > 1 ? rank * (height + 1) : height / 2 + 1;
  return place((width - view.rowLength) / 2, down);
}

export function covers({ x, y, width, height }: Caption, point: Point): boolean {
  return Math.abs(point.x - x) <= width / 2 + GAP && Math.abs(point.y - y) <= height / 2 + 0.5;
}
