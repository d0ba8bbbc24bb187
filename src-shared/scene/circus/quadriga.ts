import { scatter } from '../../space/scatter';
import { readableInk, shade } from '../colour';
import { emblemShape } from '../emblems';
import {
  blot,
  circle,
  ellipse,
  group,
  line,
  linear,
  mirrored,
  path,
  radial,
  rosette,
  type Shape,
} from '../shapes';
import { COATS, horse } from './horse';
import { SHADOW, STRIDE_FRAMES, type Livery, type ThemeArt } from './theme';

const BRONZE = '#e0b04a';
const WOOD = '#5a3519';
const SKIN = '#dba273';
const SPOKES = 8;

/** The yoke pair are half a head in front of the trace horses, and no two are in step. */
const TRACES = [
  { x: 23, y: -20, lag: 0 },
  { x: 28, y: -6.7, lag: 2.2 },
  { x: 28, y: 6.7, lag: 0.9 },
  { x: 23, y: 20, lag: 3.4 },
];

function horses({ colour, emblem }: Livery, stride: number | null): Shape[] {
  const chance = scatter(colour + emblem);
  const yoked = chance.pick(COATS);
  const outer = chance.pick(COATS.filter((coat) => coat !== yoked));
  return TRACES.map(({ x, y, lag }) => {
    const coat = Math.abs(y) < 10 ? yoked : outer;
    return group([horse(coat, colour, stride === null ? null : stride + lag)], {
      x,
      y,
      rotation: y / 300,
      scale: { x: 1, y: 1.1 },
    });
  });
}

function wheel(rotation: number): Shape {
  return group([
    group(
      [
        rosette(
          SPOKES,
          line(
            [
              [0, 0],
              [12, 0],
            ],
            { stroke: '#7a4a22', strokeWidth: 1.7 },
          ),
        ),
      ],
      { rotation },
    ),
    circle(0, 0, 12.6, { stroke: '#2a190d', strokeWidth: 3.4 }),
    circle(0, 0, 11.8, { stroke: '#b07a3c', strokeWidth: 1.5 }),
    circle(0, 0, 3, { fill: BRONZE, stroke: WOOD, strokeWidth: 0.7 }),
  ]);
}

function car({ colour }: Livery): Shape[] {
  const front = 'M-12-13.5H3Q17-13 17 0Q17 13 3 13.5H-12';
  return [
    path(`${front}Z`, { fill: '#8a5a2e', stroke: '#2a190d', strokeWidth: 0.8 }),
    path('M-12-7H12M-12-2.4H14M-12 2.4H14M-12 7H12', { stroke: WOOD, strokeWidth: 0.6 }),
    path(`${front}L-12 10.6H1Q9.6 10 9.6 0Q9.6-10 1-10.6H-12Z`, {
      fill: linear([0, -14], [6, 14], [0, shade(colour, 0.25)], [0.5, colour], [1, shade(colour, -0.3)]),
      stroke: shade(colour, -0.6),
      strokeWidth: 0.7,
    }),
    path('M-12 10.6H1Q9.6 10 9.6 0Q9.6-10 1-10.6H-12', { stroke: BRONZE, strokeWidth: 1.3 }),
    mirrored(circle(11.4, 6.8, 1, { fill: BRONZE })),
    circle(13.6, 0, 1.6, { fill: BRONZE }),
  ];
}

