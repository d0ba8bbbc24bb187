import type { Refusal } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { DISTANCES, distanceName, nearer, ringOf, type Distance } from './distance';
import { BLOWS, type Blow, type Duel, type Fencer, type Intent } from './duel';
import { fencerOf } from './fencers';

export function isWrestling(blow: Blow): boolean {
  return blow === 'grapple' || blow === 'throw';
}

export function usesBlade(blow: Blow): boolean {
  return blow === 'thrust' || blow === 'cut';
}

export function canDeal({ armed, weapon, offHand }: Fencer, blow: Blow): boolean {
  if (usesBlade(blow)) return armed && (weapon.blows === 'both' || weapon.blows === blow);
  if (blow === 'pommel') return armed && weapon.length !== 'close';
  if (blow === 'off-hand') return offHand.strikes !== 'no';
  return blow !== 'punch' || !armed || (offHand.open && !weapon.twoHanded);
}

function reachOf({ weapon }: Fencer, blow: Blow): Distance {
  return blow === 'guard' ? 'open' : usesBlade(blow) ? weapon.length : 'close';
}

/** At one distance, thrusts (0) go before other armed blows (1), and those before bare hands (2). */
export function slownessOf({ offHand }: Fencer, blow: Blow): number {
  if (blow === 'thrust' || (blow === 'off-hand' && offHand.strikes === 'thrust')) return 0;
  return blow === 'punch' || isWrestling(blow) ? 2 : 1;
}

/** Where a declared blow will fall: at its own ring, or at once if the round starts inside that. */
export function fallsAt(duel: Duel, { distance }: Intent): Distance {
  return nearer(duel.distance, distance);
}

/** A declared blow's place in the round: the lower, the sooner. */
export function orderOf(duel: Duel, fencer: Fencer, intent: Intent): number {
  return slownessOf(fencer, intent.blow) - 3 * ringOf(fallsAt(duel, intent));
}

export function faultIn(fencer: Fencer, { distance, blow }: Intent): Refusal | null {
  if (!canDeal(fencer, blow))
    return {
      code: 'no-such-blow',
      message: `${fencer.name} has nothing to strike that blow with.`,
      rule: 'weapons',
    };
  const reach = reachOf(fencer, blow);
  if (ringOf(distance) <= ringOf(reach)) return null;
  return {
    code: 'out-of-reach',
    message: `That blow reaches no further than ${distanceName(reach)} distance.`,
    rule: 'weapons',
  };
}

/** Every declaration that makes a difference, from the outermost ring in. */
export function intentsOf(duel: Duel, side: SideId): Intent[] {
  const fencer = fencerOf(duel, side);
  const intents: Intent[] = [{ distance: 'open', blow: 'guard' }];
  for (const distance of DISTANCES.slice(0, ringOf(duel.distance) + 1).reverse()) {
    for (const blow of BLOWS) {
      if (blow !== 'guard' && canDeal(fencer, blow) && ringOf(distance) <= ringOf(reachOf(fencer, blow)))
        intents.push({ distance, blow });
    }
  }
  return intents;
}

/** "thrust", "buckler blow". */
export function blowName({ offHand }: Fencer, blow: Blow): string {
  if (blow === 'off-hand')
    return `${offHand.name.toLowerCase()} ${offHand.strikes === 'thrust' ? 'thrust' : 'blow'}`;
  return blow === 'pommel' ? 'pommel blow' : blow;
}
