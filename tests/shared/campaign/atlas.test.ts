import { describe, expect, test } from 'vitest';
import { atlasOf } from '@shared/campaign/atlas/atlas';
import { NAME_STYLES, rulerNames } from '@shared/campaign/atlas/names';
import { chartSchema } from '@shared/campaign/chart';
import { contains, crossing } from '@shared/space/polygon';

const STYLES = Object.keys(NAME_STYLES);
const point = ([x, y]) => ({ x, y });

function reached(start, links, open = () => true) {
  const found = new Set([start]);
  for (const id of found)
    for (const link of links) if (link.includes(id)) for (const end of link) if (open(end)) found.add(end);
  return found;
}

describe.each([
  [2, 4],
  [2, 12],
  [3, 6],
  [3, 18],
  [5, 30],
  [8, 16],
  [8, 48],
  [2, 100],
  [8, 100],
])('an atlas of %i nations and %i places', (nations, places) => {
  test.each(['ash', 'birch', 'cedar'])('is fair and whole, from the seed %s', (seed) => {
    const style = STYLES[(nations + places + seed.length) % STYLES.length];
    const { chart, sites, roads, crossings, nations: powers } = atlasOf({ seed, nations, places, style });
    const site = Object.fromEntries(sites.map((each) => [each.id, each]));
    const links = [...roads, ...crossings];
    expect(chartSchema.parse(chart)).toEqual(chart);
    expect(new Set([...sites, ...powers].map(({ id }) => id)).size).toBe(places + nations);
    expect(reached(sites[0].id, links).size).toBe(places);
    expect(crossings.length).toBeLessThanOrEqual(4);

    const size = sites.filter(({ holder }) => holder).length / nations;
    for (const { id, capital } of powers) {
      expect(site[capital]).toMatchObject({ holder: id, kind: 'castle' });
      expect(reached(capital, roads, (end) => site[end].holder === id).size).toBe(size);
      const borders = links
        .map((link) => link.map((end) => site[end].holder))
        .filter((link) => link.includes(id));
      const rivals = new Set(borders.flat().filter((holder) => holder && holder !== id));
      expect(rivals.size).toBeGreaterThanOrEqual(Math.min(2, nations - 1));
    }

    const afloat = sites.filter(
      ({ at }) => chart.lands.filter((land) => contains(land.map(point), point(at))).length % 2 === 0,
    );
    expect(afloat).toEqual([]);
    const crossed = roads.filter((one) =>
      roads.some(
        (other) =>
          !other.some((end) => one.includes(end)) &&
          crossing(...[...one, ...other].map((end) => point(site[end].at))) !== null,
      ),
    );
    expect(crossed).toEqual([]);
    if (places < 12) return;
    expect((2 * roads.length) / places).toBeGreaterThanOrEqual(3.2);
    expect((2 * roads.length) / places).toBeLessThanOrEqual(3.8);
  });
});

test('one seed gives one atlas, and another seed another', () => {
  const order = { seed: 'one', nations: 4, places: 24, style: 'northern' };
  expect(atlasOf(order)).toEqual(atlasOf(order));
  expect(atlasOf({ ...order, seed: 'two' }).chart.lands).not.toEqual(atlasOf(order).chart.lands);
});

test.each(STYLES)('no two %s rulers share a name', (style) => {
  expect(new Set(rulerNames(style, 'crown', 160).map(({ name }) => name)).size).toBe(160);
});
