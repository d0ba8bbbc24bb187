import { mix, shade } from '../../colour';
import { circle, group, path, rect, type Shape } from '../../shapes';
import * as part from './parts';
import { ASH, BONE, EDGE, IRON, LEATHER, SKIN, STEEL, type ModelDrawing } from './parts';
import { GOLD } from './soldier';

const { arms, ball, cloak, glow, heater, held, hood, limb, pauldrons, plate, shadow, torso } = part;

const HALBERD: Shape[] = [
  ...part.axe(10),
  plate('M0-18L1.1-11H-1.1Z', STEEL),
  plate('M0-9.6L-3.4-10 0-7.6Z', STEEL),
];

export const halberdier: ModelDrawing = ({ colour }) => [
  shadow(),
  ...limb('M-6 0L-2-5.6 5.6-8M6 0L6.6-2', shade(colour, 0.2), 2.3),
  torso(colour),
  ...pauldrons(shade(colour, 0.25)),
  held(HALBERD, -0.12),
  ...part.kettleHat(),
];

export const spearman: ModelDrawing = ({ colour }) => [
  shadow(),
  ...arms(LEATHER),
  torso(colour),
  heater(colour),
  held(part.spear()),
  ball(0, 0, 3.5, STEEL),
  path('M0-4.4V3', { stroke: IRON, strokeWidth: 0.8 }),
];

export const swordsman: ModelDrawing = ({ colour, chance }) => [
  shadow(),
  ...arms(IRON),
  torso(colour),
  ...pauldrons(STEEL),
  heater(colour, GOLD),
  held(part.sword(), chance.between(-0.3, 0.25)),
  ball(0, 0, 3.5, STEEL),
];

export const longbowman: ModelDrawing = ({ colour }) => [
  shadow(),
  ...limb('M3 5L7.6 9.6', LEATHER, 2.6),
  path('M7.6 9.6l2.2 1.2M7.6 9.6l1.2 2.2', { stroke: '#fff6dc', strokeWidth: 1 }),
  ...part.archersArms(SKIN),
  torso(colour),
  ...part.bow(),
  ...hood('#b98b4a'),
];

/** The bones of the Lost Knight, in a gilded casket on a litter. */
const RELIQUARY: Shape[] = [
  ...glow(0, -6, 3.6, '#ffe27a'),
  ...limb('M-4.6 4V-16M4.6 4V-16', ASH, 1),
  rect(-5.4, -13.5, 10.8, 12, { radius: 1.2, fill: part.domed(GOLD, 9, 0, -7), ...EDGE }),
  rect(-3.6, -11.8, 7.2, 8.6, { fill: '#8f1d22', ...EDGE }),
  group(part.skull(), { y: -6.6, scale: 0.72 }),
];

export const pilgrim: ModelDrawing = ({ colour, chance, place }) => {
  const habit = chance.pick(['#b39a6c', '#9a7f55', '#cdbb92']);
  const flail = [
    ...limb('M0 3V-6', LEATHER, 1.1),
    ...limb('M0-6Q3-9 1.6-11', IRON, 0.4),
    ball(1.4, -11.6, 1.9, IRON),
  ];
  const torch = [...limb('M0 3V-7', LEATHER, 1.1), ...glow(0, -8, 1.4, '#ff9a2e')];
  const man = [
    ...cloak(habit, null, true),
    ...arms(habit),
    torso(habit, 6.6),
    path('M-5.4-1L5 4', { stroke: colour, strokeWidth: 2.8 }),
    ...(chance.chance(0.5)
      ? hood(colour)
      : [ball(0, 0, 3.3, '#5e3a1e'), circle(0, -0.2, 1.9, { fill: SKIN })]),
  ];
  return place === 0
    ? [shadow(), group(man, { y: 4, scale: 0.85 }), ...RELIQUARY]
    : [
        shadow(),
        ...man,
        held(chance.pick([flail, flail, torch, part.sword(9, IRON)]), chance.between(-0.4, 0.3)),
      ];
};

export const captain: ModelDrawing = ({ colour }) => [
  shadow(),
  ...cloak(colour, GOLD),
  ...arms(STEEL),
  torso(STEEL),
  ...pauldrons(GOLD),
  heater(colour, GOLD),
  held(part.sword(13), 0.2),
  ...part.plumedHelm('#ffffff', GOLD),
];

export const wizard: ModelDrawing = ({ colour }) => {
  const robe = mix(colour, '#5236b8', 0.55);
  return [
    shadow(),
    ...cloak(robe, GOLD),
    ...limb('M-6 0L-7.6-6M6 0L6.6-4', robe, 2.8),
    torso(robe),
    plate('M-2.6-4L0-10.4 2.6-4Z', '#f4f1ea'),
    held(part.staff('#ff9a2e'), 0.12),
    ...glow(-7.8, -7.6, 1, '#ffd95e'),
    ball(0, 0, 5.4, robe),
    circle(0, 0, 3.2, { stroke: GOLD, strokeWidth: 0.9 }),
    plate('M-2.7-.4Q0-4 2.7-.4Q2.4 4 4.6 7.6Q-2 6-2.7-.4Z', part.domed(shade(robe, 0.15), 5)),
  ];
};

export const priest: ModelDrawing = ({ colour }) => [
  shadow(11),
  ...cloak('#f1ead8', colour),
  ...limb('M-7 0L-6.4-4M7 0L6.8-4', IRON, 2.8),
  torso(colour, 8.2),
  ...pauldrons(GOLD, 6.8),
  plate('M-3.8-1.6Q-4.6-7-1.6-10.4L0-8.4 1.6-10.4Q4.6-7 3.8-1.6Z', '#d9742c'),
  held(
    [
      ...limb('M0 4V-8', LEATHER, 1.2),
      ...glow(0, -8.6, 1.8, '#ffe27a'),
      plate('M-3.6-11H3.6V-6.4H-3.6Z', STEEL),
    ],
    0.15,
  ),
  rect(-10.4, -8.4, 5, 6, { radius: 0.6, fill: '#8f1d22', stroke: GOLD, strokeWidth: 0.7 }),
  ball(0, 0, 3.7, STEEL),
  path('M0-3V3M-3 0H3', { stroke: GOLD, strokeWidth: 1.1 }),
];

export const necromancer: ModelDrawing = ({ colour }) => [
  shadow(),
  ...cloak('#2f2b38', null, true),
  ...limb('M-6 0L-7.6-6M6 0L6.6-4', '#2f2b38', 2.8),
  torso(colour),
  held([...part.staff('#6dff9a'), group(part.skull('#1c8a44'), { y: -8.4, scale: 0.6 })], 0.12),
  ...glow(-7.8, -7.6, 1, '#6dff9a'),
  ...hood('#454052', '#cfd6c2'),
];

export const occultist: ModelDrawing = ({ colour }) => [
  shadow(),
  ...cloak('#8f1424', GOLD),
  ...limb('M-6 0L-6-5M6 0L6.6-4', '#8f1424', 2.8),
  torso(colour),
  ...glow(-5.6, -7.6, 2, '#ff4fb0'),
  plate('M-10.4-10L-5.8-9-1.4-10V-4.6L-5.8-3.8-10.4-4.6Z', BONE),
  path('M-5.8-9V-4M-9-8h2M-9-6.4h2M-4.6-8h2M-4.6-6.4h2', { stroke: '#8f1424', strokeWidth: 0.5 }),
  held(part.sword(8, '#ff9db0'), 0.3),
  part.horns(GOLD, 0.85),
  ...hood('#b01c30', GOLD),
];
