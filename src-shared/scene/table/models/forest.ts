import type { Point } from '../../../space/pose';
import type { Scatter } from '../../../space/scatter';
import { shade } from '../../colour';
import { dabs } from '../../scatter';
import { group, path, type Shape } from '../../shapes';
import { ball, glow, held, limb, plate, shadow, staff, torso, type ModelDrawing } from './parts';
import { OUTLINE } from './soldier';

const BARK = '#9a7446';
const GREENS = ['#8fce4a', '#6fbf4e', '#b2d44e', '#5fb060'];

/** A spray of leaves about a point. */
function foliage(at: Point, radius: number, leaf: string, chance: Scatter): Shape[] {
  const spots = (count: number, reach: number): Point[] =>
    Array.from({ length: count }, (_, index) => {
      const [angle, out] = [
        (index * 2 * Math.PI) / count + chance.between(0, 0.5),
        chance.between(0.6, 1) * reach,
      ];
      return { x: at.x + Math.cos(angle) * out, y: at.y + Math.sin(angle) * out };
    });
  const clumps = [...spots(7, radius * 0.7), at];
  return [
    dabs(clumps, radius * 0.8 + 1, OUTLINE),
    dabs(clumps, radius * 0.8, shade(leaf, -0.3)),
    group([dabs(clumps, radius * 0.55, leaf)], { x: -radius * 0.08, y: -radius * 0.1 }),
    dabs(spots(6, radius * 0.7), radius * 0.17, shade(leaf, 0.5)),
  ];
}

function twigs(x: number, y: number): string {
  return `M${x} ${y}l-2.4-3.6M${x} ${y}l.2-4.8M${x} ${y}l2.6-3.4`;
}

function spirit(colour: string, bark: string, leaf: string, chance: Scatter): Shape[] {
  return [
    ...limb(twigs(-8, -8) + twigs(8, -7), shade(bark, 0.3), 0.6),
    ...limb('M-5 0L-10-3-8-8M5 0L10-2 8-7', bark, 1.7),
    torso(bark, 6.4),
    path('M-5.6-.6Q0 2 5.6-.6', { stroke: colour, strokeWidth: 2.2 }),
    ...foliage({ x: 0, y: 5 }, 6, leaf, chance),
    ...limb('M-1.6-2L-4.4-6.6M-3.4-5L-5.8-5M1.6-2L4.4-6.6M3.4-5L5.8-5', shade(bark, 0.3), 0.6),
    ball(0, -1.4, 2.9, shade(bark, 0.3)),
    path('M-1.1-3h.1M1.1-3h.1', { stroke: '#2fe0c0', strokeWidth: 1.1 }),
  ];
}

export const dryad: ModelDrawing = ({ colour, chance }) => [
  shadow(12, 10),
  group(spirit(colour, BARK, chance.pick(GREENS), chance), {
    rotation: chance.between(-0.2, 0.2),
    scale: 1.2,
  }),
];

export const sorceress: ModelDrawing = ({ colour, chance }) => [
  shadow(12, 10),
  group(
    [
      plate('M-6 0Q-12 7-8 11L-4 9 0 12.6 4 9 8 11Q12 7 6 0Z', '#2f7a4a'),
      ...spirit(colour, '#ddd6c0', '#e8622c', chance),
      held(staff('#7dffb0', BARK), 0.25),
      ...glow(-8, -9, 1, '#7dffb0'),
    ],
    { scale: 1.2 },
  ),
];

export const treant: ModelDrawing = ({ colour, chance }) => {
  const bark = shade(BARK, -0.2);
  const fingers = 'M-19-19l-6-6M-19-19l-1-9M-19-19l5-7M20-17l-5-7M20-17l1-9M20-17l6-6';
  return [
    shadow(28, 26),
    ...limb('M-6 10L-17 22-25 24M-17 22L-18 28M6 10L16 23 24 26M16 23L14 28', shade(bark, -0.2), 3),
    ...limb(fingers, bark, 2),
    ...limb('M-9-2L-23-8-19-19M9-2L24-6 20-17', bark, 5.4),
    path('M-24-12l6 2M20-9l6-2', { stroke: colour, strokeWidth: 3.4, flatEnds: true }),
    ball(0, -8, 11, bark),
    path('M-7-14Q-5-10-7-6M0-18V-13M7-14Q5-10 7-6', { stroke: shade(bark, -0.5), strokeWidth: 0.9 }),
    ...glow(-3.8, -14.4, 1.1, '#ffd23e'),
    ...glow(3.8, -14.4, 1.1, '#ffd23e'),
    ...foliage({ x: -13, y: 5 }, 11, '#5fa63e', chance),
    ...foliage({ x: 13, y: 6 }, 11, '#5fa63e', chance),
    ...foliage({ x: 0, y: 14 }, 11, '#6fb648', chance),
    ...foliage({ x: 0, y: 2 }, 11, '#9ccf4e', chance),
  ];
};
