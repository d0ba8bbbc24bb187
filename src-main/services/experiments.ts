import { availableParallelism } from 'node:os';
import { positionOf, SeededSource } from '@shared/core/dice/seeded';
import { readExpression } from '@shared/workshop/odds/notation';
import { rollExpression, type Thrown } from '@shared/workshop/odds/rolling';
import { write } from '../store/database';
import { itemOf } from '../store/items';
import { insertMatch, matchFrom } from '../store/matches';
import { freshSeed, type Handlers } from './context';
import { EXPERIMENTS } from './documents';

export const experimentHandlers: Handlers<'experiment' | 'odds'> = {
  'experiment.create': EXPERIMENTS.create,
  'experiment.open': EXPERIMENTS.open,
  'experiment.save': EXPERIMENTS.save,
  'experiment.prepare': () => ({ seed: freshSeed(), workers: availableParallelism() }),
  'experiment.play': ({ work }, round) => work('playtest', round),
  async 'experiment.replay'({ db, catalog, work }, { name, ...game }) {
    const match = matchFrom(catalog, await work('replay', game));
    return write(db, () => itemOf(db, insertMatch(db, name, match)));
  },

  'odds.expression': ({ work }, { expression }) => work('expressionOdds', expression),
  'odds.test': ({ work }, question) => work('testOdds', question),
  'odds.matrix': ({ work }, question) => work('matrixOdds', question),
  'odds.roll'(_, { expression }) {
    const thrown: Thrown[] = [];
    const dice = new SeededSource(positionOf(freshSeed()));
    return { total: rollExpression(readExpression(expression), dice, thrown), thrown };
  },
};
