import { sentenceCase } from '@shared/core/words';

/** One line of a menu, or one segment of a `SegmentedChoice`. */
export interface SelectOption<Value = string> {
  value: Value;
  label: string;
  /** Shown on hover. */
  hint?: string;
  /** The heading that a menu lists it under. */
  group?: string;
}

export function wordChoices<Word extends string>(words: readonly Word[]): SelectOption<Word>[] {
  return words.map((value) => ({ value, label: sentenceCase(value) }));
}

export function namedChoices<Id = string>(things: readonly { id: Id; name: string }[]): SelectOption<Id>[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

/** From a table of each value's label. */
export function labelledChoices<Value extends string>(
  labels: Readonly<Record<Value, string>>,
): SelectOption<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}
