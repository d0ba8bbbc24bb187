import type { Temperament } from '../../../core/temperament';
import { chargeOn, tryMove, type Move } from '../../../kit/march/best-move';
import { crossingFor } from '../../../kit/march/crossings';
import { enemyToFace } from '../../../kit/march/march';
import { isPrize, type Mission } from '../../../kit/march/missions';
import { face, flankOf, steer } from '../../../kit/march/steering';
import { moveLeft } from '../../../kit/march/steps';
import { frontsOf, isInMelee } from '../../../kit/melee';
import { isAt } from '../../../kit/victory';
import { distanceTo, frontOf } from '../../../space/block';
import { arcOf } from '../../../space/contact';
import { distance, seenFrom, type Point } from '../../../space/pose';
import { facingFrom, goingAt } from '../../../space/terrain';
import { evolve } from '../rules/evolve';
import { chargeBarred, MOVEMENT_RULES } from '../rules/march';
import { targetsOf } from '../rules/shooting';
import { campOf, enemiesOf, unitOf, unitsOf, type State, type Unit } from '../rules/state';
import { has, isFormed, isMounted, moveOf, rangeOf } from '../rules/troops';
import { dangerTo, freeEnemies, secondThoughts } from './danger';
import { TEMPER } from './temperaments';
import { edgeInMelee, matchUp } from './unit-worth';

/** How far ahead of the heavy foot other troops will go before the armies close. */
const LEAD = 3;
/** Within this many inches of an enemy a unit stops dressing the line and looks to itself. */
const CLOSE = 9;

function gapTo(unit: Unit, enemy: Unit): number {
  return distanceTo(enemy, unit) - unit.depth / 2;
}

function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = measure(item);
    // The margin is there so that floating-point dust cannot favour a compass direction.
    if (value < lowest - 1e-6) [best, lowest] = [item, value];
  }
  return best;
}

function prefersToShoot({ troop }: Unit): boolean {
  return !isFormed(troop) || has(troop, 'formed-archers');
}

/** The least that a charge must promise, in stands a round. */
function boldness(state: State, unit: Unit, mission: Mission): number {
  if (isPrize(state, unit)) return 0.5;
  if (prefersToShoot(unit)) return TEMPER.shootersCharge;
  if (mission.kind === 'defend') return TEMPER.charge + 0.15;
  return state.turn > state.turnLimit / 2 ? TEMPER.charge - 0.3 : TEMPER.charge;
}

function bestCharge(state: State, unit: Unit, enemies: readonly Unit[], floor: number): Move | null {
  let best: Move | null = null;
  let most = floor;
  const exposed = dangerTo(state, unit, freeEnemies(state, unit), false);
  for (const enemy of enemies) {
    if (gapTo(unit, enemy) > moveLeft(MOVEMENT_RULES, state, unit) + 0.8) continue;
    if (chargeBarred(unit, enemy, arcOf(enemy, unit.turn.origin ?? frontOf(unit)))) continue;
    const move = chargeOn(MOVEMENT_RULES, state, unit, enemy);
    if (!move) continue;
    const after = evolve(state, move.moved);
    const charger = unitOf(after, unit.id);
    const evasive = !isFormed(enemy.troop) && !enemy.turn.evaded && !isInMelee(state, enemy);
    const worth =
      (edgeInMelee(after, charger) + edgeInMelee(state, enemy)) * (evasive ? TEMPER.evasive : 1) +
      (isPrize(state, enemy) ? 0.4 : 0) +
      TEMPER.wariness * (exposed - dangerTo(after, charger, freeEnemies(after, unit), true));
    if (worth > most) [best, most] = [move, worth];
  }
  return best;
}

/** How far a unit may go without running ahead of the heavy foot, while the enemy is still far off. */
function leash(state: State, unit: Unit, nearest: Unit): number {
  if (gapTo(unit, nearest) < CLOSE) return Infinity;
  const line = unitsOf(state, unit.side).filter(
    (other) => other.troop.arm === 'heavy-infantry' && !other.arrival && !prefersToShoot(other),
  );
  if (line.length === 0 || line.some((other) => other.turn.origin === null || other.routing)) return Infinity;
  const forward = { x: unit.x, y: unit.y, facing: facingFrom(campOf(state, unit.side).edge) };
  const front = Math.max(...line.map((other) => seenFrom(forward, other).ahead));
  return front + (prefersToShoot(unit) ? LEAD : 0);
}

function skirmish(
  state: State,
  unit: Unit,
  enemies: readonly Unit[],
  nearest: Unit,
  stays: boolean,
): Move | null {
  const range = rangeOf(unit.troop, state.options);
  if (targetsOf(state, unit).length > 0) return null;
  const free = enemies.filter((enemy) => !isInMelee(state, enemy));
  const target = least(free, (enemy) => gapTo(unit, enemy) + enemy.troop.fightValue);
  if (!target) return stays ? null : closeIn(state, unit, enemies, nearest);
  const short = gapTo(unit, target) - range + 1;
  if (stays || short < 0.5)
    return (
      face(MOVEMENT_RULES, state, unit, target, 30) ??
      (stays ? null : steer(MOVEMENT_RULES, state, unit, target, 2))
    );
  return steer(MOVEMENT_RULES, state, unit, target, Math.min(short, leash(state, unit, nearest)));
}

