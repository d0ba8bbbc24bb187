// Fits a battle to the figures that a player owns, and carries his losses back to the campaign's units.
import { z } from 'zod';
import { best, total } from '../../core/totals';
import { troopKindOf, type TroopKind } from '../../rosters/troop-kinds';
import type { CampaignArmy } from '../record/battle-record';
import { strengthOf } from '../record/books';
import { unitOf, type Campaign } from '../record/campaign';

/** The most that he can put on the table for one side. Null sets no limit. */
export const collectionSchema = z.object({
  units: z.int().min(1).max(200).nullable(),
  figures: z.int().min(1).max(10_000).nullable(),
});
export type Collection = z.infer<typeof collectionSchema>;

/** A unit as it stands on the table, for one or more of the campaign's. */
export interface ScaledUnit {
  name: string;
  kind: string;
  figures: number;
  parts: { unit: string; strength: number }[];
}

const strengthIn = ({ parts }: Pick<ScaledUnit, 'parts'>): number => total(parts, ({ strength }) => strength);

/** The kinds that can pass for one another at a pinch. */
const ARMS: readonly (readonly TroopKind[])[] = [
  ['foot', 'light-foot', 'shooters'],
  ['light-foot', 'shooters'],
  ['horse', 'light-horse'],
];

function likeness(a: ScaledUnit, b: ScaledUnit): number {
  const [one, other] = [troopKindOf(a), troopKindOf(b)];
  if (one === other) return a.kind === b.kind ? 4 : 3;
  return ARMS.filter((arm) => arm.includes(one) && arm.includes(other)).length;
}

/** The two that are most alike join, and of those the smallest. */
function mergedTo(units: readonly ScaledUnit[], count: number): ScaledUnit[] {
  const left = [...units];
  while (left.length > count) {
    const pairs = left.flatMap((a, index) => left.slice(index + 1).map((b) => ({ a, b })));
    const pair = best(pairs, ({ a, b }) => 1e6 * likeness(a, b) - strengthIn(a) - strengthIn(b));
    if (!pair) break;
    const [main, other] = strengthIn(pair.a) >= strengthIn(pair.b) ? [pair.a, pair.b] : [pair.b, pair.a];
    left[left.indexOf(main)] = { ...main, parts: [...main.parts, ...other.parts] };
    left.splice(left.indexOf(other), 1);
  }
  return left;
}

/** Whole shares of `amount` in proportion to the weights, by the largest remainders. */
function apportioned(amount: number, weights: readonly number[]): number[] {
  const whole = total(weights, (weight) => weight) || 1;
  const exact = weights.map((weight) => (amount * weight) / whole);
  const spare = amount - total(exact, Math.floor);
  const favoured = [...exact.keys()]
    .sort((a, b) => ((exact[b] ?? 0) % 1) - ((exact[a] ?? 0) % 1))
    .slice(0, spare);
  return exact.map((share, index) => Math.floor(share) + Number(favoured.includes(index)));
}

/** Both armies shrink alike, so that the odds stay as they were. Null where the battle fits as it is. */
export function scaledArmies(
  campaign: Campaign,
  camps: readonly CampaignArmy[],
  collection: Collection | null,
): ScaledUnit[][] | null {
  const armies = camps.map(({ units }) =>
    units.map((id): ScaledUnit => {
      const [{ name, kind }, strength] = [unitOf(campaign, id), strengthOf(campaign, id)];
      return { name, kind, figures: strength, parts: [{ unit: id, strength }] };
    }),
  );
  const shareFor = (most: number | null | undefined, sizes: number[]): number =>
    Math.min(1, (most ?? Infinity) / Math.max(...sizes));
  const ofUnits = shareFor(
    collection?.units,
    armies.map(({ length }) => length),
  );
  const ofFigures = shareFor(
    collection?.figures,
    armies.map((army) => total(army, strengthIn)),
  );
  if (ofUnits === 1 && ofFigures === 1) return null;
  return armies.map((army) => {
    const figures = Math.max(1, Math.round(total(army, strengthIn) * ofFigures));
    const units = mergedTo(army, Math.min(figures, Math.max(1, Math.round(army.length * ofUnits))));
    // Each has one figure, and then its share of the rest.
    const each = figures / total(units, strengthIn);
    const more = apportioned(
      figures - units.length,
      units.map((unit) => Math.max(0, strengthIn(unit) * each - 1)),
    );
    return units.map((unit, index) => ({ ...unit, figures: 1 + (more[index] ?? 0) }));
  });
}

/** Empty for a unit that stands only for itself. */
export function standsFor({ parts }: ScaledUnit): string {
  return parts.length > 1 ? `for ${parts.length} units` : '';
}

/** The campaign's units lose the same share as the unit that stood for them. Only if it is wiped out are they. */
export function lossesBehind(
  unit: Pick<ScaledUnit, 'figures' | 'parts'>,
  lost: number,
  broke: number,
): { unit: string; lost: number; broke: number }[] {
  const spare = unit.parts.map(({ strength }) => (lost < unit.figures ? strength - 1 : strength));
  const due = Math.min(
    total(spare, (it) => it),
    Math.round((strengthIn(unit) * lost) / unit.figures),
  );
  const shares = apportioned(due, spare);
  return unit.parts.map((part, index) => ({
    unit: part.unit,
    lost: shares[index] ?? 0,
    broke: index === 0 ? broke : 0,
  }));
}
