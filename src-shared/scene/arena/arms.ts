import { shade } from '../colour';
import { circle, ellipse, group, linear, path, rect, type Shape } from '../shapes';
import { ASH, ball, domed, EDGE, IRON, LEATHER, limb, plate, STEEL } from '../table/models/parts';
import type { Arm, Guard } from './look';

export const BRONZE = '#d6a544';

function blade(length: number, half: number, guard: number): Shape[] {
  return [
    plate(
      `M${-half} -1.4V${2.5 - length}L0 ${-length}L${half} ${2.5 - length}V-1.4Z`,
      linear([-half, 0], [half, 0], [0, '#ffffff'], [1, '#9aa5ae']),
    ),
    ...limb(`M${-guard} -1.4H${guard}`, BRONZE, 0.7),
    ball(0, 2.4, 0.9, BRONZE),
  ];
}

/** Each is held at the origin, and points up. */
export const WEAPONS: Record<Arm, () => Shape[]> = {
  hands: () => [],
  dagger: () => blade(7.5, 0.8, 1.6),
  sword: () => blade(13, 1.1, 2),
  longsword: () => blade(19, 1, 3.2),
  rapier: () => [...blade(21, 0.45, 2.6), ellipse(0, -1.8, 1.8, 1.3, { fill: domed(STEEL, 2), ...EDGE })],
  sica: () => [
    plate('M-1 -1.4V-7Q-1.2 -9.5 -4.6 -12.6Q1 -10.5 1.1 -7V-1.4Z', domed(STEEL, 8, 0, -7)),
    ...limb('M-1.6 -1.4H1.6', BRONZE, 0.7),
  ],
  axe: () => [
    ...limb('M0 3V-12', ASH, 1),
    plate(
      'M.6 -11.6L-2 -11.4Q-3.4 -12 -4.4 -13.6Q-6.4 -9.6 -4.4 -6Q-3.2 -8.6 .6 -9Z',
      domed(STEEL, 4, -3, -10),
    ),
  ],
  club: () => [
    plate('M-.8 3L-2.4 -10Q0 -15 2.4 -10L.8 3Z', domed(LEATHER, 8, 0, -8)),
    ...[-10.5, -8, -6].map((y, at) => ball(at % 2 ? 1.4 : -1.3, y, 0.55, IRON)),
  ],
  staff: () => limb('M0 13V-19', ASH, 1.2),
  spear: () => [
    ...limb('M0 13V-21', ASH, 0.9),
    plate('M0 -28Q2.2 -23.5 0 -20Q-2.2 -23.5 0 -28Z', domed(STEEL, 4, 0, -24)),
  ],
  trident: () => [
    ...limb('M0 11V-13', ASH, 0.9),
    ...limb('M-2.4 -18V-14.5Q0 -11.5 2.4 -14.5V-18M0 -13V-19', STEEL, 0.6),
  ],
};

/** How far each reaches beyond the hand. */
export const TIPS: Record<Arm, number> = {
  hands: 0,
  dagger: 7,
  sica: 12,
  sword: 13,
  axe: 12,
  club: 12,
  rapier: 21,
  longsword: 19,
  staff: 19,
  spear: 28,
  trident: 19,
};

/** A shield is seen tilted back, so that its face shows. */
function board(d: string, colour: string, device: Shape[]): Shape[] {
  return [
    path(d, {
      fill: linear([-6, -4], [6, 3], [0, shade(colour, 0.25)], [0.5, colour], [1, shade(colour, -0.4)]),
      stroke: '#2b1a0e',
      strokeWidth: 1.3,
    }),
    path(d, { stroke: BRONZE, strokeWidth: 0.6 }),
    ...device,
  ];
}

const mesh = (): string =>
  [-3, -1.5, 0, 1.5, 3]
    .map((at) => `M0 0Q${at * 1.2 - 2} -3 ${at * 1.9 - 2} ${Math.abs(at) * 0.7 - 9}`)
    .join('');

/** Each is held at the origin by the left hand. */
export const OFF_HANDS: Record<Guard, (colour: string) => Shape[]> = {
  none: () => [],
  dagger: () => [group(WEAPONS.dagger(), { rotation: 0.35 })],
  buckler: (colour) => [
    ellipse(0, -1, 4, 3.2, { fill: domed(colour, 4, 0, -1), ...EDGE }),
    ellipse(0, -1, 3.3, 2.55, { stroke: BRONZE, strokeWidth: 0.5 }),
    ball(0, -1.2, 1.4, STEEL),
  ],
  cloak: (colour) => [
    plate(
      'M2 -2Q-2 -4.5 -5 -1.5Q-7.5 3 -6.5 9Q-4 7 -2.5 9.5Q-1 5 1.8 2Z',
      domed(shade(colour, -0.2), 7, -2, 2),
    ),
    path('M-1 -1Q-4.5 2 -4.6 7M.5 0Q-2 3 -2.4 7', { stroke: shade(colour, -0.6), strokeWidth: 0.4 }),
  ],
  net: () => [
    path(`${mesh()}M-3.6 -2.6Q-1 -4 1.4 -2.4M-5.8 -4.6Q-1.6 -7 2.6 -4.6M-7.7 -6.9Q-2 -11 3.7 -6.9`, {
      stroke: '#4a3218',
      strokeWidth: 0.42,
    }),
    ...[
      [-7.7, -6.9],
      [-4.9, -8.2],
      [-2, -9],
      [0.9, -8.2],
      [3.7, -6.9],
    ].map(([x = 0, y = 0]) => circle(x, y, 0.6, { fill: IRON })),
  ],
  parma: (colour) =>
    board('M-3.8 -3.6Q0 -4.8 3.8 -3.6V1.4Q0 .2 -3.8 1.4Z', colour, [ball(0, -1.7, 1.1, BRONZE)]),
  scutum: (colour) =>
    board('M-6 -3Q0 -6.6 6 -3V2.4Q0 -1 -6 2.4Z', colour, [
      path('M-4.8 -1L-2 -2.4M4.8 -1L2 -2.4', { stroke: '#f6e3a8', strokeWidth: 0.7 }),
      ball(0, -2.2, 1.4, BRONZE),
    ]),
  shield: (colour) =>
    board('M-4.6 -4.4H4.6Q4.8 1 0 3.4Q-4.8 1 -4.6 -4.4Z', colour, [
      rect(-0.7, -4, 1.4, 6.6, { fill: '#fffaf0' }),
      rect(-4.2, -2.4, 8.4, 1.3, { fill: '#fffaf0' }),
    ]),
};
