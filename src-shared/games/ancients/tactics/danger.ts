import type { Move } from '../../../kit/march/best-move';
import { dart, face } from '../../../kit/march/steering';
import { isInMelee } from '../../../kit/melee';
import { distanceTo, frontOf } from '../../../space/block';
import { arcOf } from '../../../space/contact';
import { bearing, seenFrom } from '../../../space/pose';
import { chargeBarred, pivotCost, MOVEMENT_RULES } from '../rules/march';
import { shotAt } from '../rules/shooting';
import { enemiesOf, type State, type Unit } from '../rules/state';
import { isFormed, isLight, moveOf, rangeOf } from '../rules/troops';
import { TEMPER } from './temperaments';
import { matchUp, punchOf, weightOf } from './unit-worth';

export function freeEnemies(state: State, unit: Unit): Unit[] {
  return enemiesOf(state, unit.side).filter((enemy) => !isInMelee(state, enemy));
}

/** What a fresh move's charge would gain the attacker, judged by eye; nothing if it would not reach. */
export function threatOf(state: State, attacker: Unit, target: Unit, targetEngaged: boolean): number {
  const move = moveOf(attacker.troop, state.options);
  const gap = distanceTo(target, attacker) - attacker.depth / 2;
  if (gap > move) return 0;
  const { ahead, right } = seenFrom(attacker, target);
  const straight = ahead > 0 && Math.abs(right) < attacker.width;
  if (!straight && gap > move - pivotCost(attacker, 0, state.options)) return 0;
  const arc = arcOf(target, frontOf(attacker));
  if (chargeBarred(attacker, target, arc)) return 0;
  const frontal = targetEngaged ? 0 : Math.max(0, matchUp(state, attacker, target));
  const gain = arc === 'front' ? frontal : punchOf(state, attacker, target, true);
  return isFormed(target.troop) || targetEngaged ? gain : gain * TEMPER.slippery;
}

export function shotOf(state: State, unit: Unit, target: Unit): number {
  if (!unit.troop.missile || distanceTo(target, frontOf(unit)) > rangeOf(unit.troop, state.options)) return 0;
  return arcOf(unit, target) === 'front' ? weightOf(shotAt(state, unit, target)) : 0;
}

/** How much a unit stands to lose to charges where it is. */
export function dangerTo(state: State, unit: Unit, free: readonly Unit[], engaged: boolean): number {
  const weight = state.first === unit.side ? TEMPER.dangerNow : TEMPER.dangerNext;
  return weight * free.reduce((sum, enemy) => sum + threatOf(state, enemy, unit, engaged), 0);
}

/** Near the enemy, sets the planned move against standing, turning and darting aside, by where each would end. */
export function secondThoughts(state: State, unit: Unit, planned: Move | null, nearest: Unit): Move | null {
  const enemies = enemiesOf(state, unit.side);
  const free = freeEnemies(state, unit);
  const worthOf = (move: Move | null): number => {
    const placed = move ? { ...unit, ...move.moved.to } : unit;
    let opening = 0;
    let shot = 0;
    for (const enemy of enemies) {
      const engaged = !free.includes(enemy);
      opening = Math.max(opening, threatOf(state, placed, enemy, engaged));
      if (!engaged) shot = Math.max(shot, shotOf(state, placed, enemy));
    }
    return TEMPER.opening * opening + TEMPER.shot * shot - dangerTo(state, placed, free, false);
  };

  const menace = free.reduce(
    (worst, enemy) =>
      threatOf(state, enemy, unit, false) > threatOf(state, worst, unit, false) ? enemy : worst,
    nearest,
  );
  const toward = bearing(unit, menace);
  const headings = isLight(unit.troop)
    ? [unit.facing, toward + 180, toward + 70, toward - 70]
    : [unit.facing];
  const others = [
    face(MOVEMENT_RULES, state, unit, menace, 20),
    ...headings.map((heading) => dart(MOVEMENT_RULES, state, unit, heading, menace)),
  ];

  let best = planned;
  let most = worthOf(planned) + TEMPER.purpose * state.turn;
  for (const move of new Set([null, ...others])) {
    const worth = worthOf(move);
    if (worth > most + 1e-6) [best, most] = [move, worth];
  }
  return best;
}
