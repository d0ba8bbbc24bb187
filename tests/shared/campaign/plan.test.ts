import { createCanvas, Path2D } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newCampaign } from '@shared/campaign/course/founding';
import { planPicture } from '@shared/campaign/pictures/map-plan';
import { shoreOf } from '@shared/campaign/pictures/shore';
import { blankChain, blankMap } from '@shared/campaign/plan/blank';
import { withBattle, withoutBattle, withScenario } from '@shared/campaign/plan/chain-edits';
import {
  isAshore,
  nearestSite,
  openGround,
  sitesOf,
  withoutScenery,
  withPicture,
  withScenery,
  withSiteMoved,
} from '@shared/campaign/plan/chart-edits';
import { withCoast } from '@shared/campaign/plan/coast-edits';
import { withoutPlace, withPlace, withRoadToggled } from '@shared/campaign/plan/map-edits';
import { stanceOf, withNation, withoutNation, withStance } from '@shared/campaign/plan/nation-edits';
import { checkedPlan, entriesIn, paperNewcomers, withoutStrayLore } from '@shared/campaign/plan/plan';
import { faultsOf, checkedTemplate } from '@shared/campaign/template/faults';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { draftOf } from '@shared/sandbox/draft';
import { areDistinct, idsOf } from '@shared/sandbox/roster';
import { toSvg } from '@shared/scene/svg';

describe('a map', () => {
  test('loses a place with its roads, and the force there goes home', () => {
    const map = withoutPlace(templateOf(BUILT_IN_GAMES, 'dead-march'), 'harret');
    expect(map.roads.flat()).not.toContain('harret');
    expect(map.powers[0].forces[0].place).toBe('dragonbane-keep');
    expect(faultsOf(BUILT_IN_GAMES, map)).toEqual([]);
  });

  test('forgets the lore of heroes who are taken out, and only theirs', () => {
    const map = templateOf(BUILT_IN_GAMES, 'dead-march');
    expect(withoutStrayLore(map).lore).toEqual(map.lore);
    map.powers[0].forces.splice(1);
    const { lore } = withoutStrayLore(map);
    expect(lore.map(({ hero }) => hero)).not.toContain('sir-christian-dragonbane');
    expect(lore[0]).toMatchObject({ hero: 'baron-uther-dragonbane', heir: undefined });
    expect(withoutStrayLore(templateOf(BUILT_IN_GAMES, 'sea-peoples')).lore).toEqual(
      templateOf(BUILT_IN_GAMES, 'sea-peoples').lore,
    );
  });

  test('has one road between two places, whichever end it is laid from', () => {
    const bare = withRoadToggled(blankMap(BUILT_IN_GAMES, 'ancients'), 'place-2', 'place-1');
    expect(bare.roads).toEqual([]);
    expect(withRoadToggled(bare, 'place-2', 'place-1').roads).toEqual([['place-2', 'place-1']]);
  });

  test('takes a picture’s shape, and its places keep theirs in proportion', () => {
    const map = withPicture(blankMap(BUILT_IN_GAMES, 'ancients'), 'a'.repeat(64), {
      width: 2000,
      height: 700,
    });
    expect(map.chart).toMatchObject({ width: 1000, height: 350 });
    expect(map.places.map(({ at }) => at[1])).toEqual([250, 100]);
  });

  test('has a river rubbed out from between its bends, and the wood beyond left', () => {
    const river = withScenery(blankMap(BUILT_IN_GAMES, 'ancients'), 'river', [
      [100, 100],
      [300, 100],
    ]);
    const { chart } = withoutScenery(withScenery(river, 'wood', [[200, 200]]), [[200, 110]]);
    expect(chart).toMatchObject({ rivers: [], woods: [[200, 200]] });
  });

  test('can be saved, checked and drawn after any edits, which leave the old plan as it was', async () => {
    const spot = fc.tuple(fc.integer({ min: -50, max: 1100 }), fc.integer({ min: -50, max: 800 }));
    const near = (map, at) => nearestSite(map, at)?.id ?? '';
    const edit = fc.constantFrom(
      (map, at) => withPlace(map, openGround(map), near(map, at)),
      (map, at) => withoutPlace(map, near(map, at)),
      (map, at, other) => withRoadToggled(map, near(map, at), near(map, other)),
      (map, at, other) => withSiteMoved(map, near(map, at), nearestSite(map, other)?.at ?? other),
      (map, at, other) => withCoast(map, 'sea', [at, other, [at[0], other[1]], [500, 350]]),
      (map, at, other) => withCoast(map, 'land', [at, other]),
      (map) => (map.powers.length < 8 ? withNation(map) : map),
      (map, at, other) => withScenery(map, 'mountains', [at, other]),
    );
    const start = blankMap(BUILT_IN_GAMES, 'ancients');
    await fc.assert(
      fc.property(fc.array(fc.tuple(edit, spot, spot), { maxLength: 10 }), (edits) => {
        const map = checkedPlan(
          BUILT_IN_GAMES,
          edits.reduce((now, [change, ...spots]) => change(now, ...spots), start),
        );
        expect(map.roads.flat().filter((end) => !sitesOf(map).some(({ id }) => id === end))).toEqual([]);
        expect(
          faultsOf(BUILT_IN_GAMES, map)
            .map(({ message }) => message)
            .join(),
        ).not.toContain('undefined');
        const { shapes, bounds } = planPicture(map);
        expect(toSvg(shapes, bounds)).not.toContain('NaN');
      }),
      { seed: 1, numRuns: 30 },
    );
    expect(start).toEqual(blankMap(BUILT_IN_GAMES, 'ancients'));
  });
});

