import { COATS } from '../../circus/horse';
import { mix, shade } from '../../colour';
import { circle, ellipse, group, path, rect, type Shape } from '../../shapes';
import * as part from './parts';
import { EDGE, IRON, LEATHER, STEEL, type ModelDrawing } from './parts';
import { steed } from './riders';
import { GOLD, OUTLINE } from './soldier';

const { arms, ball, held, limb, pauldrons, plate, shadow, torso } = part;

const [FELT, PIPECLAY, BRASS] = ['#26221f', '#fffaf0', '#d9a93a'];
const CROSSBELTS = path('M-5-2L4.5 4.6M5-2L-4.5 4.6', { stroke: PIPECLAY, strokeWidth: 1.3 });

function musket(bayonet: boolean): Shape[] {
  return [
    ...limb('M4.6 3V-11', LEATHER, 1.5),
    path(`M4.6-6V${bayonet ? -18 : -14}`, { stroke: STEEL, strokeWidth: 0.9 }),
  ];
}

function shako(pompom: string): Shape[] {
  return [
    ellipse(0, -3, 2.9, 1.7, { fill: FELT, ...EDGE }),
    ball(0, 0, 3.3, '#3a3531'),
    circle(0, -2.2, 1.2, { fill: pompom }),
  ];
}

function privateIn(coat: string, headgear: Shape[], bayonet: boolean = true): Shape[] {
  return [
    shadow(),
    rect(-3.6, 4, 7.2, 4, { radius: 1, fill: '#8a6a44', ...EDGE }),
    ...arms(coat),
    torso(coat, 7.8),
    CROSSBELTS,
    ...musket(bayonet),
    ...headgear,
  ];
}

export const fusilier: ModelDrawing = ({ colour }) => privateIn(colour, shako(PIPECLAY));

export const grenadier: ModelDrawing = ({ colour }) =>
  privateIn(colour, [
    ...pauldrons('#d8302a'),
    ball(0, 0, 4.4, FELT),
    ellipse(-3.6, 0, 1.1, 2.4, { fill: '#e0382e' }),
  ]);

export const rifleman: ModelDrawing = ({ colour, chance }) => [
  group(privateIn(mix(colour, '#1d4a2c', 0.55), shako(colour), false), {
    rotation: chance.between(-0.4, 0.4),
  }),
];

export const officer: ModelDrawing = ({ colour }) => [
  shadow(),
  ...arms(colour),
  torso(colour),
  ...pauldrons(GOLD),
  held(part.sword(), 0.2),
  plate('M-7.4 0Q0-5.6 7.4 0Q0 4 -7.4 0Z', FELT),
  circle(0, -1.4, 1.4, { fill: PIPECLAY }),
];

function trooper(colour: string, coat: (typeof COATS)[number], rider: Shape[]): Shape[] {
  const saddlecloth = plate('M-6.6 1H6.6L7.6 14H-7.6Z', colour);
  return [
    shadow(9, 20),
    steed(coat, colour),
    saddlecloth,
    path('M-7.2 13H7.2', { stroke: GOLD, strokeWidth: 1.1 }),
    group(rider, { y: 4 }),
  ];
}

export const hussar: ModelDrawing = ({ colour, chance }) =>
  trooper(colour, chance.pick(COATS), [
    plate('M-8-1Q-11 5-6 7L-2 3Z', shade(colour, -0.3)),
    ...arms(colour),
    torso(colour, 6.4),
    path('M-3-2.4H3M-3.4-1H3.4', { stroke: GOLD, strokeWidth: 0.8 }),
    held(part.sword(), 0.3),
    ball(0, 0, 3.5, '#4a3422'),
    plate('M0 0L5 3 2 4.4Z', '#d8302a'),
  ]);

export const cuirassier: ModelDrawing = ({ colour }) =>
  trooper(colour, { hide: '#2f2a28', mane: OUTLINE }, [
    ...arms(colour),
    torso(STEEL, 6.6),
    ...pauldrons('#d8302a', 5.6),
    held(part.sword()),
    ...part.plumedHelm(FELT, BRASS),
  ]);

/** One piece, with its crew about it. */
export const cannon: ModelDrawing = ({ colour }) => {
  const gunner = (x: number, y: number, rotation: number): Shape =>
    group([shadow(), ...arms(colour), torso(colour), CROSSBELTS, ...shako('#d8302a')], {
      x,
      y,
      rotation,
      scale: 0.95,
    });
  return [
    shadow(15, 22),
    ...limb('M-2.6-4L-1.6 26M2.6-4L1.6 26', '#6d7f5a', 2.6),
    ...limb('M-11-5H11', IRON, 1.8),
    ...[-11, 11].map((x) => rect(x - 1.6, -17, 3.2, 24, { radius: 1.5, fill: '#55643f', ...EDGE })),
    plate('M-2.2-28H2.2L3.6 2Q0 6-3.6 2Z', part.domed(BRASS, 18, 0, -10)),
    path('M-2.6-25H2.6M-3.2-8H3.2', { stroke: shade(BRASS, -0.45), strokeWidth: 0.9 }),
    gunner(-21, -14, 1),
    gunner(21, -12, -1),
    gunner(-15, 20, 0.3),
    gunner(16, 21, -0.3),
  ];
};
