import { readingsOf } from '../../../kit/opponent/evaluation';
import { opponentWith } from '../../../kit/opponent/opponent';
import type { MadisonHill } from '../rules/game';
import { drilled } from './drilled';
import { ESTIMATES, evaluate, foreseen } from './evaluation';
import { explain } from './reasons';
import { parts } from './variations';

const tests = ['madison-hill.hit'];

export const OPPONENT = opponentWith<MadisonHill>({
  strengthsIn: () => ESTIMATES,
  drilled,
  readings: (state, side, plan, piece) =>
    readingsOf(ESTIMATES, foreseen(state, side).after, side, plan, piece),
  lapses: 1,
  parts,
  evaluate,
  isExchangeOver: () => true,
  // To the point where next turn's melees begin, which the evaluation can reckon without dice.
  isSearchOver: (from, now) => now.turn > from.turn && now.phase === 'melee',
  samples: 4,
  stepsPerPart: 900,
  explain,
  handicaps: [
    { description: 'Rerolls 1s to hit.', tests, modifier: { reroll: 'ones' } },
    { description: 'Rerolls every miss in melee.', tests, modifier: { reroll: 'failure' } },
  ],
});
