import { patch, plot, ribbon } from './outlines';
import {
  effectOf,
  featureOf,
  landscapeOf,
  LEAST_SIGHT,
  MOST_LAID,
  sightLinesOf,
  type Landscape,
  type OwnTerrain,
} from './own-terrain';
import { lengthInside } from './polygon';
import { bearing, distance, pointOf, type Point } from './pose';
import type { Scatter } from './scatter';
import type { Feature, TerrainKind } from './terrain';

interface Field {
  width: number;
  depth: number;
  zoneDepth: number;
}

const TRIES = 30;
/** The width of the way that is kept open between the zones. */
const LANE = 4.4;
const SMALLEST_RADIUS = 0.4;
/** Half the width, and the depth for each inch of that, of the kinds that are oblong and of one size on any table. */
const BUILT: Partial<Record<TerrainKind, [radius: number, depth: number]>> = {
  building: [2, 1.2],
  ruin: [2.5, 1.2],
  room: [2.6, 1.2],
  wall: [3.6, 0.2],
  bridge: [2, 1],
  door: [1, 0.5],
  window: [1, 0.5],
};

/** Open ground half laid. Whatever is put down has its twin half a turn about the centre. */
class Layout {
  readonly terrain: Feature[] = [];
  /** The circles that a patch keeps out of. */
  private readonly taken: (Point & { radius: number })[] = [];
  /** Points along the way that nothing closed may narrow. */
  private lane: Point[] = [];
  private sightLines: [Point, Point][];
  private readonly fewestLines: number;
  /** Square inches. */
  private covered = 0;

  constructor(
    private readonly field: Field,
    private readonly own: OwnTerrain,
    private readonly chance: Scatter,
  ) {
    this.sightLines = sightLinesOf(field.width, field.zoneDepth, field.depth - field.zoneDepth);
    this.fewestLines = LEAST_SIGHT * this.sightLines.length;
  }

  layLane({ road, river }: Landscape): void {
    const { width, depth } = this.field;
    const lean = this.chance.between(-0.2, 0.2) * Math.min(width - 8, depth);
    const course = (share: number): Point => ({
      x: width / 2 + lean * (river ? share ** 3 : Math.sin(share * 1.8)),
      y: depth / 2 + (depth / 2 + 0.8) * share,
    });
    this.lane = pointsOn(course, Math.ceil(depth / 2));
    if (!road) return;
    this.terrain.push(featureOf(this.own, 'road', bandOn(course, 2.2)));
    this.taken.push(...this.lane.map((at) => ({ ...at, radius: 1.2 })));
  }

  /** Where the game has no way over it, it is two streams with open ground between them. */
  layRiver({ crossings: [main, other = main] }: Landscape): void {
    const { width, depth, zoneDepth } = this.field;
    const sway = this.chance.between(-1, 1) * Math.min(0.06 * width, depth / 2 - zoneDepth - 3);
    const course = (share: number): Point => ({
      x: (width / 2) * (1 + share),
      y: depth / 2 + sway * Math.sin(share * 2.6) * Math.abs(share),
    });
    const gap = Math.max(0.35, 7 / width);
    const isWhole = main !== undefined || !this.own.closed.includes('river');
    const water = isWhole ? course : (share: number): Point => course(gap + ((1 - gap) * (share + 1)) / 2);
    if (isWhole) this.terrain.push(featureOf(this.own, 'river', bandOn(water, 1.8)));
    else this.put('river', bandOn(water, 1.8));
    for (const at of pointsOn(water, Math.ceil(width / 3)))
      this.taken.push({ ...at, radius: 1.6 }, { ...this.opposite(at), radius: 1.6 });
    this.covered += 1.8 * width;
    if (!main || !other) return;
    this.terrain.push(featureOf(this.own, main, plot(width / 2, depth / 2, 5.5, 3.4)));
    if (width < 24) return;
    const { x, y } = course(0.6);
    const span = other === 'ford' ? Math.max(5, width * 0.16) : 5;
    this.put(other, plot(x, y, span, 3.4 + span * 0.03, bearing(course(0.55), course(0.65)) - 90));
  }

