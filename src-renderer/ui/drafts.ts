import {
  inject,
  isReactive,
  isRef,
  onBeforeUnmount,
  provide,
  ref,
  unref,
  type InjectionKey,
  type Ref,
} from 'vue';

/**
 * What the user can change in a dialog, by name: refs, reactive objects and reactive maps. Any other value only tells
 * this dialog from another with the same title.
 */
export type DialogFields = Record<string, unknown>;

export interface DialogDraft {
  /** Whether the dialog opened with what was typed in it before. */
  resumed: Ref<boolean>;
  /** Puts back the values that the dialog would have opened with. */
  startAfresh(): void;
  keepOnClosing: Ref<boolean>;
}

const drafts = new Map<string, DialogFields>();
const ADD_FIELDS: InjectionKey<(typed: DialogFields) => void> = Symbol('draft');

function valueOf(field: unknown): unknown {
  if (!isReactive(field)) return unref(field);
  return field instanceof Map ? new Map(field) : { ...(field as object) };
}

function put(field: unknown, value: unknown): void {
  if (isRef(field)) field.value = value;
  else if (field instanceof Map) {
    field.clear();
    for (const [key, entry] of value as Map<unknown, unknown>) field.set(key, entry);
  } else if (isReactive(field)) {
    for (const key of Object.keys(field as object)) Reflect.deleteProperty(field as object, key);
    Object.assign(field as object, value);
  }
}

function valuesOf(typed: DialogFields): DialogFields {
  return Object.fromEntries(Object.entries(typed).map(([name, field]) => [name, valueOf(field)]));
}

function inWriting(value: unknown): string {
  return JSON.stringify([value], (_key, inner: unknown) => (inner instanceof Map ? [...inner] : inner));
}

/**
 * Keeps what was typed in a dialog when that closes, for as long as the window is open. A draft is found by the values
 * that its dialog opens with, so it is never laid over something that has changed in the meantime.
 */
export function useDraft(dialog: string, typed: DialogFields): DialogDraft {
  const key = inWriting([dialog, valuesOf(typed)]);
  const earlier = drafts.get(key);
  const fields: DialogFields = {};
  const starts: { field: unknown; value: unknown; written: string }[] = [];
  const resumed = ref(earlier !== undefined);
  const keepOnClosing = ref(true);

  function add(more: DialogFields): void {
    Object.assign(fields, more);
    for (const field of Object.values(more))
      starts.push({ field, value: valueOf(field), written: inWriting(valueOf(field)) });
    for (const [name, field] of Object.entries(more))
      if (earlier && name in earlier) put(field, earlier[name]);
  }

  add(typed);
  provide(ADD_FIELDS, add);
  onBeforeUnmount(() => {
    const isChanged = starts.some(({ field, written }) => inWriting(valueOf(field)) !== written);
    if (keepOnClosing.value && isChanged) drafts.set(key, valuesOf(fields));
    else drafts.delete(key);
  });

  return {
    resumed,
    startAfresh() {
      for (const { field, value } of starts) put(field, value);
      resumed.value = false;
    },
    keepOnClosing,
  };
}

/** For a part of a dialog that holds what is typed in it by itself. */
export function addToDraft(typed: DialogFields): void {
  inject(ADD_FIELDS, null)?.(typed);
}
