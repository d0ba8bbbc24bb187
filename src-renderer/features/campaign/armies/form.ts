import { reactive } from 'vue';
import { sentenceCase } from '@shared/core/words';

/** A copy for a dialog to edit, and the fields of it that have been changed, so that no others are sent. */
export function useForm<Fields extends object>(start: Fields): { form: Fields; changes(): Partial<Fields> } {
  const form = reactive(JSON.parse(JSON.stringify(start))) as Fields;
  const differs = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(start[key as keyof Fields]);
  return { form, changes: () => Object.fromEntries(Object.entries(form).filter(differs)) as Partial<Fields> };
}

export function choicesOf(rows: readonly { id: string; name: string }[]): { value: string; label: string }[] {
  return rows.map(({ id, name }) => ({ value: id, label: name }));
}

export function wordChoices<Word extends string>(words: readonly Word[]): { value: Word; label: string }[] {
  return words.map((value) => ({ value, label: sentenceCase(value) }));
}
