import type { Entry } from '../kit/armoury';
import type { Camp, TableState, TableUnit } from '../kit/forces';
import type { Army } from '../kit/scenario';
import type { Tabletop } from '../kit/tabletop';
import type { Setup } from './draft';

/** A match keeps its first state and not its scenario, so the setup is read back from that state. */
export function setupOfBattle(tabletop: Tabletop<TableState>, start: TableState): Setup {
  const entryOf = ({ id }: TableUnit): Entry => tabletop.entry(start, id) as Entry;
  const placed = (unit: TableUnit): Entry =>
    unit.status === 'hidden'
      ? entryOf(unit)
      : { ...entryOf(unit), at: { x: unit.x, y: unit.y, facing: unit.facing } };
  const armyOf = (camp: Camp): Army<Entry> => {
    const own = start.units.filter(({ side, status }) => side === camp.side.id && status !== 'attached');
    return {
      ...camp,
      units: own.filter(({ arrival }) => !arrival).map(placed),
      reinforcements: own.flatMap((unit) => {
        if (!unit.arrival) return [];
        const { turn, edge } = unit.arrival;
        return [{ turn, ...(edge !== camp.edge && { edge }), units: [entryOf(unit)] }];
      }),
    };
  };
  const { table, camps, victory, turnLimit } = start;
  return { table, victory, turnLimit, armies: [armyOf(camps[0]), armyOf(camps[1])] };
}
