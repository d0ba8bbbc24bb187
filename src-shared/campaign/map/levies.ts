import { best } from '../../core/totals';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { withMember } from '../../sandbox/form';
import { campaignSupportOf, checkedEntry } from '../rule-sets';
import { worthOf } from './might';

/** The plainest unit of each kind in an army, for a side to raise more of. */
export function leviesFrom(catalog: Catalog, rules: string, side: string, units: readonly Entry[]): Entry[] {
  const ruled = { rules };
  const kindOf = (entry: Entry): string | undefined =>
    campaignSupportOf(catalog, ruled).enrol(checkedEntry(catalog, ruled, entry)).unit?.kind;
  return [...Map.groupBy(units, kindOf)].flatMap(([name, alike]) => {
    const plainest = best(
      alike.map((unit) => withMember(unit, 'hero', undefined)),
      (unit) => -worthOf(catalog, ruled, unit),
    );
    return name && plainest ? [{ ...plainest, id: `${side}-${plainest.id}`, name }] : [];
  });
}
