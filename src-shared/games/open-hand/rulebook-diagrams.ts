import { resolveOptions } from '../../core/options';
import { present } from '../../core/refusal';
import type { Paragraph } from '../../kit/rulebook';
import { pictureOf } from '../../scene/arena/tableau';
import { box } from '../../scene/shapes';
import type { Fencer } from './duel';
import { startDuel } from './fencers';
import { duelOptions } from './options';
import { duelScenarios } from './scenarios';
import { duelTableau } from './tableau';

export const theMeasure: Paragraph['figure'] = () => {
  const duel = startDuel(present(duelScenarios[0], 'scenario').setup, resolveOptions(duelOptions));
  const fencers = duel.fencers.map((fencer): Fencer => ({
    ...fencer,
    intent: { blow: 'thrust', distance: fencer.weapon.length },
  }));
  return {
    caption: 'The spear is at its own ring, and strikes now. The sword has two more to close.',
    picture: pictureOf({
      ...duelTableau({ ...duel, fencers, distance: 'extra-long' }),
      bounds: box(-400, -296, 800, 400),
    }),
  };
};
