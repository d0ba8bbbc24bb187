import { z } from 'zod';
import { Refused } from '../core/refusal';
import { refuse, type Decision } from '../core/rules/rules';
import { idSchema } from '../core/schemas';
import type { SideId } from '../core/side';
import type { Block } from '../space/block';
import { pointFrom, poseOf, type Pose } from '../space/pose';
import { findUnit, sidesOf, type TableState, type TableUnit } from './forces';
import { poseSchema } from './scenario';

/** What the umpire can do on any table. `Entry` is a unit as the rule set's scenarios give one. */
export type TableEdit<Entry = unknown> =
  /** It also brings back a unit that is lost, or brings on one that is awaited. */
  | { type: 'placeUnit'; unit: string; to: Pose }
  | { type: 'removeUnit'; unit: string }
  /** At the entry's `at`, or else in its army's zone. */
  | { type: 'addUnit'; side: SideId; entry: Entry }
  /** In the rule set's measure of strength. */
  | { type: 'setStrength'; unit: string; strength: number }
  /** The unit keeps its id, its side and its place. */
  | { type: 'changeUnit'; unit: string; entry: Entry }
  /** One of the conditions that the rule set's tabletop lists. */
  | { type: 'setCondition'; unit: string; condition: string; on: boolean };

export const placingSchema = z.object({ type: z.literal('placeUnit'), unit: idSchema, to: poseSchema });
export const removingSchema = z.object({ type: z.literal('removeUnit'), unit: idSchema });

export function tableEditSchema<Entry>(entry: z.ZodType<Entry>): z.ZodType<TableEdit<Entry>> {
  const unit = idSchema;
  return z.discriminatedUnion('type', [
    placingSchema,
    removingSchema,
    z.object({ type: z.literal('addUnit'), side: idSchema, entry }),
    z.object({ type: z.literal('setStrength'), unit, strength: z.int().min(1).max(10_000) }),
    z.object({ type: z.literal('changeUnit'), unit, entry }),
    z.object({ type: z.literal('setCondition'), unit, condition: idSchema, on: z.boolean() }),
  ]);
}

/** A rule set's own part in each edit. Any of them may also throw `Refused`. */
export interface EditHandlers<Unit, Entry, Event> {
  add(side: SideId, entry: Entry): Decision<Event>;
  place(unit: Unit, to: Pose): Decision<Event>;
  /** These four are given only units that are not lost. */
  remove(unit: Unit): Event[];
  remake(unit: Unit, entry: Entry): Decision<Event>;
  setStrength(unit: Unit, strength: number): Decision<Event>;
  /** Null if the unit can have no such condition. */
  mark(unit: Unit, condition: string, on: boolean): Decision<Event> | null;
}

function ruleOn<Unit extends TableUnit, Entry, Event>(
  state: TableState<Unit>,
  edit: TableEdit<Entry>,
  rulings: EditHandlers<Unit, Entry, Event>,
): Decision<Event> {
  if (edit.type === 'addUnit')
    return sidesOf(state).includes(edit.side)
      ? rulings.add(edit.side, edit.entry)
      : refuse('no-such-side', `There is no side "${edit.side}".`);
  const unit = findUnit(state, edit.unit);
  if (!unit) return refuse('no-such-unit', `There is no unit "${edit.unit}".`);
  if (edit.type === 'placeUnit') return rulings.place(unit, edit.to);
  if (unit.status === 'lost') return refuse('unit-lost', `Put ${unit.name} back on the table first.`);
  switch (edit.type) {
    case 'removeUnit':
      return { events: rulings.remove(unit) };
    case 'changeUnit':
      return rulings.remake(unit, edit.entry);
    case 'setStrength':
      return rulings.setStrength(unit, edit.strength);
    case 'setCondition':
      return (
        rulings.mark(unit, edit.condition, edit.on) ??
        refuse('no-such-condition', `${unit.name} cannot be marked "${edit.condition}".`, 'umpire')
      );
  }
}

/** The events of an edit, or why it cannot be made. */
export function umpireTable<Unit extends TableUnit, Entry, Event>(
  state: TableState<Unit>,
  edit: TableEdit<Entry>,
  rulings: EditHandlers<Unit, Entry, Event>,
): Decision<Event> {
  if (state.verdict) return refuse('battle-over', 'The battle is over.');
  try {
    return ruleOn(state, edit, rulings);
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

/** Where troops of another depth stand to take over a unit's front edge, so that its melee goes on. */
export function onFrontEdgeOf(old: Block, depth: number): Pose {
  return poseOf({ ...pointFrom(old, (old.depth - depth) / 2, 0), facing: old.facing });
}
