import { Refused } from '../../core/refusal';
import { refuse, type Decision } from '../../core/rule-set';
import type { SideId } from '../../core/side';
import { counted } from '../../core/words';
import type { Entry } from '../armoury';
import { putDown, requireOwnIds, type Drill } from '../deployment';
import { findUnit, isFighting, sidesOf } from '../forces';
import type { UnitIn } from '../march/steps';
import { pointFrom, poseOf, type Pose } from '../pose';
import { obstacleAt } from '../sweep';
import type { Condition } from '../tabletop';
import type { TableEdit } from '../umpire';
import type { Combatant, CombatEvent, CombatState } from './body';

export interface Marking<S extends CombatState> extends Omit<Condition, 'on'> {
  holds(state: S, unit: UnitIn<S>): boolean;
  set(state: S, on: boolean): Partial<UnitIn<S>>;
}

/** What the umpire needs of a rule set. Its automatic steps must check that they still apply after his changes. */
export interface Umpiring<S extends CombatState, E extends Entry> {
  way: Drill<S>;
  measure: readonly [string, string];
  muster(entry: E, side: SideId): UnitIn<S>;
  fullStrength(unit: UnitIn<S>): number;
  /** The unit with the new one's profile, and with what it keeps of its own: its state, and its formation. */
  remade(unit: UnitIn<S>, fresh: UnitIn<S>): UnitIn<S>;
  markings: readonly Marking<S>[];
}

export function requireRosterIds(units: readonly Combatant[]): void {
  requireOwnIds(units.flatMap(({ id, hero }) => (hero ? [id, hero.id] : [id])));
}

function change<S extends CombatState, E extends Entry>(
  game: Umpiring<S, E>,
  state: S,
  edit: TableEdit<E>,
): Decision<CombatEvent<UnitIn<S>>> {
  type Ruled = Decision<CombatEvent<UnitIn<S>>>;
  const ruled = (unit: UnitIn<S>, ruling: string): Ruled => {
    requireRosterIds([...state.units.filter(({ id }) => id !== unit.id), unit]);
    return { events: [{ type: 'unitRuled', unit, ruling }] };
  };
  const placed = (unit: UnitIn<S>, wanted: Pose | undefined, verb: string): Ruled => {
    const put = putDown(game.way, state, unit, wanted);
    return 'refusal' in put
      ? put
      : ruled(
          { ...unit, ...put.to, status: 'fighting', strength: Math.max(1, unit.strength) },
          `${verb} ${unit.name}`,
        );
  };

  if (edit.type === 'addUnit') {
    if (!sidesOf(state).includes(edit.side))
      return refuse('no-such-side', `There is no side "${edit.side}".`);
    const added = game.muster(edit.entry, edit.side);
    requireRosterIds([...state.units, added]);
    return placed(added, edit.entry.at, 'adds');
  }
  const unit = findUnit<UnitIn<S>>(state, edit.unit);
  if (!unit) return refuse('no-such-unit', `There is no unit "${edit.unit}".`);
  if (edit.type === 'placeUnit') return placed(unit, edit.to, 'places');
  if (unit.status === 'lost') return refuse('unit-lost', `Put ${unit.name} back on the table first.`);
  switch (edit.type) {
    case 'removeUnit':
      return {
        events: [
          { type: 'unitLost', unit: unit.id, cause: 'removed', by: [] },
          ...(unit.hero ? [{ type: 'heroFell', unit: unit.id } as const] : []),
        ],
      };
    case 'setCondition': {
      const marking = game.markings.find(({ id }) => id === edit.condition);
      if (!marking)
        return refuse('no-such-condition', `${unit.name} cannot be marked "${edit.condition}".`, 'umpire');
      return ruled(
        { ...unit, ...marking.set(state, edit.on) },
        `marks ${unit.name} as ${edit.on ? '' : 'no longer '}${marking.label.toLowerCase()}`,
      );
    }
    case 'setStrength': {
      const [{ strength }, most] = [edit, game.fullStrength(unit)];
      if (strength > most)
        return refuse('over-strength', `${unit.name} can have at most ${counted(most, ...game.measure)}.`);
      return ruled(
        { ...unit, strength, fielded: Math.max(unit.fielded, strength) },
        `gives ${unit.name} ${counted(strength, ...game.measure)}`,
      );
    }
    case 'changeUnit': {
      const fresh = game.muster(edit.entry, unit.side);
      const { name, troop, quality, strength } = fresh;
      const fielded = Math.max(strength, Math.min(unit.fielded, game.fullStrength(fresh)));
      const made = game.remade({ ...unit, name, troop, quality, strength, fielded }, fresh);
      // The new troops take over the old ones' front edge, so that a melee goes on.
      const changed = {
        ...made,
        ...poseOf({ ...pointFrom(unit, (unit.depth - made.depth) / 2, 0), facing: unit.facing }),
      };
      const obstacle = isFighting(unit) && obstacleAt(game.way.surroundingsOf(state, changed), changed);
      return obstacle ? game.way.blockedBy(obstacle, changed) : ruled(changed, `changes ${name}`);
    }
  }
}

export function umpireBodies<S extends CombatState, E extends Entry>(
  game: Umpiring<S, E>,
  state: S,
  edit: TableEdit<E>,
): Decision<CombatEvent<UnitIn<S>>> {
  if (state.verdict) return refuse('battle-over', 'The battle is over.');
  try {
    return change(game, state, edit);
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
