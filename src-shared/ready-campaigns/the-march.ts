import type { WrittenStage } from '../campaign/template/chain';
import { patch, plot, ribbon } from '../space/outlines';
import { NORTH, SOUTH, TABLE, units } from './shorthands';

const ida: WrittenStage = {
  id: 'ida',
  name: 'The pass of Mount Ida',
  place: { name: 'Mount Ida', at: [742, 372], label: 'right' },
  briefing:
    'Beyond this saddle every stream runs down to Troy. Aeneas herded cattle here as a boy, and has chosen his ground well; more of his Dardanians are hurrying along the ridge. You need not beat him. You need only get past.',
  table: {
    ...TABLE,
    terrain: [
      { kind: 'hill', name: 'Gargaron', outline: patch(7, 14, 13, 14) },
      { kind: 'hill', name: 'The eastern spur', outline: patch(41, 13, 13, 13) },
      { kind: 'road', name: 'The drove road', outline: ribbon(2.2, [26, 36], [23, 25], [25, 13], [23, 0]) },
      { kind: 'wood', name: 'The black pines', outline: patch(6, 21.5, 9, 6) },
      { kind: 'wood', name: 'The firs', outline: patch(42, 14, 7, 6) },
      { kind: 'rough', name: 'The scree', outline: patch(35, 21, 7, 4) },
      { kind: 'ruin', name: 'The altar of Zeus', outline: plot(9, 12, 3, 3, 15) },
    ],
  },
  own: SOUTH,
  enemy: {
    ...NORTH,
    units: units(
      ['Companions of Aeneas', 'armoured-foot', 'veteran', 'Aeneas'],
      ['Dardanian Spearmen', 'spearmen'],
      ['Men of Kebren', 'spearmen'],
      ['Woodcutters', 'warriors'],
      ['Idaean Hunters', 'archers'],
      ['Herdsmen', 'javelinmen', 'levy'],
    ),
    reinforcements: [
      { turn: 3, units: units(['Sons of Antenor', 'warriors', 'veteran'], ['Men of Skepsis', 'peltasts']) },
    ],
  },
  turnLimit: 12,
  victory: [
    { kind: 'break' },
    { kind: 'leave', side: 'sea-peoples', edge: 'north', share: 0.3 },
    { kind: 'survive', side: 'trojans', points: 1 },
  ],
  won: {
    to: 'scamander',
    text: 'From the top of the pass they saw the Hellespont, and a smudge of smoke that was Troy. The army came down into the valley days before it was looked for.',
    replacements: 2,
    recruits: units(['Phrygian Adventurers', 'warriors'], ['Deserters of Zeleia', 'archers']),
    twist: {
      text: 'You are early, and the Thracians have not yet come up.',
      enemyLoses: ['thracian-allies'],
    },
  },
  lost: {
    to: 'scamander',
    text: 'The pass was shut. The army went round by the goat tracks, nine days in the rain, and found the enemy rested and ready at the river.',
    replacements: 1,
    recruits: units(['Baggage Guard', 'spearmen'], ['Runaway Slaves', 'warriors', 'levy']),
    twist: { text: 'You are late, and the river is rising: there are only nine turns.', turnLimit: 9 },
  },
};

