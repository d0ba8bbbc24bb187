import { scatter } from '../../space/scatter';
import {
  blot,
  box,
  group,
  linear,
  mirrored,
  radial,
  rect,
  type Picture,
  type Shape,
  type Transform,
} from '../shapes';
import { ART, trackStrip } from './art';
import { SHADOW, type Going, type Theme } from './theme';

const FIELD = [
  { colour: '#f1ece0', emblem: 'eagle', x: 268, y: 148, rotation: 0.02 },
  { colour: '#c0392b', emblem: 'lion', x: 494, y: 186, rotation: -0.03 },
  { colour: '#2f8a46', emblem: 'laurel', x: 134, y: 238, rotation: -0.04 },
  { colour: '#2a5fb0', emblem: 'dolphin', x: 372, y: 272, rotation: -0.06 },
];

function wake(theme: Theme, seed: number): Shape[] {
  const { light, rut } = ART[theme].ground;
  const chance = scatter(seed);
  return [
    mirrored(rect(-190, 19, 160, 2.4, { fill: linear([-190, 0], [-30, 0], [0, rut, 0], [1, rut, 0.45]) })),
    ...Array.from({ length: 20 }, (_, i) => {
      const size = 9 + i * 0.9;
      return blot(
        -42 - i * 5.5,
        (i % 2 ? 19 : -19) + chance.between(-6, 6),
        size * 1.4,
        size,
        light,
        0.85 - i * 0.035,
      );
    }),
  ];
}

/** The four colours at full gallop beside the spina, 16 by 10. */
export function circusPoster(theme: Theme, going?: Going): Picture {
  const art = ART[theme];
  const place = (team: (typeof FIELD)[number]): Transform => ({
    x: team.x,
    y: team.y,
    rotation: team.rotation,
    scale: 1.45,
  });
  const scene = [
    group(trackStrip(theme, 880, 400, going).shapes, { x: -120, y: -62 }),
    group(art.spina(2), { x: -130, y: 62 }),
    ...FIELD.map((team, i) => group(wake(theme, i), place(team))),
    ...FIELD.map((team, i) => group(art.vehicle(team, i * 2 + 1), place(team))),
  ];
  return {
    shapes: [
      group([group(scene, { x: -320, y: -200 })], { x: 320, y: 200, rotation: -0.13 }),
      rect(0, 0, 640, 400, { fill: radial([350, 190], 420, [0.5, SHADOW, 0], [1, SHADOW, 0.4]) }),
    ],
    bounds: box(0, 0, 640, 400),
  };
}
