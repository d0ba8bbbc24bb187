import { box, group, path, rect, type Picture, type Shape } from '../shapes';
import { trackSurface } from './ground';
import { ROME } from './rome';
import { SPEEDWAY } from './speedway';
import { STANDS_DEPTH, type Going, type Ground, type Livery, type Theme, type ThemeArt } from './theme';

export const ART: Record<Theme, ThemeArt> = { chariots: ROME, rockets: SPEEDWAY };

/** Firm going is the theme's own ground. */
const GROUNDS: Partial<Record<Going, Ground>> = {
  hard: { base: '#d7a273', light: '#efc9a0', dark: '#b37849', rut: '#74401f' },
  loose: { base: '#eedcab', light: '#fdf3d3', dark: '#d5b97c', rut: '#94713a' },
  deep: { base: '#ab9468', light: '#c9b78c', dark: '#7f7a48', rut: '#4a3a1c' },
};

export function groundOf(theme: Theme, going: Going = 'firm'): Ground {
  return GROUNDS[going] ?? ART[theme].ground;
}

/** Track from y = 0 to `depth` and then the stands, in a strip that repeats after `length`. */
export function trackStrip(theme: Theme, length: number, depth: number, going?: Going): Picture {
  const art = ART[theme];
  return {
    shapes: [
      ...trackSurface(groundOf(theme, going), length, depth),
      ...art.surface(length, depth),
      group(art.stands(length), { y: depth }),
    ],
    bounds: box(0, 0, length, depth + STANDS_DEPTH),
  };
}

/** A wrecked vehicle where it has come to rest, centred on the origin. */
export function wreckAtRest(theme: Theme, livery: Livery, withTeam: boolean): Shape[] {
  const [runaway, hulk, wheel] = ART[theme].wreckage(livery);
  return [
    withTeam
      ? group([runaway], { x: 34, y: -6, rotation: -0.25 })
      : group([wheel], { x: 6, y: -14, rotation: 2 }),
    group([hulk], { x: -34, rotation: 2.2 }),
    group([wheel], { x: -66, y: 20, rotation: 0.7 }),
  ];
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
