import { keyInWords, sentenceCase } from '../../core/words';
import type { CampaignSupport, RosterHero } from '../../kit/campaign-support';
import { clamp } from '../../space/pose';
import type { Troop } from '../file/game';
import type { Profile } from '../file/list-rules';
import { choicesIn } from '../file/profiles';
import type { Referee } from '../rules/referee';
import type { UnitEntry } from '../rules/state';
import { entryOf, listedLeader, rankIn, strengthIn } from '../rules/troops';
import { ratingsOf } from './card';

/** What a campaign keeps of a unit: its profile, or in a game that has none the name of its troop type. */
export type KeptTroop = Profile | { troop: string };

export function troopKept({ troops }: Referee, kept: KeptTroop): Troop {
  return troops.of('id' in kept ? kept : kept.troop);
}

export function campaignSupportOf(referee: Referee): CampaignSupport<UnitEntry, KeptTroop, object> {
  const { game, stances } = referee;
  const { qualities, leaders, profile: fields } = game.lists;
  // A leader has nothing but his number, so growth of every kind counts towards it.
  const rankOf = ({ profile, growth }: RosterHero<object>): number =>
    clamp(
      rankIn(game, profile) + growth.command + growth.prowess + growth.hardiness,
      leaders.min,
      leaders.max,
    );
  const rungOf = (quality: string): number => (qualities.includes(quality) ? qualities.indexOf(quality) : 1);
  return {
    measure: game.wording.measure?.[0] ?? 'strength point',
    qualities,
    ...(leaders.says && {
      heroGrowth: `In ${game.name} each point of command, prowess or hardiness adds 1 to a hero’s “${leaders.label}”.`,
    }),
    enrol(entry) {
      const [{ id, name, quality, hero }, troop] = [entry, referee.troops.of(entry.troop)];
      return {
        unit: {
          id,
          name,
          kind: troop.name,
          profile: fields.length > 0 ? troop.profile : { troop: troop.name },
          quality,
          strength: strengthIn(game, entry) ?? troop.strength,
          fullStrength: troop.strength,
        },
        hero: hero ? { id: hero.id, name: hero.name, kind: leaders.title, profile: hero } : null,
      };
    },
    field: ({ id, name, profile, quality, strength }) =>
      entryOf(
        game,
        { id, name, quality: qualities[rungOf(quality)] ?? quality },
        troopKept(referee, profile),
        strength,
      ),
    led: (entry, hero) =>
      entry && { ...entry, hero: listedLeader(game, { id: hero.id, name: hero.name, rank: rankOf(hero) }) },
    rateUnit({ profile, quality }) {
      const troop = troopKept(referee, profile);
      // A card on the table has these among its traits, and a campaign's has only ratings.
      const extras = fields.flatMap((field) =>
        field.kind === 'one' && field.blank !== null
          ? choicesIn([field], troop.profile).map((it) => ({ label: field.label, value: keyInWords(it) }))
          : [],
      );
      return [...ratingsOf(game, stances.of(troop, troop.strength, 0, rungOf(quality) - 1)), ...extras];
    },
    rateHero: (hero) => [{ label: sentenceCase(leaders.label), value: String(rankOf(hero)) }],
  };
}
