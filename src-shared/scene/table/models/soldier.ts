import { shade } from '../../colour';
import { circle, ellipse, group, path, rect, type Shape } from '../../shapes';

export type Weapon = 'sword' | 'spear' | 'pike' | 'javelin' | 'bow' | 'sling';
type Shield = 'round' | 'oblong' | 'small' | 'none';

/** What one man carries. */
export interface Kit {
  weapon: Weapon;
  shield: Shield;
  armoured: boolean;
}

export const GOLD = '#f0c650';
export const OUTLINE = '#20150c';
const BRONZE = '#d9a441';
const SKIN = '#dfa877';
const STEEL = '#f2f4f3';

function shaft(butt: number, point: number): Shape[] {
  return [
    path(`M7 ${butt}V${point}`, { stroke: '#3b2410', strokeWidth: 2 }),
    path(`M7 ${butt}V${point}`, { stroke: '#d8b476', strokeWidth: 0.9 }),
    path(`M7 ${point - 6}l1.9 5-1.9 2-1.9-2Z`, { fill: STEEL, stroke: OUTLINE, strokeWidth: 0.4 }),
  ];
}

const WEAPONS: Record<Weapon, Shape[]> = {
  sword: [
    path('M6.2-6L7.6-19 9-5.6Z', { fill: STEEL, stroke: OUTLINE, strokeWidth: 0.5 }),
    path('M5.2-5.8L10-5.2', { stroke: BRONZE, strokeWidth: 1.3 }),
  ],
  spear: shaft(8, -20),
  pike: shaft(10, -38),
  javelin: [group(shaft(9, -10), { rotation: 0.14 })],
  bow: [
    path('M-10-8L0-2.5 10-8', { stroke: '#f4ecd4', strokeWidth: 0.6 }),
    path('M-10-8Q0-19 10-8', { stroke: '#3b2410', strokeWidth: 2.2 }),
    path('M0-3V-18', { stroke: '#f4ecd4', strokeWidth: 1 }),
  ],
  sling: [
    path('M7-3L13-11', { stroke: '#f4ecd4', strokeWidth: 0.9 }),
    path('M13-11A10 10 0 0 0-1-12', { stroke: '#f4ecd4', strokeWidth: 1, alpha: 0.55 }),
    circle(13, -11, 1.9, { fill: '#6f6a60', stroke: OUTLINE, strokeWidth: 0.4 }),
  ],
};

function shieldOf(shield: Shield, colour: string): Shape[] {
  if (shield === 'none') return [];
  const face = { fill: shade(colour, 0.14), stroke: shield === 'small' ? '#f0e2bd' : GOLD, strokeWidth: 1.1 };
  const plate =
    shield === 'oblong'
      ? rect(-6.8, -2.8, 13.6, 5.6, { radius: 1.6, ...face })
      : ellipse(0, 0, shield === 'round' ? 6.8 : 4.6, shield === 'round' ? 3.5 : 2.8, face);
  const shapes = [
    { ...plate, stroke: OUTLINE, strokeWidth: 2.2 },
    plate,
    circle(0, -0.3, 1.3, { fill: face.stroke }),
  ];
  return [
    group(
      shapes,
      shield === 'small' ? { x: -5.5, y: -5.5, rotation: -0.5 } : { x: -1.6, y: -7.2, rotation: -0.12 },
    ),
  ];
}

/** One man from above, facing up, about 18 units across the shoulders. A hero wears a cloak and a white crest. */
export function soldier({ weapon, shield, armoured }: Kit, colour: string, hero: boolean = false): Shape[] {
  const edge = { stroke: OUTLINE, strokeWidth: 0.7 };
  const arms = weapon === 'bow' ? 'M-6-1L-1-12M6-1L1-4' : 'M-6 0L-5-5M6.4 0L7.2-4.4';
  const crest = path('M-1-.4Q0-1.6 1-.4L1.7 7.4Q0 9-1.7 7.4Z', {
    fill: hero ? '#ffffff' : '#f0e2bd',
    stroke: OUTLINE,
    strokeWidth: 0.4,
  });
  return [
    ellipse(1, 1.5, 10, 7.5, { fill: OUTLINE, alpha: 0.28 }),
    ...(hero ? [path('M-7 0L-10 14Q0 18 10 14L7 0Z', { fill: GOLD, ...edge })] : []),
    path(arms, { stroke: OUTLINE, strokeWidth: 3.8 }),
    path(arms, { stroke: SKIN, strokeWidth: 2.6 }),
    rect(-6.6, -2.8, 13.2, 7.4, { radius: 3.4, fill: colour, ...edge }),
    ...shieldOf(shield, colour),
    ...WEAPONS[weapon],
    circle(0, 0, 3.3, { fill: armoured || hero ? BRONZE : '#5e3a1e', ...edge }),
    circle(-1, -1.1, 1.2, { fill: '#ffffff', alpha: armoured ? 0.7 : 0.2 }),
    ...(armoured || hero ? [crest] : []),
  ];
}

/** A man lying where he fell, with his shield beside him. */
export function casualty(colour: string): Shape[] {
  const limbs = 'M-2 4L-5 14M2 4L4 13M-3-5L-10-1M3-5L9-10';
  return [
    path(limbs, { stroke: OUTLINE, strokeWidth: 3.6, alpha: 0.6 }),
    path(limbs, { stroke: SKIN, strokeWidth: 2.4 }),
    rect(-4, -7, 8, 13, { radius: 3, fill: shade(colour, -0.2) }),
    circle(0, -9.5, 3, { fill: '#4a2e19' }),
    circle(-13, 7, 5, { fill: shade(colour, -0.1), stroke: BRONZE }),
    path('M9 14L15-12', { stroke: '#4b3218', strokeWidth: 1.2 }),
  ];
}
