import type { Refusal } from '../../core/refusal';
import { refuse } from '../../core/rules/rules';
import type { TableUnit } from '../../kit/forces';
import type { Obstacle } from '../../space/sweep';

export function blockedBy(obstacle: Obstacle<TableUnit>, unit: TableUnit): { refusal: Refusal } {
  if (obstacle.kind === 'edge') return refuse('off-table', 'A unit may not leave the table there.', 'ground');
  if (obstacle.kind === 'piece')
    return refuse('blocked', `There is no room: ${obstacle.piece.name} would be in the way.`, 'ground');
  return refuse('impassable', `That ground is closed to ${unit.name}.`, 'terrain');
}

export function tooFar(unit: TableUnit, allowance: string): { refusal: Refusal } {
  return refuse('too-far', `${unit.name} cannot get there with a move of ${allowance}.`, 'ground');
}
