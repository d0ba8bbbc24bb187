import type { ArmyList } from '../kit/armoury';
import type { Catalog } from '../kit/rule-sets/catalog';
import { TABLE_SIDE } from '../kit/scenario';
import { randomTable } from '../space/random-table';
import { withList } from './army-edits';
import { deployedArmies } from './deployed-armies';
import { blankDraft, withArmy, type Draft } from './draft';

/** What is added to the usual table each time that the armies do not fit on it. */
const LEAF = { width: 12, depth: 6, zoneDepth: 3 };

/** Two armies, the first at the south edge, on a fair table that is large enough for them. */
export function quickBattle(
  catalog: Catalog,
  rules: string,
  lists: readonly [ArmyList, ArmyList],
  seed: string,
): { name: string; draft: Draft } {
  const armoury = catalog.armoury(rules);
  const blank = blankDraft(catalog, rules);
  const mustered = withList(armoury, withList(armoury, blank.setup, 0, lists[0]), 1, lists[1]);
  const [south, north] = mustered.armies.map(({ side }) => side.name);
  const description = `${south} against ${north}, on ground that favours neither. Break the enemy army to win.`;
  for (let { width, depth, zoneDepth } = armoury.table; ;) {
    const { name, table, zones } = randomTable(seed, { ...armoury.table, width, depth, zoneDepth });
    const setup = withArmy(withArmy({ ...mustered, table }, 0, { zone: zones.south }), 1, {
      zone: zones.north,
    });
    if (deployedArmies(armoury, setup).leftOut.length === 0 || width + LEAF.width > TABLE_SIDE.max)
      return { name: `The battle of ${name}`, draft: { ...blank, description, setup } };
    [width, depth, zoneDepth] = [width + LEAF.width, depth + LEAF.depth, zoneDepth + LEAF.zoneDepth];
  }
}
