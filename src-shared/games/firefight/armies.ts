import { z } from 'zod';
import { nameSchema } from '../../core/schemas';
import { sentenceCase } from '../../core/words';
import type { Armoury } from '../../kit/armoury';
import type { RosterHero, CampaignSupport } from '../../kit/campaign-support';
import { seemsTo, statIn } from '../../kit/foreign-unit';
import { clamp } from '../../space/pose';
import { figuresOf, skillOf, TROOPS, type Leader, type Troop, type UnitEntry } from './rules/troops';

function leader(name: string): Omit<Leader, 'id'> {
  return { name, spareDice: 2 };
}

export const REGULARS = TROOPS.list(
  ['regulars', 'Regulars', '#1f5fd0', 'eagle'],
  [
    ['Hale', 'rifleman', 'elite', leader('Sergeant Hale')],
    ['Okafor', 'rifleman'],
    ['Reyes', 'machine-gunner'],
    ['Lindqvist', 'grenadier'],
    ['Marsh', 'rifleman', 'regular', leader('Corporal Marsh')],
    ['Tanaka', 'rifleman'],
    ['Doyle', 'machine-gunner'],
    ['Novak', 'marksman'],
  ],
);

export const PARTISANS = TROOPS.list(
  ['partisans', 'Partisans', '#c8281e', 'sun'],
  [
    ['Vuk', 'rifleman', 'elite', leader('Captain Vuk')],
    ['Ilin', 'rifleman'],
    ['Baran', 'machine-gunner'],
    ['Sorin', 'marksman'],
    ['Kade', 'rifleman', 'regular', leader('Old Kade')],
    ['Petrak', 'irregular'],
    ['Jovan', 'irregular'],
    ['Mirko', 'irregular'],
    ['Tarek', 'irregular'],
  ],
);

function worth(entry: UnitEntry): number {
  const troop = TROOPS.troopOf(entry);
  const arms = 0.7 + 0.1 * troop.rateOfFire + 0.08 * troop.suppression + 0.04 * troop.grenades;
  return (
    10 *
      (skillOf({ troop, quality: entry.quality }) / 6) ** 1.5 *
      arms *
      (troop.vehicle ? 1 + troop.armor / 2 : 1) +
    2 * (entry.hero?.spareDice ?? 0)
  );
}

/** One man has no strength to choose. */
function formOf(): z.ZodType {
  const { qualities, qualityHint, troop, hero } = TROOPS.terms;
  return z.object({
    name: nameSchema,
    quality: z.enum(qualities).meta({ description: qualityHint }),
    troop: troop.meta({ title: 'Profile' }),
    hero: hero.optional(),
  });
}

export const ARMOURY: Armoury<UnitEntry> = {
  ...TROOPS.armoury,
  formOf,
  table: { width: 42, depth: 30, zoneDepth: 6, close: true },
  heroesFor: () => [{ id: 'hero', ...leader('Sergeant') }],
  lists: [REGULARS, PARTISANS],
  adopt(unit) {
    const { engine, chariot, bows } = seemsTo(unit);
    const leadership = unit.profiles.flatMap((line) => statIn(line, 'ld', 'leadership') ?? [])[0] ?? 7;
    const troop = TROOPS.troopOf({
      troop: chariot
        ? 'armored-car'
        : engine
          ? 'machine-gunner'
          : bows && unit.models === 1
            ? 'marksman'
            : 'rifleman',
    });
    return {
      id: 'adopted',
      name: unit.name,
      troop,
      quality: leadership >= 9 ? 'elite' : leadership <= 5 ? 'green' : 'regular',
    };
  },
  figures: (entry) => figuresOf(TROOPS.troopOf(entry), entry.hero !== undefined),
  footing: (entry) => (TROOPS.troopOf(entry).vehicle ? 'any' : 'alone'),
  station: ({ hero }) => (hero ? 0 : 1),
  summary: (entry) => `${sentenceCase(entry.quality)} ${TROOPS.troopOf(entry).name.toLowerCase()}`,
  worth,
  warnings: (units) =>
    units.length > 0 && !units.some(({ hero }) => hero) ? ['A squad with no leader has no spare dice.'] : [],
};

/** Command counts in full and the rest by half, since the man that he is has a quality of his own. */
function spareDiceGrown({ profile, growth }: RosterHero<Leader>): number {
  return clamp(
    profile.spareDice + growth.command + Math.trunc((growth.prowess + growth.hardiness) / 2),
    0,
    5,
  );
}

export const CAMPAIGN_SUPPORT: CampaignSupport<UnitEntry, Troop, Leader> = {
  measure: 'man',
  qualities: TROOPS.terms.qualities,
  enrol: (entry) => TROOPS.enrol(entry, 'Leader'),
  field: (unit) => TROOPS.field(unit),
  led: (entry, hero) =>
    entry && { ...entry, hero: { id: hero.id, name: hero.name, spareDice: spareDiceGrown(hero) } },
  rateUnit: ({ profile: troop, quality }) => [
    { label: 'Skill', value: String(skillOf({ troop, quality })) },
    { label: 'Rate of fire', value: String(troop.rateOfFire) },
    { label: 'Suppression', value: String(troop.suppression) },
    { label: 'Grenades', value: String(troop.grenades) },
  ],
  rateHero: (hero) => [{ label: 'Spare dice', value: String(spareDiceGrown(hero)) }],
};
