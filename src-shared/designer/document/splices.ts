// Each of these changes as little of the text as it can. `edits.ts` checks what comes of it.
import { isCollection, isMap, isSeq } from 'yaml';
import type { Path } from '../../engine/file/faults';
import { afterColon, fileText, inline, itemText, newLine, pairText } from './layout';
import type { Entry, Source } from './source';
import type { Value } from './values';

export function replaced(source: Source, entry: Entry, value: Value): string {
  const { holder, node, start, keyEnd, valueStart, end } = entry;
  const indent = source.column(start);
  const written = holder.flow
    ? ` ${inline(value, source.isJson)}`
    : isMap(holder)
      ? afterColon(value, indent)
      : ` ${itemText(value, indent)}`;
  const wasInline = !isCollection(node) || node.flow;
  // The spaces before a value stay, since they may line it up with its neighbours.
  if (valueStart !== null && wasInline && !written.includes('\n'))
    return source.replacing(valueStart, end, written.slice(1));
  return source.replacing(keyEnd, end, (isMap(holder) ? ':' : '') + written);
}

/** A new key goes after those that come before it in `order`, and a key that is not in that goes last. */
function inserted(source: Source, entries: Entry[], key: string | number, value: Value, order: Path): string {
  const [first] = entries as [Entry];
  const { holder, start } = first;
  const later = order.includes(key) ? order.slice(order.indexOf(key) + 1) : [];
  const previous = entries.findLast((entry) => !later.includes(entry.key));
  const indent = source.column(start);
  if (holder.flow) {
    const written = (isMap(holder) ? `${inline(key, source.isJson)}: ` : '') + inline(value, source.isJson);
    const gap = `,${source.beginsLine(start) ? newLine(indent) : ' '}`;
    return previous
      ? source.replacing(previous.end, previous.end, gap + written)
      : source.replacing(start, start, written + gap);
  }
  const written = isMap(holder) ? pairText(String(key), value, indent) : `- ${itemText(value, indent)}`;
  if (!previous) return source.replacing(start, start, written + newLine(indent));
  const at = source.lineEnd(previous.end);
  const isSection = holder === source.yaml.contents && written.includes('\n');
  return source.replacing(at, at, (isSection ? '\n' : '') + newLine(indent) + written);
}

/** `after` gives what is to be at each place on the way, once the value is set. */
export function withValue(source: Source, path: Path, after: (path: Path) => Value, order: Path): string {
  const trail = source.trailTo(path);
  const [last, key] = [trail.at(-1), path[trail.length]];
  const node = last ? last.node : source.yaml.contents;
  const entries = source.entriesOf(node);
  if (key !== undefined && entries.length > 0 && (typeof key === 'number' ? isSeq(node) : isMap(node)))
    return inserted(source, entries, key, after(path.slice(0, trail.length + 1)), order);
  if (last) return replaced(source, last, after(path.slice(0, trail.length)));
  const [from = source.text.length, to = from] = source.yaml.contents?.range ?? [];
  return source.replacing(from, to, (source.beginsLine(from) ? '' : '\n') + fileText(after([])));
}

/** An entry that has its lines to itself takes the comments on them with it. */
export function without(source: Source, entry: Entry, holding: Entry | undefined): string {
  const entries = source.entriesOf(entry.holder);
  const at = entries.findIndex(({ start }) => start === entry.start);
  const [previous, next, { text }] = [entries[at - 1], entries[at + 1], source];
  if (!previous && !next && holding) return replaced(source, holding, isMap(entry.holder) ? new Map() : []);
  if (!entry.holder.flow && source.beginsLine(entry.start))
    return text.slice(0, source.lineStart(entry.start)) + text.slice(source.lineEnd(entry.end) + 1);
  return next
    ? source.replacing(entry.start, next.start, '')
    : source.replacing(previous?.end ?? entry.start, entry.end, '');
}

export function withKey(source: Source, { start, keyEnd, valueStart }: Entry, key: string): string {
  const written = inline(key, source.isJson);
  const padding = /^: {2,}/.exec(source.text.slice(keyEnd, valueStart ?? keyEnd))?.[0].length;
  if (padding === undefined) return source.replacing(start, keyEnd, written);
  // Values that were lined up in a column stay so.
  return source.replacing(start, keyEnd + padding, `${written}: `.padEnd(keyEnd + padding - start));
}

/** In a block, the comments above and beside an entry go with it. */
export function swapped(source: Source, first: Entry, second: Entry): string {
  const { text } = source;
  const hasOwnLines = !first.holder.flow && source.beginsLine(first.start);
  const spanOf = ({ start, end }: Entry): [number, number] => {
    if (!hasOwnLines) return [start, first.holder.flow ? end : source.lineEnd(end)];
    let from = source.lineStart(start);
    while (from > 0 && /^ *#/.test(text.slice(source.lineStart(from - 1), from)))
      from = source.lineStart(from - 1);
    return [from, source.lineEnd(end)];
  };
  const [[a, b], [c, d]] = [spanOf(first), spanOf(second)];
  return text.slice(0, a) + text.slice(c, d) + text.slice(b, c) + text.slice(a, b) + text.slice(d);
}

/** Only the stretch in which two texts differ. */
export function changeBetween(was: string, now: string): { from: number; to: number; insert: string } {
  let [head, tail] = [0, 0];
  const shorter = Math.min(was.length, now.length);
  while (head < shorter && was[head] === now[head]) head++;
  while (tail < shorter - head && was.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { from: head, to: was.length - tail, insert: now.slice(head, now.length - tail) };
}
