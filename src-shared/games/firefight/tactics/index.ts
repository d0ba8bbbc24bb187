import { Dice } from '../../../core/dice/dice';
import type { BattlePlan } from '../../../core/rules/battle-plan';
import type { SideId } from '../../../core/side';
import { best, total } from '../../../core/totals';
import { standingsOf } from '../../../kit/bodies/outcome';
import { isFighting, unitOf, unitsOf } from '../../../kit/forces';
import { opponentWith } from '../../../kit/opponent/opponent';
import { prospectsOf } from '../../../kit/opponent/prospects';
import type { Point } from '../../../space/pose';
import { likeliestTarget } from '../rules/fire';
import { orderBarred } from '../rules/orders';
import { veiled } from '../rules/secrecy';
import {
  isPace,
  isSuppressed,
  type Action,
  type Firefight,
  type Man,
  type Order,
  type State,
} from '../rules/state';
import { questionOf } from '../rules/turn';
import { movingOrders, standingOrders } from './choices';
import { acting, drilled, isBeaten, tempered } from './doctrine';
import { explain } from './reasons';
import { inchesToGoal, situationOf } from './situation';
import { STRENGTHS, worthOfOrder, worthOfPlace, type Weights } from './worth';

/** Found by playing veterans with weights drawn by lot against drilled players, and moving towards those who won. */
const EXPERIENCE: Weights = {
  kill: 1,
  pin: 0.25,
  risk: 0.7,
  blind: 0.17,
  exposed: 0.55,
  unknown: 0.35,
  angle: 0.16,
  reach: 0.05,
  bombed: 0.18,
  next: 0.2,
  overwatch: 0.11,
  progress: 0.04,
  haste: 0.17,
  grenade: 0.03,
  crowd: 0.01,
};

/** A veteran weighs so many of his best orders in full. */
const SHORT_LIST = 6;

/** A man who means to move does better to wait, until friends have given their fire and the enemy has spent his reactions. */
function patiently(view: State, side: SideId, plan: BattlePlan): Action {
  const usual = drilled(view, side, plan);
  const [order] = usual.type === 'act' ? usual.orders : [];
  return order && isPace(order.deed) && !unitOf(view, order.unit).turn.waited
    ? { type: 'wait', side }
    : usual;
}

function otherWays(view: State, side: SideId, plan: BattlePlan): Action[] {
  const { situation, man } = acting(view, side, plan);
  const orders = [
    ...standingOrders(situation, man),
    ...movingOrders(situation, man, ['advance', 'sprint']),
    ...movingOrders(situation, man, ['crawl']),
  ];
  return orders
    .map((order) => ({ order, worth: worthOfOrder(situation, EXPERIENCE, man, order) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, SHORT_LIST)
    .map(({ order }) => ({ type: 'act', side, orders: [order] }));
}

/** An order that has just been given is weighed by itself. Otherwise it is where each man stands, and who is suppressed. */
function evaluate(whole: State, side: SideId, plan: BattlePlan): number {
  const state = veiled(whole, side);
  const weights = tempered(EXPERIENCE, plan.temperament);
  const [task] = state.tasks;
  const worthOf = (man: Man): number => {
    const situation = situationOf(state, man, plan);
    return task
      ? worthOfOrder(situation, weights, man, task.order, true)
      : worthOfPlace(situation, weights, man, situation.from, man.deed) / 2;
  };
  const pinned = total(state.units, (man) =>
    isFighting(man) && isSuppressed(state, man) ? (man.side === side ? -1 : 1) : 0,
  );
  const edge =
    weights.pin * pinned + total(task ? [unitOf(state, task.order.unit)] : unitsOf(state, side), worthOf);
  return prospectsOf(state, standingsOf(state), side, edge, 1);
}

/** He fires at whoever shows, and otherwise goes on as fast as he can walk, whatever cover there is. */
function headlong(view: State, side: SideId, plan: BattlePlan): Action | undefined {
  const { situation, man } = acting(view, side, plan);
  const toGo = (to: Point | undefined): number => inchesToGoal(situation, situation.survey.spot(to ?? man));
  const onward = movingOrders(situation, man, ['advance']).filter(({ to }) => toGo(to) < toGo(man));
  const order =
    standingOrders(situation, man).find(({ deed }) => deed === 'aim') ?? best(onward, ({ to }) => -toGo(to));
  return order && { type: 'act', side, orders: [order] };
}

/** He advances as anyone would until he has an enemy in sight, and from then on he stands and takes aim. */
function tradingFire(view: State, side: SideId, _dice: Dice, plan: BattlePlan): Action {
  const usual = drilled(view, side, plan);
  if (usual.type !== 'act') return usual;
  const { situation, man } = acting(view, side, plan);
  const target = likeliestTarget(situation.state, { ...man, deed: 'aim' });
  const order: Order | undefined = target && { unit: man.id, deed: 'aim', targets: [target.id] };
  return order && !orderBarred(situation.state, man, order) ? { ...usual, orders: [order] } : usual;
}

export const OPPONENT = opponentWith<Firefight>({
  strengthsIn: () => STRENGTHS,
  drilled: (view, side, _dice, plan) => drilled(view, side, plan),
  opening: (view, side, _dice, plan) => patiently(view, side, plan),
  habits: { 'trades-fire': { name: 'Only trades fire', choose: tradingFire } },
  parts(view, side, plan) {
    if (questionOf(view)?.about !== 'action' || isBeaten(view, side)) return [];
    return [
      {
        vary: (action) => (action.type === 'wait' ? [] : otherWays(view, side, plan)),
        rash: (action) => headlong(view, side, plan) ?? action,
      },
    ];
  },
  evaluate,
  lapses: 2,
  isExchangeOver: () => true,
  isSearchOver: (from, now) => now.turn > from.turn,
  samples: 1,
  stepsPerPart: 900,
  explain,
  handicaps: [
    {
      description: 'One more die to spot and to react.',
      tests: ['firefight.spot', 'firefight.react'],
      modifier: { dice: 1 },
    },
    {
      description: 'One more cover die against every hit.',
      tests: ['firefight.cover'],
      modifier: { dice: 1 },
    },
  ],
});
