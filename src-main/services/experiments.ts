import { availableParallelism } from 'node:os';
import { positionOf, SeededSource } from '@shared/core/dice/seeded';
import { readExpression } from '@shared/workshop/odds/notation';
import { rollExpression, type Thrown } from '@shared/workshop/odds/rolling';
import { checkedExperiment, type Experiment } from '@shared/workshop/playtest/design';
import { experimentInWords } from '@shared/workshop/playtest/reading';
import { catalogOf } from '../store/catalog';
import { write } from '../store/database';
import { itemOf } from '../store/items';
import { insertMatch, matchFrom } from '../store/matches';
import { documentsOf } from '../store/workshop';
import { freshSeed, type Handlers, type ItemBehaviour } from './context';
import { create, kindOf, open, save, type DocumentKind } from './document-kind';

const EXPERIMENTS: DocumentKind<Experiment> = {
  kind: 'experiment',
  checked: checkedExperiment,
  ...documentsOf('experiment', experimentInWords),
};

export const experimentKind: ItemBehaviour = kindOf(EXPERIMENTS);

export const experimentHandlers: Handlers<'experiment' | 'odds'> = {
  'experiment.create': ({ db }, { name, content }) => create(db, EXPERIMENTS, name, content),
  'experiment.open': ({ db }, { id }) => open(db, EXPERIMENTS, id),
  'experiment.save': ({ db }, { content, ...at }) => save(db, EXPERIMENTS, at, content),
  'experiment.prepare': () => ({ seed: freshSeed(), workers: availableParallelism() }),
  'experiment.play': ({ work }, round) => work('playtest', round),
  async 'experiment.replay'({ db, work }, { name, ...game }) {
    const match = matchFrom(catalogOf(db), await work('replay', game));
    return write(db, () => itemOf(db, insertMatch(db, name, match)));
  },

  'odds.expression': ({ work }, { expression }) => work('expressionOdds', expression),
  'odds.test': ({ work }, question) => work('testOdds', question),
  'odds.matrix': ({ work }, question) => work('matrixOdds', question),
  'odds.roll'(_, { expression }) {
    const thrown: Thrown[] = [];
    const total = rollExpression(
      readExpression(expression),
      new SeededSource(positionOf(freshSeed())),
      thrown,
    );
    return { total, thrown };
  },
};
