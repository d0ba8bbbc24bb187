// One die of a pool, and how such dice make a roll.
import { total } from '../totals';
import type { Roll } from './roll';
import type { Scored } from './source';

/** How a pool's dice are read, where each does not simply give its face or its success. */
export interface DieReading {
  rerolls(die: Roll): boolean;
  /** Whether it brings another die, of which there can be `mostExplosions`. */
  explodes(die: Roll): boolean;
  mostExplosions: number;
  /** A whole number, within `mostWorth` of 0. */
  worth(die: Roll): number;
  mostWorth: number;
  /** Other things that are counted. One die adds a whole number from 0 to `mostTally` to each. */
  tallies: readonly ((die: Roll) => number)[];
  mostTally: number;
}

export interface PooledDie extends Scored {
  /** The die that counts, and those that it has brought. */
  throws: Roll[];
  worth: number;
}

function plainWorth({ passed, total: face }: Roll): number {
  return passed === null ? face : Number(passed);
}

/** No tally of a whole pool reaches this, so they can be the digits of one score. */
function baseOf(count: number, { mostExplosions, mostTally }: DieReading): number {
  return count * (mostExplosions + 1) * mostTally + 1;
}

/** Whether the total and the tallies fit in one number. If not, exact odds have to go through the dice one by one. */
export function isScorable(count: number, reading?: DieReading): boolean {
  return (
    !reading ||
    Number.isSafeInteger(
      baseOf(count, reading) ** reading.tallies.length *
        (count * (reading.mostExplosions + 1) * reading.mostWorth + 1),
    )
  );
}

/** Throws one of `count` dice. No die is rerolled twice, and one that an explosion brings is not rerolled. */
export function pooledDie(
  throwDie: (secondTry: boolean) => Roll,
  count: number,
  reading?: DieReading,
): PooledDie {
  const first = throwDie(false);
  if (!reading) return { score: plainWorth(first), worth: plainWorth(first), throws: [first] };
  let last = !first.dropped && reading.rerolls(first) ? { ...throwDie(true), dropped: first.faces } : first;
  const throws = [last];
  while (throws.length <= reading.mostExplosions && reading.explodes(last))
    throws.push((last = throwDie(true)));
  const worth = total(throws, reading.worth);
  const base = baseOf(count, reading);
  return {
    score: reading.tallies.reduce((score, tally) => score * base + total(throws, tally), worth),
    worth,
    throws,
  };
}

/** Fills an empty roll with the `keep` best of the dice. */
export function gatheredInto(
  roll: Roll,
  dice: readonly PooledDie[],
  keep: number,
  reading?: DieReading,
): Roll {
  const faceOf = ({ throws }: PooledDie): number => throws[0]?.total ?? 0;
  const ranked =
    keep < dice.length ? dice.toSorted((a, b) => b.worth - a.worth || faceOf(b) - faceOf(a)) : dice;
  if (roll.needs !== undefined) roll.each = [];
  ranked.forEach(({ throws, worth }, rank) => {
    if (rank < keep) roll.total += worth;
    for (const die of throws) {
      if (die.dropped || rank >= keep)
        (roll.dropped ??= []).push(...(die.dropped ?? []), ...(rank < keep ? [] : die.faces));
      if (die.typed) roll.typed = true;
      if (rank >= keep) continue;
      roll.faces.push(die.faces[0] ?? 0);
      roll.each?.push(reading ? reading.worth(die) > 0 : worth > 0);
    }
  });
  if (reading?.tallies.length)
    roll.tallies = reading.tallies.map((tally) => total(dice, ({ throws }) => total(throws, tally)));
  return roll;
}
