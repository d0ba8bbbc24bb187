import { box, group, path, rect, type Picture, type Shape } from '../shapes';
import { trackSurface } from './ground';
import { ROME } from './rome';
import { SPEEDWAY } from './speedway';
import { STANDS_DEPTH, type Theme, type ThemeArt } from './theme';

export const ART: Record<Theme, ThemeArt> = { chariots: ROME, rockets: SPEEDWAY };

/** Track from y = 0 to `depth` and then the stands, in a strip that repeats after `length`. */
export function trackStrip(theme: Theme, length: number, depth: number): Picture {
  const art = ART[theme];
  return {
    shapes: [
      ...trackSurface(art.ground, length, depth),
      ...art.surface(length, depth),
      group(art.stands(length), { y: depth }),
    ],
    bounds: box(0, 0, length, depth + STANDS_DEPTH),
  };
}

/** Chequers across the track, centred on x = 0. */
export function finishLine(theme: Theme, depth: number): Picture {
  const square = 11;
  const stroke = theme === 'rockets' ? '#211d1c' : '#8e3a30';
  const chequers = (d: string): Shape =>
    path(d, { stroke, strokeWidth: square, dash: [square, square], flatEnds: true, alpha: 0.85 });
  return {
    shapes: [
      rect(-square * 1.5 - 2, 0, square * 3 + 4, depth, { fill: '#fffaf0', alpha: 0.9 }),
      chequers(`M${-square} 0V${depth}M0 ${square}V${depth}M${square} 0V${depth}`),
    ],
    bounds: box(-square * 2, 0, square * 4, depth),
  };
}
