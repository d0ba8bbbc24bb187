import { total } from '../../core/totals';
import { sentenceCase } from '../../core/words';
import { fighterDials } from '../../kit/arena/experiment-fields';
import type { ReadyExperiment, PlaytestSupport } from '../../kit/playtest';
import type { Gladiators } from './bout';
import { MANEUVERS } from './options';
import { standing } from './positions';
import { choicesOf } from './round';
import { troopTags } from './trials';
import { gladiatorForm } from './types';

export const PLAYTEST_SUPPORT: PlaytestSupport<Gladiators> = {
  measure: 'wounds',
  repertoire: () =>
    ['move', 'attack', 'maneuver', 'pass'].map((id) => ({ id, name: sentenceCase(id), group: 'Actions' })),
  choice: (bout, { type, side }) => ({
    taken: [type],
    offered: [...new Set(choicesOf(bout, side).map((action) => action.type))],
  }),
  pieces: ({ fighters }) =>
    fighters.map((one) => {
      const { id, name, side, stamina, wounds } = one;
      return { id, name, side, strength: Math.max(0, stamina - wounds), tags: troopTags(one) };
    }),
  harm: (event) =>
    event.type === 'woundTested' && !event.roll.passed ? [{ by: event.by, to: event.at, amount: 1 }] : [],
  dials: (setup) => fighterDials(gladiatorForm, setup),
  turn: ({ round }) => Math.max(1, round),
  leaders(bout) {
    const left = bout.sides.map(({ id }) => total(standing(bout, id), (one) => one.stamina - one.wounds));
    return bout.sides.filter((_, index) => left[index] === Math.max(...left)).map(({ id }) => id);
  },
};

export const EXPERIMENTS: readonly ReadyExperiment[] = [
  {
    id: 'is-maneuvering-worth-it',
    name: 'Is maneuvering worth it?',
    question:
      'Nocan always maneuvers, and Axel always attacks. Under which of the three settings are the two equally worth choosing?',
    games: 4000,
    a: { scenario: 'nocan-v-axel', players: { nocan: 'always-maneuvers', axel: 'always-attacks' } },
    sweep: { dial: 'maneuver', values: MANEUVERS },
  },
];
