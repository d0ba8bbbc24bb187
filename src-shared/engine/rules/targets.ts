// Whom an attack can be made on, and what stands in its way.
import { isBeyond } from '../../space/block';
import { arcOf } from '../../space/contact';
import type { AttackRule } from '../file/action-rules';
import { isTrue, type Formula, type Situation } from '../file/formula';
import { marchingIn } from './marching';
import { situation, type Referee } from './referee';
import type { Stance } from './stance';
import type { State, Unit } from './state';

export type Obstruction = 'range' | 'when' | 'arc' | 'sight';

/** The first two of the things that can stand in the way of an attack, which do not depend on the table. */
export function obstructionIn(attack: AttackRule, now: Situation, contact: number): Obstruction | null {
  const range = attack.range === 'contact' ? contact : attack.range.value(now);
  if (now.distance > range + 1e-9 || (attack.range !== 'contact' && range <= 0)) return 'range';
  return isTrue(attack.when.value(now)) ? null : 'when';
}

/** Whether it reads nothing but the unit that acts. */
export function isOwn({ names }: Formula): boolean {
  return names.every(({ of }) => of === 'unit');
}

/** A quick look, which spares working out how the target stands. */
function isFarOff({ range }: AttackRule, stance: Stance, unit: Unit, target: Unit, turn: number): boolean {
  return (
    range !== 'contact' &&
    isOwn(range) &&
    isBeyond(unit, target, range.value(situation(stance, null, 0, 0, turn)))
  );
}

export function obstructionTo(
  referee: Referee,
  state: State,
  attack: AttackRule,
  unit: Unit,
  stance: Stance,
  target: Unit,
): Obstruction | null {
  const ground = referee.groundOf(state.table);
  if (attack.range === 'contact' && !ground.isWithin(unit, target, ground.contact)) return 'range';
  const marching = marchingIn(referee);
  if (marching && isFarOff(attack, stance, unit, target, state.turn)) return 'range';
  const now = situation(
    stance,
    referee.stanceAgainst(state, target, unit),
    ground.distance(unit, target),
    referee.arcOf(target, unit),
    state.turn,
  );
  const isAllRound = isTrue(attack.allRound.value(now));
  if (marching && attack.range !== 'contact') {
    const range = attack.range.value(now);
    const hindrance = range > 0 ? marching.obstructionTo(state, unit, target, range, isAllRound) : 'range';
    return hindrance === 'range' || isTrue(attack.when.value(now)) ? hindrance : 'when';
  }
  const obstruction = obstructionIn(attack, now, ground.contact);
  if (obstruction || attack.range === 'contact') return obstruction;
  if (referee.game.facing && !isAllRound && arcOf(unit, target) !== 'front') return 'arc';
  return now.distance <= ground.contact || ground.sees(unit, target) ? null : 'sight';
}

/** Whether the attack's `when` or its range fails whoever the target is, which spares looking at each. */
function isRuledOut(attack: AttackRule, stance: Stance, turn: number): boolean {
  const now = situation(stance, null, 0, 0, turn);
  return (
    (isOwn(attack.when) && !isTrue(attack.when.value(now))) ||
    (attack.range !== 'contact' && isOwn(attack.range) && attack.range.value(now) <= 0)
  );
}

export function targetsOf(
  referee: Referee,
  state: State,
  attack: AttackRule,
  unit: Unit,
  stance: Stance = referee.stanceOf(state, unit),
): Unit[] {
  if (isRuledOut(attack, stance, state.turn)) return [];
  return state.units.filter(
    (target) =>
      target.side !== unit.side &&
      target.status === 'fighting' &&
      !obstructionTo(referee, state, attack, unit, stance, target),
  );
}
