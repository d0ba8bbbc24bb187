import type { SideId } from '../../core/side';
import { clamp, distance, type Point } from '../../space/pose';
import type { Edge } from '../../space/terrain';
import { opponentOf, unitsOf } from '../forces';
import type { Place } from '../victory';
import type { Marcher, MovementRules, MarchState, UnitIn } from './steps';

/** What the victory terms ask of a unit. */
export type Mission =
  | { kind: 'attack' }
  /** Time is on its side, so it lets the enemy come. */
  | { kind: 'defend' }
  | { kind: 'hold'; place: Place }
  | { kind: 'leave'; exit: Point };

function exitBy({ table }: MarchState, unit: Marcher, edge: Edge): Point {
  const x = clamp(unit.x, 3, table.width - 3);
  const y = clamp(unit.y, 3, table.depth - 3);
  if (edge === 'north' || edge === 'south') return { x, y: edge === 'north' ? -1 : table.depth + 1 };
  return { x: edge === 'west' ? -1 : table.width + 1, y };
}

/** Whether the battle turns on this unit's hero staying alive. */
export function isPrize(state: MarchState, { hero, side }: Marcher): boolean {
  return state.victory.some((term) => {
    if (!hero || (term.kind !== 'kill' && term.kind !== 'protect')) return false;
    const owner = term.kind === 'kill' ? opponentOf(state, term.side) : term.side;
    return owner === side && (term.hero ?? hero.id) === hero.id;
  });
}

export function missionsOf<S extends MarchState>(
  way: Pick<MovementRules<S>, 'paceOf' | 'holdsGround'>,
  state: S,
  side: SideId,
): (unit: UnitIn<S>) => Mission {
  const missions = new Map<string, Mission>();
  const places = state.victory.filter((term) => term.kind === 'hold').sort((a, b) => b.points - a.points);
  for (const place of places) {
    const slowness = (unit: UnitIn<S>): number =>
      distance(unit, place.at) / Math.min(6, way.paceOf(state, unit)) + (way.holdsGround(unit) ? 0 : 2);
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
