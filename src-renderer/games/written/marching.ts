// What is said of a march that is being shaped, and of the melee that it would lead to.
import type { HouseRule } from '@shared/core/dice/roll';
import { isWithdrawal } from '@shared/engine/file/game';
import { askedBy } from '@shared/engine/rules/answers';
import { reactionsTo } from '@shared/engine/rules/charges';
import { evolve } from '@shared/engine/rules/evolve';
import type { Referee } from '@shared/engine/rules/referee';
import type { State } from '@shared/engine/rules/state';
import { meleeForecast } from '@shared/engine/shown/fights';
import { unitOf } from '@shared/kit/forces';
import { marchAll } from '@shared/kit/march/march';
import type { MoveAction, MovementRules } from '@shared/kit/march/steps';
import { isInMelee } from '@shared/kit/melee';
import { moveAdviceFor } from '../../table/battle/fight-odds';
import type { MoveAdvice } from '../../table/battle/march-preview';

/** The reactions that the odds of a charge cannot allow for: those that the enemy chooses, and running away. */
function warningsOf(referee: Referee, way: MovementRules<State>, state: State, action: MoveAction): string[] {
  const moves = marchAll(way, state, action);
  if ('refusal' in moves) return [];
  const after = moves.events.reduce(evolve, state);
  const warnings = moves.events
    .filter(({ charge }) => charge && !isInMelee(state, unitOf(state, charge.enemy)))
    .flatMap(({ unit }) => reactionsTo(referee, after, unitOf(after, unit)))
    .flatMap((task) => askedBy(referee, after, task)?.answers ?? [])
    .filter((answer) => answer.kind === 'reaction')
    .filter(({ reaction }) => !reaction.always || isWithdrawal(reaction.action))
    .map(
      ({ unit, name, reaction }) =>
        `${unitOf(state, unit).name} ${reaction.always ? 'will' : 'may'} ${name}.`,
    );
  return [...new Set(warnings)];
}

export function marchAdvice(
  referee: Referee,
  way: MovementRules<State>,
  houseRules: readonly HouseRule[],
): MoveAdvice<State> {
  return {
    ...moveAdviceFor(way, meleeForecast.bind(null, referee), houseRules),
    notesOn: (state, action) => warningsOf(referee, way, state, action),
  };
}
