import { kept, memoized } from '../../../core/memoized';
import { best } from '../../../core/totals';
import { bearing, between, distance, pointOf, towards, type Point } from '../../../space/pose';
import type { Segment } from '../../../space/rooms';
import { terrainAt, type Table, type TerrainKind } from '../../../space/terrain';
import {
  coverFrom,
  isClear,
  isSheltering,
  screensOf,
  shelterAt,
  type Cover,
  type Screens,
  type Shelter,
} from './cover';
import { Paths, type Route } from './paths';

/** A point, with what has been worked out about it. */
export interface Spot extends Point {
  shelter: Shelter;
  /** Its number among the posts, or -1. */
  post: number;
  /** His cover from each post, and then theirs from him, as places in `COVERS`. */
  postCovers: Uint8Array | null;
  /** His cover from other spots, where neither is a post. */
  covers: Map<Spot, Cover | null>;
  /** The ways to the posts, by their numbers, and to other spots. */
  postRoutes: (Route | null)[];
  routes: Map<Spot, Route | null>;
  /** The posts within the last number of inches that was asked for. */
  near: { inches: number; walks: readonly Walk[] } | null;
}

/** The way to a post. */
interface Walk {
  post: Spot;
  route: Route;
}

/** The first is one that has not been worked out, and null is where there is no line. */
const COVERS = [undefined, null, 'open', 'brush', 'tree', 'ruin', 'window', 'wall'] as const;

/** The same as `distance`, which is several times slower for having to read points of every shape. */
export function gapBetween(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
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
  private readonly nearest = new Map<string, Spot>();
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
      post: -1,
      postCovers: null,
      postRoutes: [],
      covers: new Map(),
      routes: new Map(),
      near: null,
    };
    this.spots.set(key, spot);
    return spot;
  }

  /** Null where there is no line between them. */
  coverOf(man: Spot, from: Spot): Cover | null {
    if (man.post < 0 && from.post < 0) return this.coverAwayFromPosts(man, from);
    const posts = this.posts.length;
    const known = ((from.post < 0 ? from : man).postCovers ??= new Uint8Array(2 * posts));
    const at = from.post < 0 ? posts + man.post : from.post;
    return COVERS[(known[at] ||= COVERS.indexOf(this.findCover(man, from)))] ?? null;
  }

  route(from: Spot, to: Spot): Route | null {
    let route = to.post < 0 ? from.routes.get(to) : from.postRoutes[to.post];
    if (route !== undefined) return route;
    route = this.paths.route(from, to);
    if (to.post < 0) from.routes.set(to, route);
    else from.postRoutes[to.post] = route;
    return route;
  }

  /** The places that a commander thinks of sending a man: at windows, walls and corners, in growth, and a few in the open. */
  get posts(): readonly Spot[] {
    return (this.found ??= this.findPosts());
  }

  /** To every post that is no further by its route. */
  walksWithin(from: Spot, inches: number): readonly Walk[] {
    if (from.near?.inches === inches) return from.near.walks;
    const walks: Walk[] = [];
    for (const post of this.posts) {
      const route = gapBetween(from, post) <= inches && this.route(from, post);
      if (route && route.inches <= inches) walks.push({ post, route });
    }
    from.near = { inches, walks };
    return walks;
  }

  /** One by cover is taken if it is no more than so many inches further. */
  nearestPost(point: Point, forCover: number = 0): Spot {
    if (this.nearest.size > MOST_SPOTS) this.nearest.clear();
    const appeal = (post: Spot): number =>
      forCover * Number(isSheltering(post.shelter)) - distance(post, point);
    return kept(
      this.nearest,
      `${point.x} ${point.y} ${forCover}`,
      () => best(this.posts, appeal) ?? this.spot(point),
    );
  }

  private coverAwayFromPosts(man: Spot, from: Spot): Cover | null {
    let cover = man.covers.get(from);
    if (cover === undefined) man.covers.set(from, (cover = this.findCover(man, from)));
    return cover;
  }

  private findCover(man: Spot, from: Spot): Cover | null {
    return isClear(this.screens, from, man) ? coverFrom(this.screens, man, man.shelter, from) : null;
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
    const apart: Point[] = [];
    for (const point of wanted.map(pointOf))
      if (paths.hasRoom(point) && !isOn(point, 'wall') && apart.every((other) => distance(point, other) >= 1))
        apart.push(point);
    return apart.map((point, post) => Object.assign(this.spot(point), { post }));
  }

  private forget(): void {
    for (const [key, spot] of this.spots) {
      if (spot.post < 0) this.spots.delete(key);
      else spot.routes.clear();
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
