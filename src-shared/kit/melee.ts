import type { Dice } from '../core/dice/dice';
import { boxesOverlap, lineBox, type Block } from '../space/block';
import { contactOf, mayTouch, squareUp, type Arc, type Contact } from '../space/contact';
import { barriersOf } from '../space/ground';
import type { Pose } from '../space/pose';
import { obstacleAt, type Surroundings } from '../space/sweep';
import { isFighting, type TableUnit } from './forces';
import { keptUntilMoved } from './until-moved';

export interface Front<Unit> extends Contact {
  enemy: Unit;
}

type Forces<Unit> = { units: readonly Unit[] };

/** Contacts are read off the table and are no part of a state, so that no move or edit can leave a stale one. */
export function areInContact(a: Block, b: Block): boolean {
  return mayTouch(a, b) && (contactOf(a, b) !== null || contactOf(b, a) !== null);
}

function isFoe(unit: TableUnit, other: TableUnit): boolean {
  return other.side !== unit.side && isFighting(other) && areInContact(unit, other);
}

const placesOfFoes = keptUntilMoved((units: readonly TableUnit[], unit) => {
  const places: number[] = [];
  if (isFighting(unit))
    units.forEach((other, at) => {
      if (isFoe(unit, other)) places.push(at);
    });
  return places;
});

/** The enemies that a unit is in melee with. */
export function foesOf<Unit extends TableUnit>({ units }: Forces<Unit>, unit: Unit): Unit[] {
  return placesOfFoes(units, unit).map((at) => units[at] as Unit);
}

export function isInMelee({ units }: Forces<TableUnit>, unit: TableUnit): boolean {
  return placesOfFoes(units, unit).length > 0;
}

/** The enemies against a unit's front edge, the one with most of it first. */
export function frontsOf<Unit extends TableUnit>(state: Forces<Unit>, unit: Unit): Front<Unit>[] {
  const fronts: Front<Unit>[] = [];
  for (const enemy of foesOf(state, unit)) {
    const contact = contactOf(unit, enemy);
    if (contact) fronts.push({ arc: contact.arc, from: contact.from, to: contact.to, enemy });
  }
  return fronts.length > 1 ? fronts.sort((a, b) => b.to - b.from - (a.to - a.from)) : fronts;
}

/** Whom a unit strikes, and on which edge. `arc` is null where it has to turn on one who has caught its flank. */
export function opponentInMelee<Unit extends TableUnit>(
  state: Forces<Unit>,
  unit: Unit,
): { enemy: Unit; arc: Arc | null } | undefined {
  const [front] = frontsOf(state, unit);
  if (front) return front;
  const [enemy] = foesOf(state, unit);
  return enemy && { enemy, arc: null };
}

/** One blow for each unit of the melee that this one is in. All are rolled before any of them tells. */
export function blowsInMelee<Unit extends TableUnit, Blow>(
  state: Forces<Unit>,
  member: Unit,
  strike: (unit: Unit, enemy: Unit, arc: Arc | null) => Blow | null,
): Blow[] {
  return meleeAround(state, member).flatMap((unit) => {
    const opponent = opponentInMelee(state, unit);
    return (opponent && strike(unit, opponent.enemy, opponent.arc)) ?? [];
  });
}

/** Every unit joined to this one by a chain of contacts, itself included. */
export function meleeAround<Unit extends TableUnit>(state: Forces<Unit>, unit: Unit): Unit[] {
  return linkedTo(unit, (member) => foesOf(state, member));
}

/** A unit, those that it touches, those that they touch, and so on. */
export function linkedTo<Unit extends TableUnit>(
  unit: Unit,
  touching: (member: Unit) => readonly Unit[],
): Unit[] {
  const joined = new Map([[unit.id, unit]]);
  for (const member of joined.values()) {
    for (const foe of touching(member)) joined.set(foe.id, foe);
  }
  return [...joined.values()];
}

/** Leaves a unit's melee to a person who rolls his own fights, and says whether there is one. */
export function leavesMelee(state: Forces<TableUnit>, member: TableUnit, dice: Dice): boolean {
  if (!dice.leavesFights) return false;
  blowsInMelee(state, member, (unit, enemy) =>
    dice.leaves({ unit: unit.id, target: enemy.id, kind: 'melee' }),
  );
  return true;
}

/** One unit of each melee on the table. */
export function meleesIn<Unit extends TableUnit>(state: Forces<Unit>): Unit[] {
  const met: Unit[] = [];
  return state.units.filter((unit) => {
    if (!isInMelee(state, unit) || met.includes(unit)) return false;
    met.push(...meleeAround(state, unit));
    return true;
  });
}

/** Squares a unit up to an enemy's edge, where there is room and no barred ground lies between. */
export function closeWith(
  around: Surroundings,
  block: Block,
  enemy: Block,
  arc: Arc,
  shuffle?: number,
): Pose | null {
  const fits = (squared: Block): boolean => {
    if (obstacleAt(around, squared)) return false;
    const slide = lineBox(block, squared);
    return !barriersOf(around.table, around.footing).some((line) => boxesOverlap(slide, line));
  };
  return squareUp(block, enemy, arc, fits, shuffle);
}
