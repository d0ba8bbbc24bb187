import { listed, percent, sentenceCase } from '../../core/words';
import type { Paragraph } from '../../kit/rulebook';
import { TROOP_KIND_NAMES, TROOP_KINDS } from '../../rosters/troop-kinds';
import { KIND_MIGHT, QUALITY_STEP } from '../battle/paper-might';
import { CLOSE_GROUNDS, QUICK } from '../battle/quick-battle';
import { OVERMIGHTY } from '../computer/council';
import { HOPELESS } from '../computer/meetings';
import { STORM } from '../map-turn/march';
import { TOLLS } from '../map/attrition';
import { HELP_COMES } from '../map/meeting';
import { CHARACTER_HINTS } from '../map/motives';
import { SCOUTS } from '../map/orders';
import { MILITIA } from '../map/raising';
import { AIM_GOLD, OLD_AGE } from '../map/rulers';
import { REPORTS_LAST } from '../map/sight';
import { SHORT_LINE } from '../map/supply';
import { NOTICE, TRUCE } from '../map/treaties';
import { WINTER_REST } from '../map/turn';
import { WAR_TABLES } from '../tables';
import { TURNS_A_YEAR } from '../template/calendar';
import { CHARACTERS } from '../template/rulers';

const gapFill = (id: string, title: string, ...sentences: string[]): Paragraph => ({
  id,
  title,
  gapFill: sentences.join(' '),
});

const kindsInWords = (): string =>
  listed(TROOP_KINDS.map((kind) => `${TROOP_KIND_NAMES[kind].toLowerCase()} ${KIND_MIGHT[kind]}`));

