import { computed, type ComputedRef } from 'vue';
import type { HouseRule } from '@shared/core/dice/roll';
import type { Game } from '@shared/core/rules/rules';
import type { SideId } from '@shared/core/side';
import type { LessonPicker } from './lessons';
import { useMatch } from './match-store';
import type { PlaySurface } from './play-surface';

/** What a rule set's view needs of the match on screen, in that rule set's own types. */
export interface Play<G extends Game> {
  /** The state on screen. It lags the stored one while steps are animated, and in a replay. */
  state: ComputedRef<G['state']>;
  /** The human side that may choose now; null while anything else is going on. */
  chooser: ComputedRef<SideId | null>;
  houseRules: ComputedRef<readonly HouseRule[]>;
  /** Says whether it was accepted. A refusal is shown to the user. */
  act(action: G['action']): Promise<boolean>;
  edit(edit: G['edit']): Promise<void>;
  /** Nothing is played until the view has attached its board. */
  attach(board: PlaySurface<G>, teacher?: LessonPicker<G['state']>): void;
}

export function usePlay<G extends Game>(): Play<G> {
  const store = useMatch();
  return {
    state: computed(() => store.shown as G['state']),
    chooser: computed(() => store.chooser),
    houseRules: computed(() => store.match?.houseRules ?? []),
    act: store.act,
    edit: store.edit,
    attach: (board, teacher) => store.attach(board, (teacher as LessonPicker | undefined) ?? null),
  };
}
