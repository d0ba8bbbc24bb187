import type { CSSProperties } from 'vue';
import type { Chart, Spot } from '@shared/campaign/chart';
import { box } from '@shared/scene/shapes';
import type { Bounds } from '@shared/space/pose';
import type { ChartView } from './chart-camera';

/** What can be pressed round a place: its landmark and its name. */
export const PLACE_BOX = box(-40, -38, 80, 84);

const across = (count: number): string => `calc(${count} * 100% / var(--across))`;
const down = (count: number): string => `calc(${count} * 100% / var(--down))`;

/** The style that lays an element over a spot of a `ChartSheet`. */
export function pinned([x, y]: Spot, bounds: Bounds, scale: number = 1): CSSProperties {
  return {
    position: 'absolute',
    left: across(x + bounds.x * scale),
    top: down(y + bounds.y * scale),
    width: across(bounds.width * scale),
    height: down(bounds.height * scale),
  };
}

const NOTE_WIDTH = 270;

/** The style of a note on the frame, by a spot and on the side away from `other`, so that the road between them stays in view. */
export function beside({ width, height }: Chart, view: ChartView, spot: Spot, other: Spot): CSSProperties {
  const [x, y] = [(spot[0] - view.x * width) * view.zoom, (spot[1] - view.y * height) * view.zoom];
  const gap = 70 * view.zoom;
  const above = other[1] === spot[1] ? y > height / 2 : other[1] > spot[1];
  const roomy = above ? y - gap > height * 0.26 : y + gap < height * 0.76;
  const left = roomy
    ? `${across(x)} - ${NOTE_WIDTH / 2}px`
    : x > width / 2
      ? `${across(x - gap)} - ${NOTE_WIDTH}px`
      : across(x + gap);
  const [bottom, top] = roomy ? [height - y + gap, y + gap] : [20, 20];
  return {
    width: `${NOTE_WIDTH}px`,
    left: `clamp(8px, ${left}, 100% - ${NOTE_WIDTH + 8}px)`,
    ...(above === roomy ? { bottom: down(bottom) } : { top: down(top) }),
  };
}