/** The figures are those that the rules use, so the two cannot part. */
export const MAP_RULES: readonly Paragraph[] = [
  gapFill(
    'turn',
    'A turn on the map',
    'Each turn after the first brings income and an event, which under fog may be known only to the side that it befalls.',
    'Every side then gives orders, and all forces march at once.',
    'Where enemies meet there is a battle; of two who meet on a road, the weaker is driven back and fought where it started.',
    'A force takes a place that is nobody’s or an enemy’s by standing in it unopposed.',
    'Battles in which no person has a part are settled first, and by themselves.',
  ),
  gapFill(
    'orders',
    'Orders',
    'March: one road a turn, until the force arrives or has to fight. Hold: stay and fight.',
    'Retreat: stay, but fall back without a fight or a loss if the enemy comes.',
    'Recruit: stay, and at the end of the turn buy replacements for up to half of each unit, at half the price of new men.',
  ),
  gapFill(
    'forces',
    'Forces',
    'Forces in one place can be split and joined freely, and fight together. A battle has two camps.',
    'Any other nation that is there joins a camp if it is at war with the other one, and with nobody in that one.',
    'The attacker’s road gives his table edge. A force that came by another road arrives on that flank in turn 2, as reserves do from the rear.',
    'The loser falls back, or the attacker after a draw; with nowhere to go, he surrenders.',
  ),
  gapFill(
    'meeting',
    'When forces meet',
    'Before a battle is begun, each side may stand, send for help or withdraw.',
    `Help is any force of its own, or of a computer ally, that is one road away and has neither marched nor met an enemy. Each comes on a ${HELP_COMES} or more, and is sent for only once.`,
    `A force that withdraws falls back as a loser would, and leaves ${percent(TOLLS.rearguard)} of its strength behind, rounded up.`,
    `A camp that would face ${HOPELESS} times its might, even with all its help, withdraws at once, or with nowhere to go, surrenders.`,
  ),
  gapFill(
    'raising',
    'Raising units',
    'A place that gives recruits can raise one new unit a turn, for what it is worth in gold.',
    'It must be in supply and not under siege, and gives nobody in the turn after it is taken.',
  ),
  gapFill(
    'supply',
    'Supply',
    'A place is in supply if its side’s own places join it to the capital, and only then does it pay.',
    'If the capital has fallen, any place that gives recruits will do.',
    'A force is in supply at such a place or an ally’s, or next to one. Cut off, it cannot recruit, and none of its losses return.',
  ),
  gapFill(
    'upkeep',
    'Upkeep and long lines',
    'Where a map has upkeep, each unit costs that share of its price every turn. If the pay falls short, the weakest unit deserts. Units can be sent home instead.',
    `A place more than ${SHORT_LINE} roads from the capital pays only half. A force that is so far off, fed by an ally or cut off costs half as much again.`,
    `Forces that stay or march together with more units than one force can have lose ${percent(TOLLS.crowding)} of their strength. Coming together by different roads costs nothing.`,
  ),
  gapFill(
    'militia',
    'Levies for the invaded',
    `Where a map has them, a nation is given one of its cheapest units for each of its first places that an enemy holds or besieges, until it has ${MILITIA.most}.`,
    `They gather at its richest free place, at most once in ${MILITIA.every} turns. They draw no pay, and go home when it is at peace with all.`,
  ),
  gapFill(
    'walls',
    'Walls',
    'A walled place does not fall at once. The enemy must stand there for as many more turns as it has walls, and starts again if he leaves or is driven off.',
  ),
  gapFill(
    'winter',
    'Seasons and winter quarters',
    `Where a map has a calendar, a year has ${TURNS_A_YEAR} turns, and the last is winter.`,
    `A force that stays through it in its own or an ally’s place regains up to ${percent(WINTER_REST)} of each unit for nothing. Any other loses ${percent(TOLLS.winter)}.`,
    'By the spring, every court has heard who holds each place.',
  ),
  gapFill(
    'sea',
    'Sea crossings',
    `A crossing counts as a road, but it is closed in winter, and no help comes by it. A force that sails rolls a die, and on a ${STORM} loses ${percent(TOLLS.storm)} in a storm.`,
  ),
  gapFill(
    'fog',
    'Fog of war',
    'A side sees the places that it or an ally holds or has a force in, and those one road away. Elsewhere it knows only who held a place when it last looked.',
    'Wars and treaties are known to all, and so is who won each battle. The computer is held to the same.',
  ),
  gapFill(
    'scouts',
    'Scouts and old reports',
    `For ${SCOUTS.price} gold, scouts show a place up to ${SCOUTS.reach} roads beyond a side’s sight, and those next to it, for the rest of the turn.`,
    `A force that has gone out of sight is remembered where it was last seen, for ${REPORTS_LAST} turns.`,
  ),
  gapFill(
    'diplomacy',
    'War and peace',
    'Where a map has treaties, two nations are at war, at peace or allied. A nation’s land is closed to those at peace with it, unless the two have given each other passage.',
    'War takes effect as it is declared. A nation may make one proposal to each other nation in a turn. The computer answers at once, and a person before he ends his turn.',
    `A peace leaves each with what it holds, sends home the armies in the other’s land, and is a truce for ${TRUCE} more turns.`,
    'Tribute brings the same truce, and for as long it costs a fifth of what the payer’s land gave at the start.',
    `An alliance can be given up with ${NOTICE} turns of truce. A ruler who attacks an ally or breaks a truce is an oathbreaker, whom the computer will trust only against a common danger.`,
  ),
  gapFill(
    'rulers',
    'Rulers',
    ...CHARACTERS.map(
      (character) => `${sentenceCase(character)}: ${CHARACTER_HINTS[character].toLowerCase()}`,
    ),
    `A ruler’s aim steers the computer’s wars, and gaining it brings any nation ${AIM_GOLD} gold.`,
    `After each winter a ruler dies if 2d6 come to no more than 1, plus 1 for each five years that he is past ${OLD_AGE}. He may also fall in battle. His heir follows, with a character and an aim of his own. The last of a dynasty reigns on.`,
  ),
  gapFill(
    'leagues',
    'Leagues against the leader',
    `A nation whose places are worth ${OVERMIGHTY} times the average of the others is feared by all.`,
    'The computer’s rulers then leave its alliance, refuse it peace, settle their own quarrels and make war on it together. In the last year they turn on any leader.',
  ),
  gapFill(
    'victory',
    'Winning on the map',
    'Each map says whether a side is put out by the loss of its capital or the death of its leader, and what worth of places wins at once.',
    'A side with no army, and no way to raise one, is out, as is a nation among several that has no land. Its places become nobody’s, and the last side left has won.',
    'After the last turn, the side whose places are worth most has won. Among three or more, a tie goes to the greater income.',
  ),
  gapFill(
    'war-tables',
    'The aftermath on a map',
    `The winner has the ground for his reward. Unless the map says otherwise, lost men return on a ${WAR_TABLES.returns.needs} or more for both sides, winning earns no more experience than fighting, and a victory brings ${WAR_TABLES.spoils} gold.`,
  ),
  gapFill(
    'paper',
    'Paper armies',
    'A paper unit has a name, a kind, a strength and a might, which is also its price.',
    `If its list gave points, might follows them, so that the average unit has 10. Otherwise it goes by kind: ${kindsInWords()}.`,
    `Might falls with losses, and changes by ${percent(QUALITY_STEP)} for each quality above or below regular.`,
  ),
  gapFill(
    'quick-battle',
    'The quick resolver',
    `Add up each army’s might. In ${listed(CLOSE_GROUNDS, 'or')}, horse, guns and armour count ${percent(QUICK.ground)} less, and light foot as much more.`,
    `Add ${percent(QUICK.home)} on its own ground, and ${percent(QUICK.command)} for a commander and again for each point of his command. Take off ${percent(QUICK.cutOff)} if it is cut off.`,
    `In each clash both roll 2d6, and the stronger adds 1 for each full ${percent(QUICK.edgeEvery)} by which it is stronger, up to ${QUICK.mostEdge}. There are three clashes, unless an army wins two, and the army that has won more has the battle.`,
    `An army loses ${percent(QUICK.losses.lost)} for a clash lost, ${percent(QUICK.losses.tied)} for a tie and ${percent(QUICK.losses.won)} for a win, times the odds against it, up to one and a half. The beaten army loses ${percent(QUICK.losses.pursuit)} more.`,
    `Each unit takes a half, the whole or one and a half of that share, by lot, and a clash lost by ${QUICK.rout} or more destroys one unit.`,
    `A hero falls on 2d6 of ${QUICK.heroFalls.otherwise} or less, or ${QUICK.heroFalls.beaten} or less if his army is beaten.`,
  ),
  gapFill(
    'scaling',
    'Scaling a battle',
    'If the larger army has more units or figures than you own, both shrink by the same share. The units that are most alike are joined first, and of those the smallest.',
    'The campaign’s units then lose the same share as the unit that stood for them, and are wiped out only if it is.',
  ),
];
