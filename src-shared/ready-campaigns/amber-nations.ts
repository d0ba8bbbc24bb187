// The five nations of The Amber Crown.
import type { PaperUnit } from '../campaign/real-table';
import type { Power } from '../campaign/template/map';
import type { Character, Ruler, WarAim } from '../campaign/template/rulers';
import { idFrom } from '../core/words';

type Troop = Pick<PaperUnit, 'kind' | 'strength' | 'might'>;

const troop = (kind: string, strength: number, might: number): Troop => ({ kind, strength, might });

function units(...lines: [name: string, troop: Troop][]): PaperUnit[] {
  return lines.map(([name, type]) => ({ id: idFrom(name), name, ...type, isHero: false, stats: [] }));
}

function army(
  name: string,
  place: string,
  general: string,
  ...lines: [string, Troop][]
): Power['forces'][number] {
  const hero: PaperUnit = {
    id: idFrom(general),
    name: general,
    kind: 'General',
    strength: 1,
    isHero: true,
    stats: [],
  };
  return { name, place, units: [hero, ...units(...lines)] };
}

function levies(nation: string, ...troops: Troop[]): PaperUnit[] {
  return units(...troops.map((type): [string, Troop] => [type.kind, type])).map((unit) => ({
    ...unit,
    id: `${nation}-${unit.id}`,
  }));
}

const ruler = (title: string, name: string, age: number, character: Character, aim: WarAim): Ruler => ({
  title,
  name,
  age,
  character,
  aim,
});
const claim = (place: string): WarAim => ({ kind: 'claim', place });
const humble = (side: string): WarAim => ({ kind: 'humble', side });
const grow = (places: number): WarAim => ({ kind: 'grow', places });
const KEEP: WarAim = { kind: 'keep' };

const FUSILIERS = troop('Fusiliers', 24, 9);
const CUIRASSIERS = troop('Cuirassiers', 12, 13);
const HEAVY_GUNS = troop('Heavy Artillery', 4, 12);
const CHASSEURS = troop('Chasseurs', 12, 7);

/** Splendid horse and the best guns, over indifferent foot. */
const AURENNE: Power = {
  side: { id: 'aurenne', name: 'Aurenne', colour: '#d19a12', emblem: 'sun' },
  capital: 'valcour',
  treasury: 20,
  forces: [
    army(
      'The King’s Household',
      'valcour',
      'Amaury',
      ['Gardes du Soleil', troop('Foot Guards', 24, 12)],
      ['Gendarmes du Roi', CUIRASSIERS],
      ['Régiment de Valcour', FUSILIERS],
      ['Régiment de Clairmont', FUSILIERS],
      ['The Twelve Apostles', HEAVY_GUNS],
      ['Chasseurs de Sainte-Aude', CHASSEURS],
    ),
    army(
      'The Army of the North',
      'lisarde',
      'Marshal Thibault',
      ['Cuirassiers de la Reine', CUIRASSIERS],
      ['Régiment de Lisarde', FUSILIERS],
      ['Régiment de Bellerive', FUSILIERS],
      ['Régiment Étranger', FUSILIERS],
      ['The Bellerive Train', HEAVY_GUNS],
      ['Volontaires de Garde', CHASSEURS],
    ),
  ],
  levies: levies('aurenne', FUSILIERS, CUIRASSIERS, HEAVY_GUNS, CHASSEURS),
  dynasty: [
    ruler('King', 'Amaury', 52, 'ambitious', claim('bernstein')),
    ruler('Queen', 'Isaure', 27, 'vengeful', humble('eisenmark')),
    ruler('King', 'Gaston', 19, 'cautious', KEEP),
  ],
  successors: [
    { name: 'Isaure', epithet: 'the King’s daughter' },
    { name: 'Gaston', epithet: 'the clockmaker prince' },
  ],
  triumph:
    'The Amber Crown was carried to Valcour in a coach of its own. It was found to be a size too small, and the court painter was told to see to it.',
};

const MUSKETEERS = troop('Musketeers', 24, 11);
const GRENADIERS = troop('Grenadiers', 16, 13);
const DRAGOONS = troop('Dragoons', 12, 9);
const FIELD_GUNS = troop('Field Artillery', 4, 10);

