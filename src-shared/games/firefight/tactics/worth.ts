import { total } from '../../../core/totals';
import { standingsOf } from '../../../kit/bodies/outcome';
import { unitsOf } from '../../../kit/forces';
import type { Strengths } from '../../../kit/opponent/estimates';
import { isPrize } from '../../../kit/opponent/field';
import { between, pointOf, type Point } from '../../../space/pose';
import { isHard, isSheltering, type Cover } from '../ground/cover';
import { stopsOn, type Route } from '../ground/paths';
import { gapBetween, type Spot, type Survey } from '../ground/survey';
import { dives, rateOf, shareOf } from '../rules/fire';
import { caughtBy } from '../rules/grenades';
import { firingIn, leavesAt } from '../rules/orders';
import { coverDice, coverSeenAt, isLongRange } from '../rules/sight';
import {
  isLow,
  isPace,
  isSuppressed,
  isWatching,
  type Deed,
  type Man,
  type Order,
  type State,
} from '../rules/state';
import { skillOf } from '../rules/troops';
import { DRILL } from '../rules/turn';
import { pairingOf, type Chances } from './shot-chances';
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

function diceAt(state: State, cover: Cover, a: Spot, b: Spot): number {
  return coverDice(state, cover) + Number(isLongRange(state, gapBetween(a, b)));
}

/** What such chances of putting a man down, and of suppressing him, are worth to one who causes them. */
function worthOfChances(
  state: State,
  weights: Weights,
  man: Man,
  target: Man,
  { down, pinned }: Chances,
): number {
  const pin = isSuppressed(state, target) ? 0.15 : target.turn.die === null ? 0.7 : 1;
  return (target.side === man.side ? -1.5 : 1) * (weights.kill * down + weights.pin * pinned * pin);
}

function harmOfGrenade({ state, enemies }: Situation, weights: Weights, man: Man, to: Point): number {
  const caught = caughtBy(state, to, [...enemies, ...unitsOf(state, man.side)]);
  const harm = total(caught, ({ man: target, cover }) => {
    const chances = pairingOf(state.options, man, target).shot('grenade', 1, coverDice(state, cover));
    return worthOfChances(state, weights, man, target, chances);
  });
  return (skillOf(man) / 10) * harm - weights.grenade;
}

/** With no targets named, he takes the best that he sees. */
function harmOfFire(
  { state, survey, foes }: Situation,
  weights: Weights,
  man: Man,
  { deed, targets }: Order,
  here: Spot,
  careful: boolean,
): number {
  const kind = firingIn(deed);
  if (!kind) return 0;
  const rate = rateOf(state, man, kind);
  let harm = 0;
  for (const { enemy, spot, low, at } of foes) {
    const place = targets ? targets.indexOf(enemy.id) : 0;
    if (place < 0) continue;
    const cover = coverSeenAt(survey, spot, low, here, false);
    if (!cover && !targets) continue;
    const diving = careful && dives(state, { ...man, ...pointOf(here), spotted: true }, enemy, cover, kind);
    const dice = cover && diceAt(state, cover, here, spot) + Number(diving);
    const odds = at.shot(kind, targets ? shareOf(rate, targets.length, place) : rate, dice);
    const worth = worthOfChances(
      state,
      weights,
      man,
      enemy,
      diving ? { down: odds.down, pinned: 1 - odds.down } : odds,
    );
    harm = targets ? harm + worth : Math.max(harm, worth);
  }
  return harm;
}

function riskOf({ state, survey, foes }: Situation, deed: Deed, places: readonly Spot[]): number {
  if (deed === 'cover') return 0;
  const flat = isLow({ deed });
  let worst = 0;
  let next = 0;
  for (const { enemy, spot, low, suppressed, from } of foes) {
    if (enemy.turn.reacted || suppressed) continue;
    let least = Infinity;
    for (const place of places) {
      const cover = coverSeenAt(survey, place, flat, spot, low);
      if (cover) least = Math.min(least, diceAt(state, cover, place, spot));
    }
    if (least === Infinity) continue;
    const risk =
      from.reaction(enemy.deed, deed) * from.shot('reaction', rateOf(state, enemy, 'reaction'), least).down;
    next = Math.max(next, Math.min(worst, risk));
    worst = Math.max(worst, risk);
  }
  return worst + (1 - worst) * next;
}

