import type { SideId } from '../../../core/side';
import { total } from '../../../core/totals';
import { deployed, type Placement } from '../../../kit/deployment';
import { campOf, isFighting, opponentOf, unitsOf } from '../../../kit/forces';
import { pointsAcross } from '../../../kit/opponent/field';
import { isWithin } from '../../../space/block';
import { distance, pointOf } from '../../../space/pose';
import { isSheltering } from '../ground/cover';
import { surveyOf, type Spot } from '../ground/survey';
import { mayFireAt } from '../rules/fire';
import { canThrowTo } from '../rules/grenades';
import { BASE, deedBarred, paceOf, routeFor } from '../rules/orders';
import { coverDice, sees } from '../rules/sight';
import type { Deed, Man, Order, Pace, State } from '../rules/state';
import { DRILL } from '../rules/turn';
import type { Situation } from './situation';

/** Every legal thing that he could do where he stands. A burst may take in a neighbour too. */
export function standingOrders({ state, enemies }: Situation, man: Man): Order[] {
  const unit = man.id;
  const able = (deed: Deed): boolean => !deedBarred(state, man, deed);
  const orders: Order[] = (['watch', 'cover'] as const).filter(able).map((deed) => ({ unit, deed }));
  const open = able('suppress')
    ? enemies.filter((enemy) => mayFireAt(state, { ...man, deed: 'suppress' }, enemy, 'suppressing'))
    : [];
  for (const enemy of open) {
    orders.push({ unit, deed: 'suppress', targets: [enemy.id] });
    if (able('aim') && sees(state, { ...man, deed: 'aim' }, enemy))
      orders.push({ unit, deed: 'aim', targets: [enemy.id] });
    const neighbour =
      man.troop.rateOfFire > 1 &&
      open.find((it) => it !== enemy && distance(it, enemy) <= state.options.spread);
    if (neighbour) orders.push({ unit, deed: 'suppress', targets: [enemy.id, neighbour.id] });
  }
  for (const enemy of able('grenade') ? enemies : [])
    if (canThrowTo(state, man, enemy)) orders.push({ unit, deed: 'grenade', to: pointOf(enemy) });
  return orders;
}

/** Every legal move to one of the table's posts, or to his goal, at the slowest of these paces that gets him there. */
export function movingOrders({ state, survey, goal }: Situation, man: Man, paces: readonly Pace[]): Order[] {
  const able = paces
    .filter((pace) => !deedBarred(state, man, pace))
    .sort((a, b) => paceOf(state, a) - paceOf(state, b));
  const furthest = Math.max(0, ...able.map((pace) => paceOf(state, pace)));
  const from = survey.spot(man);
  const others = state.units
    .filter((it) => isFighting(it) && distance(it, man) < furthest + BASE)
    .map(({ x, y }) => ({ x, y }));
  const orders: Order[] = [];
  const posts = survey.postsWithin(from, furthest);
  for (const post of goal && distance(from, goal.spot) <= furthest ? [goal.spot, ...posts] : posts) {
    if (others.some((it) => distance(it, post) < BASE)) continue;
    const inches = survey.route(from, post)?.inches ?? Infinity;
    const deed = able.find((pace) => inches <= paceOf(state, pace));
    if (deed && !(man.troop.vehicle && 'refusal' in routeFor(state, man, post)))
      orders.push({ unit: man.id, deed, to: pointOf(post) });
  }
  return orders;
}

/** So many cover dice will do to start with. */
const ENOUGH = 1.9;

/** Any man with too little cover from the enemy's zone goes to the best that is near, in his own. */
export function takingCover(state: State, side: SideId): Placement[] {
  const survey = surveyOf(state.table);
  const threats = pointsAcross(campOf(state, opponentOf(state, side)).zone).map((point) =>
    survey.spot(point),
  );
  const safetyOf = (spot: Spot): number =>
    total(threats, (threat) => {
      const cover = survey.coverOf(spot, threat);
      return cover ? coverDice(state, cover) : 1 + Number(isSheltering(spot.shelter));
    }) / threats.length;
  const posts = survey.posts.filter((post) =>
    isWithin({ ...post, facing: 0, width: 1, depth: 1 }, campOf(state, side).zone),
  );
  const placements: Placement[] = [];
  for (const man of unitsOf(state, side)) {
    const safety = safetyOf(survey.spot(man));
    const appeal = (post: Spot): number => safetyOf(post) - distance(man, post) / 20;
    const place = (safety < ENOUGH ? posts : [])
      .filter((post) => safetyOf(post) > safety + 0.5)
      .sort((a, b) => appeal(b) - appeal(a))
      .map((post) => ({ unit: man.id, to: { ...pointOf(post), facing: man.facing } }))
      .find((it) => 'events' in deployed(DRILL, state, side, [...placements, it]));
    if (place) placements.push(place);
  }
  return placements;
}
