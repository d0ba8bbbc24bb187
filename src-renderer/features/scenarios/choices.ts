import { sentenceCase } from '@shared/core/words';
import { EDGES, TERRAIN_KINDS } from '@shared/space/terrain';

function choicesOf<Word extends string>(words: readonly Word[]): { value: Word; label: string }[] {
  return words.map((value) => ({ value, label: sentenceCase(value) }));
}

export const EDGE_CHOICES = choicesOf(EDGES);
export const TERRAIN_CHOICES = choicesOf(TERRAIN_KINDS);
