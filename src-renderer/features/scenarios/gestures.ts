import type { Point } from '@shared/space/pose';

/** The pointer, on the table. `fine` is true with Shift held. */
export interface TablePointer {
  at: Point;
  zoom: number;
  fine: boolean;
}

/** What a press turns into. A press that never moves ends as a click. */
export interface DragGesture {
  drag(touch: TablePointer): void;
  end(dragged: boolean): void;
  cancel(): void;
}

const GRID = 0.25;

/** To the nearest quarter of an inch, or as it is with Shift held. */
export function snapped({ x, y }: Point, fine: boolean): Point {
  const step = fine ? 0.01 : GRID;
  const snap = (inches: number): number => Math.round(Math.round(inches / step) * step * 100) / 100 + 0;
  return { x: snap(x), y: snap(y) };
}
