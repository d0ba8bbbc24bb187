import { listed, sentenceCase } from '../../core/words';
import type { Armoury } from '../../kit/armoury';
import type { RosterHero, CampaignSupport } from '../../kit/campaign-support';
import { seemsTo, statIn } from '../../kit/foreign-unit';
import { clamp } from '../../space/pose';
import {
  figuresOf,
  isMounted,
  statOf,
  stationOf,
  STRATAGEMS,
  TROOPS,
  type General,
  type Stratagem,
  type Troop,
  type UnitEntry,
} from './rules/troops';

export function general(
  name: string,
  rating: number,
  leadership: number,
  ...stratagems: Stratagem[]
): Omit<General, 'id'> {
  return { name, rating, leadership, stratagems };
}

export const CARTHAGINIANS = TROOPS.list(
  ['carthage', 'Carthaginians', '#7a3b9c', 'moon'],
  [
    ['Gauls', 'warband'],
    ['Spaniards', 'spearmen', 'regular', general('Hannibal', 5, 10, ...STRATAGEMS)],
    ['Insubres', 'warband'],
    ['Left Africans', 'hoplites', 'veteran'],
    ['Right Africans', 'hoplites', 'veteran'],
    ['Balearics', 'slingers', 'veteran'],
    ['Spanish Horse', 'heavy-horse', 'veteran', general('Hasdrubal', 3, 9, 'feign', 'envelop')],
    ['Gallic Horse', 'medium-horse'],
    ['Numidians', 'light-horse', 'veteran'],
    ['Massylians', 'light-horse'],
  ],
);

export const ROMANS = TROOPS.list(
  ['rome', 'Romans', '#c8281e', 'eagle'],
  [
    ['Left Hastati', 'legionaries'],
    ['Centre Hastati', 'legionaries'],
    ['Right Hastati', 'legionaries'],
    ['Left Principes', 'legionaries'],
    ['Centre Principes', 'legionaries', 'regular', general('Varro', 2, 7)],
    ['Right Principes', 'legionaries'],
    ['Velites', 'javelinmen'],
    ['Equites', 'medium-horse', 'regular', general('Paullus', 2, 8)],
    ['Allied Horse', 'medium-horse', 'levy'],
  ],
);

export const REBELS = TROOPS.list(
  ['rebels', 'Rebels', '#1f5fd0', 'laurel'],
  [
    ['Men of Clearchus', 'hoplites', 'veteran', general('Clearchus', 3, 9, 'bend', 'envelop')],
    ['Men of Proxenus', 'hoplites', 'veteran'],
    ['Men of Meno', 'hoplites'],
    ['Lydian Foot', 'spearmen'],
    ['Phrygian Foot', 'bowmen'],
    ['Peltasts', 'javelinmen', 'veteran'],
    ['Companions', 'heavy-horse', 'veteran', general('Cyrus', 3, 8, 'feign', 'envelop')],
    ['Paphlagonians', 'light-horse'],
  ],
);

export const PERSIANS = TROOPS.list(
  ['persia', 'Persians', '#e0a81e', 'sun'],
  [
    ['Apple Bearers', 'spearmen', 'veteran', general('Artaxerxes', 2, 7)],
    ['Egyptians', 'spearmen'],
    ['Men of the Satrapies', 'host', 'levy'],
    ['Medes', 'bowmen'],
    ['Indian Elephants', 'elephants'],
    ['Bactrian Elephants', 'elephants'],
    ['Scythed Chariots', 'chariots', 'levy'],
    [
      'White Cuirasses',
      'heavy-horse',
      'regular',
      general('Tissaphernes', 3, 8, 'ambush', 'feign', 'envelop'),
    ],
    ['Cadusians', 'medium-horse'],
    ['Saka', 'light-horse'],
  ],
);

/** It is worth the root of what it deals times what it can take. */
function worth(entry: UnitEntry): number {
  const troop = TROOPS.troopOf(entry);
  const dice =
    (statOf(troop, 'clash') + statOf(troop, 'sustained') + statOf(troop, 'short')) / 2 +
    statOf(troop, 'long');
  const lasting = (TROOPS.strengthOf(entry) * 6) / (Math.min(7, troop.save) - 1);
  return (
    0.85 *
      Math.sqrt(dice * lasting) *
      (isMounted(troop) ? 1.1 : 1) *
      (1 + 0.08 * TROOPS.edgeOf(entry.quality)) +
    1.5 * (entry.hero?.rating ?? 0)
  );
}

