import type { Condition, Event } from './events';
import type { Unit } from './state';

/** What changes in a unit when a condition is put on it or taken off. */
export function inCondition(unit: Unit, condition: Condition, on: boolean, turn: number): Partial<Unit> {
  switch (condition) {
    case 'disrupted':
      return { disruptedUntil: on ? turn + 1 : 0 };
    case 'broken':
      return { broken: on ? { turn, heading: (unit.facing + 180) % 360 } : null };
    case 'blessed':
      return { blessed: on };
    default:
      return { turn: { ...unit.turn, [condition]: on } };
  }
}

export function conditionChanged(unit: Unit, condition: Condition, on: boolean, turn: number): Event {
  return {
    type: 'conditionChanged',
    unit: unit.id,
    condition,
    on,
    becomes: inCondition(unit, condition, on, turn),
  };
}
