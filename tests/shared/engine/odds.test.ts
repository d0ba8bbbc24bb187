import * as fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { compileText } from '@shared/engine/compile';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { SHELF_TEXTS } from '@shared/shelf/texts';
import { fieldOdds, testOdds } from '@shared/workshop/odds/lab';
import { attack, example, EXAMPLES, game, MOVE } from '../../support/written';

const examples = new Catalog(EXAMPLES.map(example));

function chances(odds, field) {
  expect(odds.exact).toBe(true);
  return Object.fromEntries(
    fieldOdds(odds, field).outcomes.map(({ outcome, probability }) => [outcome, probability]),
  );
}

const asked = (test, parameters, options) => testOdds(examples, { test, parameters, options });

/** The odds of an attack whose target loses what its last roll gave. */
function oddsOfRolls(rolls, modifiers = [], parameters = {}, loses = Object.keys(rolls).at(-1)) {
  const rules = game({
    troops: { Foot: { strength: 1000, move: 1 } },
    armies: { Host: { Foot: 1 } },
    actions: { go: MOVE, hit: attack([{ target: { loses } }], { rolls, modifiers }) },
  });
  return testOdds(new Catalog([rules]), { test: 'trial.hit', parameters });
}

test('Spears that fight Archers destroy them a quarter of the time', () => {
  const { outcomes } = asked('spearpoint.fight', { unit: 'Spears', target: 'Archers' });
  const fate = (targetLost, targetRetreats, unitRetreats) => ({
    unitLost: 0,
    targetLost,
    unitRetreats,
    targetRetreats,
  });
  expect(outcomes.map(({ outcome, probability }) => [outcome, probability])).toEqual([
    [fate(0, 0, 0), '1/9'],
    [fate(0, 1, 0), '17/36'],
    [fate(0, 0, 1), '1/6'],
    [fate(1, 0, 0), '1/4'],
  ]);
});

test('Rifles that fire at Rifles in cover hit with each of three dice a third of the time', () => {
  const odds = asked('hedgerows.fire', { unit: 'Rifles', target: 'rifles', 'target.cover': '1' });
  expect(chances(odds, 'targetLost')).toEqual({ 0: '8/27', 1: '4/9', 2: '2/9', 3: '1/27' });
});

test('strength and losses follow each other, and no unit loses more than it has or retreats with none', () => {
  const weak = asked('river-line.assault', { unit: 'Guard', target: 'Line', 'target.strength': 2 });
  expect(chances(weak, 'targetLost')).toEqual({ 1: '1/2', 2: '1/2' });
  expect(chances(weak, 'targetRetreats')).toEqual({ 0: '2/3', 1: '1/3' });
  expect(asked('river-line.assault', { unit: 'Guard', target: 'Line', 'target.lost': 2 })).toEqual(weak);
  expect(chances(asked('hedgerows.rally', { 'unit.strength': 2 }), 'unitClears')).toEqual({
    '': '1/2',
    pinned: '1/2',
  });
});

test('a roll can be given, a troop’s number changed, and a house rule added', () => {
  expect(chances(asked('hedgerows.fire', { target: 'Tank', hits: 1 }), 'targetLost')).toEqual({
    0: '1/2',
    1: '1/2',
  });
  expect(chances(asked('hedgerows.fire', {}, { 'troops.rifles.fire': 1 }), 'targetLost')).toEqual({
    0: '1/2',
    1: '1/2',
  });
  const addedRules = [
    { name: 'Marksmen', test: 'hedgerows.fire.hits', troops: 'foot', effect: 'reroll-failure' },
  ];
  expect(chances(asked('hedgerows.fire', {}, { addedRules }), 'targetLost')).toMatchObject({
    0: '1/64',
    3: '27/64',
  });
  expect(chances(asked('hedgerows.fire', { unit: 'Tank' }, { addedRules }), 'targetLost')).toMatchObject({
    0: '1/8',
  });
});

test('a house rule for troops tagged "front" is not one for attacks on a front', () => {
  const rules = game({
    facing: true,
    troops: { Foot: { strength: 4, move: 1, tags: ['front'] }, Horse: { strength: 4, move: 2 } },
  });
  const [tag] = Object.entries(rules.rolls['trial.hit.die'].troops).find(([, words]) => words === 'front');
  const options = {
    addedRules: [{ name: 'Eager', test: 'trial.hit.die', troops: tag, effect: 'add', amount: 1 }],
  };
  const chanceFor = (unit) =>
    chances(
      testOdds(new Catalog([rules]), { test: 'trial.hit', parameters: { unit }, options }),
      'targetLost',
    )[1];
  expect([chanceFor('Foot'), chanceFor('Horse')]).toEqual(['2/3', '1/2']);
});

