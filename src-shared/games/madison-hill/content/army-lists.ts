import type { Side } from '../../../core/side';
import { idFrom } from '../../../core/words';
import type { ArmyList } from '../../../kit/armoury';
import type { UnitEntry } from '../rules/setup';

export type Line = [name: string, profile: string, models?: number, hero?: [name: string, profile: string]];

/** Roster ids are made from the side and the name, such as `defenders-longbowmen`. */
export function armyOf(side: Side, lines: readonly Line[]): ArmyList<UnitEntry> {
  const named = (name: string, profile: string): UnitEntry => ({
    id: `${side.id}-${idFrom(name)}`,
    name,
    profile,
  });
  const units = lines.map(([name, profile, models, hero]) => ({
    ...named(name, profile),
    ...(models !== undefined && { models }),
    ...(hero && { hero: named(...hero) }),
  }));
  return { side, units };
}

export const DEFENDERS = armyOf({ id: 'defenders', name: 'Defenders', colour: '#1f5fd0', emblem: 'lion' }, [
  ['Baron’s Halberdiers', 'halberdiers', 20, ['Irok Stonegrim', 'dwarf-priest']],
  ['Hill Halberdiers', 'halberdiers', 20],
  ['Longbowmen', 'longbowmen', 14, ['Megrim of Harret House', 'wizard']],
  ['Knights', 'knights', 18, ['Baron Uther Dragonbane', 'baron']],
  ['Pilgrims of the Lost Knight', 'pilgrims', 20],
  ['Dryads', 'dryads', 18, ['Spiteleaf', 'dryad-sorceress']],
  ['Greatbaugh', 'treant'],
  ['Sir Christian Dragonbane', 'pegasus-knight'],
]);

export const ATTACKERS = armyOf({ id: 'attackers', name: 'Attackers', colour: '#7a2fb0', emblem: 'moon' }, [
  ['Barrow Guard', 'barrow-guard', 24, ['The Liche', 'liche']],
  ['Skeleton Spears', 'skeletons', 35, ['The Necromancer', 'necromancer']],
  ['Skeleton Levy', 'skeletons', 35],
  ['Ghouls', 'ghouls', 36],
  ['Demon Thralls', 'demon-thralls', 35],
  ['Beastman Guard', 'beastmen', 20, ['The Occultist', 'occultist']],
  ['Skull Catapult', 'skull-catapult'],
]);

export const ARMY_LISTS: readonly ArmyList<UnitEntry>[] = [
  { ...DEFENDERS, side: { ...DEFENDERS.side, name: 'Dragonbane’s Men' } },
  { ...ATTACKERS, side: { ...ATTACKERS.side, name: 'Hosts of the Liche' } },
  armyOf({ id: 'marcher-lords', name: 'Marcher Lords', colour: '#c8281e', emblem: 'tower' }, [
    ['Castle Guard', 'swordsmen', 24, ['The Castellan', 'captain']],
    ['Town Pikes', 'spearmen', 30, ['Father Brannoch', 'dwarf-priest']],
    ['Billmen', 'halberdiers', 20],
    ['Foresters', 'longbowmen', 20, ['The Hedge Wizard', 'wizard']],
    ['Household Knights', 'knights', 12, ['The Margrave', 'baron']],
    ['Squires', 'knights', 8],
    ['Old Grumbler', 'trebuchet'],
  ]),
  armyOf({ id: 'barrow-kings', name: 'Barrow Kings', colour: '#2f8f7a', emblem: 'serpent' }, [
    ['Grave Wardens', 'barrow-guard', 24, ['The Pale Queen', 'liche']],
    ['Forgotten Legion', 'skeletons', 30, ['The Bone Reader', 'necromancer']],
    ['Forgotten Levy', 'skeletons', 30],
    ['Hollow Bows', 'skeleton-archers', 20],
    ['Wild Hunt', 'barrow-riders', 14, ['The Wight King', 'wight-king']],
    ['Corpse Eaters', 'ghouls', 20],
    ['The Ossuary', 'bone-giant'],
  ]),
];
