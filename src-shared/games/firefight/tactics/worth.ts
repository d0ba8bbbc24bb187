import { memoized } from '../../../core/memoized';
import { total } from '../../../core/totals';
import { standingsOf } from '../../../kit/bodies/outcome';
import { unitOf, unitsOf } from '../../../kit/forces';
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
import { pairingOf, type Pairing } from './shot-chances';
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

function diceAt(state: State, cover: Cover, a: Point, b: Point): number {
  return coverDice(state, cover) + Number(isFar(state, a, b));
}

/** An enemy as one man sees him, which is the same wherever the man thinks of going. */
interface Foe {
  enemy: Man;
  spot: Spot;
  low: boolean;
  suppressed: boolean;
  /** The man's shots at him, and his at the man. */
  at: Pairing;
  from: Pairing;
}

interface Company {
  foes: Foe[];
  friends: Point[];
  /** An unspotted enemy is taken to be like himself. */
  unseen: Pairing;
}

const companiesIn = memoized(({ state, survey, enemies }: Situation) =>
  memoized((man: Man): Company => ({
    foes: enemies.map((enemy) => ({
      enemy,
      spot: survey.spot(enemy),
      low: isLow(enemy),
      suppressed: isSuppressed(state, enemy),
      at: pairingOf(state.options, man, enemy),
      from: pairingOf(state.options, enemy, man),
    })),
    friends: unitsOf(state, man.side).flatMap(({ id, x, y }) => (id === man.id ? [] : { x, y })),
    unseen: pairingOf(state.options, man, man),
  })),
);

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
  const worth = (
    target: Man,
    kind: ShotKind,
    rate: number,
    cover: Cover | null,
    pairing: Pairing = pairingOf(options, man, target),
  ): number => {
    const dice = cover && (kind === 'grenade' ? coverDice(state, cover) : diceAt(state, cover, here, target));
    const diving =
      careful &&
      kind !== 'grenade' &&
      dice !== null &&
      dives(state, { ...man, ...pointOf(here), spotted: true }, target, cover, kind);
    const odds = pairing.shot(kind, rate, diving ? dice + 1 : dice);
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
  const seen = (spot: Spot, low: boolean): Cover | null => {
    const cover = survey.coverOf(spot, here);
    return cover && low && isHard(cover) ? null : cover;
  };
  if (!order.targets) {
    let most = 0;
    for (const { enemy, spot, low, at } of companiesIn(situation)(man).foes) {
      const cover = seen(spot, low);
      if (cover) most = Math.max(most, worth(enemy, kind, rate, cover, at));
    }
    return most;
  }
  const targets = order.targets.map((id) => unitOf(state, id));
  return total(targets, (target) =>
    worth(
      target,
      kind,
      shareOf(rate, targets.length, targets.indexOf(target)),
      seen(survey.spot(target), isLow(target)),
    ),
  );
}

function riskOf(situation: Situation, man: Man, deed: Deed, places: readonly Point[]): number {
  if (deed === 'cover') return 0;
  const { state } = situation;
  let [worst, next] = [0, 0];
  for (const { enemy, suppressed, from } of companiesIn(situation)(man).foes) {
    if (enemy.turn.reacted || suppressed) continue;
    let least = Infinity;
    for (const place of places) {
      const cover = coverSeen(state, { x: place.x, y: place.y, deed }, enemy);
      if (cover) least = Math.min(least, diceAt(state, cover, place, enemy));
    }
    if (least === Infinity) continue;
    const risk =
      from.reaction(enemy.deed, deed) * from.shot('reaction', rateOf(state, enemy, 'reaction'), least).down;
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
  const { state, survey, suspects, lateness } = situation;
  const { foes, friends, unseen } = companiesIn(situation)(man);
  const low = isLow({ deed });
  let [spared, angle, unknown, lookout, reach, bombed] = [1, 0, 0, 0, 0, 0];
  for (const foe of foes) {
    const { enemy, spot: there } = foe;
    const his = survey.coverOf(there, here);
    const own = his && survey.coverOf(here, there);
    if (!own || !his) continue;
    const ready = foe.suppressed ? 0.25 : 0.6 + (enemy.turn.die === null ? 0 : weights.next);
    if (distance(here, there) <= state.options.grenadeRange) {
      if (man.grenades > 0 && !low) reach = 1;
      if (enemy.grenades > 0) bombed += (1 - bombed) * ready * 0.6;
    }
    if (!(low && isHard(own))) spared *= 1 - foe.from.menace(diceAt(state, own, here, there)) * ready;
    angle = Math.max(
      angle,
      foe.at.menace(diceAt(state, his, here, there)) * (foe.low && isHard(his) ? 0.3 : 1),
    );
    lookout = 1;
  }
  for (const suspect of suspects) {
    const own = survey.coverOf(here, suspect);
    if (own && !(low && isHard(own)))
      unknown += unseen.menace(diceAt(state, own, here, suspect)) / suspects.length;
    if (own) lookout = 1;
  }
  if (suspects.length > 0 && !isSheltering(here.shelter)) unknown += 0.4;
  const crowd = total(friends, (friend) => Number(distance(friend, here) < state.options.blast));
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

/**
 * In enemies put down, or near enough. A `careful` commander looks at every step of a move, and allows for an enemy who dives.
 * The dangers of the way are not weighed for an order that could not be worth more than `toBeat` without them.
 */
export function worthOfOrder(
  situation: Situation,
  weights: Weights,
  man: Man,
  order: Order,
  careful: boolean = false,
  toBeat: number = -Infinity,
): number {
  const { state, survey, suspects } = situation;
  const { deed, to } = order;
  const from = survey.spot(man);
  const here = isPace(deed) && to ? survey.spot(to) : from;
  const leaves = here !== from && leavesAt(state, man, here);
  const place = leaves ? weights.kill : worthOfPlace(situation, weights, man, here, deed);
  const harm = leaves ? 0 : harmOf(situation, weights, man, order, here, careful);
  if (Math.max(0, harm) + place <= toBeat) return -Infinity;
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
  const blind = total(way, (step) =>
    total(suspects, (suspect) => {
      const cover = survey.coverOf(step, suspect);
      return cover
        ? companiesIn(situation)(man).unseen.menace(diceAt(state, cover, step, suspect)) / suspects.length
        : 0;
    }),
  );
  const danger = weights.risk * risk + weights.blind * blind;
  return (1 - risk) * harm - danger + place;
}

/** Any two men are compared across ordinary cover. */
export const STRENGTHS: Strengths<State> = {
  drill: DRILL,
  standings: standingsOf,
  round: 0.2,
  paceOf: () => INCHES_A_TURN,
  standOff: () => STAND_OFF,
  blows: () => 0,
  fire: (state, man, target) => pairingOf(state.options, man, target).menace(1),
  isPrize,
};
