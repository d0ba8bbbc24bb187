import type { SideId } from '../../../core/side';
import { clamp, distance, type Point } from '../../../field/pose';
import type { Edge } from '../../../field/terrain';
import type { Place } from '../../../field/victory';
import { opponentOf, unitsOf, type State, type Unit } from '../state';
import { isFormed, moveOf } from '../troops';

/** What the victory terms ask of a unit. */
export type Mission =
  | { kind: 'attack' }
  /** Time is on its side, so it lets the enemy come. */
  | { kind: 'defend' }
  | { kind: 'hold'; place: Place }
  | { kind: 'leave'; exit: Point };

function exitBy({ table }: State, unit: Unit, edge: Edge): Point {
  const x = clamp(unit.x, 3, table.width - 3);
  const y = clamp(unit.y, 3, table.depth - 3);
  if (edge === 'north' || edge === 'south') return { x, y: edge === 'north' ? -1 : table.depth + 1 };
  return { x: edge === 'west' ? -1 : table.width + 1, y };
}

/** Whether the battle turns on this unit's hero staying alive. */
export function isPrize(state: State, { hero, side }: Unit): boolean {
  return state.victory.some((term) => {
    if (!hero || (term.kind !== 'kill' && term.kind !== 'protect')) return false;
    const owner = term.kind === 'kill' ? opponentOf(state, term.side) : term.side;
    return owner === side && (term.hero ?? hero.id) === hero.id;
  });
}

export function missionsOf(state: State, side: SideId): (unit: Unit) => Mission {
  const missions = new Map<string, Mission>();
  const places = state.victory.filter((term) => term.kind === 'hold').sort((a, b) => b.points - a.points);
  for (const place of places) {
    const slowness = (unit: Unit): number =>
      distance(unit, place.at) / Math.min(6, moveOf(unit.troop, state.options)) +
      (isFormed(unit.troop) && unit.troop.arm !== 'chariots' ? 0 : 2);
    const [nearest] = unitsOf(state, side)
      .filter((unit) => !missions.has(unit.id))
      .sort((a, b) => slowness(a) - slowness(b));
    if (nearest) missions.set(nearest.id, { kind: 'hold', place });
  }

  const own = state.victory.filter((term) => 'side' in term && term.side === side);
  const leave = own.find((term) => term.kind === 'leave');
  const waits = own.some((term) => term.kind === 'survive' || term.kind === 'protect');
  return (unit) => {
    if (leave) return { kind: 'leave', exit: exitBy(state, unit, leave.edge) };
    return (
      missions.get(unit.id) ?? {
        kind: (waits && !unit.arrival) || isPrize(state, unit) ? 'defend' : 'attack',
      }
    );
  };
}
