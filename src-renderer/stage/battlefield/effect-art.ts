import { shade } from '@shared/scene/colour';
import { dieShape } from '@shared/scene/dice';
import { blot, box, circle, group, path, radial, rect, type Picture } from '@shared/scene/shapes';
import type { BattleEffect } from './types';

export const MISSILE: Picture = {
  shapes: [
    path('M0-7V7', { stroke: '#241a12', strokeWidth: 2.6, alpha: 0.6 }),
    path('M0-7V7M-1.6 7L0 5 1.6 7', { stroke: '#fff6dc', strokeWidth: 1.1 }),
  ],
  bounds: box(-3, -9, 6, 18),
};
export const SPARK: Picture = {
  shapes: [
    blot(0, 0, 15, 15, '#f3e6bd', 0.6),
    path('M0-9L1.6-1.6 9 0 1.6 1.6 0 9-1.6 1.6-9 0-1.6-1.6Z', { fill: '#ffffff' }),
  ],
  bounds: box(-15, -15, 30, 30),
};

const DIMMED = rect(-1, -1, 2, 2, { radius: 0.42, fill: '#241a12', alpha: 0.34 });

/** Dice in rows on a mat of the roller's colour. Those that did not count are dimmed. */
export function dicePicture({ dice, colour, sides }: Extract<BattleEffect, { kind: 'dice' }>): Picture {
  const across = Math.min(dice.length, dice.length > 15 ? 10 : 5);
  const [width, height] = [across * 23 + 7, Math.ceil(dice.length / across) * 23 + 7];
  const faces = dice.map(({ face, counts }, index) =>
    group([dieShape(face, sides), ...(counts ? [] : [DIMMED])], {
      x: 14.5 + (index % across) * 23 - width / 2,
      y: 14.5 + Math.floor(index / across) * 23 - height / 2,
      scale: counts ? 10 : 8,
    }),
  );
  const mat = { radius: 7, fill: colour, stroke: '#fff6dc', strokeWidth: 1.2 };
  return {
    shapes: [rect(-width / 2, -height / 2, width, height, mat), ...faces],
    bounds: box(-width / 2 - 2, -height / 2 - 2, width + 4, height + 4),
  };
}

export const STONE: Picture = {
  shapes: [circle(0, 0, 5, { fill: radial([-2, -2], 8, [0, '#ded8c8'], [1, '#5d584e']), stroke: '#241a12' })],
  bounds: box(-6, -6, 12, 12),
};

export function glowPicture(colour: string): Picture {
  return {
    shapes: [blot(0, 0, 20, 20, colour, 1), blot(0, 0, 9, 9, shade(colour, 0.85), 1)],
    bounds: box(-20, -20, 40, 40),
  };
}

/** The radius that an aura is drawn at, in pixels, before it is scaled to its own. */
export const AURA_RADIUS = 100;

export function auraPicture(colour: string): Picture {
  const fill = radial([0, 0], AURA_RADIUS, [0, colour, 0.08], [0.75, colour, 0.28], [1, colour, 0.7]);
  const rim = { stroke: shade(colour, 0.6), strokeWidth: 2.5 };
  return {
    shapes: [
      circle(0, 0, AURA_RADIUS, { fill, ...rim }),
      circle(0, 0, AURA_RADIUS * 0.88, { ...rim, dash: [2, 11] }),
    ],
    bounds: box(-AURA_RADIUS - 2, -AURA_RADIUS - 2, 2 * AURA_RADIUS + 4, 2 * AURA_RADIUS + 4),
  };
}

export function rayPicture(colour: string): Picture {
  const streak = 'M0-17V17';
  return {
    shapes: [
      path(streak, { stroke: colour, strokeWidth: 5, alpha: 0.55 }),
      path(streak, { stroke: '#ffffff', strokeWidth: 1.6 }),
    ],
    bounds: box(-4, -21, 8, 42),
  };
}
