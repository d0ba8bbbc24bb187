import { expect, test } from 'vitest';
import { planWheel } from '@shared/kit/march/plan-wheel';
import { distance } from '@shared/space/pose';
import { act, MOVEMENT_RULES, north, south, table, unit } from '../../support/ancients';

const lineOf = (...troops) =>
  table([
    ...troops.map((troop, index) => south('abc'[index], troop, 10 + 4 * index, 20)),
    north('z', 'warriors', 40, 3),
  ]);

test('a line wheels about its inner unit, and stays a line', () => {
  const state = lineOf('warriors', 'warriors', 'warriors');
  const plan = planWheel(MOVEMENT_RULES, state, ['b', 'a', 'c'], -20);
  const after = act(state, plan.action);
  const [a, b, c] = ['a', 'b', 'c'].map((id) => unit(after, id));
  expect(plan).toMatchObject({ degrees: -20, short: null });
  expect(a).toMatchObject({ x: 10, y: 20, facing: 340 });
  expect([b.facing, c.facing]).toEqual([340, 340]);
  expect(distance(a, c)).toBeCloseTo(8, 1);
  expect(distance(a, b)).toBeCloseTo(4, 1);
});

test('it goes only as far as its outer unit can pay for, and says why', () => {
  // Heavy foot have 2" left after the pivot, and 2 × 8" × tan(7°) is 1.96".
  const plan = planWheel(
    MOVEMENT_RULES,
    lineOf('armoured-foot', 'warriors', 'warriors'),
    ['a', 'b', 'c'],
    45,
  );
  expect(plan.degrees).toBe(14);
  expect(plan.short).toMatch(/^a: That advance costs/);
});

test('a phalanx, whose pivot takes its whole move, can only be the hinge', () => {
  const state = lineOf('hoplites', 'warriors');
  expect(planWheel(MOVEMENT_RULES, state, ['a', 'b'], -15).degrees).toBe(-15);
  expect(planWheel(MOVEMENT_RULES, state, ['a', 'b'], 15).degrees ?? 0).toBeLessThan(2);
});
