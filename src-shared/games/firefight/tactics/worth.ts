import { memoized } from '../../../core/memoized';
import { total } from '../../../core/totals';
import { standingsOf } from '../../../kit/bodies/outcome';
import { isFighting, unitOf, unitsOf } from '../../../kit/forces';
import type { Strengths } from '../../../kit/opponent/estimates';
import { isPrize } from '../../../kit/opponent/field';
import { between, distance, pointOf, type Point } from '../../../space/pose';
import { isHard, isSheltering, type Cover } from '../ground/cover';
import { stopsOn } from '../ground/paths';
import type { Spot } from '../ground/survey';
import { dives, rateOf, shareOf } from '../rules/fire';
import { caughtBy } from '../rules/grenades';
import { FIRING, leavesAt } from '../rules/orders';
import { coverDice, coverSeen, isFar } from '../rules/sight';
import {
  isLow,
  isPace,
  isSuppressed,
  isWatching,
  type Deed,
  type Man,
  type Order,
  type ShotKind,
  type State,
} from '../rules/state';
import { skillOf } from '../rules/troops';
import { DRILL } from '../rules/turn';
import { chanceToReact, shotChances } from './shot-chances';
import { INCHES_A_TURN, inchesToGoal, STAND_OFF, type Situation } from './situation';

/** What a commander weighs in an order. */
export interface Weights {
  /** Enemies that it may put down, and may suppress. */
  kill: number;
  pin: number;
  /** The chance that reactions put the man down as he does it. */
  risk: number;
  /** The same from places where unspotted men may be watching. */
  blind: number;
  /** Where it leaves him: the fire that he is open to, from known enemies and from suspected places, and his own best shot. */
  exposed: number;
  unknown: number;
  angle: number;
  /** He has a grenade, and is near enough to throw it next time. */
  reach: number;
  /** An enemy could reach him there with a grenade. */
  bombed: number;
  /** The more that he fears of an enemy who has yet to act in this turn. */
  next: number;
  /** He is left watching a way that the enemy may come. */
  overwatch: number;
  /** For each ten inches nearer his goal, and more again when time is short. */
  progress: number;
  haste: number;
  grenade: number;
  /** For each friend that one grenade or burst would catch with him. */
  crowd: number;
}

/** His best chance of putting down a man with so much cover. */
function deadliest({ options }: State, shooter: Man, target: Man, cover: number): number {
  return Math.max(
    shotChances(options, shooter, target, 'aimed', 1, cover).down,
    shotChances(options, shooter, target, 'suppressing', shooter.troop.rateOfFire, cover).down,
  );
}

/** By shooter, target and cover dice, since one choice asks it hundreds of times. */
const DEADLIEST = memoized<Man, (target: Man) => number[]>(() => memoized<Man, number[]>(() => []));

function diceAt(state: State, cover: Cover, a: Point, b: Point): number {
  return coverDice(state, cover) + Number(isFar(state, a, b));
}

function menace(state: State, shooter: Man, target: Man, dice: number): number {
  return (DEADLIEST(shooter)(target)[dice] ??= deadliest(state, shooter, target, dice));
}

function harmOf(
  situation: Situation,
  weights: Weights,
  man: Man,
  order: Order,
  here: Spot,
  careful: boolean,
): number {
  const { state, survey, enemies } = situation;
  const { options } = state;
  const worth = (target: Man, kind: ShotKind, rate: number, cover: Cover | null): number => {
    const dice = cover && (kind === 'grenade' ? coverDice(state, cover) : diceAt(state, cover, here, target));
    const diving =
      careful &&
      kind !== 'grenade' &&
      dice !== null &&
      dives(state, { ...man, ...pointOf(here), spotted: true }, target, cover, kind);
    const odds = shotChances(options, man, target, kind, rate, diving ? dice + 1 : dice);
    const { down } = odds;
    const pinned = diving ? 1 - down : odds.pinned;
    const pin = isSuppressed(state, target) ? 0.15 : target.turn.die === null ? 0.7 : 1;
    return (target.side === man.side ? -1.5 : 1) * (weights.kill * down + weights.pin * pinned * pin);
  };
  if (order.deed === 'grenade' && order.to) {
    const caught = caughtBy(state, order.to, [...enemies, ...unitsOf(state, man.side)]);
    return (
      (skillOf(man) / 10) * total(caught, (it) => worth(it.man, 'grenade', 1, it.cover)) - weights.grenade
    );
  }
  const kind = FIRING[order.deed];
  if (!kind) return 0;
  const rate = rateOf(state, man, kind);
  const seen = (enemy: Man): Cover | null => {
    const cover = survey.coverOf(survey.spot(enemy), here);
    return cover && isLow(enemy) && isHard(cover) ? null : cover;
  };
  if (!order.targets)
    return Math.max(0, ...enemies.map((enemy) => (seen(enemy) ? worth(enemy, kind, rate, seen(enemy)) : 0)));
  const targets = order.targets.map((id) => unitOf(state, id));
  return total(targets, (target) =>
    worth(target, kind, shareOf(rate, targets.length, targets.indexOf(target)), seen(target)),
  );
}

