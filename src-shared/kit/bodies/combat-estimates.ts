import { distanceTo } from '../../space/block';
import type { Arc } from '../../space/contact';
import type { DeploymentTactics } from '../deployment-tactics';
import { isPrize } from '../march/missions';
import type { MovementRules, UnitIn } from '../march/steps';
import { frontsOf, opponentInMelee } from '../melee';
import type { ArmyStanding } from '../tabletop';
import type { Body, BodyState } from './body';

/** What bodes ill for a unit, as the evaluation counts it. */
export type Threat =
  /** In melee: the blows that it will take, the cost of its own charge, its stake if it loses, and an enemy on its flank. */
  | 'struck'
  | 'toll'
  | 'beaten'
  | 'turned'
  /** By the side that has just moved. */
  | 'fired-on'
  /** From the side that moves next: its charges, its fire as it stands, and its fire after a move. */
  | 'threatened'
  | 'in-range'
  | 'within-a-move'
  | 'idle'
  | 'astray'
  | 'alone';

/** What a commander knows of one rule set's fighting. All amounts are mean losses of strength, in one round. */
export interface CombatEstimates<S extends BodyState> {
  way: MovementRules<S>;
  standings(state: S): [ArmyStanding, ArmyStanding];
  /** What a round's fighting usually costs one unit. */
  round: number;
  /** The inches that troops who fight hand to hand may go ahead of the main line, while the enemy is far off. */
  lead: number;
  /** Found by playing veterans with weights drawn by lot against drilled players, and moving towards those who won. */
  weights: Readonly<Record<Threat, number>>;
  /** `arc` is the enemy's edge that the unit strikes, or null where it has to turn on one who has caught its flank. */
  blows(state: S, unit: UnitIn<S>, enemy: UnitIn<S>, arc: Arc | null, charging: boolean): number;
  /** The chance that a charge comes to blows, and what it costs on the way. */
  approach(state: S, unit: UnitIn<S>, enemy: UnitIn<S>, arc: Arc): { closes: number; toll: number };
  /** At a target so many inches off and in sight; 0 out of range. */
  fire(state: S, unit: UnitIn<S>, target: UnitIn<S>, inches: number): number;
  /** The distance from which it would rather shoot than close; 0 if it would not. */
  standOff(state: S, unit: UnitIn<S>): number;
  /** How much a drilled commander minds ending a move where he may be charged. Left out where he presses on. */
  wariness?(state: S, unit: UnitIn<S>): number;
  /** Whether it is fit to be held back as the army deploys. */
  isReserve?(unit: UnitIn<S>): boolean;
  hasTarget(state: S, unit: UnitIn<S>): boolean;
  /** It is worth more alive than in a fight, as a unit is whose loss would be felt by the whole army. */
  isSpent(state: S, unit: UnitIn<S>): boolean;
}

export function gapTo(unit: Body, enemy: Body): number {
  return Math.max(0, distanceTo(enemy, unit) - unit.depth / 2);
}

/** Winning a round is worth more than the losses, since the loser may run. */
const MOMENTUM = 1.35;

/** What a unit stands to gain by charging this edge of an enemy. */
export function chargeWorth<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  enemy: UnitIn<S>,
  arc: Arc,
): number {
  if (estimates.way.chargeBarred(unit, enemy, arc)) return -Infinity;
  const { closes, toll } = estimates.approach(state, unit, enemy, arc);
  const busy = frontsOf<Body>(state, enemy).length > 0;
  const reply = busy ? 0 : estimates.blows(state, enemy, unit, arc === 'front' ? 'front' : null, false);
  const dealt = Math.min(enemy.strength, estimates.blows(state, unit, enemy, arc, true));
  const prizes = 0.5 * estimates.round * (Number(isPrize(state, enemy)) - Number(isPrize(state, unit)));
  return closes * MOMENTUM * (dealt - reply) - toll + prizes;
}

/** What a unit in melee will do in the next round. */
export function blowsOf<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
): number {
  const { enemy, arc = null } = opponentInMelee<UnitIn<S>>(state, unit) ?? {};
  return enemy ? Math.min(enemy.strength, estimates.blows(state, unit, enemy, arc, unit.turn.charged)) : 0;
}

export function dispositionsOf<S extends BodyState>(estimates: CombatEstimates<S>): DeploymentTactics<S> {
  return {
    drill: estimates.way,
    matchUp: (state, unit, enemy) =>
      estimates.blows(state, unit, enemy, 'front', false) -
      estimates.blows(state, enemy, unit, 'front', false),
    round: estimates.round,
    shoots: (unit) => !estimates.way.holdsGround(unit),
    clumsiness: (unit) => (estimates.way.holdsGround(unit) ? 1 : 0.3),
    isReserve: (unit) => estimates.isReserve?.(unit) ?? false,
  };
}
