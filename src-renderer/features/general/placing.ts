import type { CSSProperties } from 'vue';
import { TABLE_BOUNDS } from '@shared/general/shown/table';
import type { Bounds } from '@shared/space/pose';

/** The style that lays an element over a part of a `ZoneTable`, which is given in inches. */
export function placedAt({ x, y, width, height }: Bounds): CSSProperties {
  const across = (inches: number): string => `${(100 * inches) / TABLE_BOUNDS.width}%`;
  const down = (inches: number): string => `${(100 * inches) / TABLE_BOUNDS.height}%`;
  return {
    left: across(x - TABLE_BOUNDS.x),
    top: down(y - TABLE_BOUNDS.y),
    width: across(width),
    height: down(height),
  };
}
