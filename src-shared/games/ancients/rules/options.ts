import {
  breakingPoint,
  countOption as count,
  decimal,
  inchesOption as inches,
  turnLimit,
} from '../../../core/option-kinds';
import type { OptionsOf } from '../../../core/options';

export const OPTIONS = {
  breakAt: breakingPoint('stands that are lost'),
  turnLimit: turnLimit(20),

  heavyInfantryMove: inches('Heavy infantry move', 'Inches that heavy infantry move in a turn.', 4),
  lightInfantryMove: inches('Light infantry move', 'Inches that light infantry move in a turn.', 6),
  heavyCavalryMove: inches('Heavy cavalry move', 'Inches that heavy cavalry move in a turn.', 8),
  lightCavalryMove: inches('Light cavalry move', 'Inches that light cavalry move in a turn.', 10),
  chariotMove: inches('Chariot move', 'Inches that chariots move in a turn.', 8),
  elephantMove: inches('Elephant move', 'Inches that an elephant moves in a turn.', 6),
  pivotCost: decimal({
    label: 'Cost of a pivot',
    description: 'The share of its move that a pivot costs a unit. A phalanx always pays all of it.',
    default: 0.5,
    min: 0.1,
    max: 1,
  }),
  freePivots: count('Free pivots', 'Pivots that light troops make each turn at no cost.', 1, 0, 3),

  bowRange: inches('Bow range', 'Inches that bows shoot.', 12),
  slingRange: inches('Sling range', 'Inches that slings shoot.', 8),
  javelinRange: inches('Javelin range', 'Inches that javelins are thrown.', 4),
  hitsPerStand: count('Hits to remove a stand', 'Missile hits in one turn that remove a stand.', 2, 1, 4),
  coverBonus: count(
    'Cover',
    'What cover, or being uphill in a melee, adds to fight value, up to 6.',
    1,
    0,
    3,
  ),

  flankBonus: count('Flank attack', 'How much easier a unit is to hit in its flank or rear.', 1, 0, 3),
  chariotDice: count(
    'Chariot charge',
    'Dice for each stand of chariots in the turn that it charges.',
    2,
    1,
    4,
  ),
  elephantDice: count('Elephant dice', 'Dice that an elephant fights with.', 3, 1, 6),

  regularSteadiness: count('Regulars', 'What regulars take off their morale roll.', 1, 0, 6),
  veteranSteadiness: count('Veterans', 'What veterans take off their morale roll.', 2, 0, 6),
  turnAwayAt: count('Turning tail', 'The morale result at which a unit retreats facing away.', 4, 1, 7),
  cavalryRetreat: count('Cavalry retreat', 'How many times as far as foot beaten horse retreat.', 2, 1, 4),
  infantryFollowUp: inches('Infantry follow-up', 'The most inches that victorious foot follow up.', 3, 0),
  cavalryFollowUp: inches('Cavalry follow-up', 'The most inches that victorious horse follow up.', 6, 0),
  blockedRetreatLoss: count(
    'Blocked retreat',
    'Stands lost by a unit that cannot retreat all the way.',
    1,
    0,
    4,
  ),
};

export type Options = OptionsOf<typeof OPTIONS>;
