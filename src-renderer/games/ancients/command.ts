import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { HouseRule } from '@shared/core/dice/roll';
import type { SideId } from '@shared/core/side';
import {
  fieldOfFire,
  findUnit,
  isFighting,
  movableUnits,
  questionOf,
  unitsOf,
  type Action,
  type Ancients,
  type Question,
  type State,
  type Unit,
} from '@shared/rules/ancients';
import { useMatch } from '../../features/match/match-store';
import { usePlay } from '../../features/match/play';
import { draftOf, type Draft, type Wish } from './drafts';

/** The player's hand on his army: what he is asked, whom he has picked, and the order that he is shaping. */
export interface Command {
  state: ComputedRef<State>;
  houseRules: ComputedRef<readonly HouseRule[]>;
  /** Unlike `chooser`, it holds while his own last order is played out, so that he can be giving the next. */
  side: ComputedRef<SideId | null>;
  question: ComputedRef<Question | null>;
  /** His units that can be given an order now, from left to right. */
  free: ComputedRef<string[]>;
  selected: ComputedRef<Unit[]>;
  /** Those of the selection that are free. The first leads. */
  ordered: ComputedRef<string[]>;
  hovered: Ref<string | null>;
  wish: Ref<Wish | null>;
  draft: ComputedRef<Draft | null>;
  select(ids: readonly string[]): void;
  give(action: Action): Promise<void>;
  /** Gives the order that has been shaped, if it is legal. */
  confirm(): Promise<void>;
}

function freeUnits(state: State, side: SideId, question: Question | null): string[] {
  const own = unitsOf(state, side)
    .toSorted((a, b) => a.x - b.x)
    .map(({ id }) => id);
  if (question === 'deployment') return own;
  if (question === 'targets') return own.filter((id) => fieldOfFire(state, id)?.aim);
  const movable = movableUnits(state);
  return own.filter((id) => movable.includes(id));
}

export function useCommand(): Command {
  const store = useMatch();
  const { state, houseRules, act } = usePlay<Ancients>();
  const selection = shallowRef<readonly string[]>([]);
  const wish = shallowRef<Wish | null>(null);

  const side = computed(() => {
    if (store.replaying || store.at < store.frames.length) return null;
    const own = store.frames
      .at(-1)
      ?.events.every(({ type }) => type === 'unitMoved' || type === 'unitsDeployed');
    return store.running && !own ? null : (store.match?.chooser ?? null);
  });
  const question = computed(() => (side.value ? (questionOf(state.value)?.about ?? null) : null));
  const free = computed(() => (side.value ? freeUnits(state.value, side.value, question.value) : []));
  const selected = computed(() =>
    selection.value.flatMap((id) => findUnit(state.value, id) ?? []).filter(isFighting),
  );
  const ordered = computed(() => selection.value.filter((id) => free.value.includes(id)));
  const draft = computed(() => {
    if (!wish.value || (question.value !== 'deployment' && question.value !== 'movement')) return null;
    // A unit of his that is not free is still asked, so that the rules can say why not.
    const own = selected.value.filter((unit) => unit.side === side.value).map(({ id }) => id);
    return draftOf(state.value, ordered.value.length > 0 ? ordered.value : own, wish.value, houseRules.value);
  });

  function select(ids: readonly string[]): void {
    selection.value = ids;
    wish.value = null;
  }

  async function give(action: Action): Promise<void> {
    // A second press before the first is answered would be meant for a state that has gone.
    if (store.waiting === 0) await act(action);
  }

  async function confirm(): Promise<void> {
    const [action, given] = [draft.value?.action, wish.value];
    if (action) await give(action);
    if (wish.value !== given) return;
    wish.value = null;
    // A line is let go once it has moved, so that the next drag takes one unit only.
    if (action?.type === 'move' && selection.value.length > 1) select([]);
  }

  watch([() => state.value.phase, () => state.value.waiting[0]], () => select([]));
  watch(state, () => (wish.value = null));

  const hovered = ref<string | null>(null);
  return {
    state,
    houseRules,
    side,
    question,
    free,
    selected,
    ordered,
    hovered,
    wish,
    draft,
    select,
    give,
    confirm,
  };
}
