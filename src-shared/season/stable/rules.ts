import type { Dice } from '../../core/dice/dice';
import type { Rating } from '../../kit/racing';
import type { Paragraph } from '../../kit/rulebook';

export const BEST_RATING = 1;
export const WORST_RATING = -1;

/** Prices are in first prizes, so that they suit any purse. Each is roughly in step with what it adds to a team's chances. */
export const PRICES: Record<Rating | 'repair' | 'hire', number> = {
  horses: 3,
  driver: 1.25,
  car: 0.75,
  repair: 0.25,
  hire: 0.5,
};

export const MOST_DRIVERS = 3;
export const EXPERIENCE = { start: 1, win: 2, toImprove: 20 };
export const SEASONS_IN_A_CAREER = 5;
/** In a storyline, drivers go by their years instead. */
export const AGES = { youngest: 18, oldestNovice: 23, retiringFrom: 28, fadingFrom: 30 };
/** The share of a treasury that is left after the winter's upkeep. */
export const KEPT_OVER_WINTER = 0.5;

/** In a storyline, a team with so many of the last so many titles loses its stable, and may not improve it for a season. */
export const DYNASTY = { titles: 5, seasons: 9 };

export function isDynasty(champions: readonly string[] = [], team: string): boolean {
  return champions.filter((champion) => champion === team).length >= DYNASTY.titles;
}

/** The races that a wrecked driver misses, for each face of a d6. */
const INJURIES = [3, 2, 1, 0, 0, 0];

export function rollInjury(dice: Dice): number {
  return INJURIES[dice.roll({ name: 'stable.injury', side: null, roller: null }).total - 1] ?? 0;
}

export const stableRules: readonly Paragraph[] = [
  {
    id: 'money',
    title: 'Money',
    gapFill:
      'A team’s winnings are its to spend, and spending never lowers its standing. Prices follow the first prize.',
  },
  {
    id: 'wrecks',
    title: 'Wrecks',
    gapFill:
      'A wrecked car races at one less until it is repaired. Its driver rolls a die, and on a 1, 2 or 3 misses three races, two or one. If no driver is fit, a stable hand takes the reins at −1.',
  },
  {
    id: 'experience',
    title: 'Experience',
    gapFill: `A driver earns ${EXPERIENCE.start} for a start and ${EXPERIENCE.win} more for a win. Each ${EXPERIENCE.toImprove} raises his rating, up to +1.`,
  },
  {
    id: 'winter',
    title: 'The winter',
    gapFill: `Between seasons, upkeep takes half of each treasury, horses at +1 lose their edge, and injuries heal. A driver retires after ${SEASONS_IN_A_CAREER} seasons, or in a storyline by his age, and a novice takes his place.`,
  },
];
