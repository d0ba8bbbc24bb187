import { total } from '../../core/totals';
import { areAtWar } from '../map/relations';
import { neighboursOf } from '../template/roads';
import type { Situation } from './situation';

/** A force that was seen some turns ago may be anywhere near, so it counts for this much where it was. */
const STALE = 0.5;

export interface Threats {
  enemyAt(place: string): number;
  /** All the enemy that could be at a place after the next march. */
  threatTo(place: string): number;
}

export function threatsIn({ map, side, politics, foreign }: Situation): Threats {
  const mights = new Map<string, number>();
  for (const { place, might, stale } of foreign.filter((force) => areAtWar(politics, side, force.side)))
    mights.set(place, (mights.get(place) ?? 0) + might * (stale ? STALE : 1));
  const enemyAt = (place: string): number => mights.get(place) ?? 0;
  return { enemyAt, threatTo: (place) => enemyAt(place) + total(neighboursOf(map, place), enemyAt) };
}
