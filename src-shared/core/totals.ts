// These meet every kind of list, over which an index is much quicker than an iterator.

export function total<T>(items: readonly T[], measure: (item: T) => number): number {
  let sum = 0;
  for (let at = 0; at < items.length; at++) sum += measure(items[at] as T);
  return sum;
}

/** The first of the items that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let found: T | undefined;
  let highest = -Infinity;
  for (let at = 0; at < items.length; at++) {
    const value = score(items[at] as T);
    if (value > highest) {
      found = items[at];
      highest = value;
    }
  }
  return found;
}
