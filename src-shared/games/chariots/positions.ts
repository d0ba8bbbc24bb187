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
  for (const chariot of race.chariots)
    if (chariot.row === row && chariot.lane === lane && !chariot.wrecked) return chariot;
  return undefined;
}

/** Within a row, the inside lane comes first. */
function isAhead(a: Chariot, b: Chariot): boolean {
  return a.row > b.row || (a.row === b.row && a.lane < b.lane);
}

export function frontToBack(race: Race): Chariot[] {
  // For so few, this is many times faster than `sort`.
  const order = running(race);
  for (let next = 1; next < order.length; next++) {
    const chariot = order[next] as Chariot;
    let at = next;
    for (; at > 0 && isAhead(chariot, order[at - 1] as Chariot); at--) order[at] = order[at - 1] as Chariot;
    order[at] = chariot;
  }
  return order;
}

export function blockerOf(race: Race, chariot: Chariot): Chariot | undefined {
  return chariotAt(race, chariot.row + 1, chariot.lane);
}

export function alongside(race: Race, chariot: Chariot): Chariot[] {
  return race.chariots.filter(
    (other) => other.row === chariot.row && Math.abs(other.lane - chariot.lane) === 1 && !other.wrecked,
  );
}

export function isFree(race: Race, row: number, lane: number): boolean {
  return lane >= 1 && lane <= race.lanes && !chariotAt(race, row, lane);
}

export function mayShift(race: Race, { row, lane }: Square): boolean {
  return isFree(race, row, lane - 1) || isFree(race, row, lane + 1);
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
