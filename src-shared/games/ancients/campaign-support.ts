import { sentenceCase } from '../../core/words';
import type { RosterHero, CampaignSupport } from '../../kit/campaign-support';
import { clamp } from '../../space/pose';
import { troopOf, type UnitEntry } from './rules/setup';
import { QUALITIES, type Troop } from './rules/troops';

interface Captain {
  rerolls: number;
}

/** A hero has nothing but his rerolls, so growth of every kind counts towards them. */
function rerollsOf({ profile, growth }: RosterHero<Captain>): number {
  return clamp(profile.rerolls + growth.command + growth.prowess + growth.hardiness, 0, 20);
}

export const CAMPAIGN_SUPPORT: CampaignSupport<UnitEntry, Troop, Captain> = {
  measure: 'stand',
  heroGrowth: 'In Simple Ancients each point of command, prowess or hardiness is a morale reroll.',
  qualities: QUALITIES,
  enrol(entry) {
    const { id, name, quality, stands, hero } = entry;
    const profile = troopOf(entry);
    const strengths = { strength: stands ?? profile.stands, fullStrength: profile.stands };
    return {
      unit: { id, name, kind: profile.name, profile, quality, ...strengths },
      hero: hero
        ? { id: hero.id, name: hero.name, kind: 'Captain', profile: { rerolls: hero.rerolls } }
        : null,
    };
  },
  field: ({ id, name, profile, quality, strength }) => ({
    id,
    name,
    troop: profile,
    quality: QUALITIES.find((known) => known === quality) ?? 'regular',
    stands: strength,
  }),
  led: (entry, hero) =>
    entry && { ...entry, hero: { id: hero.id, name: hero.name, rerolls: rerollsOf(hero) } },
  rateUnit: ({ profile, quality }) => [
    { label: 'Fight value', value: String(profile.fightValue) },
    { label: 'Morale', value: sentenceCase(quality) },
    ...(profile.missile ? [{ label: 'Missile', value: sentenceCase(profile.missile) }] : []),
  ],
  rateHero: (hero) => [{ label: 'Morale rerolls', value: String(rerollsOf(hero)) }],
};
