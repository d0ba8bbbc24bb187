import { sideOf, type Campaign, type Hero, type Unit } from '@shared/campaign/record/campaign';
import { placeOf } from '@shared/campaign/template/map';
import { within } from '@shared/core/words';

/** Null for a hero who is fit. */
export function statusInWords(campaign: Campaign, { status, captor }: Hero): string | null {
  if (status === 'captured' && captor) return `Held by ${within(sideOf(campaign, captor).name)}`;
  return status === 'fit' ? null : status === 'dead' ? 'Dead' : 'Misses the next battle';
}

/** On a map: "The Baron’s Host, at Harret". */
export function whereabouts({ template, forces }: Campaign, member: Unit | Hero): string | null {
  const force = forces.find(({ id }) => id === member.force);
  return force && template.shape === 'map'
    ? `${force.name}, at ${placeOf(template, force.place).name}`
    : null;
}
