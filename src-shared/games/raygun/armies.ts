import { z } from 'zod';
import { nameSchema } from '../../core/schemas';
import { total } from '../../core/totals';
import { counted, listed, percent, sentenceCase } from '../../core/words';
import type { Armoury } from '../../kit/armoury';
import type { RosterHero, CampaignSupport } from '../../kit/campaign-support';
import { seemsTo, statIn, type ForeignUnit } from '../../kit/foreign-unit';
import { clamp } from '../../space/pose';
import { BRUTES, COLONIES, FREE_CITIES } from './lists';
import { cheapModels, HORDE_PRICE, priceOf } from './rules/prices';
import { figuresOf } from './rules/ranks';
import { newUnit } from './rules/setup';
import {
  isTank,
  kindOf,
  LADDERS,
  leaderSchema,
  mixedOf,
  MOST_MODELS,
  profileSchema,
  QUALITIES,
  SIZES,
  stationOf,
  TOUGHNESS,
  TROOPS,
  usualQuality,
  type Leader,
  type Quality,
  type Troop,
  type UnitEntry,
} from './rules/troops';

/** Only the fields that bear on this kind of unit, with those that are bought first. */
function formOf(entry: UnitEntry): z.ZodType {
  const troop = TROOPS.troopOf(entry);
  const { name, arm, role, size, weapon, attacks, heavy, heavies, front, other, ...counts } =
    profileSchema.shape;
  const ladder = LADDERS[troop.people];
  const rungs = ladder.map(
    (it) => `${sentenceCase(it)}: Skill ${QUALITIES[it].skill}, Leadership ${QUALITIES[it].leadership}+.`,
  );
  const horde = {
    models: counts.models.meta({
      title: 'Models',
      description: `It starts at ${troop.least}. Each one more costs ${percent(HORDE_PRICE)} as much as those.`,
    }),
    size,
    ...Object.fromEntries(SIZES.filter((it) => it !== troop.size).map((it) => [it, counts[it]])),
  };
  const squad = { ...(troop.people === 'brutes' ? horde : { models: counts.models }), heavies };
  const profile = isTank({ troop })
    ? { front, other, heavy, weapon, attacks, name }
    : { ...squad, heavy, weapon, attacks, name, role, arm: arm.exclude(['tank']) };
  const strength = z.int().min(1).max(MOST_MODELS).optional();
  return z.object({
    name: nameSchema,
    quality: z.enum(ladder).meta({ description: rungs.join(' ') }),
    ...(entry.strength !== undefined && { strength: strength.meta({ title: 'Models left', blank: 'All' }) }),
    troop: z.object(profile).meta({ title: 'Profile' }),
    hero: leaderSchema.optional(),
  });
}

function summary(entry: UnitEntry): string {
  const troop = TROOPS.troopOf(entry);
  const kind = sentenceCase(kindOf({ troop, quality: entry.quality }));
  if (isTank({ troop })) return kind;
  const mixed = [...Map.groupBy(mixedOf(troop), (size) => size)].map(
    ([size, { length }]) => `${length} ${size}`,
  );
  const cheap = cheapModels(entry);
  return [
    `${kind}: ${counted(TROOPS.strengthOf(entry), 'model')}`,
    ...(mixed.length > 0 ? [`with ${listed(mixed)}`] : []),
    ...(cheap > 0 ? [`${cheap} at the horde’s price`] : []),
  ].join(', ');
}

function warnings(entries: readonly UnitEntry[]): string[] {
  const units = entries.map((entry) => ({ ...entry, troop: TROOPS.troopOf(entry) }));
  const brutes = units.filter(({ troop }) => troop.people === 'brutes');
  const core = brutes
    .filter(({ troop }) => troop.role === 'core')
    .flatMap(({ troop }) =>
      [...mixedOf(troop), ...Array<string>(troop.models).fill(troop.size)].slice(0, troop.models),
    );
  const commonest = Math.max(...SIZES.map((size) => core.filter((it) => it === size).length));
  const support = total(units, ({ troop }) => Number(troop.role === 'support'));
  const broken = (holds: boolean, limit: string): string[] => (holds ? [limit] : []);
  return [
    ...broken(
      brutes.length > 0 && brutes.length < units.length,
      'Brutes do not usually march with troopers.',
    ),
    ...broken(
      core.length > 0 && commonest * 2 <= core.length,
      'Most of a horde’s core models are of one size.',
    ),
    ...broken(
      support > units.length - support + 1,
      'A force usually has at most one support unit more than it has core.',
    ),
    ...brutes.flatMap(({ name, quality, troop }) => [
      ...broken(troop.models < troop.least, `${name} should start at ${counted(troop.least, 'model')}.`),
      ...broken(
        quality !== usualQuality(troop),
        `In their role, ${name} would be ${sentenceCase(usualQuality(troop))}.`,
      ),
    ]),
  ];
}

