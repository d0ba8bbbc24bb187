import type { CSSProperties } from 'vue';
import type { Chart, Spot } from '@shared/campaign/chart';
import { box } from '@shared/scene/shapes';
import type { Bounds } from '@shared/space/pose';

/** What can be pressed round a place: its landmark and its name. */
export const PLACE_BOX = box(-40, -38, 80, 84);

const units = (count: number): string => `calc(${count} * var(--unit))`;

/** The style that lays an element over a spot of a `ChartSheet`. */
export function pinned([x, y]: Spot, bounds: Bounds): CSSProperties {
  return {
    position: 'absolute',
    left: units(x + bounds.x),
    top: units(y + bounds.y),
    width: units(bounds.width),
    height: units(bounds.height),
  };
}

const NOTE_WIDTH = 270;

/** The style of a note by a spot, on the side away from `other`, so that the road between them stays in view. */
export function beside({ width, height }: Chart, [x, y]: Spot, other: Spot): CSSProperties {
  const above = other[1] === y ? y > height / 2 : other[1] > y;
  const roomy = above ? y > height * 0.36 : y < height * 0.66;
  const left = roomy
    ? `${units(x)} - ${NOTE_WIDTH / 2}px`
    : x > width / 2
      ? `${units(x - 70)} - ${NOTE_WIDTH}px`
      : units(x + 70);
  const [up, down] = roomy ? [height - y + 72, y + 68] : [20, 20];
  return {
    width: `${NOTE_WIDTH}px`,
    left: `clamp(8px, ${left}, 100% - ${NOTE_WIDTH + 8}px)`,
    ...(above === roomy ? { bottom: units(up) } : { top: units(down) }),
  };
}
