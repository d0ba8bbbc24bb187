import { expect, test } from 'vitest';
import { patch, plot } from '@shared/field/outlines';
import { TERRAIN_KINDS } from '@shared/field/terrain';
import { lookOf, pieceOf, TROOP_TYPES } from '@shared/rules/ancients';
import { tablePicture } from '@shared/scene/table/ground';
import { platePicture } from '@shared/scene/table/insignia';
import { regimentPicture } from '@shared/scene/table/regiment';
import { toSvg } from '@shared/scene/svg';
import { north, south, table, unit } from '../../support/ancients';

const svgOf = ({ shapes, bounds }) => toSvg(shapes, bounds);
const ground = (terrain) => svgOf(tablePicture({ width: 12, depth: 12, terrain }));

const OUTLINES = {
  oval: patch(6, 6, 6, 4),
  oblong: plot(6, 6, 5, 3, 20),
  'single point': plot(6, 6, 0, 0),
};

test.each(TERRAIN_KINDS)('a %s is drawn over any outline, and always the same', (kind) => {
  const river = { kind: 'river', outline: plot(6, 6, 12, 2) };
  for (const outline of Object.values(OUTLINES)) {
    const drawn = ground([river, { kind, outline }]);
    expect(drawn).not.toMatch(/NaN|Infinity/);
    expect(drawn).toBe(ground([river, { kind, outline }]));
  }
  expect(ground([river, { kind, outline: OUTLINES.oblong }])).not.toBe(ground([river]));
});

test('no two troop types look alike', () => {
  const looks = TROOP_TYPES.map((troop) => JSON.stringify(lookOf(troop)));
  expect(new Set(looks).size).toBe(TROOP_TYPES.length);
});

test.each(TROOP_TYPES)('$name thin out with each stand lost', ({ id, stands }) => {
  const state = table([south('a', id, 10, 20), north('b', 'warriors', 10, 5)]);
  const sizes = Array.from(
    { length: stands },
    (_, lost) =>
      svgOf(regimentPicture({ ...pieceOf(state, unit(state, 'a')), stands: stands - lost })).length,
  );
  expect(new Set(sizes).size).toBe(stands);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
});

test.each([
  ['Triarii', ['Triarii']],
  ['Princes of Ilion', ['Princes', 'of Ilion']],
  ['Macedonian Archers', ['Macedonian', 'Archers']],
])('the plate of %s is whole, and no wider than its room', (name, lines) => {
  const { shapes, bounds } = platePicture(name, '#1f5fd0', 9.5, 58);
  expect(shapes.flatMap((shape) => shape.text ?? [])).toEqual(lines);
  expect(bounds.width).toBeLessThan(64);
});
