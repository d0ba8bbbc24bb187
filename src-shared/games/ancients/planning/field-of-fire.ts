import { targetsOf } from '../rules/shooting';
import { findUnit, isFighting, type State } from '../rules/state';
import { rangeOf } from '../rules/troops';

export interface FieldOfFire {
  range: number;
  /** The enemies that it could shoot at as they stand. */
  targets: string[];
  /** The one that it is aiming at, in the shooting phase. */
  aim: string | null;
}

/** Null for a unit that does not shoot. */
export function fieldOfFire(view: State, unitId: string): FieldOfFire | null {
  const unit = findUnit(view, unitId);
  if (!unit?.troop.missile || !isFighting(unit)) return null;
  return {
    range: rangeOf(unit.troop, view.options),
    targets: targetsOf(view, unit).map(({ id }) => id),
    aim: view.aims.find((aim) => aim.unit === unitId)?.target ?? null,
  };
}
