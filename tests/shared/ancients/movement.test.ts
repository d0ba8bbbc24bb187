import { describe, expect, test } from 'vitest';
import { planGroupMove, planMove } from '@shared/kit/march/plan-move';
import { movableUnits, reachOf } from '@shared/kit/march/reach';
import { foesOf } from '@shared/kit/melee';
import { contains } from '@shared/space/polygon';
import {
  act,
  advance,
  answer,
  ancients,
  MOVEMENT_RULES,
  fight,
  ground,
  move,
  north,
  pivot,
  south,
  table,
  unit,
} from '../../support/ancients';

const alone = (troop, more) => table([south('a', troop, 24, 20), north('z', 'warriors', 4, 4)], more);

test.each([
  ['armoured-foot', 4, 2],
  ['warriors', 6, 6],
  ['heavy-cavalry', 8, 4],
  ['light-cavalry', 10, 10],
  ['chariots', 8, 4],
  ['elephant', 6, 3],
])('%s move %d", or %d" after a pivot', (troop, straight, turned) => {
  expect(unit(move(alone(troop), 'a', advance(straight)), 'a').y).toBe(20 - straight);
  expect(() => move(alone(troop), 'a', advance(straight + 0.1))).toThrow('too-far');
  expect(unit(move(alone(troop), 'a', pivot(90), advance(turned)), 'a').x).toBe(24 + turned);
  expect(() => move(alone(troop), 'a', pivot(90), advance(turned + 0.1))).toThrow('too-far');
});

test('a pivot takes all of the move of a phalanx, and a second one half that of light troops', () => {
  expect(unit(move(alone('hoplites'), 'a', pivot(10)), 'a').turn.spent).toBe(4);
  expect(unit(move(alone('archers'), 'a', pivot(10), pivot(10)), 'a').turn.spent).toBe(3);
});

test('a unit goes on with what is left of its move, and the phase passes when nobody can', () => {
  const half = move(alone('armoured-foot'), 'a', advance(3));
  expect(movableUnits(MOVEMENT_RULES, half)).toEqual(['a']);
  expect(ancients.pending(move(half, 'a', advance(1)))).toEqual({ kind: 'step' });
});

test('light troops pass through friends, and heavy troops do not', () => {
  const behind = (troop) =>
    table([south('a', troop, 24, 20), south('b', 'spearmen', 24, 17), north('z', 'warriors', 4, 4)]);
  expect(unit(move(behind('archers'), 'a', advance(6)), 'a').y).toBe(14);
  expect(() => move(behind('archers'), 'a', advance(4))).toThrow('blocked');
  expect(() => move(behind('heavy-cavalry'), 'a', advance(8))).toThrow('blocked');
});

test('rough ground slows foot and stops chariots', () => {
  const terrain = [ground('rough', 24, 13, 10, 10)];
  expect(planMove(MOVEMENT_RULES, alone('warriors', { terrain }), 'a', { x: 24, y: 5 })).toMatchObject({
    end: { y: 16.5 },
    cost: 6,
  });
  expect(() => move(alone('chariots', { terrain }), 'a', advance(4))).toThrow('impassable');
});

test('a unit leaves the table only by an edge that the victory terms open', () => {
  const units = [south('a', 'warriors', 24, 4), north('z', 'warriors', 4, 4)];
  expect(() => move(table(units), 'a', advance(5))).toThrow('off-table');
  const victory = [{ kind: 'leave', side: 'south', edge: 'north', share: 1 }];
  const { state } = fight(move(table(units, { victory }), 'a', advance(5)), []);
  expect(state.verdict).toEqual({ winner: 'south', reason: 'left' });
});

