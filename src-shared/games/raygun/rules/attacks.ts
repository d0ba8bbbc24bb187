import type { Modifier } from '../../../core/dice/roll';
import { withId } from '../../../core/refusal';
import type { Score } from '../../../kit/attack';
import { arcOf } from '../../../space/contact';
import { isBehindWall, terrainAt } from '../../../space/terrain';
import type { Weapon, WeaponId } from './options';
import { heaviesLeft } from './ranks';
import type { Distance, State, Unit } from './state';
import { isTank, QUALITIES } from './troops';

/** The dice that one kind of weapon brings to an attack. */
export interface Salvo {
  dice: number;
  at: number;
  /** It is a tank's gun, under the doctrine that picks out a model. */
  picks: boolean;
}

export function weaponOf({ options }: Pick<State, 'options'>, id: WeaponId): Weapon {
  return withId(options.weapons, id);
}

/** Its usual weapon and then any heavy one, with how many it has of each. */
export function weaponsOf(state: State, unit: Unit): { weapon: Weapon; count: number; isHeavy: boolean }[] {
  const heavies = heaviesLeft(unit);
  const count = isTank(unit) ? 1 : unit.strength - heavies;
  const usual = { weapon: weaponOf(state, unit.troop.weapon), count, isHeavy: false };
  return heavies > 0
    ? [usual, { weapon: weaponOf(state, unit.troop.heavy), count: heavies, isHeavy: true }]
    : [usual];
}

export function rangeOf(state: State, unit: Unit): number {
  return weaponsOf(state, unit).reduce(
    (most, { weapon, count }) => Math.max(most, count > 0 ? weapon.range : 0),
    0,
  );
}

export function distanceAt({ options }: State, gap: number): Distance {
  return gap > options.assaultRange ? 'shooting' : 'assault';
}

export type Stance = 'halted' | 'moving' | 'suppressed';

function stanceOf({ suppressed, turn }: Unit): Stance {
  return suppressed ? 'suppressed' : turn.spent > 0 ? 'moving' : 'halted';
}

/** What a unit can bring to bear on a target so many inches off. Small arms are not wasted on a tank that is proof against them. */
export function salvoesOf(
  state: State,
  unit: Unit,
  target: Unit,
  gap: number,
  stance: Stance = stanceOf(unit),
): Salvo[] {
  const proof = isTank(target) && !target.unbuttoned && distanceAt(state, gap) === 'shooting';
  const salvoes: Salvo[] = [];
  for (const { weapon, count, isHeavy } of weaponsOf(state, unit)) {
    if (gap > weapon.range || (proof && weapon.at === 0)) continue;
    const dice = Math.floor(count * weapon[stance] + 1e-9) * (isTank(target) ? 1 : weapon.blast);
    if (dice > 0) salvoes.push({ dice, at: weapon.at, picks: isHeavy && unit.doctrine === 'pick-out' });
  }
  return salvoes;
}

export function meleeSalvo({ troop, strength, hero, stunned }: Unit): Salvo {
  return { dice: stunned > 0 ? 0 : strength * troop.attacks + (hero?.attacks ?? 0), at: 0, picks: false };
}

/** A 1 always misses and a 6 always hits, which keeps it within 2+ and 6+. */
export function toHit({ options }: State, unit: Unit, target: Unit, distance: Distance): Score {
  const edge = QUALITIES[unit.quality].skill - QUALITIES[target.quality].skill;
  const modifiers: Modifier[] = edge === 0 ? [] : [{ reason: 'skill', add: edge }];
  if (distance !== 'melee') {
    if (unit.unbuttoned) modifiers.push({ reason: 'unbuttoned', add: 1 });
    if (unit.doctrine === 'volley') modifiers.push({ reason: 'volley', add: 1 });
    if (target.doctrine === 'dust-veil') modifiers.push({ reason: 'dust-veil', add: -1 });
  }
  return { needs: options.toHit, modifiers };
}

export type Cover = 'soft' | 'heavy' | null;

/** A wall covers only against fire from beyond it, so with no firer it is not counted. */
export function coverOf({ table }: State, target: Unit, from?: Unit): Cover {
  const ground = terrainAt(table, target);
  if (ground.includes('ruin')) return 'heavy';
  if (ground.includes('wood')) return 'soft';
  if (from && isBehindWall(table, target, from)) return 'heavy';
  return ground.includes('rough') || ground.includes('marsh') ? 'soft' : null;
}

/** The target's cover save, or null where it has none. */
export function saveOf(state: State, unit: Unit, target: Unit, distance: Distance): Score | null {
  const { infantrySave, vehicleSave, assaultSave } = state.options;
  const tank = isTank(target);
  const needs =
    distance === 'shooting'
      ? tank
        ? vehicleSave
        : infantrySave
      : distance === 'assault' && !tank
        ? assaultSave
        : 7;
  if (needs > 6) return null;
  const cover = coverOf(state, target, unit);
  const modifiers: Modifier[] = [];
  if (cover === 'soft') modifiers.push({ reason: 'soft-cover', reroll: 'ones' });
  if (cover === 'heavy') modifiers.push({ reason: 'heavy-cover', add: 1 });
  if (target.doctrine === 'dig-in') modifiers.push({ reason: 'dig-in', add: 1 });
  return { needs, modifiers };
}

export function armorOf(unit: Unit, tank: Unit, distance: Distance): number {
  return distance === 'shooting' && arcOf(tank, unit) !== 'rear' ? tank.troop.front : tank.troop.other;
}
