// A game's file as plain values, whatever its faults.
import { parseDocument, type Document } from 'yaml';
import type { Path } from '../../engine/file/faults';
import { parsedYaml } from '../../engine/file/yaml';

export type Scalar = null | boolean | number | string;
/** A mapping is a `Map`, so that it keeps its order and may have any key. */
export type Value = Scalar | Value[] | Map<string, Value>;
/** The same as it is written in code. */
export type Plain =
  Scalar | readonly Plain[] | ReadonlyMap<string, Plain> | { readonly [key: string]: Plain | undefined };

/** One that is nested too deep counts as broken writing, of which nothing can be made out. */
export function parsed(text: string): Document.Parsed {
  const read = parsedYaml(text);
  return 'yaml' in read ? read.yaml : parseDocument('[');
}

export function asValue(plain: unknown): Value {
  if (Array.isArray(plain)) return plain.map(asValue);
  if (typeof plain !== 'object' || plain === null) return (plain ?? null) as Scalar;
  const entries: [unknown, unknown][] = plain instanceof Map ? [...plain] : Object.entries(plain);
  return new Map(
    entries.flatMap(([key, inner]) => (inner === undefined ? [] : [[String(key), asValue(inner)]])),
  );
}

/** As much as can be made out. Null where aliases lead nowhere, or round in a circle. */
export function contentsOf(yaml: Document): Value {
  try {
    return asValue(yaml.toJS({ mapAsMap: true, maxAliasCount: 1000 }));
  } catch {
    return null;
  }
}

/** Null where there is nothing. */
export function valueAt(root: Value, path: Path): Value {
  return path.reduce<Value>(
    (value, step) =>
      (value instanceof Map
        ? value.get(String(step))
        : Array.isArray(value) && typeof step === 'number'
          ? value[step]
          : null) ?? null,
    root,
  );
}

export function textAt(root: Value, path: Path): string {
  const value = valueAt(root, path);
  return typeof value === 'object' ? '' : String(value);
}

/** The keys of a mapping, without its `about`. */
export function keysAt(root: Value, path: Path): string[] {
  const value = valueAt(root, path);
  return value instanceof Map
    ? [...value.keys()].filter((key) => key !== 'about' || value.get(key) instanceof Map)
    : [];
}

/** The places of a list's items. One item may be written without its brackets. */
export function itemsAt(root: Value, path: Path): Path[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value.map((_, index) => [...path, index]) : value === null ? [] : [path];
}

export function textsAt(root: Value, path: Path): string[] {
  return itemsAt(root, path).flatMap((item) => textAt(root, item) || []);
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((step, at) => step === path[at]);
}

export function isSameValue(a: Value, b: Value): boolean {
  if (a instanceof Map && b instanceof Map)
    return (
      a.size === b.size && [...a].every(([key, it]) => b.has(key) && isSameValue(it, b.get(key) ?? null))
    );
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((it, at) => isSameValue(it, b[at] ?? null));
  return Object.is(a, b) || a === b;
}
