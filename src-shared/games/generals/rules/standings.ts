import type { SideId } from '../../../core/side';
import { total } from '../../../core/totals';
import { standingOf as byStrength } from '../../../kit/bodies/outcome';
import type { ArmyStanding } from '../../../kit/tabletop';
import type { State } from './state';
import { statOf } from './troops';

/**
 * An army breaks by its units, and not by its hits. So the loss at which it breaks is what it has lost, and the fewest
 * more hits that would shake enough of the rest. A unit that came to the field shaken counts only once it has taken a hit.
 */
function standingOf(state: State, side: SideId): ArmyStanding {
  const standing = byStrength(state, side);
  const units = state.units.filter((unit) => unit.side === side);
  const toShake = units
    .map(({ troop, strength, fielded }) =>
      Math.max(0, strength - Math.min(fielded - 1, statOf(troop, 'stamina'))),
    )
    .sort((a, b) => a - b);
  const byUnits = {
    spent: toShake.filter((hits) => hits === 0).length,
    breaksAt: Math.ceil(units.length * state.options.breakAt - 1e-9),
  };
  const more = total(toShake.slice(0, byUnits.breaksAt), Number);
  return { ...standing, breaksAt: standing.lost + more, broken: more === 0, byUnits };
}

export function standingsOf(state: State): [ArmyStanding, ArmyStanding] {
  return [standingOf(state, state.camps[0].side.id), standingOf(state, state.camps[1].side.id)];
}
