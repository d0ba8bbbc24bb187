import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startingState } from '@shared/core/match/loop';
import { compileText } from '@shared/engine/compile';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { scenarioBriefing } from '@shared/report/print/briefing';
import { erased, painted, regridded } from '@shared/sandbox/cell-edits';
import { deployedArmies } from '@shared/sandbox/deployed-armies';
import { blankDraft, checkedDraft, draftOf, type Part, type Setup } from '@shared/sandbox/draft';
import {
  duplicated,
  moved,
  turned,
  withEdge,
  withPose,
  withTerrain,
  type Scene,
} from '@shared/sandbox/edits';
import { faultsOf, stopsPlay } from '@shared/sandbox/faults';
import { quickBattle } from '@shared/sandbox/quick-battle';
import { cellsIn } from '@shared/space/cell-shapes';
import { spanOf } from '@shared/space/cell-spans';
import { cellsOf } from '@shared/space/grid';
import type { TerrainKind } from '@shared/space/terrain';
import { EXAMPLES } from '../../support/example-games';
import { randomGameText } from '../../support/random-games';

function bare(rules: string) {
  const armoury = EXAMPLES.armoury(rules);
  const draft = draftOf(EXAMPLES, EXAMPLES.ruleSet(rules).scenarios[0]);
  return {
    draft,
    grid: draft.setup.table.grid,
    setup: withTerrain(draft.setup, []),
    sceneOf: (setup: Setup): Scene => ({ armoury, setup, parade: deployedArmies(armoury, setup) }),
    problems: (setup: Setup) => faultsOf(EXAMPLES, { ...draft, setup }).map(({ message }) => message),
  };
}

function paint(setup: Setup, kind: TerrainKind, cells: number[]): Setup {
  return withTerrain(setup, painted(setup.table.grid, setup.table.terrain, cells, kind, undefined));
}

function laid({ table }: Setup): string[] {
  return table.terrain.map(({ kind, outline }) => `${kind} ${cellsIn(table.grid, outline).join(' ')}`);
}

