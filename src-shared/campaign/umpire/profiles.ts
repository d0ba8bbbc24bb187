import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Ruling } from '../corrections/ruling';
import type { Campaign, Hero, Unit } from '../record/campaign';
import { experienceFor } from '../record/enlisting';
import { campaignSupportOf } from '../rule-sets';

/** A unit at full strength, or a hero by himself, as the army builder has them: without what growth has added. */
export function plainEntry(catalog: Catalog, { template }: Campaign, member: Unit | Hero): Entry | null {
  const campaignSupport = campaignSupportOf(catalog, template);
  if (!('fullStrength' in member))
    return campaignSupport.led(null, { ...member, growth: { command: 0, prowess: 0, hardiness: 0 } });
  const whole = { ...member, strength: member.fullStrength };
  // Rules that have no word for quality work it into the profile, and enrol every unit at the same one.
  const quality = campaignSupport.enrol(campaignSupport.field(whole)).unit?.quality ?? member.quality;
  return campaignSupport.field({ ...whole, quality });
}

/** The ruling that gives a unit or a hero all that has been changed in its plain entry. */
export function reprofiling(catalog: Catalog, campaign: Campaign, member: Unit | Hero, entry: Entry): Ruling {
  const { id } = member;
  if (!('fullStrength' in member)) return { type: 'hero', id, entry, set: { name: entry.name } };
  const [was, now] = [plainEntry(catalog, campaign, member) ?? entry, entry].map(
    (it) => campaignSupportOf(catalog, campaign.template).enrol(it).unit,
  );
  const set = {
    name: entry.name,
    ...(now && now.quality !== was?.quality && { experience: experienceFor(catalog, campaign, now.quality) }),
    ...(now && now.strength !== was?.strength && { strength: now.strength }),
  };
  return { type: 'unit', id, entry, set };
}
