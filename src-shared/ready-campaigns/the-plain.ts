import type { WrittenStage } from '../campaign/template/chain';
import { patch, plot, ribbon } from '../space/outlines';
import type { Feature } from '../space/terrain';
import { NORTH, SOUTH, TABLE, units } from './shorthands';
import { FROM_KOLONAI, FROM_SCAMANDER } from './troy-roads';

const scamander: WrittenStage = {
  id: 'scamander',
  name: 'The fords of the Scamander',
  place: { name: 'the fords', at: [584, 304], label: 'below' },
  briefing:
    'The last river. Sarpedon has brought his Lycians the length of Asia to hold it, and they are the best troops you have met. Win the fords and you come to Troy as besiegers. Lose them, and you come as fugitives.',
  table: {
    ...TABLE,
    terrain: [
      { kind: 'road', outline: ribbon(2.2, [21, 36], [19, 26], [18, 18], [20, 9], [24, 0]) },
      {
        kind: 'river',
        name: 'The Scamander',
        outline: ribbon(2, [0, 16.5], [9, 17.5], [18, 18], [32, 18], [41, 18.5], [48, 20]),
      },
      { kind: 'ford', name: 'The wagon ford', outline: plot(17, 18, 13, 3.6) },
      { kind: 'ford', name: 'The cattle ford', outline: plot(32, 18, 11, 3.6) },
      { kind: 'wood', name: 'The elms', outline: patch(4, 22.5, 6.5, 5) },
      { kind: 'wood', name: 'The tamarisks', outline: patch(44, 13, 6.5, 5) },
      { kind: 'marsh', name: 'The galingale', outline: patch(44, 23.5, 6, 3.5) },
    ],
  },
  own: SOUTH,
  enemy: {
    ...NORTH,
    units: units(
      ['Lycian Guard', 'armoured-foot', 'veteran', 'Sarpedon'],
      ['Lycian Warriors', 'warriors', 'veteran'],
      ['Men of Glaukos', 'warriors'],
      ['Maeonian Spearmen', 'spearmen'],
      ['Paphlagonians', 'spearmen'],
      ['Thracian Allies', 'peltasts'],
      ['Paeonian Archers', 'archers'],
    ),
  },
  turnLimit: 12,
  victory: [
    { kind: 'break' },
    { kind: 'hold', name: 'The wagon ford', at: { x: 17, y: 18 }, radius: 3, points: 1 },
    { kind: 'hold', name: 'The cattle ford', at: { x: 32, y: 18 }, radius: 3, points: 1 },
  ],
  ...FROM_SCAMANDER,
};

const kolonai: WrittenStage = {
  id: 'kolonai',
  name: 'The cliffs of Kolonai',
  place: { name: 'Kolonai', at: [378, 378], label: 'left' },
  briefing:
    'The coast road runs between the hills and a long drop to the sea, and King Kyknos stands across it in white armour. His people say that no bronze can cut him. Show them otherwise, and they will not stay to argue.',
  table: {
    ...TABLE,
    terrain: [
      { kind: 'river', name: 'The sea', outline: ribbon(2.6, [1.2, 0], [0.8, 12], [1.6, 22], [0.8, 36]) },
      { kind: 'hill', name: 'The twin hills', outline: patch(40, 13, 13, 8) },
      { kind: 'hill', outline: patch(41, 22, 11, 7) },
      { kind: 'road', name: 'The coast road', outline: ribbon(2.2, [17, 36], [14, 25], [14, 13], [18, 0]) },
      { kind: 'rough', name: 'The cliff top', outline: patch(6, 18, 5, 11) },
      { kind: 'wood', name: 'The valonia oaks', outline: patch(44, 17.5, 6, 5) },
      { kind: 'ruin', name: 'The watchtower', outline: plot(30, 16, 3, 3, 10) },
    ],
  },
  own: SOUTH,
  enemy: {
    ...NORTH,
    units: units(
      ['The White Shields', 'armoured-foot', 'veteran', 'Kyknos'],
      ['Men of Kolonai', 'spearmen'],
      ['Men of Neandria', 'spearmen'],
      ['Islanders of Tenedos', 'warriors'],
      ['Kikonian Allies', 'peltasts'],
      ['Cliff Slingers', 'slingers'],
      ['Chariots of Tenes', 'chariots'],
    ),
  },
  victory: [{ kind: 'break' }, { kind: 'kill', side: 'sea-peoples' }],
  mostFielded: 9,
  ...FROM_KOLONAI,
};

