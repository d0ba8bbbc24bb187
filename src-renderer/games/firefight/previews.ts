import type { HouseRule } from '@shared/core/dice/roll';
import { refuse } from '@shared/core/rules/rules';
import { best } from '@shared/core/totals';
import { inches, listed, percent } from '@shared/core/words';
import { perilOf, type Peril } from '@shared/games/firefight/forecasts';
import { isSheltering } from '@shared/games/firefight/ground/cover';
import { stopsOn, type Route } from '@shared/games/firefight/ground/paths';
import { surveyOf } from '@shared/games/firefight/ground/survey';
import { likeliestTarget } from '@shared/games/firefight/rules/fire';
import { BASE, giveOrders, isRush, leavesAt, paceOf, routeFor } from '@shared/games/firefight/rules/orders';
import { coverDice, coverSeen, type Stance } from '@shared/games/firefight/rules/sight';
import {
  isSuppressed,
  spottedBy,
  type Action,
  type Man,
  type Order,
  type Pace,
  type State,
} from '@shared/games/firefight/rules/state';
import { COVER_WORDS, DEED_NAMES } from '@shared/games/firefight/rules/words';
import { unitOf } from '@shared/kit/forces';
import type { Refusing } from '@shared/kit/march/steps';
import { bearing, clamp, distance, pointOf, towards, type Point } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';
import { ring } from '../../table/battle/marks';
import { refusedPreview, type OrderPreview, type MoveRequest } from '../../table/battle/order-preview';

/** A place that is taken, or has no room, is traded for one so many inches off. */
const NUDGES = [0, 0.3, 0.6, 1, 1.4];

/** The nearest place to the one asked for that he could stand in, apart from those that his friends are going to. */
function placeNear(
  state: State,
  man: Man,
  wanted: Point,
  taken: readonly Point[],
): { to: Point; route: Route } | Refusing {
  for (const inches of NUDGES) {
    for (let way = 0; way < (inches === 0 ? 1 : 360); way += 45) {
      const to = pointOf(towards(wanted, bearing(wanted, man) + way, inches));
      const route = routeFor(state, man, to);
      if (!('refusal' in route) && taken.every((other) => distance(other, to) >= BASE)) return { to, route };
    }
  }
  const route = routeFor(state, man, pointOf(wanted));
  return 'refusal' in route ? route : refuse('blocked', 'There is no room for them all there.');
}

/** As far along the way as a pace takes him. */
function cutShort(
  state: State,
  man: Man,
  route: Route,
  inches: number,
  taken: readonly Point[],
): { to: Point; route: Route } | undefined {
  for (const to of stopsOn(man, route, 0.25).reverse()) {
    const part =
      distance(man, to) <= inches &&
      taken.every((other) => distance(other, to) >= BASE) &&
      routeFor(state, man, to);
    if (part && !('refusal' in part) && part.inches <= inches) return { to, route: part };
  }
  return undefined;
}

/** Whom he would have in sight from there, and with what cover. */
function prospectIn(state: State, man: Man, there: Stance): string[] {
  const covers = spottedBy(state, man.side).flatMap((enemy) => coverSeen(state, there, enemy) ?? []);
  const worst = best(covers, (cover) => -coverDice(state, cover));
  const { shelter } = surveyOf(state.table).spot(there);
  if (!worst)
    return [`Ends out of sight of known enemies, ${isSheltering(shelter) ? 'by cover' : 'in the open'}.`];
  const target =
    there.deed === 'advance' && man.answers.fire && likeliestTarget(state, { ...there, side: man.side });
  return [
    `Ends ${COVER_WORDS[worst]}, at worst.`,
    ...(target ? [`Snap fire at ${target.name}, or at a better target if he finds one.`] : []),
  ];
}

function perilMarks({ onlookers }: Peril): TableMark[] {
  return onlookers.flatMap(({ enemy, at, fires }): TableMark[] => [
    ring(enemy.id, fires === null ? 'fire' : 'bad'),
    {
      kind: 'arrow',
      points: [enemy, at],
      tone: fires === null ? 'fire' : 'bad',
      label: fires === null ? undefined : `Fires ${percent(fires)}`,
    },
  ]);
}

