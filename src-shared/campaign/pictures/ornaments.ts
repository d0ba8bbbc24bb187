import { shade } from '../../scene/colour';
import {
  blot,
  circle,
  ellipse,
  group,
  line,
  path,
  polygon,
  rect,
  rosette,
  text,
  type Shape,
} from '../../scene/shapes';
import type { Spot } from '../chart';
import { INKS } from './inks';

const OUTLINE = { stroke: INKS.ink, strokeWidth: 1.1 };

/** Seen from the side and lit from the west, as old maps have them. `lean` shifts the summit. */
export function peak([x, y]: Spot, height: number, lean: number): Shape {
  const slopes = `M-1 0Q-.55-.3-.3-.66L${lean}-1Q.3-.66 .48-.52Q.7-.2 1.05 0`;
  const hatching = [0.25, 0.45, 0.65].map((down) => `M${lean + down * 0.55} ${down - 0.9}l-.1 .24`);
  return group(
    [
      path(`${slopes}Q0 .12-1 0Z`, { fill: '#e6d09c' }),
      path(`M${lean}-1Q.3-.66 .48-.52Q.7-.2 1.05 0Q.6 .1 .12 .06L-.04-.3 .1-.52Z`, { fill: '#b08f5a' }),
      path(hatching.join(''), { stroke: INKS.ink, strokeWidth: 0.7 / height, alpha: 0.6 }),
      path(slopes, { stroke: INKS.ink, strokeWidth: 1.3 / height }),
    ],
    { x, y, scale: { x: height * 0.85, y: height } },
  );
}

export function tree([x, y]: Spot, cypress: boolean): Shape {
  const crown = cypress
    ? path('M0-18Q5-8 2.6-3H-2.6Q-5-8 0-18Z', { fill: shade(INKS.leaf, -0.22), ...OUTLINE, strokeWidth: 0.7 })
    : path('M-4-4Q-9-8-4.5-11Q0-17 4.5-11Q9-8 4-4Z', { fill: INKS.leaf, ...OUTLINE, strokeWidth: 0.7 });
  return group([ellipse(2, 0, 6, 1.6, { fill: INKS.ink, alpha: 0.18 }), path('M0 0V-5', OUTLINE), crown], {
    x,
    y,
  });
}

function battlements(x: number, top: number, width: number, fill: string): Shape {
  const teeth = Math.max(2, Math.round(width / 6));
  const tooth = width / (2 * teeth - 1);
  const crest = Array.from({ length: teeth }, () => `h${tooth}`).join(`v3h${tooth}v-3`);
  return path(`M${x - 1.5} 8L${x} ${top}${crest}L${x + width + 1.5} 8Z`, { fill, ...OUTLINE });
}

export function citadel([x, y]: Spot): Shape {
  const [stone, lit] = ['#d8b884', '#f3e2ba'];
  return group(
    [
      path('M-44 16Q-30 2 0 2Q30 2 44 16Q0 22-44 16Z', { fill: '#cdb277' }),
      rect(-12, -26, 24, 20, { fill: lit, ...OUTLINE }),
      polygon(
        [
          [-15, -26],
          [0, -35],
          [15, -26],
        ],
        { fill: INKS.red, ...OUTLINE },
      ),
      path('M-7-24v12M0-24v12M7-24v12', { stroke: INKS.red, strokeWidth: 1.6 }),
      battlements(-27, -12, 54, stone),
      battlements(-33, -20, 11, lit),
      battlements(22, -20, 11, lit),
      path('M-5 8V-1Q0-7 5-1V8Z', { fill: INKS.ink }),
    ],
    { x, y },
  );
}

