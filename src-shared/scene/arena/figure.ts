import { mix, shade } from '../colour';
import { blot, box, circle, ellipse, group, path, radial, type Picture, type Shape } from '../shapes';
import { ball, BONE, domed, EDGE, IRON, LEATHER, limb, plate, SKIN, STEEL } from '../table/models/parts';
import { BRONZE, OFF_HANDS, WEAPONS } from './arms';
import type { Body, Head, Look } from './look';

/** A figure is seen from above and faces up. His shoulders are 16 units across. */
export const FIGURE_BOUNDS = box(-20, -38, 40, 58);
const SHOULDER = { x: 6.2, y: 0.4 };

const BLOOD = '#8c1610';
const HIDES: Record<Body, string> = {
  man: SKIN,
  lion: '#d9a24f',
  minotaur: '#7a4a2c',
  troll: '#7f9a66',
  skeleton: BONE,
  revenant: '#66788c',
};

function sleeveOf({ body, dress }: Look, colour: string): string {
  return dress === 'steel' ? STEEL : dress === 'cloth' && body === 'man' ? shade(colour, 0.12) : HIDES[body];
}

const HELMS: Record<Head, (colour: string) => Shape[]> = {
  bare: (colour) => [
    ellipse(0, -1.5, 2.7, 2.7, { fill: SKIN, ...EDGE }),
    ball(0, 0.1, 3.3, '#4a2c18'),
    path('M-3.1 -1Q0 -3.6 3.1 -1', { stroke: colour, strokeWidth: 0.9 }),
  ],
  hat: (colour) => [
    ellipse(0, 0, 5.2, 4.9, { fill: domed('#3a2c26', 5), ...EDGE }),
    ball(0, 0, 2.8, '#4a3a32'),
    plate('M-1.5 -2.6Q-7 -1 -3.5 7.5Q-3.6 1.5 -1.5 -2.6Z', domed(shade(colour, 0.6), 5)),
  ],
  crest: (colour) => [
    ball(0, 0, 4.9, BRONZE),
    ball(0, 0, 3.2, BRONZE),
    ellipse(0, 0.8, 1.3, 5.6, { fill: domed(colour, 5), ...EDGE }),
  ],
  plume: (colour) => [
    ball(0, 0, 4.7, BRONZE),
    ball(0, 0, 3, BRONZE),
    ...[-1, 1].map((side) =>
      plate(`M${side * 3} -1Q${side * 6} 3 ${side * 4} 7.5Q${side * 2.4} 3 ${side * 3} -1Z`, '#fffaf0'),
    ),
    ellipse(0, 0, 0.9, 4.2, { fill: colour, ...EDGE }),
  ],
  smooth: () => [
    ellipse(0, 0, 3.9, 4.4, { fill: domed(BRONZE, 4.4), ...EDGE }),
    path('M0 -4.2V4.2', { stroke: shade(BRONZE, 0.55), strokeWidth: 0.8 }),
    ...[-1.5, 1.5].map((x) => circle(x, -3, 0.5, { fill: '#1f1710' })),
  ],
  great: (colour) => [
    ball(0, 0, 4, STEEL),
    path('M-2.6 -2.6Q0 -4 2.6 -2.6', { stroke: '#1f1710', strokeWidth: 0.7 }),
    plate('M0 -1Q3 3 0 8Q-3 3 0 -1Z', domed(colour, 4, 0, 3)),
  ],
  cap: () => [
    ...limb('M0 -3V-4.8', STEEL, 0.8),
    ball(0, 0, 3.7, STEEL),
    path('M-3.6 0H3.6M0 -3.6V3.6', { stroke: IRON, strokeWidth: 0.6 }),
  ],
};

function eyes(colour: string, y: number): Shape[] {
  return [-1.3, 1.3].map((x) => circle(x, y, 0.6, { fill: colour }));
}