function adopt(unit: ForeignUnit): UnitEntry {
  const { engine, chariot, horse, bows } = seemsTo(unit);
  const stat = (...labels: string[]): number | undefined =>
    unit.profiles.flatMap((line) => statIn(line, ...labels) ?? [])[0];
  const armored = chariot || (unit.models === 1 && (stat('t', 'toughness') ?? 0) >= 7);
  const type = armored
    ? 'tank'
    : engine
      ? 'heat-rays'
      : horse
        ? 'lancers'
        : bows
          ? 'squad'
          : unit.models >= 15
            ? 'mob'
            : 'sabres';
  const troop = TROOPS.troopOf({ troop: type });
  const leadership = stat('ld', 'leadership') ?? 7;
  const trained = leadership >= 9 ? 'veteran' : leadership <= 5 ? 'militia' : 'regular';
  return {
    id: 'adopted',
    name: unit.name,
    troop: armored || engine ? troop : { ...troop, models: Math.min(MOST_MODELS, unit.models) },
    quality: troop.people === 'brutes' ? 'warrior' : trained,
  };
}

export const ARMOURY: Armoury<UnitEntry> = {
  ...TROOPS.armoury,
  formOf,
  summary,
  warnings,
  adopt,
  table: { width: 60, depth: 44, zoneDepth: 9, cloth: 'sand' },
  troops: TROOPS.terms.types.map((troop) => ({
    id: troop.id,
    name: troop.name,
    troop,
    quality: usualQuality(troop),
  })),
  heroesFor(entry) {
    const troop = TROOPS.troopOf(entry);
    if (isTank({ troop })) return [];
    const [name, attacks] = troop.people === 'brutes' ? ['Chieftain', 5] : ['Captain', 3];
    return [{ id: 'hero', name, example: 1, attacks }];
  },
  lists: [COLONIES, BRUTES, FREE_CITIES],
  figures: (entry) => figuresOf(newUnit(entry, '')),
  footing: () => 'any',
  station: (entry) => stationOf(TROOPS.troopOf(entry)),
  worth: priceOf,
};

function grown({ id, name, profile, growth }: RosterHero<Leader>): Leader {
  const [example, attacks] = [
    profile.example + growth.command,
    profile.attacks + growth.prowess + growth.hardiness,
  ];
  return { id, name, example: clamp(example, 0, 2), attacks: clamp(attacks, 0, 8) };
}

export const CAMPAIGN_SUPPORT: CampaignSupport<UnitEntry, Troop, Leader> = {
  measure: 'model',
  qualities: LADDERS.troopers,
  otherLadders: [LADDERS.brutes],
  enrol: (entry) => TROOPS.enrol(entry, 'Leader'),
  field: (unit) => TROOPS.field(unit),
  led: (entry, hero) =>
    entry && !isTank({ troop: TROOPS.troopOf(entry) }) ? { ...entry, hero: grown(hero) } : null,
  rateUnit({ profile, quality }) {
    const { skill, leadership } = QUALITIES[quality as Quality];
    const armed = (weapon: string): string => sentenceCase(weapon.replace('-', ' '));
    const own = isTank({ troop: profile })
      ? [{ label: 'Armor', value: `${profile.front}/${profile.other}` }]
      : [
          { label: 'Leadership', value: `${leadership}+` },
          { label: 'Toughness', value: String(TOUGHNESS[profile.size]) },
        ];
    return [
      { label: 'Skill', value: String(skill) },
      ...own,
      { label: 'Attacks', value: String(profile.attacks) },
      { label: 'Weapon', value: armed(profile.weapon) },
      ...(profile.heavies > 0
        ? [{ label: 'Heavy', value: `${profile.heavies} × ${armed(profile.heavy)}` }]
        : []),
    ];
  },
  rateHero: (hero) => [
    { label: 'Adds to Leadership', value: String(grown(hero).example) },
    { label: 'Attacks', value: String(grown(hero).attacks) },
  ],
};