/** A galley with a bird's head at each end, as the Egyptians carved them. */
export function galley([x, y]: Spot, sail: string, scale: number): Shape {
  return group(
    [
      path('M-26 9q4-3 8 0t8 0t8 0t8 0t8 0t8 0', { stroke: INKS.seaInk, alpha: 0.6 }),
      path('M0 0V-30M-11 3l-4 7M-4 3l-4 7M3 3l-4 7M10 3l-4 7', OUTLINE),
      path('M-12-27H12Q17-17 12-7Q0-10-12-7Q-8-17-12-27Z', { fill: '#faf1d8', ...OUTLINE }),
      path('M-3.5-27H3.5Q8-17 3.8-8.4H-3.4Q.5-17-3.5-27Z', { fill: sail }),
      path('M-27-12L-21-14Q-19-14-19-3H19Q19-14 21-14L27-12 22-10.5Q23 5 15 5H-15Q-23 5-22-10.5Z', {
        fill: INKS.ink,
      }),
    ],
    { x, y, scale },
  );
}

export function compass([x, y]: Spot): Shape {
  const point = (length: number, dark: string): Shape =>
    rosette(
      4,
      polygon(
        [
          [0, 0],
          [0, -length],
          [6, -6],
        ],
        { fill: dark, ...OUTLINE, strokeWidth: 0.7 },
      ),
      polygon(
        [
          [0, 0],
          [0, -length],
          [-6, -6],
        ],
        { fill: INKS.paper, ...OUTLINE, strokeWidth: 0.7 },
      ),
    );
  return group(
    [
      circle(0, 0, 33, { stroke: INKS.seaInk, strokeWidth: 1 }),
      circle(0, 0, 28, { stroke: INKS.seaInk, strokeWidth: 0.6 }),
      rosette(
        32,
        line(
          [
            [0, 28],
            [0, 33],
          ],
          { stroke: INKS.seaInk, strokeWidth: 0.6 },
        ),
      ),
      group([point(30, INKS.seaInk)], { rotation: Math.PI / 4 }),
      point(46, INKS.red),
      circle(0, 0, 3, { fill: INKS.gold, ...OUTLINE, strokeWidth: 0.7 }),
      text('N', 0, -57, { size: 16, font: 'display', weight: 700, anchor: 'middle', fill: INKS.seaInk }),
    ],
    { x, y },
  );
}

export function cartouche([x, y]: Spot, title: string): Shape {
  const half = title.length * 7.6 + 20;
  return group(
    [
      blot(3, 8, half * 1.25, 40, INKS.seaInk, 0.35),
      rect(-half, -26, 2 * half, 52, { fill: INKS.paper, ...OUTLINE, radius: 3 }),
      rect(5 - half, -21, 2 * half - 10, 42, { stroke: INKS.red, strokeWidth: 1.4 }),
      text(title, 0, 0, { size: 24, font: 'display', weight: 700, anchor: 'middle', fill: INKS.ink }),
    ],
    { x, y },
  );
}

const BORDER = 18;

function meander(length: number): Shape {
  const count = Math.round((length - 2 * BORDER) / 15);
  const keys = Array.from({ length: count }, (_, index) => `M${index * 15} 14h15m-12 0v-10h9v6.5h-5v-3`);
  return group([path(keys.join(''), { stroke: '#e2b957', strokeWidth: 1.3 })], {
    x: BORDER,
    scale: { x: (length - 2 * BORDER) / (count * 15), y: 1 },
  });
}

/** A Greek key, laid over the edges of the chart. */
export function border(width: number, height: number): Shape[] {
  const corners: Spot[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  const band = { stroke: '#5a2318', strokeWidth: 2 * BORDER };
  return [
    rect(0, 0, width, height, band),
    rect(BORDER + 1, BORDER + 1, width - 2 * BORDER - 2, height - 2 * BORDER - 2, {
      stroke: INKS.paper,
      strokeWidth: 2,
    }),
    ...corners.map(([x, y], side) =>
      group(
        [
          meander(side % 2 === 0 ? width : height),
          circle(BORDER / 2 + 1, BORDER / 2 + 1, 3.5, { fill: '#e2b957' }),
        ],
        {
          x,
          y,
          rotation: (side * Math.PI) / 2,
        },
      ),
    ),
  ];
}
