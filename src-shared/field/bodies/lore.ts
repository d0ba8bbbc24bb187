import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { total } from '../../core/totals';
import { distanceTo, frontOf } from '../block';
import { arcOf, type Arc } from '../contact';
import { worthOfDispositions, type Dispositions } from '../dispositions';
import { enemiesOf, opponentOf, unitsOf } from '../forces';
import { foesOf, frontsOf, isInMelee } from '../grips';
import { isPrize } from '../march/missions';
import type { Marching, UnitIn } from '../march/steps';
import { bearing, turnBetween } from '../pose';
import { prospectsOf, tasteOf } from '../prospects';
import type { ArmyStanding } from '../tabletop';
import type { Body, BodyState } from './body';

/** What a commander knows of one rule set's fighting. All amounts are mean losses of strength, in one round. */
export interface Lore<S extends BodyState> {
  way: Marching<S>;
  standings(state: S): [ArmyStanding, ArmyStanding];
  /** What a round's fighting usually costs one unit. */
  round: number;
  /** `arc` is the enemy's edge that the unit strikes, or null where it has to turn on one who has caught its flank. */
  blows(state: S, unit: UnitIn<S>, enemy: UnitIn<S>, arc: Arc | null, charging: boolean): number;
  /** The chance that a charge comes to blows, and what it costs on the way. */
  approach(state: S, unit: UnitIn<S>, enemy: UnitIn<S>, arc: Arc): { closes: number; toll: number };
  /** At a target so many inches off and in sight; 0 out of range. */
  fire(state: S, unit: UnitIn<S>, target: UnitIn<S>, inches: number): number;
  /** The distance from which it would rather shoot than close; 0 if it would not. */
  standOff(state: S, unit: UnitIn<S>): number;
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
  lore: Lore<S>,
  state: S,
  unit: UnitIn<S>,
  enemy: UnitIn<S>,
  arc: Arc,
): number {
  if (lore.way.chargeBarred(unit, enemy, arc)) return -Infinity;
  const { closes, toll } = lore.approach(state, unit, enemy, arc);
  const busy = frontsOf<Body>(state, enemy).length > 0;
  const reply = busy ? 0 : lore.blows(state, enemy, unit, arc === 'front' ? 'front' : null, false);
  const dealt = Math.min(enemy.strength, lore.blows(state, unit, enemy, arc, true));
  const prizes = 0.5 * lore.round * (Number(isPrize(state, enemy)) - Number(isPrize(state, unit)));
  return closes * MOMENTUM * (dealt - reply) - toll + prizes;
}

/** What a unit in melee will do in the next round. */
export function blowsOf<S extends BodyState>(lore: Lore<S>, state: S, unit: UnitIn<S>): number {
  const [front] = frontsOf<UnitIn<S>>(state, unit);
  const enemy = front?.enemy ?? foesOf<UnitIn<S>>(state, unit)[0];
  return enemy
    ? Math.min(enemy.strength, lore.blows(state, unit, enemy, front?.arc ?? null, unit.turn.charged))
    : 0;
}

/** The best that a free unit could do next: by a charge within its reach, and by its fire as it stands. */
function menaceOf<S extends BodyState>(
  lore: Lore<S>,
  state: S,
  unit: UnitIn<S>,
  enemies: readonly UnitIn<S>[],
): { charge: number; fire: number } {
  const { way } = lore;
  const pace = way.moveBarred?.(state, unit)?.refusal.code === 'halted' ? 0 : way.paceOf(state, unit);
  const eye = frontOf(unit);
  let [charge, fire] = [0, 0];
  for (const enemy of enemies) {
    const gap = gapTo(unit, enemy);
    const turn = Math.abs(turnBetween(unit.facing, bearing(unit, enemy)));
    if (gap <= pace - (turn > 30 ? way.pivotCost(state, unit, 0) : 0))
      charge = Math.max(charge, chargeWorth(lore, state, unit, enemy, arcOf(enemy, eye)));
    const shot = turn < 60 ? lore.fire(state, unit, enemy, gap) : 0;
    if (shot > fire && !isInMelee(state, enemy)) fire = shot;
  }
  return { charge, fire };
}

function pressureOf<S extends BodyState>(lore: Lore<S>, state: S, side: SideId, moving: boolean): number {
  const enemies = enemiesOf<UnitIn<S>>(state, side);
  return total(unitsOf<UnitIn<S>>(state, side), (unit) => {
    const [front] = frontsOf<UnitIn<S>>(state, unit);
    if (front && unit.turn.charged && !moving) {
      const { closes, toll } = lore.approach(state, unit, front.enemy, front.arc);
      const spared = (1 - closes) * blowsOf(lore, state, front.enemy);
      return MOMENTUM * (closes * blowsOf(lore, state, unit) + spared) - toll;
    }
    if (isInMelee(state, unit)) return MOMENTUM * blowsOf(lore, state, unit);
    const { charge, fire } = menaceOf(lore, state, unit, enemies);
    // The side that is about to move can make good its threats. The other's may be parried first.
    return moving
      ? Math.max(0.9 * charge, 0.9 * fire)
      : (fire > 0 && lore.hasTarget(state, unit) ? fire : 0) + 0.4 * charge;
  });
}

export function dispositionsOf<S extends BodyState>(lore: Lore<S>): Dispositions<S> {
  return {
    drill: lore.way,
    matchUp: (state, unit, enemy) =>
      lore.blows(state, unit, enemy, 'front', false) - lore.blows(state, enemy, unit, 'front', false),
    round: lore.round,
    shoots: (unit) => !lore.way.holdsGround(unit),
    clumsiness: (unit) => (lore.way.holdsGround(unit) ? 1 : 0.3),
    isReserve: () => false,
  };
}

/** Within this many inches of the enemy a unit is in the battle. */
const ENGAGED = 7;

/** A side's rough chance of winning, just after it has moved. */
export function evaluateBodies<S extends BodyState>(
  lore: Lore<S>,
  state: S,
  side: SideId,
  temperament?: Temperament,
): number {
  const { dealt, taken } = tasteOf(temperament);
  const enemies = enemiesOf<UnitIn<S>>(state, side);
  const idle = total(unitsOf<UnitIn<S>>(state, side), (unit) => {
    if (enemies.length === 0 || lore.isSpent(state, unit)) return 0;
    const nearest = enemies.reduce((best, enemy) => (gapTo(unit, enemy) < gapTo(unit, best) ? enemy : best));
    const astray = isInMelee(state, unit)
      ? 0
      : Math.max(0, Math.abs(turnBetween(unit.facing, bearing(unit, nearest))) - 50) / 300;
    return 0.02 * Math.max(0, gapTo(unit, nearest) - Math.max(ENGAGED, lore.standOff(state, unit))) + astray;
  });
  const edge =
    state.turn === 0
      ? worthOfDispositions(dispositionsOf(lore), state, side, temperament)
      : dealt * pressureOf(lore, state, side, false) -
        taken * pressureOf(lore, state, opponentOf(state, side), true) -
        lore.round * idle;
  return prospectsOf(state, lore.standings(state), side, edge, 2 * lore.round);
}
