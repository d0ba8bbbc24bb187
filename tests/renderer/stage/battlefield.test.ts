import { expect, test } from 'vitest';
import { Camera } from '@renderer/stage/battlefield/camera';
import { placeLabels, roomOf, trayLayout } from '@renderer/stage/battlefield/labels';
import { box } from '@shared/scene/shapes';
import { overlaps } from '@shared/space/block';

const TABLE = box(0, 0, 48, 36);
const NAME = { width: 50, height: 24, bare: { width: 0, height: 0 } };

function camera() {
  const made = new Camera(TABLE);
  made.resize(1000, 720);
  return made;
}

test('the view opens on the whole table, in the middle', () => {
  expect(camera()).toMatchObject({ zoom: 20, x: 20, y: 0 });
});

test('a view of the armies comes as close as shows them all, and is the whole table if they fill it', () => {
  const [close, whole] = [camera(), camera()];
  close.frame([
    { x: 10, y: 8 },
    { x: 38, y: 28.4 },
  ]);
  whole.frame([
    { x: 1, y: 1 },
    { x: 47, y: 35 },
  ]);
  expect(close.zoom).toBeCloseTo(30);
  expect(close.toScreen({ x: 24, y: 8 })).toEqual({ x: expect.closeTo(500), y: expect.closeTo(54) });
  expect(whole).toMatchObject({ zoom: 20, x: 20, y: 0 });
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
  const at = (x, y, facing) => ({ block: { x, y, facing, width: 3, depth: 2 }, ...NAME });
  const [north, south, screened, , cornered] = placeLabels(
    [at(10, 10, 180), at(10, 25, 0), at(30, 20, 0), at(30, 22, 0), at(40, 35, 0)],
    TABLE,
    20,
  );
  expect([north, south, screened, cornered].map(({ y }) => Math.sign(y))).toEqual([-1, 1, 0, 0]);
});

test('in a crush no name covers another or a unit, and those with no room are left out', () => {
  const crush = [20, 23, 26].flatMap((x) =>
    [16, 18, 20, 22].map((y) => ({ x, y, facing: y < 19 ? 180 : 0 })),
  );
  const blocks = crush.map((pose) => ({ ...pose, width: 3, depth: 2 }));
  const places = placeLabels(
    blocks.map((block) => ({ block, ...NAME })),
    TABLE,
    17,
  );
  const plates = places.flatMap((place, index) =>
    place.named ? roomOf(blocks[index], place, NAME, 17) : [],
  );
  // Only the two in the middle of the crush have no edge free.
  expect(plates).toHaveLength(10);
  expect(plates.filter((a) => [...plates, ...blocks].some((b) => a !== b && overlaps(a, b)))).toEqual([]);
});

test.each([
  { width: 90, depth: 64, markers: 7, banner: true },
  { width: 54, depth: 22, markers: 1, banner: true },
  { width: 22, depth: 22, markers: 0, banner: false },
])(
  'a tray of $width by $depth pixels has room for its emblem and $markers markers',
  ({ width, depth, ...room }) => {
    const { emblem, banner, markers } = trayLayout(width, depth, 12);
    expect({ markers: markers.length, banner: banner !== undefined }).toEqual(room);
    expect(emblem).toMatchObject({ ahead: 0, right: 0 });
  },
);
