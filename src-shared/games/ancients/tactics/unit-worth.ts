import { meanOf, oddsOf } from '../../../core/dice/odds';
import { meleeAround } from '../../../kit/melee';
import type { Attack } from '../rules/hits';
import { blowsOf, strikesFirst } from '../rules/melee';
import { unitOf, type State, type Unit } from '../rules/state';
import { FORMATIONS, has } from '../rules/troops';

const MEAN_HITS = new Map<number, number>();

/** Found by rolling the handful every way, once for each size and score. */
function meanHits(count: number, needs: number): number {
  const key = count * 100 + needs;
  let mean = MEAN_HITS.get(key);
  if (mean === undefined) {
    const test = { name: 'ancients.melee', side: null, roller: null, dice: count, needs };
    mean = meanOf(
      oddsOf((dice) => dice.handful(test).total),
      (hits) => hits,
    );
    MEAN_HITS.set(key, mean);
  }
  return mean;
}

export function weightOf({ dice, needs, modifiers = [] }: Attack): number {
  return meanHits(
    modifiers.reduce((count, modifier) => count + (modifier.dice ?? 0), dice),
    modifiers.reduce((score, modifier) => score - (modifier.add ?? 0), needs),
  );
}

/** How much more a unit's side would deal than take in a round of the melee that it is in. */
export function edgeInMelee(state: State, unit: Unit): number {
  let edge = 0;
  for (const fighter of meleeAround(state, unit)) {
    for (const blow of blowsOf(state, fighter)) {
      const early = strikesFirst(fighter, unitOf(state, blow.target ?? ''));
      const volley = has(fighter.troop, 'pilum') && !fighter.pilumThrown;
      edge += weightOf(blow) * (early || volley ? 1.3 : 1) * (fighter.side === unit.side ? 1 : -1);
    }
  }
  return edge;
}

/** A first impression of the hits that one unit would score on another by charging it, with no regard to ground. */
export function punchOf(
  { options }: State,
  { troop, stands }: Unit,
  target: Unit,
  flanking: boolean,
): number {
  const files = has(troop, 'pikes') ? stands : Math.min(stands, FORMATIONS[troop.arm].files);
  const dice = troop.arm === 'chariots' ? files * options.chariotDice : files;
  const needs = target.troop.fightValue - (flanking ? options.flankBonus : 0);
  return meanHits(troop.arm === 'elephant' ? options.elephantDice : dice, needs);
}

export function matchUp(state: State, unit: Unit, enemy: Unit): number {
  return punchOf(state, unit, enemy, false) - punchOf(state, enemy, unit, false);
}