const WALLS_OF_TROY: readonly Feature[] = [
  { kind: 'wall', name: 'The walls of Troy', outline: plot(10, 0.9, 20, 0.9) },
  { kind: 'wall', name: 'The walls of Troy', outline: plot(38, 0.9, 20, 0.9) },
  { kind: 'building', name: 'The great tower', outline: plot(20.8, 1, 2.4, 1.9) },
  { kind: 'building', name: 'The gate tower', outline: plot(27.2, 1, 2.4, 1.9) },
];

const gate: WrittenStage = {
  id: 'gate',
  name: 'The Scaean Gate',
  place: { name: 'the Scaean Gate', at: [434, 232], label: 'right' },
  briefing:
    'The old men are on the tower and the women on the walls. Hector will not be shut in like a sheep: he has drawn up all Troy before the gate, and left it open behind him. Everything since the first beach has been for this morning.',
  table: {
    ...TABLE,
    terrain: [
      { kind: 'hill', name: 'The Mound of Ilus', outline: patch(36, 19, 11, 7) },
      { kind: 'road', name: 'The wagon road', outline: ribbon(2.6, [20, 36], [22, 24], [24, 12], [24, 0]) },
      ...WALLS_OF_TROY,
      { kind: 'wood', name: 'The wild figs', outline: patch(5, 14, 7, 6) },
      { kind: 'marsh', name: 'The two springs', outline: patch(12, 21, 5, 3.5) },
      { kind: 'ruin', name: 'The lower town', outline: plot(44, 12, 4.5, 3.5, -8) },
    ],
  },
  own: SOUTH,
  enemy: {
    ...NORTH,
    units: units(
      ['Royal Guard', 'armoured-foot', 'veteran', 'Hector'],
      ['Sons of Priam', 'armoured-foot'],
      ['Town Spearmen', 'spearmen'],
      ['Men of Polydamas', 'spearmen'],
      ['Ethiopians of Memnon', 'warriors', 'veteran'],
      ['Men of Deiphobos', 'warriors'],
      ['Phrygian Allies', 'peltasts'],
      ['Archers of Paris', 'archers'],
      ['Princes of Ilion', 'chariots', 'veteran'],
    ),
  },
  victory: [{ kind: 'break' }, { kind: 'kill', side: 'sea-peoples' }],
  won: { to: 'troy-falls', text: 'The beaten army jammed the gate, and the victors went in with it.' },
  lost: {
    to: 'the-walls-hold',
    text: 'The Trojans carried in their wounded, and the gate closed behind them.',
  },
};

const ships: WrittenStage = {
  id: 'ships',
  name: 'The ships beneath Troy',
  place: { name: 'the ships', at: [374, 262], label: 'left' },
  briefing:
    'You have reached the walls of Troy, and it is you who are besieged. At dawn the gates open and Hector comes down with torches, to make an end. He has staked the city’s whole strength on it. Outlast him, and Priam must treat.',
  table: {
    ...TABLE,
    terrain: [
      {
        kind: 'river',
        name: 'The bay',
        outline: ribbon(2, [0, 35.2], [12, 35.6], [24, 35.4], [36, 35.6], [48, 35.3]),
      },
      { kind: 'road', outline: ribbon(2.4, [24, 27], [25, 18], [24, 9], [24, 0]) },
      ...WALLS_OF_TROY,
      { kind: 'wall', name: 'The rampart', outline: plot(14, 25.6, 8, 0.5) },
      { kind: 'wall', name: 'The rampart', outline: plot(34, 25.6, 8, 0.5) },
      { kind: 'hill', name: 'The barrow', outline: patch(8, 17, 10, 7) },
      { kind: 'marsh', name: 'The lagoon', outline: patch(43, 18, 8, 7) },
    ],
  },
  own: SOUTH,
  enemy: {
    ...NORTH,
    units: units(
      ['Royal Guard', 'armoured-foot', 'veteran', 'Hector'],
      ['Sons of Priam', 'armoured-foot'],
      ['Town Spearmen', 'spearmen'],
      ['Torchbearers', 'warriors'],
      ['Men of Deiphobos', 'warriors'],
      ['Phrygian Allies', 'peltasts'],
      ['Archers of Paris', 'archers'],
      ['Princes of Ilion', 'chariots', 'veteran'],
    ),
  },
  turnLimit: 12,
  victory: [{ kind: 'break' }, { kind: 'survive', side: 'sea-peoples', points: 1 }],
  won: { to: 'a-country-won', text: 'The torches lay guttering in the ditch, and not one ship had burned.' },
  lost: { to: 'the-ships-burn', text: 'The first torch went over a stern post, and the wind did the rest.' },
};

/** The fourth battle and the last. */
export const THE_PLAIN: readonly WrittenStage[] = [scamander, kolonai, gate, ships];
