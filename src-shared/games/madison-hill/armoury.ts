import { z } from 'zod';
import { counted } from '../../core/words';
import type { Armoury } from '../../kit/armoury';
import { ARMY_LISTS } from './content/army-lists';
import { adopt } from './convert-unit';
import { figuresOf } from './pieces';
import { stationOf } from './rules/deployment';
import { isRegiment, NO_ARMOR, profileSchema, type Kind, type Profile } from './rules/profiles';
import {
  faultIn,
  formationIn,
  heroEntrySchema,
  modelsIn,
  profileOf,
  unitEntrySchema,
  type UnitEntry,
} from './rules/setup';
import { TROOP_TYPES } from './rules/troop-types';
import { has } from './rules/units';

/** Twenty spearmen come to about 10. A body counts by the root of how hard it hits times how long it lasts. */
function worthOf(profile: Profile, models: number): number {
  const { kind, combat, strength, toughness, vigor, armor, move, firepower, traits } = profile;
  if (kind === 'engine') return firepower / 3;
  const hitting = ((7 - combat) / 2) * (1 + 0.15 * (strength - 3)) * (has({ profile }, 'polearms') ? 1.5 : 1);
  const lasting = (1 + 0.15 * (toughness - 3)) * (1 + 0.12 * (NO_ARMOR - armor));
  const gifts = traits.filter((trait) => ['wizard', 'divine', 'commands', 'flies'].includes(trait)).length;
  const shooting = has({ profile }, 'bows') ? 1.6 : 1;
  return (
    0.37 * models * vigor * Math.sqrt(hitting * lasting) * shooting * (1 + (move - 5) / 40) + 1.5 * gifts
  );
}

/** An army has at most one hero, one monster and one engine for each body of foot or horse. */
function warnings(units: readonly UnitEntry[]): string[] {
  const profiles = units.flatMap((entry) => (entry.hero ? [entry, entry.hero] : [entry])).map(profileOf);
  const bodies = profiles.filter(isRegiment).length;
  const limited: [Kind, string][] = [
    ['hero', 'heroes'],
    ['monster', 'monsters'],
    ['engine', 'engines'],
  ];
  return limited.flatMap(([kind, many]) => {
    const count = profiles.filter((profile) => profile.kind === kind).length;
    const text = `It has ${counted(count, kind, many)} and ${counted(bodies, 'body', 'bodies')} of foot or horse. The limit is one for each body.`;
    return count > bodies ? [text] : [];
  });
}

const spelled = profileSchema.meta({ title: 'Profile' });
const { id, name, models, formation, at } = unitEntrySchema.shape;
const READY = TROOP_TYPES.map(({ profile, models: usual }) => ({
  id: profile.id,
  name: profile.name,
  profile,
  ...(isRegiment(profile) && { models: usual }),
}));

export const ARMOURY: Armoury<UnitEntry> = {
  measure: 'model',
  table: { width: 72, depth: 48, zoneDepth: 12 },
  schema: z
    .object({
      id,
      name,
      models,
      formation,
      profile: spelled,
      hero: heroEntrySchema.extend({ profile: spelled }).optional(),
      at,
    })
    .superRefine((entry, context) => {
      const message = faultIn(entry);
      if (message) context.addIssue({ code: 'custom', message });
    }),
  spellOut: (entry) => ({
    ...entry,
    profile: profileOf(entry),
    ...(entry.hero && { hero: { ...entry.hero, profile: profileOf(entry.hero) } }),
  }),
  troops: READY,
  heroesFor: (entry) =>
    isRegiment(profileOf(entry)) ? READY.filter(({ profile }) => profile.kind === 'hero') : [],
  lists: ARMY_LISTS,
  adopt,
  figures: (entry) =>
    figuresOf(profileOf(entry), modelsIn(entry), formationIn(entry), entry.hero && profileOf(entry.hero)),
  footing: () => 'any',
  station: (entry) => stationOf(profileOf(entry)),
  isHero: (entry) => profileOf(entry).kind === 'hero',
  strength: modelsIn,
  summary(entry) {
    const profile = profileOf(entry);
    return isRegiment(profile)
      ? `${modelsIn(entry)} ${profile.name.toLowerCase()} in ${formationIn(entry)}`
      : `${profile.name} (${profile.kind})`;
  },
  worth: (entry) =>
    worthOf(profileOf(entry), modelsIn(entry)) + (entry.hero ? worthOf(profileOf(entry.hero), 1) : 0),
  warnings,
};
