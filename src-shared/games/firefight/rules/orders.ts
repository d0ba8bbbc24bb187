import { refuse, type Decision } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { counted, inches } from '../../../core/words';
import { isFighting, mayLeaveBy, ownUnit, unitOf } from '../../../kit/forces';
import type { Refusing } from '../../../kit/march/steps';
import { distance, pointOf, type Point } from '../../../space/pose';
import { EDGES } from '../../../space/terrain';
import { stopsOn, type Route } from '../ground/paths';
import { surveyOf } from '../ground/survey';
import { actingNow } from './activation';
import { mayFireAt, rateOf, type Firing } from './fire';
import { canThrowTo } from './grenades';
import { clusterOf } from './sight';
import {
  isLow,
  isPace,
  isSuppressed,
  spottedBy,
  type Deed,
  type Event,
  type Man,
  type Order,
  type Pace,
  type State,
  type Task,
} from './state';

/** Men stand no closer than this, centre to centre. */
export const BASE = 0.95;
/** A move that ends this near an edge by which his side may leave takes him off. */
const BRINK = 1;

export function paceOf({ options }: State, pace: Pace): number {
  return pace === 'advance' ? options.combatPace : options[pace];
}

export function leavesAt(state: State, man: Man, { x, y }: Point): boolean {
  const { width, depth } = state.table;
  if (Math.min(x, y, width - x, depth - y) > BRINK) return false;
  const gaps = { north: y, east: width - x, south: depth - y, west: x };
  return EDGES.some((edge) => gaps[edge] <= BRINK && mayLeaveBy(state, man, edge));
}

/** His way there, however long. It takes no account of men whom his side has not spotted. */
export function routeFor(state: State, man: Man, to: Point): Route | Refusing {
  const survey = surveyOf(state.table);
  if (!survey.paths.hasRoom(to)) return refuse('no-room', 'There is no room to stand there.', 'movement');
  const there = state.units.find(
    (it) => it !== man && isFighting(it) && (it.side === man.side || it.spotted) && distance(it, to) < BASE,
  );
  if (there) return refuse('blocked', `${there.name} is standing there.`, 'movement');
  const route = survey.route(survey.spot(man), survey.spot(to));
  if (!route) return refuse('no-way', 'There is no way there. A room is entered by its door.', 'rooms');
  const indoors =
    man.troop.vehicle && stopsOn(man, route, 1).some((stop) => survey.spot(stop).shelter.indoors);
  return indoors ? refuse('vehicle-indoors', 'A vehicle stays out of doors.', 'variants') : route;
}

const VEHICLE_DEEDS: readonly Deed[] = ['sprint', 'advance', 'suppress', 'watch'];

/** Why a man cannot do such a thing at all, wherever and at whomever. */
export function deedBarred(state: State, man: Man, deed: Deed): Refusing | null {
  if (man.troop.vehicle)
    return VEHICLE_DEEDS.includes(deed)
      ? null
      : refuse('vehicle', 'A vehicle only drives, fires and watches.', 'variants');
  if (isSuppressed(state, man) && !isLow({ deed }))
    return refuse(
      'suppressed',
      `${man.name} is suppressed, and can only crawl or take cover.`,
      'suppression',
    );
  return deed === 'grenade' && man.grenades === 0
    ? refuse('no-grenade', `${man.name} has no grenade.`, 'grenades')
    : null;
}

/** How a man fires as he does such a thing, if he does. */
export function firingIn(deed: Deed): Firing | null {
  return deed === 'aim' ? 'aimed' : deed === 'suppress' ? 'suppressing' : deed === 'advance' ? 'snap' : null;
}