describe('a charge', () => {
  test('is squared up to the enemy, and holds both units', () => {
    const state = table([
      south('a', 'warriors', 22, 20),
      south('b', 'warriors', 40, 30),
      north('z', 'spearmen', 24, 14),
    ]);
    const plan = planMove(MOVEMENT_RULES, state, 'a', { x: 24, y: 14 });
    expect(plan).toMatchObject({ end: { x: 24, y: 16, facing: 0 }, charge: { enemy: 'z', arc: 'front' } });
    expect(() => move(act(state, plan.action), 'a', pivot(90))).toThrow('in-melee');
  });

  test('strikes the arc in which the move began, even when made in two goes', () => {
    const state = table([
      south('a', 'heavy-cavalry', 24, 20),
      north('z', 'warriors', 24, 14, { facing: 90 }),
    ]);
    expect(planMove(MOVEMENT_RULES, state, 'a', { x: 24, y: 14 }).charge.arc).toBe('right');
    const round = table([south('a', 'warriors', 27.5, 19), north('z', 'spearmen', 24, 15)]);
    expect(planMove(MOVEMENT_RULES, move(round, 'a', advance(4)), 'a', { x: 24, y: 15 }).charge.arc).toBe(
      'front',
    );
  });

  test('needs room to square up', () => {
    const state = table([
      south('a', 'warriors', 27.2, 20),
      south('b', 'spearmen', 24.1, 16),
      north('z', 'spearmen', 24.5, 14),
    ]);
    expect(() => move(state, 'a', advance(6))).toThrow('no-room');
  });

  test.each([
    ['javelinmen', 'spearmen', 'skirmishers'],
    ['heavy-cavalry', 'elephant', 'elephants'],
    ['chariots', 'elephant', 'elephants'],
  ])('by %s on %s is refused, and a drag stops short', (troop, enemy, rule) => {
    const state = table([south('a', troop, 24, 20), north('z', enemy, 24, 14)]);
    expect(() => move(state, 'a', advance(6))).toThrow('cannot-charge');
    expect(planMove(MOVEMENT_RULES, state, 'a', { x: 24, y: 14 })).toMatchObject({
      charge: null,
      stoppedBy: { rule },
    });
  });
});

test('skirmishers evade once a turn, and the charger may go on and catch them', () => {
  const charged = move(
    table([south('a', 'heavy-cavalry', 24, 20), north('z', 'archers', 24, 16)]),
    'a',
    advance(2),
  );
  expect(ancients.pending(charged).sides).toEqual(['north']);
  const evaded = answer(charged, 'z', 'evade');
  expect(unit(evaded, 'z')).toMatchObject({ y: 10, facing: 180 });
  const caught = move(evaded, 'a', advance(6));
  expect(caught.tasks).toEqual([]);
  expect(foesOf(caught, unit(caught, 'z'))).toHaveLength(1);
});

test('a unit struck in the flank may turn to face', () => {
  const state = table([south('a', 'spearmen', 24, 20), north('z', 'warriors', 26.5, 20, { facing: 270 })]);
  expect(planMove(MOVEMENT_RULES, state, 'a', { x: 30, y: 20 }).end).toEqual({ x: 24.5, y: 20, facing: 90 });
});

test('one drag moves a line at the pace of its slowest, and a column front first', () => {
  const units = [
    south('a', 'warriors', 20, 20),
    south('b', 'spearmen', 24, 22),
    south('c', 'spearmen', 24, 20),
  ];
  const state = table([...units, north('z', 'warriors', 4, 4)]);
  const after = act(state, planGroupMove(MOVEMENT_RULES, state, ['a', 'b', 'c'], { x: 20, y: 5 }).action);
  expect(['a', 'b', 'c'].map((id) => unit(after, id).y)).toEqual([16, 18, 16]);
});

test('reach is a whole move ahead and what a pivot leaves elsewhere', () => {
  const reach = reachOf(MOVEMENT_RULES, alone('heavy-cavalry'), 'a');
  const reaches = (x, y) => contains(reach, { x, y });
  expect([reaches(24, 11), reaches(24, 10), reaches(29, 20), reaches(30, 20)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

describe('a drag that strays', () => {
  const line = table([
    south('a', 'spearmen', 24, 30),
    south('b', 'warriors', 27.75, 30),
    north('z', 'warriors', 4, 4),
  ]);

  test('does not spend half a move on a slight pivot, but takes a free one', () => {
    expect(planMove(MOVEMENT_RULES, line, 'a', { x: 22, y: 21 }).end).toEqual({ x: 24, y: 26, facing: 0 });
    expect(planMove(MOVEMENT_RULES, line, 'a', { x: 19, y: 25 }).end.facing).toBe(315);
    expect(planMove(MOVEMENT_RULES, line, 'b', { x: 29.75, y: 21 }).end.facing).toBe(13);
  });

  test('goes straight on rather than wedge a unit against its neighbour', () => {
    expect(planMove(MOVEMENT_RULES, line, 'a', { x: 26, y: 27 })).toMatchObject({
      end: { x: 24, y: 27, facing: 0 },
      stoppedBy: { code: 'blocked' },
    });
  });

  test('does not turn a line, though the keys do', () => {
    const facings = (exact) =>
      planGroupMove(MOVEMENT_RULES, line, ['a', 'b'], { x: 23.5, y: 28 }, exact).ghosts.map(
        ({ end }) => end.facing,
      );
    expect(facings(true)).toEqual([346, 346]);
    expect(facings(false)).toEqual([0, 0]);
    expect(planGroupMove(MOVEMENT_RULES, line, ['a', 'b'], { x: 22, y: 21 }).ghosts[0].end.facing).toBe(0);
  });
});
