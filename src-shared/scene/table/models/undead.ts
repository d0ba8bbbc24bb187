import { shade } from '../../colour';
import { circle, ellipse, group, path, type Shape } from '../../shapes';
import * as part from './parts';
import { BONE, EDGE, IRON, LEATHER, type ModelDrawing } from './parts';
import { GOLD, OUTLINE } from './soldier';

const { arms, ball, cloak, held, horns, limb, pauldrons, plate, shadow, skull, torso } = part;

const RUST = '#b0835a';
const BARROW_LIGHT = '#62e8ff';

/** Ribs and shoulders, over what is left of a surcoat. */
export function ribcage(colour: string): Shape[] {
  return [
    plate('M-6.6 0L-7.6 7.6-4.4 6-2.4 9.6 0 6.6 3 9.4 4.6 6 7.6 7.6 6.6 0Z', colour),
    ellipse(0, 1.6, 5.4, 4, { fill: OUTLINE }),
    path('M-6-.2H6M-5 2Q0 3.6 5 2M-3.6 4.2Q0 5.8 3.6 4.2M0 0V6', { stroke: BONE, strokeWidth: 1.15 }),
    ball(-6.2, 0, 1.5, BONE),
    ball(6.2, 0, 1.5, BONE),
  ];
}

export const skeleton: ModelDrawing = ({ colour, chance }) => [
  shadow(9, 7),
  ...arms(BONE, 1.2),
  ...ribcage(colour),
  part.buckler(shade(colour, chance.between(-0.1, 0.2))),
  held(chance.chance(0.7) ? part.spear(11, RUST) : part.sword(10, RUST), chance.between(-0.16, 0.16)),
  group(skull(), { rotation: chance.between(-0.4, 0.4) }),
];

export const skeletonArcher: ModelDrawing = ({ colour, chance }) => [
  shadow(9, 7),
  ...part.archersArms(BONE, 1.2),
  ...ribcage(colour),
  ...part.bow('#8a7a66'),
  group(skull(), { rotation: chance.between(-0.3, 0.3) }),
];

export const wight: ModelDrawing = ({ colour, chance }) => [
  shadow(),
  ...cloak(colour, null, true),
  ...limb('M-6 0L-2-5.6 5.6-5M6 0L6.6-3', IRON, 2.2),
  torso('#4a5a58'),
  ...pauldrons('#5fa08c'),
  held([...part.glow(0, -8, 1.3, BARROW_LIGHT), ...part.sword(15, '#c8f4f6')], chance.between(-0.3, 0)),
  plate('M-2.6 0L-7-6-5.6 1.6ZM2.6 0L7-6 5.6 1.6Z', '#b08a3c'),
  ...skull(BARROW_LIGHT),
  plate('M-3.5-1Q0-2.2 3.5-1Q3.8 3.6 0 3.8Q-3.8 3.6-3.5-1Z', part.domed('#b08a3c', 4)),
];

function claws(colour: string, reach: number): Shape[] {
  const hand = (x: number, y: number): string => `M${x} ${y}l-1.8-3M${x} ${y}v-3.6M${x} ${y}l1.8-3`;
  return [
    ...limb(hand(-6.6, -7 - reach) + hand(6.6, -7 + reach), BONE, 0.5),
    ...limb(`M-5 0L-9-3-6.6 ${-7 - reach}M5 0L9-3 6.6 ${-7 + reach}`, colour, 1.8),
  ];
}

export const ghoul: ModelDrawing = ({ colour, chance }) => {
  const hide = chance.pick(['#a9bb9a', '#b9c2ae', '#9db3a2']);
  const body = [
    ...limb('M-3 6L-6.4 8.4-4.6 11M3 6L6.4 7 5.6 9.6', hide, 1.8),
    ...claws(hide, chance.between(-1.6, 1.6)),
    plate('M-5 4L-4 9.6-1.4 8 0 11 2 8 4.4 9.4 5 4Z', colour),
    ellipse(0, 1.4, 5.8, 5.2, { fill: part.domed(hide, 6, 0, 1.4), ...EDGE }),
    path('M0-1V6', { stroke: shade(hide, -0.5), strokeWidth: 1.2, dash: [0.3, 1.7] }),
    plate('M-2-5L-5.4-3.4-2-2.6ZM2-5L5.4-3.4 2-2.6Z', hide),
    ball(0, -4.2, 2.9, hide),
    path('M-1.1-5.8h.1M1.1-5.8h.1', { stroke: '#d81f1f', strokeWidth: 1 }),
  ];
  return [shadow(9), group(body, { rotation: chance.between(-0.3, 0.3) })];
};

