import {
  breakingPoint,
  countOption as count,
  inchesOption as inches,
  turnLimit,
} from '../../core/option-kinds';
import type { OptionsOf } from '../../core/options';

export const OPTIONS = {
  breakAt: breakingPoint('stands that are lost'),
  turnLimit: turnLimit(16),

  lineMove: inches('Line move', 'Inches that foot move in line.', 4),
  columnMove: inches('Column move', 'Inches that foot move in column.', 6),
  squareMove: inches('Square move', 'Inches that a square moves.', 1, 0),
  cavalryMove: inches(
    'Cavalry move',
    'Inches that cavalry move in line. A column of them goes a sixth further.',
    12,
  ),
  skirmisherMove: inches('Skirmisher move', 'Inches that skirmishers move.', 6),
  gunMove: inches('Gun move', 'Inches that guns move.', 4),

  musketRange: inches('Musket range', 'Inches that muskets reach.', 8),
  rifleRange: inches('Rifle range', 'Inches that rifles reach.', 12),
  gunRange: inches('Gun range', 'Inches that guns reach.', 30),
  rateOfFire: count('Rate of fire', 'Dice for each gun that fires direct.', 2, 1, 6),
  templateWidth: inches('Template', 'Inches across the template of guns that fire at an area.', 3),
  musketSave: count('Save against muskets', 'The score that saves a stand from a musket’s hit.', 3, 2, 7),
  gunSave: count('Save against guns', 'The score that saves a stand from a gun’s hit.', 5, 2, 7),
  disruptAt: count('Hits to disrupt', 'Hits in one phase, saved or not, that disrupt a unit.', 3, 1, 12),

  squareHolds: count('A square holds on', 'The score on which cavalry fail to get into a square.', 2, 1, 7),
  chargeDice: count('Cavalry charge', 'Dice for each stand of cavalry in the turn that it charges.', 2, 1, 4),
  recoil: inches('Falling back', 'Inches that a beaten unit, or a charge that has failed, falls back.', 3),
};

export type Options = OptionsOf<typeof OPTIONS>;
