import { scatter } from '../../space/scatter';
import { shade } from '../colour';
import { dabs } from '../scatter';
import { box, circle, group, linear, path, rect, rosette, type Shape } from '../shapes';
import { awning, BAYS, crowd } from './crowd';
import { wrapped } from './ground';
import {
  basin,
  bronzeHorse,
  cone,
  GILT,
  lapDolphins,
  MARBLE,
  obelisk,
  shrine,
  shrub,
  victory,
} from './monuments';
import { quadriga, quadrigaWreckage } from './quadriga';
import { SHADOW, SPINA, TURNING_POST_RADIUS, type Ground, type ThemeArt } from './theme';

const SAND: Ground = { base: '#dfbf86', light: '#f5e0b0', dark: '#bf9559', rut: '#7d5426' };
const TEAM_COLOURS = ['#b8322a', '#2f62ad', '#f3eee2', '#3c8a48'];
const PORPHYRY = '#8e3a30';
const PAVING = '#cbb896';

/** Short sweeps of the attendants' rakes, and the hoofprints that they missed. */
function raking(length: number, depth: number): Shape[] {
  const chance = scatter('rakes');
  const area = box(0, 0, length, depth);
  const sweeps = chance.points((length * depth) / 9000, area).map((at) => {
    const [reach, bow] = [chance.between(50, 110), chance.between(-16, 16)].map(Math.round) as [
      number,
      number,
    ];
    const tines = [0, 1, 2, 3, 4, 5]
      .map((i) => `M${(i * 7) % 5} ${i * 4}q${reach / 2} ${bow} ${reach} 0`)
      .join('');
    const grooves = [
      path(tines, { stroke: SAND.rut, alpha: 0.11 }),
      group([path(tines, { stroke: SAND.light, alpha: 0.4 })], { y: 1.2 }),
    ];
    return group(grooves, { ...at, rotation: chance.between(-0.45, 0.45) });
  });
  const prints = chance
    .points((length * depth) / 16000, area)
    .flatMap(({ x, y }) =>
      [0, 1, 2, 3, 4, 5].map(
        (i) =>
          `M${Math.round(x + i * 13 + chance.between(0, 7))} ${Math.round(y + (i % 2) * 7)}c4.4-.6 4.4 4 0 3.4`,
      ),
    );
  return wrapped(
    [...sweeps, path(prints.join(''), { stroke: SAND.rut, strokeWidth: 1.2, alpha: 0.24 })],
    length,
  );
}

function stands(length: number): Shape[] {
  const bay = length / BAYS;
  const posts = Array.from({ length: BAYS * 4 + 1 }, (_, i) => ({ x: (i * bay) / 4, y: 4 }));
  const everyday = ['#f3eee2', '#e6d8b8', '#d9a33c', '#8a5a8c', '#b56a3c', '#7d93a8', '#efe3c8'];
  return [
    rect(-1, -9, length + 2, 9, { fill: linear([0, -9], [0, 0], [0, SHADOW, 0], [1, SHADOW, 0.3]) }),
    ...crowd(length, { front: 13, bench: '#bfae90', factions: TEAM_COLOURS, everyday }),
    rect(-1, 0, length + 2, 13, { fill: PORPHYRY }),
    rect(-1, 0, length + 2, 8.5, { fill: MARBLE, stroke: shade(MARBLE, -0.4), strokeWidth: 0.7 }),
    group([dabs(posts, 7, SHADOW, { alpha: 0.35 })], { x: 1, y: 1.4 }),
    dabs(posts, 6, GILT),
    ...['#6b2a72', '#b8322a', '#2f62ad', '#3c8a48'].map((colour, i) =>
      group(awning(bay * 0.6, 44, colour), { x: (2 * i + 0.2) * bay, y: i % 2 ? 44 : 30 }),
    ),
  ];
}

