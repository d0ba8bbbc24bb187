import { shade } from '../colour';
import {
  circle,
  ellipse,
  group,
  line,
  linear,
  mirrored,
  path,
  rect,
  type Gradient,
  type Shape,
} from '../shapes';

export interface Coat {
  hide: string;
  mane: string;
}

export const COATS: readonly Coat[] = [
  { hide: '#f1ece2', mane: '#a79d90' },
  { hide: '#7d4523', mane: '#1f140e' },
  { hide: '#38302e', mane: '#100c0b' },
  { hide: '#a65a28', mane: '#5c2a10' },
  { hide: '#c9c4bd', mane: '#5b5652' },
  { hide: '#5a3320', mane: '#170f0a' },
];

const BODY =
  'M-18 0C-18-4.8-15-6-11-5.8Q-7-5.4-5-4.6Q1-5.6 8-4.8Q14-4.4 14.5 0Q14 4.4 8 4.8Q1 5.6-5 4.6Q-7 5.4-11 5.8C-15 6-18 4.8-18 0Z';
const NECK =
  'M8-3.8Q16-2.8 24.5-1.8Q26.5-3.5 29.5-2.9L35-1.7Q38.4-2 38.4 0Q38.4 2 35 1.7L29.5 2.9Q26.5 3.5 24.5 1.8Q16 2.8 8 3.8';
const GOLD = '#e9bd4f';
const LEATHER = '#3a2010';

/** From above, a leg shows only when it is thrown out past the chest or the rump. */
function leg(root: number, side: number, reach: number, hide: string): Shape[] {
  const knee = [root + reach * 0.55, side * 4.9] as const;
  const hoof = [root + reach, side * 4.3] as const;
  return [
    line([[root, side * 3.6], knee], { stroke: shade(hide, -0.32), strokeWidth: 2.4 }),
    line([knee, hoof], { stroke: shade(hide, -0.42), strokeWidth: 1.4 }),
    ellipse(hoof[0], hoof[1], 1.2, 1, { fill: '#1b120c' }),
  ];
}

/** One horse from above, facing right. `stride` is its place in the gallop in radians, or null when it stands. */
export function horse({ hide, mane }: Coat, colour: string, stride: number | null): Shape {
  const beat = (lag: number): number => (stride === null ? 0 : Math.sin(stride - lag));
  const reach = (lag: number): number => (stride === null ? 3 : 8 + 8 * beat(lag));
  const round = (half: number): Gradient =>
    linear([0, -half], [0, half], [0, shade(hide, -0.1)], [0.32, shade(hide, 0.2)], [1, shade(hide, -0.38)]);
  const edge = { stroke: shade(hide, -0.62), strokeWidth: 0.55 };
  const swish = 2.6 * beat(1.6);
  const tail = stride === null ? -26 : -33;

  const head = group(
    [
      path(NECK, { fill: round(4), ...edge }),
      ellipse(36.8, 0, 1.5, 1.6, { fill: shade(hide, -0.5) }),
      mirrored(path('M26.4-1.2L22.6-4.4 27.2-3Z', { fill: shade(hide, -0.3), ...edge })),
      path(`M8 0Q13 ${-2.6 + swish / 3} 18-1.5L27-.7 27 .7Q20 1 18 2.2L16.4 1.2 13.6 2.8 12.4 1.2Z`, {
        fill: mane,
      }),
      path('M32.4-2.2V2.2M27.6-2.9V2.9', { stroke: LEATHER, strokeWidth: 0.8 }),
      ellipse(25, 0, 2.6, 1.4, { fill: colour, stroke: shade(colour, -0.4), strokeWidth: 0.4 }),
    ],
    { x: 1.3 * beat(0.6) },
  );
  return group(
    [
      ...leg(10, -1, reach(0), hide),
      ...leg(10, 1, reach(0.9), hide),
      ...leg(-13, -1, -reach(0.4), hide),
      ...leg(-13, 1, -reach(1.3), hide),
      path(BODY, { fill: round(6.2), ...edge }),
      path('M-18 0H-8', { stroke: shade(hide, -0.3), strokeWidth: 0.6, alpha: 0.7 }),
      path(`M-17.5 0Q-23 ${-3.4 - swish / 2} ${tail} ${swish}Q-24 ${3.4 - swish / 2}-17.5 0Z`, {
        fill: mane,
      }),
      rect(-0.5, -5.4, 6, 10.8, {
        radius: 1.4,
        fill: colour,
        stroke: shade(colour, -0.45),
        strokeWidth: 0.5,
      }),
      path('M.2-5V5M4.8-5V5', { stroke: GOLD, strokeWidth: 0.5 }),
      head,
      path('M10.4-4.2Q13 0 10.4 4.2', { stroke: LEATHER, strokeWidth: 0.9 }),
      circle(2.5, 0, 1.1, { fill: GOLD }),
    ],
    { x: 1.6 * beat(0) },
  );
}
