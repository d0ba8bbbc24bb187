import type { SideId } from '../core/side';
import { total } from '../core/totals';
import { chariotOf, type Pack, type Runner } from './pack';

/** The share of a race's worth that lies in finishing ahead of the rival for the title. */
const RIVALRY = 0.3;

/** Mostly the chance of winning. With a rival for the title, some of it is the chance of beating him. */
export function worthTo<R extends Runner>(
  race: Pack<R>,
  side: SideId,
  strengthOf: (chariot: R) => number,
): number {
  const own = chariotOf(race, side);
  const win = strengthOf(own) / Math.max(1e-12, total(race.chariots, strengthOf));
  const rival = race.chariots.find(({ id }) => id === own.rival);
  if (!rival) return win;
  const both = strengthOf(own) + strengthOf(rival);
  return (1 - RIVALRY) * win + RIVALRY * (both > 0 ? strengthOf(own) / both : 0.5);
}

export function worthOfResult(race: Pack, side: SideId): number {
  return worthTo(race, side, ({ id }) => {
    const place = race.places.find((placing) => placing.side === id)?.place ?? null;
    return place === null ? 0 : 1000 ** (1 - place);
  });
}
