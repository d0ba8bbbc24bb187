import { computed, ref, shallowRef, watch, type ComputedRef } from 'vue';
import { chanceThat } from '@shared/core/dice/odds';
import { counted, percent } from '@shared/core/words';
import { chartOdds } from '@shared/games/generals/forecasts';
import { layAmbush, markerBarred, swap, usualMarkers } from '@shared/games/generals/rules/deployment';
import type { Action } from '@shared/games/generals/rules/state';
import { RESULT_WORDS } from '@shared/games/generals/words';
import type { Point } from '@shared/space/pose';
import { useNotices } from '../../client/notices';
import {
  answers,
  firstOrSecond,
  nextUnit,
  orderChoice,
  reasonAgainst,
  type PanelButton,
} from '../../table/battle/choices';
import type { GeneralsControls } from './controls';

/** His choices outside his own movement: the bid, swaps and the ambush, who moves first, and inspiring. */
export interface Stratagems {
  choices: ComputedRef<PanelButton[]>;
  hint: ComputedRef<string>;
  /** The markers of the ambush that he is laying. */
  markers: ComputedRef<Point[]>;
  claims(at: Point): boolean;
}

export function useStratagems(controls: GeneralsControls): Stratagems {
  const { state, side, question, selected } = controls;
  const notices = useNotices();
  const bid = ref(0);
  const laying = shallowRef<{ unit: string; markers: Point[] } | null>(null);
  watch([state, side], () => ([bid.value, laying.value] = [0, null]));

  const main = (label: string, action: Action, barred?: string): PanelButton =>
    orderChoice(controls, { label, key: 'Enter', role: 'main' }, action, barred);

  function bidding(own: string): PanelButton[] {
    const purse = state.value.purses[own] ?? 0;
    return [
      { label: 'Bid less', key: 'J', disabled: bid.value === 0, run: () => bid.value-- },
      { label: 'Bid more', key: 'K', disabled: bid.value === purse, run: () => bid.value++ },
      main(`Bid ${bid.value} of your ${counted(purse, 'point')}`, {
        type: 'bid',
        side: own,
        points: bid.value,
      }),
    ];
  }

  function scheming(own: string): PanelButton[] {
    const { options } = state.value;
    if (laying.value) {
      const action = { type: 'ambush', side: own, ...laying.value } as const;
      const why =
        action.markers.length < 3
          ? 'Click the table for three markers.'
          : reasonAgainst(layAmbush(state.value, action));
      return [
        { label: 'Think again', key: 'H', role: 'listed', run: () => (laying.value = null) },
        main('Lay the ambush', action, why),
      ];
    }
    const [unit = '', other = ''] = selected.value.map(({ id }) => id);
    const exchange = { type: 'swap', side: own, unit, other } as const;
    const swapping = { label: `Swap, for ${options.swapCost}`, key: 'T' };
    const markers = usualMarkers(state.value, own);
    const barred = reasonAgainst(layAmbush(state.value, { side: own, unit, markers }));
    return [
      nextUnit(controls),
      orderChoice(controls, swapping, exchange, reasonAgainst(swap(state.value, exchange))),
      {
        label: `Ambush, for ${options.ambushCost}`,
        key: 'B',
        disabled: barred !== undefined,
        why: barred,
        run: () => (laying.value = { unit, markers }),
      },
      main('Done', { type: 'endStratagems', side: own }),
    ];
  }

  function inspiring(own: string): PanelButton[] {
    const { wavering, options } = state.value;
    if (!wavering) return [];
    const odds = chartOdds(state.value, wavering, controls.houseRules.value);
    const [holds, breaks] = ['holds', 'breaks'].map((result) => chanceThat(odds, (it) => it === result));
    return answers(
      controls,
      [
        `Inspire them: ${counted(options.inspireCost, 'point')}`,
        'R',
        `Hold ${percent(holds ?? 0)}${breaks ? `, break ${percent(breaks)}` : ''}`,
        { type: 'inspire', side: own, reroll: true },
      ],
      [
        'Let it stand',
        'H',
        `They ${RESULT_WORDS[wavering.result]}`,
        { type: 'inspire', side: own, reroll: false },
      ],
    );
  }

  const ASKED = {
    bid: bidding,
    stratagems: scheming,
    inspire: inspiring,
    order: (own: string) => firstOrSecond(controls, own),
    deployment: () => [],
    movement: () => [],
  };
  return {
    choices: computed(() => (side.value && question.value ? ASKED[question.value](side.value) : [])),
    hint: computed(() =>
      question.value !== 'stratagems'
        ? ''
        : laying.value
          ? 'Click the table to move the nearest marker.'
          : 'Pick one unit to hide, or with Shift two to swap.',
    ),
    markers: computed(() => laying.value?.markers ?? []),
    claims(at) {
      if (!laying.value || !side.value) return false;
      const { unit, markers } = laying.value;
      const barred = markerBarred(state.value, side.value, at);
      const gaps = markers.map(({ x, y }) => Math.hypot(x - at.x, y - at.y));
      if (barred) notices.say(barred.refusal.message, 'refusal');
      else
        laying.value = {
          unit,
          markers: markers.length < 3 ? [...markers, at] : markers.with(gaps.indexOf(Math.min(...gaps)), at),
        };
      return true;
    },
  };
}
