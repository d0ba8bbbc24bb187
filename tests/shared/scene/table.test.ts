import { expect, test } from 'vitest';
import { toSvg } from '@shared/scene/svg';
import { tablePicture } from '@shared/scene/table/ground';
import { platePicture } from '@shared/scene/table/insignia';
import { markerInWords, markerPicture } from '@shared/scene/table/markers';
import { baseOf, FIGURES } from '@shared/scene/table/models/figures';
import { loneFigure, MARKER_KINDS } from '@shared/scene/table/piece';
import { stancesOf } from '@shared/scene/table/ranks';
import { regimentPicture } from '@shared/scene/table/regiment';
import { patch, plot } from '@shared/space/outlines';
import { TERRAIN_KINDS } from '@shared/space/terrain';
import { ancients, north, south, table } from '../../support/ancients';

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

const TROOP_TYPES = ancients.game.troops;
const pieceOf = (troop) =>
  ancients.tabletop.pieces(table([south('a', troop, 10, 20), north('b', 'warriors', 10, 5)]))[0];

test('no two troop types look alike', () => {
  const looks = TROOP_TYPES.map(({ id }) => JSON.stringify(pieceOf(id).look));
  expect(new Set(looks).size).toBe(TROOP_TYPES.length);
});

test.each(TROOP_TYPES)('$name thin out with each stand lost', ({ id, strength: stands }) => {
  const sizes = Array.from(
    { length: stands },
    (_, lost) => svgOf(regimentPicture({ ...pieceOf(id), stands: stands - lost })).length,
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

const models = (figure, files, ranks, count, more = {}) => ({
  x: 0,
  y: 0,
  facing: 0,
  width: files * baseOf(figure).width,
  depth: ranks * baseOf(figure).depth,
  livery: { colour: '#1f5fd0', emblem: 'lion' },
  figure,
  files,
  ranks,
  models: count,
  shape: 'ranks',
  heroes: [],
  ...more,
});
const rankSizes = (regiment) =>
  [...Map.groupBy(stancesOf(regiment), ({ back }) => back)]
    .sort(([a], [b]) => a - b)
    .map(([, rank]) => rank.length);

test('no two figures look alike', () => {
  const drawn = FIGURES.map((figure) => svgOf(regimentPicture(models(figure, 1, 1, 1))));
  expect(new Set(drawn).size).toBe(FIGURES.length);
  expect(drawn.join()).not.toMatch(/NaN|Infinity|undefined/);
});

test.each([
  ['a block thins from the back', models('halberdier', 5, 4, 13), [5, 5, 3]],
  ['a wedge widens by two', models('knight', 6, 4, 17, { shape: 'wedge' }), [2, 4, 6, 5]],
  ['a hero takes a place in front', models('halberdier', 5, 4, 15, { heroes: ['captain'] }), [5, 5, 5, 1]],
  [
    'a full tray closes up for him',
    models('halberdier', 5, 2, 10, { heroes: ['captain', 'priest'] }),
    [7, 5],
  ],
  ['a ring empties from the middle', models('spearman', 4, 4, 12, { shape: 'ring' }), [4, 2, 2, 4]],
])('%s', (_, regiment, sizes) => {
  expect(rankSizes(regiment)).toEqual(sizes);
  const heroes = stancesOf(regiment).filter(({ hero }) => hero);
  expect(heroes.map(({ figure, back }) => [figure, back])).toEqual(
    regiment.heroes.map((figure) => [figure, (1 - regiment.ranks) / 2]),
  );
});

test('a loose squad thins out, shows who is mixed into it, and keeps its footprint', () => {
  const squad = (count, more) => regimentPicture(models('nomad', 5, 4, count, { shape: 'loose', ...more }));
  expect(svgOf(squad(12)).length).toBeLessThan(svgOf(squad(13)).length);
  expect(svgOf(squad(12, { mixed: ['nomad-large'] }))).not.toBe(svgOf(squad(12)));
  expect(squad(1).bounds).toEqual(squad(20).bounds);
});

test.each(['infantryman', 'sergeant', 'machine-gunner'])(
  'a lone %s stands, lies prone and falls',
  (figure) => {
    const drawn = [undefined, 'prone', 'down'].map((posture) =>
      svgOf(regimentPicture({ ...models(figure, 1, 1, 1), ...loneFigure(figure, posture) })),
    );
    expect(new Set(drawn).size).toBe(3);
  },
);

test('a ring faces outwards', () => {
  const facings = stancesOf(models('spearman', 3, 3, 8, { shape: 'ring' })).map(
    ({ across, back, facing }) => [`${across},${back}`, facing],
  );
  expect(Object.fromEntries(facings)).toMatchObject({
    '0,-1': 0,
    '1,-1': 45,
    '1,0': 90,
    '0,1': 180,
    '-1,0': -90,
  });
});

test('markers differ in outline as well as colour', () => {
  const outlines = MARKER_KINDS.map((kind) => markerPicture({ kind }).shapes[0].d);
  expect(new Set(outlines).size).toBe(MARKER_KINDS.length);
  expect(markerInWords({ kind: 'favor', count: 7 })).toBe('Favor: 7');
});

test('a smithy, a burnt farm and a round tower have looks of their own', () => {
  const looks = [['building'], ['building', 'The smithy'], ['ruin'], ['ruin', 'Burnt farmhouse']].map(
    ([kind, name]) => ground([{ kind, name, outline: OUTLINES.oblong }]),
  );
  expect(new Set(looks).size).toBe(4);
  expect(looks.join()).not.toMatch(/NaN|Infinity/);
});
