import { COATS, horse, type Coat } from '../../circus/horse';
import { shade } from '../../colour';
import { circle, ellipse, group, path, rect, type Shape } from '../../shapes';
import * as part from './parts';
import { ASH, BONE, EDGE, IRON, STEEL, type ModelDrawing } from './parts';
import { GOLD, OUTLINE } from './soldier';
import { ribcage } from './undead';

const { arms, ball, cloak, heater, held, limb, pauldrons, plate, shadow, torso } = part;

const GREY: Coat = { hide: '#f6f3ec', mane: '#c9c2b4' };

export function steed(coat: Coat, colour: string): Shape {
  return group([horse(coat, colour, null)], { y: 4.5, rotation: -Math.PI / 2, scale: { x: 0.74, y: 1 } });
}

/** A horse's long coat, quartered. */
function caparison(colour: string, second: string): Shape[] {
  return [
    plate('M-6-6Q-9 4-8.4 17Q0 22.6 8.4 17Q9 4 6-6Q0-9-6-6Z', part.domed(colour, 16, 0, 8)),
    path('M0 9H8.4L8.2 16.8Q4 19.6 0 19.8ZM0-7.4Q-3-7.4-5.8-5.8L-7.4 1H0Z', { fill: second }),
    path('M-8.2 16.6Q0 22 8.2 16.6', { stroke: GOLD, strokeWidth: 0.9 }),
    plate('M-1.6-17.6H1.6L1-22.6H-1Z', STEEL),
  ];
}

function lance(pennon: string): Shape[] {
  return [
    plate('M0-21L5.4-18.6 2.8-17.4 5.4-15.6 0-14.6Z', pennon),
    ...limb('M0 10V-22', '#fff6dc', 1),
    plate('M0-26l1.1 4h-2.2Z', STEEL),
    plate('M-2 0L0-4.4 2 0Z', STEEL),
  ];
}

function inArmour(colour: string, weapon: Shape, head: Shape[], metal: string = STEEL): Shape[] {
  return [...arms(STEEL), torso(STEEL, 6.4), ...pauldrons(metal, 5.4), heater(colour, GOLD), weapon, ...head];
}

export const knight: ModelDrawing = ({ colour, chance }) => {
  const second = chance.pick(['#fff6dc', GOLD, shade(colour, 0.45)]);
  const rider = inArmour(colour, held(lance(second), -0.05), part.plumedHelm(second));
  return [
    shadow(9, 20),
    steed(chance.pick(COATS), colour),
    ...caparison(colour, second),
    group(rider, { y: 4, scale: 0.95 }),
  ];
};

export const lord: ModelDrawing = ({ colour }) => {
  const axe = held([
    ...part.glow(2, -10, 1.5, '#ffe27a'),
    ...part.axe(12),
    group(part.axe(12), { scale: { x: -1, y: 1 } }),
  ]);
  const rider = [
    ...cloak('#a3182a', '#ffffff'),
    ...inArmour(colour, axe, [ball(0, 0, 3.5, STEEL), ...part.crown()], GOLD),
  ];
  return [
    shadow(9, 20),
    steed(GREY, colour),
    ...caparison(colour, GOLD),
    group(rider, { y: 3, scale: 1.05 }),
  ];
};

export const pegasus: ModelDrawing = ({ colour }) => {
  const wing = group([
    plate(
      'M4-5Q14-17 27-13Q26-9 22-8Q26-6 25-3Q22-2 19.6-2.6Q22 1 20 3.4Q17 3 15.4 1.6Q16 6 13.4 7.4Q11 6 10 4.4Q9 8 5 8Z',
      part.domed('#ffffff', 24, 14, -6),
    ),
    path('M7-3Q14-10 22-8M7-1Q13-5 19.6-2.6M7 1Q11-2 15.4 1.6M6 3L10 4.4', {
      stroke: '#9aa4b4',
      strokeWidth: 0.55,
    }),
  ]);
  const rider = [
    ...cloak(colour, GOLD),
    ...inArmour(colour, held(lance(colour)), part.plumedHelm(colour, GOLD)),
  ];
  return [
    shadow(20, 16),
    wing,
    group([wing], { scale: { x: -1, y: 1 } }),
    steed(GREY, colour),
    group(rider, { y: 3, scale: 0.85 }),
  ];
};

export const skeletonRider: ModelDrawing = ({ colour, chance }) => {
  const rider = [
    ...arms(BONE, 1.2),
    ...ribcage(colour),
    part.buckler(colour),
    held(part.spear(19, '#b0835a'), chance.between(-0.1, 0.05)),
    ...part.skull('#62e8ff'),
  ];
  return [
    shadow(8, 20),
    ...limb('M-3-4L-5.4-9-4.6-13M3-4L5.4-8 4.6-11M-3 15L-5.6 18-4.6 22M3 15L5.6 17 4.6 20', BONE, 1),
    ellipse(0, 6, 5.6, 12, { fill: OUTLINE }),
    path('M-4.6-3Q0-5 4.6-3M-5-.6Q0-2.6 5-.6M-5 11.6Q0 13 5 11.6M-4.4 14Q0 18.6 4.4 14', {
      stroke: BONE,
      strokeWidth: 1.3,
    }),
    ...limb('M0 22V-15', BONE, 1.4),
    path('M0-5V-14', { stroke: BONE, strokeWidth: 3.6, dash: [1.1, 1.1], flatEnds: true }),
    plate('M-2.8-14.4Q-3.4-18-1.4-23.6H1.4Q3.4-18 2.8-14.4Q0-12.6-2.8-14.4Z', part.domed(BONE, 6, 0, -18)),
    path('M-1.6-17.4h.1M1.6-17.4h.1', { stroke: '#1f9fc0', strokeWidth: 1.3 }),
    plate('M-6.6 0L-9 11-6 9.4-4 12H4L6 9.4 9 11 6.6 0Z', shade(colour, -0.1)),
    group(rider, { y: 3, scale: 0.9 }),
  ];
};

export const catapult: ModelDrawing = ({ colour }) => {
  const timber = '#9a6c3c';
  const wheels = [-13, 13].flatMap((x) =>
    [-21, 7].map((y) => rect(x * 1.08 - 2, y, 4, 13, { radius: 1.4, fill: IRON, ...EDGE })),
  );
  const crewman = [shadow(), ...arms(colour), torso(colour), ...part.hood(shade(colour, -0.2), BONE)];
  return [
    shadow(18, 26),
    ...wheels,
    ...limb('M-13-14.6H13M-13 13.4H13M-9-23H9M-9 21H9', shade(timber, -0.25), 2.4),
    ...limb('M-9-26V24M9-26V24', timber, 3.4),
    ...limb('M-7-7H7', '#e2d2a4', 5),
    path('M-7-7H7', { stroke: '#7d6538', strokeWidth: 5, dash: [0.5, 1.3], flatEnds: true }),
    ...limb('M0-10V16', ASH, 2.8),
    ...limb('M-11-17H11', colour, 3.6),
    circle(0, 19, 5.2, { fill: shade(timber, -0.4), ...EDGE }),
    ball(0, 19, 3.7, '#aaa59a'),
    ball(20, -20, 2.8, '#aaa59a'),
    ball(24.6, -17, 2.8, '#aaa59a'),
    ball(24, -23, 2.6, '#aaa59a'),
    group(crewman, { x: -22, y: 4, rotation: 1.2, scale: 0.85 }),
    group(crewman, { x: 22, y: 16, rotation: -1.3, scale: 0.85 }),
  ];
};
