import { readableInk, shade } from '../colour';
import { emblemShape } from '../emblems';
import {
  blot,
  circle,
  ellipse,
  group,
  linear,
  mirrored,
  path,
  rect,
  rosette,
  type Gradient,
  type Shape,
} from '../shapes';
import { SHADOW, STRIDE_FRAMES, type Livery, type ThemeArt } from './theme';

const HULL = 'M-40-8Q-20-13.5 4-12Q40-9.5 64-1.4Q66 0 64 1.4Q40 9.5 4 12Q-20 13.5-40 8Z';
const FIN = 'M-14-11L-38-27H-47L-39-8Z';
const STEEL = '#b9c0c6';
const RUBBER = '#211d1c';

function polished(colour: string, half: number): Gradient {
  return linear(
    [0, -half],
    [0, half],
    [0, shade(colour, -0.12)],
    [0.28, shade(colour, 0.42)],
    [0.55, colour],
    [1, shade(colour, -0.48)],
  );
}

function flame(length: number, half: number): Shape {
  const tongue = (part: number): string =>
    `M0 ${-half * part}Q${-length * part * 0.35} ${-half * part * 1.6} ${-length * part} 0Q${-length * part * 0.35} ${half * part * 1.6} 0 ${half * part}Z`;
  return group([
    blot(-length * 0.4, 0, length * 0.7, half * 2.8, '#ff8a1e', 0.55),
    path(tongue(1), {
      fill: linear([0, 0], [-length, 0], [0, '#ffb62e'], [0.6, '#ff5a14'], [1, '#d92b0c', 0.6]),
    }),
    path(tongue(0.66), { fill: '#ffe56b' }),
    path(tongue(0.36), { fill: '#e6f6ff' }),
  ]);
}

function tyre(x: number, y: number, length: number, width: number, turn: number): Shape {
  const treads = [0, 1, 2, 3].map(
    (i) =>
      `M${(length * 0.44 * -Math.cos(((i + turn) / 4) * Math.PI)).toFixed(1)} ${-width / 2 + 1}v${width - 2}`,
  );
  return group(
    [
      rect(-length / 2, -width / 2, length, width, {
        radius: 3,
        fill: linear([-length / 2, 0], [length / 2, 0], [0, RUBBER], [0.4, '#57504d'], [1, RUBBER]),
      }),
      path(treads.join(''), { stroke: '#0f0d0c', strokeWidth: 0.8 }),
    ],
    { x, y },
  );
}

function hull({ colour, emblem }: Livery): Shape[] {
  const edge = { stroke: shade(colour, -0.65), strokeWidth: 0.8 };
  const ink = readableInk(colour);
  return [
    mirrored(
      path(FIN, { fill: shade(colour, -0.12), ...edge }),
      path('M-36-24.6H-44.6', { stroke: ink, strokeWidth: 1.8 }),
    ),
    ...[-13, 13].map((y) =>
      group(
        [
          rect(-38, -3.6, 36, 7.2, {
            radius: 3.4,
            fill: polished(STEEL, 3.6),
            stroke: '#33383d',
            strokeWidth: 0.7,
          }),
        ],
        { y },
      ),
    ),
    path('M-38-6L-48-7.6V7.6L-38 6Z', { fill: polished('#6d7378', 7.6), stroke: RUBBER, strokeWidth: 0.7 }),
    path(HULL, { fill: polished(colour, 12.5), ...edge }),
    path('M52-4.9Q59-3.2 64-1.4Q66 0 64 1.4Q59 3.2 52 4.9Z', { fill: polished(STEEL, 5), ...edge }),
    path('M-38-2.4H-16M-38 2.4H-16M35-2H51M35 2H51', {
      stroke: ink,
      strokeWidth: 1.6,
      alpha: 0.85,
      flatEnds: true,
    }),
    circle(24, 0, 7.6, { fill: ink }),
    group([emblemShape(emblem, colour)], { x: 24, scale: 5.8 }),
    ellipse(-2, 0, 14, 7.2, { fill: polished('#1f5f7a', 7.2), stroke: STEEL, strokeWidth: 1.2 }),
    circle(-4, 0, 4, { fill: '#f4f1ea', stroke: '#17303b', strokeWidth: 0.6 }),
    path('M-1.6-2.6Q.8 0-1.6 2.6', { stroke: '#17303b', strokeWidth: 1.6 }),
    path('M-10-3.6Q-2-6.4 7-3.4', { stroke: '#ffffff', strokeWidth: 1.1, alpha: 0.75 }),
  ];
}

function frontAxle(turn: number): Shape[] {
  return [
    mirrored(path('M32-6L38-17 44-5', { stroke: '#4b5157', strokeWidth: 1.6 }), tyre(38, -18, 17, 7, turn)),
  ];
}

export const rocketCar: ThemeArt['vehicle'] = (livery, frame) => {
  const turn = ((frame ?? 0) * 2) / STRIDE_FRAMES;
  const burn = frame === null ? 13 : 33 + 5 * Math.sin(frame * 2.4);
  return [
    blot(4, 6, 66, 29, SHADOW, 0.4),
    group([path(HULL, { fill: SHADOW }), mirrored(path(FIN, { fill: SHADOW }))], { x: 4, y: 6, alpha: 0.25 }),
    group([flame(burn, 6)], { x: -47 }),
    ...[-13, 13].map((y) => group([flame(burn * 0.7, 2.8)], { x: -40, y })),
    ...frontAxle(turn % 1),
    mirrored(tyre(-12, -22, 23, 10, turn % 1)),
    ...hull(livery),
  ];
};

export const rocketWreckage: ThemeArt['wreckage'] = (livery) => [
  group([
    group([flame(40, 6)], { x: -12 }),
    rect(-12, -5, 34, 10, { radius: 5, fill: polished(STEEL, 5), stroke: RUBBER }),
  ]),
  group(
    [
      blot(6, 6, 56, 24, SHADOW, 0.5),
      ...hull(livery),
      blot(-22, 0, 34, 20, '#120c0a', 0.9),
      blot(-22, 0, 17, 12, '#ff8a1e', 1),
    ],
    { scale: 0.9 },
  ),
  group([
    circle(0, 0, 10.5, { fill: RUBBER }),
    circle(0, 0, 5.5, { fill: STEEL }),
    rosette(5, circle(3.3, 0, 1, { fill: RUBBER })),
  ]),
];
