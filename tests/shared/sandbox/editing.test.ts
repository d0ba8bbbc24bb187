import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startingState } from '@shared/core/match/loop';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { withArrival } from '@shared/sandbox/army-edits';
import { allUnits, checkedDraft, draftOf } from '@shared/sandbox/draft';
import { duplicated, moved, removed, resized, turned, withEdge, withTerrain } from '@shared/sandbox/edits';
import { faultsOf, stopsPlay } from '@shared/sandbox/faults';
import { handlesOf, partAt, pulled, withoutCorner } from '@shared/sandbox/handles';
import { changed, historyOf, redone, undone } from '@shared/sandbox/history';
import { courseOf, stampAt } from '@shared/sandbox/shapes';
import { ribbon } from '@shared/space/outlines';
import { EDGES, goingAt, TERRAIN_KINDS } from '@shared/space/terrain';
import { idOf, plainDraft, sceneOf } from '../../support/sandbox';

const ZOOM = 16;
const FIRST = { kind: 'feature', index: 0 };
const river = (...course) =>
  plainDraft((setup) => withTerrain(setup, [{ kind: 'river', outline: ribbon(2, ...course) }])).setup;

function partsOf(setup) {
  return [
    ...setup.table.terrain.map((_, index) => ({ kind: 'feature', index })),
    ...allUnits(setup).map(({ id }) => ({ kind: 'unit', id })),
    ...setup.victory.map((_, index) => ({ kind: 'term', index })),
    ...setup.armies.flatMap(({ reinforcements = [] }, army) => [
      { kind: 'zone', army },
      ...reinforcements.map((_, index) => ({ kind: 'wave', army, index })),
    ]),
  ];
}

const nth = (list, n) => list[n % list.length];
const EDITS = {
  move: (scene, part, { at }) => moved(scene, part, { x: at.x / 4 - 5, y: at.y / 4 - 5 }),
  turn: (scene, part, { n }) => turned(scene, part, n),
  remove: ({ setup }, part) => removed(setup, part),
  duplicate: (scene, part) => duplicated(scene, part)?.[0] ?? scene.setup,
  pull(scene, part, { at, n }) {
    const handle = nth(handlesOf(scene, part, ZOOM), n);
    return handle ? pulled(scene, part, handle, at, 5) : scene.setup;
  },
  stamp: ({ setup }, _, { at, n }) => {
    const [kind, { terrain }] = [nth(TERRAIN_KINDS, n), setup.table];
    return withTerrain(setup, [...terrain, { kind, outline: stampAt(kind, at, terrain) }]);
  },
  delay: ({ setup }, part, { n }) => withArrival(setup, part.id, nth(['new', 'start'], n)),
  edge: ({ setup }, _, { n }) => withEdge(setup, n % 2, nth(EDGES, n >> 1)),
  resize: ({ setup }, _, { at }) => resized(setup, { width: 30 + at.x, depth: 30 + at.y }),
};
const steps = fc.record({
  edit: fc.constantFrom(...Object.keys(EDITS)),
  part: fc.nat(1000),
  n: fc.nat(359),
  at: fc.record({ x: fc.nat(48), y: fc.nat(36) }),
});

test('whatever is done can be saved, undone and redone, and a scenario with no fault can be started', async () => {
  const first = draftOf(BUILT_IN_GAMES, BUILT_IN_GAMES.scenario('the-crossings'));
  const frozen = JSON.stringify(first);
  await fc.assert(
    fc.property(fc.array(steps, { minLength: 1, maxLength: 8, size: 'max' }), (plan) => {
      let history = historyOf(first);
      const seen = [first];
      for (const step of plan) {
        const { setup } = history.present;
        const draft = {
          ...first,
          setup: EDITS[step.edit](sceneOf(setup), nth(partsOf(setup), step.part), step),
        };
        expect(checkedDraft(BUILT_IN_GAMES, JSON.parse(JSON.stringify(draft)))).toStrictEqual(draft);
        history = changed(history, draft);
        if (history.present !== seen.at(-1)) seen.push(draft);
      }
      const stopping = faultsOf(BUILT_IN_GAMES, history.present).filter(stopsPlay);
      if (stopping.length === 0)
        expect(startingState(BUILT_IN_GAMES.ruleSet('ancients'), history.present).turn).toBe(0);
      expect(stopping.filter(({ part, at }) => !part && !at)).toEqual([]);

      for (const earlier of seen.toReversed().slice(1))
        expect((history = undone(history)).present).toBe(earlier);
      expect(undone(history)).toBe(history);
      for (const later of seen.slice(1)) expect((history = redone(history)).present).toBe(later);
      expect(redone(history)).toBe(history);
    }),
    { seed: 4, numRuns: 50 },
  );
  expect(JSON.stringify(first)).toBe(frozen);
});