export const ARMOURY: Armoury<UnitEntry> = {
  ...TROOPS.armoury,
  table: { width: 60, depth: 40, zoneDepth: 10 },
  heroesFor: () =>
    [
      general('Steady general', 3, 8),
      general('Cunning general', 4, 9, ...STRATAGEMS),
      general('Dull general', 2, 6),
    ].map((it) => ({ ...it, id: 'hero' })),
  lists: [CARTHAGINIANS, ROMANS, REBELS, PERSIANS],
  adopt(unit) {
    const { chariot, horse, bows, javelins, polearms, heavyArmour, engine } = seemsTo(unit);
    const mounted = chariot
      ? 'chariots'
      : bows || javelins
        ? 'light-horse'
        : heavyArmour
          ? 'heavy-horse'
          : 'medium-horse';
    const formed = polearms
      ? heavyArmour
        ? 'hoplites'
        : 'spearmen'
      : heavyArmour
        ? 'legionaries'
        : 'warband';
    const foot =
      bows || engine ? (unit.models >= 15 ? 'bowmen' : 'slingers') : javelins ? 'javelinmen' : formed;
    const leadership = unit.profiles.flatMap((line) => statIn(line, 'ld', 'leadership') ?? [])[0] ?? 7;
    return {
      id: 'adopted',
      name: unit.name,
      troop: TROOPS.troopOf({ troop: horse || chariot ? mounted : foot }),
      quality: leadership >= 8 ? 'veteran' : leadership <= 5 ? 'levy' : 'regular',
    };
  },
  figures: (entry) => figuresOf(TROOPS.troopOf(entry), entry.hero !== undefined),
  footing: (entry) => (TROOPS.troopOf(entry).arm === 'chariots' ? 'open' : 'any'),
  station: (entry) => stationOf(TROOPS.troopOf(entry)),
  summary(entry) {
    const troop = TROOPS.troopOf(entry);
    const worn = TROOPS.terms.fullStrength(troop) - TROOPS.strengthOf(entry);
    return `${sentenceCase(entry.quality)} ${troop.name.toLowerCase()}${worn > 0 ? `, with ${worn} of their hits taken` : ''}`;
  },
  worth,
  warnings(units) {
    const generals = units.filter(({ hero }) => hero).length;
    if (units.length > 0 && generals === 0) return ['An army with no general has no command points.'];
    return generals > Math.max(2, units.length / 4)
      ? ['An army usually has at most one general for every four units.']
      : [];
  },
};

function grown({ id, name, profile, growth }: RosterHero<General>): General {
  const leadership = clamp(profile.leadership + growth.command + growth.prowess + growth.hardiness, 5, 10);
  return {
    id,
    name,
    rating: clamp(profile.rating + growth.command, 2, 5),
    leadership,
    stratagems: profile.stratagems,
  };
}

export const CAMPAIGN_SUPPORT: CampaignSupport<UnitEntry, Troop, General> = {
  measure: 'hit',
  qualities: TROOPS.terms.qualities,
  enrol: (entry) => TROOPS.enrol(entry, 'General'),
  field: (unit) => TROOPS.field(unit),
  led: (entry, hero) => entry && { ...entry, hero: grown(hero) },
  rateUnit: ({ profile, quality }) => [
    { label: 'Clash', value: String(statOf(profile, 'clash')) },
    { label: 'Sustained', value: String(statOf(profile, 'sustained')) },
    { label: 'Short', value: String(statOf(profile, 'short')) },
    { label: 'Long', value: String(statOf(profile, 'long')) },
    { label: 'Save', value: profile.save > 6 ? '–' : `${profile.save}+` },
    { label: 'Stamina', value: String(statOf(profile, 'stamina')) },
    { label: 'Morale', value: sentenceCase(quality) },
  ],
  rateHero(hero) {
    const { rating, leadership, stratagems } = grown(hero);
    return [
      { label: 'Rating', value: String(rating) },
      { label: 'Leadership', value: String(leadership) },
      { label: 'Stratagems', value: sentenceCase(listed(stratagems) || 'none') },
    ];
  },
};
