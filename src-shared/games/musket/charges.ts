import type { Dice } from '../../core/dice/dice';
import type { Roll, Test } from '../../core/dice/roll';
import { groundGiven, type ForcedMoveKind } from '../../kit/bodies/body';
import { isFighting, unitOf } from '../../kit/forces';
import { foesOf, frontsOf } from '../../kit/melee';
import type { Recorder } from './evolve';
import { directDice, rangeOf, volley } from './fire';
import { reformed, MOVEMENT_RULES, type Reforming } from './movement';
import type { Options } from './options';
import { tagsOf } from './rolls';
import type { Event, State, Unit } from './state';

/** The unit that a charger has reached, while its charge still stands. */
export function quarryOf(state: State, charger: Unit): Unit | undefined {
  return charger.turn.charged ? frontsOf(state, charger)[0]?.enemy : undefined;
}

/** A unit that was in a melee already has its hands full. */
function isFree(state: State, unit: Unit): boolean {
  return foesOf(state, unit).every((foe) => foe.turn.charged);
}

/** The square that the foot whom this unit has charged could try to form. */
export function squareAgainst(state: State, charger: Unit): Reforming | null {
  const target = charger.troop.arm === 'horse' && quarryOf(state, charger);
  const change =
    target && target.troop.arm === 'foot' && isFree(state, target) && reformed(state, target, 'square');
  return change && !('refusal' in change) ? change : null;
}

function drawOff(recorder: Recorder, id: string, inches: number, drive: ForcedMoveKind): boolean {
  const to = groundGiven(MOVEMENT_RULES, recorder.state, unitOf(recorder.state, id), inches);
  if (to) recorder.record({ type: 'unitDriven', unit: id, to, drive });
  return to !== null;
}

/** A charger with no room to fall back stays, and fights without the force of a charge. */
function fail(recorder: Recorder, id: string, why: Extract<Event, { type: 'chargeFailed' }>['why']): void {
  recorder.record({ type: 'chargeFailed', unit: id, why });
  drawOff(recorder, id, recorder.state.options.recoil, 'gave-ground');
}

/** Whether a unit that is charged by this one has a shot at it. */
export function firesAtCharge(state: State, target: Unit, frontal: boolean): boolean {
  return rangeOf(state, target) > 0 && !target.turn.defended && (frontal || target.formation === 'square');
}

/** Skirmishers run if they can. Others fire, and a charge that they disrupt falters. */
export function defend(recorder: Recorder, id: string, dice: Dice): void {
  const { state } = recorder;
  const charger = unitOf(state, id);
  const target = quarryOf(state, charger);
  if (!target || !isFree(state, target)) return;
  if (target.troop.arm === 'skirmishers' && !target.disrupted && charger.troop.arm !== 'horse') {
    if (drawOff(recorder, target.id, MOVEMENT_RULES.paceOf(state, target), 'withdrew'))
      return recorder.record({ type: 'chargeFailed', unit: id, why: 'evaded' });
  }
  if (!firesAtCharge(state, target, frontsOf(state, charger)[0]?.arc === 'front')) return;
  volley(recorder, target, charger, 'defensive', directDice(state, target), dice);
  const after = unitOf(recorder.state, id);
  if (isFighting(after) && after.disrupted) fail(recorder, id, 'faltered');
}

/** Passed if the square holds. */
export function rollForSquare(
  who: Pick<Test, 'side' | 'roller' | 'tags'>,
  { squareHolds }: Options,
  dice: Dice,
): Roll {
  return dice.roll({ ...who, name: 'musket.square', needs: squareHolds });
}

export function close(recorder: Recorder, id: string, dice: Dice): void {
  const { state } = recorder;
  const charger = unitOf(state, id);
  const square = quarryOf(state, charger);
  if (charger.troop.arm !== 'horse' || square?.formation !== 'square') return;
  const roll = rollForSquare(
    { side: square.side, roller: square.id, tags: tagsOf(square) },
    state.options,
    dice,
  );
  recorder.record({ type: 'squareCharged', unit: id, square: square.id, roll });
  if (roll.passed) fail(recorder, id, 'square');
}
