import type { Point } from '@shared/space/pose';

/** Cuts a line into its dashes, which Pixi cannot do for itself. A dash carries on round a corner. */
export function dashes(points: readonly Point[], [on, off]: readonly [number, number]): Point[][] {
  const [first, ...rest] = points;
  if (!first || on <= 0 || off <= 0) return [[...points]];
  const cut: Point[][] = [[first]];
  let pen = first;
  let drawing = true;
  let left = on;
  for (const next of rest) {
    for (let gap = Math.hypot(next.x - pen.x, next.y - pen.y); gap > left;) {
      pen = { x: pen.x + ((next.x - pen.x) * left) / gap, y: pen.y + ((next.y - pen.y) * left) / gap };
      gap -= left;
      if (drawing) cut.at(-1)!.push(pen);
      else cut.push([pen]);
      drawing = !drawing;
      left = drawing ? on : off;
    }
    left -= Math.hypot(next.x - pen.x, next.y - pen.y);
    pen = next;
    if (drawing) cut.at(-1)!.push(pen);
  }
  return cut;
}
