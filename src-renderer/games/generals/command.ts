import { computed, type ComputedRef } from 'vue';
import { unitOf, unitsOf } from '@shared/field/forces';
import { movableUnits } from '@shared/field/march/reach';
import { moveLeft } from '@shared/field/march/steps';
import { generals } from '@shared/rules/generals';
import { awaitsOrder } from '@shared/rules/generals/command';
import { meleeForecast } from '@shared/rules/generals/forecasts';
import { WAY } from '@shared/rules/generals/movement';
import type { Generals } from '@shared/rules/generals/state';
import { questionOf, type Question } from '@shared/rules/generals/turn';
import { senseOf } from '../table/bodies';
import { useCommand, type Command as TableCommand, type Orders } from '../table/command';
import { marchDraft } from '../table/march-drafts';

export interface Command extends TableCommand<Generals> {
  question: ComputedRef<Question | null>;
}

const ORDERS: Orders<Generals> = {
  free(state, side) {
    const movable = movableUnits(WAY, state);
    const own = unitsOf(state, side);
    return own
      .filter(
        (unit) =>
          state.phase === 'stratagems' ||
          movable.includes(unit.id) ||
          (state.phase === 'movement' && awaitsOrder(state, unit)),
      )
      .map(({ id }) => id);
  },
  isDeploying: ({ phase }) => phase === 'deployment',
  isMoving: (state) => questionOf(state)?.about === 'movement',
  reach: (state, unit) => moveLeft(WAY, state, unitOf(state, unit)),
  draft: (state, units, wish, houseRules) =>
    marchDraft(senseOf(WAY, meleeForecast, houseRules), state, units, wish),
  isOrder: ({ type }) => type === 'unitMoved',
};

export function useGeneralsCommand(): Command {
  const command = useCommand(generals, ORDERS);
  return {
    ...command,
    question: computed(() => (command.side.value ? (questionOf(command.state.value)?.about ?? null) : null)),
  };
}
