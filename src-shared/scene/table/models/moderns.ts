import { mix, shade } from '../../colour';
import { circle, ellipse, group, path, rect, type Shape } from '../../shapes';
import { ball, domed, EDGE, limb, shadow, torso, type ModelDrawing } from './parts';
import { GOLD } from './soldier';

export const GUNMETAL = '#2b2d2f';
export const WEBBING = '#8c8458';
const BOOT = '#2e241a';

const RIFLE = [...limb('M3-1V-10', GUNMETAL, 1.6), ...limb('M3-10V-14', GUNMETAL, 0.6)];
const MACHINE_GUN = [
  ...limb('M0-16L3-13 6-16', GUNMETAL, 0.5),
  path('M2-6Q-3-8-6-4', { stroke: GOLD, strokeWidth: 2.2, dash: [0.7, 0.5], flatEnds: true }),
  ...limb('M3 0V-11', GUNMETAL, 2.8),
  ...limb('M3-11V-17.5', GUNMETAL, 1.1),
];

export function helmet(drab: string): Shape[] {
  return [
    ball(0, 0, 3.9, shade(drab, -0.1)),
    path('M-1.8-1.2h1M1 1.4h1.2M.6-1.8h.6', { stroke: shade(drab, -0.45), strokeWidth: 1.2 }),
  ];
}

/** A beret, and the aerial of his radio. */
function beret(_: string, colour: string): Shape[] {
  return [
    ...limb('M-2.6 6L-8 11', GUNMETAL, 0.4),
    ellipse(0.6, 0, 4.3, 3.7, { fill: domed(shade(colour, 0.15), 4.3), ...EDGE }),
    circle(-1.4, -2, 1.1, { fill: GOLD }),
  ];
}

export function soldierWith(weapon: Shape[], head: (drab: string, colour: string) => Shape[]): ModelDrawing {
  return ({ colour, posture }) => {
    const drab = mix(colour, '#5d6a3c', 0.55);
    const lying = (legs: string, boots: string): Shape[] => [
      shadow(7, 12),
      ...limb(legs, shade(drab, -0.15), 3.2),
      ...limb(boots, BOOT, 2.6),
      rect(-4.4, -5, 8.8, 11, { radius: 3, fill: domed(drab, 8), ...EDGE }),
    ];
    if (posture === 'down')
      return [
        ellipse(2, -3, 7, 5.5, { fill: '#7a1410', alpha: 0.7 }),
        ...lying('M-2 5L-6 8-5 12M2 5L3 12', 'M-5 12h-1.4M3 12l1.2 .6'),
        ...limb('M-4-3L-9-1-10 3M4-3L8-6 8-10', drab, 2.3),
        group(head(drab, colour), { x: -1, y: -8, scale: 0.85 }),
        group(weapon, { x: 7, y: 11, rotation: 0.1, scale: 0.8 }),
      ];
    const aiming = limb('M-6 0L-3-6 2.4-8M6 0L6.4-3 3.4-4', drab, 2.4);
    if (posture === 'prone')
      return [
        ...lying('M-2 5L-4.4 12M2 5L4.4 12', 'M-4.4 12l-1.2 .8M4.4 12l1.2 .8'),
        rect(-2.8, -1, 5.6, 5.4, { radius: 1.4, fill: WEBBING, ...EDGE }),
        group([...aiming, ...weapon, ...head(drab, colour)], { y: -4.5, scale: 0.8 }),
      ];
    return [
      shadow(),
      rect(-4.2, 3.4, 8.4, 5, { radius: 1.6, fill: WEBBING, ...EDGE }),
      ...aiming,
      torso(drab, 7.8),
      path('M-4.6-2V4.6M4.6-2V4.6', { stroke: WEBBING, strokeWidth: 1.3 }),
      ...weapon,
      ...head(drab, colour),
    ];
  };
}

export const MODERNS = {
  infantryman: soldierWith(RIFLE, helmet),
  sergeant: soldierWith(RIFLE, beret),
  'machine-gunner': soldierWith(MACHINE_GUN, helmet),
} satisfies Record<string, ModelDrawing>;
