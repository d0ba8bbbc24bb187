import { describe, expect, test } from 'vitest';
import { roughMove } from '@renderer/table/battle/rough-move';
import { isTableShaped, squaredUp } from '@renderer/table/own-figures/squaring';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { MOVEMENT_RULES } from '@shared/games/generals/rules/movement';
import { planGroupMove, planMove } from '@shared/kit/march/plan-move';
import { isInMelee } from '@shared/kit/melee';
import { tableKit, unit } from '../support/table';

describe('a drag at a real table', () => {
  const rules = BUILT_IN_GAMES.ruleSet('generals');
  const { start, south, north, act } = tableKit(rules, { quality: 'regular' });
  const foot = (make, id, x, y) => make(id, 'hoplites', x, y);
  const moving = (...units) => ({ ...start(units), turn: 1, phase: 'movement', waiting: ['south'] });
  const far = moving(foot(south, 'a', 20, 30), foot(south, 'b', 26, 30), foot(north, 'foe', 20, 5));
  const { depth } = unit(far, 'a');
  const pace = MOVEMENT_RULES.paceOf(far, unit(far, 'a'));
  const withGap = (gap) => moving(foot(south, 'a', 20, 30), foot(north, 'foe', 20, 30 - depth - gap));

  function dragged(state, ids, inches) {
    const draft = (on, { to }) => {
      const plan =
        ids.length > 1
          ? planGroupMove(MOVEMENT_RULES, on, ids, to)
          : planMove(MOVEMENT_RULES, on, ids[0], to);
      return { action: plan.action ?? null, notes: [], marks: [] };
    };
    const request = { kind: 'carry', to: { x: 20, y: 30 - inches }, degrees: 0, enemy: null };
    const { action, placings = {} } = roughMove(
      rules,
      state,
      ids.map((id) => unit(state, id)),
      request,
      draft,
    );
    const placed = (on, edit) => (edit ? rules.edit(on, edit).events.reduce(rules.evolve, on) : on);
    const ready = placed(state, placings.before);
    return {
      after: placed(action ? act(ready, action) : ready, placings.after),
      umpired: Object.keys(placings),
    };
  }

  test('that is a little too long is the longest legal move', () => {
    const { after, umpired } = dragged(far, ['a'], pace + 0.7);
    expect([unit(after, 'a').y, umpired]).toEqual([30 - pace, []]);
  });

  test('that is much too long is a move, and then the umpire’s placing of the whole line', () => {
    const { after, umpired } = dragged(far, ['a', 'b'], pace + 3);
    expect(umpired).toEqual(['after']);
    for (const id of ['a', 'b'])
      expect(unit(after, id)).toMatchObject({ y: 27 - pace, turn: { spent: pace } });
  });

  test.each([
    { gap: () => 3, inches: () => 2.5, umpired: [] },
    { gap: () => pace + 0.4, inches: () => pace, umpired: ['before'] },
  ])('that ends near an enemy is a charge, with $umpired', ({ gap, inches, umpired }) => {
    const result = dragged(withGap(gap()), ['a'], inches());
    const charger = unit(result.after, 'a');
    expect([isInMelee(result.after, charger), charger.turn.charged, result.umpired]).toEqual([
      true,
      true,
      umpired,
    ]);
  });

  test('that stops well short of an enemy stays short', () => {
    const { after } = dragged(withGap(3), ['a'], 1.5);
    expect(unit(after, 'a').y).toBe(28.5);
  });
});

describe('a photograph', () => {
  const corners = [
    { x: 0.3, y: 0.2 },
    { x: 0.7, y: 0.2 },
    { x: 0.9, y: 0.8 },
    { x: 0.1, y: 0.8 },
  ];

  test('is squared up in perspective, so that the middle of the table is where its diagonals cross', () => {
    // Each pixel holds its own column and row.
    const data = new Uint8ClampedArray(
      Array.from({ length: 200 * 200 }, (_, at) => [at % 200, Math.floor(at / 200), 0, 255]).flat(),
    );
    const squared = squaredUp({ width: 200, height: 200, data }, corners, 301, 301);
    const sourceOf = (column, row) => [...squared.data.subarray(4 * (301 * row + column)).subarray(0, 2)];
    for (const [column, row, x, y] of [
      [0, 0, 60, 40],
      [300, 300, 180, 160],
      [150, 150, 100, 80],
    ]) {
      const [foundX, foundY] = sourceOf(column, row);
      expect(Math.max(Math.abs(foundX - x), Math.abs(foundY - y))).toBeLessThanOrEqual(1);
    }
  });

  test('needs its corners in order', () => {
    expect(isTableShaped(corners)).toBe(true);
    expect(isTableShaped([corners[1], corners[0], corners[2], corners[3]])).toBe(false);
    expect(isTableShaped(corners.map(() => corners[0]))).toBe(false);
  });
});
