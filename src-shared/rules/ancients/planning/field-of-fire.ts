import { cornersOf, frontOf } from '../../../field/block';
import { arcOf } from '../../../field/contact';
import { towards, type Point } from '../../../field/pose';
import { targetsOf } from '../shooting';
import { findUnit, isFighting, type State } from '../state';
import { rangeOf } from '../troops';

export interface FieldOfFire {
  range: number;
  /** Its front arc, out to its range. */
  outline: Point[];
  /** The enemies that it could shoot at as they stand. */
  targets: string[];
  /** The one that it is aiming at, in the shooting phase. */
  aim: string | null;
}

/** Null for a unit that does not shoot. */
export function fieldOfFire(view: State, unitId: string): FieldOfFire | null {
  const unit = findUnit(view, unitId);
  if (!unit?.troop.missile || !isFighting(unit)) return null;
  const range = rangeOf(unit.troop, view.options);
  const rim = Array.from({ length: 91 }, (_, step) =>
    towards(frontOf(unit), unit.facing + 90 - 2 * step, range),
  );
  return {
    range,
    outline: [...cornersOf(unit).slice(0, 2), ...rim.filter((point) => arcOf(unit, point) === 'front')],
    targets: targetsOf(view, unit).map(({ id }) => id),
    aim: view.aims.find((aim) => aim.unit === unitId)?.target ?? null,
  };
}
