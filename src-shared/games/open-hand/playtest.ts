import { resolveOptions } from '../../core/options';
import { sentenceCase } from '../../core/words';
import { fighterDials } from '../../kit/arena/experiment-fields';
import type { ReadyExperiment, PlaytestSupport } from '../../kit/playtest';
import { intentsOf } from './blows';
import { BLOWS, WOUNDS, type Fencer, type OpenHand } from './duel';
import { fencerForm, isDown, worstWound } from './fencers';
import { duelOptions } from './options';
import { troopTags } from './rolls';

const FULL = WOUNDS.indexOf('incapacitated');

function strengthOf(fencer: Fencer): number {
  return isDown(fencer) ? 0 : FULL - WOUNDS.indexOf(worstWound(fencer));
}

export const PLAYTEST_SUPPORT: PlaytestSupport<OpenHand> = {
  measure: 'steps of wound',
  repertoire: () => BLOWS.map((id) => ({ id, name: sentenceCase(id), group: 'Blows' })),
  choice: (duel, action) =>
    action.type === 'declare'
      ? { taken: [action.blow], offered: [...new Set(intentsOf(duel, action.side).map(({ blow }) => blow))] }
      : { taken: [] },
  pieces: ({ fencers }) =>
    fencers.map((one) => ({
      id: one.id,
      name: one.name,
      side: one.id,
      strength: strengthOf(one),
      tags: troopTags(one),
    })),
  harm: (event) =>
    event.type === 'injured'
      ? [{ by: event.by, to: event.side, amount: Math.min(FULL, WOUNDS.indexOf(event.wound)) }]
      : [],
  dials: (setup) => fighterDials(fencerForm(resolveOptions(duelOptions)), setup),
  turn: ({ round }) => Math.max(1, round),
  leaders: ({ fencers }) =>
    fencers.filter((one) => strengthOf(one) === Math.max(...fencers.map(strengthOf))).map(({ id }) => id),
};

export const EXPERIMENTS: readonly ReadyExperiment[] = [
  {
    id: 'point-or-edge',
    name: 'The point or the edge?',
    question:
      'Tybalt always cuts, and Mercutio always thrusts. How much harder must a cut hit, to make up for coming second?',
    games: 2000,
    a: { scenario: 'rapier-and-dagger', players: { tybalt: 'always-cuts', mercutio: 'always-thrusts' } },
    sweep: { dial: 'cutBonus', values: [0, 1, 2, 3] },
  },
];
