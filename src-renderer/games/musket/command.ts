import { computed, type ComputedRef } from 'vue';
import { unitOf } from '@shared/field/forces';
import { movableUnits } from '@shared/field/march/reach';
import { moveLeft } from '@shared/field/march/steps';
import { musket } from '@shared/rules/musket';
import { meleeForecast } from '@shared/rules/musket/forecasts';
import { WAY } from '@shared/rules/musket/movement';
import type { Musket } from '@shared/rules/musket/state';
import { questionOf, type Question } from '@shared/rules/musket/turn';
import { senseOf } from '../table/bodies';
import { useCommand, type Command as TableCommand, type Orders } from '../table/command';
import { marchDraft } from '../table/march-drafts';

export interface Command extends TableCommand<Musket> {
  question: ComputedRef<Question | null>;
}

const ORDERS: Orders<Musket> = {
  free: (state) =>
    questionOf(state)?.about === 'targets' ? state.aims.map(({ unit }) => unit) : movableUnits(WAY, state),
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(WAY, state, unitOf(state, unit)),
  draft: (state, units, wish, houseRules) =>
    marchDraft(senseOf(WAY, meleeForecast, houseRules), state, units, wish),
  isOrder: ({ type }) => type === 'unitMoved' || type === 'targetsChosen',
};

export function useMusketCommand(): Command {
  const command = useCommand(musket, ORDERS);
  return {
    ...command,
    question: computed(() => (command.side.value ? (questionOf(command.state.value)?.about ?? null) : null)),
  };
}
