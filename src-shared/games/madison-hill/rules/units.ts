import { memoized } from '../../../core/memoized';
import type { SideId } from '../../../core/side';
import { findUnit, isFighting, opponentOf, sidesOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { keptUntilMoved } from '../../../kit/until-moved';
import { gapBetween } from '../../../space/block';
import { seesAllRound } from '../../../space/sight';
import type { Surroundings } from '../../../space/sweep';
import type { Order } from './actions';
import { ENGINE, isRegiment, type Profile, type Trait } from './profiles';
import type { State, Unit } from './state';

export function has({ profile }: { profile: Profile }, trait: Trait): boolean {
  return profile.traits.includes(trait);
}

export function isHero({ profile }: { profile: Profile }): boolean {
  return profile.kind === 'hero';
}

export function isEngine({ profile }: { profile: Profile }): boolean {
  return profile.kind === 'engine';
}

/** Undead, demons and the possessed. */
export function isEvil(unit: Unit): boolean {
  return has(unit, 'undead') || has(unit, 'demon');
}

export function fullVigor({ profile, fielded }: Pick<Unit, 'profile' | 'fielded'>): number {
  return profile.kind === 'engine' ? ENGINE.damage : fielded * profile.vigor;
}

export function modelsOf(unit: Unit): number {
  return isRegiment(unit.profile) ? Math.ceil(unit.vigor / unit.profile.vigor) : Math.min(1, unit.vigor);
}

/** Damage that has not yet removed a model. */
export function markersOf(unit: Unit): number {
  return (isRegiment(unit.profile) ? modelsOf(unit) * unit.profile.vigor : fullVigor(unit)) - unit.vigor;
}

/** The inches in one of its moves. */
export function paceOf({ options }: State, { profile, formation }: Unit): number {
  return profile.move + (formation === 'column' ? options.columnSpeed : 0);
}

export function isDisrupted({ turn }: State, unit: Unit): boolean {
  return unit.disruptedUntil >= Math.max(1, turn);
}

export function isSteady(state: State, unit: Unit): boolean {
  return !unit.broken && !isDisrupted(state, unit);
}

export function heroWith({ units }: State, regiment: Unit): Unit | undefined {
  return units.find((unit) => unit.status === 'attached' && unit.regiment === regiment.id);
}

/** What stands on the table for a unit: itself, or a hero's regiment. Undefined if it is not there. */
export function bodyOf(state: State, unit: Unit): Unit | undefined {
  const body = unit.status === 'attached' ? findUnit(state, unit.regiment ?? '') : unit;
  return body && isFighting(body) ? body : undefined;
}

export function isEngaged(state: State, unit: Unit): boolean {
  return isInMelee(state, bodyOf(state, unit) ?? unit);
}

/** The inches between two units, measured for a hero from his regiment. */
export function rangeBetween(state: State, a: Unit, b: Unit): number {
  const from = bodyOf(state, a);
  const to = bodyOf(state, b);
  if (!from || !to) return Infinity;
  return from === to ? 0 : gapBetween(from, to);
}

/** Regiments and monsters cut sight. */
export function screensBetween({ units }: State, viewer: Unit, target: Unit): Unit[] {
  return units.filter(
    (unit) =>
      isFighting(unit) && unit.id !== viewer.id && unit.id !== target.id && !isHero(unit) && !isEngine(unit),
  );
}

/** A wizard looks at every target for each of his spells, so what each unit has seen is kept. */
const sightsOn = memoized((_: State['table']) =>
  keptUntilMoved(
    (units: readonly Unit[]) => new Array<boolean | undefined>(units.length),
    (a, b) => a.profile === b.profile,
  ),
);

export function sees(state: State, viewer: Unit, target: Unit): boolean {
  const { table, units } = state;
  const from = bodyOf(state, viewer);
  const to = bodyOf(state, target);
  if (!from || !to) return false;
  if (from === to) return true;
  const look = (): boolean =>
    seesAllRound(table, from, to, has(from, 'flies') ? [] : screensBetween(state, from, to));
  const at = units.indexOf(to);
  return at < 0 ? look() : (sightsOn(table)(units, from)[at] ??= look());
}

const rangesFrom = keptUntilMoved((units: readonly Unit[], unit) => {
  const ranges: { at: number; gap: number }[] = [];
  units.forEach((other, at) => {
    if (other.side !== unit.side && isFighting(other)) ranges.push({ at, gap: gapBetween(unit, other) });
  });
  return ranges.sort((a, b) => a.gap - b.gap);
});

/** The enemies on the table, nearest first. */
export function enemiesByRange({ units }: State, unit: Unit): { enemy: Unit; gap: number }[] {
  return rangesFrom(units, unit).map(({ at, gap }) => ({ enemy: units[at] as Unit, gap }));
}

export function nearestSeen(state: State, unit: Unit): Unit | undefined {
  return enemiesByRange(state, unit).find(({ enemy }) => sees(state, unit, enemy))?.enemy;
}

export function surroundingsOf({ table, units }: State, unit: Unit): Surroundings<Unit> {
  const pieces = units.filter((other) => isFighting(other) && other.id !== unit.id);
  return { table, footing: 'any', pieces, solid: pieces };
}

/** The order that a unit is carrying out this turn, if any. */
export function orderOf({ commands }: State, unit: Unit): Order | undefined {
  return commands.find((command) => command.unit === unit.id && command.stage === 'obeyed')?.order;
}

/** The winner of the roll-off, then the loser. Whatever must be taken in turn goes so, and never by the listing. */
export function sidesInTurn(state: State): SideId[] {
  return state.first === null ? sidesOf(state) : [state.first, opponentOf(state, state.first)];
}

export function unitsInTurn(state: State): Unit[] {
  const [first] = sidesInTurn(state);
  return [
    ...state.units.filter(({ side }) => side === first),
    ...state.units.filter(({ side }) => side !== first),
  ];
}
