import { z } from 'zod';
import { idSchema, nameSchema } from '../../core/schemas';
import type { Side } from '../../core/side';
import { best, total } from '../../core/totals';
import { idFrom, nameKey, sentenceCase } from '../../core/words';
import type { Armoury, ArmyList } from '../../kit/armoury';
import type { CampaignSupport, RosterHero } from '../../kit/campaign-support';
import type { ForeignUnit } from '../../kit/foreign-unit';
import { TEAM_COLOURS } from '../../kit/liveries';
import { poseSchema } from '../../kit/scenario';
import { clamp } from '../../space/pose';
import type { ArmyRule, Troop, WrittenGame } from '../file/game';
import { tableSizeOf } from '../file/table-size';
import { paceOf } from '../rules/muster';
import type { Referee } from '../rules/referee';
import { QUALITIES, type Leader, type UnitEntry } from '../rules/state';
import { figuresOf } from './figures';

const MOST_RANK = 9;
/** White would not show on a counter's rim, so armies take the colours after it. */
const LIVERIES = [2, 0, 3, 4, 5, 7, 8, 9, 10, 6].flatMap((index) => TEAM_COLOURS[index] ?? []);

export function entrySchemaOf({ troops }: WrittenGame): z.ZodType<UnitEntry> {
  const names = troops.map(({ name }) => name);
  const rank = z
    .int()
    .min(1)
    .max(MOST_RANK)
    .meta({ description: 'What the game’s formulas read as “leader”.' });
  return z
    .object({
      id: idSchema,
      name: nameSchema,
      troop: z
        .enum(names, { error: ({ input }) => `there is no troop type "${String(input)}"` })
        .meta({ title: 'Troop type', names: Object.fromEntries(names.map((name) => [name, name])) }),
      quality: z
        .enum(QUALITIES)
        .meta({ description: 'What the game’s formulas read as “experience”, from −1 to 2.' }),
      strength: z
        .int()
        .min(1)
        .max(Math.max(...troops.map(({ strength }) => strength)))
        .optional()
        .meta({ blank: 'Full', description: 'The strength that it brings.' }),
      hero: z.object({ id: idSchema, name: nameSchema, rank }).optional(),
      at: poseSchema.optional(),
    })
    .refine(
      ({ troop, strength = 0 }) =>
        strength <= (troops.find(({ name }) => name === troop)?.strength ?? Infinity),
      'it cannot have more than its full strength',
    );
}

/** Units of one type are numbered. `prefix` goes before each name. */
export function listOf({ troops }: ArmyRule, side: Side, prefix: string = ''): ArmyList<UnitEntry> {
  const units = troops.flatMap(({ troop, count }) =>
    Array.from({ length: count }, (_, at): UnitEntry => ({
      id: `${side.id.slice(0, 30)}-${troop.id}-${at + 1}`,
      name: `${prefix.slice(-50)}${troop.name}${count > 1 ? ` ${at + 1}` : ''}`,
      troop: troop.name,
      quality: 'trained',
    })),
  );
  return { side, units };
}

function listsOf({ armies }: WrittenGame): ArmyList<UnitEntry>[] {
  const ids = armies.map(({ name }) => idFrom(name).replace(/^-|-$/g, '').slice(0, 24));
  return armies.map((army, at) => {
    const { colour, emblem } = LIVERIES[at % LIVERIES.length] as Side;
    const id = ids[at] && ids.indexOf(ids[at]) === at ? ids[at] : `army-${at + 1}`;
    return listOf(army, { id, name: army.name, colour, emblem });
  });
}

/** The troop type whose name, figure or tags have most in common with another game's unit, or else whose points do. */
function likeliest(troops: readonly Troop[], { name, keywords, points }: ForeignUnit): Troop {
  const said = nameKey([name, ...keywords].join(' '));
  const likeness = (troop: Troop): number =>
    total([troop.name, troop.name, troop.figure, ...troop.tags], (word) =>
      Number(word !== '' && said.includes(nameKey(word).replace(/s$/, ''))),
    ) -
    Math.abs(troop.points - points) / (1 + Math.abs(points) + troop.points);
  return best(troops, likeness) as Troop;
}

export function armouryOf(referee: Referee, schema: z.ZodType<UnitEntry>): Armoury<UnitEntry> {
  const { game } = referee;
  const troopOf = ({ troop }: UnitEntry): Troop => referee.troopNamed(troop);
  const strength = (entry: UnitEntry): number => entry.strength ?? troopOf(entry).strength;
  const isPriced = game.troops.some(({ points }) => points > 0);
  const usual = total(game.troops, (troop) => troop.strength) / game.troops.length;
  return {
    measure: 'strength point',
    table: tableSizeOf(game),
    schema,
    spellOut: (entry) => ({ ...entry, troop: troopOf(entry).name }),
    troops: game.troops.map(({ id, name }) => ({ id, name, troop: name, quality: 'trained' })),
    heroesFor: () => [{ id: 'hero', name: 'Leader', rank: 1 }],
    lists: listsOf(game),
    adopt: (unit) => ({
      id: 'adopted',
      name: unit.name.slice(0, 120),
      troop: likeliest(game.troops, unit).name,
      quality: 'trained',
    }),
    figures: (entry) => figuresOf(game, troopOf(entry), strength(entry), entry.hero !== undefined),
    footing: (entry) => referee.terrain.travelOf(troopOf(entry)).footing,
    station: (entry) => paceOf(referee, troopOf(entry)),
    isHero: () => false,
    strength,
    summary: (entry) =>
      `${entry.quality === 'trained' ? '' : `${sentenceCase(entry.quality)} `}${entry.troop}, strength ${strength(entry)}`,
    worth: (entry) =>
      strength(entry) * (isPriced ? troopOf(entry).points / troopOf(entry).strength : 10 / usual),
    warnings: () => [],
  };
}

function rankOf({ profile, growth }: RosterHero<Leader>): number {
  return clamp(profile.rank + growth.command + growth.prowess + growth.hardiness, 1, MOST_RANK);
}

/** A unit's profile is the name of its troop type. */
export function campaignSupportOf(referee: Referee): CampaignSupport<UnitEntry, { troop: string }, Leader> {
  return {
    measure: 'strength point',
    qualities: QUALITIES,
    enrol({ id, name, troop, quality, strength, hero }) {
      const { strength: fullStrength } = referee.troopNamed(troop);
      return {
        unit: {
          id,
          name,
          kind: troop,
          profile: { troop },
          quality,
          strength: strength ?? fullStrength,
          fullStrength,
        },
        hero: hero ? { id: hero.id, name: hero.name, kind: 'Leader', profile: hero } : null,
      };
    },
    field: ({ id, name, profile: { troop }, quality, strength }) => ({
      id,
      name,
      troop,
      quality: QUALITIES.find((it) => it === quality) ?? 'trained',
      strength,
    }),
    led: (entry, hero) => entry && { ...entry, hero: { id: hero.id, name: hero.name, rank: rankOf(hero) } },
    rateUnit: ({ profile }) =>
      [...referee.troopNamed(profile.troop).numbers].map(([label, value]) => ({
        label: sentenceCase(label),
        value: String(value),
      })),
    rateHero: (hero) => [{ label: 'Rank', value: String(rankOf(hero)) }],
  };
}
