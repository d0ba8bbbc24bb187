import type { SideId } from '../../../core/side';
import { total } from '../../../core/totals';
import { deployed, type Placement } from '../../../kit/deployment';
import { campOf, isFighting, opponentOf, unitsOf } from '../../../kit/forces';
import { pointsAcross } from '../../../kit/opponent/field';
import { isWithin } from '../../../space/block';
import { distance, pointOf } from '../../../space/pose';
import { isSheltering } from '../ground/cover';
import type { Route } from '../ground/paths';
import { gapBetween, surveyOf, type Spot } from '../ground/survey';
import { mayFireAt } from '../rules/fire';
import { canThrowTo } from '../rules/grenades';
import { BASE, deedBarred, paceOf, routeFor } from '../rules/orders';
import { coverDice, sees, type Stance } from '../rules/sight';
import type { Deed, Man, Order, Pace, State } from '../rules/state';
import { DRILL } from '../rules/turn';
import type { Situation } from './situation';

/** Every legal thing that he could do where he stands. A burst may take in a neighbour too. */
export function standingOrders({ state, enemies }: Situation, man: Man): Order[] {
  const unit = man.id;
  const able = (deed: Deed): boolean => !deedBarred(state, man, deed);
  const orders: Order[] = (['watch', 'cover'] as const).filter(able).map((deed) => ({ unit, deed }));
  const standing: Stance = { x: man.x, y: man.y, deed: 'aim' };
  const open = able('suppress')
    ? enemies.filter((enemy) => mayFireAt(state, standing, enemy, 'suppressing'))
    : [];
  for (const enemy of open) {
    orders.push({ unit, deed: 'suppress', targets: [enemy.id] });
    if (able('aim') && sees(state, standing, enemy)) orders.push({ unit, deed: 'aim', targets: [enemy.id] });
    const neighbour =
      man.troop.rateOfFire > 1 &&
      open.find((it) => it !== enemy && distance(it, enemy) <= state.options.spread);
    if (neighbour) orders.push({ unit, deed: 'suppress', targets: [enemy.id, neighbour.id] });
  }
  for (const enemy of able('grenade') ? enemies : [])
    if (canThrowTo(state, standing, enemy)) orders.push({ unit, deed: 'grenade', to: pointOf(enemy) });
  return orders;
}

/** Every legal move to one of the table's posts, or to his goal, at the slowest of these paces that gets him there. */
export function movingOrders(
  { state, survey, from, goal }: Situation,
  man: Man,
  paces: readonly Pace[],
): Order[] {
  const able = paces
    .filter((pace) => !deedBarred(state, man, pace))
    .map((deed) => ({ deed, inches: paceOf(state, deed) }))
    .sort((a, b) => a.inches - b.inches);
  const furthest = able.at(-1)?.inches;
  if (furthest === undefined) return [];
  const others = state.units
    .filter((it) => isFighting(it) && distance(it, man) < furthest + BASE)
    .map(({ x, y }) => ({ x, y }));
  const orders: Order[] = [];
  const offer = (post: Spot, route: Route | null): void => {
    if (!route) return;
    for (const it of others) if (Math.abs(it.x - post.x) < BASE && distance(it, post) < BASE) return;
    const deed = able.find(({ inches }) => route.inches <= inches)?.deed;
    if (deed && !(man.troop.vehicle && 'refusal' in routeFor(state, man, post)))
      orders.push({ unit: man.id, deed, to: { x: post.x, y: post.y } });
  };
  if (goal && gapBetween(from, goal.spot) <= furthest) offer(goal.spot, survey.route(from, goal.spot));
  for (const { post, route } of survey.walksWithin(from, furthest)) offer(post, route);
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
  const { zone } = campOf(state, side);
  const posts = survey.posts
    .filter(({ x, y }) => isWithin({ x, y, facing: 0, width: 1, depth: 1 }, zone))
    .map((post) => ({ post, safety: safetyOf(post) }));
  const placements: Placement[] = [];
  for (const man of unitsOf(state, side)) {
    const own = safetyOf(survey.spot(man));
    const place = (own < ENOUGH ? posts : [])
      .filter(({ safety }) => safety > own + 0.5)
      .map(({ post, safety }) => ({ post, appeal: safety - distance(man, post) / 20 }))
      .sort((a, b) => b.appeal - a.appeal)
      .map(({ post }) => ({ unit: man.id, to: { x: post.x, y: post.y, facing: man.facing } }))
      .find((it) => 'events' in deployed(DRILL, state, side, [...placements, it]));
    if (place) placements.push(place);
  }
  return placements;
}
