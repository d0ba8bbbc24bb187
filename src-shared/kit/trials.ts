// Running a game's real rolls to learn what they do, house rules included, and keeping the answers.
import { Dice, seededDice } from '../core/dice/dice';
import { everyPath, TooManyWays } from '../core/dice/enumerated';
import type { HouseRule, Modifier } from '../core/dice/roll';
import { memoized } from '../core/memoized';
import type { OptionValues } from '../core/options';
import { addedRulesIn } from '../core/rules/house-rules';
import { total } from '../core/totals';

/** So many sets of options keep what has been worked out for them. */
const MOST_VARIANTS = 8;

/** Options come back from storage and from other threads as new objects, so they are known by their contents too. */
export function byOptions<T>(
  keyOf: (options: OptionValues) => unknown,
  make: (options: OptionValues) => T,
): (options: OptionValues) => T {
  const known = new Map<string, T>();
  return memoized((options: OptionValues) => {
    const key = JSON.stringify(keyOf(options));
    if (!known.has(key) && known.size >= MOST_VARIANTS) known.clear();
    if (!known.has(key)) known.set(key, make(options));
    return known.get(key) as T;
  });
}

export type Ways<T> = readonly { result: T; chance: number }[];

/** How much work may go into following every way that the dice can fall, before they are sampled. */
interface Effort {
  paths: number;
  work: number;
  samples: number;
}

const THOROUGH: Effort = { paths: 5000, work: 50_000, samples: 500 };

/** Each way that `run` turns out with its chance, or a fixed sample of them where there are many. */
export function waysOf<T>(run: (dice: Dice) => T, houseRules: readonly HouseRule[], effort: Effort): Ways<T> {
  const ways: { result: T; chance: number }[] = [];
  try {
    for (const path of everyPath((source) => run(new Dice(source, houseRules)), effort.work)) {
      const chance = Number((path.ways << 40n) / path.of) / 2 ** 40;
      if (ways.push({ result: path.result, chance }) > effort.paths) throw new TooManyWays();
    }
    return ways;
  } catch (error) {
    if (!(error instanceof TooManyWays)) throw error;
    const dice = seededDice('estimate', houseRules);
    return Array.from({ length: effort.samples }, () => ({ result: run(dice), chance: 1 / effort.samples }));
  }
}

export function meanOver<T>(ways: Ways<T>, measure: (result: T) => number | boolean | null): number {
  return total(ways, ({ result, chance }) => chance * Number(measure(result)));
}

const MARKS = { ones: 1, failure: 2, advantage: 4, disadvantage: 8 };

/** What modifiers do to a roll, as part of a key. */
export function keyOfModifiers(modifiers: readonly Modifier[] = []): number {
  let sums = 0;
  let marks = 0;
  for (const { add = 0, dice = 0, reroll, edge } of modifiers) {
    sums += add + 1000 * dice;
    marks |= (reroll ? MARKS[reroll] : 0) | (edge ? MARKS[edge] : 0);
  }
  return 16 * sums + marks;
}

type KeyPart = string | number | boolean | undefined;
/** A key in parts is several times quicker to look up than a text that has to be put together. */
type Key = string | readonly KeyPart[];

interface Known {
  answer: unknown;
  further: Map<KeyPart, Known>;
}

function after({ further }: Known, part: KeyPart): Known {
  let next = further.get(part);
  if (!next) further.set(part, (next = { answer: undefined, further: new Map() }));
  return next;
}

class Trials {
  private readonly known: Known = { answer: undefined, further: new Map() };

  constructor(private readonly houseRules: readonly HouseRule[]) {}

  readonly ways = <R>(run: (dice: Dice) => R): Ways<R> => waysOf(run, this.houseRules, THOROUGH);

  /** `key` must tell apart all that the roll reads. Its `tags` count only where a house rule could ask for them. */
  of<T>(key: Key, tags: () => unknown, work: (ways: <R>(run: (dice: Dice) => R) => Ways<R>) => T): T {
    let known = typeof key === 'string' ? after(this.known, key) : key.reduce(after, this.known);
    if (this.houseRules.length > 0) known = after(known, JSON.stringify(tags()));
    return (known.answer ??= work(this.ways)) as T;
  }

  mean(key: Key, tags: () => unknown, run: (dice: Dice) => number | boolean | null): number {
    return this.of(key, tags, (ways) => meanOver(ways(run), Number));
  }
}

export const trialsUnder = byOptions(
  (options) => options,
  (options) => new Trials(addedRulesIn(options)),
);
