import { circle, group, path, rosette, type Shape } from './shapes';

export const EMBLEMS = [
  'lion',
  'eagle',
  'dolphin',
  'laurel',
  'horse',
  'bull',
  'sun',
  'trident',
  'star',
  'moon',
  'serpent',
  'thunderbolt',
  'ship',
  'tower',
  'wheel',
  'spears',
] as const;

export type Emblem = (typeof EMBLEMS)[number];

function solid(d: string, fill: string): Shape {
  return path(d, { fill, evenOdd: true });
}

function stroked(d: string, stroke: string, strokeWidth: number): Shape {
  return path(d, { stroke, strokeWidth });
}

function withReflection(...half: Shape[]): Shape[] {
  return [...half, group(half, { scale: { x: -1, y: 1 } })];
}

/** Bold silhouettes in a box from -10 to 10. Eyes and windows are holes, so one colour is enough. */
const DRAWINGS: Record<Emblem, (colour: string) => Shape[]> = {
  lion: (c) => [
    rosette(12, solid('M-2.4-5.9Q-2.6-8.8 .6-10Q.8-8.4 2.4-5.9Q0-6.9-2.4-5.9Z', c)),
    circle(0, 0, 6.7, { stroke: c, strokeWidth: 1.5 }),
    solid(
      'M-2-4.4H2Q4-6 4.8-3.8L4.3-2Q4.9 1 2.8 3Q2 5.2 0 5.2Q-2 5.2-2.8 3Q-4.9 1-4.3-2L-4.8-3.8Q-4-6-2-4.4Z' +
        'M-3.3-2.1L-1-1.6-1.2-.4-2.7-.7ZM3.3-2.1L1-1.6 1.2-.4 2.7-.7Z' +
        'M-1.5 .8H1.5L.35 2.3 1.8 3.2 1.4 3.7 0 3-1.4 3.7-1.8 3.2-.35 2.3Z',
      c,
    ),
  ],
  eagle: (c) => [
    ...withReflection(
      solid(
        'M1-3Q4-3 5-6.5L9.6-9Q10-6 8.4-4.6L10-4.6Q9.6-2.2 7.6-1.4L9.2-.8Q8 1.2 5.8 1L6.6 2.4Q4 3.4 1 1.6Z',
        c,
      ),
      stroked('M1.2 3L4.4 5.8M4.4 5.8L6 5.6M4.4 5.8L4.6 7.2', c, 1.2),
    ),
    solid(
      'M-2-3L-1.6-5.6Q-3.4-6.2-4.2-5.2Q-4.4-7.6-2.2-8Q-.8-9.6 1.2-8.4Q2.2-7 2-3Q3 1 1.2 4.4L3 8.6 0 10-3 8.6-1.2 4.4Q-3 1-2-3Z',
      c,
    ),
  ],
  dolphin: (c) => [
    solid(
      'M10 .4L8.2-1.8Q7.6-5.6 2-6.2Q0-9.2-3.4-8.8Q-1.8-7.4-2.2-5.8Q-8.6-3.4-7.6 4.4Q-9.8 5.8-9.8 9Q-7.8 7.4-6.4 7Q-4.8 8.4-2.4 8Q-3.4 5.4-5.6 4.4Q-4.6 .2 .6-.2Q.6 2.2-.6 3.6Q2.8 2.8 3.8 0Q6.6 .2 9.2 1.4Z' +
        'M4.8-2.8a.75 .75 0 1 0 1.5 0a.75 .75 0 1 0-1.5 0Z',
      c,
    ),
  ],
  laurel: (c) =>
    withReflection(
      stroked('M-2 9Q0 7 2 6.5A6.8 6.8 0 0 0 5-4.6', c, 1.1),
      ...[1.15, 0.55, -0.05, -0.65].map((rotation) =>
        group([solid('M6.8 0Q10.4-.6 9.6-4.4Q6.6-3.4 6.8 0Q6.8-3.4 3.6-3.2Q3.4-.2 6.8 0Z', c)], { rotation }),
      ),
    ),
  horse: (c) => [
    solid(
      'M-4.4 9.4Q-4.4 5 .2 1Q.6 0 .2-.8Q-1.6 .8-4 1L-6 3Q-8.6 3-9 .4L-4.6-5.6-3-7-3-10-.8-7.6 .6-9.6 1.4-7.6Q5-7.8 7-5.4L6.2-4.8 8.6-2 7.4-1.6 9.2 2 7.8 2 8.8 6 7.6 5.8 7.8 9.4Z' +
        'M-3.6-3.8a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0Z',
      c,
    ),
  ],
  bull: (c) => [
    ...withReflection(
      solid('M2.6-4.4Q8-4.4 7-9.8Q10.8-6.6 9-3.6Q7.6-1.6 3.6-1.6Z', c),
      solid('M4-1Q7-1.4 8.6 .6Q6 2.4 3.6 1Z', c),
    ),
    solid(
      'M-3.6-4.4Q0-5.6 3.6-4.4Q5.4 0 2.8 5Q4.4 9.4 0 9.4Q-4.4 9.4-2.8 5Q-5.4 0-3.6-4.4Z' +
        'M-3.2-.8L-1.2 .2-2.4 1.3ZM3.2-.8L1.2 .2 2.4 1.3ZM-2 6.2h1.2v1.4h-1.2ZM2 6.2h-1.2v1.4h1.2Z',
      c,
    ),
  ],
  sun: (c) => [circle(0, 0, 4.6, { fill: c }), rosette(12, solid('M-1.4-5.6L0-10 1.4-5.6Z', c))],
  trident: (c) => [
    stroked('M0-6V9M-5.6-5V-1.6Q-5.6 2 0 2Q5.6 2 5.6-1.6V-5M-2 4.8H2', c, 1.9),
    solid('M0-10L2.3-5.4H-2.3ZM-6-9L-3.4-4.4H-8ZM6-9L8-4.4H3.4Z', c),
  ],
  star: (c) => [solid('M0-9.4L2.5-2.8 9.6-2.4 4.1 2 5.9 8.9 0 5-5.9 8.9-4.1 2-9.6-2.4-2.5-2.8Z', c)],
  moon: (c) => [solid('M2.6-8.8A9 9 0 1 0 8.6 4A7.2 7.2 0 0 1 2.6-8.8Z', c)],
  serpent: (c) => [
    stroked('M2-6.6H-1.6C-7.4-6.6-7.4-.2-1.6-.2H1.6C7.8-.2 7.8 6.6 1.6 6.6H-2', c, 2.9),
    solid('M-2 5.15Q-6 5.2-9 3Q-7 8-2 8.05Z', c),
    solid('M1.6-8Q4-10.4 7.8-6.8Q4.4-3 1.6-5.2ZM4-7.8h1.2v1.2h-1.2Z', c),
    stroked('M7.6-6.7H8.8L9.6-7.6M8.8-6.7L9.6-5.8', c, 0.7),
  ],
  thunderbolt: (c) => [solid('M-.6-10H6L1.8-2.6H7L-4.4 10-1.2 1.4H-6.2Z', c)],
  ship: (c) => [
    solid('M-7.4-3Q-10.6-1-9 2.6Q-8 6-4 6H10L7.6 4.2Q9.2 1.6 8.8-1.6Q7.6 2.2 5 2.2H-4.6Q-8.6 2-7.4-3Z', c),
    solid('M-5-7.6H5Q6.6-3.6 4.8 .4Q0-1-4.8 .4Q-3.6-3.6-5-7.6Z', c),
    stroked('M0-9.4V3M-3 6L-4.8 9M0 6L-1.8 9M3 6L1.2 9M6 6L4.2 9', c, 1.2),
  ],
  tower: (c) => [
    solid(
      'M-7-9H-3.8V-6.4H-1.6V-9H1.6V-6.4H3.8V-9H7V-3.6L4.8-2 5.6 7H7V9.4H2.2V5A2.2 2.2 0 0 0-2.2 5V9.4H-7V7H-5.6L-4.8-2-7-3.6Z' +
        'M-.9-3H.9V.4H-.9Z',
      c,
    ),
  ],
  wheel: (c) => [
    circle(0, 0, 8.3, { stroke: c, strokeWidth: 2.4 }),
    circle(0, 0, 2.5, { fill: c }),
    rosette(8, stroked('M0 0V8', c, 1.3)),
  ],
  spears: (c) =>
    withReflection(stroked('M-7.6 8.8L4-4', c, 1.7), solid('M9.2-9.6Q8.6-3.4 3-2.9Q2.8-8.2 9.2-9.6Z', c)),
};

function isEmblem(id: string): id is Emblem {
  return Object.hasOwn(DRAWINGS, id);
}

/** Fits a box from -1 to 1. An id that is not known, perhaps from a later version's file, gets a lozenge. */
export function emblemShape(emblem: string, colour: string): Shape {
  const drawing = isEmblem(emblem) ? DRAWINGS[emblem](colour) : [solid('M0-9L7 0 0 9-7 0Z', colour)];
  return group(drawing, { scale: 0.1 });
}
