import { present } from '../refusal';
import type { DiceSource, Scored } from './source';

/** One way the dice can fall: `ways` out of `of`. */
export interface Path<T> {
  result: T;
  ways: bigint;
  of: bigint;
}

/** A point where the dice part ways. Equal branches need no list of weights. */
interface Fork {
  taken: number;
  count: number;
  of: bigint;
  totals?: Total[];
}

/** One total that a handful can reach, with one set of trials that reaches it. */
interface Total {
  ways: bigint;
  /** The last of the trials, so many times over, and those before. They are spelled out only when they are wanted. */
  last: Scored | null;
  times: number;
  before: Total | null;
}

/** Working the odds out would take more than was allowed. */
export class TooManyWays extends Error {}

interface Budget {
  left: number;
}

function spend(budget: Budget, work: number): void {
  if ((budget.left -= work) < 0) throw new TooManyWays();
}

/** Walks the tree of rolls like an odometer: each run follows the forks so far, and takes the first branch of a new one. */
class EnumeratedSource implements DiceSource {
  private readonly forks: Fork[] = [];
  private depth = 0;

  constructor(private readonly budget: Budget) {}

  faces(count: number, sides: number): number[] {
    if (count === 1) return [this.lot(sides) + 1];
    const faces: number[] = [];
    while (faces.length < count) faces.push(this.lot(sides) + 1);
    return faces;
  }

  lot(count: number): number {
    return (this.forks[this.depth++] ??= { taken: 0, count, of: BigInt(count) }).taken;
  }

  trials<T extends Scored>(count: number, trial: (source: DiceSource) => T, keep: number = count): T[] {
    const fork = (this.forks[this.depth++] ??= forkOf(count, keep, trial, this.budget));
    spend(this.budget, count);
    const trials: T[] = [];
    for (let total: Total | null = present(fork.totals?.[fork.taken], 'total'); total; total = total.before)
      for (let time = 0; time < total.times; time++) trials.push(total.last as T);
    return trials.reverse();
  }

  isTyped(): boolean {
    return false;
  }

  weigh<T>(result: T): Path<T> {
    let ways = 1n;
    let of = 1n;
    for (const fork of this.forks) {
      ways *= fork.totals?.[fork.taken]?.ways ?? 1n;
      of *= fork.of;
    }
    return { result, ways, of };
  }

  /** Moves to the next path, or returns false after the last. */
  advance(): boolean {
    this.depth = 0;
    for (let fork = this.forks.at(-1); fork; fork = this.forks.at(-1)) {
      if (++fork.taken < fork.count) return true;
      this.forks.pop();
    }
    return false;
  }
}

/** Every way that `run` can turn out. `run` must depend on nothing but its dice. Past so much `work`, it throws `TooManyWays`. */
export function* everyPath<T>(run: (source: DiceSource) => T, work: number = Infinity): Generator<Path<T>> {
  const source = new EnumeratedSource({ left: work });
  do yield source.weigh(run(source));
  while (source.advance());
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}

type Totals = Map<number, Total>;

function nothingYet(): Totals {
  return new Map([[0, { ways: 1n, last: null, times: 0, before: null }]]);
}

function tally(
  totals: Totals,
  score: number,
  ways: bigint,
  last: Scored | null,
  times: number,
  before: Total | null,
): void {
  const known = totals.get(score);
  if (known) known.ways += ways;
  else totals.set(score, { ways, last, times, before });
}

function forkOf(count: number, keep: number, trial: (source: DiceSource) => Scored, budget: Budget): Fork {
  const paths = [...everyPath(trial)];
  spend(budget, paths.length);
  const of = paths.reduce((common, path) => (common / gcd(common, path.of)) * path.of, 1n);
  const one: Totals = new Map();
  for (const path of paths) tally(one, path.result.score, path.ways * (of / path.of), path.result, 1, null);
  const totals = keep < count ? highestOf(count, keep, one, budget) : convolve(count, one, budget);
  return { taken: 0, count: totals.size, of: of ** BigInt(count), totals: [...totals.values()] };
}

/** Adds one trial to itself, so that sixty dice make about a hundred branches. */
function convolve(count: number, one: Totals, budget: Budget): Totals {
  let totals = nothingYet();
  for (let added = 0; added < count; added++) {
    spend(budget, totals.size * one.size);
    const next: Totals = new Map();
    for (const [sum, before] of totals)
      for (const [score, { ways, last }] of one)
        tally(next, sum + score, before.ways * ways, last, 1, before);
    totals = next;
  }
  return totals;
}

/** Goes through the scores from the highest down, and settles how many of the trials have each. */
function highestOf(count: number, keep: number, one: Totals, budget: Budget): Totals {
  let bySettled: Totals[] = [nothingYet()];
  for (const [score, { ways, last }] of [...one].sort(([a], [b]) => b - a)) {
    const next = Array.from({ length: count + 1 }, (): Totals => new Map());
    bySettled.forEach((totals, settled) => {
      spend(budget, totals.size * (count - settled + 1));
      let choices = 1n;
      for (let more = 0; settled + more <= count; more++) {
        const gain = score * Math.max(0, Math.min(more, keep - settled));
        for (const [sum, before] of totals)
          tally(next[settled + more] as Totals, sum + gain, before.ways * choices, last, more, before);
        choices = (choices * BigInt(count - settled - more) * ways) / BigInt(more + 1);
      }
    });
    bySettled = next;
  }
  return present(bySettled[count], 'totals');
}
