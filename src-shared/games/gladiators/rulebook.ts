import type { RollTags } from '../../core/rules/house-rules';
import { sentenceCase } from '../../core/words';
import type { Paragraph } from '../../kit/rulebook';
import { givingGround } from './rulebook-diagrams';
import { TRAITS, TYPE_IDS, TYPES } from './types';

export const labels: Record<string, string> = {
  'gladiators.activation': 'activation roll',
  'gladiators.roll-off': 'roll-off',
  'gladiators.maneuver': 'maneuver',
  'gladiators.hit': 'roll to hit',
  'gladiators.wound': 'roll to avoid a wound',
  'gladiators.hold': 'roll to hold ground',
  heavy: 'heavy armor',
  veteran: 'veteran',
  team: 'more fighters',
  side: 'side attack',
  'off-balance': 'off balance',
  ...Object.fromEntries(Object.entries(TRAITS).map(([id, { name }]) => [id, name.toLowerCase()])),
};

const troops = {
  ...Object.fromEntries(TYPE_IDS.map((type) => [type, TYPES[type].plural])),
  heavy: 'fighters in heavy armor',
  veteran: 'veterans',
};
const wounded = 'while wounded';
const inAnAttack = {
  wounded,
  front: 'in an attack from the front',
  side: 'in an attack from the side',
  charging: 'in an attack on moving in',
};

export const ROLLS: Record<string, RollTags> = {
  'gladiators.activation': { troops, states: {}, open: true },
  'gladiators.roll-off': { troops: {}, states: {}, open: true },
  'gladiators.maneuver': { troops, states: { wounded } },
  'gladiators.hit': { troops, states: inAnAttack },
  'gladiators.wound': { troops, states: inAnAttack },
  'gladiators.hold': { troops, states: inAnAttack },
};

export const rulebook: readonly Paragraph[] = [
  {
    id: 'arena',
    title: 'The arena',
    text: 'The sand is five squares by six. Whoever fights on it may come from history or from legend. A test is one die plus modifiers, and needs 4 or more.',
    gapFill:
      'The sides start facing each other with two squares between them. A 1 on the die fails and a 6 passes, whatever the modifiers. With advantage, roll two dice and use the higher; with disadvantage, the lower. One of each cancels.',
  },
  {
    id: 'activation',
    title: 'Activation',
    text: 'A round opens with a die for each side, modified by armor and experience. Halve the total and round up: those are its action points.',
    gapFill: 'A side always has at least one point. Level totals roll off for the first action.',
    rolls: ['gladiators.activation', 'gladiators.roll-off'],
  },
  {
    id: 'actions',
    title: 'Actions',
    text: 'The higher roll takes the first action, and then the sides take turns. Each action costs a point. When one side has run out, the other spends what it has left.',
    gapFill: 'A side may wait instead. That costs a point too.',
  },
  {
    id: 'move',
    title: 'Moving',
    text: 'A move is one square. Stepping into an enemy’s square is also an attack on him, for the same point.',
    gapFill:
      'Nobody moves diagonally. Walking out of an enemy’s square gives him a free attack first, which can wound but does not stop the move.',
  },
  {
    id: 'attack',
    title: 'Attacking',
    text: 'A fighter may attack the enemy in his square, and tests to hit. Whoever is hit tests to avoid a wound, and then to hold his ground.',
    rolls: ['gladiators.hit', 'gladiators.wound'],
  },
  {
    id: 'ground',
    title: 'Giving ground',
    text: 'A fighter who fails to hold his ground backs up a square.',
    gapFill:
      'Two who share a square face each other along the line on which they met, and each backs up along it. With the wall or another fighter behind him he stays, and is off balance: he has disadvantage on his next test.',
    rolls: ['gladiators.hold'],
    figure: givingGround,
  },
  {
    id: 'maneuver',
    title: 'Maneuvering',
    text: 'A fighter who shares a square may try for his enemy’s side. There are three ways to play it. By a test: if he passes, he attacks from the side at once. Opposed: both roll, and he attacks from the side if his roll is higher. Automatic: he neither rolls nor attacks, but has the side until the enemy maneuvers to face him again.',
    gapFill:
      'A 1 on the test is a stumble. Its usual price is to be off balance, which keeps attacking and maneuvering equally good. A side that was gained automatically is also lost when the two part.',
    options: ['maneuver', 'stumble'],
    rolls: ['gladiators.maneuver'],
  },
  {
    id: 'side',
    title: 'Side attacks',
    gapFill:
      'An attack from the side has advantage to hit, and its target has disadvantage to avoid the wound.',
  },
  {
    id: 'end',
    title: 'The end',
    text: 'A fighter is finished by {wounds} wounds.',
    gapFill: 'The last side standing wins. After {rounds} rounds the bout is drawn.',
  },
  {
    id: 'armor',
    title: 'Armor and experience',
    gapFill:
      'Heavy armor is +1 to avoid a wound, and −1 to activation and to maneuver. A veteran has +1 to activation.',
  },
  {
    id: 'types',
    title: 'Types and traits',
    gapFill: TYPE_IDS.map((type) => {
      const { trait, heavy } = TYPES[type];
      return `${sentenceCase(type)}: ${heavy ? 'heavy armor, and ' : ''}${TRAITS[trait].text}.`;
    }).join(' '),
  },
  {
    id: 'teams',
    title: 'Teams',
    gapFill:
      'Up to three fight on a side. They make one activation roll, at +{teamBonus} for each who stands after the first, and any other modifier counts once if any of them has it. Each point may go to any of them. A square holds one fighter of each side.',
  },
];
