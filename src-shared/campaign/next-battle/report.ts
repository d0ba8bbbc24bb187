import { z } from 'zod';
import { Refused } from '../../core/refusal';
import type { Casualty } from '../../core/rules/rules';
import { idSchema } from '../../core/schemas';
import { counted } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { withBattle } from '../battle/battle';
import { TYPED_FATES } from '../record/amendments';
import { strengthOf } from '../record/books';
import { heroOf, unitOf, type Campaign } from '../record/campaign';
import { campaignSupportOf } from '../rule-sets';
import { battleToFight } from './next-battle';

const count = z.int().min(0).max(1000);

/** What happened on a real table. Whoever is left out came through untouched. */
export const reportSchema = z.object({
  /** Null for a draw. */
  winner: idSchema.nullable(),
  turns: count.default(0),
  units: z.array(z.object({ unit: idSchema, lost: count, broke: count.default(0) })).default([]),
  /** One who `fell` rolls on the table of fates. */
  heroes: z.array(z.object({ hero: idSchema, fate: z.enum(['fell', ...TYPED_FATES]) })).default([]),
});
export type Report = z.infer<typeof reportSchema>;

/** The battle at the front gets a result that was typed in. */
export function recordReport(catalog: Catalog, campaign: Campaign, report: Report): Campaign {
  const battle = battleToFight(catalog, campaign);
  const { camps, name } = battle;
  if (battle.matchId !== null)
    throw new Refused('under-way', `${name} is under way on screen. Finish it there, or call it off first.`);
  const victors = camps.find(({ sides }) => report.winner !== null && sides.includes(report.winner));
  if (report.winner !== null && !victors)
    throw new Refused('not-there', `The winner must be a side that fought in ${name}.`);
  const named = [
    ...report.units.map(({ unit }) => unitOf(campaign, unit)),
    ...report.heroes.map(({ hero }) => heroOf(campaign, hero)),
  ];
  const absent = named.find(
    ({ id }) => !camps.some(({ units, heroes }) => [...units, ...heroes].includes(id)),
  );
  if (absent) throw new Refused('not-there', `${absent.name} did not take the field in ${name}.`);
  const twice = named.find((row, index) => named.indexOf(row) !== index);
  if (twice) throw new Refused('named-twice', `${twice.name} is in the report twice.`);

  const casualties = camps.flatMap(({ sides: [side], units, heroes }): Casualty[] => [
    ...units.map((rosterId) => {
      const { lost = 0, broke = 0 } = report.units.find(({ unit }) => unit === rosterId) ?? {};
      const fielded = strengthOf(campaign, rosterId);
      if (lost <= fielded) return { rosterId, side, fielded, lost, broke };
      const had = counted(fielded, campaignSupportOf(catalog, campaign.template).measure);
      throw new Refused(
        'too-many',
        `${unitOf(campaign, rosterId).name} had ${had}, and cannot lose ${lost}.`,
      );
    }),
    ...heroes.map((rosterId) => {
      const fate = report.heroes.find(({ hero }) => hero === rosterId)?.fate ?? 'unhurt';
      return { rosterId, side, fielded: 1, lost: Number(fate !== 'unhurt'), broke: 0 };
    }),
  ]);
  const places = camps.map((camp) => ({ side: camp.sides[0], place: victors && camp !== victors ? 2 : 1 }));
  const outcome = { winner: victors?.sides[0] ?? null, turns: report.turns, places, casualties, stats: {} };
  const fates = report.heroes.flatMap(({ hero, fate }) => (fate === 'fell' ? [] : [{ hero, fate }]));
  return withBattle(campaign, { ...battle, result: { outcome, source: 'typed', fates } });
}
