// A war of several nations on a generated map, for any rules.
import { atlasOf, type Atlas, type Site } from '../campaign/atlas/atlas';
import { rulerNames, type NameStyle } from '../campaign/atlas/names';
import { leviesFrom } from '../campaign/map/levies';
import { worthOf } from '../campaign/map/might';
import { REAL_TABLE } from '../campaign/real-table';
import { campaignSupportOf } from '../campaign/rule-sets';
import { WAR_TABLES } from '../campaign/tables';
import { TURNS_A_YEAR } from '../campaign/template/calendar';
import { MOST_NATIONS, type Place, type Power, type WarMap } from '../campaign/template/map';
import { periodOf } from '../campaign/template/periods';
import { CHARACTERS, type Character, type Ruler, type WarAim } from '../campaign/template/rulers';
import { seededDice, type Dice } from '../core/dice/dice';
import { present, Refused } from '../core/refusal';
import type { Temperament } from '../core/temperament';
import { total } from '../core/totals';
import { idFrom, listed } from '../core/words';
import type { ArmyList } from '../kit/armoury';
import type { Catalog } from '../kit/rule-sets/catalog';
import { paperListFor } from './paper-lists';
import { HOST, hostsFrom, musterOf } from './realm-armies';

export interface RealmsOrder {
  rules: string;
  seed: string;
  nations: number;
  /** Seven for each nation unless given. */
  places?: number | undefined;
  style: NameStyle;
  /** By seat. A nation that has none is given one. */
  armies: readonly (ArmyList | undefined)[];
}

const LIVERIES = [
  ['#b8302a', 'lion'],
  ['#2458b3', 'eagle'],
  ['#2b7f45', 'laurel'],
  ['#d19a12', 'sun'],
  ['#763a9a', 'moon'],
  ['#14908f', 'trident'],
  ['#d9661f', 'horse'],
  ['#3a3a44', 'bull'],
] as const;

const TEMPERS: Record<Character, Temperament> = {
  ambitious: 'bold',
  cautious: 'wary',
  honourable: 'bold',
  treacherous: 'cunning',
  vengeful: 'bold',
  greedy: 'cunning',
};

/** The ages of a ruler's heirs, as years less than his own. */
const HEIRS_YOUNGER = [22, 26, 32];

/** `scale` suits the gold to the price of the game's units. */
function placeFrom(site: Site, scale: number): Place {
  const rank = site.kind === 'castle' ? 2 : site.kind === 'town' ? 1 : 0;
  const income = Math.max(1, Math.round(([2, 3, 6][rank] ?? 1) * scale));
  return { ...site, income, worth: rank > 0 ? 2 : 1, recruits: rank > 0, walls: rank === 2 ? 1 : 0 };
}

/** The places of other nations that touch its own, or touch unclaimed land that does. */
function marchesOf({ sites, roads, crossings }: Atlas, nation: string): Site[] {
  const beside = (from: readonly Site[]): Site[] =>
    sites.filter(({ id }) =>
      [...roads, ...crossings].some(
        (ends) => ends.includes(id) && from.some((it) => it.id !== id && ends.includes(it.id)),
      ),
    );
  const near = beside(sites.filter(({ holder }) => holder === nation));
  const foreign = (all: Site[]): Site[] => all.filter(({ holder }) => holder !== null && holder !== nation);
  return foreign(near).length > 0 ? foreign(near) : foreign(sites);
}

function aimFor(atlas: Atlas, nation: string, character: Character, dice: Dice): WarAim {
  const coveted = dice.pick(marchesOf(atlas, nation));
  const places = Math.ceil(1.5 * atlas.sites.filter(({ holder }) => holder === nation).length);
  const [claim, grow]: [WarAim, WarAim] = [
    { kind: 'claim', place: coveted.id },
    { kind: 'grow', places },
  ];
  // Tribute needs an envoy, and two nations alone send none.
  const humble: WarAim = atlas.nations.length > 2 ? { kind: 'humble', side: coveted.holder ?? '' } : claim;
  const aims: Record<Character, WarAim[]> = {
    ambitious: [grow, claim],
    cautious: [{ kind: 'keep' }, claim],
    honourable: [claim],
    treacherous: [claim, grow],
    vengeful: [humble, claim],
    greedy: [humble, grow],
  };
  return dice.pick(aims[character]);
}

/** Up to half of the nations begin at war, in pairs, each over its ruler's aim where he has one. */
function firstWars(atlas: Atlas, powers: readonly Power[], dice: Dice): [string, string][] {
  const wars: [string, string][] = [];
  for (const { side, dynasty } of dice.shuffle(powers)) {
    const aim = dynasty?.[0]?.aim;
    const claimed =
      aim?.kind === 'claim' ? atlas.sites.find(({ id }) => id === aim.place)?.holder : undefined;
    const foe = claimed ?? (aim?.kind === 'humble' ? aim.side : dice.pick(marchesOf(atlas, side.id)).holder);
    const free = foe && !wars.flat().some((it) => it === foe || it === side.id);
    if (free && wars.length < Math.ceil(powers.length / 4)) wars.push([side.id, foe]);
  }
  return wars;
}

/** Seats are numbered, so that a script can name one whatever the seed. */
function seated(atlas: Atlas): Atlas {
  const seatOf = (id: string | null): string | null =>
    id === null ? null : `nation-${atlas.nations.findIndex((nation) => nation.id === id) + 1}`;
  return {
    ...atlas,
    sites: atlas.sites.map((site) => ({ ...site, holder: seatOf(site.holder) })),
    nations: atlas.nations.map((nation) => ({ ...nation, id: seatOf(nation.id) ?? '' })),
  };
}

