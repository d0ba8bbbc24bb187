// The match or campaign in play grows with every action, so the window is sent only what has changed in it.
import type { Item } from './library';
import type { Reply } from './reply';

/** A new value, or the changed parts of an object or a list. */
type Patch = { to: unknown } | { parts: [key: string | number, patch: Patch][]; length?: number };

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Those that JSON keeps. */
const keysOf = (fields: Fields): string[] => Object.keys(fields).filter((key) => fields[key] !== undefined);

/** Null if they are alike. What is the same object in both costs nothing, however large. */
function patchBetween(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  const parts: [string | number, Patch][] = [];
  if (Array.isArray(before) && Array.isArray(after)) {
    after.forEach((value, index) => {
      const patch = patchBetween(before[index] ?? (index < before.length ? null : undefined), value ?? null);
      if (patch) parts.push([index, patch]);
    });
    return parts.length > 0 || before.length !== after.length ? { parts, length: after.length } : null;
  }
  if (!isObject(before) || !isObject(after)) return { to: after };
  const [had, keys] = [keysOf(before), keysOf(after)];
  if (had.length !== keys.length || keys.some((key, index) => key !== had[index])) return { to: after };
  for (const key of keys) {
    const patch = patchBetween(before[key], after[key]);
    if (patch) parts.push([key, patch]);
  }
  return parts.length > 0 ? { parts } : null;
}

/** Leaves `before` as it is, and shares with it all that has not changed. */
function patched(before: unknown, patch: Patch): unknown {
  if ('to' in patch) return patch.to;
  const after = (Array.isArray(before) ? before.slice(0, patch.length) : { ...(before as Fields) }) as Fields;
  for (const [key, part] of patch.parts) after[key] = patched(after[key], part);
  return after;
}

/** `patch` is JSON, and `serial` names the answer that it leads to. */
export interface PatchReply {
  patch: string;
  serial: number;
}

/** The last answer that was sent as a patch. Neither end may change it in place. */
export interface Held<Value = unknown> {
  serial: number;
  value: Value;
}

export const NOTHING_HELD: Held = { serial: 0, value: null };

function isInPlay(value: unknown): value is { item: Item } {
  return isObject(value) && 'item' in value && ('line' in value || 'campaign' in value);
}

/** Makes replies for one window. `held` is the serial of the answer that the window had when it asked. */
export function patchSender(): (value: unknown, held: number) => PatchReply | null {
  let last: Held<{ item: Item }> | undefined;
  return (value, held) => {
    if (!isInPlay(value)) return null;
    const before = last?.serial === held && last.value.item.id === value.item.id ? last.value : null;
    last = { serial: (last?.serial ?? 0) + 1, value };
    return { patch: JSON.stringify(patchBetween(before, value) ?? { parts: [] }), serial: last.serial };
  };
}

export function isPatch(reply: Reply | PatchReply): reply is PatchReply {
  return 'patch' in reply;
}

export function withPatch(held: Held, { patch, serial }: PatchReply): Held {
  return { serial, value: patched(held.value, JSON.parse(patch) as Patch) };
}
