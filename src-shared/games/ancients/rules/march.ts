import { refuse } from '../../../core/rules/rules';
import { noRoom } from '../../../kit/deployment';
import type { MovementRules, Refusing } from '../../../kit/march/steps';
import type { Arc } from '../../../space/contact';
import type { Obstacle } from '../../../space/sweep';
import { evolve } from './evolve';
import type { Options } from './options';
import { surroundingsOf, type State, type Unit } from './state';
import { isFormed, isLight, isMounted, isPhalanx, moveOf, stationOf } from './troops';

/** Half the move; all of it for a phalanx; and light troops have one for nothing. */
export function pivotCost({ troop }: Unit, pivotsMade: number, options: Options): number {
  if (isPhalanx(troop)) return moveOf(troop, options);
  return isLight(troop) && pivotsMade < options.freePivots ? 0 : moveOf(troop, options) * options.pivotCost;
}

export function chargeBarred(unit: Unit, enemy: Unit, arc: Arc): Refusing | null {
  if (isMounted(unit.troop) && enemy.troop.arm === 'elephant') {
    return refuse('horses-fear-elephants', 'Horses will not charge an elephant.', 'elephants');
  }
  if (!isFormed(unit.troop) && isFormed(enemy.troop) && arc === 'front') {
    return refuse('skirmishers-hang-back', 'Skirmishers never charge formed troops in front.', 'skirmishers');
  }
  return null;
}

export function blockedBy(obstacle: Obstacle<Unit>, unit: Unit): Refusing {
  return obstacle.kind === 'ground' && unit.troop.arm === 'chariots'
    ? refuse('open-ground-only', 'Chariots keep to open ground.', 'chariots')
    : noRoom(obstacle);
}

export const MOVEMENT_RULES: MovementRules<State> = {
  surroundingsOf,
  distanceFromCentre: ({ troop }) => stationOf(troop),
  blockedBy,
  paceOf: ({ options }, { troop }) => moveOf(troop, options),
  pivotCost: ({ options }, unit, pivotsMade) => pivotCost(unit, pivotsMade, options),
  chargeBarred,
  isOfTheLine: ({ troop }) => troop.arm === 'heavy-infantry',
  holdsGround: ({ troop }) => isFormed(troop) && troop.arm !== 'chariots',
  moverIn: ({ phase, threats, waiting }) =>
    phase === 'movement' && threats.length === 0 ? (waiting[0] ?? null) : null,
  evolve,
};
