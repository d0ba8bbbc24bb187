import { besideOf } from '../../space/cell-shapes';
import { CELL, type Cells } from '../../space/grid';
import { plot } from '../../space/outlines';
import { bearing, between, distance, towards, type Point } from '../../space/pose';
import { scatter, type Scatter } from '../../space/scatter';
import { shade } from '../colour';
import { dabs } from '../scatter';
import { group, path, type Shape } from '../shapes';
import { SHADOW, stones } from './country';
import { bridge, STONE } from './masonry';
import { along, INCH } from './outline';

/** One cell of a road, a river or a wall, in art units: its middle, and where the line leaves it. */
export interface Link {
  cell: number;
  middle: Point;
  ends: Point[];
}

export function inArt({ x, y }: Point): Point {
  return { x: x * INCH, y: y * INCH };
}

/** The cells that a line goes on to. Where three would make a knot, it goes round by the first of them. */
function joinedTo(cells: Cells, cell: number, line: ReadonlySet<number>): number[] {
  const beside = (of: number): number[] => besideOf(cells, of).filter((it) => line.has(it));
  const near = beside(cell);
  return (cells.neighbours[cell] ?? []).filter((other) => {
    if (!line.has(other)) return false;
    const common = beside(other).filter((it) => near.includes(it));
    return near.includes(other) ? common.every((it) => it > Math.min(cell, other)) : common.length === 0;
  });
}

/** The bearing of the table's edge from a cell that lies along it. `across` prefers the east and the west. */
function wayOff({ grid: { columns, rows } }: Cells, cell: number, across: boolean): number | undefined {
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  const sideways = column === 0 ? 270 : column === columns - 1 ? 90 : undefined;
  const endways = row === 0 ? 0 : row === rows - 1 ? 180 : undefined;
  return across ? (sideways ?? endways) : (endways ?? sideways);
}

/** A line through the middles of its cells. A loose end runs on to the far side of its cell, or off the table. */
export function linksOf(cells: Cells, line: ReadonlySet<number>, across: boolean): Link[] {
  return [...line].map((cell) => {
    const middle = cells.centreOf(cell);
    const ends = joinedTo(cells, cell, line).map((other) => between(middle, cells.centreOf(other), 0.5));
    const off = wayOff(cells, cell, across);
    if (ends.length === 0)
      ends.push(towards(middle, off === undefined ? (across ? 90 : 0) : off + 180, 0.3 * CELL));
    const [only = middle] = ends;
    if (ends.length === 1) {
      const inset =
        cells.grid.kind === 'hexes' && off === (Math.floor(cell / cells.grid.columns) % 2 ? 270 : 90);
      const reach = inset
        ? CELL
        : cells.grid.kind === 'hexes' && off !== undefined && off % 180 === 0
          ? 0.58 * CELL
          : CELL / 2;
      ends.push(
        off === undefined ? towards(middle, bearing(only, middle), 0.22 * CELL) : towards(middle, off, reach),
      );
    }
    return { cell, middle: inArt(middle), ends: ends.map(inArt) };
  });
}

/** Points along a link, about a step apart. It bends between two ends, and forks to more. */
function pointsOn({ middle, ends }: Link, step: number): Point[] {
  const [from = middle, to = middle] = ends;
  if (ends.length > 2) return ends.flatMap((end) => along(middle, end, step));
  const steps = Math.ceil((distance(from, middle) + distance(middle, to)) / step);
  return Array.from({ length: steps + 1 }, (_, at) =>
    between(between(from, middle, at / steps), between(middle, to, at / steps), at / steps),
  );
}

function pathOf(links: readonly Link[]): string {
  const write = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  return links
    .flatMap(({ middle, ends: [first = middle, ...others] }) =>
      others.map((end) => `M${write(first)}Q${write(middle)} ${write(end)}`),
    )
    .join('');
}

