import library, { type QuadPoints } from 'change-perspective';
import type { Point } from '@shared/space/pose';

// It is a CommonJS package, whose default export the bundler leaves wrapped.
const changePerspective = (library as { default?: typeof library }).default ?? library;

/** RGBA, row by row, as a canvas has them. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** Whether four corners go clockwise round a shape with no dent in it, as a table's do in any photograph. */
export function isTableShaped(corners: readonly Point[]): boolean {
  return corners.every((a, index) => {
    const [b = a, c = a] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 0.002;
  });
}

/** The part of a photograph within four corners, as seen from above. They are shares of its size, clockwise from the one that goes top left. */
export function squaredUp(
  photograph: Pixels,
  corners: readonly Point[],
  width: number,
  height: number,
): Pixels {
  const sourceOf = changePerspective(
    [0, 0, 1, 0, 1, 1, 0, 1],
    corners.flatMap(({ x, y }) => [x, y]) as QuadPoints,
  );
  const from = new Uint32Array(photograph.data.buffer);
  const to = new Uint32Array(width * height);
  const pixel = (share: number, size: number): number =>
    Math.max(0, Math.min(size - 1, Math.floor(share * size)));
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++) {
      const [x, y] = sourceOf((column + 0.5) / width, (row + 0.5) / height);
      to[row * width + column] =
        from[pixel(y, photograph.height) * photograph.width + pixel(x, photograph.width)] ?? 0;
    }
  return { width, height, data: new Uint8ClampedArray(to.buffer) };
}
