import type { Dice } from '../../../core/dice/dice';
import { isFighting, unitOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { conditionChanged } from './conditions';
import { rollCourage, tagsOf } from './courage';
import type { Event } from './events';
import type { Recorder } from './evolve';
import { isRegiment } from './profiles';
import type { State, Unit } from './state';
import { fullVigor, has, isSteady } from './units';

/** The Vigor that could still come back to the colours. */
export function stragglersOf({ options }: State, unit: Unit): number {
  if (!isRegiment(unit.profile) || has(unit, 'undead')) return 0;
  const allowed = Math.floor(unit.suffered * options.rallyShare) - unit.rallied;
  return Math.max(0, Math.min(allowed, fullVigor(unit) - unit.vigor));
}

/** Whether it takes a Courage roll in the rally phase: to stop fleeing, or to gather its stragglers. */
export function mayRally(state: State, unit: Unit): boolean {
  if (!isFighting(unit)) return false;
  if (unit.broken) return unit.broken.turn < state.turn;
  return (
    stragglersOf(state, unit) > 0 && !unit.turn.moved && isSteady(state, unit) && !isInMelee(state, unit)
  );
}

export function regain(
  recorder: Recorder,
  unit: Unit,
  cause: Extract<Event, { type: 'vigorRegained' }>['cause'],
  dice: Dice,
): void {
  const most = cause === 'rally' ? stragglersOf(recorder.state, unit) : fullVigor(unit) - unit.vigor;
  const roll = dice.roll({
    name: 'madison-hill.recovery',
    side: unit.side,
    roller: unit.id,
    sides: cause === 'raising' ? 6 : 3,
    tags: [...tagsOf(unit), cause],
  });
  const vigor = Math.max(0, Math.min(most, roll.total));
  recorder.record({ type: 'vigorRegained', unit: unit.id, vigor, cause, roll });
}

export function rally(recorder: Recorder, id: string, dice: Dice): void {
  const unit = unitOf(recorder.state, id);
  const roll = rollCourage(recorder.state, unit, 'rally', [], dice);
  recorder.record({ type: 'rallyTested', unit: id, roll });
  if (!roll.passed) return;
  if (unit.broken) recorder.record(conditionChanged(unit, 'broken', false, recorder.state.turn));
  else regain(recorder, unit, 'rally', dice);
}
