import type { Scatter } from '../../../space/scatter';
import { shade } from '../../colour';
import { blot, circle, ellipse, group, path, radial, type Fill, type Shape } from '../../shapes';
import type { Posture } from './figures';
import { GOLD, OUTLINE } from './soldier';

/** What a figure is painted from. `place` counts from the middle of the front rank, where a standard goes. */
export interface Paint {
  colour: string;
  chance: Scatter;
  place: number;
  posture?: Posture | undefined;
}

/** One figure from above, facing up, about the middle of its base. A man's base is 24 units square. */
export type ModelDrawing = (paint: Paint) => Shape[];

export const STEEL = '#cfd6dc';
export const IRON = '#5b6168';
export const BONE = '#f1ead0';
export const SKIN = '#e2ad80';
export const LEATHER = '#6a4222';
export const ASH = '#c9a266';
export const EDGE = { stroke: OUTLINE, strokeWidth: 0.6 };

export function shadow(rx: number = 10, ry: number = 8): Shape {
  return blot(1, 2, rx * 1.25, ry * 1.25, OUTLINE, 0.6);
}

/** Round and lit from the top left. */
export function domed(colour: string, radius: number, x: number = 0, y: number = 0): Fill {
  const light = [x - radius * 0.35, y - radius * 0.4] as const;
  return radial(light, radius * 1.5, [0, shade(colour, 0.4)], [0.45, colour], [1, shade(colour, -0.45)]);
}

export function ball(x: number, y: number, radius: number, colour: string): Shape {
  return circle(x, y, radius, { fill: domed(colour, radius, x, y), ...EDGE });
}

/** A stroke with an outline: an arm, a bone, a branch or a haft. */
export function limb(d: string, colour: string, strokeWidth: number): Shape[] {
  return [
    path(d, { stroke: OUTLINE, strokeWidth: strokeWidth + 1.1 }),
    path(d, { stroke: colour, strokeWidth }),
  ];
}

export function plate(d: string, fill: Fill): Shape {
  return path(d, { fill, ...EDGE });
}

export function torso(colour: string, half: number = 7.2): Shape {
  return ellipse(0, 1.2, half, half * 0.62, { fill: domed(colour, half, 0, 1.2), ...EDGE });
}

export function pauldrons(colour: string, half: number = 6): Shape[] {
  return [ball(-half, 0.6, 2.5, colour), ball(half, 0.6, 2.5, colour)];
}

export function cloak(colour: string, hem: string | null = null, ragged: boolean = false): Shape[] {
  const foot = ragged
    ? 'L-9.5 10-6 8-4 12-1 8.5 2 12.5 4.5 8.5 9 11'
    : 'Q-10 7-8.5 10Q0 13.5 8.5 10Q10 7 7 0';
  return [
    plate(`M-7 0${foot}L7 0Z`, domed(colour, 10, 0, 5)),
    path('M-3.5 4L-4.5 9M0 5V9M3.5 4L4.5 9', { stroke: shade(colour, -0.45), strokeWidth: 0.6 }),
    ...(hem ? [path('M-8 9.4Q0 12.6 8 9.4', { stroke: hem, strokeWidth: 1.1 })] : []),
  ];
}

export function hood(colour: string, face: string = SKIN): Shape[] {
  return [
    ellipse(0, -2.7, 2.2, 1.7, { fill: face, ...EDGE }),
    plate('M-3.5-1.6Q0-4.4 3.5-1.6Q4.4 2.6 0 6.6Q-4.4 2.6-3.5-1.6Z', domed(colour, 4.5)),
  ];
}

export function kettleHat(): Shape[] {
  return [ball(0, 0, 4.2, STEEL), ball(0, 0, 2.4, STEEL)];
}

export function plumedHelm(plume: string, metal: string = STEEL): Shape[] {
  return [ball(0, -0.4, 3.5, metal), plate('M0-2Q2.8 2 0 8.5Q-2.8 2 0-2Z', plume)];
}

export function skull(eyes: string = OUTLINE): Shape[] {
  return [
    plate('M-1.9-5.4H1.9L2.4-3Q4-1 3.2 1.2Q0 4.2-3.2 1.2Q-4-1-2.4-3Z', domed(BONE, 4.4)),
    path('M-1.4-2.2h.1M1.4-2.2h.1', { stroke: eyes, strokeWidth: 1.6 }),
    path('M-.7-5.3v1M.7-5.3v1', { stroke: OUTLINE, strokeWidth: 0.35 }),
  ];
}

