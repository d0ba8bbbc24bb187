import { listed, percent } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Paragraph } from '../../kit/rulebook';
import { perkInWords } from '../aftermath/promotion';
import { CAMP } from '../chain/camp';
import { BENCH_REST } from '../chain/road';
import { CAUGHT_UNTIL } from '../chain/stage';
import { markInWords } from '../record/heroes';
import { STANDARD_TABLES } from '../tables';
import { MAP_RULES } from './maps';

function growthIn({ builtIn }: Catalog): string {
  return builtIn.flatMap(({ campaignSupport }) => campaignSupport?.heroGrowth ?? []).join(' ');
}

export const campaignRules = (catalog: Catalog): Paragraph[] => [
  {
    id: 'chain',
    title: 'A chain',
    gapFill:
      'One army travels through a series of battles. Each result picks the road onward, and a draw takes the road of defeat. Where the road forks, the army chooses its way. A way may bring gold, replacements and recruits, and may change the next battle. Its hazard strikes on a die roll of no more than its number. An enemy met again comes as the last battle left him. The last battle decides the ending, but an army with nobody left has lost at once.',
  },
  {
    id: 'camp',
    title: 'In camp',
    gapFill: `Before each battle of a chain, the army may rest once for ${CAMP.restPrice} gold: each unit regains ${percent(CAMP.restShare)} of its full strength, and hurt heroes recover. Scouts cost ${CAMP.scoutPrice}. With them, a hazard’s die is rolled twice and the better kept, and the enemy’s best unit that has no hero comes on only in turn ${CAUGHT_UNTIL}. A unit for hire costs ${percent(CAMP.hireShare)} of its worth. Any unit or hero may stay in camp, and some must where the field has no room for all. A unit that stays regains up to ${percent(BENCH_REST)} of its full strength.`,
  },
  {
    id: 'events',
    title: 'Events and dilemmas',
    gapFill:
      'One event is drawn for each turn on a map, and after each battle in a chain, or in a club that has a table of them. None comes twice until all have come. Among three or more nations, at least half befall people. A dilemma offers choices, each with its effects told, and a choice that can go wrong rolls one die. A choice that the side cannot pay for is closed. One that is left unanswered is made by the computer, when the forces march or the next event comes; a chain waits for it.',
  },
  {
    id: 'league',
    title: 'A club’s books',
    gapFill:
      'Any sides fight in any order, alone or as allies. Unless the umpire says otherwise a win counts 3 and a draw 1, and sides level on points are placed by wins. Under built-in rules, each unit that survives a battle gains replacements up to a quarter of its full strength. With no built-in rules, the aftermath’s tables start switched off.',
  },
  {
    id: 'buying-back',
    title: 'Buying units back',
    gapFill:
      'In a club with built-in rules, a unit that was wiped out can be bought back at full strength for 2 gold. It keeps its honours, and loses the experience that it had won. A side with less gold pays what it has, even if that is nothing. When the computer runs a league, each side pays its ransoms and buys back its units before every battle.',
  },
  ...MAP_RULES,
  {
    id: 'aftermath',
    title: 'The aftermath',
    gapFill:
      'What follows a battle is drafted with dice that the campaign fixes, however the battle was fought. You may change the draft, and it is then applied once and whole. The last aftermath can be taken back, and any can be corrected. A unit’s strength is always what it began with, less its losses, plus its returns and recruits.',
  },
  {
    id: 'corrections',
    title: 'Corrections',
    gapFill:
      'A corrected battle and all that came after it are worked out again with the same dice. In a chain or on a map, once the war has gone on, the road taken stays, and with it the ground won, the men who returned and the captives. Gold, experience and honours still go to the true winner. A side that has already spent the spoils owes them.',
  },
  {
    id: 'returns',
    title: 'Returns',
    gapFill:
      'Roll a die for each lost stand or model. It returns on a 4 or more, or on a 3 or more for the side that holds the field. A unit wiped out rolls nothing: it is gone, and stays in the chronicle.',
  },
  {
    id: 'experience',
    title: 'Experience',
    gapFill:
      'A unit earns 1 for fighting, 1 for winning, and 1 for each enemy unit that it destroys or puts to flight. Levies become regulars at 3, and veterans at 9. In Madison Hill a levy has 1 less Courage and Willpower and a veteran 1 more, and at 18 an elite also hits one easier.',
  },
  {
    id: 'recruits',
    title: 'Replacements',
    gapFill:
      'If half or more of a unit is new men, it keeps only the old hands’ share of its experience, and may lose its quality.',
  },
  {
    id: 'honours',
    title: 'Honours',
    gapFill:
      'A unit that survives earns a named honour for breaking two enemies in one battle; for losing three quarters of its strength in a victory; for breaking an enemy in a victory at no loss; and for fighting five battles. Each is won once, and is for glory alone.',
  },
  {
    id: 'promotion',
    title: 'Promotions',
    gapFill: `A hero who rises a level may take one of two gifts, drawn by lot, in place of that level’s point of command. They are ${listed((STANDARD_TABLES.gifts ?? []).map((gift) => `${gift.name} (${markInWords(gift)})`))}. A unit that rises in quality takes one of two names, drawn by lot. They are ${listed((STANDARD_TABLES.perks ?? []).map((perk) => `${perk.name} (${perkInWords(perk).toLowerCase()})`))}. The computer’s heroes take the command, and its units the first name.`,
  },
  {
    id: 'levels',
    title: 'Heroes',
    gapFill: `A hero earns 1 for fighting and 1 for winning. He gains a level, and a point of command, at 2, 5, 8 and 13, and a trait at level 4. ${growthIn(catalog)} The computer fights in the temperament of the hero who commands.`,
  },
  {
    id: 'fate',
    title: 'A fallen hero',
    gapFill:
      'Roll 2d6. On 2 he is dead. On 3 or 4 he has a lasting wound. On 5 he is captured if his side lost, and otherwise misses the next battle, as he does on 6 to 8. On 9 to 11 he recovers, and on 12 he recovers with a trait. Some heroes carry a curse, which falls on the commander of the army that strikes them down.',
  },
  {
    id: 'duels',
    title: 'Duels',
    text: `Heroes may settle a challenge with ${catalog.duellingGame().name.replace(/^The/, 'the')}.`,
    gapFill:
      'Both must be fit, and on a map no more than a march apart. Each fights at most one duel between battles or marches. Where a leader’s death loses the war, the computer’s leader answers only if he is bold. Prowess adds to skill, command to fate points, and hardiness makes him big. Afterwards the dead are dead, the wounded miss a battle, and whoever went down rolls as a fallen hero. Experience and curses come as they do from a battle.',
  },
  {
    id: 'haunting',
    title: 'The haunting',
    gapFill:
      'As an event, Glam comes for one fit hero, who meets him in the haunted hall with a wrestler’s skill and a short sword. If the moon shows, the hero is cursed for good. A haunting that has not been faced when the armies march is fought by the computer.',
  },
  {
    id: 'heirs',
    title: 'Heirs',
    gapFill:
      'A dead hero’s relics pass to his heir, or else to the senior hero of his side. When a leader is dead or captured, his heir takes the command. If he has none in the field, a successor may come, with his traits and half his experience.',
  },
  {
    id: 'ransom',
    title: 'Gold and ransom',
    gapFill:
      'A campaign may call its gold by another name. A victory brings 3 gold. A captive comes home when his side pays his captor 3 gold for each of his levels. A leader then takes back his command. On a map, the computer pays as soon as it can.',
  },
];