test('a change after an undo ends the redo, and a merged change is undone with the one before', () => {
  const history = changed(undone(changed(changed(historyOf(1), 2), 3)), 4);
  expect(history).toEqual({ past: [1, 2], present: 4, future: [] });
  expect(undone(changed(history, 5, true)).present).toBe(2);
});

test('a river is reshaped by its course, and keeps its width', () => {
  const scene = sceneOf(river([0, 18], [48, 18]));
  const split = handlesOf(scene, FIRST, ZOOM).find(({ kind }) => kind === 'split');
  const bent = pulled(scene, FIRST, split, { x: 24, y: 12 }, 5);
  expect(courseOf(bent.table.terrain[0])).toEqual({
    width: 2,
    points: [
      { x: 0, y: 18 },
      { x: 24, y: 12 },
      { x: 48, y: 18 },
    ],
  });
  const straight = withoutCorner(bent, 0, 1);
  expect(straight).toEqual(scene.setup);
  expect(withoutCorner(straight, 0, 1)).toEqual(straight);
});

test('a bridge that is stamped near a river lies across it', () => {
  const { table } = river([10, 0], [40, 36]);
  const terrain = [
    ...table.terrain,
    { kind: 'bridge', outline: stampAt('bridge', { x: 26.5, y: 17 }, table.terrain) },
  ];
  const across = [-1.5, -1, -0.5, 0, 0.5, 1, 1.5].map((inches) => ({
    x: 25 + inches * 0.77,
    y: 18 - inches * 0.64,
  }));
  expect(new Set(across.map((point) => goingAt({ ...table, terrain }, point)))).toEqual(new Set(['open']));
});

test('moving one unit leaves the rest of the line where it stood', () => {
  const scene = sceneOf(plainDraft().setup);
  const id = idOf(scene.setup, 'Spartans');
  const after = sceneOf(moved(scene, { kind: 'unit', id }, { x: 0, y: -6 }));
  const places = ({ parade }) => parade.standing.map(({ x, y }) => [x, y]);
  expect(places(after)).toEqual(places(scene).map(([x, y], index) => [x, index === 0 ? y - 6 : y]));
  expect(partAt(after, after.parade.standing[0], ZOOM)).toEqual({ kind: 'unit', id });
  expect(partAt(after, scene.parade.standing[0], ZOOM)).toEqual({ kind: 'zone', army: 0 });
});

test('a larger table keeps its river from edge to edge, and its zones at the edges', () => {
  const { table, armies } = resized(river([0, 18], [48, 18]), { width: 72, depth: 54 });
  expect(courseOf(table.terrain[0])).toEqual({
    width: 2,
    points: [
      { x: 0, y: 27 },
      { x: 72, y: 27 },
    ],
  });
  expect(armies[0].zone).toEqual({ x: 3, y: 42, width: 66, depth: 12 });
});

test('units join a wave, and come back to the table when it is removed', () => {
  const { setup } = plainDraft();
  const late = withArrival(withArrival(setup, idOf(setup, 'Boii'), 'new'), idOf(setup, 'Senones'), 0);
  expect(late.armies[1].reinforcements).toMatchObject([
    { turn: 3, units: [{ name: 'Boii' }, { name: 'Senones' }] },
  ]);
  expect(late.armies[1].units).toHaveLength(6);
  const back = removed(late, { kind: 'wave', army: 1, index: 0 }).armies[1];
  expect([back.units.length, back.reinforcements]).toEqual([8, []]);
});

test('a zone takes along those who stand in it, and an army that takes the other’s edge changes places', () => {
  const { setup } = plainDraft();
  const scouting = sceneOf(
    moved(sceneOf(setup), { kind: 'unit', id: idOf(setup, 'Spartans') }, { x: 0, y: -12 }),
  );
  const advanced = moved(scouting, { kind: 'zone', army: 0 }, { x: 0, y: -2 });
  expect(advanced.armies[0].units.slice(0, 2).map(({ at }) => at.y)).toEqual([17, 27]);
  const swapped = withEdge(advanced, 0, 'north');
  expect(swapped.armies.map(({ edge, zone }) => [edge, zone.y])).toEqual([
    ['north', 0],
    ['south', 28],
  ]);
  expect(sceneOf(swapped).parade.standing[0]).toMatchObject({ y: 7, facing: 180 });
});
