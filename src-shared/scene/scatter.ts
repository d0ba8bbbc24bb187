import type { Point } from '../space/pose';
import { path, type Path, type Style } from './shapes';

/** Many round-ended dabs as one shape, which is far cheaper to store and draw than as many ellipses. */
export function dabs(
  points: readonly Point[],
  size: number,
  colour: string,
  style: Style & { length?: Point } = {},
): Path {
  const { length = { x: 0.01, y: 0 }, ...rest } = style;
  const d = points.map(
    ({ x, y }) =>
      `M${(x - length.x / 2).toFixed(1)} ${(y - length.y / 2).toFixed(1)}l${length.x} ${length.y}`,
  );
  return path(d.join(''), { stroke: colour, strokeWidth: size, ...rest });
}
