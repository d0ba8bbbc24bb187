import { memoized } from '../../../core/memoized';
import { bearing, between, distance, pointOf, towards, type Point } from '../../../space/pose';
import type { Segment } from '../../../space/rooms';
import { terrainAt, type Table, type TerrainKind } from '../../../space/terrain';
import { coverFrom, isClear, screensOf, shelterAt, type Cover, type Screens, type Shelter } from './cover';
import { Paths, type Route } from './paths';

/** A point, with what has been worked out about it. */
export interface Spot extends Point {
  shelter: Shelter;
  /** His cover from each other spot; null where there is no line between them. */
  covers: Map<Spot, Cover | null>;
  routes: Map<Spot, Route | null>;
  /** The posts within the last number of inches that was asked for. */
  near: { inches: number; posts: readonly Spot[] } | null;
}

/** Past this many spots, all is forgotten but what concerns the posts. */
const MOST_SPOTS = 5000;
const MOST_TABLES = 3;
/** Inches between posts in the open, and in growth or along a wall. */
const [SPARSE, CLOSE] = [3, 1.5];

/** One table as a single man meets it. A commander asks the same few questions thousands of times, so answers are kept. */
export class Survey {
  readonly screens: Screens;
  readonly paths: Paths;
  private readonly spots = new Map<number, Spot>();
  private found: Spot[] | undefined;

  constructor(private readonly table: Table) {
    this.screens = screensOf(table);
    this.paths = new Paths(table);
  }

  spot({ x, y }: Point): Spot {
    const key = Math.round(x * 100) * 30_000 + Math.round(y * 100);
    let spot = this.spots.get(key);
    if (spot) return spot;
    if (this.spots.size > MOST_SPOTS + (this.found?.length ?? 0)) this.forget();
    const at = pointOf({ x, y });
    spot = {
      x: at.x,
      y: at.y,
      shelter: shelterAt(this.table, this.screens, at),
      covers: new Map(),
      routes: new Map(),
      near: null,
    };
    this.spots.set(key, spot);
    return spot;
  }

  coverOf(man: Spot, from: Spot): Cover | null {
    let cover = man.covers.get(from);
    if (cover === undefined) {
      cover = isClear(this.screens, from, man) ? coverFrom(this.screens, man, man.shelter, from) : null;
      man.covers.set(from, cover);
    }
    return cover;
  }

  route(from: Spot, to: Spot): Route | null {
    let route = from.routes.get(to);
    if (route === undefined) from.routes.set(to, (route = this.paths.route(from, to)));
    return route;
  }

  /** The places that a commander thinks of sending a man: at windows, walls and corners, in growth, and a few in the open. */
  get posts(): readonly Spot[] {
    return (this.found ??= this.findPosts());
  }

  postsWithin(from: Spot, inches: number): readonly Spot[] {
    if (from.near?.inches !== inches)
      from.near = { inches, posts: this.posts.filter((post) => distance(from, post) <= inches) };
    return from.near.posts;
  }

  private findPosts(): Spot[] {
    const { table, screens, paths } = this;
    const beside = ([a, b]: Segment): Point[] => {
      const places = Math.round(distance(a, b) / CLOSE);
      return Array.from({ length: places }, (_, place) => between(a, b, (place + 0.5) / places)).flatMap(
        (point) => [90, -90].map((hand) => towards(point, bearing(a, b) + hand, 0.65)),
      );
    };
    const grid = (step: number): Point[] => {
      const line = (size: number): number[] => {
        const places = Math.floor(size / step);
        return Array.from({ length: places }, (_, place) => size / 2 + (place - (places - 1) / 2) * step);
      };
      return line(table.width).flatMap((x) => line(table.depth).map((y) => ({ x, y })));
    };
    const isOn = (point: Point, kind: TerrainKind): boolean => terrainAt(table, point).includes(kind);
    const wanted = [
      ...screens.windows.flatMap(beside).filter((point) => isOn(point, 'room')),
      ...screens.lowWalls.flatMap(beside),
      ...paths.turnings,
      ...grid(CLOSE).filter((point) => shelterAt(table, screens, point).growth !== 'open'),
      ...grid(SPARSE),
    ];
    const kept: Point[] = [];
    for (const point of wanted.map(pointOf))
      if (paths.hasRoom(point) && !isOn(point, 'wall') && kept.every((other) => distance(point, other) >= 1))
        kept.push(point);
    return kept.map((point) => this.spot(point));
  }

  private forget(): void {
    const posts = new Set(this.found);
    for (const [key, spot] of this.spots) {
      if (!posts.has(spot)) this.spots.delete(key);
      else
        for (const known of [spot.covers, spot.routes])
          for (const other of known.keys()) if (!posts.has(other)) known.delete(other);
    }
  }
}

/** A stored match brings a new copy of its table with every action, so the last few are known by their contents. */
const RECENT = new Map<string, Survey>();

export const surveyOf = memoized((table: Table): Survey => {
  const key = JSON.stringify(table);
  const survey = RECENT.get(key) ?? new Survey(table);
  RECENT.delete(key);
  RECENT.set(key, survey);
  for (const old of [...RECENT.keys()].slice(0, -MOST_TABLES)) RECENT.delete(old);
  return survey;
});
