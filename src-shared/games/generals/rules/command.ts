import type { Dice } from '../../../core/dice/dice';
import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { best } from '../../../core/totals';
import { inches } from '../../../core/words';
import { isFighting, ownUnit, unitsOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { gapBetween } from '../../../space/block';
import { distance } from '../../../space/pose';
import { generalOf } from './movement';
import { rollOrder, testBy } from './rolls';
import type { Action, Commander, Event, State, Unit } from './state';
import type { Stratagem } from './troops';

/** A unit with a general in it. */
export type Post = Unit & { hero: Commander };

export function postsOf(state: State, side: SideId): Post[] {
  return unitsOf(state, side).filter((unit): unit is Post => unit.hero !== null);
}

export function chiefOf(state: State, side: SideId): Post | undefined {
  return best(postsOf(state, side), ({ hero }) => hero.rating);
}

/** One who is off the table can be sent for from anywhere. */
export function reaches({ options }: State, post: Unit, unit: Unit): boolean {
  return post.id === unit.id || !isFighting(unit) || gapBetween(post, unit) <= options.reach;
}

/** Of the generals who reach a unit and know the stratagem, the one with most points, if he has enough. */
export function payerFor(state: State, unit: Unit, cost: number, stratagem?: Stratagem): Post | undefined {
  if (state.options.command !== 'points') return undefined;
  const able = postsOf(state, unit.side).filter(
    (post) =>
      post.hero.points >= cost &&
      (!stratagem || post.hero.stratagems.includes(stratagem)) &&
      reaches(state, post, unit),
  );
  return best(able, ({ hero }) => hero.points);
}

export function pointsFor({ units, options }: State): Record<string, number> {
  const generals = options.command === 'points' ? units.flatMap(({ hero }) => hero ?? []) : [];
  return Object.fromEntries(
    generals.map(({ id, points, rating }) => [id, Math.min(points, options.carryOver) + rating]),
  );
}

/** Each unit that has none goes to the nearest general, or from off the table to the best. */
export function divisionsFor(state: State): Record<string, string | null> {
  const unled = state.units.filter(({ division, status }) => division === null && status !== 'lost');
  const pairs = unled.map((unit) => {
    const post = unit.hero
      ? unit
      : isFighting(unit)
        ? best(postsOf(state, unit.side), (it) => -Math.round(100 * distance(it, unit)))
        : chiefOf(state, unit.side);
    return [unit.id, post?.hero?.id ?? null] as const;
  });
  return Object.fromEntries(pairs.filter(([, general]) => general !== null));
}

export function awaitsOrder(state: State, unit: Unit): boolean {
  const general = generalOf(state, unit)?.hero;
  const fresh =
    unit.turn.moves === null && unit.turn.origin === null && isFighting(unit) && !isInMelee(state, unit);
  return state.options.command === 'orders' && fresh && !!general && general.failed < state.turn;
}

/** One roll for units of one division. A failure ends their general's orders for the turn. */
export function giveOrder(
  state: State,
  { side, units: ids }: Extract<Action, { type: 'order' }>,
  dice: Dice,
): Decision<Event> {
  if (state.options.command !== 'orders')
    return refuse('no-order-rolls', 'With command points, troops move without a roll.', 'orders');
  const units = [...new Set(ids)].map((id) => ownUnit(state, side, id));
  const post = units[0] && generalOf(state, units[0]);
  if (!post?.hero || units.some((unit) => !unit || unit.division !== post.hero?.id))
    return refuse(
      'not-one-division',
      'An order is given to units of one division, by their own general.',
      'orders',
    );
  if (post.hero.failed >= state.turn)
    return refuse('orders-over', `${post.hero.name} has failed an order this turn.`, 'orders');
  if (units.some((unit) => !unit || !awaitsOrder(state, unit)))
    return refuse(
      'has-orders',
      'A unit takes one order a turn, before it moves, and none in melee.',
      'orders',
    );
  return {
    events: [
      {
        type: 'orderRolled',
        general: post.hero.id,
        units: [...new Set(ids)],
        ...rollOrder(testBy(post, 'order'), post.hero.leadership, dice),
      },
    ],
  };
}

export function ride(state: State, { side, unit, to }: Extract<Action, { type: 'ride' }>): Decision<Event> {
  const [post, host] = [ownUnit(state, side, unit), ownUnit(state, side, to)];
  if (!post?.hero || !host || host.hero)
    return refuse('cannot-ride', 'A general rides from his unit to one of yours that has none.', 'leaders');
  if (post.hero.rode >= state.turn)
    return refuse('once-a-turn', `${post.hero.name} has ridden once this turn.`, 'leaders');
  if (!reaches(state, post, host))
    return refuse('too-far', `A general rides at most ${inches(state.options.reach)}.`, 'leaders');
  return { events: [{ type: 'generalRode', from: unit, to }] };
}

export function lead(
  state: State,
  { side, unit, leading }: Extract<Action, { type: 'lead' }>,
): Decision<Event> {
  const general = ownUnit(state, side, unit)?.hero;
  if (!general || general.leading === leading)
    return refuse('no-change', 'Only a general can join his unit’s melees, or keep out of them.', 'leaders');
  return { events: [{ type: 'generalLed', unit, leading }] };
}
