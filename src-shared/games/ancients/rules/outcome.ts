import type { Casualty, Outcome } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { total } from '../../../core/totals';
import { resultOf } from '../../../kit/forces';
import type { ArmyStanding } from '../../../kit/tabletop';
import { isFighting, type State, type Unit } from './state';

function standsLost(unit: Unit): number {
  return unit.fielded - unit.stands;
}

/** An army's strength and losses in stands, and the loss at which it breaks. */
function standingOf(state: State, side: SideId): ArmyStanding {
  const units = state.units.filter((unit) => unit.side === side);
  const strength = total(units, (unit) => unit.fielded);
  const lost = total(units, standsLost);
  const breaksAt = Math.ceil(strength * state.options.breakAt - 1e-9);
  return {
    side,
    strength,
    lost,
    left: total(units, (unit) => (unit.status === 'left' ? unit.stands : 0)),
    breaksAt,
    broken: lost >= breaksAt,
    fallenHeroes: units.flatMap(({ hero, status }) => (hero && status === 'lost' ? [hero.id] : [])),
    onTable: units.filter(isFighting),
  };
}

export function standingsOf(state: State): [ArmyStanding, ArmyStanding] {
  return [standingOf(state, state.camps[0].side.id), standingOf(state, state.camps[1].side.id)];
}

function casualtiesOf(unit: Unit): Casualty[] {
  const { side, hero } = unit;
  const broke = unit.broke.length;
  const own = { rosterId: unit.id, side, fielded: unit.fielded, lost: standsLost(unit), broke };
  return hero
    ? [own, { rosterId: hero.id, side, fielded: 1, lost: Number(unit.status === 'lost'), broke }]
    : [own];
}

export function outcome(state: State): Outcome {
  const { units } = state;
  return {
    ...resultOf(state),
    casualties: units.flatMap(casualtiesOf),
    stats: {
      standsLost: total(units, standsLost),
      unitsLost: total(units, (unit) => Number(unit.status === 'lost')),
      heroesFallen: total(units, (unit) => Number(unit.status === 'lost' && unit.hero !== null)),
      armiesBroken: standingsOf(state).filter((standing) => standing.broken).length,
      turnLimitReached: Number(state.turn >= state.turnLimit),
    },
  };
}
