import { refuse } from '../../../core/rules/rules';
import { noRoom } from '../../../kit/deployment';
import { enemiesOf, isFighting } from '../../../kit/forces';
import type { MovementRules } from '../../../kit/march/steps';
import { gapBetween } from '../../../space/block';
import type { Surroundings } from '../../../space/sweep';
import { evolve } from './evolve';
import type { State, Unit } from './state';
import { isLight, isMounted, stationOf } from './troops';

function paceOf({ options }: State, { troop }: Unit): number {
  return !isMounted(troop) ? options.footMove : isLight(troop) ? options.lightHorseMove : options.horseMove;
}

/** Light troops and their friends pass through each other. */
function surroundingsOf(state: State, unit: Unit): Surroundings<Unit> {
  const pieces = state.units.filter((other) => isFighting(other) && other.id !== unit.id);
  const solid = pieces.filter(
    (other) => other.side !== unit.side || !(isLight(unit.troop) || isLight(other.troop)),
  );
  return { table: state.table, footing: unit.troop.arm === 'chariots' ? 'open' : 'any', pieces, solid };
}

/** The unit that its general is with, if he is on the table. */
export function generalOf(state: State, unit: Unit): Unit | undefined {
  return state.units.find(
    (other) => isFighting(other) && other.hero !== null && other.hero.id === unit.division,
  );
}

export function isWithin(state: State, unit: Unit, inches: number): boolean {
  return enemiesOf(state, unit.side).some((enemy) => gapBetween(unit, enemy) <= inches);
}

/** With points, troops always move as told. With order rolls they need an order, unless the enemy is near or they have no general. */
function movesOf(state: State, unit: Unit): number {
  const { turn } = unit;
  if (state.options.command === 'points') return turn.moves ?? 1 + Number(turn.powers.includes('commit'));
  return (
    turn.moves ??
    Number(
      turn.origin !== null || !generalOf(state, unit) || isWithin(state, unit, state.options.unorderedWithin),
    )
  );
}

export const MOVEMENT_RULES: MovementRules<State> = {
  surroundingsOf,
  distanceFromCentre: ({ troop }) => stationOf(troop),
  blockedBy: (obstacle, { troop }) =>
    obstacle.kind === 'ground' && troop.arm === 'chariots'
      ? refuse('open-ground-only', 'Chariots keep to open ground.', 'movement')
      : noRoom(obstacle),
  paceOf,
  allowanceOf: (state, unit) => paceOf(state, unit) * movesOf(state, unit),
  pivotCost: (state, unit, pivotsMade) =>
    isLight(unit.troop) && pivotsMade === 0 ? 0 : paceOf(state, unit) / 2,
  moveBarred(state, unit) {
    if (movesOf(state, unit) > 0) return null;
    return refuse(
      'no-order',
      unit.turn.moves === 0
        ? 'Its order did not get through.'
        : 'So far from the enemy, it needs an order to move.',
      'orders',
    );
  },
  chargeBarred({ troop }, enemy, arc) {
    if (isMounted(troop) && enemy.troop.arm === 'elephants')
      return refuse('horses-fear-elephants', 'Horses will not charge elephants.', 'charges');
    const formed = !isLight(enemy.troop) && enemy.troop.arm !== 'elephants' && arc === 'front';
    return isLight(troop) && formed
      ? refuse('light-troops-hang-back', 'Light troops never charge formed troops in front.', 'charges')
      : null;
  },
  isOfTheLine: ({ troop }) => troop.arm === 'foot',
  moverIn: ({ phase, waiting }) => (phase === 'movement' ? (waiting[0] ?? null) : null),
  evolve,
};
