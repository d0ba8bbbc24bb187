import type { TableUnit } from './forces';

function standsAlike(a: TableUnit, b: TableUnit): boolean {
  const isPlacedAlike = a.x === b.x && a.y === b.y && a.facing === b.facing;
  return (
    isPlacedAlike && a.width === b.width && a.depth === b.depth && a.status === b.status && a.side === b.side
  );
}

/**
 * Keeps what `work` makes of each unit until any unit moves, comes or goes, which few events make one do. It must
 * read only where the units stand, and name a unit by its place in the list, since a wound makes a new one of it.
 */
export function keptUntilMoved<Unit extends TableUnit, Value>(
  work: (units: readonly Unit[], unit: Unit) => Value,
  isAlike: (a: Unit, b: Unit) => boolean = () => true,
): (units: readonly Unit[], unit: Unit) => Value {
  let last: readonly Unit[] = [];
  let known: (Value | undefined)[] = [];
  const isAsItWas = (unit: Unit, at: number): boolean => {
    const was = last[at];
    return unit === was || (was !== undefined && standsAlike(unit, was) && isAlike(unit, was));
  };
  return (units, unit) => {
    if (units !== last && !(units.length === last.length && units.every(isAsItWas)))
      known = new Array<undefined>(units.length);
    last = units;
    const at = units.indexOf(unit);
    return at < 0 ? work(units, unit) : (known[at] ??= work(units, unit));
  };
}
