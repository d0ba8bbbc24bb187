import type { ArmyList } from '../kit/armoury';
import type { Catalog } from '../kit/rule-sets/catalog';
import { TABLE_SIDE } from '../kit/scenario';
import { CELL, GRID_SIDE, sizeOfGrid } from '../space/grid';
import { randomTable, type TableSize } from '../space/random-table';
import { withList } from './army-edits';
import { deployedArmies } from './deployed-armies';
import { blankDraft, withArmy, type Draft } from './draft';

/** What is added to the usual table each time that the armies do not fit on it. */
const LEAF = { width: 12, depth: 6, zoneDepth: 3 };

/** Null if it is as large as a table can be. A grid gains two columns, and a row in each zone. */
function enlarged(size: TableSize): TableSize | null {
  const { width, depth, zoneDepth } = size;
  if (size.grid) {
    const [columns, rows] = [Math.min(GRID_SIDE.max, size.grid.columns + 2), size.grid.rows + 2];
    const grid = { ...size.grid, columns, rows };
    return rows > GRID_SIDE.max ? null : { ...size, ...sizeOfGrid(grid), grid, zoneDepth: zoneDepth + CELL };
  }
  if (width + LEAF.width > TABLE_SIDE.max || depth + LEAF.depth > TABLE_SIDE.max) return null;
  return {
    ...size,
    width: width + LEAF.width,
    depth: depth + LEAF.depth,
    zoneDepth: zoneDepth + LEAF.zoneDepth,
  };
}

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
  for (let size = armoury.table; ;) {
    const { name, table, zones } = randomTable(seed, size);
    const setup = withArmy(withArmy({ ...mustered, table }, 0, { zone: zones.south }), 1, {
      zone: zones.north,
    });
    const larger = deployedArmies(armoury, setup).leftOut.length > 0 && enlarged(size);
    if (!larger) return { name: `The battle of ${name}`, draft: { ...blank, description, setup } };
    size = larger;
  }
}