/** Battalions that are drilled until they are the best on the map, and poor horse. */
const EISENMARK: Power = {
  side: { id: 'eisenmark', name: 'Eisenmark', colour: '#2458b3', emblem: 'eagle' },
  capital: 'eisenburg',
  treasury: 20,
  forces: [
    army(
      'The Elector’s Army',
      'eisenburg',
      'Gottlob',
      ['The Tall Grenadiers', GRENADIERS],
      ['Regiment Eisenburg', MUSKETEERS],
      ['Regiment Steinhof', MUSKETEERS],
      ['Regiment Alt-Kornau', MUSKETEERS],
      ['Nordwarte Dragoons', DRAGOONS],
      ['The Hammerthal Battery', FIELD_GUNS],
    ),
    army(
      'The Corps of Observation',
      'kornau',
      'General von Stahl',
      ['Grenadiers von Stahl', GRENADIERS],
      ['Regiment Jung-Kornau', MUSKETEERS],
      ['Regiment Falkenau', MUSKETEERS],
      ['Regiment Hammerthal', MUSKETEERS],
      ['Falkenau Dragoons', DRAGOONS],
      ['The Kornau Battery', FIELD_GUNS],
    ),
  ],
  levies: levies('eisenmark', MUSKETEERS, GRENADIERS, DRAGOONS, FIELD_GUNS),
  dynasty: [
    ruler('Elector', 'Gottlob', 64, 'vengeful', claim('lisarde')),
    ruler('Elector', 'Friedhelm', 28, 'ambitious', claim('bernstein')),
    ruler('Electress', 'Ulrike', 24, 'honourable', KEEP),
  ],
  successors: [
    { name: 'Friedhelm', epithet: 'the flute player' },
    { name: 'Ulrike', epithet: 'colonel of dragoons' },
  ],
  triumph:
    'The Amber Crown was weighed, entered in the inventory at Eisenburg, and locked away. The army was on parade at five the next morning, as usual.',
};

const REDCOATS = troop('Line Infantry', 24, 10);
const MARINES = troop('Marines', 16, 10);
const RIFLES = troop('Rangers', 12, 8);
const SHIPS_GUNS = troop('Naval Guns', 4, 11);

/** Steady foot and a full purse, and hardly a horse. */
const WEXHOLM: Power = {
  side: { id: 'wexholm', name: 'Wexholm', colour: '#b8302a', emblem: 'ship' },
  capital: 'kingshaven',
  treasury: 28,
  forces: [
    army(
      'The Expedition',
      'southquay',
      'Admiral Hawtrey',
      ['The Admiral’s Marines', MARINES],
      ['The Southquay Regiment', REDCOATS],
      ['The Old Buffcoats', REDCOATS],
      ['The Company’s Foot', REDCOATS],
      ['Guns of the Prudence', SHIPS_GUNS],
      ['Mastwood Rangers', RIFLES],
    ),
    army(
      'The Home Army',
      'kingshaven',
      'Colonel Pell',
      ['The Harbour Guard', MARINES],
      ['The Kingshaven Regiment', REDCOATS],
      ['The Whinmoor Regiment', REDCOATS],
      ['The Herringby Regiment', REDCOATS],
      ['Applegarth Yeomanry', troop('Light Dragoons', 8, 8)],
    ),
  ],
  levies: levies('wexholm', REDCOATS, MARINES, RIFLES, SHIPS_GUNS),
  dynasty: [
    ruler('Lady Protector', 'Prudence', 58, 'greedy', humble('zorvania')),
    ruler('Lord Protector', 'Josiah', 41, 'treacherous', claim('nordwarte')),
    ruler('Lady Protector', 'Verity', 22, 'honourable', grow(9)),
  ],
  successors: [
    { name: 'Commodore Finch', epithet: 'who has never been seasick' },
    { name: 'Major Oakes', epithet: 'risen from the ranks' },
  ],
  triumph:
    'Wexholm had no use for an emperor. The Amber Crown was put on show at the Exchange in Kingshaven, at a penny a head, and had paid for the war in ninety years.',
};

const LANCERS = troop('Lancers', 12, 12);
const HUSSARS = troop('Hussars', 12, 9);
const HAIDUKS = troop('Haiduk Foot', 24, 8);

