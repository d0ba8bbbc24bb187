import { chanceOf, chanceOfAtLeast } from '../../../core/chances';
import { total } from '../../../core/totals';
import type { Score } from '../../../kit/attack';
import { clamp } from '../../../space/pose';
import {
  armorOf,
  distanceAt,
  meleeSalvo,
  salvoesOf,
  saveOf,
  toHit,
  type Salvo,
  type Stance,
} from './attacks';
import { dangerousIn, toughnessOf } from './ranks';
import type { Distance, State, Unit } from './state';
import { isTank, QUALITIES } from './troops';

/** A commander's rough sums, in models. The odds that a player is shown come from the rules themselves. */

/** What it is worth to Stun a tank, as a share of destroying it; and to suppress a unit, as a share of its models. */
const [STUN, PIN] = [0.25, 0.12];

function chanceAt({ needs, modifiers }: Score): number {
  const chance = chanceOf(needs - total(modifiers, ({ add = 0 }) => add));
  return modifiers.some(({ reroll }) => reroll) ? (chance * 7) / 6 : chance;
}

export function chanceToFail({ quality, hero }: Unit): number {
  return 1 - chanceOf(QUALITIES[quality].leadership - (hero?.example ?? 0));
}

function worthOf(
  state: State,
  unit: Unit,
  target: Unit,
  distance: Distance,
  salvoes: readonly Salvo[],
): number {
  if (salvoes.length === 0) return 0;
  const { toWound, tankWorth, suppressAt } = state.options;
  const [hit, save] = [chanceAt(toHit(state, unit, target, distance)), saveOf(state, unit, target, distance)];
  const through = hit * (save ? 1 - chanceAt(save) : 1);
  const [wounding, dice] = [through * chanceOf(toWound), total(salvoes, (salvo) => salvo.dice)];
  if (!isTank(target)) {
    const picked = salvoes.some(({ picks }) => picks) && dangerousIn(target) ? 1.5 : 0;
    const pinned =
      distance === 'melee' || target.suppressed || target.doctrine === 'blood-oath'
        ? 0
        : chanceOfAtLeast(Math.ceil(target.strength / suppressAt), dice, hit) * chanceToFail(target);
    const slain = (dice * wounding) / toughnessOf(target);
    return Math.min(target.strength, slain + picked + PIN * pinned * target.strength);
  }
  const armor = armorOf(unit, target, distance);
  const helpless = target.unbuttoned || target.stunned > 0;
  let [whole, unshaken] = [1, 1];
  for (const salvo of salvoes) {
    const beats = (score: number): number => (salvo.at > 0 ? clamp(6 + salvo.at - score, 0, 6) / 6 : 0);
    whole *= (1 - (distance !== 'melee' ? wounding * beats(armor) : helpless ? hit : hit / 36)) ** salvo.dice;
    unshaken *=
      (1 - (target.unbuttoned ? wounding : wounding * beats(armor - 1) + through / 36)) ** salvo.dice;
  }
  return tankWorth * (1 - whole + (target.stunned > 0 ? 0 : STUN * Math.max(0, whole - unshaken)));
}

/** What a unit's fire is worth at a target that is in sight, so many inches off. */
export function fireWorth(state: State, unit: Unit, target: Unit, gap: number, stance?: Stance): number {
  return worthOf(state, unit, target, distanceAt(state, gap), salvoesOf(state, unit, target, gap, stance));
}

export function blowsWorth(state: State, unit: Unit, target: Unit): number {
  return worthOf(state, unit, target, 'melee', [meleeSalvo(unit)]);
}

/** What a unit gains by a round of melee, with the chance that the loser is overrun. */
export function meleeWorth(state: State, unit: Unit, enemy: Unit): number {
  const [dealt, taken] = [blowsWorth(state, unit, enemy), blowsWorth(state, enemy, unit)];
  if (isTank(unit) || isTank(enemy)) return dealt - taken;
  const lead = dealt * toughnessOf(enemy) - taken * toughnessOf(unit);
  const wins = clamp(0.5 + lead / 6, 0, 1);
  const overrun = (loser: Unit, lost: number): number => chanceToFail(loser) * (loser.strength - lost);
  return dealt - taken + wins * overrun(enemy, dealt) - (1 - wins) * overrun(unit, taken);
}
