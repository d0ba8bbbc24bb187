import type { FigureKind } from '../../../scene/table/models/figures';
import type { Kind, Profile, Trait } from './profiles';

/** Move, Combat, Strength, Toughness, Vigor, Willpower, Courage, Armor. */
type Line = [number, number, number, number, number, number, number, number];

export interface TroopType {
  profile: Profile;
  /** The usual size of a regiment. */
  models: number;
}

function type(
  name: string,
  [kind, figure, base]: [Kind, FigureKind, Profile['base']],
  models: number,
  [move, combat, strength, toughness, vigor, willpower, courage, armor]: Line,
  traits: Trait[] = [],
  [firepower, shortestRange]: [number, number] = [0, 0],
): TroopType {
  const id = name.toLowerCase().replaceAll(' ', '-');
  const stats = {
    move,
    combat,
    strength,
    toughness,
    vigor,
    willpower,
    courage,
    armor,
    firepower,
    shortestRange,
  };
  return { profile: { id, name, kind, figure, base, ...stats, traits }, models };
}

// prettier-ignore
export const TROOP_TYPES: readonly TroopType[] = [
  //                                                           models  M  C  S  T  V  W  Co A
  type('Halberdiers',      ['foot', 'halberdier', 'foot'],        20, [5, 4, 3, 3, 1, 7, 8, 4], ['polearms']),
  type('Spearmen',         ['foot', 'spearman', 'foot'],          20, [5, 5, 3, 3, 1, 6, 7, 4], ['polearms']),
  type('Swordsmen',        ['foot', 'swordsman', 'foot'],         20, [5, 4, 3, 3, 1, 7, 8, 3], ['shieldwall']),
  type('Longbowmen',       ['foot', 'longbowman', 'foot'],        14, [5, 5, 3, 3, 1, 7, 7, 6], ['bows', 'no-impetus']),
  type('Knights',          ['horse', 'knight', 'horse'],          18, [8, 5, 3, 4, 2, 7, 8, 3], ['lances']),
  type('Pilgrims',         ['foot', 'pilgrim', 'foot'],           16, [5, 5, 3, 4, 1, 9, 10, 6], ['reliquary']),
  type('Dryads',           ['foot', 'dryad', 'large'],            18, [6, 5, 4, 5, 1, 8, 9, 5], ['spirit', 'fearless', 'hatred']),
  type('Treant',           ['monster', 'treant', 'huge'],          1, [6, 5, 5, 6, 12, 9, 10, 3], ['spirit', 'fearless', 'hatred']),
  type('Trebuchet',        ['engine', 'catapult', 'huge'],         1, [0, 6, 3, 5, 1, 7, 7, 7], ['no-impetus'], [24, 10]),

  type('Skeletons',        ['foot', 'skeleton', 'foot'],          30, [5, 5, 3, 4, 1, 6, 9, 5], ['undead', 'polearms']),
  type('Skeleton archers', ['foot', 'skeleton-archer', 'foot'],   14, [5, 6, 3, 3, 1, 6, 7, 7], ['undead', 'bows', 'no-impetus']),
  type('Barrow guard',     ['foot', 'wight', 'foot'],             20, [5, 4, 3, 4, 1, 8, 10, 3], ['undead', 'shieldwall']),
  type('Barrow riders',    ['horse', 'skeleton-rider', 'horse'],  10, [8, 5, 3, 3, 2, 7, 8, 5], ['undead', 'lances']),
  type('Ghouls',           ['foot', 'ghoul', 'foot'],             24, [6, 4, 3, 4, 1, 6, 8, 6]),
  type('Demon thralls',    ['foot', 'thrall', 'foot'],            24, [6, 5, 4, 4, 1, 6, 9, 5], ['demon']),
  type('Beastmen',         ['foot', 'beastman', 'large'],         14, [6, 5, 4, 4, 2, 6, 7, 5]),
  type('Bone giant',       ['monster', 'brute', 'huge'],           1, [6, 5, 5, 6, 11, 8, 9, 4], ['undead']),
  type('Skull catapult',   ['engine', 'catapult', 'huge'],         1, [0, 6, 3, 5, 1, 7, 7, 7], ['no-impetus'], [24, 10]),

  type('Baron',            ['hero', 'lord', 'horse'],              1, [8, 3, 4, 4, 3, 9, 9, 2], ['commands', 'slayer']),
  type('Pegasus knight',   ['hero', 'pegasus', 'winged'],          1, [14, 4, 4, 4, 4, 8, 9, 3], ['commands', 'flies', 'lances']),
  type('Captain',          ['hero', 'captain', 'foot'],            1, [6, 4, 3, 4, 3, 8, 9, 3], ['commands']),
  type('Wizard',           ['hero', 'wizard', 'foot'],             1, [6, 6, 3, 3, 3, 9, 8, 7], ['wizard']),
  type('Dwarf priest',     ['hero', 'priest', 'foot'],             1, [5, 5, 4, 5, 3, 9, 9, 3], ['commands', 'divine']),
  type('Dryad sorceress',  ['hero', 'sorceress', 'large'],         1, [6, 5, 3, 4, 3, 8, 9, 5], ['commands', 'wizard', 'spirit', 'fearless', 'hatred']),
  type('Liche',            ['hero', 'liche', 'foot'],              1, [6, 5, 3, 5, 4, 9, 9, 4], ['commands', 'wizard', 'undead']),
  type('Necromancer',      ['hero', 'necromancer', 'foot'],        1, [6, 6, 3, 3, 3, 8, 8, 7], ['commands', 'wizard']),
  type('Occultist',        ['hero', 'occultist', 'foot'],          1, [6, 5, 3, 4, 3, 8, 8, 4], ['commands', 'divine']),
  type('Wight king',       ['hero', 'lord', 'horse'],              1, [8, 4, 4, 4, 3, 8, 9, 4], ['commands', 'undead']),
];
