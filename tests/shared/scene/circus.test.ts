import { expect, test } from 'vitest';
import { circusPlan, circusPoster, podium, shortNames, THEMES } from '@shared/scene/circus';
import { ART } from '@shared/scene/circus/art';
import { lapPosition } from '@shared/scene/circus/plan';
import { nameTag } from '@shared/scene/circus/tags';
import type { Picture } from '@shared/scene/shapes';
import { toSvg } from '@shared/scene/svg';

const svg = ({ shapes, bounds }: Picture) => toSvg(shapes, bounds);
const team = (name: string, place: number) => ({ name, place, colour: '#c0392b', emblem: 'lion' });

test.each(THEMES)('the pictures for %s are whole, and the same every time', (theme) => {
  const draw = () =>
    [circusPoster(theme), circusPlan({ theme, progress: 0.4 }), podium(theme, [team('Red', 1)])].map(svg);
  expect(draw()).toEqual(draw());
  expect(draw().join()).not.toMatch(/NaN|undefined|Infinity/);
});

test('the marker goes anticlockwise round the plan without a jump', () => {
  expect(lapPosition(0.125)).toMatchObject({ x: 0, y: 18 });
  expect(lapPosition(0.375).x).toBeGreaterThan(64);
  expect(lapPosition(0.625).y).toBe(-18);
  for (let step = 0; step < 200; step++) {
    const [from, to] = [lapPosition(step / 200), lapPosition((step + 1) / 200)];
    expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThan(3);
  }
});

test('the winner stands in the middle of the podium, which is empty if all were wrecked', () => {
  const drawn = svg(
    podium('chariots', [team('Third', 3), team('Fourth', 4), team('First', 1), team('Second', 2)]),
  );
  expect(drawn.match(/First|Second|Third|Fourth/g)).toEqual(['Second', 'First', 'Third']);
  expect(svg(podium('chariots', []))).not.toContain('<text');
});

test('a tag gives the counts of bonus dice and rerolls, however long the name', () => {
  const tag = { ...team('The Thunderers of Antioch', 1), disadvantage: true, bonusDice: 4, rerolls: 2 };
  const picture = nameTag(tag, 120, false);
  expect(svg(picture)).toMatch(/…<.*>4<.*>2</);
  expect(picture.bounds.width).toBeLessThanOrEqual(126);
});

test('a narrow tag keeps the whole of a short name', () => {
  const tag = { ...team('Porphyrius', 1), disadvantage: true, bonusDice: 4, rerolls: 2 };
  for (const picture of [nameTag(tag, 60, true), nameTag(tag, 76, false)])
    expect(svg(picture)).toContain('>Porphyrius<');
});

test('two who share third both stand on the podium', () => {
  const drawn = svg(
    podium('chariots', [team('First', 1), team('Second', 2), team('Level', 3), team('Even', 3)]),
  );
  expect(drawn.match(/First|Second|Level|Even/g).sort()).toEqual(['Even', 'First', 'Level', 'Second']);
});

test('the podium gives a long name in full', () => {
  expect(svg(podium('chariots', [team('The Most Honourable Praetorian Greens', 1)]))).toMatch(
    />The Most Honourable<.*>Praetorian Greens</,
  );
});

test('the dolphins show a different count for every lap', () => {
  const counts = [0, 1, 2, 3, 4, 5, 6, 7].map((laps) => JSON.stringify(ART.chariots.spina(laps)));
  expect(new Set(counts).size).toBe(8);
});

test.each([
  [
    ['The Most Noble Greens of Rome', 'Marcus Aurelius'],
    ['Greens', 'Marcus'],
  ],
  [
    ['Red', 'The Blues', 'Porphyrius the Charioteer'],
    ['Red', 'Blues', 'Porphyrius'],
  ],
  [
    ['The Most Honourable Greens', 'The Most Honourable Blues'],
    ['Greens', 'Blues'],
  ],
  [
    ['Thunder of Antioch', 'Thunder of Antioch II'],
    ['Thunder', 'Thund. II'],
  ],
  [
    ['Golden Eagles', 'Golden Lions', 'Silver Eagles', 'Silver Lions'],
    ['G.Eagles', 'G.Lions', 'S.Eagles', 'S.Lions'],
  ],
  [
    ['Red', 'Red'],
    ['1 Red', '2 Red'],
  ],
])('short names tell apart %j', (names, short) => {
  expect(shortNames(names, 9)).toEqual(short);
});
