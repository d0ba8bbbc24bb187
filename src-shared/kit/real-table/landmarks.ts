import { best } from '../../core/totals';
import { listed, within } from '../../core/words';
import { cornersOf, distanceTo, gapBetween } from '../../space/block';
import { cellsOf } from '../../space/grid';
import { boundsOf, contains, edgesOf, nearestOn } from '../../space/polygon';
import { distance, seenFrom } from '../../space/pose';
import type { Feature, TerrainKind } from '../../space/terrain';
import { enemiesOf, unitsOf, type TableState, type TableUnit } from '../forces';
import { isAbreast } from '../line';
import type { Viewpoint } from './viewpoint';

const STOOD_ON: readonly TerrainKind[] = ['hill', 'road', 'bridge'];
const STOOD_AT: readonly TerrainKind[] = ['wall', 'door', 'window', 'ford'];
/** In inches: how near a thing must be to count as a unit's neighbour, and an enemy to be worth measuring to. */
const NEAR = { beside: 1, enemy: 12 };

function kindOf({ kind }: Feature): string {
  return kind === 'rough' ? 'rough ground' : kind;
}

function nameOf(feature: Feature): string {
  return feature.name ? within(feature.name) : `the ${kindOf(feature)}`;
}

function onGround(terrain: readonly Feature[], unit: TableUnit): string | null {
  const under = terrain.findLast(({ outline }) => contains(outline, unit));
  if (under)
    return `${STOOD_ON.includes(under.kind) ? 'on' : STOOD_AT.includes(under.kind) ? 'at' : 'in'} ${nameOf(under)}`;
  const gapTo = ({ outline }: Feature): number =>
    cornersOf(unit).some((corner) => contains(outline, corner))
      ? 0
      : Math.min(...edgesOf(outline).map((edge) => distanceTo(unit, nearestOn(edge, unit))));
  const beside = best(terrain, (feature) => -gapTo(feature));
  if (!beside || gapTo(beside) > NEAR.beside) return null;
  if (beside.kind === 'hill') return `at the foot of ${nameOf(beside)}`;
  return ['wood', 'rough', 'marsh'].includes(beside.kind)
    ? `at the edge of ${nameOf(beside)}`
    : `by ${nameOf(beside)}`;
}

/** Where a unit stands, by the terrain or by a unit that is not among those `unmoved` yet. Null out in the open. */
export function landmarkOf(
  seat: Viewpoint,
  state: TableState,
  unit: TableUnit,
  unmoved: readonly string[],
): string | null {
  const ground = onGround(state.table.terrain, unit);
  if (ground || state.table.grid) return ground;
  const isPlaced = ({ id }: TableUnit): boolean => id !== unit.id && !unmoved.includes(id);
  const friend = unitsOf(state, unit.side).find(
    (it) =>
      isPlaced(it) &&
      isAbreast(unit, it) &&
      Math.abs(seenFrom(unit, it).ahead) < 0.5 &&
      gapBetween(unit, it) <= NEAR.beside,
  );
  if (friend) return `in line with ${friend.name}`;
  const enemy = best(enemiesOf(state, unit.side).filter(isPlaced), (it) => -distance(unit, it));
  const gap = enemy ? gapBetween(unit, enemy) : Infinity;
  if (!enemy || gap > NEAR.enemy) return null;
  return gap < seat.mark ? `just short of ${enemy.name}` : `about ${seat.measured(gap)} from ${enemy.name}`;
}

/** The lettered squares that hold more than a corner of a piece of terrain. */
function squaresUnder(seat: Viewpoint, { outline }: Feature): string[] {
  const halves = (whole: number): number[] =>
    Array.from({ length: Math.floor(2 * whole) }, (_, at) => (at + 0.5) / 2);
  const points = halves(seat.across).flatMap((right) =>
    halves(seat.deep).map((ahead) => seat.at(ahead, right)),
  );
  const squares = [
    ...Map.groupBy(
      points.filter((point) => contains(outline, point)),
      (point) => seat.cell(point),
    ),
  ];
  const most = Math.max(...squares.map(([, held]) => held.length));
  return squares
    .flatMap(([square, held]) => (held.length >= most / 6 ? [square] : []))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

/** A piece of terrain, for laying it out: what it is, and where it goes. */
export function featureInWords(seat: Viewpoint, feature: Feature): { name: string; text: string } {
  const seen = feature.outline.map((point) => seenFrom(seat.corner, point));
  const { x, y, width, depth } = boundsOf(seen.map(({ ahead, right }) => ({ x: right, y: ahead })));
  const name = nameOf(feature).includes(kindOf(feature))
    ? nameOf(feature)
    : `${nameOf(feature)} (${kindOf(feature)})`;
  if (seat.table.grid) {
    const cells = cellsOf(seat.table.grid).centres.filter((centre) => contains(feature.outline, centre));
    return { name, text: `lay it in ${listed(cells.map((centre) => seat.cell(centre)))}.` };
  }
  if (feature.kind === 'river' || feature.kind === 'road')
    return { name, text: `it runs through ${listed(squaresUnder(seat, feature))}.` };
  const middle = seat.at(y + depth / 2, x + width / 2);
  const size = (inches: number): string => seat.measured(Math.max(inches, seat.mark));
  return {
    name,
    text: `${size(width)} across and ${size(depth)} deep, with its middle ${seat.place(middle)}.`,
  };
}
