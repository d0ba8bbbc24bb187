import { expect, test } from 'vitest';
import { scriptedDice, seededDice } from '@shared/core/dice/dice';
import { luckInWords, luckOf } from '@shared/kit/review/luck';

const mine = { name: 'test', side: 'us', roller: null };
const rolled = (test, faces) => scriptedDice(faces).roll({ ...mine, ...test });
const tallyOf = (...rolls) => luckOf('us', rolls).tallies[0];
const given = (modifier) => [{ reason: 'why', ...modifier }];

test.each([
  ['a d6 needing 5', { needs: 5 }, [6], 1 / 3],
  ['2d6 at or under 8', { needs: 8, under: true, dice: 2 }, [1, 2], 13 / 18],
  ['a modifier', { needs: 5, modifiers: given({ add: 1 }) }, [4], 1 / 2],
  ['a natural 6 that always passes', { needs: 9, naturals: true }, [6], 1 / 6],
  ['a reroll of failures', { needs: 4, modifiers: given({ reroll: 'failure' }) }, [1, 5], 3 / 4],
  ['a reroll of ones', { needs: 4, modifiers: given({ reroll: 'ones' }) }, [1, 5], 7 / 12],
  ['advantage', { needs: 6, modifiers: given({ edge: 'advantage' }) }, [1, 6], 11 / 36],
  ['an extra die that is added', { needs: 12, modifiers: given({ dice: 1 }) }, [6, 6], 1 / 36],
  ['the best of two', { needs: 6, naturals: true, modifiers: given({ dice: 1 }) }, [2, 6], 11 / 36],
])('%s is expected to pass as often as it does', (_, test, faces, expected) => {
  const tally = tallyOf(rolled(test, faces));
  expect(tally).toMatchObject({ measure: 'successes', tries: 1, rolled: 1 });
  expect(tally.expected).toBeCloseTo(expected, 12);
  expect(tally.fortune).toBeGreaterThan(0);
});

test('each die of a handful is a try, extra dice included', () => {
  const handful = scriptedDice([6, 5, 4, 1]).handful({
    ...mine,
    needs: 4,
    dice: 3,
    modifiers: given({ dice: 1 }),
  });
  // Four coins: a mean of 2, and a standard deviation of 1.
  expect(tallyOf(handful)).toMatchObject({ tries: 4, rolled: 3, expected: 2, fortune: 1 });
});

test('a roll with no score needed counts its pips, which are better low if it is rolled under', () => {
  const high = tallyOf(rolled({ dice: 2, modifiers: given({ add: 3 }) }, [6, 5]));
  expect(high).toMatchObject({ measure: 'pips', rolled: 11 });
  expect(high.expected).toBeCloseTo(7, 12);
  expect(high.fortune).toBeCloseTo(4 / Math.sqrt(35 / 6), 12);
  expect(tallyOf(rolled({ dice: 2, under: true }, [6, 5])).fortune).toBeCloseTo(-high.fortune, 12);
  expect(tallyOf(rolled({ sides: 3 }, [3])).expected).toBeCloseTo(2, 12);
});

test('the enemy’s rolls, neutral tests and foregone conclusions are no luck at all', () => {
  const rolls = [rolled({ side: 'them' }, [6]), rolled({ name: 'scatter' }, [6]), rolled({ needs: 7 }, [1])];
  const luck = luckOf('us', rolls, ['scatter']);
  expect(luck).toMatchObject({ fortune: 0, percentile: 0.5, tallies: [{ test: 'test', expected: 0 }] });
  expect(luckInWords(luck)).toBe('Average luck');
});

test('over many games, a tenth are luckier than nine in ten and a tenth as unlucky', () => {
  const percentiles = Array.from({ length: 1000 }, (_, game) => {
    const dice = seededDice(`game ${game}`);
    const rolls = [1, 2, 3, 4, 5].flatMap(() => [
      dice.handful({ ...mine, needs: 5, dice: 8 }),
      dice.roll({ ...mine, name: 'courage', needs: 7, under: true, dice: 2 }),
      dice.roll({ ...mine, name: 'damage' }),
    ]);
    return luckOf('us', rolls).percentile;
  });
  for (const tail of [percentiles.filter((it) => it > 0.9), percentiles.filter((it) => it < 0.1)]) {
    expect(tail.length).toBeGreaterThan(65);
    expect(tail.length).toBeLessThan(135);
  }
});
