// The computer's orders for units that march. The kit's doctrine moves them, by what it is told of the game's fighting.
import type { BattlePlan } from '../../core/rules/battle-plan';
import type { PlanPart } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import { unitsOf } from '../../kit/forces';
import { bestCharge } from '../../kit/march/doctrine';
import type { MovePlanned } from '../../kit/march/manoeuvres';
import type { Order } from '../../kit/march/steps';
import { armyMove, armyMoveParts, hasGivenOrders } from '../../kit/opponent/army-orders';
import { deploymentParts } from '../../kit/opponent/dispositions';
import { chanceOfWinning, readingsOf } from '../../kit/opponent/evaluation';
import type { Doctrine } from '../../kit/opponent/opponent';
import { askedBy, orderOf } from '../rules/answers';
import { actionRefusal, canAct } from '../rules/offers';
import type { Referee } from '../rules/referee';
import type { Action, Battle, State } from '../rules/state';
import { coursesOf, orderFor } from './courses';
import { estimatesOf, manoeuvresOf } from './estimates';
import { formationFor, formationOf } from './forming';
import type { Knowledge } from './knowledge';
import type { Outlook } from './outlook';

export type Weighing = Omit<Doctrine<Battle>, 'strengthsIn' | 'drilled' | 'explain' | 'handicaps'>;

function asOrder(plan: MovePlanned): Action {
  return plan.type === 'move' ? plan : { type: 'endPhase', side: plan.side };
}

/** A change of formation comes before any unit moves. */
function drill(
  knowledge: Knowledge,
  state: State,
  side: SideId,
  plan: BattlePlan,
  shunned: readonly string[] = [],
): Action | undefined {
  const { referee } = knowledge;
  const actions = referee
    .phaseOf(state)
    .actions.filter((it) => formationOf(it) !== null && !shunned.includes(it.name));
  for (const unit of actions.length === 0 || hasGivenOrders(manoeuvresOf(knowledge), state, side, plan)
    ? []
    : unitsOf(state, side)) {
    if (unit.turn.taken.length > 0 || !canAct(referee, state, unit)) continue;
    const { formation } = formationFor(knowledge, state, unit);
    const action = formation !== unit.formation && actions.find((it) => formationOf(it) === formation);
    if (action && !actionRefusal(referee, state, unit, action))
      return { type: 'use', side, unit: unit.id, action: action.name, target: null };
  }
  return undefined;
}

/** Any attack, or action on itself, that some unit would gain by now. */
function otherAction(outlook: Outlook, shunned: readonly string[]): Action | undefined {
  const { referee, state, side } = outlook;
  for (const unit of unitsOf(state, side).filter((it) => canAct(referee, state, it))) {
    for (const course of coursesOf(outlook, unit)) {
      const order = orderFor(outlook, unit, course);
      if (order?.type === 'finish') break;
      if (
        order?.type === 'use' &&
        !shunned.includes(order.action) &&
        !actionRefusal(referee, state, unit, referee.actionNamed(order.action))
      )
        return order;
    }
  }
  return undefined;
}

function hasOtherActions(referee: Referee, state: State): boolean {
  return referee.phaseOf(state).actions.some((it) => it.kind !== 'march' && formationOf(it) === null);
}

/** The whole army's move is one plan. After it, only those whose quarry has run charge again. */
export function marchingOrder(
  knowledge: Knowledge,
  state: State,
  side: SideId,
  outlook: () => Outlook,
  plan: BattlePlan,
  shunned: readonly string[],
): Action {
  const estimates = estimatesOf(knowledge);
  const first =
    drill(knowledge, state, side, plan, shunned) ??
    (hasOtherActions(knowledge.referee, state) ? otherAction(outlook(), shunned) : undefined);
  if (first || estimates.drill.moverIn(state) !== side) return first ?? { type: 'endPhase', side };
  for (const unit of unitsOf(state, side).filter(({ turn }) => turn.balked)) {
    const steps = bestCharge(estimates, state, unit, 0)?.move.steps;
    if (steps) return { type: 'move', side, orders: [{ unit: unit.id, steps }] };
  }
  return asOrder(armyMove(manoeuvresOf(knowledge), state, side, plan));
}

function partsOf(knowledge: Knowledge, view: State, side: SideId, plan: BattlePlan): PlanPart<Battle>[] {
  const [{ referee }, estimates] = [knowledge, estimatesOf(knowledge)];
  if (view.phase === 'deployment') return deploymentParts(estimates, view, side, plan);
  if (view.phase === 'initiative')
    return [{ vary: () => [true, false].map((moveFirst) => ({ type: 'chooseOrder', side, moveFirst })) }];
  const asked = askedBy(referee, view, view.tasks[0]);
  if (asked?.about === 'reactions')
    return [
      { vary: (plan) => [plan], neglect: () => orderOf(side, { kind: 'decline', unit: null, name: null }) },
    ];
  if (estimates.drill.moverIn(view) !== side || drill(knowledge, view, side, plan)) return [];
  const isMarch = ({ type }: Action): boolean => type === 'move' || type === 'endPhase';
  return armyMoveParts<Battle, State, Order>(manoeuvresOf(knowledge), view, side, plan).map(
    ({ piece, vary, rash }) => ({
      piece,
      vary: (action) => (isMarch(action) ? vary(action).map((it) => asOrder(it as MovePlanned)) : [action]),
      rash: (action) => (isMarch(action) && rash ? asOrder(rash(action) as MovePlanned) : action),
    }),
  );
}

export function marchingTactics({ game }: Referee, knowledgeIn: (state: State) => Knowledge): Weighing {
  const last = game.phases.findLastIndex(({ actions }) => actions.some(({ kind }) => kind === 'march'));
  const isPastMoving = ({ phase, stage }: State): boolean =>
    phase === 'closing' || (phase === 'battle' && stage > last);
  const sharesPhases = game.order.kind === 'initiative';
  return {
    parts: (view, side, plan) => partsOf(knowledgeIn(view), view, side, plan),
    evaluate: (state, side, plan) => chanceOfWinning(estimatesOf(knowledgeIn(state)), state, side, plan),
    readings: (state, side, plan, piece) =>
      readingsOf(estimatesOf(knowledgeIn(state)), state, side, plan, piece),
    isExchangeOver: () => true,
    isAnswerOver: (from, now) =>
      !sharesPhases || from.turn === 0 || isPastMoving(now) || now.turn > from.turn,
    isSearchOver: (from, now) =>
      now.turn > from.turn + 1 ||
      (now.turn > from.turn && isPastMoving(now) && (sharesPhases || now.playing === from.playing)),
    samples: 1,
    lapses: 2,
    stepsPerPart: 300,
  };
}
