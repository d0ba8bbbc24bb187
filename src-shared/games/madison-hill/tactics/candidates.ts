import type { SideId } from '../../../core/side';
import { isFighting } from '../../../kit/forces';
import { bearing, pointOf, towards, type Point } from '../../../space/pose';
import { fallsOnAll, powersOpenTo, targetsOf } from '../magic/targets';
import { counterersOf } from '../magic/wizardry';
import type { Action, Order } from '../rules/actions';
import { rivalsOf } from '../rules/attacks';
import { formationsFor } from '../rules/formations';
import { deafness, orderBarred } from '../rules/orders';
import type { State, Unit } from '../rules/state';
import { bodyOf, enemiesByRange, heroWith, isHero, paceOf, rangeBetween } from '../rules/units';
import { questionOf } from '../turn/choices';

export function spotTowards(from: Point, heading: number, inches: number): Point {
  return pointOf(towards(from, heading, inches));
}

function ordersForBody(state: State, unit: Unit): Order[] {
  if (!isFighting(unit) || deafness(state, unit)) return [];
  const near = enemiesByRange(state, unit).slice(0, 2);
  const pace = paceOf(state, unit);
  const heading = near[0] ? bearing(unit, near[0].enemy) : unit.facing;
  return [
    { kind: 'hold' },
    { kind: 'back' },
    { kind: 'double' },
    { kind: 'march', to: spotTowards(unit, heading, 2 * pace) },
    ...[60, -60].map((turn): Order => ({
      kind: 'move',
      to: spotTowards(unit, heading + turn, pace),
      facing: heading,
    })),
    ...near.flatMap(({ enemy }): Order[] => [
      { kind: 'charge', target: enemy.id },
      { kind: 'shoot', target: enemy.id },
    ]),
    ...formationsFor(unit.profile).map((formation): Order => ({ kind: 'form', formation })),
  ];
}

function ordersForHero(state: State, hero: Unit): Order[] {
  const body = bodyOf(state, hero);
  if (!isHero(hero) || !body) return [];
  const near = state.units.filter(
    (unit) => unit.side === hero.side && rangeBetween(state, hero, unit) <= hero.profile.move,
  );
  return [
    ...rivalsOf(state, hero).map(({ id }): Order => ({ kind: 'challenge', target: id })),
    ...near.map(({ id }): Order => ({ kind: 'join', target: id })),
    { kind: 'leave', to: spotTowards(body, body.facing + 180, body.depth / 2 + 2) },
  ];
}

/** A short list of the orders that a unit may be given now. */
export function ordersWorthGiving(state: State, unit: Unit): Order[] {
  return [...ordersForBody(state, unit), ...ordersForHero(state, unit)].filter(
    (order) => !orderBarred(state, unit, order),
  );
}

function orders(view: State, side: SideId): Action[] {
  const busy = (unit: Unit): boolean =>
    view.commands.some((command) =>
      [unit.id, unit.regiment, heroWith(view, unit)?.id].includes(command.unit),
    );
  return view.units
    .filter((unit) => unit.side === side && !busy(unit))
    .flatMap((unit) =>
      ordersWorthGiving(view, unit).map((order): Action => ({
        type: 'giveOrders',
        side,
        orders: [{ unit: unit.id, order }],
      })),
    );
}

function invocations(view: State, side: SideId): Action[] {
  return view.units
    .filter((unit) => unit.side === side)
    .flatMap((hero) =>
      powersOpenTo(view, hero).flatMap((power): Action[] => {
        const targets = targetsOf(view, hero, power)
          .sort((a, b) => rangeBetween(view, hero, a) - rangeBetween(view, hero, b))
          .slice(0, fallsOnAll(power) ? 1 : 2);
        const common = { side, unit: hero.id, power: power.id };
        return targets.map(({ id: target }, index) =>
          power.school !== 'spell'
            ? { type: 'pray', ...common, target }
            : { type: 'cast', ...common, target, dice: 2 + index },
        );
      }),
    );
}

export function candidates(view: State, side: SideId): Action[] {
  switch (questionOf(view)?.about) {
    case 'orders':
      return [{ type: 'commitOrders', side }, ...orders(view, side)];
    case 'magic':
      return [{ type: 'endMagic', side }, ...invocations(view, side)];
    case 'counter': {
      const wizards = view.casting ? counterersOf(view, view.casting) : [];
      return [null, ...wizards.map(({ id }) => id)].map((unit) => ({ type: 'counter', side, unit }));
    }
    default:
      return [{ type: 'beginBattle', side }];
  }
}
