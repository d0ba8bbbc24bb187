import { FIELD_PARAGRAPHS, HOW_TO_CHARGE, HOW_TO_WIN } from '../../kit/bodies/paragraphs';
import type { Paragraph } from '../../kit/rulebook';
import { label, OURS, tableFigure, THEIRS, way } from '../../kit/rulebook-diagram';
import type { Figures } from '../../scene/table/piece';
import { PAST_THE_MIDDLE, TOO_NEAR } from './rules/deployment';
import { BENDING } from './rules/morale';
import { RESERVE_GAP } from './rules/powers';
import { figuresOf, TROOPS } from './rules/troops';

function troops(troop: string): Figures {
  return figuresOf(TROOPS.troopOf({ troop }), false);
}

const envelopment: Paragraph['figure'] = () => ({
  caption: 'The centre bends and draws the enemy on, and both wings turn inward.',
  picture: tableFigure(
    [
      [troops('legionaries'), { x: 12, y: 5.2, facing: 180 }, THEIRS],
      [troops('warband'), { x: 12, y: 7.2, facing: 0 }, OURS],
      [troops('hoplites'), { x: 4.5, y: 5, facing: 90 }, OURS],
      [troops('hoplites'), { x: 19.5, y: 5, facing: 270 }, OURS],
    ],
    [
      way({ x: 6, y: 5 }, { x: 9.4, y: 5 }),
      way({ x: 18, y: 5 }, { x: 14.6, y: 5 }),
      ...label('Bend', 12, 9.6),
      ...label('Envelop', 4.5, 1.4),
      ...label('Envelop', 19.5, 1.4),
    ],
  ),
});

