import { best, total } from '../../core/totals';
import type { Ground } from '../../space/random-table';
import { shuffled, type Scatter } from '../../space/scatter';
import { between, type Chart, type Spot } from '../chart';
import { noiseOf, SPACING, span, type Cell, type Link } from './cells';
import type { Coast } from './coast';

const whole = ([x, y]: Spot): Spot => [Math.round(x), Math.round(y)];

/** Sixteen directions, as steps of length one. */
const BEARINGS = [
  [1, 0],
  [0.92, 0.38],
  [0.71, 0.71],
  [0.38, 0.92],
].flatMap(([x = 0, y = 0]): Spot[] => [
  [x, y],
  [-y, x],
  [-x, -y],
  [y, -x],
]);

const stepped = ([x, y]: Spot, [dx, dy]: Spot, length: number): Spot => [x + dx * length, y + dy * length];

/** How far it is to the sea, and which way. */
function seaward(from: Spot, coast: Coast): { length: number; bearing: Spot } {
  for (let length = 20; ; length += 20) {
    const bearing = BEARINGS.find((way) =>
      [0, 40, 80].every((beyond) => !coast.isLand(stepped(from, way, length + beyond))),
    );
    if (bearing) return { length, bearing };
  }
}

/** Mountains stand between neighbours that no road joins, and so show why there is none. */
export function rangesOf(chance: Scatter, parted: readonly Link[], coast: Coast): Chart['ranges'] {
  const upland = noiseOf(chance);
  // A large country has plains between its highlands.
  const lowest = parted.length > 14 ? -0.05 : -0.6;
  return parted.flatMap(([a, b]) => {
    const [x, y] = between(a.at, b.at);
    const length = span(a.at, b.at);
    const across: Spot = [(b.at[1] - a.at[1]) / length, (a.at[0] - b.at[0]) / length];
    // A range that runs north and south zigzags, or its peaks would stand in a stack.
    const sway = 14 * Math.abs(across[1]);
    const course = [-50, -25, 0, 25, 50].map((aside, peak) =>
      whole(stepped([x + (peak % 2 === 0 ? sway : -sway), y + 20], across, aside)),
    );
    const stands = course.every((spot) => coast.isLand(spot)) && upland(x / 700, y / 700) > lowest;
    return stands ? [{ course, height: Math.round(chance.between(26, 36)) }] : [];
  });
}

/** A river winds from its spring towards the sea, round the places, until it meets the sea or another river. */
function riverFrom(
  chance: Scatter,
  spring: Spot,
  cells: readonly Cell[],
  coast: Coast,
  water: readonly Spot[],
): Spot[] {
  const { length, bearing } = seaward(spring, coast);
  const [mouth, wander, course] = [stepped(spring, bearing, length + 90), noiseOf(chance), [spring]];
  for (let here = spring; coast.isLand(here);) {
    if (course.length > 70) return [];
    const confluence = water.find((spot) => span(spot, here) < 34);
    if (confluence) return [...course, confluence];
    const near = cells.filter(({ at }) => span(at, here) < 110);
    const onward = BEARINGS.map((way) => stepped(here, way, 17)).filter(
      (spot) => span(spot, mouth) < span(here, mouth) - 1,
    );
    const next = best(
      onward,
      (spot) =>
        30 * wander(spot[0] / 60, spot[1] / 60) -
        span(spot, mouth) -
        total(near, ({ at }) => 2 * Math.max(0, 62 - span([at[0], at[1] + 16], spot))),
    );
    if (!next) return [];
    course.push((here = whole(next)));
  }
  return course;
}

export function riversOf(
  chance: Scatter,
  ranges: Chart['ranges'],
  cells: readonly Cell[],
  coast: Coast,
): Spot[][] {
  const springs = [
    ...ranges.flatMap(({ course }) => course.slice(2, 3)),
    ...shuffled(chance, cells)
      .slice(0, 3)
      .map(({ at }): Spot => [at[0] + 70, at[1] - 40]),
  ].map((spot, index) => ({ spot, height: seaward(spot, coast).length * (index < ranges.length ? 1 : 0.4) }));
  const rivers: Spot[][] = [];
  for (const { spot } of springs.sort((a, b) => b.height - a.height)) {
    const water = rivers.flat();
    if (rivers.length > cells.length / 6 || water.some((other) => span(other, spot) < 0.8 * SPACING))
      continue;
    const river = riverFrom(chance, spot, cells, coast, water);
    if (river.length > 7) rivers.push(river);
  }
  return rivers;
}

/** Rivers and mountains settle the ground beside them. Elsewhere it goes by the climate, which changes slowly. */
export function groundsOf(
  chance: Scatter,
  { rivers, ranges }: Pick<Chart, 'rivers' | 'ranges'>,
  coast: Coast,
): (at: Spot) => Ground {
  const [rain, water, peaks] = [noiseOf(chance), rivers.flat(), ranges.flatMap(({ course }) => course)];
  return (at) => {
    const within = (spots: readonly Spot[], reach: number): number =>
      spots.filter((spot) => span(spot, at) < reach).length;
    const wet = rain(at[0] / 420, at[1] / 420) + chance.between(-0.25, 0.25);
    if (within(water, 62) > 0 && chance.chance(0.5)) return 'river';
    if (within(peaks, 115) > 3 && chance.chance(0.6)) return 'hills';
    if (wet > 0.3) return seaward(at, coast).length < 120 && chance.chance(0.35) ? 'fen' : 'forest';
    return wet < -0.45 ? 'moor' : chance.pick(['farmland', 'farmland', 'vale']);
  };
}

export function woodsRound(chance: Scatter, at: Spot, cells: readonly Cell[], coast: Coast): Spot[] {
  return shuffled(chance, BEARINGS)
    .map((way) => whole(stepped(at, way, chance.between(66, 92))))
    .filter(([x, y]) => cells.every((cell) => span([cell.at[0], cell.at[1] + 22], [x, y]) > 72))
    .filter((spot) => BEARINGS.slice(0, 4).every((way) => coast.isLand(stepped(spot, way, 34))))
    .slice(0, 5);
}
