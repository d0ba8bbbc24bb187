// What a commander knows of his game's fighting. Each game finds it by running its real attacks, house rules included.
import { distanceTo, type Block } from '../../space/block';
import type { Arc } from '../../space/contact';
import { distance } from '../../space/pose';
import type { DeploymentRules } from '../deployment';
import type { TableState, TableUnit } from '../forces';
import { frontsOf, opponentInMelee } from '../melee';
import type { ArmyStanding } from '../tabletop';

export type UnitIn<S extends TableState> = S['units'][number];

/** When a shot is taken: in what is left of this turn, in a later one without moving, or after a move. */
export type Firing = 'now' | 'halted' | 'moving';

/** What it takes to make a plan. Harm is a mean loss of strength in one round, and lengths are in inches. */
export interface Strengths<S extends TableState> {
  drill: DeploymentRules<S>;
  standings(state: S): [ArmyStanding, ArmyStanding];
  /** The harm that a usual attack does. */
  round: number;
  paceOf(state: S, unit: UnitIn<S>): number;
  /** The distance from which it would rather shoot than close; 0 if it would not. */
  standOff(state: S, unit: UnitIn<S>): number;
  /** `arc` is the enemy's edge that the unit strikes, or null where it has to turn on one who has caught its flank. */
  blows(state: S, unit: UnitIn<S>, enemy: UnitIn<S>, arc: Arc | null, charging: boolean): number;
  /** At a target so many inches off and in sight; 0 out of range. */
  fire(state: S, unit: UnitIn<S>, target: UnitIn<S>, inches: number, firing: Firing): number;
  /** Whether the battle turns on its staying alive. */
  isPrize(state: S, unit: UnitIn<S>): boolean;
  /** Left out where every unit goes where it is told. */
  obeys?(state: S, unit: UnitIn<S>): boolean;
}

/** What it takes to judge a position. */
export interface Estimates<S extends TableState> extends Strengths<S> {
  /** Its units have no flanks. */
  allRound?: boolean;
  gap(unit: Block, enemy: Block): number;
  strengthOf(unit: UnitIn<S>): number;
  hasCharged(unit: UnitIn<S>): boolean;
  /** The gap that it can charge across in its next turn, straight ahead or after turning. */
  reach(state: S, unit: UnitIn<S>, turning: boolean): number;
  /** The gap that it can still charge across in this turn. Left out where a charge is part of the move. */
  reachNow?(state: S, unit: UnitIn<S>): number;
  /** The chance that a charge comes to blows, and what it costs on the way. Null for one that is not allowed. */
  approach(state: S, unit: UnitIn<S>, enemy: UnitIn<S>, arc: Arc): Approach | null;
  /** Beyond this its fire does nothing. It is only for speed, and may be left out. */
  rangeOf?(state: S, unit: UnitIn<S>): number;
  /** Whether it has a line of fire, at any range. */
  sees(state: S, unit: UnitIn<S>, target: UnitIn<S>): boolean;
  /** The chance that the enemy moves before this side does again. Left out where he always does. */
  answers?(state: S, side: TableUnit['side']): number;
  /** It is worth more alive than in a fight, as a unit is whose loss would be felt by the whole army. */
  isSpent(state: S, unit: UnitIn<S>): boolean;
}

export interface Approach {
  closes: number;
  toll: number;
}

export const UNOPPOSED: Approach = { closes: 1, toll: 0 };

/** From a unit's front to an enemy, roughly. */
export function gapTo(unit: Block, enemy: Block): number {
  return Math.max(0, distanceTo(enemy, unit) - unit.depth / 2);
}

/** Between their nearest edges, roughly. */
export function roughGap(unit: Block, enemy: Block): number {
  return Math.max(0, distanceTo(enemy, unit) + distanceTo(unit, enemy) - distance(unit, enemy));
}

/** Winning a round is worth more than the losses, since the loser may run. */
const MOMENTUM = 1.35;

/** What a unit stands to gain by charging this edge of an enemy. */
export function chargeWorth<S extends TableState>(
  estimates: Estimates<S>,
  state: S,
  unit: UnitIn<S>,
  enemy: UnitIn<S>,
  arc: Arc,
): number {
  const approach = estimates.approach(state, unit, enemy, arc);
  if (!approach) return -Infinity;
  const busy = frontsOf<TableUnit>(state, enemy).length > 0;
  const reply = busy ? 0 : estimates.blows(state, enemy, unit, arc === 'front' ? 'front' : null, false);
  const dealt = Math.min(estimates.strengthOf(enemy), estimates.blows(state, unit, enemy, arc, true));
  const prizes = Number(estimates.isPrize(state, enemy)) - Number(estimates.isPrize(state, unit));
  return approach.closes * MOMENTUM * (dealt - reply) - approach.toll + 0.5 * estimates.round * prizes;
}

/** What a unit in melee will do in the next round. */
export function blowsOf<S extends TableState>(estimates: Estimates<S>, state: S, unit: UnitIn<S>): number {
  const { enemy, arc = null } = opponentInMelee<UnitIn<S>>(state, unit) ?? {};
  if (!enemy) return 0;
  const blows = estimates.blows(state, unit, enemy, arc, estimates.hasCharged(unit));
  return Math.min(estimates.strengthOf(enemy), blows);
}
