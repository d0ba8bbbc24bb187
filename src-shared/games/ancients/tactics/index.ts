import type { Tactics } from '../../../core/rules/computer-play';
import type { Ancients } from '../rules/game';
import { opening } from './drilled';
import { evaluate } from './evaluation';
import { explain } from './reasons';
import { parts } from './variations';

const BLOWS = ['ancients.melee', 'ancients.shooting'];

export const TACTICS: Tactics<Ancients> = {
  opening: (view, side, _dice, temperament) => opening(view, side, temperament),
  parts,
  evaluate,
  isExchangeOver: () => true,
  // To the point where next turn's melees begin, which the evaluation can reckon without dice.
  isSearchOver: (from, now) => now.turn > from.turn && now.phase === 'melee',
  samples: 1,
  stepsPerPart: 800,
  explain,
  handicaps: [
    { description: 'Rerolls 1s in melee and shooting.', tests: BLOWS, modifier: { reroll: 'ones' } },
    { description: 'One more die in melee and shooting.', tests: BLOWS, modifier: { dice: 1 } },
  ],
};
