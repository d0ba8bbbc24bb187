import { meanOf, oddsOf } from '../../core/dice/odds';
import type { Roll, Test } from '../../core/dice/roll';
import type { SideId } from '../../core/side';

/** All of a side's rolls of one test. Where a score was needed it counts successes, and otherwise the dice's pips. */
export interface Tally {
  test: string;
  measure: 'successes' | 'pips';
  /** Each die of a handful is one try. */
  tries: number;
  rolled: number;
  expected: number;
  /** Standard deviations better than expected; for a test rolled low, fewer pips are better. */
  fortune: number;
}

export interface Luck {
  side: SideId;
  tallies: Tally[];
  /** The same over every try, each counting alike whatever it decided. */
  fortune: number;
  /** Roughly, the share of games with the same rolls to make in which the dice would have been worse. */
  percentile: number;
}

interface Spread {
  mean: number;
  variance: number;
}

/** One try of a roll, as the test that would roll it again. Its modifiers already include any house rules. */
function testOf(roll: Roll): Test {
  const { name, sides, needs, under, naturals, secondTry } = roll;
  // Extra dice are among the faces already, except where only the best of them were kept.
  const keptBest = naturals && !roll.each;
  const modifiers = roll.modifiers.map(({ dice = 0, add, edge, reroll }) => ({
    reason: '',
    add,
    edge,
    reroll,
    dice: keptBest ? Math.max(0, dice) : 0,
  }));
  const dice = roll.each ? 1 : roll.faces.length;
  return { name, side: null, roller: null, dice, sides, needs, under, naturals, secondTry, modifiers };
}

function scoreOf({ each, passed, faces }: Roll): number {
  if (each) return each.filter(Boolean).length;
  return passed === null ? faces.reduce((sum, face) => sum + face, 0) : Number(passed);
}

/** By rolling the test every way that it can fall. */
function spreadOf(test: Test): Spread {
  const isSum = test.needs === undefined && !test.under && !test.naturals;
  const odds = oddsOf((dice) => scoreOf(isSum ? dice.pool(test) : dice.roll(test)), {
    paths: 50_000,
    samples: 2000,
  });
  const mean = meanOf(odds, (score) => score);
  return { mean, variance: meanOf(odds, (score) => (score - mean) ** 2) };
}

/** The normal distribution, by a logistic curve that is never a hundredth out. */
function shareBelow(deviations: number): number {
  return 1 / (1 + Math.exp(-1.702 * deviations));
}

/** A side's rolls against what was to be expected of them. `neutral` names the tests that have no lucky face. */
export function luckOf(side: SideId, rolls: readonly Roll[], neutral: readonly string[] = []): Luck {
  const spreads = new Map<string, Spread>();
  const sums = new Map<string, Omit<Tally, 'fortune'> & { gain: number; variance: number }>();
  let [deviations, chancyTries] = [0, 0];

  for (const roll of rolls) {
    if (roll.side !== side || roll.faces.length === 0 || neutral.includes(roll.name)) continue;
    const test = testOf(roll);
    const key = JSON.stringify(test);
    const { mean, variance } = spreads.get(key) ?? spreadOf(test);
    spreads.set(key, { mean, variance });

    const measure = roll.needs === undefined ? 'pips' : 'successes';
    const [tries, score] = [roll.each?.length ?? 1, scoreOf(roll)];
    const gain = (score - mean * tries) * (measure === 'pips' && roll.under ? -1 : 1);
    const sum = sums.get(roll.name + measure);
    sums.set(roll.name + measure, {
      test: roll.name,
      measure,
      tries: (sum?.tries ?? 0) + tries,
      rolled: (sum?.rolled ?? 0) + score,
      expected: (sum?.expected ?? 0) + mean * tries,
      gain: (sum?.gain ?? 0) + gain,
      variance: (sum?.variance ?? 0) + variance * tries,
    });
    // A roll that could go only one way says nothing of luck.
    if (variance < 1e-9) continue;
    deviations += gain / Math.sqrt(variance);
    chancyTries += tries;
  }

  const tallies = [...sums.values()].map(({ gain, variance, ...tally }) => ({
    ...tally,
    fortune: variance < 1e-9 ? 0 : gain / Math.sqrt(variance),
  }));
  const fortune = chancyTries === 0 ? 0 : deviations / Math.sqrt(chancyTries);
  return {
    side,
    tallies: tallies.sort((a, b) => b.tries - a.tries),
    fortune,
    percentile: shareBelow(fortune),
  };
}

export function luckInWords({ fortune }: Pick<Luck, 'fortune'>): string {
  if (Math.abs(fortune) < 0.5) return 'Average luck';
  const degree = Math.abs(fortune) < 1 ? 'A little' : Math.abs(fortune) < 2 ? 'Rather' : 'Very';
  return `${degree} ${fortune > 0 ? 'lucky' : 'unlucky'}`;
}
