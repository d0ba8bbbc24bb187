import { expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { act, ancients, ground, north, south, table, unit } from '../../support/ancients';

test('the computer makes for a ford when a friend is fighting on the bridge', () => {
  const terrain = [
    ground('river', 24, 18, 48, 2),
    ground('bridge', 24, 18, 5, 3),
    ground('ford', 33, 18, 8, 3),
  ];
  const movedWith = (...friends) => {
    const state = table([south('a', 'warriors', 24, 28), north('z', 'warriors', 24, 16), ...friends], {
      terrain,
    });
    return unit(act(state, ancients.drilled(state, 'south', seededDice('a'))), 'a');
  };
  expect(movedWith().x).toBe(24);
  expect(movedWith(south('b', 'warriors', 24, 18)).x).toBeGreaterThan(27);
});
