// How far a team goes in a leg, and what that costs its horses.
import type { Dice } from '../../core/dice/dice';
import type { Modifier } from '../../core/dice/roll';
import { total } from '../../core/totals';
import { blockerOf, type Square } from '../../racing/pack';
import { bendOf, isHome } from './course';
import { MOST_DAMAGE, type Chariot, type Pace, type Race, type Run } from './race';
import { tagsOf } from './rolls';

const POINTS_A_LENGTH = 3;
export const WHIP_COST = 2;
export const MOST_SPRINT = 6;
const PACE_POINTS: Record<Pace, number> = { ease: -2, hold: 0, whip: 3 };

/** A chariot with the pace and the lane that it has taken, or might take. */
export interface Drive {
  chariot: Chariot;
  pace: Pace;
  lane: number;
}

export function driveOf(chariot: Chariot): Drive {
  return { chariot, pace: chariot.pace ?? 'hold', lane: chariot.lane };
}

export function mayWhip({ wind }: Chariot): boolean {
  return wind > 0;
}

/** What a lane adds to the run in a turn. */
export function shortCut(lane: number): number {
  return Math.max(-1, 3 - lane);
}

export function runModifiers(race: Race, { chariot, pace, lane }: Drive): Modifier[] {
  const modifiers: Modifier[] = [];
  if (pace === 'whip' && isHome(race))
    modifiers.push({ reason: 'sprint', add: Math.min(MOST_SPRINT, chariot.wind + 1) });
  else if (pace !== 'hold') modifiers.push({ reason: pace, add: PACE_POINTS[pace] });
  const cut = bendOf(race, race.leg) ? shortCut(lane) : 0;
  if (cut !== 0) modifiers.push({ reason: cut > 0 ? 'inside' : 'outside', add: cut });
  if (chariot.wind === 0) modifiers.push({ reason: 'blown', add: -2 });
  if (chariot.damage >= MOST_DAMAGE) modifiers.push({ reason: 'damage', add: -1 });
  if (chariot.checked) modifiers.push({ reason: 'checked', add: -POINTS_A_LENGTH });
  return modifiers;
}

export function lengthsFor(points: number): number {
  return Math.max(0, Math.ceil(points / POINTS_A_LENGTH));
}

/** The chariot that one on this square would shelter behind. There is no use for shelter in the home stretch. */
export function shelterAt(race: Race, square: Square): Chariot | undefined {
  return isHome(race) ? undefined : blockerOf(race, square);
}

export function windSaved({ weather }: Race): number {
  return weather === 'gale' ? 2 : 1;
}

export function windChange(race: Race, { chariot, pace, lane }: Drive): number {
  if (isHome(race)) return pace === 'whip' ? 0 - chariot.wind : 0;
  const saved = shelterAt(race, { row: chariot.row, lane }) ? windSaved(race) : 0;
  return saved + (pace === 'whip' ? -Math.min(WHIP_COST, chariot.wind) : pace === 'ease' ? 1 : 0);
}

/** The nearest chariot ahead of a square in its lane. */
export function nextAhead(race: Race, row: number, lane: number): Chariot | undefined {
  let nearest: Chariot | undefined;
  for (const other of race.chariots)
    if (other.lane === lane && other.row > row && !other.wrecked && (!nearest || other.row < nearest.row))
      nearest = other;
  return nearest;
}

/** Each rolls one die, and they move from front to back, so that nobody passes through the chariot ahead. */
export function run(race: Race, frontFirst: readonly Chariot[], dice: Dice): Run[] {
  const lastInLane: ({ id: string; row: number } | undefined)[] = [];
  return frontFirst.map((chariot) => {
    const [{ id, row, lane }, drive] = [chariot, driveOf(chariot)];
    const roll = dice.roll({
      name: 'hippodrome.run',
      side: id,
      roller: id,
      tags: tagsOf(race, chariot, dice),
      modifiers: runModifiers(race, drive),
    });
    const [ahead, earned] = [lastInLane[lane], lengthsFor(roll.total)];
    const lengths = ahead ? Math.min(earned, ahead.row - row - 1) : earned;
    lastInLane[lane] = { id, row: row + lengths };
    return {
      chariot: id,
      roll,
      lengths,
      wind: windChange(race, drive),
      following: shelterAt(race, chariot)?.id ?? null,
      blockedBy: ahead && lengths < earned ? ahead.id : null,
    };
  });
}

export function pointsOf(modifiers: readonly Modifier[]): number {
  return total(modifiers, ({ add = 0 }) => add);
}
