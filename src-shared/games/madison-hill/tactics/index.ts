import type { Tactics } from '../../../core/rules/computer-play';
import type { MadisonHill } from '../rules/game';
import { evaluate } from './evaluation';
import { explain } from './reasons';
import { parts } from './variations';

const tests = ['madison-hill.hit'];

export const TACTICS: Tactics<MadisonHill> = {
  parts,
  evaluate,
  isExchangeOver: () => true,
  // To the point where next turn's melees begin, which the evaluation can reckon without dice.
  isSearchOver: (from, now) => now.turn > from.turn && now.phase === 'melee',
  samples: 4,
  stepsPerPart: 16_000,
  explain,
  handicaps: [
    { description: 'Rerolls 1s to hit.', tests, modifier: { reroll: 'ones' } },
    { description: 'Rerolls every miss in melee.', tests, modifier: { reroll: 'failure' } },
  ],
};
