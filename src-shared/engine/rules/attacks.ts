// Resolving an action or a test as the battle stands.
import type { Dice } from '../../core/dice/dice';
import { isFighting } from '../../kit/forces';
import type { Situation } from '../file/formula';
import type { AttackRule, Procedure, SelfRule } from '../file/game';
import { marchingIn } from './marching';
import { situation, type Referee } from './referee';
import { resolve, type Parties, type Party, type Resolution } from './resolve';
import type { Fact, Stance } from './stance';
import type { Cause, State, Taken, Unit } from './state';

export function partyOf({ id, side }: Unit, { tags }: Stance): Party {
  return { id, side, tags };
}

export interface Occasion {
  cause?: Cause;
  /** That of the move which is being attempted. */
  length?: number;
  /** What holds of the unit only for this blow. */
  facts?: readonly Fact[];
  /** The unit that an attack with an area is aimed at, where that is not the one being struck. */
  centre?: Unit;
}

function radiusOf(referee: Referee, state: State, { area }: AttackRule, unit: Unit, target: Unit): number {
  return area?.value(referee.attackSituation(state, unit, target)) ?? 0;
}

/** Those besides the target that an attack's area takes in. Where units march, it is a template on the target's middle. */
export function unitsInArea(
  referee: Referee,
  state: State,
  attack: AttackRule,
  unit: Unit,
  target: Unit,
): Unit[] {
  const [radius, marching] = [radiusOf(referee, state, attack, unit, target), marchingIn(referee)];
  const isUnder = (it: Unit): boolean =>
    marching
      ? marching.standsUnder(it, target, radius) > 0
      : referee.groundOf(state.table).isWithin(it, target, radius);
  return radius > 0
    ? state.units.filter((it) => isFighting(it) && it.id !== unit.id && it.id !== target.id && isUnder(it))
    : [];
}

export function situationIn(
  referee: Referee,
  state: State,
  procedure: Procedure | AttackRule,
  unit: Unit,
  target: Unit | null,
  { cause, length, facts, centre }: Occasion = {},
): { now: Situation; parties: Parties } {
  let [own, other] = referee.stancesFor(state, unit, target, cause);
  if (facts) own = own.given(facts);
  if (!target || !other) {
    const now =
      length === undefined
        ? referee.situationOf(state, unit, own)
        : situation(own, null, length, 0, state.turn);
    return { now, parties: { unit: partyOf(unit, own) } };
  }
  const marching = 'area' in procedure && procedure.area && marchingIn(referee);
  if (marching) {
    const radius = radiusOf(referee, state, procedure, unit, centre ?? target);
    other = other.given([['under', marching.standsUnder(target, centre ?? target, radius)]]);
  }
  const distance = referee.groundOf(state.table).distance(unit, target);
  return {
    now: situation(own, other, distance, referee.arcOf(target, unit), state.turn),
    parties: { unit: partyOf(unit, own), target: partyOf(target, other) },
  };
}

/** The rolls and results of an action, an attempt or a test. */
export function resolveIn(
  referee: Referee,
  state: State,
  procedure: Procedure,
  unit: Unit,
  target: Unit | null,
  occasion?: Occasion,
): (dice: Dice) => Resolution {
  const { now, parties } = situationIn(referee, state, procedure, unit, target, occasion);
  return (dice) => resolve(procedure, now, dice, parties, state.table.grid !== undefined);
}

/** An action's rolls against `other`, and then against each unit in its area. None of it is carried out yet. */
export function takenBy(
  referee: Referee,
  state: State,
  action: AttackRule | SelfRule,
  unit: Unit,
  other: Unit | null,
  dice: Dice,
  occasion: Occasion = {},
): Taken[] {
  const target = action.kind === 'attack' ? other : null;
  const splashed =
    action.kind === 'attack' && target ? unitsInArea(referee, state, action, unit, target) : [];
  return [target, ...splashed].map((struck, at) => {
    const cause = at > 0 ? 'area' : occasion.cause;
    const resolution = resolveIn(referee, state, action, unit, struck, {
      ...occasion,
      cause,
      centre: target ?? undefined,
    })(dice);
    if (at > 0) delete resolution.told.unit;
    return {
      unit: unit.id,
      action: action.name,
      target: (struck ?? other)?.id ?? null,
      ...resolution,
      ...(cause && { cause }),
    };
  });
}