function closeIn(
  state: State,
  unit: Unit,
  enemies: readonly Unit[],
  nearest: Unit,
  sly: boolean = false,
): Move | null {
  const pace = moveOf(unit.troop, state.options);
  const target = least(enemies, (enemy) => {
    const shunned =
      chargeBarred(unit, enemy, 'rear') ||
      (unit.troop.arm === 'chariots' && goingAt(state.table, enemy) !== 'open');
    const elusive = !isFormed(enemy.troop) && moveOf(enemy.troop, state.options) > pace;
    const appeal = elusive ? -0.5 : isInMelee(state, enemy) ? 0.3 : matchUp(state, unit, enemy);
    return distance(unit, enemy) - pace * appeal + (shunned ? 30 : 0) - (isPrize(state, enemy) ? 6 : 0);
  });
  if (!target) return null;
  const frontal = arcOf(target, unit) === 'front';
  const taken = frontsOf(state, target).length > 0;
  const outmatched = sly
    ? unit.troop.arm !== 'heavy-infantry'
    : isMounted(unit.troop) && matchUp(state, unit, target) < -0.1;
  const goal = frontal && (taken || outmatched) ? flankOf(target, unit) : target;
  const most = unit.troop.arm === 'heavy-infantry' ? Infinity : leash(state, unit, nearest);
  return (
    steer(MOVEMENT_RULES, state, unit, crossingFor(MOVEMENT_RULES, state, unit, target) ?? goal, most) ??
    face(MOVEMENT_RULES, state, unit, target, 30)
  );
}

/** Marches in line for the edge, fighting whatever is worth it on the way. */
function breakThrough(
  state: State,
  unit: Unit,
  exit: Point,
  nearest: Unit | undefined,
  floor: number,
): Move | null {
  const dash = steer(MOVEMENT_RULES, state, unit, exit, Infinity, true);
  if (dash?.moved.leftTable || !nearest) return dash;
  const charge = bestCharge(state, unit, enemiesOf(state, unit.side), floor);
  if (charge) return charge;
  const most = unit.troop.arm === 'heavy-infantry' ? Infinity : leash(state, unit, nearest);
  const onward = steer(MOVEMENT_RULES, state, unit, exit, most);
  const wary = isPrize(state, unit) || prefersToShoot(unit);
  return wary ? secondThoughts(state, unit, onward, nearest) : onward;
}

/** What a drilled commander does with one unit; null to leave it where it is. */
export function moveFor(state: State, unit: Unit, mission: Mission, temperament?: Temperament): Move | null {
  if (isInMelee(state, unit)) {
    const enemy = enemyToFace(MOVEMENT_RULES, state, unit);
    const turned = enemy && tryMove(MOVEMENT_RULES, state, unit, [{ kind: 'face', enemy: enemy.id }]);
    return turned && 'moved' in turned ? turned : null;
  }
  const enemies = enemiesOf(state, unit.side);
  const nearest = least(enemies, (enemy) => distance(unit, enemy));
  const floor = boldness(state, unit, mission) + (temperament ? TEMPER.caution[temperament] : 0);
  // A unit that has moved gets a second look only to run down skirmishers who evaded it.
  if (unit.turn.origin) return unit.turn.balked ? bestCharge(state, unit, enemies, floor) : null;

  if (mission.kind === 'leave') return breakThrough(state, unit, mission.exit, nearest, floor);

  const posted = mission.kind === 'hold' && isAt(mission.place, unit);
  const rivals = posted ? enemies.filter((enemy) => isAt(mission.place, enemy)) : enemies;
  const charge = bestCharge(state, unit, rivals, posted ? -0.4 : floor);
  if (charge) return charge;
  if (mission.kind === 'hold' && distance(unit, mission.place.at) > mission.place.radius / 2 + 0.5) {
    const onward = steer(MOVEMENT_RULES, state, unit, mission.place.at, Infinity);
    if (onward) return onward;
  }
  if (!nearest) return null;

  const stays =
    mission.kind === 'hold' ||
    isPrize(state, unit) ||
    (mission.kind === 'defend' && gapTo(unit, nearest) > 6);
  const shoots = prefersToShoot(unit) && unit.troop.missile !== null;
  if (stays)
    return shoots
      ? skirmish(state, unit, enemies, nearest, true)
      : face(MOVEMENT_RULES, state, unit, nearest, 45);
  const planned = shoots
    ? skirmish(state, unit, enemies, nearest, false)
    : closeIn(state, unit, enemies, nearest, temperament === 'cunning');
  const careful = temperament !== 'bold' && gapTo(unit, nearest) < CLOSE + 4;
  return careful ? secondThoughts(state, unit, planned, nearest) : planned;
}
