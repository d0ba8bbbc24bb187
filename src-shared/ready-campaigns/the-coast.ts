import type { WrittenStage } from '../campaign/template/chain';
import { patch, plot, ribbon } from '../space/outlines';
import { NORTH, SOUTH, TABLE, units } from './shorthands';

const landing: WrittenStage = {
  id: 'landing',
  name: 'The landing at Pedasos',
  place: { name: 'Pedasos', at: [520, 538], label: 'below' },
  briefing:
    'The keels touch sand at first light, but the beacons have been burning all night. Old Altes has called out every man who can hold a spear, and waits among the dunes. The sea is at your back: there is nowhere to go but through him.',
  table: {
    ...TABLE,
    terrain: [
      {
        kind: 'river',
        name: 'The surf',
        outline: ribbon(2, [0, 35.4], [12, 35.6], [24, 35.3], [36, 35.6], [48, 35.2]),
      },
      { kind: 'hill', name: 'The great dune', outline: patch(12, 16, 12, 7) },
      { kind: 'rough', name: 'The marram grass', outline: patch(36, 21, 8, 4.5) },
      { kind: 'wood', name: 'The pines', outline: patch(43.5, 12.5, 7, 7) },
      { kind: 'marsh', name: 'The salt pans', outline: patch(3.5, 23, 6, 5) },
      { kind: 'building', name: 'The net loft', outline: plot(45, 25, 2.6, 2, -10) },
    ],
  },
  own: SOUTH,
  enemy: {
    ...NORTH,
    units: units(
      ['Household of Altes', 'armoured-foot', 'regular', 'Altes'],
      ['Lelegian Spearmen', 'spearmen'],
      ['Men of Pedasos', 'spearmen', 'levy'],
      ['Coast Watch', 'warriors'],
      ['Fishermen', 'warriors', 'levy'],
      ['Fowlers', 'archers', 'levy'],
      ['Shepherd Boys', 'slingers', 'levy'],
    ),
  },
  victory: [{ kind: 'break' }],
  won: {
    to: 'thebe',
    text: 'Pedasos opened its gates and its stables. Word of it brought more ships over from Lesbos, and the army turned east along the gulf, where the granaries were.',
    replacements: 2,
    recruits: units(['Captured Chariots', 'chariots'], ['Teresh Freebooters', 'warriors']),
  },
  lost: {
    to: 'lekton',
    text: 'The army waded back to its ships, and ran west for the shelter of the cape. There the stragglers of the fleet came in.',
    replacements: 2,
    recruits: units(['Karkisa Spearmen', 'spearmen'], ['Men of the Last Ships', 'warriors', 'levy']),
  },
};

const thebe: WrittenStage = {
  id: 'thebe',
  name: 'The granaries of Thebe',
  place: { name: 'Thebe', at: [868, 462], label: 'right' },
  briefing:
    'Sixty ships carry a great many mouths. The harvest of the whole gulf lies on the threshing floors below Thebe, and King Eëtion means to have it behind his walls by dark. Take it from him before the carts come.',
  table: {
    ...TABLE,
    terrain: [
      { kind: 'hill', name: 'The foot of Plakos', outline: patch(41, 10, 12, 8) },
      { kind: 'road', outline: ribbon(2.2, [20, 36], [22, 26], [24, 18], [27, 9], [27, 0]) },
      { kind: 'wood', name: 'The olive groves', outline: patch(5, 12.5, 8, 6) },
      { kind: 'rough', name: 'The vineyards', outline: patch(42, 23, 8, 5) },
      { kind: 'ruin', name: 'The barns', outline: plot(13, 18, 4, 3, 8) },
      { kind: 'building', name: 'The granary', outline: plot(6, 20, 3, 2.2, 8) },
    ],
  },
  own: SOUTH,
  enemy: {
    ...NORTH,
    units: units(
      ['Sons of Eëtion', 'armoured-foot', 'veteran', 'Eëtion'],
      ['Cilician Spearmen', 'spearmen'],
      ['Men of Lyrnessos', 'spearmen'],
      ['Hillmen of Plakos', 'warriors'],
      ['Reapers', 'warriors'],
      ['Mysian Slingers', 'slingers', 'levy'],
      ['Theban Archers', 'archers'],
    ),
    reinforcements: [{ turn: 4, units: units(['Chariots of Mynes', 'chariots']) }],
  },
  turnLimit: 10,
  victory: [
    { kind: 'break' },
    { kind: 'hold', name: 'The threshing floors', at: { x: 24, y: 18 }, radius: 3, points: 2 },
    { kind: 'hold', name: 'The barns', at: { x: 13, y: 18 }, radius: 3, points: 1 },
  ],
  won: {
    to: 'ida',
    text: 'The army ate its fill for the first time in a year, and men who owed Troy nothing came down to join it. They knew a way over the mountain.',
    replacements: 2,
    recruits: units(['Mysian Guides', 'peltasts'], ['Arzawan Exiles', 'armoured-foot']),
  },
  lost: {
    to: 'satnioeis',
    text: 'The carts rolled in at the gate, and the gate shut. The army went back hungry along the gulf, armed its rowers, and struck inland by the river.',
    replacements: 2,
    recruits: units(['Rowers of the Tjeker', 'warriors', 'levy'], ['Ship Guards', 'spearmen']),
    twist: {
      text: 'Thebans have followed you from the gulf, and swell the enemy’s ranks.',
      enemyGains: units(['Theban Pursuers', 'javelinmen', 'levy']),
    },
  },
};

