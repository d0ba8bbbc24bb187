import type { SideId } from '../core/side';
import { total } from '../core/totals';
import type { TemperamentWeights } from './prospects';

/** Notes something that is bad for a unit, or with a negative amount good for it. */
export type Note<Sign extends string> = (sign: Sign, unit: { side: SideId }, amount: number) => void;

/** What all the signs that `survey` notes are worth to a side, by their weights and its commander's taste. */
export function worthOfThreats<Sign extends string>(
  weights: Readonly<Record<Sign, number>>,
  side: SideId,
  taste: TemperamentWeights,
  survey: (note: Note<Sign>) => void,
): number {
  const signs = Object.keys(weights) as Sign[];
  const amounts = Object.fromEntries(signs.map((sign) => [sign, 0])) as Record<Sign, number>;
  survey(
    (sign, unit, amount) => (amounts[sign] += amount * (unit.side === side ? -taste.taken : taste.dealt)),
  );
  return total(signs, (sign) => weights[sign] * amounts[sign]);
}