describe('a map of several nations', () => {
  const war = templateOf(BUILT_IN_GAMES, 'amber-crown');
  const named = ({ chart: _chart, id: _id, ...rest }) => JSON.stringify(rest);

  test.each(war.powers.map(({ side }) => side.id))(
    'names %s nowhere once it is removed, and can be played',
    (id) => {
      const map = withoutStrayLore(withoutNation(war, id));
      expect(named(map)).not.toContain(`"${id}"`);
      expect(faultsOf(BUILT_IN_GAMES, checkedPlan(BUILT_IN_GAMES, map))).toEqual([]);
    },
  );

  const aiming = (aim) => ({
    powers: war.powers.with(0, { ...war.powers[0], dynasty: [{ ...war.powers[0].dynasty[0], aim }] }),
  });
  test.each([
    ['A sea crossing must join two places', { crossings: [[war.places[0].id, 'atlantis']] }],
    ['between two nations', { diplomacy: { wars: [['wexholm', 'atlantis']], alliances: [] } }],
    ['between two nations', { diplomacy: { wars: [], alliances: [['wexholm', 'wexholm']] } }],
    ['names a place that is not on the map', aiming({ kind: 'claim', place: 'atlantis' })],
    ['names a nation that is not on the map', aiming({ kind: 'humble', side: 'atlantis' })],
  ])('that names what it lacks cannot be played: %s', (fault, changes) => {
    expect(() => checkedTemplate(BUILT_IN_GAMES, { ...war, ...changes })).toThrow(fault);
  });

  test('names no place once it is removed', () => {
    for (const { id } of war.places) expect(named(withoutPlace(war, id))).not.toContain(`"${id}"`);
  });

  test('grows to eight nations, each with a capital and colours of its own, and no further', () => {
    const eight = [1, 2, 3].reduce(withNation, war);
    for (const key of ['id', 'colour', 'emblem'])
      expect(new Set(eight.powers.map(({ side }) => side[key])).size).toBe(8);
    expect(faultsOf(BUILT_IN_GAMES, eight).map(({ message }) => message)).toEqual(
      [6, 7, 8].map((number) => `Nation ${number} must have a force, or units to raise.`),
    );
    expect(() => withNation(eight)).toThrow('at most 8 nations');
    expect(() => withoutNation(blankMap(BUILT_IN_GAMES, 'tabletop'), 'north')).toThrow('at least two');
  });

  test('leaves the rest at war when two nations that knew no treaties are allied', () => {
    const map = withStance(withNation(blankMap(BUILT_IN_GAMES, 'tabletop')), 'north', 'south', 'alliance');
    expect([stanceOf(map, 'south', 'north'), stanceOf(map, 'south', 'nation-1')]).toEqual([
      'alliance',
      'war',
    ]);
  });

  test('has a crossing in place of a road', () => {
    const map = withRoadToggled(blankMap(BUILT_IN_GAMES, 'tabletop'), 'place-2', 'place-1', 'crossings');
    expect(map).toMatchObject({ roads: [], crossings: [['place-2', 'place-1']] });
  });

  test('gives typed units ids that nothing else has', () => {
    const typed = ['Amaury', 'Pikes', 'Pikes', 'Стрельцы', 'Казаки'].map((name) => ({ id: 'unit', name }));
    expect(areDistinct([...entriesIn(war), ...paperNewcomers(war, typed)])).toBe(true);
  });
});