function riskOf({ state, enemies }: Situation, man: Man, deed: Deed, places: readonly Point[]): number {
  if (deed === 'cover') return 0;
  const { options } = state;
  let [worst, next] = [0, 0];
  for (const enemy of enemies) {
    if (enemy.turn.reacted || isSuppressed(state, enemy)) continue;
    let least = Infinity;
    for (const place of places) {
      const cover = coverSeen(state, { x: place.x, y: place.y, deed }, enemy);
      if (cover) least = Math.min(least, diceAt(state, cover, place, enemy));
    }
    if (least === Infinity) continue;
    const risk =
      chanceToReact(state, enemy, man, deed) *
      shotChances(options, enemy, man, 'reaction', rateOf(state, enemy, 'reaction'), least).down;
    [worst, next] = risk > worst ? [risk, worst] : [worst, Math.max(next, risk)];
  }
  return worst + (1 - worst) * next;
}

/** What it is worth to be left at a spot, lying flat or not. */
export function worthOfPlace(
  situation: Situation,
  weights: Weights,
  man: Man,
  here: Spot,
  deed: Deed,
): number {
  const { state, survey, enemies, suspects, lateness } = situation;
  const low = isLow({ deed });
  let [spared, angle, unknown, lookout, reach, bombed] = [1, 0, 0, 0, 0, 0];
  for (const enemy of enemies) {
    const there = survey.spot(enemy);
    const [own, his] = [survey.coverOf(here, there), survey.coverOf(there, here)];
    if (!own || !his) continue;
    const ready = isSuppressed(state, enemy) ? 0.25 : 0.6 + (enemy.turn.die === null ? 0 : weights.next);
    if (distance(here, there) <= state.options.grenadeRange) {
      if (man.grenades > 0 && !low) reach = 1;
      if (enemy.grenades > 0) bombed += (1 - bombed) * ready * 0.6;
    }
    if (!(low && isHard(own)))
      spared *= 1 - menace(state, enemy, man, diceAt(state, own, here, there)) * ready;
    angle = Math.max(
      angle,
      menace(state, man, enemy, diceAt(state, his, here, there)) * (isLow(enemy) && isHard(his) ? 0.3 : 1),
    );
    lookout = 1;
  }
  for (const suspect of suspects) {
    const own = survey.coverOf(here, suspect);
    if (own && !(low && isHard(own)))
      unknown += menace(state, man, man, diceAt(state, own, here, suspect)) / suspects.length;
    if (own) lookout = 1;
  }
  if (suspects.length > 0 && !isSheltering(here.shelter)) unknown += 0.4;
  const crowd = total(state.units, (it) =>
    Number(
      it.side === man.side && it.id !== man.id && isFighting(it) && distance(it, here) < state.options.blast,
    ),
  );
  return (
    weights.angle * angle +
    weights.reach * reach -
    weights.bombed * bombed -
    weights.exposed * (1 - spared) -
    weights.unknown * unknown +
    weights.overwatch * lookout * Number(isWatching({ deed })) -
    ((weights.progress + weights.haste * lateness) * inchesToGoal(situation, here)) / 10 -
    weights.crowd * crowd
  );
}

/** In enemies put down, or near enough. A `careful` commander looks at every step of a move, and allows for an enemy who dives. */
export function worthOfOrder(
  situation: Situation,
  weights: Weights,
  man: Man,
  order: Order,
  careful: boolean = false,
): number {
  const { state, survey, suspects } = situation;
  const { deed, to } = order;
  const from = survey.spot(man);
  const here = isPace(deed) && to ? survey.spot(to) : from;
  const turns = here === from ? [] : (survey.route(from, here)?.points ?? []);
  // He judges a dash by its middle, to the nearest few inches.
  const middle = between(from, turns[0] ?? here, turns.length > 1 ? 1 : 0.5);
  const way =
    turns.length > 0 && distance(from, here) > 3
      ? [survey.spot({ x: Math.round(middle.x / 2) * 2, y: Math.round(middle.y / 2) * 2 })]
      : [];
  const steps =
    careful && turns.length > 0
      ? [from, ...stopsOn(from, { points: turns, inches: 0 }, 1.5)]
      : [here, ...way];
  const risk = riskOf(situation, man, deed, steps);
  const blind = total(way, (place) =>
    total(suspects, (suspect) => {
      const cover = survey.coverOf(place, suspect);
      return cover ? menace(state, man, man, diceAt(state, cover, place, suspect)) / suspects.length : 0;
    }),
  );
  const danger = weights.risk * risk + weights.blind * blind;
  if (here !== from && leavesAt(state, man, here)) return weights.kill - danger;
  return (
    (1 - risk) * harmOf(situation, weights, man, order, here, careful) -
    danger +
    worthOfPlace(situation, weights, man, here, deed)
  );
}

/** Any two men are compared across ordinary cover. */
export const STRENGTHS: Strengths<State> = {
  drill: DRILL,
  standings: standingsOf,
  round: 0.2,
  paceOf: () => INCHES_A_TURN,
  standOff: () => STAND_OFF,
  blows: () => 0,
  fire: (state, man, target) => menace(state, man, target, 1),
  isPrize,
};
