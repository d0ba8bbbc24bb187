import { describe, expect, test } from 'vitest';
import { readGame } from '@shared/engine/file/read-game';
import { amountInWords, conditionInWords } from '@shared/engine/shown/formula-words';
import { situation, Referee } from '@shared/engine/rules/referee';
import { gameText, MOVE } from '../../support/written';

const troops = {
  Foot: { strength: 4, move: 2, 'to-hit': 3, 'close combat': 5, größe: 7, tags: ['foot'] },
  Horse: { strength: 4, move: 3, lance: 2, fightValue: 5 },
};

function read(formula) {
  return readGame(
    gameText({
      troops,
      markers: { pinned: {} },
      terrain: { wood: { tags: ['cover'] } },
      actions: { go: { ...MOVE, distance: formula }, stay: MOVE },
    }),
  );
}

function valueOf(formula) {
  const { game, faults } = read(formula);
  expect(faults).toEqual([]);
  return game.actions[0].distance.value(
    situation(new Referee(game).stances.of(game.troops[0], 3), null, 5, 0, 2),
  );
}

test.each([
  ['1 + 2 * 3', 7],
  ['(1 + 2) * 3', 9],
  ['7 - 2 - 1', 4],
  ['12 / 3 / 2', 2],
  ['-unit.move + 5', 3],
  ['5 / 0', 0],
  ['7 / 2', 3.5],
  ['down(7 / 2) + up(7 / 2)', 7],
  ['down(-0.5)', -1],
  ['up(-0.5)', 0],
  ['down(1 / 49 * 49)', 1],
  ['up(0.1 * 3 * 10)', 3],
  ['0.1 + 0.2 == 0.3', 1],
  ['min(4, 2, 3) + max(1, 5)', 7],
  ['(3 > 2) + (2 >= 2) + (1 < 1) + (1 <= 1) + (1 != 1)', 3],
  ['3 and 4', 1],
  ['0 or 4', 1],
  ['1 or 1 and 0', 1],
  ['not 0 and 0', 0],
  ['not unit.move > 5', 1],
  ['not not 3', 1],
  ['1 and not 0 or 0', 1],
  ['2 * not unit.moved + 1', 3],
  ['not(unit.moved) + 0', 1],
  ['true + true', 2],
  ['unit.strength * 10 + unit.lost', 31],
  ['unit.foot + unit.pinned + unit.cover', 1],
  ['unit.lance', 0],
  ['distance * 10 + turn', 52],
  ['unit.to-hit - 1', 2],
  ['unit.to_hit-1', 2],
  ['unit.move-1', 1],
  ['unit.close combat + unit.größe', 12],
  ['3 × 2 − 1 ≥ 5', 1],
])('%s is %d', (formula, value) => {
  expect(valueOf(formula)).toBe(value);
});

test.each([
  ['unit.mvoe', /Nothing is called "unit.mvoe"/, /"unit.move"/],
  ['move', /Nothing is called "move"/, /"unit.move"/],
  ['target.move', /no target/, /"unit.move"/],
  ['unit.foot && unit.pinned', /"&&"/, /"and"/],
  ['unit.move = 2', /"="/, /"=="/],
  ['1 < unit.move < 3', /Two comparisons/, /"and"/],
  ['2d6', /cannot roll "2d6"/, /dice: 2, sides: 6/],
  ['4+', /cannot be read/, /Write 4,/],
  ['floor(3)', /no function "floor"/, /down/],
  ['up(1, 2)', /one value/, /up\(/],
  ['(1 + 2', /cannot be read/, /Close the bracket/],
  ['unit.foot not unit.pinned', /cannot join/, /and not/],
  ['not', /a value after not/, /A formula has/],
  ['not€', /Nothing is called "€"/, /Did you mean/],
  ['1 2', /no sign between/, /Join/],
  ['unit.move % 2', /"%"/, /A formula has/],
  ['unit.foot ? 1 : 2', /not a formula/, /A formula has/],
  ['"text"', /not a formula/, /A formula has/],
  ['process.exit(1)', /no function/, /min/],
  ['constructor', /Nothing is called/, /Did you mean/],
  ['unit.__proto__', /Nothing is called/, /Did you mean/],
  ['unit["move"]', /not a formula/, /A formula has/],
  ['1e400', /at most/, /smaller/],
  [`${'('.repeat(40)}1${')'.repeat(40)}`, /brackets 30 deep/, /Split/],
])('%s is a fault', (formula, message, suggestion) => {
  expect(read(formula).faults).toMatchObject([
    { message: expect.stringMatching(message), suggestion: expect.stringMatching(suggestion) },
  ]);
});

describe('in the rulebook', () => {
  const worded = (formula, inWords) => inWords(read(formula).game, read(formula).game.actions[0].distance);

  test.each([
    ['unit.move * (2 + unit.lost)', 'the unit’s move × (2 + the unit’s strength lost)'],
    ['5 - (unit.move - 1)', '5 − (the unit’s move − 1)'],
    ['min(3, down(unit.move / 2))', 'the lesser of 3 and (the unit’s move ÷ 2, rounded down)'],
    ['unit.move * unit.foot', '(the unit’s move if the unit is foot)'],
    ['unit.fightValue', 'the unit’s fight value'],
    ['2 + unit.pinned', '2 + (1 if the unit is pinned)'],
  ])('%s is an amount', (formula, words) => expect(worded(formula, amountInWords)).toBe(words));

  test.each([
    ['unit.cover and not unit.moved', 'the unit’s ground is cover and the unit has not moved this turn'],
    [
      'unit.move and unit.wing <= 0 and not unit.pinned',
      'the unit has some move, the unit is on the left wing or in the centre and the unit is not pinned',
    ],
    [
      'unit.foot and (unit.pinned or distance <= 3)',
      'the unit is foot and (the unit is pinned or the distance is at most 3)',
    ],
  ])('%s is a condition', (formula, words) => expect(worded(formula, conditionInWords)).toBe(words));
});
