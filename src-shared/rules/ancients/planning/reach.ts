import { blockAt } from '../../../field/block';
import { inchesFor } from '../../../field/ground';
import { pointFrom, roundFacing, seenFrom, towards, type Point } from '../../../field/pose';
import { obstacleAt, sweep, type Surroundings, type Sweep } from '../../../field/sweep';
import { isInMelee } from '../../../field/grips';
import { moveLeft, pivotCost } from '../march';
import { canStillMove } from '../movement';
import { findUnit, isFighting, surroundingsOf, unitsOf, type State, type Unit } from '../state';
import { questionOf } from '../turn';

const FAN_STEP = 6;

/** How far a unit could go after pivoting by so much, and what would stop it. Null if it cannot make the pivot. */
export function runAfter(
  state: State,
  around: Surroundings<Unit>,
  unit: Unit,
  degrees: number,
  allowance: number = moveLeft(state, unit),
): Sweep<Unit> | null {
  const facing = roundFacing(unit.facing + degrees);
  const turned = blockAt(unit, { x: unit.x, y: unit.y, facing });
  const cost = degrees === 0 ? 0 : pivotCost(unit, unit.turn.pivots, state.options);
  if (cost > moveLeft(state, unit)) return null;
  if (degrees !== 0 && obstacleAt({ ...around, pieces: around.solid }, turned)) return null;
  return sweep(around, turned, facing, inchesFor(state.table, turned, facing, allowance - cost));
}

/** The ground that a unit's front can reach, straight ahead or after one pivot. Empty if it cannot move. */
export function reachOf(view: State, unitId: string): Point[] {
  const unit = findUnit(view, unitId);
  if (!unit || !isFighting(unit) || isInMelee(view, unit) || !canStillMove(view, unit)) return [];
  const around = surroundingsOf(view, unit);
  const half = unit.width / 2;
  const ahead = (runAfter(view, around, unit, 0)?.inches ?? 0) + unit.depth / 2;

  const fan: Point[] = [];
  for (let degrees = FAN_STEP; degrees < 360; degrees += FAN_STEP) {
    const inches = runAfter(view, around, unit, degrees)?.inches ?? 0;
    const point = towards(unit, unit.facing + degrees, Math.max(half, inches + unit.depth / 2));
    const seen = seenFrom(unit, point);
    if (seen.ahead <= 0 || Math.abs(seen.right) > half) fan.push(point);
  }
  const mouth = (point: Point | undefined): number => (point ? seenFrom(unit, point).ahead : 0);
  return [
    pointFrom(unit, mouth(fan.at(-1)), -half),
    pointFrom(unit, ahead, -half),
    pointFrom(unit, ahead, half),
    pointFrom(unit, mouth(fan[0]), half),
    ...fan,
  ];
}

/** The units that may be moved now, of the side whose move it is. */
export function movableUnits(view: State): string[] {
  const question = questionOf(view);
  if (question?.about !== 'movement') return [];
  const units = question.sides.flatMap((side) => unitsOf(view, side));
  return units.filter((unit) => canStillMove(view, unit)).map((unit) => unit.id);
}
