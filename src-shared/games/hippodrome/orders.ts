// The orders that a driver may give, and which of them are worth asking him about.
import { chariotAt, isFree } from '../../racing/pack';
import { hasWreck, isHome } from './course';
import { dangerOf } from './dangers';
import type { Chariot, Order, Pace, Race } from './race';
import { lengthsFor, mayWhip, nextAhead, pointsOf, runModifiers, type Drive } from './running';

/** Nobody bashes until the field has left the gates behind. */
export function mayBash(race: Race): boolean {
  return race.options.combat && race.leg > 0;
}

/** The rival that a driver would bash by steering for this lane. */
export function targetOf(race: Race, chariot: Chariot, lane: number): Chariot | undefined {
  return lane === chariot.lane ? undefined : chariotAt(race, chariot.row, lane);
}

/** A driver who bashes stays in his own lane. */
export function driveFor(race: Race, chariot: Chariot, { pace, lane }: Pick<Order, 'pace' | 'lane'>): Drive {
  return { chariot, pace, lane: targetOf(race, chariot, lane) ? chariot.lane : lane };
}

/** Whether a wreck, or a chariot that he could catch, lies in a lane of the home stretch. */
function isHindered(race: Race, chariot: Chariot, lane: number): boolean {
  if (hasWreck(race, race.leg, lane)) return true;
  const ahead = nextAhead(race, chariot.row, lane);
  const pace = mayWhip(chariot) ? 'whip' : 'hold';
  const reach = lengthsFor(6 + pointsOf(runModifiers(race, { chariot, pace, lane })));
  return ahead !== undefined && ahead.row <= chariot.row + reach;
}

/** The lanes to steer for, from the inside out. With a clear run to the line, no other lane could be better. */
export function lanesOffered(race: Race, chariot: Chariot): number[] {
  const { row, lane: own } = chariot;
  const maySteer = !isHome(race) || isHindered(race, chariot, own);
  return [own - 1, own, own + 1].filter(
    (lane) =>
      lane === own || (targetOf(race, chariot, lane) ? mayBash(race) : maySteer && isFree(race, row, lane)),
  );
}

/** From the slowest. In the home stretch there is no wind to save, so only a risk is a reason not to whip on. */
export function pacesOffered(race: Race, chariot: Chariot, lane: number): Pace[] {
  if (!isHome(race)) return mayWhip(chariot) ? ['ease', 'hold', 'whip'] : ['ease', 'hold'];
  if (!mayWhip(chariot)) return ['hold'];
  const isSafeAt = (pace: Pace): boolean => !dangerOf(race, driveFor(race, chariot, { pace, lane }));
  return isSafeAt('hold') && !isSafeAt('whip') ? ['hold', 'whip'] : ['whip'];
}

export function ordersOffered(race: Race, chariot: Chariot): Order[] {
  return lanesOffered(race, chariot).flatMap((lane) =>
    pacesOffered(race, chariot, lane).map((pace): Order => ({ type: 'drive', side: chariot.id, pace, lane })),
  );
}