/** The fire that he may draw at a spot from where unspotted enemies are thought to be. */
function unseenFireAt({ state, survey, suspects, unseen }: Situation, here: Spot, low: boolean): number {
  let fire = 0;
  for (const suspect of suspects) {
    const cover = coverSeenAt(survey, here, low, suspect, false);
    if (cover) fire += unseen.menace(diceAt(state, cover, here, suspect)) / suspects.length;
  }
  return fire;
}

/** What it is worth to be left at a spot, lying flat or not. He stops weighing one that cannot come up to `toBeat`. */
export function worthOfPlace(
  situation: Situation,
  weights: Weights,
  man: Man,
  here: Spot,
  deed: Deed,
  toBeat: number = -Infinity,
): number {
  const { state, survey, foes, friends, suspects, lateness } = situation;
  const low = isLow({ deed });
  const delay = ((weights.progress + weights.haste * lateness) * inchesToGoal(situation, here)) / 10;
  const bare = suspects.length > 0 && !isSheltering(here.shelter) ? 0.4 : 0;
  const watching = isWatching({ deed });
  // It has to count in full everything that the sum below can add.
  const ceiling =
    weights.angle + weights.reach + weights.overwatch * Number(watching) - delay - weights.unknown * bare;
  let [spared, angle, lookout, reach, bombed, crowd] = [1, 0, 0, 0, 0, 0];
  for (const foe of foes) {
    if (ceiling - weights.exposed * (1 - spared) < toBeat) return -Infinity;
    const { enemy, spot: there } = foe;
    const his = survey.coverOf(there, here);
    const own = his && survey.coverOf(here, there);
    if (!own || !his) continue;
    const ready = foe.suppressed ? 0.25 : 0.6 + (enemy.turn.die === null ? 0 : weights.next);
    if (gapBetween(here, there) <= state.options.grenadeRange) {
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
  if (!watching) lookout = 0;
  else for (const suspect of suspects) if (survey.coverOf(here, suspect)) lookout = 1;
  const unknown = unseenFireAt(situation, here, low) + bare;
  for (const friend of friends) if (gapBetween(friend, here) < state.options.blast) crowd++;
  return (
    weights.angle * angle +
    weights.reach * reach -
    weights.bombed * bombed -
    weights.exposed * (1 - spared) -
    weights.unknown * unknown +
    weights.overwatch * lookout -
    delay -
    weights.crowd * crowd
  );
}

/** He judges a dash by its middle, to the nearest few inches. */
function middleOf(survey: Survey, from: Spot, to: Spot, { points }: Route): Spot {
  const { x, y } = between(from, points[0] ?? to, points.length > 1 ? 1 : 0.5);
  return survey.spot({ x: Math.round(x / 2) * 2, y: Math.round(y / 2) * 2 });
}

function stepsOn(survey: Survey, from: Spot, route: Route): Spot[] {
  return [from, ...stopsOn(from, route, 1.5).map((stop) => survey.spot(stop))];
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
  const { state, survey, from } = situation;
  const { deed, to } = order;
  const here = isPace(deed) && to ? survey.spot(to) : from;
  const leaves = here !== from && leavesAt(state, man, here);
  const harm = leaves
    ? 0
    : deed === 'grenade' && to
      ? harmOfGrenade(situation, weights, man, to)
      : harmOfFire(situation, weights, man, order, here, careful);
  const place = leaves
    ? weights.kill
    : worthOfPlace(situation, weights, man, here, deed, toBeat - Math.max(0, harm));
  if (Math.max(0, harm) + place <= toBeat) return -Infinity;
  const route = here === from ? null : survey.route(from, here);
  const middle = route && gapBetween(from, here) > 3 ? middleOf(survey, from, here, route) : null;
  const steps = careful && route ? stepsOn(survey, from, route) : middle ? [here, middle] : [here];
  const risk = riskOf(situation, deed, steps);
  const blind = middle ? unseenFireAt(situation, middle, false) : 0;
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
