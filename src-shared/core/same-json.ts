import { stringify } from 'safe-stable-stringify';

/** Whether two values would be stored alike, but for the order of their fields. */
export function isSameJson(a: unknown, b: unknown): boolean {
  return a === b || stringify(a) === stringify(b);
}
