import type { Point } from '../space/pose';
import { group, line, polygon, type Shape } from './shapes';

const RIM = '#fffaf0';

/** A move through the points, in a side's colour, rimmed so that it shows on any ground. `width` is its shaft's. */
export function moveArrow(points: readonly Point[], colour: string, width: number): Shape {
  const [tip, before] = [points.at(-1), points.at(-2)];
  if (!tip || !before) return group([]);
  const heading = Math.atan2(tip.y - before.y, tip.x - before.x);
  const head = Math.min(width * 2.6, Math.hypot(tip.x - before.x, tip.y - before.y));
  const neck = { x: tip.x - Math.cos(heading) * head * 0.9, y: tip.y - Math.sin(heading) * head * 0.9 };
  const layer = (ink: string, rim: number): Shape[] => [
    line([...points.slice(0, -1), neck], { stroke: ink, strokeWidth: width + rim }),
    group(
      [
        polygon(
          [
            [0, 0],
            [-head, -width * 1.4],
            [-head, width * 1.4],
          ],
          { fill: ink, stroke: ink, strokeWidth: rim + width * 0.1 },
        ),
      ],
      { ...tip, rotation: heading },
    ),
  ];
  return group([...layer('#2b1608', width * 0.85), ...layer(RIM, width * 0.55), ...layer(colour, 0)]);
}
