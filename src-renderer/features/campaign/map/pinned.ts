import type { CSSProperties } from 'vue';
import type { Spot } from '@shared/campaign/chart';
import { box, type Bounds } from '@shared/scene/shapes';

/** What can be pressed round a place: its landmark and its name. */
export const PLACE_BOX = box(-40, -38, 80, 84);

/** The style that lays an element over a spot of a `ChartSheet`. */
export function pinned([x, y]: Spot, bounds: Bounds): CSSProperties {
  const units = (count: number): string => `calc(${count} * var(--unit))`;
  return {
    ...{ position: 'absolute', left: units(x + bounds.x), top: units(y + bounds.y) },
    ...{ width: units(bounds.width), height: units(bounds.height) },
  };
}
