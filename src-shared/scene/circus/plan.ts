import type { Point } from '../../space/pose';
import { shade } from '../colour';
import { box, circle, group, path, type Picture, type Shape, type Style } from '../shapes';
import { groundOf } from './art';
import { SHADOW, type Going, type Theme } from './theme';

/** The far turn is on the right. A turn's radius is less by its pinch. */
interface Outline {
  halfStraight: number;
  farPinch: number;
  nearPinch: number;
}

export interface PlanOfCircus {
  theme: Theme;
  /** From 0 to 1 round a lap. */
  progress: number;
  going?: Going;
  outline?: Outline;
  /** How far round the lap each lies. */
  wrecks?: readonly number[];
}

const USUAL: Outline = { halfStraight: 64, farPinch: 0, nearPinch: 0 };
const RADIUS = 18;

/** Anticlockwise from the left end of the near straight. Each straight and each turn is a quarter of the lap. */
export function lapPosition(progress: number, outline: Outline = USUAL): Point & { heading: number } {
  const { halfStraight, farPinch, nearPinch } = outline;
  const legs = (((progress % 1) + 1) % 1) * 4;
  const [along, inTurn] = [legs % 1, Math.floor(legs) % 2 === 1];
  const [side, behind, ahead] = legs < 2 ? [1, nearPinch, farPinch] : [-1, farPinch, nearPinch];
  const radius = RADIUS - (inTurn ? ahead : behind + (ahead - behind) * along);
  const turned = inTurn ? along * Math.PI : 0;
  const x = inTurn ? halfStraight + radius * Math.sin(turned) : halfStraight * (2 * along - 1);
  return { x: side * x, y: side * radius * Math.cos(turned), heading: (side > 0 ? 0 : -Math.PI) - turned };
}

function ring({ halfStraight: half, farPinch, nearPinch }: Outline, radius: number, style: Style): Shape {
  const [far, near] = [radius - farPinch, radius - nearPinch];
  return path(
    `M${-half} ${near}L${half} ${far}A${far} ${far} 0 0 0 ${half} ${-far}L${-half} ${-near}A${near} ${near} 0 0 0 ${-half} ${near}Z`,
    style,
  );
}

function wreckMark(at: Point): Shape {
  const cross = 'M-3.5-3.5L3.5 3.5M3.5-3.5L-3.5 3.5';
  return group(
    [
      path(cross, { stroke: '#fffaf0', strokeWidth: 4.6 }),
      path(cross, { stroke: '#211d1c', strokeWidth: 2.2 }),
    ],
    { x: at.x, y: at.y },
  );
}

/** The whole circus in small, with a marker where the pack is. */
export function circusPlan({ theme, progress, going, outline = USUAL, wrecks = [] }: PlanOfCircus): Picture {
  const [ground, half] = [groundOf(theme, going), outline.halfStraight];
  const oval = (radius: number, style: Style): Shape => ring(outline, radius, style);
  const stone = theme === 'rockets' ? '#8d949b' : '#bfae90';
  const { x, y, heading } = lapPosition(progress, outline);
  const lapped = Math.min(1, Math.max(0, progress));
  const trail = Array.from({ length: 65 }, (_, i) => lapPosition((lapped * i) / 64, outline)).map(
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
      path(`M${-half} 5V${29 - outline.nearPinch}`, { stroke: '#fffaf0', strokeWidth: 2, flatEnds: true }),
      ring({ ...USUAL, halfStraight: half }, 4.5, { fill: '#efe7d6', stroke: '#8e3a30', strokeWidth: 1.1 }),
      path(`M${14 - half} 0H-12M12 0H${half - 14}`, {
        stroke: theme === 'rockets' ? '#b4683c' : '#2f93a5',
        strokeWidth: 3.4,
      }),
      ...[-half, 0, half].map((at) => circle(at, 0, 2.5, { fill: '#c9901f' })),
      ...wrecks.map((at) => wreckMark(lapPosition(at, outline))),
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
