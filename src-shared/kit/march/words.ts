import { inches } from '../../core/words';
import { distance } from '../../space/pose';
import { unitOf } from '../forces';
import type { MarchState, UnitMoved } from './steps';

export const ARC_WORDS = {
  front: 'head on',
  left: 'in the flank',
  right: 'in the flank',
  rear: 'in the rear',
};

/** What follows the unit's name, and the paragraph behind it. */
export function moveInWords(event: UnitMoved, before: MarchState): [says: string, rule: string] {
  const unit = unitOf(before, event.unit);
  if (event.faced !== null) return [`turn to face ${unitOf(before, event.faced).name}.`, 'flanks'];
  if (event.leftTable) return ['march off the table.', 'victory'];
  if (event.charge)
    return [`charge ${unitOf(before, event.charge.enemy).name} ${ARC_WORDS[event.charge.arc]}!`, 'charges'];
  const gone = distance(unit, event.to);
  if (gone < 0.05) return ['pivot where they stand.', 'movement'];
  return [`${event.pivots > unit.turn.pivots ? 'pivot and move' : 'advance'} ${inches(gone)}.`, 'movement'];
}