function checkedSize({
  nations,
  places = Math.min(100, Math.max(16, 7 * nations)),
  armies,
}: RealmsOrder): number {
  if (!Number.isInteger(nations) || nations < 2 || nations > MOST_NATIONS)
    throw new Refused('bad-option', `A map has from 2 to ${MOST_NATIONS} nations, not ${nations}.`);
  if (places < 2 * nations || places > 100)
    throw new Refused(
      'bad-option',
      `A map of ${nations} nations has from ${2 * nations} to 100 places, not ${places}.`,
    );
  if (armies.length > nations)
    throw new Refused('bad-option', `There are ${armies.length} armies for ${nations} nations.`);
  return places;
}

/** One order always gives one war. */
export function generatedRealms(catalog: Catalog, order: RealmsOrder): WarMap {
  const { rules, seed, nations, style, armies } = order;
  const atlas = seated(atlasOf({ seed, nations, places: checkedSize(order), style }));
  const { money, events } = periodOf(campaignSupportOf(catalog, { rules }));
  const dice = seededDice(`realms ${seed}`);
  const spare = rules === REAL_TABLE ? [] : dice.shuffle(catalog.armoury(rules).lists);
  const [mixes, names] = [dice.shuffle([...atlas.nations.keys()]), rulerNames(style, seed, 6 * nations)];
  const musters = atlas.nations.map(({ name }, seat) => {
    const list = armies[seat] ?? spare[seat % spare.length];
    return musterOf(
      catalog,
      rules,
      list?.side.name ?? name,
      list?.units ?? paperListFor(style, mixes[seat] ?? 0),
    );
  });
  const hostWorth = (HOST.usual * total(musters, ({ worth }) => worth)) / nations;
  const places = atlas.sites.map((site) => placeFrom(site, hostWorth / (10 * HOST.usual)));
  const characters = dice.shuffle(
    [...CHARACTERS, ...CHARACTERS].slice(0, Math.max(nations, CHARACTERS.length)),
  );
  const powers = atlas.nations.map(({ id, name, adjective, capital }, seat): Power => {
    const [muster, [colour, emblem]] = [present(musters[seat], 'army'), present(LIVERIES[seat], 'livery')];
    const court = names.slice(6 * seat, 6 * seat + 6);
    const age = 40 + 3 * dice.pick([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    const dynasty = [0, ...HEIRS_YOUNGER].map((younger, index): Ruler => {
      const character = (index === 0 && characters[seat]) || dice.pick(CHARACTERS);
      return {
        ...present(court[index], 'ruler'),
        age: age - younger,
        character,
        aim: aimFor(atlas, id, character, dice),
      };
    });
    const own = places.filter(({ holder }) => holder === id);
    const towns = own.filter((place) => place.kind === 'town');
    // A great realm has more armies.
    const posts = [...own.filter((place) => place.id === capital), ...towns].slice(0, own.length > 8 ? 3 : 2);
    const commanders = [court[0], court[4], court[5]];
    const hosts = hostsFrom(
      catalog,
      rules,
      muster,
      posts.map((post, index) => ({
        commander: commanders[index]?.name ?? '',
        home: post.name,
        worth: hostWorth,
      })),
    );
    const fielded = total(hosts.flat(), (unit) => worthOf(catalog, { rules }, unit));
    return {
      side: { id, name, colour, emblem },
      capital,
      // A weaker army has the difference in gold.
      treasury: Math.max(0, Math.round(hostWorth * (posts.length + 1 / 3) - fielded)),
      forces: posts.map((post, index) => ({
        name: index === 0 ? `The ${adjective} ${money ? 'Field' : 'Royal'} Army` : `The Army of ${post.name}`,
        place: post.id,
        units: hosts[index] ?? [],
      })),
      levies: leviesFrom(catalog, rules, id, muster.troops).slice(0, 8),
      successors: dynasty.slice(1).map((heir) => ({ name: heir.name, epithet: `heir of ${name}` })),
      dynasty,
      triumph: `${name} stood first among the nations of ${atlas.chart.title}, and the others sent their envoys to ${posts[0]?.name}.`,
    };
  });
  const wars = firstWars(atlas, powers, dice);
  const named = (id: string): string => atlas.nations.find((nation) => nation.id === id)?.name ?? id;
  const quarrels = listed(wars.map(([a, b]) => `${named(a)} has marched against ${named(b)}`));
  return {
    shape: 'map',
    id: `realms-${idFrom(seed)}`.slice(0, 100),
    name: `The War for ${atlas.chart.title}`,
    description: `${listed(atlas.nations.map(({ name }) => name))} share ${atlas.chart.title}, and none is content. ${quarrels}${nations > 2 * wars.length ? ', while the other courts watch and count their men' : ''}.`,
    rules,
    options: {},
    tables: WAR_TABLES,
    lore: powers.flatMap(({ side, dynasty = [] }) =>
      dynasty.slice(0, 1).map(({ name, title, character }) => ({
        hero: idFrom(name),
        epithet: `${title} of ${side.name}`,
        temperament: TEMPERS[character],
        marks: [],
      })),
    ),
    counters: [],
    picture: null,
    chart: atlas.chart,
    places,
    roads: atlas.roads,
    crossings: atlas.crossings,
    powers,
    ...(nations > 2 && { diplomacy: { wars, alliances: [] } }),
    events: [...events],
    ...(money && { money }),
    firstYear: (style === 'lace' ? 1700 : 400) + dice.pick([...Array(60).keys()]),
    upkeep: 10,
    militia: true,
    mostUnits: HOST.most,
    victory: {
      worth: Math.ceil(total(places, ({ worth }) => worth) * Math.max(0.45, 0.3 + 1 / nations)),
      capital: false,
      leader: false,
      turns: TURNS_A_YEAR * (places.length > 60 ? 8 : nations > 2 ? 5 : 3),
    },
  };
}
