import { expect, test } from 'vitest';
import { scriptedDice } from '@shared/core/dice/dice';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { fieldOdds, testOdds } from '@shared/workshop/odds/lab';
import { attack, game, MOVE, Trial } from '../../support/written';

const BATTLE = ['foot', 'foot', 'horse', 'flag', ['sword', 'sword'], 'blank'];

function rulesWith(roll, target, modifiers = []) {
  return game({
    troops: { Foot: { strength: 1000, move: 1, tags: ['foot'] } },
    armies: { Host: { Foot: 1 } },
    dice: { battle: BATTLE },
    actions: { go: MOVE, hit: attack([{ target }], { rolls: { hits: roll }, modifiers }) },
  });
}

function chances(roll, { loses = 'hits', modifiers = [], parameters = {} } = {}) {
  const odds = testOdds(new Catalog([rulesWith(roll, { loses }, modifiers)]), {
    test: 'trial.hit',
    parameters,
  });
  expect(odds.exact).toBe(true);
  return Object.fromEntries(fieldOdds(odds, 'targetLost').outcomes.map((it) => [it.outcome, it.probability]));
}

test.each([
  ['ones', '7/12'],
  ['failures', '3/4'],
  ['successes', '1/4'],
  [[1, 2], '2/3'],
  ['face <= 2 and unit.foot', '2/3'],
])('a die that needs 4, with %s rerolled, hits %s of the time', (reroll, chance) => {
  expect(chances({ need: 4, reroll })[1]).toBe(chance);
});

test('a modifier rerolls only while it applies, and no die is rerolled twice', () => {
  const modifiers = [{ name: 'aimed', when: 'not unit.moved', reroll: 'failures' }];
  expect(chances({ need: 4, reroll: 'ones' }, { modifiers })[1]).toBe('3/4');
  expect(chances({ need: 4, reroll: 'ones' }, { modifiers, parameters: { 'unit.moved': 1 } })[1]).toBe(
    '7/12',
  );
});

test('special faces give what is said, whatever is needed', () => {
  expect(chances({ need: 7, faces: { 6: 2 } })).toEqual({ 0: '5/6', 2: '1/6' });
  expect(chances({ dice: 2, need: 1, faces: { 1: 0 } })).toEqual({ 0: '1/36', 1: '5/18', 2: '25/36' });
  expect(chances({ dice: 2, sides: 3, plus: 2, faces: { 1: -1, 2: 0, 3: 1 } })).toEqual({
    0: '1/9',
    1: '2/9',
    2: '1/3',
    3: '2/9',
    4: '1/9',
  });
});

test('an exploding die brings up to five more', () => {
  const totals = chances({ explodes: 6 });
  expect([totals[5], totals[6], totals[7], totals[13], totals[36]]).toEqual([
    '1/6',
    undefined,
    '1/36',
    '1/216',
    '1/46656',
  ]);
  const hits = chances({ need: 5, explodes: 6 });
  expect([hits[0], hits[1], hits[6], hits[7]]).toEqual(['2/3', '5/18', '1/23328', undefined]);
});

test('with keep, a die and those that it brought count as one', () => {
  // The better of two is over 6 unless neither shows a 6.
  const best = chances({ dice: 2, keep: 1, explodes: 6 }, { loses: 'hits > 6' });
  expect(best).toEqual({ 0: '25/36', 1: '11/36' });
});

test('what a roll counts is exact together with what it gives', () => {
  expect(chances({ dice: 2, need: 4, counts: { sixes: 6 } }, { loses: '10 * hits + hits.sixes' })).toEqual({
    0: '1/4',
    10: '1/3',
    11: '1/6',
    20: '1/9',
    21: '1/9',
    22: '1/36',
  });
  expect(
    chances({ dice: 30, need: 4, counts: { sixes: 6 } }, { loses: 'hits == 30 and hits.sixes == 30' })[1],
  ).toBe(`1/${6n ** 30n}`);
});

test('dice with symbols count each symbol', () => {
  const loses = 'hits.sword + hits.foot * target.foot';
  expect(chances({ die: 'battle' }, { loses })).toEqual({ 0: '1/2', 1: '1/3', 2: '1/6' });
  expect(chances({ die: 'battle', reroll: 'flag or horse' }, { loses })).toEqual({
    0: '1/3',
    1: '4/9',
    2: '2/9',
  });
  expect(chances({ die: 'battle', dice: 2 })[4]).toBe('1/36');
});

test('the log names the symbols, and keeps the dice that were rerolled', () => {
  const rules = rulesWith(
    { die: 'battle', dice: 3, reroll: 'horse' },
    { loses: 'hits.sword', retreats: 'hits.flag' },
  );
  const battle = new Trial(rules, { south: [['a', 'Foot', 3, 4]], north: [['b', 'Foot', 3, 3]] });
  const before = battle.state;
  battle.use('a', 'hit', 'b', 5, 3, 6, 4);
  const taken = battle.events.find(({ type }) => type === 'actionTaken');
  expect(taken.rolls[0]).toMatchObject({ faces: [5, 4, 6], dropped: [3] });
  expect(rules.narrate(taken, before).text).toBe('a: hit against b. Hits shows 2 sword and 1 flag.');
  expect(battle.unit('b')).toMatchObject({ strength: 998, ...battle.place(3, 2) });
});

test('real dice for a roll that depends on another are not asked for beforehand', () => {
  const rolls = { hits: { dice: 2, need: 4 }, saves: { dice: 'hits', need: 4 }, luck: {} };
  const rules = game({
    actions: { go: MOVE, hit: attack([{ target: { loses: 'hits - saves' } }], { rolls }) },
  });
  const { state } = new Trial(rules, { south: [['a', 'Foot', 3, 4]], north: [['b', 'Foot', 3, 3]] });
  const wantedAfter = (faces) => {
    try {
      rules.decide(
        state,
        { type: 'use', side: 'south', unit: 'a', action: 'hit', target: 'b' },
        scriptedDice(faces),
      );
    } catch ({ wanted }) {
      return [wanted.count, wanted.laterStage ?? false];
    }
  };
  expect([[], [6, 1], [6, 1, 1]].map(wantedAfter)).toEqual([
    [2, false],
    [1, true],
    [1, false],
  ]);
});