describe('editing on a grid', () => {
  it('joins, replaces and splits terrain cell by cell', () => {
    const { setup, grid } = bare('hedgerows');
    const wood = paint(paint(paint(setup, 'hill', [38]), 'wood', [37, 38]), 'wood', [39]);
    expect(laid(wood)).toEqual(['hill 38', 'wood 37 38 39']);
    expect(laid(paint(wood, 'building', [39]))).toEqual(['hill 38', 'wood 37 38', 'building 39']);
    expect(laid(withTerrain(wood, erased(grid, wood.table.terrain, [38])))).toEqual(['wood 37', 'wood 39']);
  });

  it('moves and turns terrain by whole hexes, and keeps to a column going down', () => {
    const { setup, sceneOf } = bare('river-line');
    const part = { kind: 'feature', index: 0 } as const;
    const wood = paint(setup, 'wood', [59, 60, 61]);
    const down = (from: Setup): Setup => moved(sceneOf(from), part, { x: 0, y: 3 });
    expect(laid(down(down(wood)))).toEqual(['wood 87 88 89']);
    expect(laid(turned(sceneOf(wood), part, 60))).toEqual(['wood 45 60 74']);
  });

  it('keeps terrain in the middle and zones at their edges when cells are added', () => {
    const { setup, grid } = bare('hedgerows');
    const larger = { ...grid, columns: 14, rows: 12 };
    const grown = regridded(paint(setup, 'wood', [36]), grid, larger);
    expect(laid(grown)).toEqual(['wood 71']);
    expect(grown.armies.map(({ zone }) => spanOf(larger, zone).y).sort()).toEqual([0, 10]);
    expect(spanOf(larger, grown.armies[0].zone)).toMatchObject({ width: 14, depth: 2 });
  });

  it('bars ground only to the troops that the game bars', () => {
    const { setup, grid, sceneOf, problems } = bare('hedgerows');
    const scene = sceneOf(paint(setup, 'wood', [40]));
    const into = (troop: string): string[] => {
      const { id } = scene.parade.standing.find(({ name }) => name.startsWith(`South ${troop}`));
      return problems(withPose(scene, id, { ...cellsOf(grid).centreOf(40), facing: 0 }));
    };
    expect(into('Rifles')).toEqual([]);
    expect(into('Tank')).toEqual([
      expect.stringMatching(/Tank.*standing in the wood, which it cannot enter/),
    ]);
  });

  it('sees a marsh that parts the armies, and a gap of one hex', () => {
    const { setup, problems } = bare('river-line');
    const row = Array.from({ length: 14 }, (_, column) => 56 + column);
    expect(problems(paint(setup, 'marsh', row))).toEqual([
      expect.stringContaining('cannot reach each other'),
    ]);
    expect(problems(paint(setup, 'marsh', row.slice(1)))).toEqual([]);
    expect(problems(paint(setup, 'river', row))).toEqual(['The river does nothing in this game.']);
  });

  it('refuses a table that is ruled for another game', () => {
    const [squares, hexes] = [blankDraft(EXAMPLES, 'hedgerows'), blankDraft(EXAMPLES, 'river-line')];
    expect(checkedDraft(EXAMPLES, hexes)).toEqual(hexes);
    expect(() => checkedDraft(EXAMPLES, { ...squares, setup: hexes.setup })).toThrow(/not ruled as/);
  });

  it.each(['hedgerows', 'river-line'])(
    'can save after any edits, and puts units where %s does',
    async (rules) => {
      const { draft, sceneOf } = bare(rules);
      const edit = fc.tuple(
        fc.nat(7),
        fc.nat(500),
        fc.integer({ min: -20, max: 20 }),
        fc.integer({ min: -20, max: 20 }),
      );
      await fc.assert(
        fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
          const setup = edits.reduce((now, [which, pick, x, y]): Setup => {
            const [scene, { grid, terrain }] = [sceneOf(now), now.table];
            const parts: Part[] = [
              ...terrain.map((_, index): Part => ({ kind: 'feature', index })),
              ...scene.parade.standing.slice(0, 4).map(({ id }): Part => ({ kind: 'unit', id })),
              { kind: 'zone', army: 0 },
            ];
            const part = parts[pick % parts.length];
            if (which === 0)
              return regridded(now, grid, { ...grid, columns: 2 + Math.abs(x), rows: 2 + Math.abs(y) });
            if (which === 1) return paint(now, 'wood', [pick % cellsOf(grid).count]);
            if (which === 2) return turned(scene, part, x * 15);
            if (which === 3) return withEdge(now, 0, x > 0 ? 'east' : 'north');
            return which === 4 ? (duplicated(scene, part)?.[0] ?? now) : moved(scene, part, { x, y });
          }, draft.setup);
          const faults = faultsOf(EXAMPLES, checkedDraft(EXAMPLES, { ...draft, setup }));
          expect(
            faults.filter(({ message }) => /off the table|crosses itself|cannot start/.test(message)),
          ).toEqual([]);
          if (faults.some(stopsPlay)) return;
          const places = (units) => units.map(({ id, x, y, facing }) => [id, x, y, facing]);
          const { units } = startingState(EXAMPLES.ruleSet(rules), { setup, options: {} });
          expect(places(sceneOf(setup).parade.standing)).toEqual(places(units));
        }),
        { seed: 5, numRuns: 60 },
      );
    },
  );
});

it('grows a quick battle by cells until the armies fit', () => {
  const [{ side, units }] = EXAMPLES.armoury('hedgerows').lists;
  const host = { side, units: Array.from({ length: 40 }, (_, at) => ({ ...units[0], id: `unit-${at}` })) };
  const { draft } = quickBattle(EXAMPLES, 'hedgerows', [host, host], 'host');
  expect(draft.setup.table.grid).toMatchObject({ columns: 14, rows: 10 });
  expect(faultsOf(EXAMPLES, checkedDraft(EXAMPLES, draft))).toEqual([]);
});

it('finds nothing wrong with the quick battles of random games', () => {
  for (let number = 0; number < 30; number++) {
    const catalog = new Catalog([compileText(randomGameText('tables', number), 'own')]);
    const { lists } = catalog.armoury('own');
    const { draft } = quickBattle(catalog, 'own', [lists[0], lists.at(-1)], String(number));
    expect(faultsOf(catalog, checkedDraft(catalog, draft)), `game ${number}`).toEqual([]);
  }
});

it('prints a grid’s lengths in cells', () => {
  const { terms } = scenarioBriefing(EXAMPLES, EXAMPLES.ruleSet('river-line').scenarios[0], null);
  expect(terms[0][1]).toMatch(/^It is 14 by 10 hexes, with north at the top\. .* in a zone 14 by 2 hexes\.$/);
});
