import { defineAsyncComponent, type Component } from 'vue';
import type { Topic } from '../client/manual-topics';

export interface GameView {
  /** The whole match screen, built on `MatchFrame` and `usePlay`. */
  view: Component;
  /** What sets a battle game apart from the others, for the shelf of its scenarios. */
  blurb?: string;
  /** Its page of the manual. */
  manual: Topic;
}

/** Each rule set's view, by its id. They load on first use, since each brings Pixi with it. */
export const GAMES: Readonly<Record<string, GameView>> = {
  chariots: {
    view: defineAsyncComponent(() => import('./chariots/RaceView.vue')),
    manual: 'racing#driving-under-the-chariots-rules',
  },
  hippodrome: {
    view: defineAsyncComponent(() => import('./hippodrome/RaceView.vue')),
    manual: 'racing#driving-in-the-hippodrome',
  },
  gladiators: {
    view: defineAsyncComponent(() => import('./gladiators/BoutView.vue')),
    manual: 'arena#fighting-a-bout',
  },
  'open-hand': {
    view: defineAsyncComponent(() => import('./open-hand/DuelView.vue')),
    manual: 'arena#fighting-a-duel',
  },
  generals: {
    view: defineAsyncComponent(() => import('./generals/BattleView.vue')),
    manual: 'generals',
    blurb: 'Great ancient battles, in which command is a resource to be spent.',
  },
  raygun: {
    view: defineAsyncComponent(() => import('./raygun/BattleView.vue')),
    manual: 'raygun',
    blurb: 'Squads, hordes and tanks on a dying planet.',
  },
  firefight: {
    view: defineAsyncComponent(() => import('./firefight/BattleView.vue')),
    manual: 'firefight',
    blurb: 'Single men, cover and suppression, against an enemy you have yet to spot.',
  },
  'madison-hill': {
    view: defineAsyncComponent(() => import('./madison-hill/BattleView.vue')),
    manual: 'madison-hill',
    blurb: 'Fantasy regiments, with heroes’ orders, prayers and spells.',
  },
};

const WRITTEN_GAME = defineAsyncComponent(() => import('./written/BattleView.vue'));

/** One view serves every game that is written in a file. */
export function viewFor({ id }: { id: string }): Component {
  return GAMES[id]?.view ?? WRITTEN_GAME;
}

export function topicFor({ id }: { id: string }): Topic {
  return GAMES[id]?.manual ?? 'battles';
}
