import Fraction from 'fraction.js';
import { Dice, seededDice } from './dice';
import { everyPath, TooManyWays } from './enumerated';
import type { HouseRule } from './roll';

/** The most that is given for a chance short of certain, which rounding could otherwise take to 1. */
export const NEARLY_CERTAIN = 1 - 1e-9;

/** The dice that may be thrown or added up for each way that is allowed, so that huge handfuls are sampled too. */
const WORK_A_PATH = 100;

export interface Chance<T> {
  outcome: T;
  /** A fraction in lowest terms, such as "5/24". */
  probability: string;
  chance: number;
  /** Half the 95% interval, where the odds were sampled. */
  margin?: number;
}

export interface Odds<T> {
  exact: boolean;
  /** How many, where they were sampled. */
  samples?: number;
  outcomes: Chance<T>[];
}

export interface OddsLimits {
  houseRules?: readonly HouseRule[];
  /** Past this many ways for the dice to fall, the odds are sampled. */
  paths?: number;
  samples?: number;
}

/** The odds of each result of `run`, found by running the rule itself. Results that are equal as JSON count as one. */
export function oddsOf<T>(run: (dice: Dice) => T, limits: OddsLimits = {}): Odds<T> {
  const { houseRules = [], paths = 200_000, samples = 20_000 } = limits;
  const shares = new Map<string, { outcome: T; share: Fraction }>();
  let walked = 0;
  try {
    for (const { result, ways, of } of everyPath(
      (source) => run(new Dice(source, houseRules)),
      WORK_A_PATH * paths,
    )) {
      if (++walked > paths) throw new TooManyWays();
      const key = JSON.stringify(result);
      const share = new Fraction(ways, of);
      shares.set(key, { outcome: result, share: shares.get(key)?.share.add(share) ?? share });
    }
  } catch (error) {
    if (error instanceof TooManyWays) return sampledOdds(run, samples, houseRules);
    throw error;
  }
  return { exact: true, outcomes: [...shares.values()].map(({ outcome, share }) => chance(outcome, share)) };
}

function sampledOdds<T>(run: (dice: Dice) => T, samples: number, houseRules: readonly HouseRule[]): Odds<T> {
  const dice = seededDice('odds', houseRules);
  const counts = new Map<string, { outcome: T; count: number }>();
  for (let sample = 0; sample < samples; sample++) {
    const outcome = run(dice);
    const key = JSON.stringify(outcome);
    counts.set(key, { outcome, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  const outcomes = [...counts.values()].map(({ outcome, count }) => sampled(outcome, count, samples));
  return { exact: false, samples, outcomes };
}

export function exactly<T>(outcome: T, ways: bigint, of: bigint): Chance<T> {
  return chance(outcome, new Fraction(ways, of));
}

export function sampled<T>(outcome: T, count: number, samples: number): Chance<T> {
  return { ...chance(outcome, new Fraction(count, samples)), margin: marginOf(count, samples) };
}

function chance<T>(outcome: T, share: Fraction): Chance<T> {
  // Scaled first, since a big handful's numerator and denominator both overflow a double.
  const value = Number((share.n << 200n) / share.d) / 2 ** 200;
  const bounded =
    share.n === 0n || share.n === share.d ? value : Math.min(NEARLY_CERTAIN, value || Number.MIN_VALUE);
  return { outcome, probability: `${share.n}/${share.d}`, chance: bounded };
}

/** Half the 95% interval of a sampled share (Agresti-Coull, which stays honest near 0 and 1). */
export function marginOf(count: number, samples: number): number {
  const share = (count + 1.92) / (samples + 3.84);
  return 1.96 * Math.sqrt((share * (1 - share)) / (samples + 3.84));
}

/** The most by which any chance that is read off these odds may be out. */
export function widestMargin({ samples }: Odds<unknown>): number {
  return samples === undefined ? 0 : marginOf(samples / 2, samples);
}

export function chanceThat<T>(odds: Odds<T>, holds: (outcome: T) => boolean): number {
  const chance = meanOf(odds, (outcome) => (holds(outcome) ? 1 : 0));
  return chance > NEARLY_CERTAIN && !odds.outcomes.every(({ outcome }) => holds(outcome))
    ? NEARLY_CERTAIN
    : chance;
}

export function meanOf<T>(odds: Odds<T>, measure: (outcome: T) => number): number {
  return odds.outcomes.reduce((sum, { outcome, chance }) => sum + chance * measure(outcome), 0);
}
