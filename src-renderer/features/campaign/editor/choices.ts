import type { WarMap } from '@shared/campaign/template/map';
import { sentenceCase } from '@shared/core/words';
import { wordChoices, type SelectOption } from '../../../ui/choices';

/** A place may be called "the fords", which a menu begins with a capital. */
export function capitalisedChoices(things: readonly { id: string; name: string }[]): SelectOption[] {
  return things.map(({ id, name }) => ({ value: id, label: sentenceCase(name) }));
}

export function sideChoices({ powers }: WarMap): SelectOption[] {
  return capitalisedChoices(powers.map(({ side }) => side));
}

export const LABEL_SIDES = wordChoices(['below', 'left', 'right']);
