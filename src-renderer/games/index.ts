import { defineAsyncComponent, type Component } from 'vue';

export interface GameView {
  /** The whole match screen, built on `MatchFrame` and `usePlay`. */
  view: Component;
  /** What sets a battle game apart from the others, for the shelf of its scenarios. */
  blurb?: string;
}

/** Each rule set's view, by its id. They load on first use, since each brings Pixi with it. */
export const GAMES: Readonly<Record<string, GameView>> = {
  chariots: { view: defineAsyncComponent(() => import('./chariots/RaceView.vue')) },
  hippodrome: { view: defineAsyncComponent(() => import('./hippodrome/RaceView.vue')) },
  gladiators: { view: defineAsyncComponent(() => import('./gladiators/BoutView.vue')) },
  'open-hand': { view: defineAsyncComponent(() => import('./open-hand/DuelView.vue')) },
  generals: {
    view: defineAsyncComponent(() => import('./generals/BattleView.vue')),
    blurb: 'Great ancient battles, in which command is a resource to be spent.',
  },
  raygun: {
    view: defineAsyncComponent(() => import('./raygun/BattleView.vue')),
    blurb: 'Squads, hordes and tanks on a dying planet.',
  },
  firefight: {
    view: defineAsyncComponent(() => import('./firefight/BattleView.vue')),
    blurb: 'Single men, cover and suppression, against an enemy you have yet to spot.',
  },
  'madison-hill': {
    view: defineAsyncComponent(() => import('./madison-hill/BattleView.vue')),
    blurb: 'Fantasy regiments, with heroes’ orders, prayers and spells.',
  },
};

const WRITTEN_GAME = defineAsyncComponent(() => import('./written/BattleView.vue'));

/** One view serves every game that is written in a file. */
export function viewFor({ id }: { id: string }): Component {
  return GAMES[id]?.view ?? WRITTEN_GAME;
}
