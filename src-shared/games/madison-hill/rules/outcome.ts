import type { Casualty, Outcome } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { total } from '../../../core/totals';
import { findUnit, isFighting, resultOf } from '../../../kit/forces';
import type { ArmyStanding } from '../../../kit/tabletop';
import type { State, Unit } from './state';
import { fullVigor, isEngine, isHero, modelsOf } from './units';

function hasLeft(state: State, unit: Unit): boolean {
  return ((unit.regiment && findUnit(state, unit.regiment)) || unit).status === 'left';
}

/** An army's strength and losses in Vigor. Engines have none, and count only for an army that has nothing else. */
export function standingOf(state: State, side: SideId): ArmyStanding {
  const all = state.units.filter((unit) => unit.side === side);
  const units = all.every(isEngine) ? all : all.filter((unit) => !isEngine(unit));
  const strength = total(units, fullVigor);
  const lost = strength - total(units, (unit) => unit.vigor);
  const breaksAt = Math.ceil(strength * state.options.breakAt - 1e-9);
  return {
    side,
    strength,
    lost,
    left: total(units, (unit) => (hasLeft(state, unit) ? unit.vigor : 0)),
    breaksAt,
    broken: lost >= breaksAt,
    fallenHeroes: all.filter((unit) => isHero(unit) && unit.status === 'lost').map(({ id }) => id),
    onTable: all.filter((unit) => isFighting(unit) && !unit.broken),
  };
}

export function standingsOf(state: State): [ArmyStanding, ArmyStanding] {
  return [standingOf(state, state.camps[0].side.id), standingOf(state, state.camps[1].side.id)];
}

function casualtyOf(unit: Unit): Casualty {
  const { id, side, fielded, broke } = unit;
  return { rosterId: id, side, fielded, lost: fielded - modelsOf(unit), broke: broke.length };
}

export function outcome(state: State): Outcome {
  const { units, tally, turn } = state;
  const standings = standingsOf(state);
  return {
    ...resultOf(state),
    casualties: units.map(casualtyOf),
    stats: {
      meleeDamage: 0,
      heroMeleeDamage: 0,
      ...tally,
      vigorLost: total(standings, ({ lost }) => lost),
      unitsLost: total(units, (unit) => Number(unit.status === 'lost' && !isHero(unit))),
      heroesFallen: total(standings, ({ fallenHeroes }) => fallenHeroes.length),
      armiesBroken: standings.filter(({ broken }) => broken).length,
      turnLimitReached: Number(turn >= state.turnLimit),
    },
  };
}
