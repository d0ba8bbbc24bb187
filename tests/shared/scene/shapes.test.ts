import { describe, expect, test } from 'vitest';
import { contrast, mix, readableInk, shade } from '@shared/scene/colour';
import { dieShape } from '@shared/scene/dice';
import { EMBLEMS, emblemShape } from '@shared/scene/emblems';
import { fitText, textWidth } from '@shared/scene/lettering';
import { box, circle, group, linear, rect, text, type Shape } from '@shared/scene/shapes';
import { toSvg } from '@shared/scene/svg';
import { scatter } from '@shared/space/scatter';

const svg = (...shapes: Shape[]) => toSvg(shapes, box(-1, -1, 2, 2));

describe('SVG', () => {
  test("a user's words and colours cannot become markup", () => {
    const drawn = svg(text('<b>Tom & "Jerry"</b>\u0007', 0, 0, { size: 1, fill: '"><i>' }));
    expect(drawn).toContain('&#60;b&#62;Tom &#38; &#34;Jerry&#34;');
    expect(drawn).not.toMatch(/<b>|<i>|\p{Cc}/u);
  });

  test('a group is scaled, turned and moved, and fades what it holds', () => {
    const dot = circle(0, 0, 1, { fill: '#000000', alpha: 0.5 });
    const drawn = svg(group([dot], { x: 3, y: 4, rotation: Math.PI / 2, scale: 2, alpha: 0.5 }));
    expect(drawn).toContain('transform="translate(3 4) rotate(90) scale(2 2)"');
    expect(drawn).toContain('fill-opacity="0.25"');
  });

  test('a gradient is defined once, and two pictures do not share an id for different ones', () => {
    const fading = (colour: string) =>
      rect(0, 0, 1, 1, { fill: linear([0, 0], [1, 0], [0, colour], [1, colour, 0]) });
    const ids = (drawn: string) => drawn.match(/id="\w+"/g);
    expect(ids(svg(fading('#ff0000'), fading('#ff0000')))).toHaveLength(1);
    expect(ids(svg(fading('#ff0000')))).not.toEqual(ids(svg(fading('#0000ff'))));
  });
});

describe('colours', () => {
  test('mix and shade', () => {
    expect(mix('#000000', '#ff0080', 0.5)).toBe('#800040');
    expect([shade('#336699', -1), shade('#336699', 0), shade('#336699', 1)]).toEqual([
      '#000000',
      '#336699',
      '#ffffff',
    ]);
  });

  test.each(['#ffffff', '#000000', '#c0392b', '#f1c40f', '#2458a6', '#808080'])(
    'ink reads on %s',
    (ground) => {
      expect(contrast(ground, readableInk(ground))).toBeGreaterThan(4);
    },
  );
});

test('a seed always scatters the same way, inside its bounds', () => {
  const points = (seed: string) => scatter(seed).points(200, box(10, 20, 5, 5));
  expect(points('wood')).toEqual(points('wood'));
  expect(points('wood')).not.toEqual(points('hill'));
  expect(points('wood').every(({ x, y }) => x >= 10 && x < 15 && y >= 20 && y < 25)).toBe(true);
});

test('every emblem is different, and an unknown one is still drawn', () => {
  const drawn = [...EMBLEMS, 'constructor'].map((id) => svg(emblemShape(id, '#123456')));
  expect(new Set(drawn).size).toBe(EMBLEMS.length + 1);
  expect(drawn.every((picture) => picture.includes('#123456'))).toBe(true);
});

test.each([1, 2, 3, 4, 5, 6])('a die showing %i has that many pips', (face) => {
  expect(svg(dieShape(face)).match(/<ellipse/g)).toHaveLength(face);
});

test('only a name that is too long is shortened', () => {
  expect(fitText('Red', 12, 60)).toBe('Red');
  const fitted = fitText('The Thunderers of Antioch', 12, 60);
  expect(fitted).toMatch(/^The.*…$/);
  expect(textWidth(fitted, 12)).toBeLessThanOrEqual(60);
});
