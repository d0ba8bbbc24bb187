import type { Dice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import { OUTSIDE, type Duel, type DuelEvent } from './duel';
import { fencerOf, foeOf, isDown } from './fencers';

/** A revenant who wins the distance while he has a hold hauls his man one place nearer the night. */
export function drag(duel: Duel, winner: SideId): DuelEvent[] {
  const { hall } = duel;
  return hall?.revenant === winner && hall.dragged < OUTSIDE && fencerOf(duel, winner).holding
    ? [{ type: 'dragged', to: hall.dragged + 1 }]
    : [];
}

/** The one who is under the open sky with a revenant, and not yet cursed. */
function exposed(duel: Duel): SideId | null {
  const hero = duel.hall?.dragged === OUTSIDE ? foeOf(duel, duel.hall.revenant) : null;
  return hero && !hero.cursed && !isDown(hero) ? hero.id : null;
}

/** The roll for the moon that is due between rounds, if one is. */
export function readSky(duel: Duel, dice: Dice): DuelEvent[] {
  const side = exposed(duel);
  if (side === null || !duel.hall || duel.hall.skyRead === duel.round) return [];
  const roll = dice.roll({
    name: 'open-hand.moon',
    side: duel.hall.revenant,
    roller: duel.hall.revenant,
    needs: 4,
  });
  return [{ type: 'skyRead', roll }, ...(roll.passed ? [{ type: 'cursed' as const, side }] : [])];
}

/** The clouds always part for a revenant who falls out of doors. */
export function dyingCurse(duel: Duel): DuelEvent[] {
  const side = exposed(duel);
  return side === null ? [] : [{ type: 'cursed', side }];
}
