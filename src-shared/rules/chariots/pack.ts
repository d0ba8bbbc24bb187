import { present } from '../../core/refusal';
import type { SideId } from '../../core/side';
import type { Chariot, Race, Square } from './race';

export function chariotOf(race: Race, id: SideId): Chariot {
  for (const chariot of race.chariots) if (chariot.id === id) return chariot;
  return present<Chariot>(undefined, `chariot ${id}`);
}

export function running(race: Race): Chariot[] {
  return race.chariots.filter((chariot) => !chariot.wrecked);
}

export function chariotAt(race: Race, row: number, lane: number): Chariot | undefined {
  return race.chariots.find((chariot) => chariot.row === row && chariot.lane === lane && !chariot.wrecked);
}

/** Within a row, the inside lane comes first. */
export function frontToBack(race: Race): Chariot[] {
  return running(race).sort((a, b) => b.row - a.row || a.lane - b.lane);
}

export function blockerOf(race: Race, chariot: Chariot): Chariot | undefined {
  return chariotAt(race, chariot.row + 1, chariot.lane);
}

export function alongside(race: Race, chariot: Chariot): Chariot[] {
  return race.chariots.filter(
    (other) => other.row === chariot.row && Math.abs(other.lane - chariot.lane) === 1 && !other.wrecked,
  );
}

function isFree(race: Race, row: number, lane: number): boolean {
  return lane >= 1 && lane <= race.lanes && !chariotAt(race, row, lane);
}

export function freeLanesBeside(race: Race, { row, lane }: Square): number[] {
  return [lane - 1, lane + 1].filter((beside) => isFree(race, row, beside));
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