function headOf(look: Look, colour: string): Shape[] {
  const hide = HIDES[look.body];
  switch (look.body) {
    case 'minotaur':
      return [
        ...[-1, 1].map((side) =>
          plate(
            `M${side * 2.4} -2Q${side * 6} -2.4 ${side * 4.8} -8Q${side * 9} -1 ${side * 2.6} .4Z`,
            domed(BONE, 6),
          ),
        ),
        ellipse(0, -4.4, 2.1, 2.4, { fill: domed('#b98a6a', 3, 0, -4), ...EDGE }),
        ball(0, -0.8, 3.5, shade(hide, -0.25)),
        ...eyes('#ffcf4a', -3.2),
      ];
    case 'troll':
      return [
        plate('M-6.4 .5L-2 -3H2L6.4 .5L2 0H-2Z', hide),
        ball(0, -5, 1.3, hide),
        ball(0, -1.8, 3.2, hide),
        ...eyes('#ffe27a', -4),
      ];
    case 'skeleton':
      return [ellipse(0, -0.8, 2.9, 3.5, { fill: domed(BONE, 3.5), ...EDGE }), ...eyes('#1f1710', -3)];
    case 'revenant':
      return [
        blot(0, -4, 4.5, 3.5, '#c8f2ff', 0.6),
        ball(0, -1.2, 3.3, hide),
        plate(
          'M-3.4 -1Q0 -3.4 3.4 -1L4.6 5L2.2 3.4L1.4 6.6L0 4L-1.8 6.4L-2.4 3.4L-4.6 4.8Z',
          domed('#b9bfc4', 5),
        ),
        ...eyes('#f2fdff', -3.5),
      ];
    default:
      return HELMS[look.head](colour);
  }
}

function lion(colour: string): Shape[] {
  const hide = HIDES.lion;
  const mane = Array.from({ length: 28 }, (_, at) => {
    const [angle, reach] = [(at * Math.PI) / 14, at % 2 ? 5.4 : 7];
    return `${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle) - 2).toFixed(1)}`;
  });
  return [
    ...limb('M0 11Q1 17 6 15', hide, 0.9),
    ball(6.4, 14.8, 1.2, '#6a3a16'),
    ...limb('M-3 8L-5.4 12M3 8L5.6 10.5M-4 -2L-5.6 -8.5', hide, 2.6),
    ellipse(0, 4.5, 4.4, 8, { fill: domed(hide, 8, 0, 4), ...EDGE }),
    path('M-4.2 5.6Q0 7.6 4.2 5.6', { stroke: colour, strokeWidth: 1.8, flatEnds: true }),
    plate(`M${mane.join('L')}Z`, domed('#8a4a1a', 7, 0, -2)),
    ellipse(0, -5.4, 2.8, 3.6, { fill: domed(hide, 3.6, 0, -5), ...EDGE }),
    ellipse(0, -8.4, 0.9, 0.6, { fill: '#2b1a0e' }),
    ...eyes('#2b1a0e', -6.2),
  ];
}

function trunkOf(look: Look, colour: string): Shape[] {
  const sleeve = sleeveOf(look, colour);
  if (look.body === 'skeleton')
    return [
      ...limb('M-6 .6H6M-4.6 2.2Q0 4 4.6 2.2M-3.6 3.8Q0 5.6 3.6 3.8', BONE, 0.7),
      plate('M-5 1L-7 9L-3.6 7L-2 10L-1 3Z', colour),
    ];
  return [
    ellipse(0, 3.2, 5.6, 4, { fill: domed(colour, 6, 0, 3), ...EDGE }),
    ellipse(0, 1, 7.2, 4, { fill: domed(sleeve, 7, 0, 1), ...EDGE }),
    path('M-4.6 -1.8L3.4 4.4', {
      stroke: sleeve === shade(colour, 0.12) ? LEATHER : colour,
      strokeWidth: 1.7,
      flatEnds: true,
    }),
  ];
}

function sized(look: Look, shapes: Shape[]): Shape[] {
  return look.big ? [group(shapes, { scale: 1.2 })] : shapes;
}

/** All of him but his weapon arm, which moves by itself. */
export function bodyOf(look: Look, colour: string): Shape[] {
  if (look.body === 'lion') return lion(colour);
  const [hide, sleeve] = [HIDES[look.body], sleeveOf(look, colour)];
  const girth = look.body === 'skeleton' ? 0.45 : 1;
  return sized(look, [
    ...limb('M-2.6 0L-3 -5', look.body === 'man' ? LEATHER : hide, 2.4 * girth),
    ...limb('M2.6 3L4.6 8.4', look.body === 'man' ? LEATHER : hide, 2.4 * girth),
    ...limb('M-6.2 .4L-8 -3.4L-5.4 -6.6', sleeve, 2.5 * girth),
    ball(-5.2, -6.8, 1.4, hide),
    ...trunkOf(look, colour),
    group(OFF_HANDS[look.guard](colour), { x: -5.2, y: -6.8, rotation: -0.25 }),
    ...(look.dress === 'steel' ? [ball(-6, 0.4, 2.8, STEEL)] : []),
    ...headOf(look, colour),
  ]);
}

