import type { Spot } from '../campaign/chart';
import type { WrittenStage } from '../campaign/template/chain';
import { idFrom } from '../core/words';
import type { Entry } from '../kit/armoury';

export type Line = [name: string, troop: string, quality?: string, hero?: string];

/** Units of Simple Ancients. */
export function units(...lines: Line[]): Entry[] {
  return lines.map(([name, troop, quality = 'regular', hero]) => ({
    id: idFrom(name),
    name,
    troop,
    quality,
    ...(hero !== undefined && { hero: { id: idFrom(hero), name: hero, rerolls: 1 } }),
  }));
}

export type Regiment = [
  name: string,
  profile: string,
  models?: number,
  hero?: [name: string, profile: string],
];

/** Units of Madison Hill. */
export function regiments(...lines: Regiment[]): Entry[] {
  const named = (name: string, profile: string): Entry & { profile: string } => ({
    id: idFrom(name),
    name,
    profile,
  });
  return lines.map(([name, profile, models, hero]) => ({
    ...named(name, profile),
    ...(models !== undefined && { models }),
    ...(hero && { hero: named(...hero) }),
  }));
}

/** "x,y x,y", as SVG writes its points. */
export function course(...written: string[]): Spot[] {
  return written.flatMap((part) => part.split(' ')).map((spot) => spot.split(',').map(Number) as Spot);
}

export const TABLE = { width: 48, depth: 36 };
export const SOUTH: WrittenStage['own'] = { edge: 'south', zone: { x: 4, y: 27, width: 40, depth: 7 } };
export const NORTH: WrittenStage['own'] = { edge: 'north', zone: { x: 4, y: 2, width: 40, depth: 7 } };
