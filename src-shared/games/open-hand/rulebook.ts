import type { RollTags } from '../../core/rules/house-rules';
import type { Paragraph } from '../../kit/rulebook';
import { DISTANCES, distanceName } from './distance';
import { theMeasure } from './rulebook-diagrams';

export const labels: Record<string, string> = {
  'open-hand.attack': 'attack',
  'open-hand.defense': 'defense',
  'open-hand.distance': 'distance test',
  'open-hand.damage': 'damage flip',
  'open-hand.deal': 'draw for the hand',
  'open-hand.moon': 'roll for the moon',
  skill: 'skill',
  specialty: 'specialty',
  lethality: 'lethality',
  cut: 'a cut',
  inside: 'inside the weapon’s length',
  weapon: 'weapon',
  'off-hand': 'off hand',
  armor: 'armor',
  piercing: 'armor piercing',
  light: 'lightly injured',
  wounded: 'wounded',
  stunned: 'stunned',
  held: 'held',
  hold: 'has the hold',
  cursed: 'cursed',
};

const troops = { big: 'big fighters', armored: 'fighters in armor', undead: 'the undead' };
const standing = {
  hurt: 'while hurt',
  held: 'while held',
  ...Object.fromEntries(DISTANCES.map((distance) => [distance, `at ${distanceName(distance)} distance`])),
};
const striking = {
  ...standing,
  thrust: 'in a thrust',
  cut: 'in a cut',
  grapple: 'in a grapple',
  throw: 'in a throw',
};

export const ROLLS: Record<string, RollTags> = {
  'open-hand.attack': { troops, states: striking, open: true },
  'open-hand.defense': { troops, states: striking, open: true },
  'open-hand.distance': { troops, states: standing, open: true },
  'open-hand.damage': { troops, states: {}, open: true },
  'open-hand.moon': { troops: {}, states: {} },
};

