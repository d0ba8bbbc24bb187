import { isAlias, isMap, isScalar, isSeq } from 'yaml';
import type { Path } from '../../engine/file/faults';
import { Source } from './source';
import { replaced } from './splices';
import { isWithin, valueAt, type Value } from './values';

/** The outermost place that repeats, or is repeated from, something on the way to `path` or within it. */
function firstTied(source: Source, path: Path): Path | undefined {
  const isNear = (place: Path): boolean => isWithin(place, path) || isWithin(path, place);
  const anchorsNear = new Set<string>();

  function search(node: unknown, place: Path): Path | undefined {
    if (isAlias(node)) return isNear(place) || anchorsNear.has(node.source) ? place : undefined;
    if ((isMap(node) || isSeq(node) || isScalar(node)) && node.anchor && isNear(place))
      anchorsNear.add(node.anchor);
    for (const { key, node: inner } of source.entriesOf(node)) {
      // What a merge brings in belongs to the mapping that it is in.
      const found = search(inner, String(key).includes('<<') ? place : [...place, key]);
      if (found) return found;
    }
    return undefined;
  }
  return search(source.yaml.contents, []);
}

/** The same file with those aliases written out through which an edit at `path` would change something else. */
export function untied(source: Source, contents: Value, path: Path): Source {
  const place = firstTied(source, path);
  const entry = place && source.trailTo(place)[place.length - 1];
  if (!place || !entry) return source;
  return untied(new Source(replaced(source, entry, valueAt(contents, place))), contents, path);
}
