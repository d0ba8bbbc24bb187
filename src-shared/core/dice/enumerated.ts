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
  trials: Scored[];
}

/** Walks the tree of rolls like an odometer: each run follows the forks so far, and takes the first branch of a new one. */
class EnumeratedSource implements DiceSource {
  private readonly forks: Fork[] = [];
  private depth = 0;

  faces(count: number, sides: number): number[] {
    return Array.from({ length: count }, () => this.lot(sides) + 1);
  }

  lot(count: number): number {
    return (this.forks[this.depth++] ??= { taken: 0, count, of: BigInt(count) }).taken;
  }

  trials<T extends Scored>(count: number, trial: (source: DiceSource) => T): T[] {
    const fork = (this.forks[this.depth++] ??= convolve(count, trial));
    return present(fork.totals?.[fork.taken], 'total').trials as T[];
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

/** Every way that `run` can turn out. `run` must depend on nothing but its dice. */
export function* everyPath<T>(run: (source: DiceSource) => T): Generator<Path<T>> {
  const source = new EnumeratedSource();
  do yield source.weigh(run(source));
  while (source.advance());
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}

/** Works out one trial and adds it to itself, so that sixty dice make about a hundred branches. */
function convolve(count: number, trial: (source: DiceSource) => Scored): Fork {
  const paths = [...everyPath(trial)];
  const of = paths.reduce((common, path) => (common / gcd(common, path.of)) * path.of, 1n);
  const one = new Map<number, Total>();
  for (const path of paths) tally(one, path.result.score, path.ways * (of / path.of), () => [path.result]);

  let totals = new Map<number, Total>([[0, { ways: 1n, trials: [] }]]);
  for (let added = 0; added < count; added++) {
    const next = new Map<number, Total>();
    for (const [sum, before] of totals) {
      for (const [score, last] of one) {
        tally(next, sum + score, before.ways * last.ways, () => [...before.trials, ...last.trials]);
      }
    }
    totals = next;
  }
  return { taken: 0, count: totals.size, of: of ** BigInt(count), totals: [...totals.values()] };
}

function tally(totals: Map<number, Total>, score: number, ways: bigint, trials: () => Scored[]): void {
  const known = totals.get(score);
  if (known) known.ways += ways;
  else totals.set(score, { ways, trials: trials() });
}
