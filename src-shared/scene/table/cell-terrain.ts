import { cellsIn, outlinesOf } from '../../space/cell-shapes';
import { CELL, cellsOf, type Grid } from '../../space/grid';
import { plot } from '../../space/outlines';
import type { Polygon } from '../../space/polygon';
import { bearing, towards, turnBetween, type Bounds, type Point } from '../../space/pose';
import { scatter } from '../../space/scatter';
import type { Feature, TerrainKind } from '../../space/terrain';
import { dabs } from '../scatter';
import type { Shape } from '../shapes';
import {
  cellBridges,
  cellFord,
  cellRiver,
  cellRoad,
  cellWall,
  inArt,
  linksOf,
  type Link,
} from './cell-courses';
import { cellLines } from './cell-lines';
import { bed, marsh, rough, stones, terraces, type Site } from './country';
import { anyBuilding, anyRuin } from './hamlet';
import { building } from './masonry';
import { centreOf, eased, INCH, shrunk, strewn } from './outline';
import { door, pane, room } from './rooms';

type Drawing = (site: Site) => Shape[];

/** How far each contour of a hill lies within its cells, and how much its corners are eased, in art units. */
const CONTOURS = [
  [5, 26],
  [17, 34],
  [29, 40],
  [41, 44],
] as const;

/** A clockwise outline with every side moved inwards. */
function inset(outline: Polygon, by: number): Point[] {
  return outline.map((corner, index) => {
    const arriving = bearing(outline.at(index - 1) ?? corner, corner);
    const turn = turnBetween(arriving, bearing(corner, outline[(index + 1) % outline.length] ?? corner));
    return towards(corner, arriving + turn / 2 + 90, by / Math.cos((turn * Math.PI) / 360));
  });
}

/** Trodden earth, which shows that the whole cell counts. */
function yard({ outline, d, chance }: Site): Shape[] {
  return [
    ...bed(d, '#bfab78', 0.8),
    dabs(strewn(chance, outline, 14), 1.8, '#7d6538', { alpha: 0.4 }),
    ...stones(strewn(chance, outline, 0.8), 4),
  ];
}

/** Draws a thing of so many inches in the middle of a cell's yard. */
function inYard(drawing: Drawing, width: number, depth: number): Drawing {
  return (site) => {
    const { x, y } = centreOf(site.outline);
    const outline = plot(x, y, width * INCH, depth * INCH, site.chance.between(-8, 8));
    return [...yard(site), ...drawing({ ...site, outline, d: eased(outline) })];
  };
}

/** One large house, or a cottage and its barn. */
function homestead(site: Site): Shape[] {
  const { chance } = site;
  if (chance.chance(0.35)) return inYard(anyBuilding, 1.95, 1.4)(site);
  const middle = centreOf(site.outline);
  const way = chance.pick([0, 90, 180, 270]) + chance.between(-8, 8);
  const [house, barn] = [towards(middle, way - 12, 0.48 * INCH), towards(middle, way + 160, 0.64 * INCH)];
  return [
    ...yard(site),
    ...building({ ...site, outline: plot(barn.x, barn.y, 1.1 * INCH, 0.72 * INCH, way) }, '#b79a55'),
    ...anyBuilding({ ...site, outline: plot(house.x, house.y, 1.65 * INCH, 1.02 * INCH, way) }),
  ];
}

/** What lies under the flock and what lies over it, on a ruled table. Each cell shows just the terrain that it has. */
export function cellTerrain(
  grid: Grid,
  terrain: readonly Feature[],
  part: Bounds,
  cloth: { slopes?: readonly [string, string]; wood: Drawing } & Partial<
    Record<'rough' | 'marsh' | 'building', Drawing>
  >,
): { under: Shape[]; over: Shape[] } {
  const cells = cellsOf(grid);
  const margin = {
    x: part.x - CELL,
    y: part.y - CELL,
    width: part.width + 2 * CELL,
    depth: part.height + 2 * CELL,
  };
  const shown = new Set(cells.within(margin));
  const laid = terrain.map((feature) => ({ ...feature, cells: cellsIn(grid, feature.outline) }));
  /** Each cell of these kinds, with the name of its feature. */
  const named = (...kinds: TerrainKind[]): Map<number, string> =>
    new Map(
      laid
        .filter(({ kind }) => kinds.includes(kind))
        .flatMap(({ name = '', cells: own }) => own.map((cell): [number, string] => [cell, name])),
    );
  const hilly = named('hill');
  const tiles = (kind: TerrainKind, drawing: Drawing): Shape[] =>
    [...named(kind)]
      .filter(([cell]) => shown.has(cell))
      .sort(([a], [b]) => a - b)
      .flatMap(([cell, name]) => {
        // The slopes of a hill still show round whatever stands on it.
        const outline = shrunk(cells.cornersOf(cell).map(inArt), hilly.has(cell) ? 0.72 : 0.93);
        const d = eased(outline, undefined, 14);
        return drawing({ outline, name, d, chance: scatter(`${kind} ${cell}`), rivers: [] });
      });
  const links = (across: boolean, ...kinds: TerrainKind[]): Link[] =>
    linksOf(cells, new Set(named(...kinds).keys()), across).filter(({ cell }) => shown.has(cell));
  const roads = links(false, 'road');
  const water = links(true, 'river', 'ford', 'bridge');
  const crossings = (kind: TerrainKind): Link[] => {
    const own = named(kind);
    return water.filter(({ cell }) => own.has(cell));
  };
  const drawn = (some: Link[], drawing: (links: Link[]) => Shape[]): Shape[] =>
    some.length > 0 ? drawing(some) : [];

  const under = laid
    .filter(({ kind }) => kind === 'hill')
    .flatMap((hill) => outlinesOf(grid, hill.cells, Infinity))
    .flatMap((outline) =>
      terraces(
        CONTOURS.map(([by, ease]) => {
          const contour = inset(outline.map(inArt), by);
          return { contour, d: eased(contour, undefined, ease) };
        }),
        cloth.slopes,
      ),
    );
  const over = [
    ...tiles('rough', cloth.rough ?? rough),
    ...tiles('marsh', cloth.marsh ?? marsh),
    ...tiles('wall', yard),
    ...drawn(roads, cellRoad),
    ...drawn(water, cellRiver),
    ...drawn(crossings('ford'), cellFord),
    ...cellBridges(crossings('bridge'), roads),
    ...tiles('ruin', inYard(anyRuin, 2.05, 1.75)),
    ...drawn(links(true, 'wall'), cellWall),
    ...tiles('room', inYard(room, 2.05, 1.75)),
    ...tiles('door', inYard(door, 1.4, 0.5)),
    ...tiles('window', inYard(pane, 1.4, 0.5)),
    ...tiles('wood', cloth.wood),
    ...tiles('building', cloth.building ?? homestead),
    ...cellLines(grid, [...shown]),
  ];
  return { under, over };
}