/** A drag or the keys, for one man or for several who keep their places relative to the first. */
export function movePreview(
  state: State,
  ids: readonly string[],
  moveRequest: MoveRequest,
  asked: Pace | null,
  houseRules: readonly HouseRule[],
): OrderPreview<Action> | null {
  const men = ids.map((id) => unitOf(state, id));
  const [lead] = men;
  if (!lead || (moveRequest.kind !== 'carry' && moveRequest.kind !== 'march')) return null;
  const aim =
    moveRequest.kind === 'carry'
      ? moveRequest.to
      : towards(lead, lead.facing + moveRequest.degrees, moveRequest.inches);
  const inside = (inches: number, size: number): number => clamp(inches, 0.5, size - 0.5);
  const plans: { man: Man; order: Order & { to: Point }; route: Route; peril: Peril }[] = [];
  for (const man of men) {
    const taken = plans.map(({ order }) => order.to);
    const wanted = {
      x: inside(aim.x + man.x - lead.x, state.table.width),
      y: inside(aim.y + man.y - lead.y, state.table.depth),
    };
    const whole = placeNear(state, man, wanted, taken);
    if ('refusal' in whole) return refusedPreview(aim, whole.refusal);
    const brisk = (plans[0]?.order.deed ??
      (whole.route.inches > paceOf(state, 'advance') + 0.4 ? 'sprint' : 'advance')) as Pace;
    const deed = isSuppressed(state, man) ? 'crawl' : (asked ?? brisk);
    const part =
      whole.route.inches <= paceOf(state, deed)
        ? whole
        : cutShort(state, man, whole.route, paceOf(state, deed), taken);
    if (part)
      plans.push({
        man,
        order: { unit: man.id, deed, to: part.to },
        route: part.route,
        peril: perilOf(state, man, deed, part.route, houseRules),
      });
  }
  const [first] = plans;
  if (!first) return refusedPreview(aim, { code: 'no-room', message: 'There is no room to move that way.' });
  const action: Action = { type: 'act', side: lead.side, orders: plans.map(({ order }) => order) };
  const given = giveOrders(state, lead.side, action.orders);
  const tone = 'refusal' in given ? 'bad' : 'plain';
  const marks = plans.flatMap(({ man, order, route, peril }): TableMark[] => [
    ...perilMarks(
      plans.length > 1
        ? { ...peril, onlookers: peril.onlookers.map((it) => ({ ...it, fires: null })) }
        : peril,
    ),
    { kind: 'arrow', points: [man, ...route.points], tone },
    {
      kind: 'ghost',
      piece: man.id,
      pose: { ...order.to, facing: peril.course.at(-1)?.facing ?? man.facing },
      tone,
    },
  ]);
  const { deed, to } = first.order;
  if ('refusal' in given) return refusedPreview(to, given.refusal, marks);
  const seers = [...new Set(plans.flatMap(({ peril }) => peril.onlookers.map(({ enemy }) => enemy.name)))];
  const down = Math.max(...plans.map(({ peril }) => peril.down));
  const rush = plans.length > 1 && action.orders.every((order) => isRush(state, order));
  return {
    action,
    marks,
    at: to,
    problem: null,
    forecasts: [],
    title: `${plans.length > 1 ? `${plans.length} men: ` : ''}${rush ? 'Rush the room' : DEED_NAMES[deed]}, ${inches(first.route.inches)}`,
    notes: [
      seers.length > 0 ? `Seen by ${listed(seers)}.` : 'No known enemy would see it.',
      ...(down > 0 ? [`Shot down on the way: ${percent(down)}, if they have spotted him.`] : []),
      ...(leavesAt(state, first.man, to) ? ['He gets away.'] : prospectIn(state, first.man, { ...to, deed })),
    ],
  };
}
