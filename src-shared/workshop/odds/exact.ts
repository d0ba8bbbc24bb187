import { DECK_SIZE, FULL_DECK, valueOf } from '../../core/dice/fate-deck';
import {
  CHANCES,
  isRerolled,
  quotient,
  reaches,
  worthOfDie,
  worthOfFace,
  type Expression,
  type Pool,
  type Stage,
} from './expression';

/** For each total, the ways in which it can come about. */
export type Ways = Map<number, bigint>;

class TooBig extends Error {}

/** In additions of small numbers: about half a second's worth. */
const BUDGET = 4_000_000;
const MOST_TOTALS = 10_000;
/** Numbers of this many hexadecimal digits take about twice as long as small ones. */
const LONG = 150;

function add(ways: Ways, total: number, more: bigint): void {
  ways.set(total, (ways.get(total) ?? 0n) + more);
}

export function allOf(ways: Ways): bigint {
  return [...ways.values()].reduce((sum, count) => sum + count, 0n);
}

function mapped(ways: Ways, change: (total: number) => number): Ways {
  const changed: Ways = new Map();
  for (const [total, count] of ways) add(changed, change(total) + 0, count);
  return changed;
}

function choose(from: number, count: number): bigint {
  let ways = 1n;
  for (let taken = 1; taken <= count; taken++) ways = (ways * BigInt(from - count + taken)) / BigInt(taken);
  return count > from ? 0n : ways;
}

function cardWays(count: number, best: boolean): Ways {
  const values = FULL_DECK.map(valueOf).sort((a, b) => (best ? a - b : b - a));
  const ways: Ways = new Map();
  // Each card in turn is the best of the hand, and the rest come from those before it.
  for (let at = count - 1; at < DECK_SIZE; at++) add(ways, values[at] ?? 0, choose(at, count - 1));
  return ways;
}

class Reckoning {
  private spent = 0;

  of(expression: Expression): Ways {
    switch (expression.kind) {
      case 'number':
        return new Map([[expression.value, 1n]]);
      case 'dice':
        return this.pool(expression);
      case 'cards':
        return cardWays(expression.count, expression.best);
      case 'chance':
        return new Map([
          [0, BigInt(CHANCES - expression.ways)],
          [1, BigInt(expression.ways)],
        ]);
      case 'times':
        return mapped(this.of(expression.of), (total) => total * expression.by);
      case 'sum':
        return expression.terms.map((term) => this.of(term)).reduce((sum, term) => this.sum(sum, term));
      case 'test':
        return mapped(this.of(expression.of), (total) => Number(reaches(total, expression.threshold)));
      case 'divided':
        return mapped(this.of(expression.of), (total) => quotient(total, expression));
      case 'stage':
        return this.stage(expression);
      case 'contest':
        return mapped(this.margin(expression), (by) => Number(reaches(by, { is: expression.is, score: 0 })));
      case 'opposed':
        return this.margin(expression);
    }
  }

  private spend(steps: number, largest: bigint): void {
    this.spent += steps * (1 + largest.toString(16).length / LONG);
    if (this.spent > BUDGET) throw new TooBig();
  }

  private sum(first: Ways, second: Ways): Ways {
    this.spend(first.size * (second.size + 1), allOf(first));
    const ways: Ways = new Map();
    for (const [a, some] of first) for (const [b, more] of second) add(ways, a + b, some * more);
    return ways;
  }

  private margin({ first, second }: { first: Expression; second: Expression }): Ways {
    return this.sum(
      this.of(first),
      mapped(this.of(second), (total) => -total),
    );
  }

  /** What one die's faces are worth together, worked back from its last explosion to its first roll. */
  private die(pool: Pool): Ways {
    const { faces, reroll, explode } = pool;
    const rerolled = faces.filter((face) => isRerolled(pool, face)).length;
    let later: Ways | null = null;
    for (let depth = explode?.depth ?? 0; depth >= 0; depth--) {
      const ways: Ways = new Map();
      const unrolled: bigint = later ? allOf(later) : 1n;
      for (const face of faces) {
        const worth = worthOfFace(pool, face);
        const often =
          depth === 0 && reroll ? BigInt(rerolled + (isRerolled(pool, face) ? 0 : faces.length)) : 1n;
        const after = later && explode && reaches(face, explode.on) ? later : new Map([[0, unrolled]]);
        this.spend(after.size, 0n);
        for (const [more, some] of after) add(ways, worth + more, often * some);
      }
      later = ways;
    }
    return later ?? new Map();
  }

  private pool(pool: Pool): Ways {
    const { count, keep } = pool;
    const die = this.die(pool);
    if (keep) {
      const sums = [...die].sort(([a], [b]) => (keep.best ? b - a : a - b));
      return this.kept(
        sums.map(([sum, ways]) => ({ worth: worthOfDie(pool, sum), ways })),
        count,
        keep.count,
      );
    }
    let sum: Ways = new Map([[0, 1n]]);
    for (let rolled = 0; rolled < count; rolled++) sum = this.sum(sum, die);
    return sum;
  }

  /** By Horner's rule, from the most successes down. A die that is not rolled may fall any way. */
  private stage({ of, die, isSave }: Stage): Ways {
    const before = mapped(this.of(of), (total) => Math.max(0, total));
    const one = mapped(this.die(die), (passed) => (isSave ? 1 - passed : passed));
    let [ways, unrolled]: [Ways, bigint] = [new Map(), 1n];
    for (let successes = Math.max(...before.keys()); successes >= 0; successes--) {
      ways = this.sum(ways, one);
      add(ways, 0, (before.get(successes) ?? 0n) * unrolled);
      unrolled *= allOf(one);
    }
    return ways;
  }

  /** Deals the dice out to the faces, from the first to be kept on. Once enough are dealt, the rest may show any later face. */
  private kept(faces: readonly { worth: number; ways: bigint }[], dice: number, keep: number): Ways {
    const done: Ways = new Map();
    let later = faces.reduce((sum, { ways }) => sum + ways, 0n);
    const largest = later ** BigInt(dice);
    let dealt: Ways[] = [new Map([[0, 1n]])];
    for (const { worth, ways } of faces) {
      const next = Array.from({ length: keep }, (): Ways => new Map());
      later -= ways;
      dealt.forEach((totals, count) => {
        const [left, wanted] = [dice - count, keep - count];
        this.spend((totals.size + 20) * (wanted + 1), largest);
        let enough = (ways + later) ** BigInt(left);
        let showing = 1n;
        for (let more = 0; more < wanted; more++) {
          for (const [total, some] of totals)
            add(next[count + more] as Ways, total + more * worth, some * showing);
          enough -= showing * later ** BigInt(left - more);
          showing = (showing * ways * BigInt(left - more)) / BigInt(more + 1);
        }
        for (const [total, some] of totals) add(done, total + wanted * worth, some * enough);
      });
      dealt = next;
    }
    return done;
  }
}

/** The ways to each total, or null where that would take too long. */
export function waysOf(expression: Expression): Ways | null {
  try {
    const ways = new Reckoning().of(expression);
    // Each total's fraction has still to be brought to its lowest terms.
    const heavy = ways.size > MOST_TOTALS || ways.size * allOf(ways).toString(16).length ** 2 > 100 * BUDGET;
    return heavy ? null : new Map([...ways].filter(([, count]) => count > 0n).sort(([a], [b]) => a - b));
  } catch (error) {
    if (error instanceof TooBig) return null;
    throw error;
  }
}
