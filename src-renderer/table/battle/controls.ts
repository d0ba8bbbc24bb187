import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { HouseRule } from '@shared/core/dice/roll';
import { present } from '@shared/core/refusal';
import type { SideId } from '@shared/core/side';
import { findUnit, isFighting, unitsOf } from '@shared/kit/forces';
import { lineOf } from '@shared/kit/line';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { tableRulesOf, type TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { TableGame } from '@shared/kit/tabletop';
import { pieceAmong, type Piece } from '@shared/scene/table/piece';
import type { Point } from '@shared/space/pose';
import { useNotices } from '../../client/notices';
import { useMatch } from '../match/match-store';
import { usePlay } from '../match/play';
import { deploymentPreview, type OrderPreview, type MoveRequest } from './order-preview';
import { placingPreview, roughMove } from './rough-move';

/** How one rule set's units are given orders, once the armies are deployed. */
export interface OrderRules<G extends TableGame, Question extends string> {
  /** What the game is asking, if anything. */
  questionOf(state: G['state']): { about: Question } | null;
  /** The units of the choosing side that can be given an order now. Attached ones may be among them. */
  free(state: G['state'], side: SideId): readonly string[];
  /** Whether he is placing his army now. Unless given, that is all that happens before the first turn. */
  isDeploying?(state: G['state']): boolean;
  /** Whether drags and the arrow keys shape orders now. */
  isMoving(state: G['state']): boolean;
  /** The arrow keys slide a unit's ghost about, as in deployment, and do not march it. */
  slides?: boolean;
  /** The most inches that the keys may ask of a unit. */
  reach(state: G['state'], unit: string): number;
  draft(
    state: G['state'],
    units: readonly string[],
    moveRequest: MoveRequest,
    houseRules: readonly HouseRule[],
  ): OrderPreview<G['action']> | null;
  /** Whether an event only records an order. While such events are played, he can be giving the next. */
  isOrder(event: G['event']): boolean;
}

/** The player's hand on his army: whom he has picked, and the order that he is shaping. */
export interface BattleControls<G extends TableGame = TableGame, Question extends string = string> {
  rules: TableRules<G>;
  state: ComputedRef<G['state']>;
  houseRules: ComputedRef<readonly HouseRule[]>;
  pieces: ComputedRef<Piece[]>;
  /** Unlike `chooser`, it holds while his own last order is played out. It is null while he is umpire. */
  side: ComputedRef<SideId | null>;
  /** What he is being asked. */
  question: ComputedRef<Question | null>;
  /** What drags do now. */
  handling: ComputedRef<'deploying' | 'moving' | null>;
  /** At a real table, any unit may be dragged to where its figures stand. */
  mayPlace: ComputedRef<boolean>;
  /** His units that can be given an order now, from left to right. */
  free: ComputedRef<string[]>;
  selected: ComputedRef<G['state']['units']>;
  /** The selected unit, if it is alone and his own. */
  soleSelected: ComputedRef<G['state']['units'][number] | undefined>;
  /** Those of the selection that are free. The first leads. */
  ordered: ComputedRef<string[]>;
  hovered: Ref<string | null>;
  /** Where the pointer is on the table. */
  pointer: Ref<Point | null>;
  slides: boolean;
  moveRequest: Ref<MoveRequest | null>;
  draft: ComputedRef<OrderPreview<G['action']> | null>;
  reach(unit: string): number;
  /** A unit's own piece, or that of the unit that it is attached to. */
  pieceOf(unit: string): Piece | undefined;
  select(ids: readonly string[]): void;
  give(action: G['action']): Promise<void>;
  /** Gives the order that has been shaped, if it is legal. */
  confirm(): Promise<void>;
}

export function useBattleControls<G extends TableGame, Question extends string>(
  ruleSet: RuleSet<G>,
  orders: OrderRules<G, Question>,
): BattleControls<G, Question> {
  const rules = present(tableRulesOf<G>(ruleSet), 'tabletop');
  const store = useMatch();
  const { state, houseRules, act } = usePlay<G>();
  const selection = shallowRef<readonly string[]>([]);
  const moveRequest = shallowRef<MoveRequest | null>(null);

  const pieces = computed(() => rules.tabletop.pieces(state.value));
  const pieceOf = (id: string): Piece | undefined => pieceAmong(pieces.value, id);

  const side = computed(() => {
    if (store.replaying || store.umpiring || store.copying || store.at < store.frames.length) return null;
    const own = store.frames
      .at(-1)
      ?.events.every((event) => event.type === 'unitsDeployed' || orders.isOrder(event));
    return store.running && !own ? null : (store.match?.chooser ?? null);
  });
  const handling = computed(() => {
    if (side.value === null) return null;
    return (orders.isDeploying?.(state.value) ?? state.value.turn === 0)
      ? 'deploying'
      : orders.isMoving(state.value)
        ? 'moving'
        : null;
  });
  const free = computed(() => {
    if (side.value === null) return [];
    const ids =
      handling.value === 'deploying'
        ? unitsOf(state.value, side.value).map(({ id }) => id)
        : orders.free(state.value, side.value);
    return ids.toSorted((a, b) => (pieceOf(a)?.x ?? 0) - (pieceOf(b)?.x ?? 0));
  });
  const selected = computed(() =>
    selection.value.flatMap((id) => (store.umpiring || pieceOf(id) ? (findUnit(state.value, id) ?? []) : [])),
  );
  const ordered = computed(() => selection.value.filter((id) => free.value.includes(id)));
  const mayPlace = computed(
    () =>
      store.table !== null &&
      store.live &&
      !store.copying &&
      !store.umpiring &&
      !store.match?.computerToChoose &&
      store.mayUmpire,
  );
  const draft = computed(() => {
    const request = moveRequest.value;
    if (!request) return null;
    const picked = mayPlace.value ? lineOf(selected.value.filter(isFighting)) : null;
    if (picked && (!handling.value || !free.value.includes(picked[0].id)))
      return placingPreview(rules, state.value, picked, request);
    if (!handling.value) return null;
    // A unit of his that is not free is still asked, so that the rules can say why not.
    const own = selected.value.filter((unit) => unit.side === side.value);
    const units = ordered.value.length > 0 ? own.filter(({ id }) => free.value.includes(id)) : own;
    const line = lineOf(units.filter(isFighting));
    if (handling.value === 'deploying') {
      const deployed = line && deploymentPreview(rules, state.value, line, request);
      return picked && !deployed?.action
        ? placingPreview(rules, state.value, picked, request, deployed?.problem)
        : deployed;
    }
    const ids = units.map(({ id }) => id);
    const drafted = (on: G['state'], asked: MoveRequest): OrderPreview<G['action']> | null =>
      orders.draft(on, ids, asked, houseRules.value);
    return picked && line?.length === ids.length
      ? roughMove(rules, state.value, line, request, drafted)
      : drafted(state.value, request);
  });

  function select(ids: readonly string[]): void {
    selection.value = ids;
    moveRequest.value = null;
  }

  async function give(action: G['action']): Promise<void> {
    // A second press before the first is answered would be meant for a state that has gone.
    if (store.waiting === 0) await act(action);
  }

  async function place(
    action: G['action'] | null | undefined,
    { before, after }: NonNullable<OrderPreview['placings']>,
  ): Promise<void> {
    if (store.waiting > 0) return;
    try {
      if (before) await store.edit(before);
      if (action) await store.act(action, after);
    } catch (error) {
      useNotices().report(error);
    }
  }

  async function confirm(): Promise<void> {
    const [action, placings, given] = [draft.value?.action, draft.value?.placings, moveRequest.value];
    // A line is let go once it has advanced, so that the next drag takes one unit only.
    const lettingGo = handling.value === 'moving' && given?.kind !== 'wheel' && selection.value.length > 1;
    if (placings) await place(action, placings);
    else if (action) await give(action);
    if (moveRequest.value !== null && moveRequest.value !== given) return;
    moveRequest.value = null;
    if (action && lettingGo) select([]);
  }

  const moment = computed(() => {
    const { turn, phase } = rules.prompt(state.value, null);
    return `${turn} ${phase}`;
  });
  const lastSide = ref(side.value);
  watch(side, () => (lastSide.value = side.value ?? lastSide.value));
  watch([moment, lastSide], () => select([]));
  watch(state, () => (moveRequest.value = null));

  return {
    rules,
    state,
    houseRules,
    pieces,
    side,
    handling,
    mayPlace,
    free,
    selected,
    ordered,
    moveRequest,
    draft,
    pieceOf,
    select,
    give,
    confirm,
    question: computed(() => (side.value ? (orders.questionOf(state.value)?.about ?? null) : null)),
    soleSelected: computed(() =>
      selected.value.length === 1 ? selected.value.find((unit) => unit.side === side.value) : undefined,
    ),
    hovered: ref<string | null>(null),
    pointer: shallowRef<Point | null>(null),
    slides: orders.slides ?? false,
    reach: (unit) => orders.reach(state.value, unit),
  };
}
