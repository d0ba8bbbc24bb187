import { defineAsyncComponent, type Component } from 'vue';
import type { Scenario } from '@shared/core/rule-set';
import type { Picture } from '@shared/scene/shapes';

export interface GameView {
  /** The whole match screen, built on `MatchFrame` and `usePlay`. */
  view: Component;
  /** A scenario as it stands at the start. */
  picture?(scenario: Scenario): Promise<Picture>;
}

async function tablePicture(scenario: Scenario): Promise<Picture> {
  return (await import('./table/picture')).scenarioPicture(scenario);
}

/** Each rule set's view, by its id. They load on first use, since each brings Pixi with it. */
export const GAMES: Readonly<Record<string, GameView>> = {
  chariots: { view: defineAsyncComponent(() => import('./chariots/RaceView.vue')) },
  gladiators: { view: defineAsyncComponent(() => import('./gladiators/BoutView.vue')) },
  'open-hand': { view: defineAsyncComponent(() => import('./open-hand/DuelView.vue')) },
  ancients: {
    view: defineAsyncComponent(() => import('./ancients/BattleView.vue')),
    picture: tablePicture,
  },
  generals: { view: defineAsyncComponent(() => import('./generals/BattleView.vue')), picture: tablePicture },
  musket: { view: defineAsyncComponent(() => import('./musket/BattleView.vue')), picture: tablePicture },
  raygun: { view: defineAsyncComponent(() => import('./raygun/BattleView.vue')), picture: tablePicture },
  firefight: {
    view: defineAsyncComponent(() => import('./firefight/BattleView.vue')),
    picture: tablePicture,
  },
  'madison-hill': {
    view: defineAsyncComponent(() => import('./madison-hill/BattleView.vue')),
    picture: tablePicture,
  },
};
