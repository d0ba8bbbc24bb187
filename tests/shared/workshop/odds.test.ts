import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { everyPath } from '@shared/core/dice/enumerated';
import { fieldsOf } from '@shared/core/fields';
import { resolveOptions } from '@shared/core/options';
import { percent } from '@shared/core/words';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { allOf, waysOf } from '@shared/workshop/odds/exact';
import { inWords } from '@shared/workshop/odds/in-words';
import {
  chanceAt,
  expressionOdds,
  fractionAt,
  spreadOf,
  sweetScores,
  testOdds,
  worthOfPlusOne,
} from '@shared/workshop/odds/lab';
import { matrixOf } from '@shared/workshop/odds/matrix';
import { readExpression } from '@shared/workshop/odds/notation';
import { rollExpression } from '@shared/workshop/odds/rolling';
import { Misread } from '@shared/workshop/odds/scanner';
import { fractions } from '../../support/matches';

describe('dice notation', () => {
  test.each([
    ['3d6+2', 12, '1/8'],
    ['D3', 3, '1/3'],
    ['2d6kl1', 1, '11/36'],
    ['4d6kh3', 18, '7/432'],
    ['4d6dl1', 18, '7/432'],
    ['10d6>=5', 10, '1/59049'],
    ['3d6-3d6', 0, '361/3888'],
    ['2d6 vs 2d6', 0, '73/648'],
    ['d6r1', 1, '1/36'],
    ['d6r<3', 6, '2/9'],
    ['d6!1', 12, '1/36'],
    ['d6!', 24, '1/1296'],
    ['d6!1>=5', 2, '1/18'],
    ['(2d6) ≥ 8', 1, '5/12'],
    ['2 × d4 − 1', 7, '1/4'],
    ['d%', 100, '1/100'],
    ['card', 14, '1/54'],
    ['best of 2 cards', 14, '1/27'],
    ['worst of 3 cards', 0, '1/18'],
    ['a 40% chance', 1, '2/5'],
    ['12.5%', 1, '1/8'],
  ])('%s gives %i with the odds %s', (expression, outcome, probability) => {
    expect(fractions(expressionOdds(expression))[outcome]).toBe(probability);
  });

  test.each([
    ['d66', 38.5],
    ['D666', 388.5],
    ['d(66)', 33.5],
    ['3+d6>=7', 1 / 2],
    ['1d20+1d4>=15', 17 / 40],
    ['d6+d6>=8', 5 / 12],
    ['2d6>=7', 7 / 12],
    ['2d6<=7', 7 / 12],
    ['2d6>6', 7 / 12],
    ['2d6=7', 1 / 6],
    ['2d6 7+', 7 / 12],
    ['3d6 10-', 1 / 2],
    ['3d6kh2>=9', 113 / 216],
    ['d6!>=8', 5 / 36],
    ['d20>=10+2', 9 / 20],
    ['10d6>=4+1', 10 / 3],
    ['10d6>=5', 10 / 3],
    ['(2d6)>=5', 5 / 6],
    ['(10d6>=4)+1', 6],
    ['(10d6>=4)>=10', 1 / 1024],
    ['6d6>=4 + 3d6>=5', 4],
    ['6d6 4+ + 3d6 5+', 4],
    ['6d6>=4 + d3', 5],
    ['6d6>=4*2', 6],
    ['4d6d1', 15_869 / 1296],
    ['10d6>=4+', 5],
    ['10d6 4+', 5],
    ['1d20+-2', 8.5],
    ['1d20--2', 12.5],
    ['4dF', 0],
    ['4dF>=1', 31 / 81],
    ['d00', 50.5],
    ['d20>d20', 19 / 40],
    ['d6+1>=d6+2', 5 / 12],
    ['3d6e6', (10.5 * 259) / 216],
    ['d6e>=5', (3.5 * 40) / 27],
    ['2d6r1r2', 25 / 3],
    ['d6/2', 2],
    ['7-d6/2', 5],
    ['d6/2 round down', 1.5],
    ['10d6>=3r1', 70 / 9],
    ['10d6 4+ reroll misses', 7.5],
    ['2W6', 7],
    ['10d6>=4 save 5+', 10 / 3],
    ['10d6>=4 then >=3', 10 / 3],
    ['12d6 3+ 4+ save 6+', 10 / 3],
    ['12d6 3+ to hit, wound on 4+, save 5+ r1 ward 4++', 11 / 9],
    ['10d10>=6 save 9+', 4],
    ['10d10>=6 save d6 4+', 2.5],
    ['10d6>=4 save 7+', 5],
    ['10d6>=7 save 4+', 0],
    ['10d6>=7', 0],
    ['10d6>=6+1', 0],
    ['2d6 save 4+', 3.5],
    ['(4d6>=4 save 4+)*3', 3],
  ])('%s has the mean %d', (expression, mean) => {
    expect(spreadOf(expressionOdds(expression)).mean).toBeCloseTo(mean, 9);
  });

  test('hits and then saves fall as one binomial', () => {
    expect(fractions(expressionOdds('3d6>=4 save 5+'))).toEqual({ 0: '8/27', 1: '4/9', 2: '2/9', 3: '1/27' });
    expect(fractions(expressionOdds('60d6 3+ 4+ save 5+'))[60]).toBe(`${2n ** 60n}/${9n ** 60n}`);
  });

  test('a chance short of certain is never shown as 100%, nor a possible one as 0%', () => {
    const odds = expressionOdds('300d6>=2');
    expect(percent(chanceAt(odds, 'at least', 1))).toBe('>99%');
    expect(percent(fractionAt(odds, 'at least', 1).chance, 2)).toBe('>99.99%');
    expect(percent(fractionAt(odds, 'exactly', 0).chance, 2)).toBe('<0.01%');
    expect(percent(chanceAt(odds, 'at least', 0))).toBe('100%');
  });

  const pool = fc
    .record({
      count: fc.integer({ min: 1, max: 3 }),
      sides: fc.integer({ min: 2, max: 4 }),
      reroll: fc.constantFrom('', '', 'r1', 'r>=2'),
      explode: fc.constantFrom('', '', '!1'),
      keep: fc.constantFrom('', 'kh', 'kl'),
      kept: fc.integer({ min: 1, max: 3 }),
      counting: fc.constantFrom('', '', '>=2', '<3', '=4'),
    })
    .map(
      ({ count, sides, reroll, explode, keep, kept, counting }) =>
        `${count}d${sides}${reroll}${explode}${keep && keep + Math.min(kept, count)}${counting}`,
    );
  const text = fc
    .tuple(pool, fc.constantFrom('', ' + 2', ' - d2', ' vs d3', ' * 3', '/2'))
    .map((parts) => parts.join(''));

  test('what is worked out is what rolling every way gives', async () => {
    await fc.assert(
      fc.property(
        fc.oneof(
          { arbitrary: text, weight: 3 },
          fc.constantFrom(
            'worst of 2 cards',
            '35%',
            '2dF',
            'd3e>=2',
            '2d3e1kh1',
            'd4>d3',
            '2d3>=2r1 save 3+ r1',
            'd4-2 then d3 2+ 3+',
          ),
        ),
        (written) => {
          const expression = readExpression(written);
          const rolled = new Map();
          for (const { result, ways, of } of everyPath((source) => rollExpression(expression, source)))
            rolled.set(result, (rolled.get(result) ?? 0) + Number(ways) / Number(of));
          const ways = waysOf(expression);
          expect([...ways.keys()]).toEqual([...rolled.keys()].sort((a, b) => a - b));
          for (const [total, count] of ways)
            expect(Number(count) / Number(allOf(ways))).toBeCloseTo(rolled.get(total), 10);
        },
      ),
      { seed: 1, numRuns: 120 },
    );
  });

  test('big handfuls are exact, and bigger ones are sampled and say so', () => {
    expect(fractions(expressionOdds('100d6'))[100]).toBe(`1/${6n ** 100n}`);
    expect(fractions(expressionOdds('20d6kh10'))[10]).toBe(`1/${6n ** 20n}`);
    const sampled = expressionOdds('5000d20');
    expect(sampled).toMatchObject({ exact: false, samples: 500 });
    expect(sampled.outcomes.every(({ margin }) => margin > 0)).toBe(true);
    expect(spreadOf(sampled).mean / 52_500).toBeCloseTo(1, 2);
  });

  test.each([
    ['1000000d1000000', 0, 'At most 10,000 dice'],
    ['2d0', 2, 'sides must be from 1'],
    ['3d6+', 4, 'should follow'],
    ['3d6 fish', 4, 'does not belong'],
    ['2d6kh3', 5, 'from 1 to 2'],
    ['(d6', 3, 'closing bracket'],
    ['d6*d6', 3, 'only by a number'],
    ['140%', 0, 'from 0% to 100%'],
    ['', 0, 'should follow'],
  ])('"%s" is refused at character %i', (expression, at, fault) => {
    expect(() => expressionOdds(expression)).toThrow(fault);
    expect(() => expressionOdds(expression)).toThrow(`\n  ${expression}\n  ${' '.repeat(at)}^`);
  });

  test('any jumble is read, or refused at a place within it', async () => {
    const jumble = fc.array(
      fc.constantFrom(
        ...'d0126+-*()!<=% '.split(''),
        'kh',
        'r',
        'vs',
        'card',
        'save',
        'then',
        'e',
        '/',
        'f',
        'İ',
      ),
      {
        maxLength: 9,
      },
    );
    await fc.assert(
      fc.property(jumble, (parts) => {
        try {
          expect(inWords(readExpression(parts.join('')))).not.toMatch(/undefined|NaN/);
        } catch (error) {
          expect(error).toBeInstanceOf(Misread);
          expect(error.at).toBeLessThanOrEqual(parts.join('').length);
        }
      }),
      { seed: 2, numRuns: 2000 },
    );
  });

  test('+1 is worth most in the middle of a curve, and the same everywhere on a flat die', () => {
    const [curve, flat] = ['3d6', 'd20'].map(expressionOdds);
    expect(worthOfPlusOne(curve).find(({ needs }) => needs === 11)).toMatchObject({
      chance: expect.closeTo(0.5),
      gain: 0.125,
    });
    expect(new Set(worthOfPlusOne(flat).map(({ gain }) => gain))).toEqual(new Set([0.05]));
    expect(sweetScores(flat)).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 13]);
    expect(fractionAt(curve, 'at most', 4).probability).toBe('1/54');
    expect(chanceAt(curve, 'at least', 3)).toBeCloseTo(1);
  });
});

