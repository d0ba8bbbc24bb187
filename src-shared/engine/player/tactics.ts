import type { Dice } from '../../core/dice/dice';
import type { BattlePlan } from '../../core/rules/battle-plan';
import type { PlanPart, Tactics } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { standingsOf } from '../../kit/bodies/outcome';
import { enemiesOf, findUnit, opponentOf, unitsOf } from '../../kit/forces';
import { opponentWith, type Doctrine, type Opponent } from '../../kit/opponent/opponent';
import { prospectsOf } from '../../kit/opponent/prospects';
import { isErrand, taskOf } from '../../kit/opponent/tasks';
import { askedBy } from '../rules/answers';
import { actionsLeft, needsActivating, offersTo, takesTurnsByUnit } from '../rules/offers';
import type { Referee } from '../rules/referee';
import { FRESH_TURN, type Action, type Battle, type State, type Unit } from '../rules/state';
import { isAiming } from '../rules/volleys';
import { drilledAnswer } from './answering';
import { plainOrders } from './candidates';
import { coursesOf } from './courses';
import { drilledOrder, firstOrder } from './drilled';
import { strengthsOf } from './estimates';
import { handicapsOf } from './handicaps';
import type { Knowledge } from './knowledge';
import { marchingOrder, marchingTactics, type Weighing } from './marching';
import { Outlook } from './outlook';
import { Places } from './places';
import { reasonFor } from './reasons';

/** How many of a unit's best courses are weighed again, over the whole table. */
const ORDERS_WEIGHED = 8;
/** The weight of the enemy's best blows in his next turn. */
const DANGER = 1.1;

/** Each begins another run of whims. */
const MOODS = Array.from({ length: 1024 }, (_, at) => Math.imul(2 * at + 1, 0x9e3779b1));

/** He never takes the `shunned` actions. */
function drilled(
  knowledge: Knowledge,
  view: State,
  side: SideId,
  dice: Dice,
  plan: BattlePlan,
  shunned: readonly string[],
): Action {
  const { referee } = knowledge;
  if (view.phase === 'deployment') return { type: 'beginBattle', side };
  if (view.phase === 'initiative')
    return { type: 'chooseOrder', side, moveFirst: wantsToGoFirst(knowledge, view, side) };
  if (isAiming(view)) return { type: 'shoot', side };
  const outlook = (): Outlook => new Outlook(knowledge, view, side, plan, dice.pick(MOODS));
  const asked = askedBy(referee, view, view.tasks[0]);
  if (asked) {
    const answers = asked.answers.filter(
      (it) => it.kind !== 'reaction' || !shunned.includes(it.reaction.action.name),
    );
    return drilledAnswer(outlook(), { ...asked, answers });
  }
  if (referee.game.blocks) return marchingOrder(knowledge, view, side, outlook, plan, shunned);
  const order = drilledOrder(outlook());
  const unit = 'action' in order && shunned.includes(order.action) && unitIn(view, order);
  return unit ? { type: 'finish', side, unit: unit.id } : order;
}

/** First when there is a blow to strike or to forestall, and otherwise second, to see what the enemy does. */
function wantsToGoFirst(knowledge: Knowledge, state: State, side: SideId): boolean {
  const { referee } = knowledge;
  const ground = referee.groundOf(state.table);
  return unitsOf(state, side).some((unit) => {
    const { pace } = knowledge.profileOf(referee.conditionOf(unit));
    return enemiesOf(state, side).some(
      (enemy) =>
        ground.isWithin(unit, enemy, pace + ground.contact) && !ground.isWithin(unit, enemy, ground.contact),
    );
  });
}

/** Other places for a unit that is to move or to stand. An attack was chosen by its exact odds, which no sample betters. */
function otherOrders(outlook: Outlook, order: Action): Action[] {
  const unit = unitIn(outlook.state, order);
  if (!unit || order.type === 'use' || order.type === 'activate') return [];
  const courses = coursesOf(outlook, unit);
  return courses
    .filter(({ kind }, rank) => kind === 'stay' || (kind === 'move' && rank < ORDERS_WEIGHED))
    .flatMap((course) => firstOrder(outlook, unit, course, courses) ?? []);
}

function unitIn(state: State, order: Action): Unit | undefined {
  return findUnit(
    state,
    order.type === 'reposition' ? (order.moves[0]?.unit ?? '') : 'unit' in order ? (order.unit ?? '') : '',
  );
}

