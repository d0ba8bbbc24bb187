import Fraction from 'fraction.js';
import { chanceThat, exactly, meanOf, oddsOf, sampled, type Chance, type Odds } from '../../core/dice/odds';
import { positionOf, SeededSource } from '../../core/dice/seeded';
import { resolveOptions, type Cell } from '../../core/options';
import { addedRulesIn } from '../../core/rules/house-rules';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { allOf, waysOf } from './exact';
import type { Expression } from './expression';
import { readExpression } from './notation';
import { rollExpression, type Thrown } from './rolling';

const SAMPLES = { most: 100_000, least: 500, dice: 1_000_000 };

function sampleOf(expression: Expression): Odds<number> {
  const source = new SeededSource(positionOf('odds'));
  const table: Thrown[] = [];
  rollExpression(expression, source, table);
  const samples = Math.max(
    SAMPLES.least,
    Math.min(SAMPLES.most, Math.floor(SAMPLES.dice / (table.length || 1))),
  );
  const counts = new Map<number, number>();
  for (let sample = 0; sample < samples; sample++) {
    const total = rollExpression(expression, source);
    counts.set(total, (counts.get(total) ?? 0) + 1);
  }
  const outcomes = [...counts]
    .sort(([a], [b]) => a - b)
    .map(([total, count]) => sampled(total, count, samples));
  return { exact: false, samples, outcomes };
}

/** From the lowest total up. */
export function expressionOdds(text: string): Odds<number> {
  const expression = readExpression(text);
  const ways = waysOf(expression);
  if (!ways) return sampleOf(expression);
  const of = allOf(ways);
  return { exact: true, outcomes: [...ways].map(([total, count]) => exactly(total, count, of)) };
}

export interface TestQuestion {
  test: string;
  parameters: Readonly<Record<string, unknown>>;
  /** Its rule set's options, house rules among them. */
  options?: Readonly<Record<string, unknown>> | undefined;
}

export type TestOutcome = Record<string, Cell>;

export function testOdds(
  catalog: Catalog,
  { test: name, parameters, options: given }: TestQuestion,
): Odds<TestOutcome> {
  const { test, rules } = catalog.testWithRules(name);
  const values = resolveOptions(test.parameters, parameters, 'parameter');
  const options = resolveOptions(rules.options, given);
  const odds = oddsOf((dice) => test.run(values, dice, options), { houseRules: addedRulesIn(options) });
  const inOrder = new Intl.Collator('en', { numeric: true });
  odds.outcomes.sort((a, b) =>
    inOrder.compare(Object.values(a.outcome).join(' '), Object.values(b.outcome).join(' ')),
  );
  return odds;
}

function together<T>(outcome: T, chances: readonly Chance<unknown>[], samples?: number): Chance<T> {
  const { n, d } = chances.reduce((sum, { probability }) => sum.add(probability), new Fraction(0));
  return samples ? sampled(outcome, Number((n * BigInt(samples)) / d), samples) : exactly(outcome, n, d);
}

/** The odds of one field of a test's outcome. */
export function fieldOdds(odds: Odds<TestOutcome>, field: string): Odds<Cell> {
  const groups = Map.groupBy(odds.outcomes, ({ outcome }) => outcome[field] ?? '');
  const outcomes = [...groups].map(([value, [first, ...rest]]) =>
    first && rest.length === 0
      ? { ...first, outcome: value }
      : together(value, groups.get(value) ?? [], odds.samples),
  );
  return { ...odds, outcomes: outcomes.sort((a, b) => Number(a.outcome) - Number(b.outcome) || 0) };
}

export const READINGS = ['exactly', 'at least', 'at most'] as const;
export type Reading = (typeof READINGS)[number];

function holds(reading: Reading, outcome: number, score: number): boolean {
  return reading === 'exactly'
    ? outcome === score
    : reading === 'at least'
      ? outcome >= score
      : outcome <= score;
}

export function chanceAt(odds: Odds<number>, reading: Reading, score: number): number {
  return chanceThat(odds, (outcome) => holds(reading, outcome, score));
}

/** The same as a fraction, which for a big handful takes a moment. */
export function fractionAt(odds: Odds<number>, reading: Reading, score: number): Chance<number> {
  return together(
    score,
    odds.outcomes.filter(({ outcome }) => holds(reading, outcome, score)),
    odds.samples,
  );
}

export function spreadOf(odds: Odds<number>): { mean: number; deviation: number } {
  const mean = meanOf(odds, Number);
  return { mean, deviation: Math.sqrt(meanOf(odds, (outcome) => (outcome - mean) ** 2)) };
}

/** The chances at which a roll feels worth making. */
export const SWEET_BAND = { from: 0.4, to: 0.8 };

/** The scores to reach that put the chance of reaching them within the band. */
export function sweetScores(odds: Odds<number>): number[] {
  let beyond = 1;
  return odds.outcomes.flatMap(({ outcome, chance }) => {
    const sweet = beyond >= SWEET_BAND.from - 1e-9 && beyond <= SWEET_BAND.to + 1e-9;
    beyond -= chance;
    return sweet ? [outcome] : [];
  });
}

/** For each score that might be needed: the chance of reaching it, and what +1 would add to that. */
export function worthOfPlusOne(odds: Odds<number>): { needs: number; chance: number; gain: number }[] {
  let beyond = 1;
  return odds.outcomes.map(({ outcome, chance }) => {
    beyond -= chance;
    return { needs: outcome + 1, chance: Math.max(0, beyond), gain: chance };
  });
}
