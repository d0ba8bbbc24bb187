import type { Dice } from '../../../core/dice/dice';
import { refuse } from '../../../core/rules/rules';
import { total } from '../../../core/totals';
import { inches } from '../../../core/words';
import { loseUnit } from '../../../kit/bodies/body';
import { enemiesOf, isFighting, unitOf } from '../../../kit/forces';
import type { Refusing, UnitMoved } from '../../../kit/march/steps';
import { leavesMelee, closeWith, foesOf, blowsInMelee, isInMelee, meleeAround } from '../../../kit/melee';
import { areWithin, boxesOverlap, boxOf, gapBetween, lineBox } from '../../../space/block';
import { arcOf, ARCS, edgeOf } from '../../../space/contact';
import { distance, pointOf } from '../../../space/pose';
import { meleeSalvo } from './attacks';
import { attack, settle } from './casualties';
import type { Recorder } from './evolve';
import { DRILL } from './movement';
import { leadershipTest } from './rolls';
import type { State, Unit } from './state';
import { isTank } from './troops';

export function chargeBarred(state: State, unit: Unit): Refusing | null {
  if (unit.suppressed) return refuse('suppressed', 'Suppressed troops cannot charge.', 'charges');
  if (unit.stunned > 0) return refuse('stunned', 'A Stunned tank loses its turn.', 'stunned');
  if (unit.doctrine === 'dig-in') return refuse('dug-in', 'A unit that digs in stays put.', 'doctrines');
  return isInMelee(state, unit) ? refuse('in-melee', 'It is in a melee already.', 'charges') : null;
}

/** The charge, onto the nearest side of the enemy that has room, but never the far one. */
export function charge(state: State, unit: Unit, enemy: Unit): UnitMoved | Refusing {
  const barred = chargeBarred(state, unit);
  if (barred) return barred;
  const [gap, { chargeReach }] = [gapBetween(unit, enemy), state.options];
  if (gap > chargeReach)
    return refuse('too-far', `A charge reaches ${inches(chargeReach)}, and it is ${inches(gap)}.`, 'charges');
  const around = DRILL.surroundingsOf(state, unit);
  const near = arcOf(enemy, unit);
  const beside = [1, 3]
    .map((turn) => ARCS[(ARCS.indexOf(near) + turn) % 4] ?? near)
    .sort((a, b) => distance(unit, edgeOf(enemy, a)) - distance(unit, edgeOf(enemy, b)));
  for (const arc of [near, ...beside]) {
    const to = closeWith(around, unit, enemy, arc, 1);
    if (
      !to ||
      around.solid.some((other) => other.id !== enemy.id && boxesOverlap(lineBox(unit, to), boxOf(other)))
    )
      continue;
    return {
      type: 'unitMoved',
      unit: unit.id,
      path: [to],
      to,
      leftTable: false,
      faced: null,
      pivots: 0,
      spent: unit.turn.spent,
      origin: unit.turn.origin ?? pointOf(unit),
      charge: { enemy: enemy.id, arc },
    };
  }
  return refuse('no-room', `There is no room to get at ${enemy.name}.`, 'charges');
}

/** The enemies who are near enough to charge. There may be no room to get at them. */
export function enemiesInReach(state: State, unit: Unit): Unit[] {
  if (chargeBarred(state, unit)) return [];
  return enemiesOf(state, unit.side).filter((enemy) => areWithin(unit, enemy, state.options.chargeReach));
}

export function canCharge(state: State, unit: Unit, enemy: Unit): boolean {
  return !('refusal' in charge(state, unit, enemy));
}

export function quarriesOf(state: State, unit: Unit): Unit[] {
  return enemiesInReach(state, unit).filter((enemy) => canCharge(state, unit, enemy));
}

/** One round of the melee that a unit is in. It gives the troops of the side that took more wounds from troops. */
export function strike(recorder: Recorder, id: string, dice: Dice): string[] {
  const { state } = recorder;
  const units = meleeAround(state, unitOf(state, id));
  const blows = blowsInMelee(state, unitOf(state, id), (unit, target) => {
    const salvo = meleeSalvo(unit);
    return salvo.dice > 0 ? { unit, made: attack(state, unit, target, 'melee', [salvo], dice) } : null;
  });
  recorder.record(...blows.map(({ made }) => made));
  for (const unit of units) settle(recorder, unit.id);
  const leadOf = ({ side }: Unit): number =>
    total(blows, ({ unit, made }) => (isTank(unit) ? 0 : unit.side === side ? made.wounds : -made.wounds));
  return units.filter((unit) => !isTank(unit) && leadOf(unit) < 0).map((unit) => unit.id);
}

/** The beaten are overrun unless they pass Leadership. If they do, the fight goes on. */
export function fightMelee(recorder: Recorder, id: string, dice: Dice): void {
  if (leavesMelee(recorder.state, unitOf(recorder.state, id), dice)) return;
  for (const beaten of strike(recorder, id, dice)) {
    const unit = unitOf(recorder.state, beaten);
    const foes = foesOf(recorder.state, unit).map((foe) => foe.id);
    if (!isFighting(unit) || foes.length === 0) continue;
    const roll = dice.roll(leadershipTest(unit, 'morale'));
    recorder.record({ type: 'moraleTested', unit: beaten, roll });
    if (!roll.passed) loseUnit(recorder, beaten, 'routed', foes);
  }
}
