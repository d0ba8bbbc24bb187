import { idFrom } from '../../core/words';
import type { Ground } from '../../space/random-table';
import { scatter, shuffled, type Scatter } from '../../space/scatter';
import type { Chart } from '../chart';
import { MOST_NATIONS, type Place } from '../template/map';
import { breakOffIsland, laidOnSheet, landCells, linksOf, stepsFrom, type Cell, type Link } from './cells';
import { coastOf, type Coast } from './coast';
import { letteringOf } from './lettering';
import { gazetteerOf, type NameStyle } from './names';
import { capitalOf, realmsOf, rivalsOf } from './nations';
import { groundsOf, rangesOf, riversOf, woodsRound } from './scenery';
import { crossingsOf, thinRoads } from './ways';

export type Site = Pick<Place, 'id' | 'name' | 'at' | 'label' | 'kind' | 'ground' | 'holder'>;

export interface Atlas {
  chart: Chart;
  sites: Site[];
  roads: [string, string][];
  crossings: [string, string][];
  nations: { id: string; name: string; adjective: string; capital: string }[];
}

export interface AtlasOrder {
  seed: string;
  nations: number;
  /** From two for each nation up to 100. */
  places: number;
  style: NameStyle;
}

interface Layout {
  cells: Cell[];
  realms: Cell[][];
  crossings: Link[];
  coast: Coast;
  width: number;
  height: number;
}

/** The share of the places that nations hold, before it is rounded to give each as many. */
const HELD = 0.87;

const KINDS: Record<Ground, readonly Place['kind'][]> = {
  farmland: ['village'],
  hills: ['tower', 'tower', 'village'],
  forest: ['wilds', 'village', 'shrine'],
  moor: ['shrine', 'barrow', 'tower'],
  fen: ['village', 'barrow'],
  vale: ['village', 'village', 'shrine'],
  river: ['bridge'],
};

/** One try at land and nations. Null if it leaves a nation sheltered, or a place out of reach. */
function tryLayout(chance: Scatter, { nations, places }: AtlasOrder, withIsland: boolean): Layout | null {
  const size = Math.max(2, Math.min(Math.floor(places / nations), Math.round((HELD * places) / nations)));
  const spare = places - size * nations;
  const cells = landCells(chance, places);
  const islandPower = withIsland && nations > 2 && (spare === 0 || chance.chance(0.6));
  const islanders = islandPower ? size : withIsland ? Math.min(spare, Math.ceil(places / 25)) : 0;
  if (islanders > 0) breakOffIsland(chance, cells, islanders);
  const mainland = cells.filter(({ island }) => !island);
  if (!mainland[0] || stepsFrom(mainland[0], ({ beside }) => beside).size < mainland.length) return null;
  if (places >= 12 && 2 * linksOf(cells).length < 3.2 * places) return null;

  const inland = realmsOf(chance, mainland, nations - (islandPower ? 1 : 0), size);
  if (!inland) return null;
  const realms = shuffled(chance, islandPower ? [...inland, cells.filter(({ island }) => island)] : inland);
  for (const [nation, realm] of realms.entries()) for (const cell of realm) cell.nation = nation;

  const { width, height } = laidOnSheet(cells);
  const coast = coastOf(chance, cells, width, height);
  const crossings = crossingsOf(cells, coast);
  if (islanders > 0 && crossings.filter(([a, b]) => a.island !== b.island).length < 2) return null;
  const links = [...linksOf(cells), ...crossings];
  const sheltered = realms.some((_, nation) => rivalsOf(nation, links).size < Math.min(2, nations - 1));
  return sheltered ? null : { cells, realms, crossings, coast, width, height };
}

function layoutOf(chance: Scatter, order: AtlasOrder): Layout {
  const withIsland = chance.chance(0.85);
  for (let tries = 0; tries < 2000; tries++) {
    const layout = tryLayout(chance, order, withIsland && tries < 30);
    if (layout) return layout;
  }
  throw new Error(`No map has ${order.nations} nations and ${order.places} places`);
}

/** A country for a war of several nations, each with as many places. One order always gives one atlas. */
export function atlasOf(order: AtlasOrder): Atlas {
  const { seed, nations, places, style } = order;
  if (nations < 2 || nations > MOST_NATIONS || places < 2 * nations || places > 100)
    throw new RangeError(`No map has ${nations} nations and ${places} places`);
  const [chance, names] = [scatter(`atlas ${seed}`), gazetteerOf(style, seed)];
  const { cells, realms, crossings, coast, width, height } = layoutOf(chance, order);
  const ranges = rangesOf(chance, thinRoads(chance, cells), coast);
  const roads = linksOf(cells);
  const rivers = riversOf(chance, ranges, cells, coast);
  const groundAt = groundsOf(chance, { rivers, ranges }, coast);

  const capitals = realms.map((realm) => capitalOf(realm, [...roads, ...crossings]));
  const towns = realms.flatMap((realm) =>
    shuffled(chance, realm)
      .filter((cell) => !capitals.includes(cell))
      .slice(0, realm.length > 5 ? 2 : 1),
  );
  const idOf = (cell: Cell | undefined): string => idFrom((cell && names.places[cells.indexOf(cell)]) ?? '');
  const powers = names.nations
    .slice(0, nations)
    .map((nation, index) => ({ ...nation, id: idFrom(nation.name), capital: idOf(capitals[index]) }));
  const sites = cells.map((cell, index): Site => {
    const ground = groundAt(cell.at);
    return {
      id: idOf(cell),
      name: names.places[index] ?? '',
      at: cell.at,
      label: 'below',
      kind: capitals.includes(cell) ? 'castle' : towns.includes(cell) ? 'town' : chance.pick(KINDS[ground]),
      ground,
      holder: powers[cell.nation ?? -1]?.id ?? null,
    };
  });

  const sheet = { title: names.country, width, height };
  const named = (links: readonly Link[]): [string, string][] => links.map(([a, b]) => [idOf(a), idOf(b)]);
  return {
    chart: {
      ...sheet,
      ...letteringOf(sheet, names.seas, cells, crossings, coast),
      lands: coast.lands,
      rivers,
      ranges,
      woods: sites.flatMap(({ at, ground }) =>
        ground === 'forest' ? woodsRound(chance, at, cells, coast) : [],
      ),
      citadels: [],
      approach: [],
    },
    sites,
    roads: named(roads),
    crossings: named(crossings),
    nations: powers,
  };
}
