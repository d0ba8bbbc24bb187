import type { RosterUnit } from '../../core/roster';
import { nameKey } from '../../core/words';
import type { WrittenStage } from '../chain';

export type Line = [name: string, profile: string, quality?: string, hero?: string];

export function idOf(name: string): string {
  return nameKey(name).replace(/[^a-z0-9]+/g, '-');
}

export function units(...lines: Line[]): RosterUnit[] {
  return lines.map(([name, profile, quality = 'regular', hero]) => ({
    id: idOf(name),
    name,
    profile,
    quality,
    ...(hero !== undefined && { hero: { id: idOf(hero), name: hero, command: 1 } }),
  }));
}

export const TABLE = { width: 48, depth: 36 };
export const SOUTH: WrittenStage['own'] = { edge: 'south', zone: { x: 4, y: 27, width: 40, depth: 7 } };
export const NORTH: WrittenStage['own'] = { edge: 'north', zone: { x: 4, y: 2, width: 40, depth: 7 } };
