import { resolveOptions } from '../../../core/options';
import { total } from '../../../core/totals';
import { weaponOf } from './attacks';
import { OPTIONS, type WeaponId } from './options';
import { mixedOf, QUALITIES, TOUGHNESS, TROOPS, type Size, type UnitEntry } from './troops';

/** What a Brute beyond the smallest unit costs, as a share of one within it. */
export const HORDE_PRICE = 0.6;

const USUAL = { options: resolveOptions(OPTIONS) };

/** A raygun's is 1. */
function firepowerOf(id: WeaponId): number {
  const { halted, moving, range, blast, at } = weaponOf(USUAL, id);
  return ((halted + moving) / 3) * Math.sqrt(range / 18) * (blast + at / 2);
}

/** The models of a unit that come at the horde's price. */
export function cheapModels(entry: UnitEntry): number {
  const { people, least } = TROOPS.troopOf(entry);
  return people === 'brutes' ? Math.max(0, TROOPS.strengthOf(entry) - least) : 0;
}

export function priceOf(entry: UnitEntry): number {
  const [troop, strength] = [TROOPS.troopOf(entry), TROOPS.strengthOf(entry)];
  const { skill, leadership } = QUALITIES[entry.quality];
  const training = 1.35 ** (skill - 2) * (1 + 0.06 * (4 - leadership));
  const leader = entry.hero ? 1 + entry.hero.example + entry.hero.attacks / 4 : 0;
  const heavies = 0.45 * Math.min(troop.heavies, strength) * firepowerOf(troop.heavy);
  if (troop.arm === 'tank') return training * (0.6 * (troop.front + troop.other) + heavies) + leader;
  const arms = 0.5 * firepowerOf(troop.weapon) + troop.attacks * (troop.arm === 'cavalry' ? 0.2 : 0.1);
  const each = (size: Size): number => (0.3 + arms) * (0.42 + 0.58 * TOUGHNESS[size]);
  const mixed = mixedOf(troop).slice(-strength);
  const mean = (total(mixed, each) + (strength - mixed.length) * each(troop.size)) / strength;
  return training * (mean * (strength - (1 - HORDE_PRICE) * cheapModels(entry)) + heavies) + leader;
}