export function horns(colour: string = BONE, spread: number = 1): Shape {
  const horn = plate('M2-1.6Q6.4-1 6-8Q9 1.4 2.4 1.4Z', colour);
  return group([horn, group([horn], { scale: { x: -1, y: 1 } })], { scale: spread });
}

export function crown(radius: number = 3): Shape[] {
  return [
    circle(0, 0, radius, { stroke: OUTLINE, strokeWidth: 2.2 }),
    circle(0, 0, radius, { stroke: GOLD, strokeWidth: 1.1 }),
    circle(0, 0, radius + 0.7, { stroke: GOLD, strokeWidth: 1.6, dash: [1, 1.8], flatEnds: true }),
  ];
}

/** Tilted back on the left arm, so that its face shows from above. */
export function heater(colour: string, device: string = '#fff6dc'): Shape {
  const face = 'M-4.2 2.6H4.2Q4.6-2.6 0-5.4Q-4.6-2.6-4.2 2.6Z';
  return group(
    [plate(face, domed(colour, 6)), path('M0-4V2M-3.4 0H3.4', { stroke: device, strokeWidth: 1.2 })],
    {
      x: -5.2,
      y: -5.6,
      rotation: -0.4,
    },
  );
}

export function buckler(colour: string): Shape {
  const disc = ellipse(0, 0, 4.6, 3.6, { fill: domed(colour, 5), ...EDGE });
  return group([disc, ball(0, 0, 1.3, IRON)], { x: -5.6, y: -5.4, rotation: -0.5 });
}

/** Something carried in the right hand, drawn pointing up from the grip. */
export function held(shapes: readonly Shape[], rotation: number = 0): Shape {
  return group(shapes, { x: 6.6, y: -4, rotation });
}

export function sword(length: number = 11, metal: string = STEEL): Shape[] {
  return [
    plate(`M-.9-1.4V${1.6 - length}L0 ${-length} .9 ${1.6 - length}V-1.4Z`, metal),
    ...limb('M-2.2-1.2H2.2', GOLD, 0.7),
  ];
}

export function spear(length: number = 13, metal: string = STEEL): Shape[] {
  return [...limb(`M0 11V${-length}`, ASH, 0.9), plate(`M0 ${-length - 5}l1.5 4-1.5 2-1.5-2Z`, metal)];
}

export function axe(length: number, metal: string = STEEL): Shape[] {
  return [
    ...limb(`M0 ${length * 0.7}V${-length - 1}`, ASH, 1),
    plate(`M0 ${-length}L4.2 ${-length - 2}Q5.8 ${1.5 - length} 4.2 ${5 - length}L0 ${3 - length}Z`, metal),
  ];
}

export function bow(wood: string = ASH): Shape[] {
  return [
    path('M-10-6L0-2.5 10-6', { stroke: '#f4ecd4', strokeWidth: 0.4 }),
    ...limb('M-10-6Q0-15.5 10-6', wood, 1),
    path('M0-3V-14', { stroke: '#f4ecd4', strokeWidth: 0.7 }),
  ];
}

export function glow(x: number, y: number, radius: number, colour: string): Shape[] {
  return [
    blot(x, y, radius * 3.2, radius * 3.2, colour, 0.8),
    circle(x, y, radius, { fill: shade(colour, 0.65), stroke: colour, strokeWidth: 0.6 }),
  ];
}

export function staff(light: string, wood: string = LEATHER): Shape[] {
  return [...limb('M0 11Q.8 0 0-8', wood, 1.1), ...glow(0, -9, 1.9, light)];
}

/** Both arms forward: the right to a grip, and the left to a shield. */
export function arms(colour: string, strokeWidth: number = 2.3): Shape[] {
  return limb('M-6 0L-5.4-4.4M6 0L6.6-4', colour, strokeWidth);
}

export function archersArms(colour: string, strokeWidth: number = 2.2): Shape[] {
  return limb('M-6 0L-.8-10M6 0L5-3 .6-3.4', colour, strokeWidth);
}
