import { isSameJson } from '../core/same-json';

/** What is being edited, with what undo and redo would bring back. */
export interface History<T> {
  past: readonly T[];
  present: T;
  future: readonly T[];
}

const LONGEST_HISTORY = 200;

export function historyOf<T>(present: T): History<T> {
  return { past: [], present, future: [] };
}

/** A change that changes nothing is not a step. With `merge` it becomes part of the step before. */
export function changed<T>(history: History<T>, present: T, merge: boolean = false): History<T> {
  if (isSameJson(present, history.present)) return history;
  const past = merge ? history.past : [...history.past, history.present].slice(-LONGEST_HISTORY);
  return { past, present, future: [] };
}

export function undone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  const last = past.at(-1);
  return last === undefined
    ? history
    : { past: past.slice(0, -1), present: last, future: [present, ...future] };
}

export function redone<T>(history: History<T>): History<T> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.present], present: next, future };
}
