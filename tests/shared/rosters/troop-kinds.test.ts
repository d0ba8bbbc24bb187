import { expect, test } from 'vitest';
import { guessKind, TROOP_KIND_NAMES, TROOP_KINDS, troopKindOf } from '@shared/rosters/troop-kinds';

const KNOWN = {
  foot: [
    'Hoplites',
    'Hastati',
    'Dismounted Knights',
    'King’s Guard',
    'Troll Slayers',
    'Assault Squad',
    'Orcs',
  ],
  'light-foot': ['Velites', 'Balearic Slingers', 'Jäger', '95th Rifles', 'Sniper team', 'Light Infantry'],
  shooters: [
    'Cretan Archers',
    '42nd Foot',
    'Panzergrenadiers',
    'Tank hunters',
    'Rifle Section',
    'Space Marines',
  ],
  horse: ['Companions', 'Lancers', 'Winged Hussars', 'Scythed Chariots', 'Boar Riders', 'Dragon Knights'],
  'light-horse': ['Horse Archers', '7th Hussars', 'Numidian Cavalry', 'Armoured Car', 'Wolf Riders'],
  guns: ['Horse Artillery', '6 pdr', 'MG42 team', 'PaK 40', 'Bolt Thrower', 'Anti-tank gun', '81mm Mortar'],
  armour: ['Panzer IV', 'T-34', 'Sherman troop', 'Assault gun', 'Dreadnought', 'Tiger'],
  monsters: ['War Elephants', 'Cave Trolls', 'Red Dragon', 'Giant Spiders'],
  flyers: ['Harpies', 'Gunship', 'Great Eagles', 'Pegasus Knights'],
  leader: ['General Picton', 'Orc Warboss', 'Company HQ', 'Necromancer', 'The Constable'],
  baggage: ['Supply wagons', 'Baggage train', 'Trucks'],
};

test.each(TROOP_KINDS)('knows %s in several periods', (kind) => {
  expect(KNOWN[kind].filter((name) => guessKind(name) !== kind)).toEqual([]);
  expect([kind, TROOP_KIND_NAMES[kind]].map((name) => guessKind(name))).toEqual([kind, kind]);
});

test('goes by equipment and categories only where the name says nothing more than foot', () => {
  expect(guessKind('Sea Guard', ['Longbow', 'Shield'])).toBe('shooters');
  expect(guessKind('Silver Helms', ['Cavalry', 'Lance'])).toBe('horse');
  expect(guessKind('Spearmen', ['Command group', 'Champion'])).toBe('foot');
  expect(guessKind('Lancers', ['Carbine'])).toBe('horse');
});

test.each([
  ['Spearmen of Eagle Rock', '', 'foot'],
  ['Huscarls of Horse Fen', 'Huscarls', 'foot'],
  ['The Queen’s Fosterlings', 'Clan Guard', 'foot'],
  ['Regiment of Horse', '', 'horse'],
  ['Hussars', 'Elite', 'light-horse'],
  ['A Troop', 'Armour', 'armour'],
])('a campaign’s %s, of the type "%s", are %s', (name, kind, expected) => {
  expect(troopKindOf({ name, kind })).toBe(expected);
});
