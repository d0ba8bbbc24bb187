import { expect, test } from 'vitest';
import { nextTick, ref, shallowRef } from 'vue';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { faultsOf } from '@shared/sandbox/faults';
import { courseOf } from '@shared/sandbox/shapes';
import { boundsOf } from '@shared/space/polygon';
import { useDrawing } from '../../src-renderer/features/scenarios/drawing';
import { plainDraft } from '../support/sandbox';

/** A hand with a tool in it, over a bare table. */
async function holding(kind, manner = 'stamp') {
  const [tool, setup] = [ref(null), shallowRef(plainDraft().setup)];
  const drawing = useDrawing({
    tool,
    setup,
    armoury: BUILT_IN_GAMES.armoury('ancients'),
    change: (changed) => (setup.value = changed),
  });
  [tool.value, drawing.manner.value] = [kind, manner];
  await nextTick();
  const stroke = (...points) => {
    const [first, ...rest] = points.map(([x, y]) => ({ at: { x, y }, zoom: 16, fine: false }));
    const gesture = drawing.press(first);
    for (const touch of rest) gesture.drag(touch);
    gesture.end(rest.length > 0);
  };
  return { stroke, drawing, tool, setup, laid: () => setup.value.table.terrain };
}

test('a drag gives a building its size, and the tool is put down', async () => {
  const { stroke, laid, tool } = await holding('building');
  stroke([20.1, 16], [14, 12.4]);
  expect(boundsOf(laid()[0].outline)).toEqual({ x: 14, y: 12.5, width: 6, depth: 3.5 });
  expect(tool.value).toBeNull();
});

test('a road that is clicked out reaches the edges that it comes near, and can lose its last point', async () => {
  const { stroke, drawing, laid } = await holding('road');
  for (const point of [
    [10, 0.6],
    [12, 18],
    [40, 20],
  ])
    stroke(point);
  drawing.takeBack();
  stroke([20, 35.4]);
  expect(laid()).toEqual([]);
  stroke([20, 35.4]);
  expect(courseOf(laid()[0])).toEqual({
    width: 2.2,
    points: [
      { x: 10, y: 0 },
      { x: 12, y: 18 },
      { x: 20, y: 36 },
    ],
  });
});

test('a wall drawn in one stroke is straight', async () => {
  const { stroke, laid } = await holding('wall');
  stroke([10, 12], [14, 15], [18, 9], [22, 12]);
  expect(courseOf(laid()[0]).points).toEqual([
    { x: 10, y: 12 },
    { x: 22, y: 12 },
  ]);
});

test('an outline drawn in one stroke does not cross itself where the hand runs on', async () => {
  const { stroke, laid, setup } = await holding('wood', 'outline');
  stroke(
    ...Array.from({ length: 80 }, (_, i) => [
      24 + (6 - i / 90) * Math.cos(i / 10),
      18 + 5 * Math.sin(i / 10),
    ]),
  );
  expect(laid()[0].outline.length).toBeGreaterThan(8);
  expect(
    faultsOf(
      BUILT_IN_GAMES,
      plainDraft(() => setup.value),
    ),
  ).toEqual([]);
});
