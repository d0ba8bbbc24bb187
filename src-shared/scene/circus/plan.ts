import type { Point } from '../../space/pose';
import { shade } from '../colour';
import { box, circle, group, path, rect, type Picture, type Shape, type Style } from '../shapes';
import { ART } from './art';
import { SHADOW, type Theme } from './theme';

const HALF_STRAIGHT = 64;
const RADIUS = 18;

/** Anticlockwise from the left end of the near straight. Each of the four legs is a quarter of the lap. */
export function lapPosition(progress: number): Point & { heading: number } {
  const legs = (((progress % 1) + 1) % 1) * 4;
  const along = legs % 1;
  const side = legs < 2 ? 1 : -1;
  const turned = Math.floor(legs) % 2 ? along * Math.PI : 0;
  const x =
    Math.floor(legs) % 2 ? HALF_STRAIGHT + RADIUS * Math.sin(turned) : HALF_STRAIGHT * (2 * along - 1);
  return { x: side * x, y: side * RADIUS * Math.cos(turned), heading: (side > 0 ? 0 : -Math.PI) - turned };
}

function oval(radius: number, style: Style): Shape {
  return rect(-HALF_STRAIGHT - radius, -radius, 2 * (HALF_STRAIGHT + radius), 2 * radius, {
    radius,
    ...style,
  });
}

/** The whole circus in small, with a marker where the pack is. `progress` runs from 0 to 1 round a lap. */
export function circusPlan({ theme, progress }: { theme: Theme; progress: number }): Picture {
  const { ground } = ART[theme];
  const stone = theme === 'rockets' ? '#8d949b' : '#bfae90';
  const { x, y, heading } = lapPosition(progress);
  const lapped = Math.min(1, Math.max(0, progress));
  const trail = Array.from({ length: 65 }, (_, i) => lapPosition((lapped * i) / 64)).map(
    (at) => `${at.x.toFixed(1)} ${at.y.toFixed(1)}`,
  );
  const crowd = ['#b8322a', '#f3eee2', '#2f62ad', '#e0b04a', '#3c8a48'].flatMap((stroke, i) =>
    [33.5, 37.5].map((radius) =>
      oval(radius, { stroke, strokeWidth: 2.2, dash: [0.1, 7.3 + i * 1.9 + radius / 9] }),
    ),
  );
  return {
    shapes: [
      group([oval(42, { fill: SHADOW, alpha: 0.4 })], { x: 1, y: 2 }),
      oval(41.5, { fill: shade(stone, -0.25), stroke: '#33261b', strokeWidth: 1.4 }),
      ...crowd,
      oval(30, { fill: ground.base, stroke: '#efe7d6', strokeWidth: 2 }),
      ...[12, 24].map((radius) => oval(radius, { stroke: ground.dark, strokeWidth: 0.7 })),
      path(`M${trail.join('L')}`, { stroke: '#ad2a20', strokeWidth: 3, alpha: 0.55 }),
      path(`M${-HALF_STRAIGHT} 5V29`, { stroke: '#fffaf0', strokeWidth: 2, flatEnds: true }),
      oval(4.5, { fill: '#efe7d6', stroke: '#8e3a30', strokeWidth: 1.1 }),
      path('M-50 0H-12M12 0H50', { stroke: theme === 'rockets' ? '#b4683c' : '#2f93a5', strokeWidth: 3.4 }),
      ...[-HALF_STRAIGHT, 0, HALF_STRAIGHT].map((at) => circle(at, 0, 2.5, { fill: '#c9901f' })),
      group(
        [
          circle(0, 0, 8.5, { fill: '#ad2a20', stroke: '#fffaf0', strokeWidth: 1.8 }),
          path('M-3.4-4.2L5 0-3.4 4.2-1.4 0Z', { fill: '#fffaf0' }),
        ],
        { x, y, rotation: heading },
      ),
    ],
    bounds: box(-110, -45, 220, 90),
  };
}
