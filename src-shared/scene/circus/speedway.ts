import { scatter } from '../../space/scatter';
import { shade } from '../colour';
import { dabs } from '../scatter';
import {
  blot,
  circle,
  group,
  line,
  linear,
  path,
  polygon,
  radial,
  rect,
  rosette,
  text,
  type Shape,
} from '../shapes';
import { awning, BAYS, crowd } from './crowd';
import { wrapped } from './ground';
import { rocketCar, rocketWreckage } from './rocket-car';
import { SHADOW, SPINA, TURNING_POST_RADIUS, type Ground, type ThemeArt } from './theme';

const HARDPAN: Ground = { base: '#dcab7c', light: '#f3d3aa', dark: '#b97c50', rut: '#46291a' };
const SCRUB = '#b4683c';
const RED = '#cf3a2b';
const WHITE = '#f5f0e6';
const CONCRETE = '#cfcac0';

/** A dry lake bed: patches of cracked mud, and scorch marks. */
function cracks(length: number, depth: number): Shape[] {
  const chance = scatter('cracks');
  const area = { x: 0, y: 0, width: length, height: depth };
  const crazing = chance.points((length * depth) / 2600, area).flatMap(({ x, y }) =>
    [0, 2.1, 4.2].map((heading) => {
      const step = (turn: number): string => {
        const [angle, reach] = [heading + x + chance.between(-turn, turn), chance.between(5, 13)];
        return `l${(Math.cos(angle) * reach).toFixed(1)} ${(Math.sin(angle) * reach).toFixed(1)}`;
      };
      return `M${x.toFixed(1)} ${y.toFixed(1)}${step(0.3)}${step(0.9)}${step(1.2)}`;
    }),
  );
  const scorches = chance
    .points(depth / 45, area)
    .map(({ x, y }) => blot(x, y, chance.between(70, 160), 7, HARDPAN.rut, 0.2));
  return [
    path(crazing.join(''), { stroke: HARDPAN.rut, strokeWidth: 0.7, alpha: 0.17 }),
    ...wrapped(scorches, length),
  ];
}

function kerb(length: number, y: number): Shape[] {
  const ends = [
    [0, y],
    [length, y],
  ] as const;
  return [
    line(ends, { stroke: WHITE, strokeWidth: 7 }),
    line(ends, { stroke: RED, strokeWidth: 7, dash: [length / 60, length / 60], flatEnds: true }),
  ];
}

function stands(length: number): Shape[] {
  const bay = length / BAYS;
  const everyday = [WHITE, '#3d5f8f', '#2b2b30', '#e88a2e', '#d95f8a', '#7fb6d6'];
  return [
    rect(-1, -9, length + 2, 9, { fill: linear([0, -9], [0, 0], [0, SHADOW, 0], [1, SHADOW, 0.3]) }),
    ...crowd(length, { front: 15, bench: '#8d949b', factions: [RED, '#1fa3a3', '#f2c230', WHITE], everyday }),
    rect(-1, 6, length + 2, 9, { fill: CONCRETE, stroke: shade(CONCRETE, -0.5), strokeWidth: 0.8 }),
    ...kerb(length, 3),
    ...['#1fa3a3', RED, '#e88a2e', '#3d5f8f'].map((colour, i) =>
      group(awning(bay * 0.55, 40, colour), { x: (2 * i + 0.22) * bay, y: i % 2 ? 46 : 32 }),
    ),
  ];
}

function tyreStack(x: number, y: number, paint: string): Shape {
  return group(
    [
      blot(3, 3, 11, 10, SHADOW, 0.6),
      circle(0, 0, 7.4, { fill: '#211d1c' }),
      circle(0, 0, 4.8, { stroke: paint, strokeWidth: 2.2 }),
    ],
    { x, y },
  );
}

function boulder(size: number): Shape[] {
  const chance = scatter(size);
  const rim = [0, 1, 2, 3, 4, 5, 6].map((i) => {
    const reach = size * chance.between(0.75, 1.1);
    return { x: Math.cos(i * 0.9) * reach * 1.3, y: Math.sin(i * 0.9) * reach };
  });
  return [
    group([polygon(rim, { fill: SHADOW, alpha: 0.38 })], { x: size * 0.45, y: size * 0.3 }),
    polygon(rim, { fill: '#8c4428', stroke: '#542512', strokeWidth: 0.8 }),
    group([polygon(rim, { fill: linear([-size, -size], [size, size], [0, '#eaa873'], [1, '#bd6a3e']) })], {
      x: -size * 0.14,
      y: -size * 0.16,
      scale: 0.72,
    }),
  ];
}

function cactus(): Shape[] {
  const limbs = 'M0 0V-30M0-9H-8V-21M0-14H8V-25';
  return [
    group([path(limbs, { stroke: SHADOW, strokeWidth: 5.5, alpha: 0.33 })], { y: 14, rotation: 1.8 }),
    group(
      [
        path(limbs, { stroke: '#28482a', strokeWidth: 6.4 }),
        path(limbs, { stroke: '#55894a', strokeWidth: 4.6 }),
        path(limbs, { stroke: '#93bd70' }),
      ],
      { y: 14 },
    ),
  ];
}

