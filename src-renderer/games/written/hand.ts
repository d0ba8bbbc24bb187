import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { WrittenRules } from '@shared/engine/compile';
import type { AttackRule } from '@shared/engine/file/game';
import { marchingIn } from '@shared/engine/rules/marching';
import { canAct, offersTo, type Offer } from '@shared/engine/rules/offers';
import type { Referee } from '@shared/engine/rules/referee';
import type { Battle, State, Unit } from '@shared/engine/rules/state';
import { questionOf, type Question } from '@shared/engine/rules/turn';
import { isAiming } from '@shared/engine/rules/volleys';
import { unitOf } from '@shared/kit/forces';
import { moveLeft, type MovementRules } from '@shared/kit/march/steps';
import { useBattleControls, type BattleControls } from '../../table/battle/controls';
import { marchPreview } from '../../table/battle/march-preview';
import { usePlay } from '../../table/match/play';
import { marchAdvice } from './marching';
import { movePreview } from './move-preview';

/** The player's hand on an army of a written game. */
export interface Hand extends BattleControls<Battle, Question> {
  referee: Referee;
  /** How units march, in a game where they do. */
  way: MovementRules<State> | undefined;
  /** The first of the selection, if it can act. */
  lead: ComputedRef<Unit | undefined>;
  offers: ComputedRef<Offer[]>;
  /** The action that he has picked, where several would do the same kind of thing. */
  picked: Ref<string | null>;
  /** The attack that the keys are pointing at. */
  aim: Ref<{ attack: AttackRule; target: string } | null>;
  /** Degrees that he has turned the ghost of a move by. */
  turned: Ref<number>;
}

const RECORDS_AN_ORDER: readonly string[] = [
  'unitActivated',
  'unitRepositioned',
  'unitMoved',
  'unitFinished',
  'targetsChosen',
];

export function useHand(rules: WrittenRules): Hand {
  const referee = rules.refereeIn(usePlay<Battle>().state.value);
  const way = marchingIn(referee)?.way;
  const picked = shallowRef<string | null>(null);
  const aim: Hand['aim'] = shallowRef(null);
  const turned = shallowRef(0);
  const controls = useBattleControls<Battle, Question>(rules, {
    questionOf: (state) => questionOf(referee, state),
    free: (state, side) =>
      isAiming(state)
        ? state.aims.flatMap(({ unit }) => (unitOf(state, unit).side === side ? [unit] : []))
        : state.tasks.length > 0
          ? []
          : state.units.filter((unit) => canAct(referee, state, unit)).map(({ id }) => id),
    isMoving: (state) => state.phase === 'battle' && state.tasks.length === 0,
    slides: !way,
    reach: (state, unit) => (way ? moveLeft(way, state, unitOf(state, unit)) : 0),
    draft: (state, units, request, houseRules) =>
      way
        ? marchPreview(marchAdvice(referee, way, houseRules), state, units, request)
        : movePreview(
            { referee, state, houseRules, picked: picked.value, turned: turned.value },
            units,
            request,
          ),
    isOrder: ({ type }) => RECORDS_AN_ORDER.includes(type),
  });
  const { state, ordered, selected, free, moveRequest, handling } = controls;
  const lead = computed(() =>
    handling.value === 'moving' ? selected.value.find(({ id }) => id === ordered.value[0]) : undefined,
  );

  watch([state, () => lead.value?.id], () => ([picked.value, aim.value, turned.value] = [null, null, 0]));
  watch(moveRequest, (request) => request && (aim.value = null));
  // A unit that has begun to act stays in his hand, and one that has finished is let go, unless its card has a melee's odds to show.
  watch(
    [free, () => state.value.active],
    ([ready, active]) => {
      if (handling.value !== 'moving') return;
      if (active !== null && ready.includes(active)) controls.select([active]);
      else if (!way && controls.soleSelected.value && !lead.value) controls.select([]);
    },
    { immediate: true, flush: 'post' },
  );

  const offers = computed(() => (lead.value ? offersTo(referee, state.value, lead.value) : []));
  return { ...controls, referee, way, lead, offers, picked, aim, turned };
}
