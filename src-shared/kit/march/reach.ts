import { blockAt } from '../../space/block';
import { inchesFor } from '../../space/ground';
import { pointFrom, roundFacing, seenFrom, towards, type Point } from '../../space/pose';
import { obstacleAt, sweep, type Surroundings, type Sweep } from '../../space/sweep';
import { findUnit, isFighting } from '../forces';
import { isInMelee } from '../melee';
import { canStillMove } from './march';
import { moveLeft, type MovementRules, type MarchState, type UnitIn } from './steps';

const FAN_STEP = 6;

/** How far a unit could go after pivoting by so much, and what would stop it. Null if it cannot make the pivot. */
export function runAfter<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  around: Surroundings<UnitIn<S>>,
  unit: UnitIn<S>,
  degrees: number,
  allowance: number = moveLeft(way, state, unit),
): Sweep<UnitIn<S>> | null {
  const facing = roundFacing(unit.facing + degrees);
  const turned = blockAt(unit, { x: unit.x, y: unit.y, facing });
  const cost = degrees === 0 ? 0 : way.pivotCost(state, unit, unit.turn.pivots);
  if (cost > moveLeft(way, state, unit)) return null;
  if (degrees !== 0 && obstacleAt({ ...around, pieces: around.solid }, turned)) return null;
  return sweep(
    around,
    turned,
    facing,
    inchesFor(state.table, turned, facing, allowance - cost, around.isSlow),
  );
}

/** The ground that a unit's front can reach, straight ahead or after one pivot. Empty if it cannot move. */
export function reachOf<S extends MarchState>(way: MovementRules<S>, view: S, unitId: string): Point[] {
  const unit = findUnit(view, unitId);
  if (!unit || !isFighting(unit) || isInMelee(view, unit) || !canStillMove(way, view, unit)) return [];
  const around = way.surroundingsOf(view, unit);
  const half = unit.width / 2;
  const ahead = (runAfter(way, view, around, unit, 0)?.inches ?? 0) + unit.depth / 2;

  const fan: Point[] = [];
  for (let degrees = FAN_STEP; degrees < 360; degrees += FAN_STEP) {
    const inches = runAfter(way, view, around, unit, degrees)?.inches ?? 0;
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
export function movableUnits<S extends MarchState>(way: MovementRules<S>, view: S): string[] {
  const side = way.moverIn(view);
  return view.units
    .filter((unit) => unit.side === side && canStillMove(way, view, unit))
    .map((unit) => unit.id);
}
