/** Keeps what `work` makes of an unchanging object for as long as the object lives. */
export function memoized<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    return value;
  };
}

/** Keeps what `work` makes of the `most` texts that were last asked for. */
export function keepingRecent<Value>(most: number, work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const value = known.get(text) ?? work(text);
    known.delete(text);
    known.set(text, value);
    for (const oldest of [...known.keys()].slice(0, -most)) known.delete(oldest);
    return value;
  };
}

/** What a map holds for a key, which is worked out and put there if it has nothing. */
export function kept<Key, Value>(known: Map<Key, Value>, key: Key, work: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = work()));
  return value;
}
