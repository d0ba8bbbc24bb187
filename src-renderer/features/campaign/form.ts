import { reactive } from 'vue';
import { isSameJson } from '@shared/core/same-json';

/** A copy for a dialog to edit, and the fields of it that have been changed, so that no others are sent. */
export function useForm<Fields extends object>(start: Fields): { form: Fields; changes(): Partial<Fields> } {
  const form = reactive(JSON.parse(JSON.stringify(start))) as Fields;
  const differs = ([key, value]: [string, unknown]): boolean =>
    !isSameJson(value, start[key as keyof Fields]);
  return { form, changes: () => Object.fromEntries(Object.entries(form).filter(differs)) as Partial<Fields> };
}
