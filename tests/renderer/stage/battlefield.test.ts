import { expect, test } from 'vitest';
import { Camera } from '@renderer/stage/battlefield/camera';
import { placeLabels } from '@renderer/stage/battlefield/labels';
import { box } from '@shared/scene/shapes';

const TABLE = box(0, 0, 48, 36);

function camera() {
  const made = new Camera(TABLE);
  made.resize(1000, 720);
  return made;
}

test('the view opens on the whole table, in the middle', () => {
  expect(camera()).toMatchObject({ zoom: 20, x: 20, y: 0 });
});

test('a zoom keeps the point under the pointer still, and goes no wider than the table', () => {
  const view = camera();
  const pointer = { x: 300, y: 500 };
  const point = view.toTable(pointer);
  view.zoomBy(3, pointer);
  expect(view.toScreen(point)).toEqual(pointer);
  view.zoomBy(0.01, pointer);
  expect(view).toMatchObject({ zoom: 20, x: 20, y: 0 });
});

test('the table cannot be dragged out of the window', () => {
  const view = camera();
  view.zoomBy(3);
  view.pan(-1e6, 1e6);
  const middle = view.toTable(view.middle);
  expect(middle.x).toBeLessThan(48);
  expect(middle.y).toBeGreaterThan(0);
});

test('a resize keeps a close view on its spot, and a whole view whole', () => {
  const [close, whole] = [camera(), camera()];
  close.zoomBy(3, { x: 400, y: 300 });
  const spot = close.toTable(close.middle);
  for (const view of [close, whole]) view.resize(480, 720);
  expect(close.toTable(close.middle)).toEqual(spot);
  expect(whole.zoom).toBe(10);
});

test('a name goes behind its unit, or beside it if another unit or the edge is there', () => {
  const at = (x, y, facing) => ({ block: { x, y, facing, width: 3, depth: 2 }, width: 50, height: 24 });
  const [north, south, screened, , cornered] = placeLabels(
    [at(10, 10, 180), at(10, 25, 0), at(30, 20, 0), at(30, 22, 0), at(40, 35, 0)],
    TABLE,
    20,
  );
  expect([north, south, screened, cornered].map(({ y }) => Math.sign(y))).toEqual([-1, 1, 0, 0]);
});

test('no two names overlap in a crush', () => {
  const crush = [20, 23, 26].flatMap((x) =>
    [16, 18, 20, 22].map((y) => ({ x, y, facing: y < 19 ? 180 : 0 })),
  );
  const labelled = crush.map((pose) => ({ block: { ...pose, width: 3, depth: 2 }, width: 50, height: 24 }));
  const plates = placeLabels(labelled, TABLE, 17).map(({ x, y }, index) => ({
    x: x + crush[index].x * 17,
    y: y + crush[index].y * 17,
  }));
  const clashes = (a, b) => a !== b && Math.abs(a.x - b.x) < 50 && Math.abs(a.y - b.y) < 24;
  expect(plates.filter((a) => plates.some((b) => clashes(a, b)))).toEqual([]);
});
