import { crossing, edgesOf, nearestOn, type Polygon } from '../../../space/polygon';
import { distance, type Point } from '../../../space/pose';
import { wallsOf, type Segment } from '../../../space/rooms';
import { isInSight } from '../../../space/sight';
import { terrainAt, type Table, type TerrainKind } from '../../../space/terrain';

export type Cover = 'open' | 'brush' | 'tree' | 'ruin' | 'window' | 'wall';

/** A man this near a wall, a corner or a window is at it. */
const AT = 1.5;
/** A corner shelters him from a shot that passes this close to it. */
const GRAZE = 0.75;

const GROWTH: Partial<Record<TerrainKind, Cover>> = {
  rough: 'brush',
  marsh: 'brush',
  wood: 'tree',
  ruin: 'ruin',
};

/** What cuts a man's sight on one table, and what he can get behind. */
export interface Screens {
  /** The table with only its woods and hills. */
  country: Table;
  solid: readonly Segment[];
  windows: readonly Segment[];
  lowWalls: readonly Segment[];
  corners: readonly Point[];
}

export function screensOf(table: Table): Screens {
  const outlinesOf = (...kinds: TerrainKind[]): Polygon[] =>
    table.terrain.filter(({ kind }) => kinds.includes(kind)).map(({ outline }) => outline);
  const { solid, windows, doors } = wallsOf(table);
  return {
    country: { ...table, terrain: table.terrain.filter(({ kind }) => kind === 'wood' || kind === 'hill') },
    solid: [...solid, ...outlinesOf('building').flatMap(edgesOf)],
    windows,
    lowWalls: outlinesOf('wall').flatMap(edgesOf),
    corners: [...outlinesOf('building', 'room').flat(), ...doors.flat()],
  };
}

/** The cover that lies about one point, whichever way a shot may come. */
export interface Shelter {
  growth: Cover;
  indoors: boolean;
  lowWalls: readonly Segment[];
  corners: readonly Point[];
}

export function shelterAt(table: Table, screens: Screens, point: Point): Shelter {
  const kinds = terrainAt(table, point);
  return {
    growth:
      kinds
        .flatMap((kind) => GROWTH[kind] ?? [])
        .sort((a, b) => Number(a === 'brush') - Number(b === 'brush'))[0] ?? 'open',
    indoors: kinds.includes('room'),
    lowWalls: screens.lowWalls.filter((wall) => distance(point, nearestOn(wall, point)) <= AT),
    corners: screens.corners.filter((corner) => distance(point, corner) <= AT),
  };
}

/** Woods hide men, and do not stop a grenade. */
export function isWalledOff({ solid }: Screens, a: Point, b: Point): boolean {
  // Whole men are passed as points, and are slow to read for every wall.
  const [from, to] = [
    { x: a.x, y: a.y },
    { x: b.x, y: b.y },
  ];
  return solid.some((wall) => crossing(from, to, wall[0], wall[1]) !== null);
}

export function isClear(screens: Screens, a: Point, b: Point): boolean {
  return !isWalledOff(screens, a, b) && isInSight(screens.country, a, b, []);
}

/** What is between a man and a shot. Two men at the same corner, wall or window get no cover from it. */
export function coverFrom(screens: Screens, man: Point, shelter: Shelter, from: Point): Cover {
  const length = distance(man, from);
  const across = (segments: readonly Segment[], within: number): boolean =>
    segments.some(([c, d]) => {
      const share = crossing(man, from, c, d);
      return share !== null && share * length <= within && (1 - share) * length > AT;
    });
  const grazed = (corner: Point): boolean => {
    const nearest = nearestOn([man, from], corner);
    return distance(nearest, corner) <= GRAZE && distance(nearest, man) > 0.2 && distance(corner, from) > AT;
  };
  if (shelter.indoors && screens.windows.some(([c, d]) => crossing(man, from, c, d) !== null))
    return across(screens.windows, Infinity) ? 'window' : 'open';
  return across(shelter.lowWalls, AT) || shelter.corners.some(grazed) ? 'wall' : shelter.growth;
}

/** Cover that hides a man who lies flat behind it. */
export function isHard(cover: Cover): boolean {
  return cover === 'wall' || cover === 'window' || cover === 'ruin';
}

export function isSheltering({ growth, indoors, lowWalls, corners }: Shelter): boolean {
  return growth !== 'open' || indoors || lowWalls.length + corners.length > 0;
}