const satnioeis: WrittenStage = {
  id: 'satnioeis',
  name: 'The marshes of the Satnioeis',
  place: { name: 'the Satnioeis', at: [540, 440], label: 'right' },
  briefing:
    'One causeway crosses the reed beds, and Hippothoos stands at the end of it with the Pelasgians. They follow him and not Priam: if he falls, they will go home to their harvest.',
  table: {
    ...TABLE,
    terrain: [
      { kind: 'marsh', name: 'The reed beds', outline: patch(8, 18, 13, 9) },
      { kind: 'marsh', name: 'The eel ponds', outline: patch(39, 17, 11, 7) },
      { kind: 'road', name: 'The causeway', outline: ribbon(2.6, [25, 36], [24, 24], [24, 12], [21, 0]) },
      { kind: 'wood', name: 'The willows', outline: patch(44.5, 23.5, 6, 5) },
      { kind: 'hill', name: 'The barrow', outline: patch(32, 11, 8, 5) },
      { kind: 'building', name: 'The eel catcher’s hut', outline: plot(2, 11, 2.2, 2, 20) },
    ],
  },
  own: SOUTH,
  enemy: {
    ...NORTH,
    units: units(
      ['Lords of Larisa', 'armoured-foot', 'veteran', 'Hippothoos'],
      ['Pelasgian Spearmen', 'spearmen'],
      ['Men of Pylaios', 'spearmen', 'levy'],
      ['Marshmen', 'peltasts'],
      ['Ploughmen', 'warriors', 'levy'],
      ['Wildfowlers', 'archers'],
      ['Eel Catchers', 'javelinmen', 'levy'],
      ['Pelasgian Chariots', 'chariots'],
    ),
  },
  victory: [{ kind: 'break' }, { kind: 'kill', side: 'sea-peoples' }],
  won: {
    to: 'scamander',
    text: 'The Pelasgians melted away, and some of them changed sides. The road ran dry and straight to the Scamander.',
    replacements: 2,
    recruits: units(['Pelasgian Turncoats', 'spearmen'], ['Carian Mercenaries', 'armoured-foot']),
  },
  lost: {
    to: 'kolonai',
    text: 'The causeway could not be forced. The army followed the river down to the sea, and met its ships again.',
    replacements: 2,
    recruits: units(['Denyen Boat Crews', 'peltasts'], ['Men of Alashiya', 'warriors']),
  },
};

const chryse: WrittenStage = {
  id: 'chryse',
  name: 'The shrine at Chryse',
  place: { name: 'Chryse', at: [356, 474], label: 'left' },
  briefing:
    'Twice beaten, the captains mutter that the gods have left you. At Chryse stands the shrine of Apollo of the Mice, with three centuries of offerings and only its priest’s levy to guard them. Hold it, and the muttering will stop.',
  table: {
    ...TABLE,
    terrain: [
      { kind: 'hill', name: 'The sacred hill', outline: patch(24, 18, 14, 8) },
      { kind: 'ruin', name: 'The shrine', outline: plot(24, 18, 4, 3) },
      { kind: 'wood', name: 'The laurel grove', outline: patch(8, 15, 9, 8) },
      { kind: 'wood', name: 'The cypresses', outline: patch(42, 21, 6, 6) },
      { kind: 'marsh', name: 'The hot spring', outline: patch(39, 12, 5, 3.5) },
    ],
  },
  own: SOUTH,
  enemy: {
    ...NORTH,
    units: units(
      ['Temple Guard', 'armoured-foot', 'regular', 'Chryses'],
      ['Men of Killa', 'spearmen', 'levy'],
      ['Men of Hamaxitos', 'warriors'],
      ['Pilgrims', 'warriors', 'levy'],
      ['Archers of Apollo', 'archers', 'veteran'],
      ['Salt Workers', 'slingers', 'levy'],
    ),
  },
  turnLimit: 10,
  victory: [
    { kind: 'break' },
    { kind: 'hold', name: 'The shrine', at: { x: 24, y: 18 }, radius: 4, points: 1 },
  ],
  won: {
    to: 'kolonai',
    text: 'The god’s gold was weighed out on a shield, and bought good men from over the water. The army went north with its head up.',
    replacements: 3,
    recruits: units(['Achaean Hirelings', 'armoured-foot'], ['Cretan Bowmen', 'archers']),
  },
  lost: {
    to: 'kolonai',
    text: 'The priest’s curse followed the ships, and so did a fever. They went north because the wind would take them nowhere else.',
    replacements: 1,
    recruits: units(['Ships’ Boys', 'javelinmen', 'levy'], ['Pirates of Lemnos', 'warriors']),
    twist: {
      text: 'The men of Chryse have marched up the coast to see the curse fulfilled.',
      enemyGains: units(['Zealots of Chryse', 'warriors', 'levy']),
    },
  },
};

/** The third battle is one of these. */
export const THE_MARCH: readonly WrittenStage[] = [ida, satnioeis, chryse];
