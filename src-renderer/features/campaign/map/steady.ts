import { computed, type ComputedRef } from 'vue';
import { isSameJson } from '@shared/core/same-json';

/**
 * Every answer and every edit brings a fresh copy of the map. This keeps the old one for as long as what `matters` in it
 * is the same, so that nothing is drawn again.
 */
export function steady<Value>(
  source: () => Value,
  matters: (value: Value) => unknown = (value) => value,
): ComputedRef<Value> {
  return computed((before) => {
    const now = source();
    return before !== undefined && isSameJson(matters(before), matters(now)) ? before : now;
  });
}