/** His weapon arm, about the shoulder. */
export function armOf(look: Look, colour: string): Shape[] {
  const hide = HIDES[look.body];
  if (look.body === 'lion') return limb('M-2 -2L-.4 -9.5', hide, 2.6);
  const sleeve = sleeveOf(look, colour);
  const manica = look.dress === 'skin' && look.body === 'man';
  const arm = 'M0 0L1.8 -3.2L.2 -6.6';
  return sized(look, [
    ...limb(arm, manica ? BRONZE : sleeve, look.body === 'skeleton' ? 1.1 : 2.5),
    ...(manica
      ? [path(arm, { stroke: shade(BRONZE, -0.5), strokeWidth: 2.5, dash: [0.25, 1.1], flatEnds: true })]
      : []),
    group(WEAPONS[look.arm](), { x: 0.1, y: -7, rotation: -0.16 }),
    ball(0.1, -7, 1.4, hide),
    ...(look.dress === 'steel' ? [ball(0, 0, 2.8, STEEL)] : []),
  ]);
}

export function shoulderOf({ big }: Look): { x: number; y: number } {
  return big ? { x: SHOULDER.x * 1.2, y: SHOULDER.y } : SHOULDER;
}

/** A pool of his side's colour under his feet, as a base would be. */
export function baseOf(colour: string): Shape[] {
  return [
    blot(1.2, 2.2, 12.5, 11.5, '#1f1208', 0.6),
    circle(0, 0.6, 9.8, {
      fill: radial([0, 0.6], 9.8, [0, colour, 0], [0.7, colour, 0.12], [1, colour, 0.5]),
      stroke: colour,
      strokeWidth: 0.7,
    }),
  ];
}

export function fallenOf(look: Look, colour: string): Shape[] {
  const hide = mix(HIDES[look.body], '#8d8272', 0.25);
  const stain = look.body === 'skeleton' || look.body === 'revenant' ? '#1f1710' : BLOOD;
  const lying =
    look.body === 'lion'
      ? [group(lion(colour), { rotation: 1.2, alpha: 0.85 })]
      : [
          ...limb('M-1.8 1L-3.6 -5L-3 -10M1.8 1L4.6 -4L7 -8.5', hide, 2.4),
          ...limb('M-3.6 8L-8.5 6L-11 9.5M3.6 8L8 11L12 10', hide, 2),
          ellipse(0, 6, 4.4, 5, {
            fill: domed(look.dress === 'skin' ? hide : sleeveOf(look, colour), 5, 0, 6),
            ...EDGE,
          }),
          plate('M-3.8 3.4H3.8L4.8 -1.6H-4.8Z', colour),
          group(headOf(look, colour), { y: 12.5, scale: 0.85 }),
          group(WEAPONS[look.arm](), { x: 14, y: 7, rotation: 0.1, scale: 0.8 }),
        ];
  return [blot(1, 6, 13, 11, stain, 0.75), ...lying];
}

export function figureOf(look: Look, colour: string): Shape[] {
  return [group(armOf(look, colour), shoulderOf(look)), ...bodyOf(look, colour)];
}

/** One figure on a disc of sand, for a card or a form. */
export function portraitOf(look: Look, colour: string): Picture {
  return {
    bounds: box(-19, -19, 38, 38),
    shapes: [
      circle(0, 0, 18.3, {
        fill: radial([-4, -5], 26, [0, '#f3dfae'], [1, '#cfa968']),
        stroke: colour,
        strokeWidth: 1.2,
      }),
      group([blot(1, 2, 12, 11, '#1f1208', 0.5), ...figureOf(look, colour)], {
        x: -2.5,
        y: 2,
        rotation: 0.75,
        scale: 0.95,
      }),
    ],
  };
}
