import { Refused } from '../core/refusal';
import type { Catalog } from '../kit/rule-sets/catalog';
import { MOST } from '../kit/scenario';
import { enlisted, rosterFrom, type Roster } from '../sandbox/roster';
import type { ForeignRoster } from './foreign-roster';

export function tidied(name: string): string {
  return name.replace(/\s+/g, ' ').trim().slice(0, 120);
}

/** A first draft of the roster as an army for a built-in rule set, for the user to edit. */
export function asArmy(catalog: Catalog, { units }: ForeignRoster, rules: string): Roster {
  if (units.length > MOST.units)
    throw new Refused(
      'too-many-units',
      `An army can have at most ${MOST.units} units, and this roster has ${units.length}.`,
    );
  const armoury = catalog.armoury(rules);
  const entries = units.map((unit) =>
    armoury.adopt({ ...unit, name: tidied(unit.name), models: unit.likelyModels ?? unit.models }),
  );
  return { ...rosterFrom(catalog, rules, undefined), units: enlisted(armoury, entries, []) };
}
