import { memoized } from '../core/memoized';
import { plot } from './outlines';
import { contains, edgesOf, stretches, type Polygon } from './polygon';
import { bearing, between, type Point } from './pose';
import type { Feature, Table, TerrainKind } from './terrain';

export type Segment = readonly [Point, Point];

/** The walls of all the rooms, cut wherever a door or a window is laid over them. */
export interface Walls {
  solid: Segment[];
  windows: Segment[];
  doors: Segment[];
}

export const wallsOf = memoized(({ terrain }: Table): Walls => {
  const outlinesOf = (wanted: TerrainKind): Polygon[] =>
    terrain.filter(({ kind }) => kind === wanted).map(({ outline }) => outline);
  const [doors, windows] = [outlinesOf('door'), outlinesOf('window')];
  const walls: Walls = { solid: [], windows: [], doors: [] };
  for (const [a, b] of outlinesOf('room').flatMap(edgesOf)) {
    for (const { from, to, middle } of stretches(a, b, [...doors, ...windows])) {
      const under = (openings: readonly Polygon[]): boolean => openings.some((it) => contains(it, middle));
      walls[under(doors) ? 'doors' : under(windows) ? 'windows' : 'solid'].push([
        between(a, b, from),
        between(a, b, to),
      ]);
    }
  }
  return walls;
});

export function isOpening(kind: TerrainKind): kind is 'door' | 'window' {
  return kind === 'door' || kind === 'window';
}

/** How wide an opening is, and how far it reaches either side of its wall. */
export const OPENING = { door: 1.8, window: 1.6, depth: 0.5 };

/** A door or a window in the middle of which a wall runs along this bearing. */
export function opening(kind: 'door' | 'window', { x, y }: Point, along: number): Feature {
  return { kind, outline: plot(x, y, OPENING[kind], OPENING.depth, along - 90) };
}

/** A room whose sides, clockwise from the north, each have a `d`oor, a `w`indow or `-` nothing in the middle. */
export function room(
  x: number,
  y: number,
  width: number,
  depth: number,
  sides: string,
  name?: string,
): Feature[] {
  const outline = plot(x, y, width, depth);
  const openings = edgesOf(outline).flatMap(([a, b], side) =>
    sides[side] === '-'
      ? []
      : [opening(sides[side] === 'd' ? 'door' : 'window', between(a, b, 0.5), bearing(a, b))],
  );
  return [{ kind: 'room', ...(name && { name }), outline }, ...openings];
}
