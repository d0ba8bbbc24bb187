import type { Dice } from '../../core/dice/dice';
import type { PlanPart, Tactics } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { total } from '../../core/totals';
import { standingsOf } from '../../kit/bodies/outcome';
import { findUnit, opponentOf, unitsOf } from '../../kit/forces';
import { prospectsOf } from '../../kit/prospects';
import { actionsLeft, canAct, needsActivating, offersTo, takesTurnsByUnit } from '../rules/offers';
import type { Action, Battle, State } from '../rules/state';
import { plainOrders } from './candidates';
import { coursesOf } from './courses';
import { drilledOrder, firstOrder, unitsInOrder } from './drilled';
import type { Knowledge } from './knowledge';
import { Outlook } from './outlook';
import { Places } from './places';
import { reasonFor } from './reasons';

/** Of how many units other orders are weighed, and how many for each. */
const [UNITS_WEIGHED, ORDERS_WEIGHED] = [1, 5];

/** Each begins another run of whims. */
const MOODS = Array.from({ length: 1024 }, (_, at) => Math.imul(2 * at + 1, 0x9e3779b1));

export function drilled(
  knowledge: Knowledge,
  view: State,
  side: SideId,
  dice: Dice,
  temperament?: Temperament,
): Action {
  return view.phase === 'deployment'
    ? { type: 'beginBattle', side }
    : drilledOrder(new Outlook(knowledge, view, side, temperament, dice.pick(MOODS)));
}

function otherOrders(outlook: Outlook): Action[] {
  const { referee, state } = outlook;
  const units = unitsInOrder(outlook).filter((unit) => canAct(referee, state, unit));
  return units.slice(0, UNITS_WEIGHED).flatMap((unit) => {
    const courses = coursesOf(outlook, unit);
    return courses
      .slice(0, ORDERS_WEIGHED)
      .flatMap((course) => firstOrder(outlook, unit, course, courses) ?? []);
  });
}

/** What a beginner does in place of an order: the first attack that comes to hand, or else straight at the nearest enemy. */
function headlong({ referee, state, knowledge }: Outlook, plan: Action): Action {
  const unit = findUnit(
    state,
    plan.type === 'move' ? (plan.moves[0]?.unit ?? '') : 'unit' in plan ? plan.unit : '',
  );
  if (!unit || needsActivating(referee, state, unit) || (plan.type === 'use' && plan.target === null))
    return plan;
  const offers = offersTo(referee, state, unit);
  const attack = offers.find((offer) => 'targets' in offer);
  if (attack) return plan.type === 'finish' ? plan : (plainOrders(referee, state, unit, attack)[0] ?? plan);
  const hasStruck = unit.turn.taken.some((name) => knowledge.worth.attacks.some((it) => it.name === name));
  const move =
    !hasStruck &&
    plan.type === 'move' &&
    state.victory.every(({ kind }) => kind === 'break') &&
    offers.find((offer) => 'allowance' in offer);
  return hasStruck
    ? { type: 'finish', side: plan.side, unit: unit.id }
    : (move && plainOrders(referee, state, unit, move)[0]) || plan;
}

/** What a side's places promise: the attacks that it has still to make in this turn, and how it stands for the next. */
function promiseOf(knowledge: Knowledge, state: State, side: SideId, temperament?: Temperament): number {
  const outlook = new Outlook(knowledge, state, side, temperament);
  const { referee } = knowledge;
  return total(unitsOf(state, side), (unit) => {
    const isToAct = (takesTurnsByUnit(referee) || state.playing === side) && !unit.turn.finished;
    const arsenal = knowledge.arsenalOf(
      knowledge.later[state.stage] ?? [],
      isToAct ? actionsLeft(referee, state, unit) : [],
    );
    const { pace } = knowledge.profileOf(referee.conditionOf(unit));
    const { standing, strike } = new Places(outlook, unit, pace).weigh(unit, unit.turn.moved, arsenal);
    return standing + (strike?.gain ?? 0);
  });
}

export function tacticsOf(
  knowledgeIn: (state: State) => Knowledge,
  handicaps: () => Tactics['handicaps'],
): Tactics<Battle> {
  let known: Tactics['handicaps'] | undefined;
  return {
    parts(view, side): PlanPart<Battle>[] {
      if (view.phase === 'deployment') return [];
      const outlook = new Outlook(knowledgeIn(view), view, side);
      return [{ vary: () => otherOrders(outlook), neglect: (plan) => headlong(outlook, plan) }];
    },
    evaluate(state, side, temperament) {
      const knowledge = knowledgeIn(state);
      const edge =
        promiseOf(knowledge, state, side, temperament) -
        0 * promiseOf(knowledge, state, opponentOf(state, side));
      return prospectsOf(state, standingsOf(state), side, edge, 2 * knowledge.worth.scale);
    },
    isExchangeOver: (_, now) => now.tasks.length === 0,
    isSearchOver: (from, now) => now.turn > from.turn + 1,
    samples: 24,
    stepsPerPart: 12_000,
    explain: (view, action) => reasonFor(new Outlook(knowledgeIn(view), view, action.side), action),
    get handicaps() {
      return (known ??= handicaps());
    },
  };
}