const lekton: WrittenStage = {
  id: 'lekton',
  name: 'The camp on Cape Lekton',
  place: { name: 'Cape Lekton', at: [322, 548], label: 'left' },
  briefing:
    'The ships are hauled up under the cape, with a wall of beach stones across the neck. Asios has driven down from Arisbe to finish what the dunes began. The tide will float you off at dusk, if there is anyone left to row.',
  table: {
    ...TABLE,
    terrain: [
      { kind: 'river', name: 'The sea', outline: ribbon(2.4, [0.6, 0], [1, 12], [0.6, 24], [1.2, 36]) },
      { kind: 'hill', name: 'The headland', outline: patch(38, 29, 14, 9) },
      { kind: 'wall', name: 'The camp wall', outline: plot(14, 25.6, 9, 0.5) },
      { kind: 'wall', name: 'The camp wall', outline: plot(31, 25.6, 7, 0.5) },
      { kind: 'rough', name: 'The boulders', outline: patch(8, 16, 7, 5) },
      { kind: 'wood', name: 'The junipers', outline: patch(42, 15, 8, 6) },
    ],
  },
  own: SOUTH,
  enemy: {
    ...NORTH,
    units: units(
      ['Guard of Arisbe', 'armoured-foot', 'regular', 'Asios'],
      ['Men of Abydos', 'spearmen'],
      ['Men of Sestos', 'warriors'],
      ['Lelegian Avengers', 'warriors', 'levy'],
      ['Percote Javelinmen', 'javelinmen', 'levy'],
      ['Hellespont Archers', 'archers'],
      ['Sorrel Teams', 'chariots'],
    ),
  },
  turnLimit: 9,
  victory: [{ kind: 'break' }, { kind: 'survive', side: 'sea-peoples', points: 1 }],
  won: {
    to: 'satnioeis',
    text: 'The wall held, and nobody spoke of the tide again. With fresh crews from the islands the army marched up the river, on the heels of the men it had beaten.',
    replacements: 2,
    recruits: units(['Islanders of Lazpa', 'peltasts'], ['Sherden Latecomers', 'armoured-foot']),
    twist: { text: 'The enemy’s chariots were wrecked at the cape.', enemyLoses: ['pelasgian-chariots'] },
  },
  lost: {
    to: 'chryse',
    text: 'Half the stores were left burning on the beach. The fleet crept north, and every man who could stand was given a spear.',
    replacements: 2,
    recruits: units(['Shipwrights', 'warriors', 'levy'], ['Greybeards', 'spearmen']),
  },
};

/** The first battle, and the two that may follow it. */
export const THE_COAST: readonly WrittenStage[] = [landing, thebe, lekton];
