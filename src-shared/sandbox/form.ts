import { fieldsOf, type KeyedField } from '../core/fields';
import type { Armoury, Entry } from '../kit/armoury';

/** The form for one unit. */
export function formFor(armoury: Armoury, entry: Entry): KeyedField[] {
  return fieldsOf(armoury.formOf?.(entry) ?? armoury.schema);
}

/** A copy with one member changed, or taken out if the value is undefined, which JSON could not keep. */
export function withMember<Holder extends object>(holder: Holder, key: string, value: unknown): Holder {
  const changed: Record<string, unknown> = { ...holder, [key]: value };
  if (value === undefined) delete changed[key];
  return changed as Holder;
}
