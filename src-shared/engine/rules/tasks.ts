// The queue of what has to be done before play goes on.
import { isFighting, unitOf } from '../../kit/forces';
import { isTrue } from '../file/formula';
import { askedBy } from './answers';
import { judge } from './effects';
import type { Recorder } from './evolve';
import type { Referee } from './referee';
import type { State, Task } from './state';

export function isDue(referee: Referee, state: State, task: Task): boolean {
  switch (task.kind) {
    case 'test': {
      const unit = unitOf(state, task.unit);
      return (
        isFighting(unit) && isTrue(referee.testNamed(task.test).when.value(referee.situationOf(state, unit)))
      );
    }
    case 'attempt':
    case 'deed':
      return isFighting(unitOf(state, task.deed.unit));
    case 'reactions':
    case 'result':
    case 'choice':
      return askedBy(referee, state, task) !== null;
    case 'volley':
      return state.aims.length > 0;
    default:
      return true;
  }
}

/** Sets the tasks that wait, leaving out any at the front that no longer apply. */
export function queueTasks(referee: Referee, recorder: Recorder, tasks: readonly Task[]): void {
  const first = tasks.findIndex((task) => isDue(referee, recorder.state, task));
  if (first >= 0 || recorder.state.tasks.length > 0)
    recorder.record({ type: 'tasksSet', tasks: first < 0 ? [] : tasks.slice(first) });
}

/** The same, unless what has just been recorded decides the battle. */
export function goOn(referee: Referee, recorder: Recorder, tasks: readonly Task[]): void {
  const anyGone =
    referee.game.endsAtOnce &&
    recorder.events.some(
      (event) =>
        event.type === 'strengthLost' ||
        event.type === 'unitLost' ||
        ('leftTable' in event && event.leftTable),
    );
  if (!(anyGone && judge(recorder))) queueTasks(referee, recorder, tasks);
}
