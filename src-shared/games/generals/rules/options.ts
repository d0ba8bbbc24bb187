import {
  breakingPoint,
  countOption as count,
  inchesOption as inches,
  oneOf,
  turnLimit,
} from '../../../core/option-kinds';
import type { Option, OptionsOf } from '../../../core/options';

function cost(power: string, points: number): Option<number> {
  return count(`Cost of ${power}`, 'In command points.', points, 0, 10);
}

export const OPTIONS = {
  command: oneOf(['points', 'orders'], {
    label: 'Command',
    description: 'Generals spend points on powers; or, the older way, they roll to give each order.',
    default: 'points',
    names: { points: 'Points and powers', orders: 'Order rolls' },
  }),
  breakAt: breakingPoint('units that are gone or shaken'),
  turnLimit: turnLimit(14),

  footMove: inches('Foot move', 'Inches that foot and elephants move.', 6),
  horseMove: inches('Horse move', 'Inches that cavalry and chariots move.', 9),
  lightHorseMove: inches('Light horse move', 'Inches that light cavalry move.', 12),
  shortRange: inches('Short range', 'Inches within which a unit shoots with its short-range dice.', 6),
  longRange: inches('Long range', 'Inches within which it shoots with its long-range dice.', 18),

  hitOn: count('To hit', 'The score that a die needs, in shooting and in melee.', 4, 2, 6),
  supporters: count('Supporters', 'The most friends that can support one unit.', 2, 0, 4),
  flankPenalty: count(
    'Flank attack',
    'What a unit struck in flank or rear takes off its roll on the chart.',
    2,
    0,
    6,
  ),
  holdsOn: count('Holding', 'The result on the chart at which a beaten unit holds.', 8, 2, 13),
  goodOrderOn: count(
    'Giving ground in order',
    'The least result at which it gives ground without disorder.',
    6,
    2,
    13,
  ),
  breaksOn: count('Breaking', 'The result at or under which a shaken unit breaks.', 3, 0, 12),
  groundGiven: inches('Giving ground', 'Inches that a beaten or a bending unit goes back.', 2),
  testOn: count('Other tests', 'The score on 2d6 that passes any other test.', 7, 2, 12),

  reach: inches('A general’s reach', 'Inches from his unit within which he commands.', 12),
  carryOver: count('Points carried over', 'The most that a general keeps for the next turn.', 2, 0, 10),
  generalDice: count('A general in melee', 'Dice that he adds by joining it.', 2, 0, 6),
  generalFallsOn: count(
    'A general’s risk',
    'The score on 2d6 that kills a general who has joined a melee.',
    11,
    2,
    13,
  ),
  swapCost: cost('a swap', 2),
  ambushCost: cost('an ambush', 3),
  commitCost: cost('committing a reserve', 1),
  relieveCost: cost('relieving the line', 2),
  feignCost: cost('a feigned retreat', 2),
  bendCost: cost('bending the line', 1),
  openCost: cost('opening ranks', 1),
  envelopCost: cost('an envelopment', 2),
  inspireCost: cost('inspiring', 1),
  rallyCost: cost('rallying', 2),
  unorderedWithin: inches(
    'Moving unordered',
    'With order rolls, a unit this near the enemy may make one move without an order.',
    12,
    0,
  ),
};

export type Options = OptionsOf<typeof OPTIONS>;
