import type { Dice } from '../../../core/dice/dice';
import type { BattlePlan } from '../../../core/rules/battle-plan';
import type { SideId } from '../../../core/side';
import type { Action, Direction } from '../rules/actions';
import { commandsOf, deafness } from '../rules/orders';
import type { State } from '../rules/state';
import { bodyOf, isHero } from '../rules/units';
import { questionOf } from '../turn/choices';
import { orderForRegiment, situationOf } from './doctrine';
import { orderForHero } from './heroes';
import { counterspell, invocation } from './magic';

/** Each hero either does something himself or orders his regiment. */
export function directions(view: State, side: SideId, dice: Dice, plan: BattlePlan): Direction[] {
  return view.units.flatMap((hero): Direction[] => {
    const body = hero.side === side && isHero(hero) ? bodyOf(view, hero) : undefined;
    if (!body) return [];
    const isDeaf = deafness(view, body) !== null;
    const situation = situationOf(view, body, dice, plan, isDeaf);
    const own = orderForHero({ ...situation, unit: hero });
    if (own) return [{ unit: hero.id, order: own }];
    const order = body === hero || isDeaf ? null : orderForRegiment(situation);
    return order ? [{ unit: body.id, order }] : [];
  });
}

export function drilled(view: State, side: SideId, dice: Dice, plan: BattlePlan): Action {
  switch (questionOf(view)?.about) {
    case 'orders': {
      const orders = commandsOf(view, side).length > 0 ? [] : directions(view, side, dice, plan);
      return orders.length > 0 ? { type: 'giveOrders', side, orders } : { type: 'commitOrders', side };
    }
    case 'magic':
      return invocation(view, side, plan.temperament);
    case 'counter':
      return view.casting ? counterspell(view, side, view.casting) : { type: 'counter', side, unit: null };
    default:
      return { type: 'beginBattle', side };
  }
}
