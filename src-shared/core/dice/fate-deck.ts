import { total } from '../totals';
import type { Dice } from './dice';
import type { RollPurpose, Roll, Test } from './roll';

export const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'] as const;
export type Suit = (typeof SUITS)[number];

/** 1 to 13 are the spades from the ace up, and so on through the suits; the two jokers come last. */
export type Card = number;

const RANKS = 13;
export const BLACK_JOKER: Card = 53;
export const RED_JOKER: Card = 54;
/** A `Roll` with this many sides is a flip, and its faces are cards. */
export const DECK_SIZE = 54;

/** A deck is only the cards left in it. Each is drawn by lot, so there is no order to keep secret. */
export const FULL_DECK: readonly Card[] = Array.from({ length: DECK_SIZE }, (_, index) => index + 1);

export function cardOf(rank: number, suit: Suit): Card {
  return SUITS.indexOf(suit) * RANKS + rank;
}

/** The black joker is worth 0 and the red 14. */
export function valueOf(card: Card): number {
  if (card === BLACK_JOKER) return 0;
  return card === RED_JOKER ? RANKS + 1 : ((card - 1) % RANKS) + 1;
}

/** Null for a joker. */
export function suitOf(card: Card): Suit | null {
  return SUITS[Math.floor((card - 1) / RANKS)] ?? null;
}

/** "ace of spades", "12 of hearts", "red joker". */
export function cardName(card: Card): string {
  const suit = suitOf(card);
  if (!suit) return card === RED_JOKER ? 'red joker' : 'black joker';
  return `${valueOf(card) === 1 ? 'ace' : valueOf(card)} of ${suit}`;
}

export function isFlip({ sides }: { sides: number }): boolean {
  return sides === DECK_SIZE;
}

export function without(deck: readonly Card[], cards: readonly Card[]): Card[] {
  return deck.filter((card) => !cards.includes(card));
}

/** Draws without putting back. A deck that runs out is made whole again, but for the cards just drawn. */
export function drawCards(dice: Dice, deck: readonly Card[], count: number, purpose: RollPurpose): Card[] {
  const drawn: Card[] = [];
  while (drawn.length < count) {
    const left = drawn.length === 0 ? deck : without(deck, drawn);
    drawn.push(dice.draw(left.length > 0 ? left : without(FULL_DECK, drawn), DECK_SIZE, purpose));
  }
  return drawn;
}

/**
 * Flips a card and adds the test's modifiers. Each point of `edge` flips one more and keeps the best; below 0, the
 * worst. Advantage and extra dice count as edges, and a reroll of 1s flips again for an ace.
 */
export function flip(dice: Dice, deck: readonly Card[], test: Test, edge: number = 0): Roll {
  const modifiers = dice.modifiersOf(test);
  const has = (kind: 'advantage' | 'disadvantage'): number =>
    Number(modifiers.some((it) => it.edge === kind));
  const net = edge + has('advantage') - has('disadvantage') + total(modifiers, (it) => it.dice ?? 0);
  const cards = drawCards(dice, deck, 1 + Math.abs(net), test);
  cards.sort((a, b) => Math.sign(net) * (valueOf(b) - valueOf(a)));
  if (valueOf(cards[0] ?? 0) === 1 && !test.secondTry && modifiers.some((it) => it.reroll === 'ones'))
    cards.unshift(...drawCards(dice, without(deck, cards), 1, test));

  const { name, side, roller, target } = test;
  const roll: Roll = { name, side, roller, sides: DECK_SIZE, faces: [], modifiers, total: 0, passed: null };
  if (target !== undefined) roll.target = target;
  if (test.secondTry) roll.secondTry = true;
  if (cards.length > 1) roll.dropped = cards.slice(1);
  if (dice.isTyped(test)) roll.typed = true;
  return showing(roll, cards.slice(0, 1));
}

/** The flip with these cards counting, as after a cheat or a second card. */
export function showing(roll: Roll, faces: Card[]): Roll {
  return { ...roll, faces, total: total(faces, valueOf) + total(roll.modifiers, (it) => it.add ?? 0) };
}

/** Every card that a flip took from the deck. */
export function cardsIn(roll: Roll): Card[] {
  return isFlip(roll) ? [...roll.faces, ...(roll.dropped ?? [])] : [];
}

/** 1 where the red joker shows, which always wins, and −1 for the black, which always loses. */
export function fortuneOf(roll: Roll): number {
  if (!isFlip(roll)) return 0;
  return Number(roll.faces.includes(RED_JOKER)) - Number(roll.faces.includes(BLACK_JOKER));
}

/** How far one roll or flip beats another. A joker makes it at least 1 either way, and like jokers cancel. */
export function marginOver(own: Roll, other: Roll): number {
  const margin = own.total - other.total;
  const fortune = fortuneOf(own) - fortuneOf(other);
  if (fortune === 0) return margin;
  return fortune > 0 ? Math.max(1, margin) : Math.min(-1, margin);
}
