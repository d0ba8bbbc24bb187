import type { Dice } from '../../core/dice/dice';
import type { Season } from '../season';
import { firstPrizeOf } from '../stable/market';
import { stockStables } from '../stable/stock';
import { usualEvents } from './usual-events';

/** Gives a season its stables, its drivers' characters and the usual table of events. Its calendar stays as it is. */
export function beginStoryline(season: Season, dice: Dice): Season {
  const storyline = season.storyline ?? {
    events: usualEvents(firstPrizeOf(season)),
    champions: [],
    winter: [],
  };
  return stockStables({ ...season, stable: true, storyline }, dice);
}
