import type { Rating, RosterHero, RosterUnit, CampaignSupport } from '../../kit/campaign-support';
import { clamp } from '../../space/pose';
import type { Formation } from './rules/formations';
import { isRegiment, NO_ARMOR, type Profile } from './rules/profiles';
import { formationIn, modelsIn, profileOf, type UnitEntry } from './rules/setup';

interface Body {
  profile: Profile;
  formation: Formation;
}

/** What each quality adds to Courage and Willpower, and takes from the score to hit. */
const DRILL: Record<string, { nerve: number; skill: number }> = {
  levy: { nerve: -1, skill: 0 },
  regular: { nerve: 0, skill: 0 },
  veteran: { nerve: 1, skill: 0 },
  elite: { nerve: 1, skill: 1 },
};

function seasoned({ profile: { profile }, quality }: RosterUnit<Body>): Profile {
  const { nerve = 0, skill = 0 } = DRILL[quality] ?? {};
  return {
    ...profile,
    combat: clamp(profile.combat - skill, Math.min(3, profile.combat), 6),
    courage: clamp(profile.courage + nerve, 2, 12),
    willpower: clamp(profile.willpower + nerve, 2, 12),
  };
}

/** Command goes to Courage and to Willpower by turns, so that a hero grows as a leader more than as a killer. */
function grown({ profile, growth }: RosterHero<Profile>): Profile {
  const willpower = Math.trunc(growth.command / 2);
  return {
    ...profile,
    courage: clamp(profile.courage + growth.command - willpower, 2, 12),
    willpower: clamp(profile.willpower + willpower, 2, 12),
    strength: clamp(profile.strength + growth.prowess, 1, 10),
    toughness: clamp(profile.toughness + growth.hardiness, 1, 10),
  };
}

function ratingsOf(profile: Profile): Rating[] {
  return Object.entries({
    Move: `${profile.move}"`,
    Combat: `${profile.combat}+`,
    Strength: profile.strength,
    Toughness: profile.toughness,
    Vigor: profile.vigor,
    Willpower: profile.willpower,
    Courage: profile.courage,
    Armor: profile.armor === NO_ARMOR ? 'None' : `${profile.armor}+`,
  }).map(([label, value]) => ({ label, value: String(value) }));
}

export const CAMPAIGN_SUPPORT: CampaignSupport<UnitEntry, Body, Profile> = {
  measure: 'model',
  heroGrowth:
    'In Madison Hill command adds to Courage and Willpower by turns, prowess to Strength, and hardiness to Toughness.',
  qualities: Object.keys(DRILL),
  enrol(entry) {
    const [profile, strength] = [profileOf(entry), modelsIn(entry)];
    const leader = profile.kind === 'hero' ? entry : entry.hero;
    const unit = {
      id: entry.id,
      name: entry.name,
      kind: profile.name,
      quality: 'regular',
      profile: { profile, formation: formationIn(entry) },
      strength,
      fullStrength: strength,
    };
    return {
      unit: leader === entry ? null : unit,
      hero: leader
        ? { id: leader.id, name: leader.name, kind: profileOf(leader).name, profile: profileOf(leader) }
        : null,
    };
  },
  field: (unit) => ({
    id: unit.id,
    name: unit.name,
    profile: seasoned(unit),
    ...(isRegiment(unit.profile.profile) && { models: unit.strength, formation: unit.profile.formation }),
  }),
  led(entry, hero) {
    const own = { id: hero.id, name: hero.name, profile: grown(hero) };
    if (!entry) return own;
    return isRegiment(profileOf(entry)) ? { ...entry, hero: own } : null;
  },
  rateUnit: (unit) => ratingsOf(seasoned(unit)),
  rateHero: (hero) => ratingsOf(grown(hero)),
};
