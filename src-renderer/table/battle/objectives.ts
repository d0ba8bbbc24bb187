import type { Side } from '@shared/core/side';
import { counted } from '@shared/core/words';
import { holderOf, type SideStatus, type Term } from '@shared/kit/victory';
import type { Area } from '@shared/space/polygon';
import type { Point } from '@shared/space/pose';
import type { Edge, Table } from '@shared/space/terrain';
import type { TableMark } from '../../stage/battlefield';

/** The depth, in inches, of the strip that marks an edge to leave by. */
const EXIT = 1.3;

function outlineOf({ x, y, width, depth }: Area): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + depth },
    { x, y: y + depth },
  ];
}

function stripAlong({ width, depth }: Table, edge: Edge): Area {
  return edge === 'north' || edge === 'south'
    ? { x: 0, y: edge === 'north' ? 0 : depth - EXIT, width, depth: EXIT }
    : { x: edge === 'west' ? 0 : width - EXIT, y: 0, width: EXIT, depth };
}

export function zoneMark(zone: Area, { colour }: Side): TableMark {
  return { kind: 'area', outline: outlineOf(zone), tone: 'chosen', colour };
}

/** The places to hold, in the colour of whoever holds them, and the edges to leave by. */
export function objectiveMarks(
  table: Table,
  terms: readonly Term[],
  sides: readonly Side[],
  standings: readonly [SideStatus, SideStatus],
): TableMark[] {
  const sideOf = (id: string | null): Side | undefined => sides.find((side) => side.id === id);
  return terms.flatMap((term): TableMark[] => {
    if (term.kind === 'hold') {
      const colour = sideOf(holderOf(term, standings))?.colour ?? null;
      const label = `${term.name}: ${counted(term.points, 'point')}`;
      return [{ kind: 'objective', at: term.at, radius: term.radius, label, colour }];
    }
    const side = term.kind === 'leave' && sideOf(term.side);
    if (!side) return [];
    const outline = outlineOf(stripAlong(table, term.edge));
    return [
      { kind: 'area', outline, tone: 'chosen', colour: side.colour, label: `${side.name} break out here` },
    ];
  });
}
