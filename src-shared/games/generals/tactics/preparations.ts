import type { Dice } from '../../../core/dice/dice';
import type { SideId } from '../../../core/side';
import { best } from '../../../core/totals';
import { unitsOf } from '../../../kit/forces';
import { worthOfDispositions } from '../../../kit/opponent/dispositions';
import { chiefOf } from '../rules/command';
import { layAmbush, swap, usualMarkers } from '../rules/deployment';
import { evolve } from '../rules/evolve';
import { MOVEMENT_RULES } from '../rules/movement';
import type { Action, State } from '../rules/state';
import { isLight, isMounted } from '../rules/troops';
import { ESTIMATES } from './estimates';

/** All that he has, less the price of his ambush. */
export function mostToBid(view: State, side: SideId): number {
  const kept = chiefOf(view, side)?.hero.stratagems.includes('ambush') ? view.options.ambushCost : 0;
  return Math.max(0, (view.purses[side] ?? 0) - kept);
}

/** He keeps back the price of a swap too, and is not to be read. */
export function bidFor(view: State, side: SideId, dice: Dice): Action {
  const spare = Math.max(0, mostToBid(view, side) - view.options.swapCost);
  return { type: 'bid', side, points: dice.pick([spare, spare, Math.ceil(spare / 2)]) };
}

export function ambushesOpen(view: State, side: SideId): Extract<Action, { type: 'ambush' }>[] {
  const markers = usualMarkers(view, side);
  const all = unitsOf(view, side).map(({ id }) => ({ type: 'ambush' as const, side, unit: id, markers }));
  return markers.length > 0 ? all.filter((action) => 'events' in layAmbush(view, action)) : [];
}

/** Units change places only with their like, so that the line stays whole. */
export function swapsOpen(view: State, side: SideId): { action: Action; after: State }[] {
  if ((view.purses[side] ?? 0) < view.options.swapCost) return [];
  const units = unitsOf(view, side);
  return units.flatMap((unit, at) =>
    units.slice(at + 1).flatMap((other) => {
      if (
        MOVEMENT_RULES.isOfTheLine(other) !== MOVEMENT_RULES.isOfTheLine(unit) ||
        other.troop.id === unit.troop.id
      )
        return [];
      const action = { type: 'swap', side, unit: unit.id, other: other.id } as const;
      const swapped = swap(view, action);
      return 'events' in swapped ? [{ action, after: swapped.events.reduce(evolve, view) }] : [];
    }),
  );
}

const WORTH_A_SWAP = 0.15;

/** He hides the horse that can best be spared, and then makes any swap that betters his match-ups. */
export function stratagemFor(view: State, side: SideId): Action {
  const hidden = best(ambushesOpen(view, side), ({ unit }) => {
    const troop = view.units.find(({ id }) => id === unit)?.troop;
    return troop && isMounted(troop) && troop.arm !== 'chariots' ? 1 + Number(isLight(troop)) : -Infinity;
  });
  if (hidden) return hidden;
  const worthOf = (state: State): number => worthOfDispositions(ESTIMATES, state, side);
  const swaps = swapsOpen(view, side).map(({ action, after }) => ({ action, worth: worthOf(after) }));
  const chosen = best(swaps, ({ worth }) => worth);
  return chosen && chosen.worth > worthOf(view) + WORTH_A_SWAP
    ? chosen.action
    : { type: 'endStratagems', side };
}
