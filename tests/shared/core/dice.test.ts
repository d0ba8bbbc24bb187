import * as fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { scriptedDice, seededDice } from '@shared/core/dice/dice';
import { chanceThat, oddsOf } from '@shared/core/dice/odds';
import { resTest } from '@shared/core/dice/roll';
import { dieTable, toggle, wholeNumberOr } from '@shared/core/option-kinds';
import { resolveOptions } from '@shared/core/options';
import { fractions } from '../../support/matches';

const d6 = { name: 'test', side: null, roller: null };
const passOdds = (what) => fractions(oddsOf((dice) => dice.roll(what).passed)).true;
const modifier = (change) => ({ reason: 'test', ...change });

test.each([
  { modifiers: [], passes: '1/2' },
  { modifiers: [{ add: 9 }], passes: '5/6' },
  { modifiers: [{ add: -9 }], passes: '1/6' },
  { modifiers: [{ edge: 'advantage' }], passes: '3/4' },
  { modifiers: [{ edge: 'disadvantage' }, { edge: 'disadvantage' }], passes: '1/4' },
  { modifiers: [{ edge: 'advantage' }, { edge: 'advantage' }, { edge: 'disadvantage' }], passes: '1/2' },
  { modifiers: [{ dice: 2 }], passes: '7/8' },
  { modifiers: [{ reroll: 'ones' }], passes: '7/12' },
  { modifiers: [{ reroll: 'failure' }, { reroll: 'ones' }], passes: '3/4' },
])('a Res Test with $modifiers passes $passes of the time', ({ modifiers, passes }) => {
  expect(passOdds(resTest({ ...d6, modifiers: modifiers.map(modifier) }))).toBe(passes);
});

test('a roll at or under counts low dice as the better ones', () => {
  expect(passOdds({ ...d6, dice: 2, needs: 8, under: true })).toBe('13/18');
  expect(passOdds({ ...d6, needs: 3, under: true, modifiers: [modifier({ edge: 'advantage' })] })).toBe(
    '3/4',
  );
});

test('neighbouring seeds give unrelated first rolls', () => {
  const first = Array.from({ length: 6000 }, (_, seed) => seededDice(String(seed)).roll(d6).total);
  const pairs = new Map();
  first
    .slice(1)
    .forEach((face, index) =>
      pairs.set(face * 10 + first[index], (pairs.get(face * 10 + first[index]) ?? 0) + 1),
    );
  const chiSquare = [...pairs.values()].reduce((sum, seen) => sum + (seen - 5999 / 36) ** 2 / (5999 / 36), 0);
  expect(pairs.size).toBe(36);
  expect(chiSquare).toBeLessThan(66.6);
});

describe('a handful', () => {
  /** Hit on 5+, then save on 5+, then injure on 4+. A 6 to hit also does one damage that nothing stops. */
  const attack = (dice) => {
    const hit = dice.roll({ ...d6, name: 'hit', needs: 5 });
    const injured =
      hit.passed &&
      !dice.roll({ ...d6, name: 'save', needs: 5 }).passed &&
      dice.roll({ ...d6, name: 'injure', needs: 4 }).passed;
    return { score: Number(hit.total === 6) + Number(injured) };
  };

  test('its odds are those of rolling the dice one by one', () => {
    const oneByOne = oddsOf((dice) => attack(dice).score + attack(dice).score);
    expect(fractions(oddsOf((dice) => dice.sum(2, attack).total))).toEqual(fractions(oneByOne));
    expect(fractions(oddsOf((dice) => dice.sum(1, attack).total))).toEqual({ 0: '7/9', 1: '1/6', 2: '1/18' });
  });

  test('sixty dice are still exact', () => {
    const odds = oddsOf((dice) => dice.sum(60, attack).total, { paths: 200 });
    expect(odds.exact).toBe(true);
    expect(fractions(odds)[120]).toBe(`1/${18n ** 60n}`);
    expect(chanceThat(odds, () => true)).toBeCloseTo(1, 12);
  });

  test('typed dice are taken stage by stage', () => {
    const [hits, saves, injuries] = [[6, 2, 5], [1, 5], [4]];
    expect(scriptedDice([...hits, ...saves, ...injuries]).sum(3, attack).trials).toEqual([
      { score: 2 },
      { score: 0 },
      { score: 0 },
    ]);
    expect(() => scriptedDice(hits).sum(3, attack)).toThrow('save wants 2d6');
  });

  test('it records every face, and takes extra dice as data', () => {
    const roll = scriptedDice([3, 1, 6]).handful({
      ...d6,
      dice: 2,
      needs: 4,
      modifiers: [modifier({ dice: 1, add: 1 })],
    });
    expect(roll).toMatchObject({ faces: [3, 1, 6], each: [true, false, true], total: 2 });
  });
});

test('exact odds always add up to one', async () => {
  const change = fc.record(
    {
      add: fc.integer({ min: -2, max: 2 }),
      dice: fc.integer({ min: -1, max: 1 }),
      edge: fc.constantFrom('advantage', 'disadvantage'),
      reroll: fc.constantFrom('ones', 'failure'),
    },
    { requiredKeys: [] },
  );
  const property = fc.property(
    fc.integer({ min: 0, max: 6 }),
    fc.array(change, { maxLength: 2 }),
    (count, changes) => {
      const odds = oddsOf(
        (dice) => dice.handful({ ...d6, dice: count, needs: 5, modifiers: changes.map(modifier) }).total,
      );
      expect(
        odds.outcomes.reduce((sum, { probability }) => sum.add(probability), new Fraction(0)).toFraction(),
      ).toBe('1');
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('what has too many paths is sampled, and carries its margin', () => {
  const odds = oddsOf((dice) => dice.roll({ ...d6, dice: 21, needs: 74 }).passed, {
    paths: 100,
    samples: 4000,
  });
  expect(odds.exact).toBe(false);
  for (const { chance, margin } of odds.outcomes) expect(Math.abs(chance - 0.5)).toBeLessThan(margin * 1.5);
});

describe('options', () => {
  const about = { label: 'x', description: 'x' };
  const table = {
    combat: toggle({ ...about, default: true }),
    rerolls: wholeNumberOr(['d3'], { ...about, default: 'd3', min: 0, max: 9 }),
    results: dieTable(['hit', 'miss'], { ...about, default: ['hit', 'miss'] }),
  };

  test('text is read as the option’s own type', () => {
    expect(resolveOptions(table, { combat: 'False', rerolls: ' 2', results: 'miss, miss' })).toEqual({
      combat: false,
      rerolls: 2,
      results: ['miss', 'miss'],
    });
  });

  test.each([
    [{ rerolls: '10' }, 'rerolls must be d3 or a whole number from 0 to 9, not "10"'],
    [{ rerolls: '' }, 'rerolls must be'],
    [{ combat: 'maybe' }, 'true or false'],
    [{ results: 'hit' }, '2 results'],
    [{ constructor: 1 }, 'no option "constructor". The options are combat, rerolls and results'],
  ])('%o is refused with its cause', (given, message) => {
    expect(() => resolveOptions(table, given)).toThrow(message);
  });
});