test('a name that the game does not have is refused', () => {
  expect(() => asked('hedgerows.fire', { 'target.covre': 1 })).toThrow(/no parameter "target.covre"/);
  expect(() => asked('hedgerows.fire', { unit: 'Lancers' })).toThrow(/Rifles, Machine gun or Tank/);
});

test.each([
  ['no dice give only the plus', { a: { dice: -2, plus: 3 } }, [], { 3: '1/1' }],
  ['no face is special', { a: { dice: 2, need: 7 } }, [], { 0: '1/1' }],
  ['plus goes on each die', { a: { dice: 2, need: 7, plus: 1 } }, [], { 0: '25/36', 1: '5/18', 2: '1/36' }],
  [
    'dice are rounded down once they are added up',
    { a: { dice: 0.5, sides: 1 } },
    [{ name: 'm', dice: 1.7 }],
    { 2: '1/1' },
  ],
  [
    'times comes after all that is added',
    { a: { sides: 2 } },
    [
      { name: 't', times: 3 },
      { name: 'p', plus: 1 },
    ],
    { 6: '1/2', 9: '1/2' },
  ],
  [
    'a later roll reads a fraction',
    { a: { sides: 1 }, b: { dice: 'a * 4', sides: 1 } },
    [{ name: 't', roll: 'a', times: 0.5 }],
    { 2: '1/1' },
  ],
  ['a loss is never below 0', { a: { sides: 2, plus: -5 } }, [], { 0: '1/1' }],
])('%s', (_, rolls, modifiers, expected) => {
  expect(chances(oddsOfRolls(rolls, modifiers), 'targetLost')).toEqual(expected);
});

test('large handfuls are exact, and only a huge one is sampled', () => {
  expect(chances(oddsOfRolls({ a: { dice: 40 } }), 'targetLost')[240]).toBe(`1/${6n ** 40n}`);
  expect(chances(oddsOfRolls({ a: { dice: 30, sides: 10, keep: 3 } }), 'targetLost')[3]).toBe(
    `1/${10n ** 30n}`,
  );
  const chain = oddsOfRolls({
    a: { dice: 30, need: 4 },
    b: { dice: 'a', need: 4 },
    c: { dice: 'b', need: 4 },
  });
  expect(chances(chain, 'targetLost')[30]).toBe(`1/${8n ** 30n}`);
  expect(oddsOfRolls({ a: { dice: 60, sides: 1000 } }, [], {}, 'a > 30000').exact).toBe(false);
});

test('any roll has the odds that counting every throw gives', async () => {
  const small = (min, max) => fc.integer({ min, max });
  const roll = fc.record(
    { dice: small(0, 4), sides: small(1, 6), plus: small(0, 3), need: small(0, 9), keep: small(0, 5) },
    { requiredKeys: ['dice', 'sides', 'plus'] },
  );
  await fc.assert(
    fc.property(roll, ({ dice, sides, plus, need, keep }) => {
      const expected = {};
      for (let number = 0; number < sides ** dice; number++) {
        const faces = Array.from(
          { length: dice },
          (_, die) => (Math.floor(number / sides ** die) % sides) + 1,
        );
        const kept = faces.sort((a, b) => b - a).slice(0, keep);
        const gave =
          need === undefined
            ? kept.reduce((sum, face) => sum + face, plus)
            : kept.filter((face) => face + plus >= need).length;
        expected[gave] = new Fraction(1, sides ** dice).add(expected[gave] ?? 0);
      }
      const fractions = Object.entries(expected).map(([gave, { n, d }]) => [gave, `${n}/${d}`]);
      expect(chances(oddsOfRolls({ a: { dice, sides, plus, need, keep } }), 'targetLost')).toEqual(
        Object.fromEntries(fractions),
      );
    }),
    { seed: 1, numRuns: 80 },
  );
});

test.each(EXAMPLES)('the shelf’s %s gives the odds of the plain file that it grew from', (id) => {
  const [plain, shelved] = [example(id), compileText(SHELF_TEXTS.get(id), id)];
  const troops = plain.game.troops.map(({ name }) => name);
  const attacks = plain.game.actions
    .filter(({ kind }) => kind === 'attack')
    .map(({ name }) => `${id}.${name}`);
  const questions = attacks.flatMap((test) =>
    troops.flatMap((unit) => troops.map((target) => ({ test, parameters: { unit, target } }))),
  );
  const allOdds = (rules) => questions.map((question) => testOdds(new Catalog([rules]), question).outcomes);
  expect(questions.length).toBeGreaterThan(8);
  expect(allOdds(shelved)).toEqual(allOdds(plain));
});
