import { idFrom } from '../../core/words';
import type { ArmyList } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { REAL_TABLE } from '../real-table';
import { campaignSupportOf, rulesOf } from '../rule-sets';
import { STANDARD_TABLES, TABLE_NAMES } from '../tables';
import { periodOf } from '../template/periods';
import { USUAL_POINTS, type Club } from '../template/template';

/** A club's books. Under rules that Sandtable does not have, the aftermath's tables start switched off. */
export function clubTemplate(
  catalog: Catalog,
  rules: string,
  armies: readonly ArmyList[] = [],
  length: number | null = null,
): Club {
  const members = armies.map(({ side, units }, index) => {
    const repeated = armies.some((other, at) => at < index && idFrom(other.side.name) === idFrom(side.name));
    const name = repeated ? `${side.name.slice(0, 110)} ${index + 1}` : side.name;
    return { side: { ...side, name, id: idFrom(name).slice(0, 100) }, player: '', units };
  });
  const { money } = periodOf(campaignSupportOf(catalog, { rules }));
  return {
    ...(money && { money }),
    shape: 'open',
    id: rulesOf(catalog, { rules }) ? 'open' : REAL_TABLE,
    name: 'The Club’s Books',
    description: '',
    rules,
    tables: { ...STANDARD_TABLES, off: rulesOf(catalog, { rules }) ? [] : [...TABLE_NAMES] },
    options: {},
    lore: [],
    counters: [],
    members,
    points: USUAL_POINTS,
    length,
  };
}
