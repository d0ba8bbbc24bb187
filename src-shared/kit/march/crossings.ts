import { distanceTo } from '../../space/block';
import { isBarred } from '../../space/ground';
import { boundsOf, lengthInside } from '../../space/polygon';
import { distance, type Point } from '../../space/pose';
import { featuresNear, type Feature } from '../../space/terrain';
import { isFighting } from '../forces';
import type { MovementRules, MarchState, UnitIn } from './steps';

/** The inches of marching that it is worth to avoid one unit ahead at a crossing. */
const WAIT = 14;
/** A unit this near a crossing is in the queue for it. */
const QUEUE = 4;

/**
 * The ford or bridge that is the quickest way to an enemy over a river, counting the wait behind those already
 * there. Null if there is no river between them, or if the unit has got there.
 */
export function crossingFor<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  enemy: UnitIn<S>,
): Point | null {
  const { table } = state;
  const divides = ({ kind, outline }: Feature): boolean =>
    kind === 'river' && lengthInside(outline, unit, enemy) > 0;
  if (!featuresNear(table, unit, enemy).some(divides)) return null;

  const marchBy = (crossing: Point): number => {
    const away = distance(unit, crossing);
    const ahead = state.units.filter(
      (other) =>
        other.side === unit.side &&
        isFighting(other) &&
        distanceTo(other, crossing) < QUEUE &&
        distance(other, crossing) < away,
    );
    return away + distance(crossing, enemy) + WAIT * ahead.length;
  };
  const [best] = table.terrain
    .filter(({ kind }) => kind === 'bridge' || kind === 'ford')
    .map(({ outline }) => boundsOf(outline))
    .map(({ x, y, width, depth }) => ({ x: x + width / 2, y: y + depth / 2 }))
    .filter((middle) => !isBarred(table, middle, way.surroundingsOf(state, unit).footing))
    .sort((a, b) => marchBy(a) - marchBy(b));
  return best && distance(unit, best) > QUEUE ? best : null;
}