describe('a coast', () => {
  const square = (from, to) => [
    [from, from],
    [to, from],
    [to, to],
    [from, to],
  ];
  const ashore = (map) => [50, 150, 300, 650].map((at) => isAshore(map, [at, at]));

  test('can have a lake, an island in the lake, and more sea after that', () => {
    const lake = withCoast(blankMap(BUILT_IN_GAMES, 'ancients'), 'sea', square(100, 500));
    const island = withCoast(lake, 'land', square(200, 400).reverse());
    expect(ashore(lake)).toEqual([true, false, false, true]);
    expect(ashore(island)).toEqual([true, false, true, true]);
    expect(ashore(withCoast(island, 'sea', square(600, 800)))).toEqual([true, false, true, false]);
  });

  test('keeps a generated map’s lakes as holes in its land when another part of it is redrawn', () => {
    const war = templateOf(BUILT_IN_GAMES, 'amber-crown');
    const pond = square(0, 60).map(([x, y]) => [x + 1230, y + 780]);
    const { lands } = withCoast(war, 'sea', pond).chart;
    const outline = new Path2D(shoreOf(lands).outline);
    const painted = ([x, y]) => createCanvas(1, 1).getContext('2d').isPointInPath(outline, x, y);
    expect(
      [
        [1260, 810],
        [985, 920],
        [1119, 859],
      ].map(painted),
    ).toEqual([false, false, true]);
  });

  test('is traced over a picture without changing the drawn country', () => {
    const own = { ...blankMap(BUILT_IN_GAMES, 'ancients'), picture: 'a'.repeat(64) };
    const traced = withCoast(own, 'land', square(100, 500));
    expect(ashore(traced)).toEqual([false, true, true, false]);
    expect(traced.chart.lands).toEqual(own.chart.lands);
  });
});

describe.each(BUILT_IN_GAMES.campaignGames)('a chain for $name', ({ id, scenarios }) => {
  const chained = (ours) =>
    scenarios.reduce(
      (chain, it) => withBattle(BUILT_IN_GAMES, chain, it.name, draftOf(BUILT_IN_GAMES, it), ours),
      blankChain(BUILT_IN_GAMES, id),
    );

  test.each([0, 1])('of every built-in scenario, as army %i, can be started', (ours) => {
    const chain = chained(ours);
    expect(areDistinct(entriesIn(chain))).toBe(true);
    for (const { victory, enemy } of chain.stages) {
      const there = idsOf([enemy, ...enemy.reinforcements].flatMap(({ units }) => units));
      expect(victory.filter(({ hero }) => hero && !there.includes(hero))).toEqual([]);
    }
    expect(newCampaign(BUILT_IN_GAMES, checkedTemplate(BUILT_IN_GAMES, chain)).course.stage).toBe('battle-1');
  });

  test('stays whole when a battle is replaced or removed', () => {
    const draft = draftOf(BUILT_IN_GAMES, scenarios[0]);
    const three = ['A', 'B', 'C'].reduce(
      (chain, name) => withBattle(BUILT_IN_GAMES, chain, name, draft, 0),
      blankChain(BUILT_IN_GAMES, id),
    );
    const two = withScenario(BUILT_IN_GAMES, withoutBattle(three, 'battle-2'), 'battle-3', draft, 1);
    expect(two.stages.map(({ name, won }) => [name, won.to])).toEqual([
      ['A', 'battle-3'],
      ['C', 'ending-1'],
    ]);
    expect(two.stages[1].own.edge).toBe(draft.setup.armies[1].edge);
    expect(faultsOf(BUILT_IN_GAMES, two)).toEqual([]);
  });
});
