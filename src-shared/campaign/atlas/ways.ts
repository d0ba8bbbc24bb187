import { shuffled, type Scatter } from '../../space/scatter';
import { between } from '../chart';
import { linksOf, SPACING, span, stepsFrom, type Cell, type Link } from './cells';
import type { Coast } from './coast';

/** Roads to a place, on average. */
const ROADS_EACH = 3.5;

const peoples = (link: Link): string =>
  link
    .map(({ nation }) => nation ?? 'free')
    .sort()
    .join();

function unlink([a, b]: Link): void {
  a.beside = a.beside.filter((cell) => cell !== b);
  b.beside = b.beside.filter((cell) => cell !== a);
}

/** A road can go if a short way round is left, and no nation or free place loses a neighbour by it. */
function isSpare(link: Link, roads: readonly Link[]): boolean {
  const [a, b] = link;
  const home = a.nation !== null && a.nation === b.nation;
  const around = a.beside.some((cell) => b.beside.includes(cell) && (!home || cell.nation === a.nation));
  const keepsNeighbour = (free: Cell, other: Cell): boolean =>
    free.nation !== null || free.beside.some((cell) => cell !== other && cell.nation === other.nation);
  return (
    around &&
    Math.min(a.beside.length, b.beside.length) > 2 &&
    keepsNeighbour(a, b) &&
    keepsNeighbour(b, a) &&
    roads.some((road) => road !== link && peoples(road) === peoples(link))
  );
}

/** Parts neighbours until few enough are joined by roads, and gives the pairs that were parted. */
export function thinRoads(chance: Scatter, cells: readonly Cell[]): Link[] {
  let roads = linksOf(cells);
  const parted: Link[] = [];
  const crowding = ([a, b]: Link): number =>
    a.beside.length + b.beside.length + (a.nation === b.nation ? 0 : 2) + (4 * span(a.at, b.at)) / SPACING;
  const order = shuffled(chance, roads).map((link) => ({ link, by: crowding(link) + chance.between(0, 3) }));
  for (const { link } of order.sort((a, b) => b.by - a.by)) {
    if (2 * roads.length <= ROADS_EACH * cells.length) break;
    if (!isSpare(link, roads)) continue;
    unlink(link);
    parted.push(link);
    roads = roads.filter((road) => road !== link);
  }
  return parted;
}

/** Whether the straight way between two places is one stretch of open water, with a short walk at each end. */
function isSailable([a, b]: Link, coast: Coast): boolean {
  const way = Array.from({ length: 25 }, (_, step) =>
    coast.isLand(between(a.at, b.at, step / 24)) ? 'L' : 's',
  );
  const [, there = '', , back = ''] = /^(L+)(s{4,})(L+)$/.exec(way.join('')) ?? [];
  return there !== '' && (Math.max(there.length, back.length) / 24) * span(a.at, b.at) < 0.85 * SPACING;
}

/** The shortest ways from an island to different nations, and one across a gulf that is a long way round. */
export function crossingsOf(cells: readonly Cell[], coast: Coast): Link[] {
  const ports = cells.filter(({ beside }) => beside.length < 6);
  const lanes = ports
    .flatMap((a, index) => ports.slice(index + 1).map((b): Link => [a, b]))
    .filter((link) => span(link[0].at, link[1].at) < 3.3 * SPACING && isSailable(link, coast))
    .sort(([a, b], [c, d]) => span(a.at, b.at) - span(c.at, d.at));
  const chosen: Link[] = [];
  const overStrait = lanes.filter(([a, b]) => a.island !== b.island);
  for (const lane of overStrait) {
    const held = lane.every((cell) => cell.island || cell.nation !== null);
    if (held && chosen.length < 3 && !chosen.some((other) => peoples(other) === peoples(lane)))
      chosen.push(lane);
  }
  const isFresh = (lane: Link): boolean => !chosen.flat().some((cell) => lane.includes(cell));
  if (chosen.length < 2) chosen.push(...overStrait.filter(isFresh).slice(0, 1));
  const overGulf = lanes.find(
    (lane) =>
      isFresh(lane) &&
      lane[0].nation !== lane[1].nation &&
      (stepsFrom(lane[0], ({ beside }) => beside).get(lane[1]) ?? 0) >= 3,
  );
  return overGulf ? [...chosen, overGulf] : chosen;
}
