// A turn that is a fixed run of phases. Each has tasks that are carried out by themselves, and then sides that choose.
import type { EventRecorder } from '../core/rules/event-recorder';
import type { SideId } from '../core/side';

export interface Phased {
  phase: string;
  waiting: SideId[];
  tasks: unknown[];
}

export type PhaseEvent<S extends Phased> =
  { type: 'phaseBegan'; phase: S['phase']; waiting: SideId[]; tasks: S['tasks'] } | { type: 'taskDone' };

type Recording<S extends Phased> = Pick<
  EventRecorder<S, PhaseEvent<S> | { type: 'sideFinished'; side: SideId }>,
  'state' | 'record'
>;

/** Phases in their order, each with what it sets going as it begins. */
export type Sequence<S extends Phased, Recorder> = {
  [Phase in S['phase']]?: (state: S, recorder: Recorder) => Partial<Pick<S, 'waiting' | 'tasks'>>;
};

export function evolvePhases<S extends Phased>(state: S, event: PhaseEvent<S>): S {
  return event.type === 'taskDone'
    ? { ...state, tasks: state.tasks.slice(1) }
    : { ...state, phase: event.phase, waiting: event.waiting, tasks: event.tasks };
}

export function beginPhase<S extends Phased, Recorder extends Recording<S>>(
  recorder: Recorder & { state: S },
  sequence: Sequence<S, Recorder>,
  phase: S['phase'],
): void {
  const { waiting = [], tasks = [] } = sequence[phase]?.(recorder.state, recorder) ?? {};
  recorder.record({ type: 'phaseBegan', phase, waiting, tasks });
}

/** Begins the phase that follows the present one, and says whether the sequence had any. */
export function beginNextPhase<S extends Phased, Recorder extends Recording<S>>(
  recorder: Recorder & { state: S },
  sequence: Sequence<S, Recorder>,
): boolean {
  const phases = Object.keys(sequence);
  const next = phases.find((_, at) => phases[at - 1] === recorder.state.phase);
  if (next !== undefined) beginPhase<S, Recorder>(recorder, sequence, next);
  return next !== undefined;
}

/**
 * Carries out the first task, or else passes over a side with nothing to choose. It says whether there was either.
 * A game that does several tasks at once strikes them off itself.
 */
export function goOnWithPhase<S extends Phased>(
  recorder: Recording<S>,
  carryOut: (task: S['tasks'][number]) => void,
): boolean {
  const { tasks, waiting } = recorder.state;
  const [[task], [side]] = [tasks, waiting];
  if (task !== undefined) {
    carryOut(task);
    if (recorder.state.tasks.length >= tasks.length) recorder.record({ type: 'taskDone' });
  } else if (side !== undefined) recorder.record({ type: 'sideFinished', side });
  return task !== undefined || side !== undefined;
}
