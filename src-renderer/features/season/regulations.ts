import type { RegulationChanges } from '@shared/season/running/regulations';
import type { GridOrder, Season } from '@shared/season/season';

/** The regulations as a form holds them. A blank is the usual. */
export interface RegulationsDraft {
  lowPoint: boolean;
  best: number | '';
  bonus: number | '';
  grid: GridOrder | '';
  heatSize: number | '';
}

export const GRID_NAMES: Record<GridOrder, string> = {
  lot: 'By lot',
  standing: 'By standing',
  reversed: 'Reversed standing',
};

export function draftOf(season?: Season): RegulationsDraft {
  const { lowPoint = false, best = '', grid = '', heatSize = '' } = season ?? {};
  return { lowPoint, best, grid, heatSize, bonus: season?.races.at(-1)?.bonusOnOffer ?? '' };
}

export function changesOf({ lowPoint, best, bonus, grid, heatSize }: RegulationsDraft): RegulationChanges {
  return {
    lowPoint,
    best: best === '' ? null : best,
    bonus: bonus || 0,
    grid: grid || null,
    heatSize: heatSize === '' ? null : heatSize,
  };
}
