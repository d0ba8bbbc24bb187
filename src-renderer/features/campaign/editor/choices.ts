import type { WarMap } from '@shared/campaign/template/map';
import { sentenceCase } from '@shared/core/words';

export interface SelectOption<Value = string> {
  value: Value;
  label: string;
}

export function choicesOf<Word extends string>(words: readonly Word[]): SelectOption<Word>[] {
  return words.map((value) => ({ value, label: sentenceCase(value) }));
}

export function namesOf(things: readonly { id: string; name: string }[]): SelectOption[] {
  return things.map(({ id, name }) => ({ value: id, label: sentenceCase(name) }));
}

export function sidesOf({ powers }: WarMap): SelectOption[] {
  return namesOf(powers.map(({ side }) => side));
}

export const LABEL_SIDES = choicesOf(['below', 'left', 'right']);
export const LONGEST_PROSE = 4000;
