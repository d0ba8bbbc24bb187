import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newCampaign } from '@shared/campaign/course/founding';
import { planPicture } from '@shared/campaign/pictures/map-plan';
import { blankChain, blankMap } from '@shared/campaign/plan/blank';
import { withBattle, withoutBattle, withScenario } from '@shared/campaign/plan/chain-edits';
import {
  nearestSite,
  openGround,
  sitesOf,
  withoutScenery,
  withPicture,
  withScenery,
  withSiteMoved,
} from '@shared/campaign/plan/chart-edits';
import { withoutPlace, withPlace, withRoadToggled } from '@shared/campaign/plan/map-edits';
import { checkedPlan, entriesIn, withoutStrayLore } from '@shared/campaign/plan/plan';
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
