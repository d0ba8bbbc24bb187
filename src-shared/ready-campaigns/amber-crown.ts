// A war of five nations in the age of muskets, on paper armies.
import { REAL_TABLE } from '../campaign/real-table';
import { mark, WAR_TABLES } from '../campaign/tables';
import { choice, dilemma, gold, losses, risking, volunteers } from '../campaign/template/events';
import type { WrittenMap } from '../campaign/template/map';
import { AMBERLANDS } from './amber-chart';
import { AMBER_NATIONS } from './amber-nations';
import { AMBER_CROSSINGS, AMBER_PLACES, AMBER_ROADS } from './amber-places';

const EVENTS: WrittenMap['events'] = [
  dilemma(
    'Amber on the strand',
    'A gale threw it up by the cartload, within sight of {force}.',
    choice(
      'Claim it for the crown',
      'The dealers paid {side} handsomely, and the men who had gathered it did not forget.',
      gold(8),
      losses(0.05),
    ),
    choice('Let the men keep it', 'It was the best recruiting poster of the war.', volunteers(0.3)),
  ),
  dilemma(
    'The Emperor’s will',
    'A fourth one could be found, said the notary, in favour of {side}.',
    risking(
      choice('Pay him to find it', 'Three bankers believed in it.', gold(7)),
      3,
      'The ink was still wet when it was read out.',
      gold(-4),
    ),
    choice('Have him thrown downstairs', 'He limped off to try the next court.'),
  ),
  dilemma(
    'The contractor’s beef',
    'It reached {force} a summer late.',
    choice('Bury it, and buy fresh', 'The contractor was made a baron all the same.', gold(-4)),
    risking(
      choice('Boil it well', 'The men said that they had eaten worse.'),
      4,
      'The camp fever did more than the enemy had.',
      losses(0.15),
    ),
  ),
  dilemma(
    'An exchange of prisoners',
    'The cartel reckoned a colonel at forty men or his weight in silver, and {force} had three colonels.',
    choice('Take the men', 'They came home thin, and full of opinions.', volunteers(0.3)),
    choice('Take the silver', 'The colonels were weighed after dinner.', gold(6)),
  ),
  dilemma(
    'A soprano on tour',
    'She was to sing at every headquarters, and wondered whether {side} would care for letters.',
    choice('Send her a necklace', 'She wrote from each, with the numbers of the regiments.', gold(-2), {
      kind: 'spies',
    }),
    choice('Send her flowers', 'She wrote to somebody else.'),
  ),
  dilemma(
    'The Emperor’s spyglass',
    'A footman brought it to {hero}, wrapped in a napkin.',
    choice('Keep it', '{hero} has seen the ground more clearly ever since.', {
      kind: 'mark',
      mark: mark('relic', 'The Emperor’s spyglass', { command: 1 }),
    }),
    choice('Sell it to a collector', 'He never looked through it.', gold(6)),
  ),
  {
    title: 'The gout',
    text: 'It came upon {hero}, who now gives orders from a litter, and gives them crossly.',
    effect: { kind: 'mark', mark: mark('wound', 'The gout', { hardiness: -1 }) },
  },
  {
    title: 'A new wing for the palace',
    side: 'aurenne',
    text: 'War or no war, Valcour had to have its hall of mirrors, at a cost of up to 8 gold.',
    effect: { kind: 'gold', amount: -8 },
  },
  {
    title: 'The cantons are called out',
    side: 'eisenmark',
    text: 'Every parish had its list ready, and the men reached {force} on the day appointed.',
    effect: { kind: 'volunteers', share: 0.4 },
  },
  {
    title: 'The spice fleet is in',
    side: 'wexholm',
    text: 'The bells of Kingshaven rang, and the Treasury took 10 gold in duty.',
    effect: { kind: 'gold', amount: 10 },
  },
  {
    title: 'The horse fair at Veshti',
    side: 'zorvania',
    text: 'Remounts were sold to all four rivals, some of them twice, for 7 gold.',
    effect: { kind: 'gold', amount: 7 },
  },
  {
    title: 'The fiery cross',
    side: 'morvane',
    text: 'It went from glen to glen in a night, and old men and boys came down to {force}.',
    effect: { kind: 'volunteers', share: 0.4 },
  },
];

export const AMBER_CROWN: WrittenMap = {
  shape: 'map',
  id: 'amber-crown',
  name: 'The Amber Crown',
  description:
    'The old Emperor has died without an heir, and his crown lies on a cushion at Bernstein. Amaury of Aurenne has already ordered the robes. Gottlob of Eisenmark, who lost Lisarde and a son to him twenty years ago, has marched to spoil the fitting. Casimir of Zorvania took the bridge of Mostava from Queen Ailsa of Morvane during a wedding truce, and the clans are out to have it back. Across the Narrows, Prudence of Wexholm has lent money to them all, and Casimir has stopped paying.',
  rules: REAL_TABLE,
  tables: WAR_TABLES,
  chart: AMBERLANDS,
  places: AMBER_PLACES,
  roads: AMBER_ROADS,
  crossings: AMBER_CROSSINGS,
  powers: AMBER_NATIONS,
  diplomacy: {
    wars: [
      ['eisenmark', 'aurenne'],
      ['morvane', 'zorvania'],
    ],
    alliances: [],
  },
  lore: [
    { hero: 'amaury', epithet: 'the Radiant', temperament: 'bold', emblem: 'sun', heir: 'marshal-thibault' },
    { hero: 'marshal-thibault', epithet: 'who wins the King’s victories', temperament: 'wary' },
    {
      hero: 'gottlob',
      epithet: 'the Drillmaster',
      temperament: 'wary',
      emblem: 'eagle',
      marks: [mark('relic', 'His son’s gorget', { hardiness: 1 })],
    },
    { hero: 'general-von-stahl', epithet: 'the Punctual', temperament: 'wary' },
    { hero: 'admiral-hawtrey', epithet: 'a fish out of water', temperament: 'bold', emblem: 'ship' },
    { hero: 'colonel-pell', epithet: 'who bought his regiment at auction', temperament: 'cunning' },
    { hero: 'casimir', epithet: 'the Smiling', temperament: 'cunning', emblem: 'serpent' },
    { hero: 'hetman-orlik', epithet: 'born in the saddle', temperament: 'bold', emblem: 'horse' },
    {
      hero: 'ailsa',
      epithet: 'the Widow of Mostava',
      temperament: 'bold',
      emblem: 'spears',
      heir: 'red-dougal',
      marks: [mark('relic', 'The bridegroom’s sword', { prowess: 1 })],
      bane: mark('curse', 'The widow’s curse', { command: -1 }),
    },
    { hero: 'red-dougal', epithet: 'the cattle thief', temperament: 'cunning' },
  ],
  events: EVENTS,
  firstYear: 1741,
  upkeep: 10,
  militia: true,
  mostUnits: 10,
  victory: { worth: 26, capital: false, leader: false, turns: 30 },
};