/** A nation on horseback, which does badly in woods and hills. */
const ZORVANIA: Power = {
  side: { id: 'zorvania', name: 'Zorvania', colour: '#763a9a', emblem: 'horse' },
  capital: 'zorvagrad',
  treasury: 20,
  forces: [
    army(
      'The Crown Host',
      'zorvagrad',
      'Casimir',
      ['The Winged Guard', troop('Winged Hussars', 12, 15)],
      ['Lancers of Zorvagrad', LANCERS],
      ['Lancers of Veshti', LANCERS],
      ['The Black Hussars', HUSSARS],
      ['Haiduks of Lubno', HAIDUKS],
      ['Haiduks of Tarnovy', HAIDUKS],
    ),
    army(
      'The Hetman’s Riders',
      'gorodin',
      'Hetman Orlik',
      ['Lancers of Gorodin', LANCERS],
      ['The Hetman’s Own', LANCERS],
      ['Hussars of Mostava', HUSSARS],
      ['The Wild Hussars', HUSSARS],
      ['Haiduks of Gorodin', HAIDUKS],
      ['The Bridge Wardens', HAIDUKS],
    ),
  ],
  levies: levies('zorvania', LANCERS, HUSSARS, HAIDUKS),
  dynasty: [
    ruler('Grand Duke', 'Casimir', 44, 'treacherous', grow(10)),
    ruler('Grand Duchess', 'Jadviga', 39, 'ambitious', claim('bernstein')),
    ruler('Grand Duke', 'Bolek', 16, 'vengeful', humble('wexholm')),
  ],
  successors: [
    { name: 'Jadviga', epithet: 'the Grand Duke’s sister' },
    { name: 'Bolek', epithet: 'the boy hetman' },
  ],
  triumph:
    'Zorvania had promised the Amber Crown to each of its neighbours in turn, and so kept it. The coronation was held on horseback, and the bankers of Wexholm were not invited.',
};

const CLANSMEN = troop('Clan Swordsmen', 20, 10);
const STALKERS = troop('Hill Skirmishers', 12, 8);
const GARRONS = troop('Border Light Horse', 8, 8);

/** Swordsmen and light foot, who are at their best in their own forests. */
const MORVANE: Power = {
  side: { id: 'morvane', name: 'Morvane', colour: '#2b7f45', emblem: 'spears' },
  capital: 'dunmorrow',
  treasury: 20,
  forces: [
    army(
      'The Queen’s Gathering',
      'dunmorrow',
      'Ailsa',
      ['The Queen’s Fosterlings', troop('Clan Guard', 20, 13)],
      ['Clan Morrow', CLANSMEN],
      ['Clan Brenan', CLANSMEN],
      ['Clan Inverlay', CLANSMEN],
      ['The Deer Stalkers', STALKERS],
      ['The Kilbrenan Poachers', STALKERS],
      ['The Brigmuir Reivers', GARRONS],
    ),
    army(
      'The Men of the Glens',
      'ardcraig',
      'Red Dougal',
      ['Clan Ardcraig', CLANSMEN],
      ['Clan Glenarrow', CLANSMEN],
      ['The Broken Men', CLANSMEN],
      ['The Foresters', STALKERS],
      ['The Drovers', STALKERS],
      ['Dougal’s Reivers', GARRONS],
    ),
  ],
  levies: levies('morvane', CLANSMEN, STALKERS, GARRONS),
  dynasty: [
    ruler('Queen', 'Ailsa', 31, 'honourable', claim('mostava')),
    ruler('King', 'Ruaridh', 26, 'vengeful', humble('zorvania')),
    ruler('Queen', 'Morag', 60, 'cautious', KEEP),
  ],
  successors: [
    { name: 'Ruaridh', epithet: 'the Queen’s brother' },
    { name: 'Morag', epithet: 'the old aunt' },
  ],
  triumph:
    'The clans put the Amber Crown back on the Emperor’s tomb, left a piper to watch it, and were home in time for the harvest.',
};

export const AMBER_NATIONS: Power[] = [AURENNE, EISENMARK, WEXHOLM, ZORVANIA, MORVANE];
