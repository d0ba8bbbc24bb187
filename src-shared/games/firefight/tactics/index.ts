import { present } from '../../../core/refusal';
import type { Tactics } from '../../../core/rules/computer-play';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { total } from '../../../core/totals';
import { standingsOf } from '../../../kit/bodies/outcome';
import { isFighting, unitOf, unitsOf } from '../../../kit/forces';
import { prospectsOf } from '../../../kit/prospects';
import { actingNow } from '../rules/activation';
import { veiled } from '../rules/secrecy';
import {
  isPace,
  isSuppressed,
  type Action,
  type Deed,
  type Firefight,
  type Man,
  type State,
} from '../rules/state';
import { questionOf } from '../rules/turn';
import { movingOrders, standingOrders } from './choices';
import { acting, drilled, isBeaten, tempered } from './doctrine';
import { explain } from './reasons';
import { situationOf } from './situation';
import { worthOfOrder, worthOfPlace, type Weights } from './worth';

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
function patiently(view: State, side: SideId, temperament?: Temperament): Action {
  const usual = drilled(view, side, temperament);
  const [order] = usual.type === 'act' ? usual.orders : [];
  return order && isPace(order.deed) && !unitOf(view, order.unit).turn.waited
    ? { type: 'wait', side }
    : usual;
}

function otherWays(view: State, side: SideId): Action[] {
  const { situation, man } = acting(view, side);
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
function evaluate(whole: State, side: SideId, temperament?: Temperament): number {
  const state = veiled(whole, side);
  const weights = tempered(EXPERIENCE, temperament);
  const [task] = state.tasks;
  const worthOf = (man: Man): number => {
    const situation = situationOf(state, man);
    return task
      ? worthOfOrder(situation, weights, man, task.order, true)
      : worthOfPlace(situation, weights, man, situation.survey.spot(man), man.deed) / 2;
  };
  const pinned = total(state.units, (man) =>
    isFighting(man) && isSuppressed(state, man) ? (man.side === side ? -1 : 1) : 0,
  );
  const edge =
    weights.pin * pinned + total(task ? [unitOf(state, task.order.unit)] : unitsOf(state, side), worthOf);
  return prospectsOf(state, standingsOf(state), side, edge, 1);
}

export const TACTICS: Tactics<Firefight> = {
  opening: (view, side, _dice, temperament) => patiently(view, side, temperament),
  parts(view, side) {
    if (questionOf(view)?.about !== 'action' || isBeaten(view, side)) return [];
    const unit = present(actingNow(view)[0], 'man to act');
    const idle: Deed = isSuppressed(view, unit) ? 'cover' : 'watch';
    return [
      {
        vary: (plan) => (plan.type === 'wait' ? [] : otherWays(view, side)),
        neglect: () => ({ type: 'act', side, orders: [{ unit: unit.id, deed: idle }] }),
      },
    ];
  },
  evaluate,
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
};
