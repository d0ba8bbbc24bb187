import type { BattlePlan } from '../../../core/rules/battle-plan';
import type { PlanPart } from '../../../core/rules/computer-play';
import type { SideId } from '../../../core/side';
import { unitsOf } from '../../../kit/forces';
import { deploymentParts } from '../../../kit/opponent/dispositions';
import { isErrand, taskOf } from '../../../kit/opponent/tasks';
import { edgeOf } from '../../../space/contact';
import { distance, seenFrom } from '../../../space/pose';
import type { Action, Direction, Order } from '../rules/actions';
import type { MadisonHill } from '../rules/game';
import { commandsOf, deafness, orderBarred } from '../rules/orders';
import type { State, Unit } from '../rules/state';
import { enemiesByRange, heroWith, isHero, paceOf } from '../rules/units';
import { questionOf } from '../turn/choices';
import { ordersWorthGiving, spotTowards } from './candidates';
import { ESTIMATES } from './evaluation';
import { isFrail } from './heroes';

/** A march to stand off the nearer flank of each of the nearest enemies, and a charge on the next nearest. */
function manoeuvres(state: State, unit: Unit): Order[] {
  if (deafness(state, unit)) return [];
  const near = enemiesByRange(state, unit).filter(({ enemy }) => !isHero(enemy));
  const flanks = near.slice(0, 2).map(({ enemy }): Order => {
    const edge = edgeOf(enemy, seenFrom(enemy, unit).right > 0 ? 'right' : 'left');
    const to = spotTowards(edge, edge.facing, unit.depth / 2 + 3);
    return {
      kind: distance(unit, to) > paceOf(state, unit) ? 'march' : 'move',
      to,
      facing: (edge.facing + 180) % 360,
    };
  });
  const further = near.slice(2, 4).flatMap(({ enemy }): Order[] => [
    { kind: 'charge', target: enemy.id },
    { kind: 'shoot', target: enemy.id },
  ]);
  return [...flanks, ...further].filter((order) => !orderBarred(state, unit, order));
}

/** A charge that cannot reach is only a move, which the other orders already offer. */
function isInReach(state: State, unit: Unit, order: Order): boolean {
  const target =
    order.kind === 'charge'
      ? enemiesByRange(state, unit).find(({ enemy }) => enemy.id === order.target)
      : undefined;
  return (
    !target || target.gap <= state.options.chargeMoves * paceOf(state, unit) + paceOf(state, target.enemy)
  );
}

function orderParts(view: State, side: SideId, plan: BattlePlan): PlanPart<MadisonHill>[] {
  if (commandsOf(view, side).length > 0) return [];
  return unitsOf(view, side)
    .filter((body) => !deafness(view, body) && !(isHero(body) && isFrail(body)))
    .map((body) => {
      const hero = heroWith(view, body);
      const withOwn = (action: Action, own: Direction[]): Action => {
        const others = (action.type === 'giveOrders' ? action.orders : []).filter(
          ({ unit }) => unit !== body.id && unit !== hero?.id,
        );
        const orders = [...others, ...own];
        return orders.length > 0 ? { type: 'giveOrders', side, orders } : { type: 'commitOrders', side };
      };
      const ways = (): Direction[] => [
        ...[...ordersWorthGiving(view, body), ...manoeuvres(view, body)]
          .filter(
            (order) =>
              order.kind !== 'join' &&
              order.kind !== 'challenge' &&
              !(order.kind === 'form' && order.formation === 'column') &&
              isInReach(view, body, order),
          )
          .map((order) => ({ unit: body.id, order })),
      ];
      return {
        piece: body.id,
        // One with an errand keeps to it, unless it can charge.
        vary: (action) =>
          isErrand(taskOf(plan, body))
            ? ways().flatMap((way) => (way.order?.kind === 'charge' ? [withOwn(action, [way])] : []))
            : [withOwn(action, []), ...ways().map((way) => withOwn(action, [way]))],
        // With no charge to make it is left to its impetus.
        rash: (action) =>
          isErrand(taskOf(plan, body))
            ? action
            : withOwn(
                action,
                ways()
                  .filter(({ order }) => order?.kind === 'charge')
                  .slice(0, 1),
              ),
      };
    });
}

/** The doctrine already prays, casts and counters by the odds, so those are only ever neglected. */
export function parts(view: State, side: SideId, plan: BattlePlan): PlanPart<MadisonHill>[] {
  switch (questionOf(view)?.about) {
    case 'deployment':
      return deploymentParts(ESTIMATES, view, side, plan);
    case 'orders':
      return orderParts(view, side, plan);
    case 'magic':
      return [{ vary: () => [], neglect: () => ({ type: 'endMagic', side }) }];
    default:
      return [{ vary: () => [], neglect: () => ({ type: 'counter', side, unit: null }) }];
  }
}
