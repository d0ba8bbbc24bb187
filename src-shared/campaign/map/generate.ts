import { total } from '../../core/totals';
import { idFrom } from '../../core/words';
import type { ArmyList, Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { withList } from '../../sandbox/army-edits';
import { blankDraft } from '../../sandbox/draft';
import { GROUNDS, type Ground } from '../../space/random-table';
import { scatter, type Scatter } from '../../space/scatter';
import { blankChart, type Chart, type Spot } from '../chart';
import { campaignSupportOf } from '../rule-sets';
import { WAR_TABLES } from '../tables';
import type { Place, Power, WarMap } from '../template/map';
import { periodOf } from '../template/periods';
import { leviesFrom } from './levies';

const STEMS =
  'Raven Ash Heron Kings Thorn Wolf Elder Hart Cold Amber Crow Long Salt Briar Oster Hazel Stone Winter Lark Marl'.split(
    ' ',
  );
const COUNTRY: Record<Ground, { ending: string; kind: Place['kind'] }> = {
  farmland: { ending: 'field', kind: 'village' },
  hills: { ending: 'tor', kind: 'tower' },
  forest: { ending: 'wood', kind: 'wilds' },
  moor: { ending: 'moor', kind: 'shrine' },
  fen: { ending: 'mere', kind: 'barrow' },
  vale: { ending: 'dale', kind: 'village' },
  river: { ending: 'ford', kind: 'bridge' },
};

/** The western half of the country: the capital, its two neighbours, and the marches. The east is the same, turned about. */
const WEST: readonly Spot[] = [
  [110, 370],
  [240, 220],
  [240, 520],
  [400, 130],
  [365, 370],
  [420, 600],
];
const MIDDLE: Spot = [500, 360];
/** Roads by places' numbers: 0-5 are the west, 6-11 their twins, and 12 the middle. */
const HIGHWAYS: readonly [number, number][] = [
  [0, 1],
  [0, 2],
  [1, 3],
  [2, 5],
  [4, 12],
  [3, 11],
];
const BYWAYS: readonly [number, number][] = [
  [3, 4],
  [4, 5],
  [3, 12],
  [5, 12],
];

const twinOf = (place: number): number => (place === 12 ? 12 : (place + 6) % 12);

function roadsOf(chance: Scatter): [number, number][] {
  const inner = chance.pick<[number, number][]>([
    [[1, 4]],
    [[2, 4]],
    [
      [1, 4],
      [2, 4],
    ],
  ]);
  const half = [...HIGHWAYS, ...inner, ...BYWAYS.filter(() => chance.chance(0.45))];
  return half.flatMap(([a, b]): [number, number][] => [
    [a, b],
    [twinOf(a), twinOf(b)],
  ]);
}

function placesOf(chance: Scatter, sides: readonly [string, string]): Place[] {
  const stems = [...STEMS];
  const grounds = WEST.map(() => chance.pick(GROUNDS));
  const incomes = [4, 2, 1, ...WEST.slice(3).map(() => chance.pick([1, 1, 2]))];
  const spots = [...WEST, ...WEST.map(([x, y]): Spot => [2 * MIDDLE[0] - x, 2 * MIDDLE[1] - y]), MIDDLE];
  return spots.map(([x, y], index): Place => {
    const [middle, rank] = [index === 12, index % 6];
    const [capital, town] = [!middle && rank === 0, middle || rank === 1];
    const ground = (middle ? 'vale' : grounds[rank]) ?? 'vale';
    const [stem] = stems.splice(Math.floor(chance.between(0, stems.length)), 1);
    const name = `${stem}${capital ? 'burg' : town ? 'wick' : COUNTRY[ground].ending}`;
    const at: Spot = [Math.round(x + chance.between(-18, 18)), Math.round(y + chance.between(-32, 32))];
    return {
      id: idFrom(name),
      name,
      at,
      label: 'below',
      ground,
      recruits: capital || town,
      kind: capital ? 'castle' : town ? 'town' : COUNTRY[ground].kind,
      income: middle ? 3 : (incomes[rank] ?? 1),
      worth: middle ? 3 : capital ? 2 : 1,
      walls: capital ? 2 : town && !middle ? 1 : 0,
      holder: middle || rank > 2 ? null : sides[index < 6 ? 0 : 1],
    };
  });
}

function chartOf(chance: Scatter, title: string, places: readonly Place[]): Chart {
  const near = (ground: Ground): Spot[] =>
    places.filter((place) => place.ground === ground).map(({ at }) => at);
  const rim = (y: number): Spot[] => [chance.between(330, 480), chance.between(620, 760)].map((x) => [x, y]);
  const bends = [-20, 130, 270, 450, 590, 720].map((y): Spot => [500 + chance.between(-45, 45), y]);
  return {
    ...blankChart(title),
    cartouche: [190, 62],
    rivers: [bends],
    ranges: [...near('hills').map(([x, y]): Spot => [x, y - 48]), ...rim(48), [110, 640] as Spot].map(
      ([x, y]) => ({
        course: [
          [x - 48, y + 4],
          [x, y - 6],
          [x + 48, y + 6],
        ],
        height: chance.between(22, 34),
      }),
    ),
    woods: [
      ...near('forest').flatMap(([x, y]): Spot[] => [
        [x - 48, y - 22],
        [x + 46, y - 26],
      ]),
      ...rim(672),
      [900, 90],
      [70, 190],
      [930, 520],
    ],
  };
}

/** A game's own lists were made to meet each other, so a wider gap between them is the fault of its prices. */
const WIDEST_GAP = 20;

/** A war for any two armies, on a map that favours neither. One seed always gives one map. */
export function generatedMap(
  catalog: Catalog,
  rules: string,
  lists: readonly [ArmyList, ArmyList],
  seed: string,
): WarMap {
  const [armoury, chance] = [catalog.armoury(rules), scatter(`map ${seed}`)];
  const { armies } = withList(
    armoury,
    withList(armoury, blankDraft(catalog, rules).setup, 0, lists[0]),
    1,
    lists[1],
  );
  const {
    money,
    forces: [host, wingName],
    events,
  } = periodOf(campaignSupportOf(catalog, { rules }));
  const places = placesOf(chance, ['west', 'east']);
  const worth = (units: readonly Entry[]): number => total(units, (unit) => armoury.worth(unit));
  const richest = Math.max(...armies.map(({ units }) => worth(units)));

  const power = (index: 0 | 1, id: string): Power => {
    const { side, units } = armies[index];
    const [capital = '', first = '', second = ''] = places.slice(index * 6).map((place) => place.id);
    const bodies = units.filter((unit) => !armoury.isHero(unit));
    const wing = bodies.filter((_, number) => number % 3 === 2);
    const levies = leviesFrom(catalog, rules, id, units);
    const forces = [
      {
        name: `${host} of ${side.name}`.slice(0, 120),
        place: first,
        units: units.filter((unit) => !wing.includes(unit)),
      },
      { name: `${wingName} of ${side.name}`.slice(0, 120), place: second, units: wing },
    ].filter((force) => force.units.length > 0);
    // The weaker army has the difference in gold.
    const gap = Math.round(richest - worth(units));
    const isMispriced = gap > WIDEST_GAP && lists.every((list) => armoury.lists.includes(list));
    const treasury = 10 + (isMispriced ? 0 : gap);
    return { side: { ...side, id }, capital, treasury, forces, levies, successors: [], triumph: '' };
  };

  const heart = places[12]?.name ?? '';
  const [west, east] = armies.map(({ side }) => side.name);
  return {
    shape: 'map',
    id: `map-${idFrom(seed)}`.slice(0, 100),
    name: `The War for ${heart}`,
    rules,
    options: {},
    description: `${west} hold the west, and ${east} the east. Between them lies ${heart}, and neither will have peace while the other has it.`,
    tables: WAR_TABLES,
    lore: [],
    counters: [],
    picture: null,
    events: [...events],
    ...(money && { money }),
    chart: chartOf(chance, `${heart} Vale`, places),
    places,
    roads: roadsOf(chance).map(([a, b]) => [places[a]?.id ?? '', places[b]?.id ?? '']),
    powers: [power(0, 'west'), power(1, 'east')],
    upkeep: 3,
    militia: true,
    mostUnits: Math.min(30, Math.max(8, ...armies.map(({ units }) => units.length))),
    victory: { worth: 15, capital: true, leader: false, turns: 12 },
  };
}
