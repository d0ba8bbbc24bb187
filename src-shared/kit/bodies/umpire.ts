import { refuse, type Decision } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { counted } from '../../core/words';
import type { Pose } from '../../space/pose';
import { obstacleAt } from '../../space/sweep';
import type { Entry } from '../armoury';
import { putDown, requireRosterIds, type DeploymentRules } from '../deployment';
import { isFighting } from '../forces';
import type { UnitIn } from '../march/steps';
import type { Condition } from '../tabletop';
import { onFrontEdgeOf, umpireTable, type TableEdit } from '../umpire';
import type { CombatEvent, CombatState } from './body';

export interface SwitchableState<S extends CombatState> extends Omit<Condition, 'on'> {
  holds(state: S, unit: UnitIn<S>): boolean;
  set(state: S, on: boolean, unit: UnitIn<S>): Partial<UnitIn<S>>;
}

export function conditionsOf<S extends CombatState>(
  markings: readonly SwitchableState<S>[],
  state: S,
  unit: UnitIn<S>,
): Condition[] {
  return markings.map(({ holds, set: _set, ...condition }) => ({ ...condition, on: holds(state, unit) }));
}

/** What the umpire needs of a rule set. Its automatic steps must check that they still apply after his changes. */
export interface UmpireSupport<S extends CombatState, E extends Entry> {
  way: DeploymentRules<S>;
  measure: readonly [string, string];
  newUnit(entry: E, side: SideId): UnitIn<S>;
  fullStrength(unit: UnitIn<S>): number;
  /** The unit with the new one's profile, and with what it keeps of its own: its state, and its formation. */
  remade(unit: UnitIn<S>, fresh: UnitIn<S>): UnitIn<S>;
  markings: readonly SwitchableState<S>[];
}

export function umpireBodies<S extends CombatState, E extends Entry>(
  game: UmpireSupport<S, E>,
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

  return umpireTable<UnitIn<S>, E, CombatEvent<UnitIn<S>>>(state, edit, {
    add(side, entry) {
      const added = game.newUnit(entry, side);
      requireRosterIds([...state.units, added]);
      return placed(added, entry.at, 'adds');
    },
    place: (unit, to) => placed(unit, to, 'places'),
    remove: (unit) => [
      { type: 'unitLost', unit: unit.id, cause: 'removed', by: [] },
      ...(unit.hero ? [{ type: 'heroFell', unit: unit.id } as const] : []),
    ],
    mark(unit, condition, on) {
      const marking = game.markings.find(({ id }) => id === condition);
      if (!marking) return null;
      return ruled(
        { ...unit, ...marking.set(state, on, unit) },
        `marks ${unit.name} as ${on ? '' : 'no longer '}${marking.label.toLowerCase()}`,
      );
    },
    setStrength(unit, strength) {
      const most = game.fullStrength(unit);
      if (strength > most)
        return refuse('over-strength', `${unit.name} can have at most ${counted(most, ...game.measure)}.`);
      return ruled(
        { ...unit, strength, fielded: Math.max(unit.fielded, strength) },
        `gives ${unit.name} ${counted(strength, ...game.measure)}`,
      );
    },
    remake(unit, entry) {
      const fresh = game.newUnit(entry, unit.side);
      const { name, troop, quality, strength } = fresh;
      const fielded = Math.max(strength, Math.min(unit.fielded, game.fullStrength(fresh)));
      const made = game.remade({ ...unit, name, troop, quality, strength, fielded }, fresh);
      const changed = { ...made, ...onFrontEdgeOf(unit, made.depth) };
      const obstacle = isFighting(unit) && obstacleAt(game.way.surroundingsOf(state, changed), changed);
      return obstacle ? game.way.blockedBy(obstacle, changed) : ruled(changed, `changes ${name}`);
    },
  });
}