export const rulebook: readonly Paragraph[] = [
  {
    id: 'rings',
    title: 'The five distances',
    text: 'A duel is about distance and timing. At open, nobody can strike. A spear reaches at extra long; a rapier, longsword or staff at long; an arming sword or hand axe at fight; and daggers, shields and hands at close. One skill serves for attack and defense.',
  },
  {
    id: 'weapons',
    title: 'Weapons',
    text: 'A weapon has a length, a lethality and a defense. It cannot strike from further off than its length. From nearer in it strikes at a penalty, and may parry worse. Great swords are as quick as any, and parry well.',
    gapFill:
      'The penalty is {insidePenalty} for each ring. A cut has {cutBonus} more lethality than a thrust, and a pommel has −2. The table says how much each weapon’s parry suffers.',
    options: ['weapons'],
  },
  {
    id: 'gear',
    title: 'The off hand, armor and specialties',
    text: 'The off hand parries and grapples, and never gives a second attack. Armor adds to defense, less the blow’s armor piercing. A specialty is a bonus with one weapon, or against it.',
    gapFill:
      'Armor is no help against a grapple or a throw. At close, a dagger or a buckler may strike in place of the main hand.',
    options: ['offHands', 'armors', 'specialties'],
  },
  {
    id: 'declare',
    title: 'Declaring',
    text: 'Each round, both name the distance at which they want to fight. The first round starts at open.',
    gapFill:
      'They do so in secret, and name the blow with it. A fighter may also stay on guard, and strike none.',
    options: ['opening'],
  },
  {
    id: 'closing',
    title: 'Closing',
    figure: theMeasure,
    text: 'The fight closes one ring at a time, as far as the shorter of the two wishes. Each strikes once, when it gets to his own.',
    gapFill:
      'If the round starts nearer than a man wanted, he strikes at once, with the penalty for being inside his weapon.',
  },
  {
    id: 'speed',
    title: 'Who is first',
    text: 'At one distance, a thrust comes before any other armed blow, and those come before bare hands. Blows of a kind fall together, so both men can die.',
  },
  {
    id: 'strike',
    title: 'Striking',
    text: 'The attacker adds skill and lethality to his roll, and the defender adds skill and defense to his. Only a higher attack hits.',
    gapFill: 'Each rolls three dice.',
    rolls: ['open-hand.attack', 'open-hand.defense'],
  },
  {
    id: 'wounds',
    title: 'Wounds',
    text: 'There are no hit points. The margin of a hit says whether the man is lightly injured, wounded, incapacitated or dead, and it counts at once. Size helps only against small hurts.',
    gapFill:
      'Each {marginStep} points of margin are one step. A light injury is −{lightPenalty} on all rolls, or being wounded −{woundPenalty}. Two of one level make one of the next. A big fighter ignores his first light injury.',
  },
  {
    id: 'wrestling',
    title: 'Grapples and throws',
    text: 'At close, an open hand may grapple or throw instead of wounding. A weapon may be dropped to free one.',
    gapFill:
      'A held man has −{heldPenalty} on all rolls, and his holder +{holdBonus} for the distance. The hold lasts until the held man wins the distance, or throws or grapples his holder, or the fight leaves close. A throw stuns: −{stunPenalty} on all rolls until the next round is over. By {knockout} or more it knocks out. A fallen weapon is picked up when the distance is set to open.',
  },
  {
    id: 'distance',
    title: 'The distance test',
    text: 'If both still stand, they roll against each other with skill. The winner says where the next round starts. If he takes it to open, he may flee.',
    gapFill: 'A tie leaves the distance as it is. Whoever flees loses the duel, and keeps his life.',
    rolls: ['open-hand.distance'],
  },
  {
    id: 'fate',
    title: 'Fate points',
    text: 'Someone who matters to the story can spend a fate point to roll again.',
    gapFill: 'He is asked when he is losing a pair of rolls, once for each pair. The new roll stands.',
  },
  {
    id: 'end',
    title: 'The end',
    gapFill:
      'A man who is incapacitated, dead or unconscious has lost. After {rounds} rounds the duel is drawn.',
  },
  {
    id: 'cards',
    title: 'The fate deck',
    text: 'Cards can take the place of the dice. Each side has a deck of four suits from the ace to 13, with two jokers, and flips one card to add to its total. An edge flips one more and keeps the best, and a handicap keeps the worst.',
    gapFill:
      'The black joker counts 0 and always loses. The red counts 14 and always wins. Being stunned is a handicap.',
    options: ['resolution'],
  },
  {
    id: 'cheating',
    title: 'Cheating',
    text: 'A player may put a card from his hand in the place of his flip, or spend a token to add a second card to it.',
    gapFill:
      'Whoever is losing is asked first, and each is asked once. An attacker who hits may try to hit harder. A flipped joker cannot be changed, and nor can damage. Each has {tokens} tokens, and one more for each fate point.',
  },
  {
    id: 'damage',
    title: 'Damage by the cards',
    text: 'A hit flips for damage: the lower of two cards for a narrow hit, one card for a fair one, and the higher of two for a great one.',
    gapFill:
      'A margin up to 5 is narrow, up to 10 fair, and any more great. A card up to 5 is a light injury, up to 10 a wound, and up to 13 incapacitates. The red joker kills, and the black does nothing.',
    rolls: ['open-hand.damage'],
  },
  {
    id: 'triggers',
    title: 'Triggers',
    text: 'A suit can set off a weapon’s special effect.',
    gapFill:
      'It has to be on the card of a cut or thrust that hits. A deep blow counts as the next better kind of hit. Others stun, or disarm; a man who is disarmed loses any blow that he had yet to strike with that weapon.',
  },
  {
    id: 'hands',
    title: 'Hands',
    text: 'Each turn the decks are shuffled. A player keeps his hand or throws it in, and then fills it up.',
    gapFill: 'A turn is {turnRounds} rounds, and a hand is {handSize} cards.',
  },
  {
    id: 'hall',
    title: 'The haunted hall',
    text: 'The revenant Glam tries to drag the hero out of the hall, and curses him when the moon shows.',
    gapFill:
      'Each time that he wins the distance while he has a hold, he drags his man one place: from the benches to the hearth, the doorway and the yard. Outside, the moon shows on a 4 or more between rounds, and always if the revenant falls there. The cursed have −1 on all rolls.',
    rolls: ['open-hand.moon'],
  },
];
