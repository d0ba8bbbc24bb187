import { FULL_DECK, without } from '../../core/dice/fate-deck';
import type { Secrecy } from '../../core/rules/rules';
import { intentsOf } from './blows';
import type { Fencer, OpenHand } from './duel';

/** Hands are secret, and so is a declaration until both are made. */
export const SECRECY: Secrecy<OpenHand> = {
  view(duel, side) {
    const declaring = duel.phase === 'declare';
    const hides = ({ id, hand, intent }: Fencer): boolean =>
      id !== side && (hand.length > 0 || (declaring && intent !== null));
    if (!duel.fencers.some(hides)) return duel;
    const fencers = duel.fencers.map((fencer) =>
      hides(fencer)
        ? { ...fencer, hand: fencer.hand.map(() => 0), intent: declaring ? null : fencer.intent }
        : fencer,
    );
    return { ...duel, fencers };
  },
  viewEvent(event, side) {
    if (event.type === 'declared' && event.side !== side) return { ...event, intent: null };
    return event.type === 'dealt' && event.side !== side
      ? { ...event, cards: event.cards.map(() => 0) }
      : event;
  },
  imagine(view, side, dice) {
    const fencers = view.fencers.map((fencer): Fencer => {
      if (fencer.id === side && !fencer.hand.includes(0) && (fencer.intent || !fencer.ready)) return fencer;
      const hand: number[] = [];
      for (const card of fencer.hand)
        hand.push(card || dice.pick(without(FULL_DECK, [...fencer.spent, ...hand])));
      const guessing = view.phase === 'declare' && fencer.ready && !fencer.intent;
      return { ...fencer, hand, intent: guessing ? dice.pick(intentsOf(view, fencer.id)) : fencer.intent };
    });
    return { ...view, fencers };
  },
  reveals: ({ type }) => type === 'revealed' || type === 'mended',
};