function spina(lapsRun: number): Shape[] {
  const { length, width } = SPINA;
  const half = width / 2;
  const joints = Array.from({ length: length / 30 + 1 }, (_, i) => `M${i * 30} ${-half}v${width}`).join('');
  const ornaments: [number, Shape[]][] = [
    [34, victory()],
    [72, shrub(10)],
    [160, basin(130)],
    [250, shrub(12)],
    [368, lapDolphins(lapsRun)],
    [482, shrub(10)],
    [674, basin(150)],
    [540, obelisk()],
    [796, bronzeHorse()],
    [846, shrub(12)],
    [900, shrine()],
    [954, shrub(10)],
    [1062, basin(160)],
    [1176, shrub(12)],
  ];
  return [
    rect(-1, half, length + 2, 15, {
      fill: linear([0, half + 4], [0, half + 15], [0, SHADOW, 0.38], [1, SHADOW, 0]),
    }),
    rect(-1, half, length + 2, 6, { fill: PORPHYRY }),
    rect(-1, -half, length + 2, width, { fill: MARBLE, stroke: shade(MARBLE, -0.45), strokeWidth: 0.8 }),
    rect(-1, 6 - half, length + 2, width - 12, { fill: PAVING }),
    rect(-1, 6 - half, length + 2, 3, { fill: SHADOW, alpha: 0.2 }),
    path(`${joints}M0-8H${length}M0 9H${length}`, { stroke: SHADOW, strokeWidth: 0.6, alpha: 0.2 }),
    ...ornaments.map(([x, shapes]) => group(shapes, { x })),
  ];
}

function turningPost(): Shape[] {
  const radius = TURNING_POST_RADIUS;
  return [
    circle(4, 8, radius + 1, { fill: SHADOW, alpha: 0.28 }),
    circle(0, 4, radius, { fill: PORPHYRY }),
    circle(0, 0, radius, { fill: MARBLE, stroke: shade(MARBLE, -0.45), strokeWidth: 0.8 }),
    rosette(20, path(`M${radius - 8} 0h8`, { stroke: SHADOW, strokeWidth: 0.6, alpha: 0.3 })),
    circle(0, 0, radius - 8, { fill: PAVING, stroke: shade(PAVING, -0.25) }),
    circle(0, 0, radius - 13, { stroke: PORPHYRY, strokeWidth: 4, dash: [4.7, 4.7], flatEnds: true }),
    group(cone(), { x: -22, y: -2 }),
    group(cone(), { x: 22, y: -2 }),
    group(cone(), { x: 0, y: 24 }),
  ];
}

function gates(lanes: number, laneWidth: number): Shape[] {
  const depth = lanes * laneWidth;
  const tile = '#b9583a';
  const courses = Array.from({ length: Math.floor(depth / 7) }, (_, i) => `M-170 ${i * 7 + 4}h110`).join('');
  const pier = [
    rect(-58, -1, 63, 7, { fill: SHADOW, alpha: 0.3 }),
    rect(-60, -3, 58, 6, { fill: MARBLE, stroke: shade(MARBLE, -0.45), strokeWidth: 0.7 }),
    path('M0 0L22 -5', { stroke: '#5a3519', strokeWidth: 2.2 }),
    circle(-1, 0, 5.4, { fill: MARBLE, stroke: shade(MARBLE, -0.45), strokeWidth: 0.7 }),
    circle(-1, 0, 2.8, { fill: GILT }),
  ];
  return [
    rect(-60, 0, 56, depth, { fill: linear([-60, 0], [-4, 0], [0, SHADOW, 0.6], [1, SHADOW, 0]) }),
    ...Array.from({ length: lanes + 1 }, (_, i) => group(pier, { y: i * laneWidth })),
    rect(-176, -7, 122, depth + 14, { fill: MARBLE, stroke: shade(MARBLE, -0.45) }),
    rect(-170, -2, 110, depth + 4, {
      fill: linear(
        [-170, 0],
        [-60, 0],
        [0, shade(tile, 0.1)],
        [0.5, shade(tile, 0.3)],
        [0.5, shade(tile, -0.08)],
        [1, shade(tile, -0.25)],
      ),
    }),
    path(courses, {
      stroke: shade(tile, -0.55),
      strokeWidth: 1.4,
      alpha: 0.45,
      dash: [10, 1],
      flatEnds: true,
    }),
    path(`M-115 0V${depth}`, { stroke: shade(tile, 0.4), strokeWidth: 4 }),
  ];
}

/** The Circus Maximus. */
export const ROME: ThemeArt = {
  ground: SAND,
  surface: raking,
  stands,
  spina,
  turningPost,
  gates,
  vehicle: quadriga,
  wreckage: quadrigaWreckage,
};
