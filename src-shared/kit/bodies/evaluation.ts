import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { total } from '../../core/totals';
import { frontOf } from '../../space/block';
import { arcOf } from '../../space/contact';
import { bearing, turnBetween } from '../../space/pose';
import { worthOfDispositions } from '../deployment-tactics';
import { enemiesOf, isFighting, opponentOf } from '../forces';
import type { UnitIn } from '../march/steps';
import { foesOf, frontsOf, isInMelee, opponentInMelee } from '../melee';
import { prospectsOf, weightsOf } from '../prospects';
import { worthOfThreats, type Note } from '../threats';
import type { Body, BodyState } from './body';
import {
  blowsOf,
  chargeWorth,
  dispositionsOf,
  gapTo,
  type CombatEstimates,
  type Threat,
} from './combat-estimates';

/** Within this many inches of the enemy a unit is in the battle, and within that of a friend it is not alone. */
const [ENGAGED, NEIGHBOURLY] = [7, 5];

function noteMelee<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  note: Note<Threat>,
): void {
  const foes = foesOf<UnitIn<S>>(state, unit);
  const approachOf = (it: UnitIn<S>): { closes: number; toll: number } => {
    const [front] = frontsOf<UnitIn<S>>(state, it);
    return front && it.turn.charged
      ? estimates.approach(state, it, front.enemy, front.arc)
      : { closes: 1, toll: 0 };
  };
  const own = approachOf(unit);
  const closes = Math.min(own.closes, Math.max(...foes.map((foe) => approachOf(foe).closes)));
  const taken = total(foes, (foe) => {
    const aimed = opponentInMelee<Body>(state, foe)?.enemy;
    return aimed?.id === unit.id ? approachOf(foe).closes * blowsOf(estimates, state, foe) : 0;
  });
  const margin = own.closes * taken - closes * blowsOf(estimates, state, unit);
  note('struck', unit, own.closes * taken);
  note('toll', unit, own.toll);
  note('beaten', unit, (closes * unit.strength) / (1 + Math.exp((-3 * margin) / estimates.round)));
  note('turned', unit, frontsOf<Body>(state, unit).length === 0 ? estimates.round : 0);
}

/** The best that a free unit could do next: by a charge within its reach, by its fire as it stands, and by moving up to fire. */
function menaceOf<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
): { charge: number; fire: number; later: number } {
  const { way } = estimates;
  const pace = way.moveBarred?.(state, unit)?.refusal.code === 'halted' ? 0 : way.paceOf(state, unit);
  const menace = { charge: 0, fire: 0, later: 0 };
  for (const enemy of enemiesOf<UnitIn<S>>(state, unit.side)) {
    const gap = gapTo(unit, enemy);
    const turn = Math.abs(turnBetween(unit.facing, bearing(unit, enemy)));
    const reach = pace - (turn > 30 ? way.pivotCost(state, unit, 0) : 0);
    if (gap <= reach)
      menace.charge = Math.max(
        menace.charge,
        chargeWorth(estimates, state, unit, enemy, arcOf(enemy, frontOf(unit))),
      );
    const later = estimates.fire(state, unit, enemy, Math.max(0, gap - reach));
    if (later === 0 || isInMelee(state, enemy)) continue;
    menace.later = Math.max(menace.later, later);
    if (turn < 60) menace.fire = Math.max(menace.fire, estimates.fire(state, unit, enemy, gap));
  }
  return menace;
}

function noteStation<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  unit: UnitIn<S>,
  note: Note<Threat>,
): void {
  const enemies = enemiesOf<UnitIn<S>>(state, unit.side);
  if (enemies.length === 0 || estimates.isSpent(state, unit)) return;
  const nearest = enemies.reduce((best, enemy) => (gapTo(unit, enemy) < gapTo(unit, best) ? enemy : best));
  const spare = gapTo(unit, nearest) - Math.max(ENGAGED, estimates.standOff(state, unit));
  note('idle', unit, (estimates.round * Math.max(0, spare)) / 10);
  const askew = Math.abs(turnBetween(unit.facing, bearing(unit, nearest)));
  note('astray', unit, (estimates.round * Math.max(0, askew - 50)) / 100);
}

/** `side` has just moved, so its fire is about to fall, and the enemy can make good his threats before it can. */
function survey<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  side: SideId,
  note: Note<Threat>,
): void {
  const units = (state.units as UnitIn<S>[]).filter(isFighting);
  for (const unit of units) {
    const friendly = units.some(
      (it) => it !== unit && it.side === unit.side && gapTo(unit, it) < NEIGHBOURLY,
    );
    note('alone', unit, friendly ? 0 : estimates.round);
    if (isInMelee(state, unit)) {
      noteMelee(estimates, state, unit, note);
      continue;
    }
    const { charge, fire, later } = menaceOf(estimates, state, unit);
    const on = { side: opponentOf(state, unit.side) };
    if (unit.side === side) {
      noteStation(estimates, state, unit, note);
      note('fired-on', on, fire > 0 && estimates.hasTarget(state, unit) ? fire : 0);
    } else {
      note('threatened', on, charge);
      note('in-range', on, fire);
      note('within-a-move', on, later - fire);
    }
  }
}

/** A side's rough chance of winning, just after it has moved. */
export function evaluateBodies<S extends BodyState>(
  estimates: CombatEstimates<S>,
  state: S,
  side: SideId,
  temperament?: Temperament,
): number {
  const edge =
    state.turn === 0
      ? worthOfDispositions(dispositionsOf(estimates), state, side, temperament)
      : worthOfThreats(estimates.weights, side, weightsOf(temperament), (note) =>
          survey(estimates, state, side, note),
        );
  return prospectsOf(state, estimates.standings(state), side, edge, 2 * estimates.round);
}
