// Chariots that are placed relative to each other on a grid, as every racing game has them.
import type { Modifier } from '../core/dice/roll';
import type { SideId } from '../core/side';
import type { Entrant, Rating } from '../kit/racing';

export interface Square {
  /** Higher is further ahead. */
  row: number;
  /** 1 is next to the spina. */
  lane: number;
}

export interface Runner extends Entrant, Square {
  /** 1 for the race's first wreck, 2 for its second; 0 while running. */
  wrecked: number;
  /** Its dice in the roll-off at the finish. */
  rollOff: number[];
  /** Where it stood in the line-up, from 1. */
  started: number;
}

export interface Placing {
  side: SideId;
  place: number | null;
}

export interface Pack<R extends Runner = Runner> {
  lanes: number;
  chariots: R[];
  /** Empty until the race is over. */
  places: Placing[];
}

// This and `chariotAt` are asked several times a step, and an index is quicker than an iterator.
export function indexOfChariot({ chariots }: Pack, id: SideId): number {
  for (let at = 0; at < chariots.length; at++) if ((chariots[at] as Runner).id === id) return at;
  throw new Error(`Missing chariot ${id}`);
}

export function chariotOf<R extends Runner>(race: Pack<R>, id: SideId): R {
  return race.chariots[indexOfChariot(race, id)] as R;
}

export function running<R extends Runner>(race: Pack<R>): R[] {
  return race.chariots.filter((chariot) => !chariot.wrecked);
}

export function chariotAt<R extends Runner>({ chariots }: Pack<R>, row: number, lane: number): R | undefined {
  for (let at = 0; at < chariots.length; at++) {
    const chariot = chariots[at] as R;
    if (chariot.lane === lane && chariot.row === row && !chariot.wrecked) return chariot;
  }
  return undefined;
}

/** Within a row, the inside lane comes first. */
function isAhead(a: Square, b: Square): boolean {
  return a.row > b.row || (a.row === b.row && a.lane < b.lane);
}

export function frontToBack<R extends Runner>(race: Pack<R>): R[] {
  // For so few, this is many times faster than `sort`.
  const order = race.chariots.some(({ wrecked }) => wrecked) ? running(race) : race.chariots.slice();
  for (let next = 1; next < order.length; next++) {
    const chariot = order[next] as R;
    let at = next;
    for (; at > 0 && isAhead(chariot, order[at - 1] as R); at--) order[at] = order[at - 1] as R;
    order[at] = chariot;
  }
  return order;
}

export function frontRow(race: Pack): number {
  let front = -Infinity;
  for (const { row, wrecked } of race.chariots) if (!wrecked && row > front) front = row;
  return front;
}

/** Those in the front row. */
export function leadersOf(race: Pack): SideId[] {
  const front = frontRow(race);
  return running(race).flatMap(({ id, row }) => (row === front ? [id] : []));
}

export function blockerOf<R extends Runner>(race: Pack<R>, { row, lane }: Square): R | undefined {
  return chariotAt(race, row + 1, lane);
}

export function alongside<R extends Runner>(race: Pack<R>, { row, lane }: Square): R[] {
  return race.chariots.filter(
    (other) => other.row === row && Math.abs(other.lane - lane) === 1 && !other.wrecked,
  );
}

export function isFree(race: Pack, row: number, lane: number): boolean {
  return lane >= 1 && lane <= race.lanes && !chariotAt(race, row, lane);
}

export function freeLanesBeside(race: Pack, { row, lane }: Square): number[] {
  return [lane - 1, lane + 1].filter((beside) => isFree(race, row, beside));
}

export function nextWreck(race: Pack): number {
  return Math.max(...race.chariots.map((chariot) => chariot.wrecked)) + 1;
}

export function ratingOf(chariot: Entrant, rating: Rating): Modifier[] {
  const add = chariot.ratings?.[rating] ?? 0;
  return add === 0 ? [] : [{ reason: rating, add }];
}