export const thrall: ModelDrawing = ({ colour, chance }) => {
  const hide = chance.pick(['#d2452c', '#c23528', '#de5a2e']);
  const wing = plate('M3 1L11.6-1.6Q10 2.6 11.4 6.6Q8 5 7 8.4Q5.4 5.4 2.6 5Z', shade(colour, -0.15));
  const body = [
    ...limb(`M0 5Q${chance.between(-6, 6).toFixed(1)} 9 1 12`, hide, 1),
    wing,
    group([wing], { scale: { x: -1, y: 1 } }),
    ...claws(hide, chance.between(-1.4, 1.4)),
    torso(hide, 6),
    group([horns('#2b2024', 0.8), ball(0, 0, 3.1, hide)], { y: -1.6 }),
    path('M-1.2-3.6h.1M1.2-3.6h.1', { stroke: '#ffe94d', strokeWidth: 1.1 }),
  ];
  return [shadow(), group(body, { rotation: chance.between(-0.2, 0.2) })];
};

export const beastman: ModelDrawing = ({ colour, chance }) => {
  const fur = chance.pick(['#8a5a30', '#74482a', '#9a6c3c']);
  const body = [
    ...limb('M-7 0L-6-5M7 0L7-4', fur, 3.2),
    torso(fur, 8.4),
    path('M-5.6-1.6L4.6 5.4', { stroke: colour, strokeWidth: 2.6 }),
    plate('M-3 1L-2.4 6-1 4.6 0 8.6 1 4.6 2.4 6 3 1Z', '#2e2018'),
    ball(-7, 0.6, 2.8, IRON),
    part.buckler(colour),
    held(part.axe(8, '#9aa0a4'), chance.between(-0.35, 0.1)),
    horns(),
    ellipse(0, -4, 1.9, 2.6, { fill: shade(fur, 0.3), ...EDGE }),
    ball(0, -0.6, 3.2, fur),
  ];
  return [shadow(12, 10), group(body, { scale: 1.22 })];
};

export const brute: ModelDrawing = ({ colour }) => {
  const spikes = 'M-7-1L-12 3-6.4 2.4ZM-5.6 1L-8 7-4 3ZM7-1L12 3 6.4 2.4ZM5.6 1L8 7 4 3Z';
  const club = [
    ...limb('M0 2V-5', LEATHER, 1.4),
    plate('M-1.6-3L-4-5-2.4-6-4-8.4-1.6-8.2 0-11 1.6-8.2 4-8.4 2.4-6 4-5 1.6-3Z', part.domed(IRON, 5, 0, -6)),
  ];
  const body = [
    ...limb('M-8-7.4l-1.8-2.4M-8-7.4v-3M-8-7.4l1.8-2.4', BONE, 0.6),
    ...limb('M-6 0L-10-3.4-8-7.4M6 0L9.6-1.4 6.8-4', BONE, 1.7),
    ...ribcage(colour),
    ...part.glow(0, 3.4, 0.7, '#ff6a3c'),
    plate(spikes, BONE),
    ...pauldrons(IRON),
    held(club, -0.1),
    group([horns('#3a2c2c', 0.8), ...skull('#ff4a1c')], { y: -1.4, scale: 0.9 }),
  ];
  return [shadow(26, 22), group(body, { y: 2, scale: 2.35 })];
};

export const liche: ModelDrawing = ({ colour }) => [
  shadow(),
  circle(0, 1, 11, { stroke: BARROW_LIGHT, strokeWidth: 0.8, dash: [1.6, 1.6], alpha: 0.85 }),
  ...cloak(shade(colour, -0.1), null, true),
  ...limb('M-6 0L-7.6-6M6 0L6.6-4', BONE, 1.2),
  torso('#2a2433'),
  plate('M-7-2L-9 5-4.6 3.4-3.4 8 0 4.6 3.4 8 4.6 3.4 9 5 7-2Q0 3-7-2Z', GOLD),
  held([...part.staff(BARROW_LIGHT, '#2a2433'), ...limb('M-2.6-12Q-3.6-6.4 0-6.4T2.6-12', GOLD, 0.7)], 0.12),
  ...part.glow(-7.8, -7.4, 1.1, BARROW_LIGHT),
  ...skull(BARROW_LIGHT),
  group(part.crown(2.3), { y: 0.8 }),
];
