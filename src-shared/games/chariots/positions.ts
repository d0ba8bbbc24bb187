import { isFree, type Square } from '../../racing/pack';
import type { Chariot, Race } from './race';

export function mayShift(race: Race, { row, lane }: Square): boolean {
  return isFree(race, row, lane - 1) || isFree(race, row, lane + 1);
}

/** The square one row back, or the nearest free lane in that row, outside first. There is a lane for everyone. */
export function squareBehind(race: Race, chariot: Chariot): Square {
  const row = chariot.row - 1;
  for (let shift = 0; ; shift++) {
    const lane = [chariot.lane + shift, chariot.lane - shift].find((near) => isFree(race, row, near));
    if (lane !== undefined) return { row, lane };
  }
}

export function mayAttack(race: Race, chariot: Chariot): boolean {
  return race.options.combat && !chariot.attacked;
}