/** What a beginner does in place of an order: the first attack that comes to hand, or else straight at the nearest enemy. */
function headlong({ referee, state, knowledge }: Outlook, order: Action, plan: BattlePlan): Action {
  const unit = unitIn(state, order);
  if (
    !unit ||
    needsActivating(referee, state, unit) ||
    (order.type === 'use' && referee.actionNamed(order.action).kind !== 'attack')
  )
    return order;
  const offers = offersTo(referee, state, unit);
  const attack = offers.find((offer) => 'targets' in offer);
  if (attack)
    return order.type === 'finish' ? order : (plainOrders(referee, state, unit, attack)[0] ?? order);
  const hasStruck = unit.turn.taken.some((name) => knowledge.worth.attacks.some((it) => it.name === name));
  const move =
    !hasStruck &&
    order.type === 'reposition' &&
    !isErrand(taskOf(plan, unit)) &&
    offers.find((offer) => 'allowance' in offer);
  return hasStruck
    ? { type: 'finish', side: order.side, unit: unit.id }
    : (move && plainOrders(referee, state, unit, move)[0]) || order;
}

/** The best that each enemy could do in his next turn, from where he is or from the best place that he can reach. */
function dangerTo(knowledge: Knowledge, state: State, side: SideId): number {
  const enemy = opponentOf(state, side);
  const units = state.units.map((unit) => (unit.side === enemy ? { ...unit, turn: FRESH_TURN } : unit));
  const outlook = new Outlook(knowledge, { ...state, units }, enemy);
  const { ground } = outlook;
  return total(unitsOf(outlook.state, enemy), (unit) => {
    const pace = knowledge.strikesOnTheMove ? ground.usable(outlook.profileOf(unit).pace) : 0;
    const places = new Places(outlook, unit, pace);
    if (places.near.length === 0) return 0;
    const moves = pace > 0 ? places.within(pace, knowledge.everything) : [];
    return Math.max(
      ...[places.weigh(unit, false, knowledge.everything), ...moves].map(({ strike }) => strike?.gain ?? 0),
    );
  });
}

/** What a side's places promise: the attacks that it has still to make in this turn, and how it stands for the next. */
function promiseOf(knowledge: Knowledge, state: State, side: SideId, plan: BattlePlan): number {
  const outlook = new Outlook(knowledge, state, side, plan);
  const { referee } = knowledge;
  const own = total(unitsOf(state, side), (unit) => {
    const isToAct = (takesTurnsByUnit(referee) || state.playing === side) && !unit.turn.finished;
    const arsenal = knowledge.arsenalOf(
      knowledge.later[state.stage] ?? [],
      isToAct ? actionsLeft(referee, state, unit) : [],
    );
    const { pace } = outlook.profileOf(unit);
    const { standing, strike } = new Places(outlook, unit, pace).weigh(unit, unit.turn.moved, arsenal);
    return standing + (strike?.gain ?? 0);
  });
  return own - DANGER * (1 - 0.5 * outlook.urgency) * dangerTo(knowledge, state, side);
}

function movingTactics(knowledgeIn: (state: State) => Knowledge): Weighing {
  return {
    parts(view, side, plan): PlanPart<Battle>[] {
      if (view.phase !== 'battle' || view.tasks.length > 0) return [];
      const outlook = new Outlook(knowledgeIn(view), view, side, plan);
      return [
        { vary: (action) => otherOrders(outlook, action), rash: (action) => headlong(outlook, action, plan) },
      ];
    },
    evaluate(state, side, plan) {
      const knowledge = knowledgeIn(state);
      const edge = promiseOf(knowledge, state, side, plan);
      return prospectsOf(state, standingsOf(state), side, edge, 2 * knowledge.worth.scale);
    },
    isExchangeOver: (_, now) => now.tasks.length === 0,
    isSearchOver: (from, now) => now.turn > from.turn + 1,
    samples: 4,
    lapses: 2,
    stepsPerPart: 1200,
  };
}

export function opponentIn(plain: Referee, knowledgeIn: (state: State) => Knowledge): Opponent<Battle> {
  let known: Tactics['handicaps'] | undefined;
  const shunning =
    (never: readonly string[]): Doctrine<Battle>['drilled'] =>
    (view, side, dice, plan) =>
      drilled(knowledgeIn(view), view, side, dice, plan, never);
  return opponentWith<Battle>({
    ...(plain.game.blocks ? marchingTactics(plain, knowledgeIn) : movingTactics(knowledgeIn)),
    strengthsIn: (view) => strengthsOf(knowledgeIn(view)),
    drilled: shunning([]),
    habits: Object.fromEntries(
      plain.game.habits.map(({ id, name, never }) => [id, { name, choose: shunning(never) }]),
    ),
    explain: (view, action, plan) =>
      reasonFor(new Outlook(knowledgeIn(view), view, action.side, plan), action, plan),
    get handicaps() {
      return (known ??= handicapsOf(plain));
    },
  });
}
