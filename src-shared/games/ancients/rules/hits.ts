import type { Modifier, Test } from '../../../core/dice/roll';
import { typeTag } from '../../../kit/review/table-playtest';
import { heightAt, isSheltered } from '../../../space/terrain';
import type { Event, StandsLost } from './events';
import type { State, Unit } from './state';
import { isMounted } from './troops';

/** A handful of dice against a fight value. */
export type Attack = Test & { needs: number; dice: number };

/** What a house rule can look for in a unit's rolls. */
export function tagsOf({ troop, quality, turn, hero, stands, fielded }: Unit): string[] {
  const tags: string[] = [typeTag(troop.id), troop.arm, quality, ...troop.traits];
  if (isMounted(troop)) tags.push('cavalry');
  if (troop.arm.endsWith('infantry')) tags.push('infantry');
  if (turn.charged) tags.push('charging');
  if (hero) tags.push('hero');
  tags.push(stands < fielded ? 'worn' : 'fresh');
  return tags;
}

export function attackOn(
  name: string,
  unit: Unit,
  target: Unit,
  dice: number,
  modifiers: Modifier[],
  ...tags: string[]
): Attack {
  const { side, id: roller } = unit;
  const needs = target.troop.fightValue;
  return { name, side, roller, target: target.id, dice, needs, modifiers, tags: [...tagsOf(unit), ...tags] };
}

/** Cover adds to fight value, up to 6. In a melee, being uphill counts as cover. */
export function coverOf(
  { table, options }: State,
  target: Unit,
  attacker: Unit,
  inMelee: boolean,
): Modifier[] {
  const bonus = Math.min(options.coverBonus, 6 - target.troop.fightValue);
  if (bonus === 0 || table.terrain.length === 0) return [];
  if (isSheltered(table, target, attacker)) return [{ reason: 'cover', add: -bonus }];
  return inMelee && heightAt(table, target) > heightAt(table, attacker)
    ? [{ reason: 'uphill', add: -bonus }]
    : [];
}

export function loseUnit(unit: Unit, cause: 'destroyed' | 'fled' | 'removed', by: string[]): Event[] {
  const lost: Event = { type: 'unitLost', unit: unit.id, cause, by };
  return unit.hero ? [lost, { type: 'heroFell', unit: unit.id, hero: unit.hero.id }] : [lost];
}

export function loseStands(
  unit: Unit,
  count: number,
  cause: StandsLost['cause'],
  by: string[],
  hits: number = unit.turn.hits,
): Event[] {
  const stands = Math.min(count, unit.stands);
  const lost: Event = { type: 'standsLost', unit: unit.id, stands, cause, hits };
  return stands < unit.stands ? [lost] : [lost, ...loseUnit(unit, 'destroyed', by)];
}
