import type { WrittenStage } from '../campaign/template/chain';
import { patch, plot, ribbon } from '../space/outlines';
import { NORTH, SOUTH, TABLE, units } from './shorthands';
import { FROM_CHRYSE, FROM_IDA, FROM_SATNIOEIS } from './troy-roads';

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
  mostFielded: 8,
  ...FROM_IDA,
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
  mostFielded: 8,
  ...FROM_SATNIOEIS,
};

const chryse: WrittenStage = {
  id: 'chryse',
  name: 'The shrine at Chryse',
  place: { name: 'Chryse', at: [356, 474], label: 'left' },
  briefing:
    'The captains mutter that they have seen more blows than silver. At Chryse stands the shrine of Apollo of the Mice, with three centuries of offerings and only its priest’s levy to guard them. Hold it, and the muttering will stop.',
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
  mostFielded: 7,
  ...FROM_CHRYSE,
};

/** The third battle is one of these. */
export const THE_MARCH: readonly WrittenStage[] = [ida, satnioeis, chryse];
