import { RED_JOKER, suitOf, valueOf, type Card, type Suit } from '../../core/dice/fate-deck';
import { emblemShape } from '../emblems';
import { box, group, path, rect, text, type Picture, type Shape } from '../shapes';

const [RED, BLACK] = ['#b3261e', '#24180f'];

const PIPS: Record<Suit, string> = {
  spades: 'M0 -5Q5 -1 5 1.2A2.4 2.4 0 0 1 .6 2.4L1.8 5H-1.8L-.6 2.4A2.4 2.4 0 0 1 -5 1.2Q-5 -1 0 -5Z',
  hearts: 'M0 5Q-5 .6 -5 -2A2.55 2.55 0 0 1 0 -2.6A2.55 2.55 0 0 1 5 -2Q5 .6 0 5Z',
  diamonds: 'M0 -5.2L4.2 0L0 5.2L-4.2 0Z',
  clubs: 'M-1.7 -1.1A2.4 2.4 0 1 1 1.7 -1.1A2.4 2.4 0 1 1 .6 2L1.8 5H-1.8L-.6 2A2.4 2.4 0 1 1 -1.7 -1.1Z',
};

function faceOf(card: Card): Shape[] {
  const suit = suitOf(card);
  const ink = card === RED_JOKER || suit === 'hearts' || suit === 'diamonds' ? RED : BLACK;
  if (!suit)
    return [
      rect(-8.5, -12.5, 17, 25, { fill: ink, radius: 2 }),
      group([emblemShape(card === RED_JOKER ? 'sun' : 'moon', '#fbf4e2')], { scale: 7 }),
    ];
  return [
    text(valueOf(card) === 1 ? 'A' : String(valueOf(card)), 0, -6, {
      size: 12.5,
      weight: 750,
      anchor: 'middle',
      fill: ink,
    }),
    group([path(PIPS[suit], { fill: ink })], { y: 6.2, scale: 1.05 }),
  ];
}

/** A card of the fate deck. Card 0 is face down. */
export function cardPicture(card: Card): Picture {
  const back = [
    rect(-8.2, -12.2, 16.4, 24.4, { fill: '#5c1d18', radius: 1.5 }),
    group([emblemShape('wheel', '#e2b957')], { scale: 6 }),
  ];
  return {
    bounds: box(-10.5, -14.5, 21, 29),
    shapes: [
      rect(-10, -14, 20, 28, { radius: 2.6, fill: '#fffdf6', stroke: '#5a4630', strokeWidth: 0.7 }),
      ...(card === 0 ? back : faceOf(card)),
    ],
  };
}
