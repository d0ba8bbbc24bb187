// A computer driver's quick reckoning of a drive, from the modifiers that the rules would give it.
import { dangerOf } from './dangers';
import type { Race } from './race';
import { driveOf, lengthsFor, nextAhead, pointsOf, runModifiers, type Drive } from './running';

/** Of the 36 ways that two dice can fall, those that come to less than 2, 3, 4 and so on. */
const WAYS_UNDER = [0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36];

export function mishapChance(race: Race, drive: Drive): number {
  const danger = dangerOf(race, drive);
  if (!danger) return 0;
  const needs = danger.needs - pointsOf(danger.modifiers);
  return (WAYS_UNDER[Math.max(0, needs - 2)] ?? 36) / 36;
}

/** The mean lengths gained, allowing for the next chariot ahead in the lane. */
export function meanLengths(race: Race, drive: Drive): number {
  const points = pointsOf(runModifiers(race, drive));
  const ahead = nextAhead(race, drive.chariot.row, drive.lane);
  const gap = ahead ? ahead.row - drive.chariot.row - 1 : Infinity;
  let sum = 0;
  if (!ahead || gap >= lengthsFor(6 + points)) {
    for (let face = 1; face <= 6; face++) sum += lengthsFor(face + points);
    return sum / 6;
  }
  const his = pointsOf(runModifiers(race, driveOf(ahead)));
  for (let face = 1; face <= 6; face++)
    for (let other = 1; other <= 6; other++)
      sum += Math.min(lengthsFor(face + points), gap + lengthsFor(other + his));
  return sum / 36;
}
