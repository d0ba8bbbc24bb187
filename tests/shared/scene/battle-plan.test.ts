import { expect, test } from 'vitest';
import { box, overlap } from '@shared/scene/shapes';
import { labelPlates } from '@shared/scene/table/plan';

test('in a close fight, the labels of a plan hide neither each other nor the short arrows', () => {
  const marks = ['Shoot', 'Main attack', 'Round the flank'].map((label, at) => ({
    label,
    points: [
      { x: 24 + 4 * at, y: 18 },
      { x: 24 + 4 * at, y: 21 },
    ],
  }));
  const plates = labelPlates({ text: '', marks }, [], box(0, 0, 56, 40));
  const arrows = marks.map(({ points: [{ x, y }] }) => box(x - 0.3, y, 0.6, 3));
  expect(plates).toHaveLength(3);
  for (const plate of plates)
    for (const other of [...plates, ...arrows]) if (other !== plate) expect(overlap(plate, other)).toBe(0);
});