function targetsBarred(state: State, man: Man, { deed, to, targets = [] }: Order): Refusing | null {
  const kind = firingIn(deed);
  if (!kind)
    return targets.length > 0 ? refuse('no-fire', 'He cannot fire while he does that.', 'actions') : null;
  if (targets.length === 0)
    return kind === 'snap' ? null : refuse('no-target', 'He needs a target.', 'shooting');
  const enemies = spottedBy(state, man.side);
  const men = targets.map((id) => enemies.find((enemy) => enemy.id === id)).filter((it) => it !== undefined);
  const { x, y } = pointOf(kind === 'snap' && to ? to : man);
  const from = { x, y, deed };
  if (new Set(men).size < targets.length || !men.every((enemy) => mayFireAt(state, from, enemy, kind)))
    return refuse(
      'no-shot',
      kind === 'suppressing'
        ? 'He needs a line to a spotted enemy, or to his cover.'
        : 'He must be able to see a spotted enemy.',
      'shooting',
    );
  const rate = rateOf(state, man, kind);
  if (men.length > rate)
    return refuse('too-thin', `That can be spread over ${counted(rate, 'man', 'men')} at most.`, 'shooting');
  const { spread } = state.options;
  return men.some((enemy) => distance(enemy, men[0] ?? enemy) > spread)
    ? refuse('too-wide', `A burst is spread within ${inches(spread)} of its first target.`, 'shooting')
    : null;
}

export function orderBarred(state: State, man: Man, order: Order): Refusing | null {
  const { deed, to } = order;
  const barred = deedBarred(state, man, deed);
  if (barred) return barred;
  if (isPace(deed) || deed === 'grenade') {
    if (!to) return refuse('no-place', 'He must be told where.', 'actions');
    if (deed === 'grenade' && !canThrowTo(state, man, to))
      return refuse(
        'no-throw',
        `A grenade goes ${inches(state.options.grenadeRange)}, and into a room only by a door or a window.`,
        'grenades',
      );
  }
  if (isPace(deed) && to) {
    const route = routeFor(state, man, to);
    if ('refusal' in route) return route;
    if (route.inches > paceOf(state, deed) + 0.02)
      return refuse(
        'too-far',
        `That takes ${inches(route.inches)}, and he has ${inches(paceOf(state, deed))}.`,
        'movement',
      );
  }
  return targetsBarred(state, man, order);
}

/** Those whose go it is not, but who could join one of those whose go it is in rushing a room. */
export function rushersWith(state: State, acting: readonly Man[]): Man[] {
  const near = acting.flatMap((man) => clusterOf(state, man));
  return [...new Set(near)].filter(
    (man) => !acting.includes(man) && man.turn.die !== null && !isSuppressed(state, man),
  );
}

export function isRush({ table }: State, { deed, to }: Order): boolean {
  return deed === 'advance' && to !== undefined && surveyOf(table).spot(to).shelter.indoors;
}

export function giveOrders(state: State, side: SideId, orders: readonly Order[]): Decision<Event> {
  const men = orders.map(({ unit }) => ownUnit(state, side, unit)).filter((it) => it !== undefined);
  const acting = actingNow(state).filter((man) => men.includes(man));
  const able = orders.every((order) => isRush(state, order))
    ? [...acting, ...rushersWith(state, acting)]
    : acting;
  if (new Set(men).size < orders.length || !men.every((man) => able.includes(man)))
    return refuse(
      'not-his-go',
      'Men act in the order of their dice. Others join in only to rush a room.',
      'activation',
    );
  for (const [at, order] of orders.entries()) {
    const barred = orderBarred(state, unitOf(state, order.unit), order);
    if (barred) return barred;
    const { to } = order;
    if (
      to &&
      isPace(order.deed) &&
      orders.slice(0, at).some((it) => it.to && isPace(it.deed) && distance(it.to, to) < BASE)
    )
      return refuse('blocked', 'Two men cannot go to one place.', 'movement');
  }
  const tasksTo = (kind: Task['kind']): Task[] => orders.map((order) => ({ kind, side, order }));
  const tasks = [...tasksTo('begin'), ...tasksTo('finish')];
  return { events: [{ type: 'ordersGiven', side, tasks }] };
}
