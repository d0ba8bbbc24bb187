import { z } from 'zod';
import { counted } from '../../core/words';
import type { Armoury } from '../../kit/armoury';
import { ARMY_LISTS } from './content/army-lists';
import { adopt } from './convert-unit';
import { figuresOf } from './pieces';
import { troopOf, unitEntrySchema, type UnitEntry } from './rules/setup';
import { TROOP_TYPES } from './rules/troop-types';
import { footingOf, has, isFormed, stationOf, troopSchema, type Arm, type Quality } from './rules/troops';

/** The usual army: the lists have eight units and one hero. */
const LIMITS = { units: 12, unitsPerHero: 4, elephants: 2 };

const ARM_WORTH: Record<Arm, number> = {
  'heavy-infantry': 1,
  'light-infantry': 1,
  'heavy-cavalry': 1.1,
  'light-cavalry': 1.05,
  chariots: 1.4,
  elephant: 1.3,
};
const QUALITY_WORTH: Record<Quality, number> = { levy: 0.9, regular: 1, veteran: 1.1 };

function strength(entry: UnitEntry): number {
  return entry.stands ?? troopOf(entry).stands;
}

/** A stand lasts in inverse proportion to its chance of being hit, and counts for the root of that. */
function worth(entry: UnitEntry): number {
  const troop = troopOf(entry);
  const lasting = Math.sqrt(2 / (7 - troop.fightValue));
  const edges = troop.traits.filter((trait) => trait !== 'skirmishers' && trait !== 'phalanx').length;
  const arms = 1 + 0.06 * edges + (troop.missile ? 0.15 : 0) - (isFormed(troop) ? 0 : 0.1);
  const stand = 2.5 * lasting * arms * ARM_WORTH[troop.arm] * QUALITY_WORTH[entry.quality];
  return stand * strength(entry) + Math.min(3, entry.hero?.rerolls ?? 0) * 0.5;
}

function warnings(units: readonly UnitEntry[]): string[] {
  const heroes = units.filter(({ hero }) => hero).length;
  const troops = units.map(troopOf);
  const skirmishers = troops.filter((troop) => has(troop, 'skirmishers')).length;
  return [
    units.length > LIMITS.units && `An army usually has at most ${LIMITS.units} units.`,
    heroes > Math.ceil(units.length / LIMITS.unitsPerHero) &&
      `An army usually has at most one hero for every ${LIMITS.unitsPerHero} units.`,
    troops.filter(({ arm }) => arm === 'elephant').length > LIMITS.elephants &&
      `An army usually has at most ${LIMITS.elephants} elephants.`,
    units.length > 2 &&
      skirmishers > units.length / 2 &&
      'More than half of it are skirmishers, who cannot charge formed troops in front.',
  ].filter((warning) => warning !== false);
}

const { id, name, quality, stands, hero, at } = unitEntrySchema.shape;

export const ARMOURY: Armoury<UnitEntry> = {
  measure: 'stand',
  table: { width: 48, depth: 36, zoneDepth: 8 },
  schema: z
    .object({ id, name, quality, stands, troop: troopSchema.meta({ title: 'Profile' }), hero, at })
    .refine(
      (entry) => strength(entry) <= entry.troop.stands,
      'it cannot have more stands than its full strength',
    ),
  spellOut: (entry) => ({ ...entry, troop: troopOf(entry) }),
  troops: TROOP_TYPES.map((troop) => ({ id: troop.id, name: troop.name, troop, quality: 'regular' })),
  heroesFor: () => [{ id: 'hero', name: 'Captain', rerolls: 1 }],
  lists: ARMY_LISTS,
  adopt,
  figures: (entry) => figuresOf(troopOf(entry), strength(entry), entry.hero !== undefined),
  footing: (entry) => footingOf(troopOf(entry)),
  station: (entry) => stationOf(troopOf(entry)),
  isHero: () => false,
  strength,
  summary: (entry) =>
    `${counted(strength(entry), 'stand')} of ${entry.quality} ${troopOf(entry).name.toLowerCase()}`,
  worth,
  warnings,
};
