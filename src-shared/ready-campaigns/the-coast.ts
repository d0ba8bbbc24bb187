import type { WrittenStage } from '../campaign/template/chain';
import { patch, plot, ribbon } from '../space/outlines';
import { NORTH, SOUTH, TABLE, units } from './shorthands';
import { FROM_LANDING, FROM_LEKTON, FROM_THEBE } from './troy-roads';

const landing: WrittenStage = {
  id: 'landing',
  name: 'The landing at Pedasos',
  place: { name: 'Pedasos', at: [520, 538], label: 'below' },
  briefing:
    'The keels touch sand at first light, but the beacons have been burning all night. Old Altes has called out every man who can hold a spear, and waits among the dunes. The beach has room for only seven companies, and the sea is at their backs.',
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
  mostFielded: 7,
  ...FROM_LANDING,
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
  ...FROM_THEBE,
};

const lekton: WrittenStage = {
  id: 'lekton',
  name: 'The camp on Cape Lekton',
  place: { name: 'Cape Lekton', at: [322, 548], label: 'left' },
  briefing:
    'The ships are hauled up under the cape, with a wall of beach stones across the neck. Asios has driven down from Arisbe to catch them on the beach. The tide will float you off at dusk, if there is anyone left to row.',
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
  ...FROM_LEKTON,
};

/** The first battle, and the two that may follow it. */
export const THE_COAST: readonly WrittenStage[] = [landing, thebe, lekton];
