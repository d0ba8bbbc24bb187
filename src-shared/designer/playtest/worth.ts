// What each troop type is worth, from battles between armies drawn by lot.
//
// A battle's result is fitted by least squares to how many more units of each type one side had. A type's slope is what
// one more unit of it does for the chance of winning, so fair points are in proportion to the slopes. They are scaled so
// that the average army costs what it did.
import { probit } from 'simple-statistics';
import { total } from '../../core/totals';
import type { DrawnBattle } from './battles';

export interface Worth {
  points: number;
  /** Chance alone would put any of the types outside its margin in one playtest of twenty. */
  margin: number;
}

type Vector = readonly number[];

/** Fewer battles than this for each troop type say nothing that can be trusted. */
const LEAST_BATTLES = 20;
/** How surely a larger army must be a better one, in standard errors, before there is a scale to price by. */
const LEAST_SIGNAL = 5;

function dot(a: Vector, b: Vector): number {
  return a.reduce((sum, it, at) => sum + it * (b[at] ?? 0), 0);
}

/** By Gauss and Jordan. A matrix of sums of squares needs no pivoting. Null if it has no inverse. */
function inverse(matrix: readonly Vector[]): Vector[] | null {
  let rows = matrix.map((row, at) => [...row, ...row.map((_, column) => Number(column === at))]);
  for (let at = 0; at < matrix.length; at++) {
    const pivot = rows[at]?.[at] ?? 0;
    if (pivot < 1e-6) return null;
    const unit = (rows[at] ?? []).map((it) => it / pivot);
    rows = rows.map((row, index) =>
      index === at ? unit : row.map((it, column) => it - (row[at] ?? 0) * (unit[column] ?? 0)),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
}

/** Null where the battles cannot tell: they are too few, or more troops do not clearly win more of them. */
export function worthsIn(battles: readonly DrawnBattle[], prices: Vector): Worth[] | null {
  const [count, types] = [battles.length, prices.length];
  if (count < LEAST_BATTLES * types) return null;
  const rows = battles.map(({ south, north, result }) => ({
    result,
    leads: south.map((units, at) => units - (north[at] ?? 0)),
  }));
  const solver = inverse(
    prices.map((_, a) => prices.map((_, b) => total(rows, ({ leads }) => (leads[a] ?? 0) * (leads[b] ?? 0)))),
  );
  if (!solver) return null;
  const pulls = rows.map((row) => ({ ...row, pull: solver.map((line) => dot(line, row.leads)) }));
  const slopes = prices.map((_, at) => total(pulls, ({ pull, result }) => (pull[at] ?? 0) * result));
  // A lopsided battle is less of a gamble than an even one, so each is given its own error (HC3).
  const errors = pulls.map(({ pull, leads, result }) => ({
    pull,
    size: (result - dot(slopes, leads)) / (1 - dot(pull, leads)),
  }));
  const errorOf = (weights: Vector): number =>
    Math.sqrt(total(errors, ({ pull, size }) => (dot(weights, pull) * size) ** 2));

  const usual = prices.map(
    (_, at) => total(battles, ({ south, north }) => (south[at] ?? 0) + (north[at] ?? 0)) / (2 * count),
  );
  const power = dot(slopes, usual);
  if (!(power > LEAST_SIGNAL * errorOf(usual))) return null;
  const [scale, z] = [dot(prices, usual) / power, probit(1 - 0.025 / types)];
  return slopes.map((slope, type) => ({
    points: scale * slope,
    margin: z * scale * errorOf(usual.map((units, at) => Number(at === type) - (slope * units) / power)),
  }));
}