  layPatches({ patches, cover }: Landscape): void {
    const { width, depth, zoneDepth } = this.field;
    const wanted = width * Math.min(cover * depth, 0.35 * (depth - 2 * zoneDepth));
    const usual = Math.sqrt(wanted / 2 / Math.max(patches.length, 2.5, Math.sqrt(wanted) / 8) / 2.4);
    for (let turn = 0; turn < MOST_LAID / 2 && this.terrain.length < MOST_LAID; turn++) {
      const kind = patches[turn % patches.length];
      if (!kind || (turn >= patches.length && this.covered >= 0.9 * wanted)) return;
      const radius = BUILT[kind]?.[0] ?? Math.max(2, usual * this.chance.between(0.9, 1.3));
      // The first is laid however small it must be, so that no table is bare.
      const least =
        this.terrain.length === 0 ? SMALLEST_RADIUS : BUILT[kind] ? 0.8 * radius : Math.max(1.6, radius / 2);
      for (let attempt = 0; attempt < TRIES; attempt++)
        if (this.layPatch(kind, radius * (least / radius) ** (attempt / (TRIES - 1)))) break;
    }
  }

  private layPatch(kind: TerrainKind, radius: number): boolean {
    const { chance, own } = this;
    const { width, depth, zoneDepth } = this.field;
    const built = BUILT[kind];
    const deep = radius * (built?.[1] ?? chance.between(1.3, 1.7));
    const top = zoneDepth + 0.57 * deep + (built ? 0.3 * radius : 0) + 0.1;
    const left = 1.15 * radius;
    if (top > depth / 2 || left > width / 2) return false;
    const at = { x: chance.between(left, width / 2), y: chance.between(top, depth - top) };
    const twin = { ...this.opposite(at), radius };
    if ([...this.taken, twin].some((it) => distance(at, it) < 1.1 * (radius + it.radius))) return false;
    if (own.closed.includes(kind) && this.lane.some((it) => distance(at, it) < left + LANE / 2)) return false;
    const outline = built
      ? plot(at.x, at.y, 1.6 * radius, deep, Math.round(chance.between(-18, 18)))
      : patch(at.x, at.y, 2 * radius, deep);
    if (effectOf(own, kind)?.blocksSight !== false) {
      const both = [outline, outline.map((point) => this.opposite(point))];
      const open = this.sightLines.filter(([a, b]) => both.every((it) => lengthInside(it, a, b) === 0));
      if (open.length < this.fewestLines) return false;
      this.sightLines = open;
    }
    this.put(kind, outline);
    this.taken.push({ ...at, radius }, twin);
    // A house or a wall counts for the ground about it too.
    this.covered += 2 * radius * (built ? 3 * radius : 1.5 * deep);
    return true;
  }

  private put(kind: TerrainKind, outline: Point[]): void {
    const twin = outline.map((point) => this.opposite(point));
    this.terrain.push(featureOf(this.own, kind, outline), featureOf(this.own, kind, twin));
  }

  private opposite({ x, y }: Point): Point {
    return pointOf({ x: this.field.width - x, y: this.field.depth - y });
  }
}

/** A course is given for shares of the way from -1 to 1. */
function pointsOn(course: (share: number) => Point, steps: number): Point[] {
  return Array.from({ length: 2 * steps + 1 }, (_, step) => course(step / steps - 1));
}

function bandOn(course: (share: number) => Point, width: number): Point[] {
  return ribbon(width, ...pointsOn(course, 6).map(({ x, y }): [number, number] => [x, y]));
}

/** A game's own terrain on open ground, the same for both armies. Nothing but a road lies in the zones. */
export function randomPatches(
  field: Field,
  own: OwnTerrain,
  chance: Scatter,
  favoured: readonly string[],
): Feature[] {
  const flows = field.depth - 2 * field.zoneDepth >= 9 && !effectOf(own, 'river')?.blocksSight;
  const landscape = landscapeOf(own, chance, favoured, flows);
  const layout = new Layout(field, own, chance);
  layout.layLane(landscape);
  if (landscape.river) layout.layRiver(landscape);
  layout.layPatches(landscape);
  return layout.terrain;
}
