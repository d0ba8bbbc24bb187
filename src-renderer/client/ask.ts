import { isRef, toRaw, unref } from 'vue';
import type { Ask, Bridge } from '@shared/api';
import { isPatch, NOTHING_HELD, withPatch } from '@shared/api/patches';
import { valueOf } from '@shared/api/reply';

declare global {
  interface Window {
    sandtable: Bridge;
  }
}

/** Vue's proxies cannot cross between processes. */
function plain(value: unknown): unknown {
  const raw: unknown = toRaw(isRef(value) ? unref(value) : value);
  if (Array.isArray(raw)) return raw.map(plain);
  if (typeof raw !== 'object' || raw === null || raw instanceof Uint8Array) return raw;
  return Object.fromEntries(
    Object.entries(raw).flatMap(([key, inner]) => (inner === undefined ? [] : [[key, plain(inner)]])),
  );
}

let held = NOTHING_HELD;

/** Asks the main process. A refusal is thrown as `Refused`, and is shown as a notice unless the caller catches it. */
export const ask: Ask = async (name, input) => {
  const before = held;
  const reply = await window.sandtable.request(name, plain(input), before.serial);
  return (isPatch(reply) ? (held = withPatch(before, reply)).value : valueOf(reply)) as never;
};
