import { z } from 'zod';
import { offerBonus, RACE_SPANS, setPurse } from '../calendar';
import { bonusSchema, purseSchema, regulationsSchema, withoutBlanks, type Season } from '../season';

const { best, grid, heatSize } = regulationsSchema.shape;

/** What is left out stays as it is, and null goes back to the usual. */
export const regulationChangesSchema = z.object({
  best: best.nullable(),
  lowPoint: z.boolean().optional(),
  grid: grid.nullable(),
  heatSize: heatSize.nullable(),
  /** The most bonus points that a team can earn in each race. */
  bonus: bonusSchema.min(0, 'the bonus on offer cannot be less than 0').optional(),
});
export type RegulationChanges = z.infer<typeof regulationChangesSchema>;

export const purseChangeSchema = z.object({ prizes: purseSchema, races: z.enum(RACE_SPANS) });

export function regulate(
  from: Season,
  { best, lowPoint, grid, heatSize, bonus }: RegulationChanges,
  purse?: z.infer<typeof purseChangeSchema>,
): Season {
  const orAsBefore = <Value>(now: Value | null | undefined, before: Value | undefined): Value | undefined =>
    now === undefined ? before : (now ?? undefined);
  let season = withoutBlanks<Season>({
    ...from,
    best: orAsBefore(best, from.best),
    lowPoint: (lowPoint ?? from.lowPoint) || undefined,
    grid: orAsBefore(grid, from.grid),
    heatSize: orAsBefore(heatSize, from.heatSize),
  });
  if (bonus !== undefined) season = offerBonus(season, bonus);
  return purse ? setPurse(season, purse.prizes, purse.races) : season;
}
