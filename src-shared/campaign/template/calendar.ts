import type { WarMap } from './map';

const SEASONS = ['Early spring', 'Late spring', 'Early summer', 'Late summer', 'Autumn', 'Winter'];
export const TURNS_A_YEAR = SEASONS.length;

export function isWinter({ firstYear }: WarMap, turn: number): boolean {
  return firstYear !== undefined && turn % TURNS_A_YEAR === 0;
}

/** The whole years that have passed when a turn begins. */
export function yearsBefore(turn: number): number {
  return Math.floor((turn - 1) / TURNS_A_YEAR);
}

/** "Autumn 412", or where there is no calendar, "Turn 5". */
export function dateOf({ firstYear }: WarMap, turn: number): string {
  if (firstYear === undefined) return `Turn ${turn}`;
  return `${SEASONS[(turn - 1) % TURNS_A_YEAR]} ${firstYear + yearsBefore(turn)}`;
}