const PLAYS = 100_000;
const USUAL = { dice: 3, firepower: 20, vigor: 15, courage: 7, willpower: 7 };

test.each(BUILT_IN_GAMES.ruleSets.flatMap(({ tests }) => Object.entries(tests)))(
  '100,000 plays of %s agree with its exact odds',
  (name, named) => {
    const needed = fieldsOf(named.parameters).filter((option) => option.default === undefined);
    const given = needed.map(({ key, ...option }) => [
      key,
      option.choices?.[1].value ?? USUAL[key] ?? Math.min(4, option.max),
    ]);
    const parameters = resolveOptions(named.parameters, Object.fromEntries(given));
    const { exact, outcomes } = testOdds(BUILT_IN_GAMES, { test: name, parameters });
    const [dice, counts] = [seededDice(name), new Map()];
    for (let play = 0; play < PLAYS; play++) {
      const key = Object.values(named.run(parameters, dice)).join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(exact).toBe(true);
    for (const { outcome, chance } of outcomes) {
      const count = counts.get(Object.values(outcome).join()) ?? 0;
      expect(Math.abs(count - PLAYS * chance)).toBeLessThanOrEqual(
        1 + 4 * Math.sqrt(PLAYS * chance * (1 - chance)),
      );
      counts.delete(Object.values(outcome).join());
    }
    expect([...counts.keys()]).toEqual([]);
  },
);

test('a named test is made under the house rules', () => {
  const control = (options) =>
    fractions(testOdds(BUILT_IN_GAMES, { test: 'chariots.control', parameters: {}, options }));
  expect(control({ mishaps: Array(6).fill('swerve') })).toEqual({ steady: '1/2', swerve: '1/2' });
  expect(
    control({ addedRules: [{ name: 'Sand', test: 'chariots.control', effect: 'advantage' }] }).steady,
  ).toBe('3/4');
  const parameters = { dice: 2, combat: 4, strength: 3, toughness: 3, armor: 7 };
  const options = { addedRules: [{ name: 'Fury', test: 'madison-hill.hit', effect: 'dice', amount: 1 }] };
  expect(testOdds(BUILT_IN_GAMES, { test: 'madison-hill.melee', parameters, options })).toEqual(
    testOdds(BUILT_IN_GAMES, { test: 'madison-hill.melee', parameters: { ...parameters, dice: 3 } }),
  );
});

describe('unit against unit', () => {
  test('hoplites and warriors trade what their dice say, and each cell mirrors its opposite', () => {
    const [[, first], [second]] = matrixOf(BUILT_IN_GAMES, {
      rules: 'ancients',
      options: {},
      troops: ['hoplites', 'warriors'],
      charging: false,
    });
    expect(first).toMatchObject({ dealt: expect.closeTo(2 / 3), taken: expect.closeTo(1 / 3) });
    expect(second).toMatchObject({ win: expect.closeTo(first.lose), lose: expect.closeTo(first.win) });
  });

  test('lances tell on the charge, and so does a house rule', () => {
    const dealt = (charging, options = {}) =>
      matrixOf(BUILT_IN_GAMES, {
        rules: 'madison-hill',
        options,
        troops: ['knights', 'ghouls'],
        charging,
      })[0][1].dealt;
    expect(dealt(true)).toBeGreaterThan(dealt(false));
    const options = {
      addedRules: [{ name: 'Zeal', test: 'madison-hill.hit', troops: 'type-knights', state: 'charging' }],
    };
    expect(dealt(true, options)).toBeGreaterThan(dealt(true));
    expect(dealt(false, options)).toBe(dealt(false));
  });

  test.each(BUILT_IN_GAMES.ruleSets.filter(({ playtestSupport }) => playtestSupport?.clash))(
    'every troop type of $name can be set against a plain one',
    ({ id, playtestSupport, armoury }) => {
      const options = resolveOptions(BUILT_IN_GAMES.ruleSet(id).options);
      for (const troop of armoury.troops) {
        const { win, lose } = playtestSupport.clash(troop, armoury.troops[0], true, options);
        expect(win + lose).toBeLessThanOrEqual(1 + 1e-9);
      }
    },
  );
});
