import type { Armoury } from '../../kit/armoury';
import type { RosterHero, CampaignSupport } from '../../kit/campaign-support';
import { seemsTo, statIn } from '../../kit/foreign-unit';
import { clamp } from '../../space/pose';
import { figuresOf } from './formations';
import { scoreOf, stationOf, TROOPS, type Officer, type Troop, type UnitEntry } from './troops';

export const ALLIES = TROOPS.list(
  ['allies', 'Allies', '#c8281e', 'lion'],
  [
    ['Foot Guards', 'grenadiers', 'trained', { name: 'The Duke', example: 1 }],
    ['Highlanders', 'line', 'veteran'],
    ['Fusiliers', 'line'],
    ['Landwehr', 'militia'],
    ['Green Jackets', 'riflemen'],
    ['Royal Artillery', 'battery'],
    ['Heavy Dragoons', 'cuirassiers'],
    ['Light Dragoons', 'hussars'],
  ],
);

export const FRENCH = TROOPS.list(
  ['french', 'French', '#1f5fd0', 'eagle'],
  [
    ['Old Guard', 'grenadiers', 'veteran', { name: 'The Marshal', example: 1 }],
    ['First of the Line', 'line'],
    ['Third of the Line', 'line'],
    ['Ninth of the Line', 'line'],
    ['Voltigeurs', 'light-infantry'],
    ['Grand Battery', 'battery'],
    ['Cuirassiers', 'cuirassiers'],
    ['Chasseurs', 'hussars'],
  ],
);

const ARM_WORTH = { foot: 1.7, skirmishers: 2, horse: 2.8, guns: 5 };

function worth(entry: UnitEntry): number {
  const unit = { troop: TROOPS.troopOf(entry), quality: entry.quality };
  const training =
    1 +
    0.2 * (4 - scoreOf(unit, 'skill')) +
    0.08 * (4 - scoreOf(unit, 'morale')) +
    0.1 * unit.troop.traits.length;
  return TROOPS.strengthOf(entry) * ARM_WORTH[unit.troop.arm] * training + 0.5 * (entry.hero?.example ?? 0);
}

export const ARMOURY: Armoury<UnitEntry> = {
  ...TROOPS.armoury,
  table: { width: 60, depth: 40, zoneDepth: 9 },
  heroesFor: () => [{ id: 'hero', name: 'Colonel', example: 1 }],
  lists: [ALLIES, FRENCH],
  adopt(unit) {
    const { engine, horse, chariot, heavyArmour } = seemsTo(unit);
    const mounted = heavyArmour ? 'cuirassiers' : 'hussars';
    const troop = TROOPS.troopOf({
      troop: engine
        ? 'battery'
        : horse || chariot
          ? mounted
          : unit.models < 10
            ? 'light-infantry'
            : heavyArmour
              ? 'grenadiers'
              : 'line',
    });
    const leadership = unit.profiles.flatMap((line) => statIn(line, 'ld', 'leadership') ?? [])[0] ?? 7;
    return {
      id: 'adopted',
      name: unit.name,
      troop,
      quality: leadership >= 9 ? 'veteran' : leadership <= 5 ? 'raw' : 'trained',
    };
  },
  figures: (entry) =>
    figuresOf(
      TROOPS.troopOf(entry),
      'line',
      TROOPS.strengthOf(entry),
      TROOPS.strengthOf(entry),
      entry.hero !== undefined,
    ),
  footing: () => 'any',
  station: (entry) => stationOf(TROOPS.troopOf(entry)),
  worth,
  warnings(units) {
    const count = (arm: Troop['arm']): number =>
      units.filter((unit) => TROOPS.troopOf(unit).arm === arm).length;
    return count('guns') > Math.max(1, count('foot') / 2)
      ? ['An army usually has at most one battery for every two battalions.']
      : [];
  },
};

/** An officer has nothing but his example, so growth of every kind counts towards it. */
function exampleOf({ profile, growth }: RosterHero<Officer>): number {
  return clamp(profile.example + growth.command + growth.prowess + growth.hardiness, 0, 3);
}

export const CAMPAIGN_SUPPORT: CampaignSupport<UnitEntry, Troop, Officer> = {
  measure: 'stand',
  qualities: TROOPS.terms.qualities,
  enrol: (entry) => TROOPS.enrol(entry, 'Officer'),
  field: (unit) => TROOPS.field(unit),
  led: (entry, hero) =>
    entry && { ...entry, hero: { id: hero.id, name: hero.name, example: exampleOf(hero) } },
  rateUnit: ({ profile: troop, quality }) => [
    { label: 'Skill', value: `${scoreOf({ troop, quality }, 'skill')}+` },
    { label: 'Morale', value: `${scoreOf({ troop, quality }, 'morale')}+` },
  ],
  rateHero: (hero) => [{ label: 'Adds to Morale', value: String(exampleOf(hero)) }],
};
