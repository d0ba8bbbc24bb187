import { expect, test } from 'vitest';
import { scriptedDice } from '@shared/core/dice/dice';
import {
  BLACK_JOKER,
  cardName,
  cardOf,
  drawCards,
  flip,
  FULL_DECK,
  marginOver,
  RED_JOKER,
  valueOf,
} from '@shared/core/dice/fate-deck';
import { oddsOf } from '@shared/core/dice/odds';
import { fractions } from '../../support/matches';

const TEST = { name: 'flip', side: 'red', roller: null };
const flipped = (card, add = 0) =>
  flip(scriptedDice([card]), FULL_DECK, { ...TEST, modifiers: [{ reason: 'skill', add }] });

test('the deck is four suits from the ace to 13, and two jokers', () => {
  expect(new Set(FULL_DECK.map(cardName)).size).toBe(54);
  expect(FULL_DECK.filter((card) => valueOf(card) === 13).map(cardName)).toEqual(
    ['spades', 'hearts', 'diamonds', 'clubs'].map((suit) => `13 of ${suit}`),
  );
});

test.each([
  { edge: 0, red: '1/54', black: '1/54' },
  { edge: 1, red: '1/27', black: undefined },
  { edge: -1, red: undefined, black: '1/27' },
])('with an edge of $edge the red joker comes $red of the time', ({ edge, red, black }) => {
  const odds = fractions(oddsOf((dice) => flip(dice, FULL_DECK, TEST, edge).total));
  expect([odds[14], odds[0]]).toEqual([red, black]);
});

test('no card is drawn twice, even when the deck runs out', () => {
  const odds = oddsOf((dice) => new Set(drawCards(dice, [3, 4], 3, TEST)).size);
  expect(fractions(odds)).toEqual({ 3: '1/1' });
});

test('a real card is taken as typed, and the jokers beat any total', () => {
  expect(flipped(cardOf(9, 'clubs'), 2)).toMatchObject({ total: 11, typed: true });
  expect(marginOver(flipped(RED_JOKER), flipped(cardOf(13, 'hearts'), 9))).toBe(1);
  expect(marginOver(flipped(BLACK_JOKER, 9), flipped(cardOf(1, 'hearts')))).toBe(-1);
});
