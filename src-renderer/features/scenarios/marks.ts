import type { SideStatus } from '@shared/kit/victory';
import { BOTH, type Part } from '@shared/sandbox/draft';
import type { Scene } from '@shared/sandbox/edits';
import { stanceFault } from '@shared/sandbox/faults';
import { outlineOf } from '@shared/sandbox/handles';
import type { TableMark } from '../../stage/battlefield';
import { ring } from '../../table/battle/marks';
import { objectiveMarks, zoneMark } from '../../table/battle/objectives';

function absent(side: string): SideStatus {
  return { side, strength: 0, lost: 0, left: 0, broken: false, fallenHeroes: [], onTable: [] };
}

/** Zones, entries and objectives, a ring on each chosen unit, and one on each unit that cannot stand where it is. */
export function marksOn(scene: Scene, chosen: readonly Part[]): TableMark[] {
  const { table, armies, victory } = scene.setup;
  const { standing } = scene.parade;
  const sides = armies.map(({ side }) => side);
  const waves = BOTH.flatMap((army) =>
    (armies[army].reinforcements ?? []).map(({ turn }, index): TableMark => ({
      kind: 'area',
      outline: outlineOf(scene, { kind: 'wave', army, index }),
      tone: 'chosen',
      colour: armies[army].side.colour,
      label: `Turn ${turn}`,
    })),
  );
  const rings = standing.flatMap((unit): TableMark[] => {
    if (stanceFault(table, unit, standing)) return [ring(unit.id, 'bad')];
    return chosen.some((part) => part.kind === 'unit' && part.id === unit.id)
      ? [ring(unit.id, 'chosen')]
      : [];
  });
  return [
    ...armies.map(({ zone, side }) => zoneMark(zone, side)),
    ...armies.flatMap(({ zone, side, edge, units }, army): TableMark | [] => {
      if (units.length > 0 && !chosen.some((part) => part.kind === 'zone' && part.army === army)) return [];
      // In a rear corner, which the ready line reaches last.
      const at = {
        x: zone.x + Math.min(zone.width / 2, table.width / 8),
        y: zone.y + (edge === 'south' ? zone.depth - 1 : 1),
      };
      return { kind: 'label', at, text: `Zone: ${side.name}`, tone: 'plain' };
    }),
    ...waves,
    ...objectiveMarks(table, victory, sides, [absent(armies[0].side.id), absent(armies[1].side.id)]),
    ...rings,
  ];
}
