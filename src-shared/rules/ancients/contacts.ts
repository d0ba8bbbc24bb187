import { areNear, type Block } from '../../field/block';
import { contactOf, type Contact } from '../../field/contact';
import { isFighting, type State, type Unit } from './state';

export interface Front extends Contact {
  enemy: Unit;
}

/** Contacts are read off the table and never stored, so that no move or edit can leave a stale one. */
export function isAtGrips(a: Block, b: Block): boolean {
  return areNear(a, b) && (contactOf(a, b) !== null || contactOf(b, a) !== null);
}

function isFoe(unit: Unit, other: Unit): boolean {
  return other.side !== unit.side && isFighting(other) && isAtGrips(unit, other);
}

/** The enemies that a unit is in melee with. */
export function foesOf(state: State, unit: Unit): Unit[] {
  return isFighting(unit) ? state.units.filter((other) => isFoe(unit, other)) : [];
}

export function isInMelee(state: State, unit: Unit): boolean {
  return isFighting(unit) && state.units.some((other) => isFoe(unit, other));
}

/** The enemies against a unit's front edge, the one with most of it first. */
export function frontsOf(state: State, unit: Unit): Front[] {
  return foesOf(state, unit)
    .flatMap((enemy) => {
      const contact = contactOf(unit, enemy);
      return contact ? [{ ...contact, enemy }] : [];
    })
    .sort((a, b) => b.to - b.from - (a.to - a.from));
}

/** Every unit joined to this one by a chain of contacts, itself included. */
export function meleeAround(state: State, unit: Unit): Unit[] {
  const joined = new Map([[unit.id, unit]]);
  for (const member of joined.values()) {
    for (const foe of foesOf(state, member)) joined.set(foe.id, foe);
  }
  return [...joined.values()];
}