export const RULEBOOK: readonly Paragraph[] = [
  {
    id: 'troops',
    title: 'Units',
    text: 'A unit is one piece that takes hits, and no models come off. It has dice for the clash, for sustained melee, and for short and long range; a save; and stamina. Bigger units have more dice and stamina. It may be disordered until next turn, or shaken, when it fights badly.',
    gapFill:
      'Dice hit on {hitOn}+, with +1 for charging and −1 for being shaken or disordered. A 1 always fails, and a 6 always passes. Each hit allows a save, unless that would need more than 6. A unit is shaken at its stamina, and destroyed at twice that. Disorder lasts to the end of the next turn. A large unit has 2 more melee dice and stamina, and a small one 2 fewer. Any other test is 2d6, passed on {testOn}+, with +1 for veterans and −1 for levies.',
    rolls: ['generals.save', 'generals.test'],
  },
  {
    id: 'command',
    title: 'Command points',
    text: 'A general spends a scarce resource on powers, which sit on top of ordinary movement and combat. Troops always move as told, and no failed roll leaves them standing. Some powers belong only to certain generals or troops.',
    gapFill:
      'He has a rating of 2 to 5, gets that many points each turn, and may carry {carryOver} over. He reaches {reach}" from his unit. Powers are used in his own side’s movement, each once a turn on any one unit. Of the generals who reach it, the one with most points pays.',
    options: ['command'],
  },
  {
    id: 'bids',
    title: 'Bids and swaps',
    text: 'The generals bid in secret. The loser deploys first, and the winner picks who moves first. After both have deployed, two units may be swapped.',
    gapFill:
      'A side has twice its best general’s rating for these, and what it does not spend is lost. Both bids are paid, and equal ones are rolled off. The choice of who moves first holds for the whole battle. A swap costs {swapCost}.',
    rolls: ['generals.roll-off'],
  },
  {
    id: 'deployment',
    title: 'Deployment',
    gapFill:
      'In its turn to deploy, a side may move and turn its units within its zone. Reinforcements form up on their edge as their turn begins.',
  },
  {
    id: 'ambush',
    title: 'Ambush',
    text: 'One unit waits under any of three markers, and its owner says which only when he springs it.',
    gapFill: `It costs {ambushCost}, and the best general must know how. The markers lie at most ${PAST_THE_MIDDLE}" past the middle of the table. It is sprung in its side’s movement, facing the nearest enemy but not within ${TOO_NEAR}" of one, and may move at once. It can be committed from its own edge instead.`,
  },
  {
    id: 'turn',
    title: 'The turn',
    text: 'Both sides move in turn, then both shoot, then both fight.',
    gapFill: 'The losers then roll on the chart.',
  },
  {
    id: 'movement',
    title: 'Movement',
    text: 'Only a unit’s footprint matters, and lines stay together.',
    gapFill:
      'Foot and elephants move {footMove}", horse and chariots {horseMove}", and light horse {lightHorseMove}". Between pivots a unit goes straight ahead. A pivot costs half a move, but light troops have one free. They and their friends pass through each other. Chariots keep to open ground.',
  },
  FIELD_PARAGRAPHS.terrain,
  {
    id: 'charges',
    title: 'Charges',
    gapFill: `${HOW_TO_CHARGE} Horses will not charge elephants, nor light troops the front of formed ones.`,
  },
  {
    id: 'reserves',
    title: 'Reserves',
    text: 'Committing a reserve gives it an extra move, or brings it on from off the table. A worn unit in melee may be relieved by the fresh one behind it, which needs a test.',
    gapFill: `A reserve has no enemy within ${RESERVE_GAP}", and costs {commitCost} to commit. A relief costs {relieveCost}, passed or not. The fresh unit must be drilled, have fewer hits, be within 3" and not have moved; it takes the test. A unit that is struck in flank or rear cannot be relieved.`,
  },
  {
    id: 'stratagems',
    title: 'Stratagems',
    text: 'A unit that feigns retreat leaves its melee in good order, and the enemy tests or pursues in disorder. Units in melee may bend the line, giving ground on purpose and drawing the enemy after. A unit may open ranks, shifting sideways to widen the line or to let elephants through. A wing unit may envelop, turning inward for free.',
    gapFill: `Feigning costs {feignCost}, is for horse and light troops, and takes them back half a move. Bending costs {bendCost}, and adds ${BENDING} on the chart that turn. Neither is open to a unit that is struck in flank or rear, or has just charged. Opening ranks costs {openCost}, and is for drilled troops: they shift up to 3", and elephants fight them with half their dice that turn. Enveloping costs {envelopCost}. A wing is the outer quarter of the army, and a charge after it is judged from where the unit then stands. A general must know how to feign, to bend or to envelop.`,
    figure: envelopment,
  },
  {
    id: 'inspiration',
    title: 'Inspiration',
    text: 'A general inspires a unit near him to reroll a morale test, or rallies a hit or disorder off it.',
    gapFill:
      'Inspiring is for a roll on the chart. It costs {inspireCost}, and the second roll stands. Rallying costs {rallyCost}.',
  },
  {
    id: 'orders',
    title: 'Order rolls',
    text: 'This is the older way, in place of points and powers. Each general leads a division, and has a leadership of 5 to 10. Each move order is rolled against it: a success gives one, two or three moves by its margin, and a failure none. Without an order a unit makes only simple, obvious moves.',
    gapFill:
      'Roll 2d6 at or under. Under by 0 or 1 is one move, by 2 is two, and by more is three. One order may be for any units of his division. A failure ends his orders for the turn. A unit within {unorderedWithin}" of the enemy, or with no general, may make one move unordered. There are no bids, and the sides roll off.',
    rolls: ['generals.order'],
  },
  {
    id: 'shooting',
    title: 'Shooting',
    gapFill:
      'Both sides shoot at once, each unit at the nearest enemy that it can see in its front arc. Short range is {shortRange}", and long range {longRange}". Nobody shoots into or out of a melee. A 6 among the hits disorders. Cover adds 1 to saves.',
    rolls: ['generals.shooting'],
  },
  {
    id: 'melee',
    title: 'Melee',
    text: 'A unit uses its clash dice in the turn of a charge, and its sustained dice afterwards. One that is beside or behind a friend in melee supports it with its short-range dice.',
    gapFill:
      'Everyone strikes at once. A unit that is charged in front has its clash dice too. A supporter is within 1.5", is not in melee, and helps one friend; at most {supporters} help any one.',
    rolls: ['generals.melee'],
  },
  {
    id: 'flanks',
    title: 'Flanks and rear',
    gapFill:
      'A unit struck in flank or rear saves those hits at −1, has no support, and takes {flankPenalty} off on the chart. With no enemy in front it has half its sustained dice, and may use its move to turn and face.',
  },
  {
    id: 'morale',
    title: 'The chart',
    text: 'The loser of a melee rolls on a chart that can force it back.',
    gapFill:
      'A unit that took more hits than it dealt rolls 2d6, less the difference. On {holdsOn} or more it holds. On {goodOrderOn} or more it gives {groundGiven}" of ground, and the enemy follows. On less it does so disordered, and on {breaksOn} or less a shaken unit breaks. One that cannot give ground is disordered, and takes a hit.',
    rolls: ['generals.morale'],
  },
  {
    id: 'leaders',
    title: 'The general himself',
    text: 'If a general dies or runs, his units test morale.',
    gapFill:
      'He is always with a unit, and is lost with it. Once a turn he may ride to another within his reach. His division is the units nearest to him as the battle begins. If he joins his unit’s melees he adds {generalDice} dice, and dies on {generalFallsOn}+ on 2d6 after each round. A unit that fails the test for him is disordered, or breaks if it is shaken.',
    rolls: ['generals.risk'],
  },
  {
    id: 'victory',
    title: 'Victory',
    gapFill: `An army breaks at the end of a turn in which {breakAt%} of its units are gone or shaken. ${HOW_TO_WIN}`,
  },
  FIELD_PARAGRAPHS.umpire,
];

export const LABELS: Record<string, string> = {
  'generals.roll-off': 'roll-off',
  'generals.order': 'order',
  'generals.shooting': 'shooting',
  'generals.melee': 'melee',
  'generals.save': 'saves',
  'generals.morale': 'the chart',
  'generals.test': 'test',
  'generals.risk': 'the general’s risk',
  charging: 'charging',
  shaken: 'shaken',
  disordered: 'disordered',
  support: 'support',
  general: 'their general',
  turned: 'caught in flank or rear',
  flanked: 'struck in flank or rear',
  'open-ranks': 'against open ranks',
  cover: 'in cover',
  margin: 'difference in hits',
  bending: 'bending on purpose',
  levy: 'levies',
  veteran: 'veterans',
};
