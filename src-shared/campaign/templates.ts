import { Refused } from '../core/refusal';
import { checked } from '../core/schemas';
import { listed, nameKey } from '../core/words';
import { chainSchema, type Chain, type WrittenChain } from './chain';
import { SEA_PEOPLES } from './content/sea-peoples';

const TEMPLATES: readonly WrittenChain[] = [SEA_PEOPLES];

export const FIRST_TEMPLATE = SEA_PEOPLES.id;

/** A fresh copy, checked as a user's own would be. */
export function templateOf(id: string): Chain {
  const written = TEMPLATES.find((template) => template.id === nameKey(id));
  if (written)
    return checked(chainSchema, written, `The campaign ${written.id} is not sound`, { locate: true });
  const known = listed(
    TEMPLATES.map((template) => template.id),
    'or',
  );
  throw new Refused('not-found', `There is no campaign template "${id}". Choose ${known}.`);
}
