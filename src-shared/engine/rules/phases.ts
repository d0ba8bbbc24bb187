// What each kind of phase sets going, and what is forgotten as one begins.
import type { SideId } from '../../core/side';
import { isFighting, opponentOf, unitsOf } from '../../kit/forces';
import { reactionsTo } from './charges';
import type { Recorder } from './evolve';
import { meleesIn } from './melee';
import type { Referee } from './referee';
import type { State, Task } from './state';
import { chooseTargets } from './volleys';

export function testsFor({ units }: State, sides: readonly SideId[], tests: readonly string[]): Task[] {
  return tests.length === 0
    ? []
    : units
        .filter((unit) => isFighting(unit) && sides.includes(unit.side))
        .flatMap(({ id }) => tests.map((test) => ({ kind: 'test', test, unit: id }) as const));
}

/** Those at the end of a turn, where melees have no phase of their own. */
export function closingMelees(referee: Referee, state: State): Task[] {
  return referee.game.phases.some(({ kind }) => kind === 'melees') ? [] : meleesIn(referee, state);
}

/** A turn's beginning is also a phase's. */
export function forgetCounters({ game }: Referee, recorder: Recorder, span: 'turn' | 'phase'): void {
  const lapsed = game.counters.flatMap(({ name, lasts }) =>
    lasts === span || lasts === 'phase' ? [name] : [],
  );
  for (const { id, counters } of lapsed.length > 0 ? recorder.state.units : []) {
    if (!lapsed.some((name) => Object.hasOwn(counters, name))) continue;
    const kept = Object.entries(counters).filter(([name]) => !lapsed.includes(name));
    recorder.record({ type: 'countersChanged', unit: id, counters: Object.fromEntries(kept) });
  }
}

/** The tasks of the phase that has just begun. Where both sides share it, the one that goes first has its own first. */
export function openPhase(referee: Referee, recorder: Recorder): Task[] {
  const { state } = recorder;
  const { kind, tests } = referee.phaseOf(state);
  const sides =
    state.playing === null ? [state.first ?? '', opponentOf(state, state.first ?? '')] : [state.playing];
  switch (kind) {
    case 'orders':
      return [];
    case 'volley':
      recorder.record(...chooseTargets(referee, state, sides));
      return [{ kind: 'volley' }];
    case 'charges':
      return sides
        .flatMap((side) => unitsOf(state, side))
        .flatMap((unit) => reactionsTo(referee, state, unit));
    case 'melees':
      return meleesIn(referee, state);
    case 'tests':
      return sides.flatMap((side) => testsFor(state, [side], tests));
  }
}
