// When the computer gets into a transport, and out of it.
import { best } from '../../core/totals';
import { distance } from '../../space/pose';
import { passengersOf } from '../rules/circumstances';
import type { Unit } from '../rules/state';
import type { Outlook } from './outlook';

/** A carrier has to be this many times as fast as its passenger. */
const FASTER = 1.4;
/** A unit gets in if it has more moves to go than the first of these, and out with fewer than the second. */
const [FAR, NEAR] = [3, 1.5];

/** How many of its own moves a unit would need to get to work, if it stood where another does. */
function movesToGo(outlook: Outlook, unit: Unit, at: Unit): number {
  const own = outlook.profileOf(unit);
  const goal = outlook.goalOf(at, own);
  const nearest = best(outlook.foes, (foe) => -distance(at, foe.unit));
  const gaps = [
    goal ? distance(at, goal.at) / outlook.ground.scale - goal.short : 0,
    nearest ? outlook.ground.roughDistance(at, nearest.unit) - Math.max(0, own.range) : Infinity,
  ];
  return Math.min(...gaps) / Math.max(0.5, own.pace);
}

export function isWorthBoarding(outlook: Outlook, unit: Unit, carrier: Unit): boolean {
  return (
    outlook.profileOf(carrier).pace >= FASTER * outlook.profileOf(unit).pace &&
    Math.min(movesToGo(outlook, unit, unit), movesToGo(outlook, unit, carrier)) > FAR
  );
}

/** It also puts them down if it cannot move, or is in danger. */
export function isTimeToUnload(outlook: Outlook, carrier: Unit, threat: number): boolean {
  return (
    outlook.profileOf(carrier).pace === 0 ||
    threat > 0.3 * carrier.strength ||
    passengersOf(outlook.state, carrier).some((passenger) => movesToGo(outlook, passenger, carrier) < NEAR)
  );
}