function fuelTank(): Shape[] {
  return [
    rect(-46, -7, 104, 30, { radius: 14, fill: SHADOW, alpha: 0.35 }),
    rect(-52, -15, 104, 30, {
      radius: 14,
      fill: linear([0, -15], [0, 15], [0, '#aeb6bc'], [0.3, '#ffffff'], [1, '#5f676e']),
      stroke: '#3a4046',
    }),
    path('M-32-14.5v29M32-14.5v29', { stroke: RED, strokeWidth: 6, flatEnds: true }),
    text('FUEL', 0, 0, { size: 13, weight: 800, anchor: 'middle', fill: '#2b2b30' }),
  ];
}

function pylon(radius: number): Shape[] {
  return [
    polygon(
      [
        [-4, radius * 0.9],
        [radius * 0.6, -radius * 0.7],
        [radius * 3, radius * 1.2],
      ],
      { fill: SHADOW, alpha: 0.3 },
    ),
    ...[1, 0.8, 0.6, 0.4, 0.2].map((part, i) =>
      circle(0, -i * radius * 0.2, radius * part, {
        fill: i % 2 ? WHITE : RED,
        stroke: shade(RED, -0.5),
        strokeWidth: 0.6,
      }),
    ),
    circle(0, 0, radius, {
      fill: radial([-radius / 2, -radius / 2], radius * 1.7, [0.4, SHADOW, 0], [1, SHADOW, 0.45]),
    }),
  ];
}

function median(): Shape[] {
  const { length, width } = SPINA;
  const half = width / 2;
  const chance = scatter('median');
  const area = { x: 4, y: 8 - half, width: length - 8, height: width - 16 };
  const tyres = [tyreStack(-14, 6, WHITE), tyreStack(0, -6, RED), tyreStack(14, 7, '#f2c230')];
  const features: [number, Shape[]][] = [
    [50, boulder(17)],
    [84, boulder(9)],
    [150, cactus()],
    [235, tyres],
    [368, fuelTank()],
    [470, cactus()],
    [545, pylon(19)],
    [660, boulder(19)],
    [700, boulder(10)],
    [780, cactus()],
    [870, tyres],
    [960, boulder(14)],
    [1030, cactus()],
    [1130, boulder(16)],
  ];
  return [
    rect(-1, half, length + 2, 10, {
      fill: linear([0, half], [0, half + 10], [0, SHADOW, 0.35], [1, SHADOW, 0]),
    }),
    rect(-1, -half, length + 2, width, { fill: SCRUB }),
    dabs(chance.points(900, area), 1.6, shade(SCRUB, 0.3), { alpha: 0.6 }),
    dabs(chance.points(500, area), 1.8, shade(SCRUB, -0.35), { alpha: 0.6 }),
    ...chance
      .points(34, area)
      .map((at) => group([rosette(7, path('M0 0H4.5', { stroke: '#8d9450', strokeWidth: 1.2 }))], at)),
    ...kerb(length, 3 - half),
    ...kerb(length, half - 3),
    ...features.map(([x, shapes]) => group(shapes, { x })),
  ];
}

function turningPost(): Shape[] {
  const radius = TURNING_POST_RADIUS - 3;
  const band = (Math.PI * radius) / 9;
  return [
    circle(2, 5, radius + 4, { fill: SHADOW, alpha: 0.25 }),
    circle(0, 0, radius, { fill: SCRUB, stroke: WHITE, strokeWidth: 7 }),
    circle(0, 0, radius, { stroke: RED, strokeWidth: 7, dash: [band, band], flatEnds: true }),
    ...Array.from({ length: 14 }, (_, i) =>
      tyreStack(
        41 * Math.cos((i * Math.PI) / 7),
        41 * Math.sin((i * Math.PI) / 7),
        i % 2 ? WHITE : '#f2c230',
      ),
    ),
    ...pylon(23),
  ];
}

function gantry(lanes: number, laneWidth: number): Shape[] {
  const depth = lanes * laneWidth;
  const lattice = Array.from(
    { length: Math.floor(depth / 20) + 1 },
    (_, i) => [i % 2 ? -64 : -88, i * 20] as const,
  );
  const frame = (stroke: string): Shape[] => [
    path(`M-88-8V${depth + 8}M-64-8V${depth + 8}`, { stroke, strokeWidth: 4 }),
    line(lattice, { stroke, strokeWidth: 2 }),
  ];
  const stall = (lane: number): Shape[] => [
    path(`M-50 ${lane * laneWidth}H20`, { stroke: WHITE, strokeWidth: 2.5 }),
    ...(lane < lanes
      ? [
          rect(-68, (lane + 0.5) * laneWidth - 8, 14, 16, { radius: 3, fill: '#211d1c' }),
          circle(-61, (lane + 0.5) * laneWidth, 4.2, { fill: '#6cf07a' }),
        ]
      : []),
  ];
  return [
    rect(-176, -2, 180, depth + 4, {
      fill: linear([-176, 0], [4, 0], [0, '#77726c'], [0.7, '#a39d94'], [1, '#a39d94', 0]),
    }),
    group(frame(SHADOW), { x: 14, y: 6, alpha: 0.25 }),
    ...frame('#f2c230'),
    ...Array.from({ length: lanes + 1 }, (_, lane) => group(stall(lane))),
  ];
}

/** A speedway on a dry lake, for rocket cars. */
export const SPEEDWAY: ThemeArt = {
  ground: HARDPAN,
  surface: cracks,
  stands,
  spina: median,
  turningPost,
  gates: gantry,
  vehicle: rocketCar,
  wreckage: rocketWreckage,
};
