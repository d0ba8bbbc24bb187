import { computed, type ComputedRef } from 'vue';
import { musket } from '@shared/games/musket';
import { meleeForecast } from '@shared/games/musket/forecasts';
import { MOVEMENT_RULES } from '@shared/games/musket/movement';
import type { Musket } from '@shared/games/musket/state';
import { questionOf, type Question } from '@shared/games/musket/turn';
import { unitOf } from '@shared/kit/forces';
import { movableUnits } from '@shared/kit/march/reach';
import { moveLeft } from '@shared/kit/march/steps';
import { senseOf } from '../../table/battle/bodies';
import { useCommand, type Command as TableCommand, type Orders } from '../../table/battle/command';
import { marchDraft } from '../../table/battle/march-drafts';

export interface Command extends TableCommand<Musket> {
  question: ComputedRef<Question | null>;
}

const ORDERS: Orders<Musket> = {
  free: (state) =>
    questionOf(state)?.about === 'targets'
      ? state.aims.map(({ unit }) => unit)
      : movableUnits(MOVEMENT_RULES, state),
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(MOVEMENT_RULES, state, unitOf(state, unit)),
  draft: (state, units, wish, houseRules) =>
    marchDraft(senseOf(MOVEMENT_RULES, meleeForecast, houseRules), state, units, wish),
  isOrder: ({ type }) => type === 'unitMoved' || type === 'targetsChosen',
};

export function useMusketCommand(): Command {
  const command = useCommand(musket, ORDERS);
  return {
    ...command,
    question: computed(() => (command.side.value ? (questionOf(command.state.value)?.about ?? null) : null)),
  };
}