function strewnOn(links: readonly Link[], step: number, spread: number, chance: Scatter): Point[] {
  return links
    .flatMap((link) => pointsOn(link, step))
    .map(({ x, y }) => ({ x: x + chance.between(-spread, spread), y: y + chance.between(-spread, spread) }));
}

export function cellRoad(links: readonly Link[]): Shape[] {
  const [d, chance] = [pathOf(links), scatter('road')];
  return [
    path(d, { stroke: '#c9b27a', strokeWidth: 66, alpha: 0.3 }),
    path(d, { stroke: '#a8955c', strokeWidth: 52 }),
    path(d, { stroke: '#cdb67f', strokeWidth: 47 }),
    path(d, { stroke: '#b2975e', strokeWidth: 26, alpha: 0.5 }),
    path(d, { stroke: '#d2bd88', strokeWidth: 17 }),
    dabs(strewnOn(links, 3, 18, chance), 1.8, '#7d6538', { alpha: 0.4 }),
    dabs(strewnOn(links, 4, 18, chance), 2, '#f0e3b8', { alpha: 0.6 }),
    ...stones(strewnOn(links, 70, 20, chance), 4),
  ];
}

export function cellRiver(links: readonly Link[]): Shape[] {
  const [d, chance] = [pathOf(links), scatter('river')];
  const ripples = strewnOn(links, 16, 16, chance).map(
    ({ x, y }) => `M${(x - 7).toFixed(0)} ${y.toFixed(0)}q3.5-3 7 0t7 0`,
  );
  return [
    path(d, { stroke: '#4c6a30', strokeWidth: 100, alpha: 0.35 }),
    path(d, { stroke: '#c4b47e', strokeWidth: 88 }),
    path(d, { stroke: '#a9cbbd', strokeWidth: 76 }),
    path(d, { stroke: '#5b98aa', strokeWidth: 72 }),
    path(d, { stroke: '#4c8ba5', strokeWidth: 58 }),
    path(d, { stroke: '#3d7f9f', strokeWidth: 44 }),
    path(ripples.join(''), { stroke: '#d9f0f2', strokeWidth: 1.1, alpha: 0.5 }),
  ];
}

export function cellFord(links: readonly Link[]): Shape[] {
  const chance = scatter('ford');
  return [
    dabs(strewnOn(links, 1.6, 25, chance), 22, '#c9d2a8', { alpha: 0.6 }),
    dabs(strewnOn(links, 4, 27, chance), 11, '#dccb94', { alpha: 0.55 }),
    dabs(strewnOn(links, 5, 24, chance), 1.3, '#ffffff', { alpha: 0.7, length: { x: 7, y: 0 } }),
    ...stones(strewnOn(links, 7, 27, chance), 6, '#c4bba4'),
  ];
}

/** Each carries the road of its cell, or else lies square across the water. */
export function cellBridges(links: readonly Link[], roads: readonly Link[]): Shape[] {
  return links.flatMap((water) => {
    const road = roads.find(({ cell, ends }) => cell === water.cell && ends.length === 2);
    const { cell, middle, ends } = road ?? water;
    const [from = middle, to = middle] = ends;
    const { x, y } = between(middle, between(from, to, 0.5), 0.3);
    const flow = bearing(from, to) + (road ? 90 : 0);
    const outline = plot(x, y, 2.8 * INCH, 1.5 * INCH, flow);
    return bridge({
      outline,
      name: '',
      d: '',
      chance: scatter(cell),
      rivers: [plot(x, y, INCH, CELL * INCH, flow)],
    });
  });
}

export function cellWall(links: readonly Link[]): Shape[] {
  const d = pathOf(links);
  return [
    group([path(d, { stroke: SHADOW, strokeWidth: 26, alpha: 0.4 })], { x: 6, y: 8 }),
    path(d, { stroke: shade(STONE, -0.58), strokeWidth: 26 }),
    path(d, { stroke: shade(STONE, -0.42), strokeWidth: 22 }),
    ...stones(strewnOn(links, 2.4, 7, scatter('wall')), 8, STONE),
  ];
}