function driver({ colour, emblem }: Livery, stride: number | null): Shape[] {
  const flap = (lag: number): number => (stride === null ? 0 : 2.2 * Math.sin(stride + lag));
  const hem = stride === null ? -25 : -31;
  const cloak =
    `M0-6.5Q-12 ${-9 + flap(0)} ${hem + flap(1)} ${-11 + flap(2)}Q${hem + 5} -5 ${hem - 1 - flap(1)} ${flap(3)}` +
    `Q${hem + 5} 5 ${hem + flap(2)} ${11 + flap(4)}Q-12 ${9 + flap(1.5)} 0 6.5Z`;
  return [
    group([path(cloak, { fill: SHADOW, alpha: 0.28 })], { x: 2.5, y: 3.5 }),
    path(cloak, {
      fill: linear([0, -10], [0, 10], [0, shade(colour, 0.22)], [0.45, colour], [1, shade(colour, -0.28)]),
      stroke: shade(colour, -0.55),
      strokeWidth: 0.7,
    }),
    mirrored(
      path(`M-3-4.6Q-14 ${-6.4 + flap(0) / 2} ${hem + 5}-7.4`, {
        stroke: shade(colour, -0.35),
        strokeWidth: 0.7,
        alpha: 0.6,
      }),
    ),
    group([emblemShape(emblem, readableInk(colour))], { x: hem / 2 - 1, y: flap(2) / 4, scale: 5.4 }),
    mirrored(
      path('M1-6L7-6.4 13-3', { stroke: shade(SKIN, -0.55), strokeWidth: 3.5 }),
      path('M1-6L7-6.4 13-3', { stroke: SKIN, strokeWidth: 2.5 }),
    ),
    ellipse(0.5, 0, 4, 8, { fill: shade(colour, 0.1), stroke: shade(colour, -0.55), strokeWidth: 0.7 }),
    circle(2, 0, 4, {
      fill: radial([0.6, -1.4], 5.5, [0, '#fff0b8'], [0.5, BRONZE], [1, '#7a5212']),
      stroke: WOOD,
      strokeWidth: 0.6,
    }),
    line(
      [
        [-2.6, 0],
        [4.4, 0],
      ],
      { stroke: shade(colour, -0.2), strokeWidth: 1.7 },
    ),
  ];
}

/** Four horses, a car and its driver. */
export const quadriga: ThemeArt['vehicle'] = (livery, frame) => {
  const stride = frame === null ? null : (frame / STRIDE_FRAMES) * 2 * Math.PI;
  const jolt = stride === null ? 0 : 0.5 * Math.sin(stride * 2);
  return [
    blot(33, 5, 40, 31, SHADOW, 0.28),
    ...TRACES.map(({ x, y }) =>
      path(`M${x - 10} ${y + 4.5}h24`, { stroke: SHADOW, strokeWidth: 11, alpha: 0.22 }),
    ),
    ...TRACES.map(({ x, y }) =>
      path(`M${x + 22} ${y + 6}h15`, { stroke: SHADOW, strokeWidth: 5, alpha: 0.22 }),
    ),
    blot(-25, 6, 27, 26, SHADOW, 0.55),
    path('M-14 0H34M-33-21V21', { stroke: WOOD, strokeWidth: 2.6 }),
    mirrored(path('M-15-6L12-13H28', { stroke: '#3a2010', strokeWidth: 0.8 })),
    ...horses(livery, stride),
    path('M35-10Q37.5-6.4 35.6 0Q37.5 6.4 35 10', { stroke: WOOD, strokeWidth: 1.4 }),
    // Seen squarely from above a wheel is only a line, so these lean out far enough to show their spokes.
    mirrored(group([wheel(((stride ?? 0) * 2) / SPOKES)], { x: -33, y: -20, scale: { x: 1, y: 0.5 } })),
    group(car(livery), { x: -29, y: jolt }),
    ...TRACES.map(({ x, y }) =>
      path(`M-18 ${Math.sign(y) * 3}Q${x - 22} ${y * 0.7 + jolt * 2} ${x + 1} ${y}`, {
        stroke: '#24130a',
        strokeWidth: 0.6,
      }),
    ),
    group(driver(livery, stride), { x: -31, y: -jolt }),
  ];
};

export const quadrigaWreckage: ThemeArt['wreckage'] = (livery) => [
  group(horses(livery, 1), { x: -28 }),
  group([
    blot(3, 5, 25, 21, SHADOW, 0.5),
    path('M14 0L30-1 27 2M-4-20V17', { stroke: WOOD, strokeWidth: 2.6 }),
    ...car(livery),
  ]),
  wheel(0),
];
