import { describe, expect, test } from 'vitest';
import { aimsOf } from '@shared/engine/rules/volleys';
import { meleeForecast, volleyForecast } from '@shared/engine/shown/fights';
import { rollsIn } from '../../support/table';
import { planMove } from '@shared/kit/march/plan-move';
import {
  act,
  advance,
  answer,
  altered,
  ancients,
  MOVEMENT_RULES,
  MOVING,
  referee,
  fight,
  ground,
  move,
  north,
  run,
  south,
  table,
  unit,
} from '../../support/ancients';

const diceOf = (rolls) => rolls.map((roll) => roll.faces.length);
const reasons = (roll) => roll.modifiers.map(({ reason }) => reason);
const MISSES = Array(20).fill(1);

describe('shooting', () => {
  const begin = (units, more) =>
    act(table(units, { ...more, phase: 'initiative' }), { type: 'chooseOrder', moveFirst: true });

  const targetsOf = (state) =>
    aimsOf(referee, { ...state, stage: 0 }, unit(state, 'a')).map(({ target }) => target);
  const aimOf = ({ aims }) => aims.find((aim) => aim.unit === 'a').target;

  test('hits add up across shooters: a pair removes a stand and an odd one suppresses', () => {
    const state = begin([
      south('a', 'archers', 22, 20),
      south('b', 'slingers', 26, 20),
      north('z', 'warriors', 24, 12),
    ]);
    expect(unit(run(state, [5, 6, 5, 4]).state, 'z')).toMatchObject({ strength: 3, counters: { hits: 1 } });
  });

  test('both sides shoot before losses come off', () => {
    const state = begin([south('a', 'archers', 24, 20), north('z', 'archers', 24, 12, { stands: 1 })]);
    const { rolls, state: after } = run(state, [6, 6, 6, 6]);
    expect(diceOf(rolls)).toEqual([2, 1]);
    expect(unit(after, 'z').status).toBe('lost');
  });

  test('a side is asked only when it has a choice of target', () => {
    const state = begin([
      south('a', 'archers', 24, 20),
      north('y', 'warriors', 20, 12),
      north('z', 'archers', 28, 12),
    ]);
    expect(ancients.pending(state).sides).toEqual(['south']);
    expect([targetsOf(state), aimOf(state)]).toEqual([['y', 'z'], 'z']);
    expect(aimOf(act(state, { type: 'aim', unit: 'a', action: 'shoot', target: 'y' }))).toBe('y');
  });

  test.each([
    ['out of range', [north('z', 'warriors', 24, 5.9)]],
    ['out of its arc', [north('z', 'warriors', 32, 20)]],
    ['behind formed troops', [north('z', 'warriors', 24, 10), south('b', 'spearmen', 24, 16)]],
    ['in melee', [north('z', 'warriors', 29, 12), south('b', 'spearmen', 29, 14)]],
  ])('there is no shot at a unit %s', (_, others) => {
    expect(targetsOf(table([south('a', 'archers', 24, 20), ...others]))).toEqual([]);
  });

  test('the rear stands of formed archers shoot', () => {
    const state = begin([south('a', 'formed-archers', 24, 20), north('z', 'warriors', 24, 12)]);
    expect(diceOf(run(state, MISSES).rolls)).toEqual([4]);
  });

  test.each([
    ['archers', 1 / 9],
    ['hoplites', 1 / 36],
  ])('cover adds 1 to the fight value of %s, up to 6', (troop, removed) => {
    const state = begin([south('a', 'archers', 24, 20), north('z', troop, 24, 12)], {
      terrain: [ground('ruin', 24, 12, 5, 5)],
    });
    expect(volleyForecast(referee, state, 'z', []).lost).toBeCloseTo(removed, 12);
  });
});

describe('melee', () => {
  const locked = (troop, enemy, more) => table([south('a', troop, 24, 20), north('z', enemy, 24, 18)], more);

  test('both strike at once, and equal losses bring no morale test', () => {
    const { state, rolls } = fight(locked('warriors', 'warriors'), [5, 4, 1, 6]);
    expect(state.units.map(({ strength }) => strength)).toEqual([3, 3]);
    expect(rolls).toHaveLength(2);
  });

  test('only stands in contact fight, each against the enemy that it touches', () => {
    const state = table([
      south('a', 'warriors', 24, 20),
      north('y', 'warriors', 22.5, 18),
      north('z', 'warriors', 25.5, 18),
    ]);
    expect(diceOf(fight(state, MISSES).rolls)).toEqual([1, 1, 1, 1]);
  });

  test('a suppressed stand rolls no die', () => {
    const state = locked('warriors', 'warriors');
    const pinned = altered(state, 'a', { counters: { hits: 1 } });
    expect(diceOf(fight(pinned, MISSES).rolls)).toEqual([1, 2]);
  });

  test('a flank attack hits on 1 less and gets no reply', () => {
    const state = table([south('a', 'warriors', 21.5, 18, { facing: 90 }), north('z', 'hoplites', 24, 18)]);
    const { rolls } = fight(state, [5, 4, 1]);
    expect(rolls.map(({ name }) => name)).toEqual(['ancients.melee', 'ancients.morale']);
    expect([rolls[0].total, reasons(rolls[0])]).toEqual([1, ['flank attack']]);
  });

  test('uphill counts as cover', () => {
    const { rolls } = fight(
      locked('warriors', 'warriors', { terrain: [ground('hill', 24, 15, 10, 8)] }),
      MISSES,
    );
    expect(rolls.map(reasons)).toEqual([['enemy uphill'], []]);
  });

  test('rear pikes fight, but only in the open', () => {
    expect(diceOf(fight(locked('pikemen', 'warriors'), MISSES).rolls)).toEqual([4, 2]);
    const terrain = [ground('rough', 24, 19, 10, 10)];
    expect(diceOf(fight(locked('pikemen', 'warriors', { terrain }), MISSES).rolls)).toEqual([2, 2]);
  });

  test('the pilum is thrown once, and does not decide the melee', () => {
    const { state, rolls } = fight(locked('legionaries', 'warriors'), [6, 6, ...MISSES]);
    expect(rolls.map(({ name }) => name)).toEqual(['ancients.shooting', 'ancients.melee', 'ancients.melee']);
    expect(unit(state, 'z').strength).toBe(3);
    expect(fight(ancients.evolve(state, { type: 'turnBegan', turn: 2 }), MISSES).rolls).toHaveLength(2);
  });

  test('chariots roll double when they charge, unless long spears get them first', () => {
    const charge = (enemy) =>
      move(table([south('a', 'chariots', 24, 24), north('z', enemy, 24, 18)]), 'a', advance(8));
    expect(diceOf(fight(charge('warriors'), MISSES).rolls)).toEqual([4, 2]);
    const { rolls } = fight(charge('spearmen'), [5, 1, ...MISSES]);
    expect(rolls.slice(0, 2).map((roll) => [roll.roller, roll.faces.length])).toEqual([
      ['z', 2],
      ['a', 2],
    ]);
  });

  test('chariots whose charge was evaded are not charging when they are attacked in turn', () => {
    const units = [
      south('a', 'chariots', 24, 24),
      north('y', 'archers', 24, 18),
      north('z', 'spearmen', 24, 16),
    ];
    const charged = move(table(units), 'a', advance(3.75));
    const evaded = answer(charged, 'y', 'evade');
    const orders = [{ unit: 'z', steps: [advance(2)] }];
    const attacked = act(act(evaded, { type: 'endPhase' }), { type: 'move', side: 'north', orders });
    const blows = fight(attacked, MISSES).events.filter(({ type }) => type === 'blowsStruck');
    expect(blows.map((event) => diceOf(rollsIn(event)))).toEqual([[2, 2]]);
  });

  test('the forecast of a charge is exact', () => {
    const state = table([south('a', 'armoured-foot', 24, 22), north('z', 'armoured-foot', 24, 18)]);
    const forecast = meleeForecast(
      referee,
      act(state, planMove(MOVEMENT_RULES, state, 'a', { x: 24, y: 18 }).action),
      'a',
      [],
    );
    expect(forecast.exact).toBe(true);
    expect(forecast.draw).toBeCloseTo((625 + 100 + 1) / 1296, 12);
    expect(forecast.win).toBeCloseTo(285 / 1296, 12);
    expect(forecast.taken).toBeCloseTo(1 / 3, 12);
  });
});

describe('a beaten unit', () => {
  const beat = (morale, { y = 18, others = [], ...more } = {}) =>
    fight(table([south('a', 'warriors', 24, y + 2), north('z', 'warriors', 24, y, more), ...others]), [
      6,
      1,
      1,
      1,
      ...morale,
    ]);

  test.each([
    [1, { y: 18, facing: 180 }, 20],
    [3, { y: 16, facing: 180 }, 18],
    [6, { y: 13, facing: 0, markers: ['fleeing'] }, 17],
  ])('that rolls %d ends at %j, with the victor at %d', (face, loser, victor) => {
    const { state } = beat([face]);
    expect(unit(state, 'z')).toMatchObject(loser);
    expect(unit(state, 'a').y).toBe(victor);
  });

  test('that turned its back is caught in the rear if the enemy moves first', () => {
    const next = ancients.evolve(beat([6]).state, { type: 'turnBegan', turn: 2 });
    const moving = { ...next, ...MOVING };
    expect(planMove(MOVEMENT_RULES, moving, 'a', { x: 24, y: 13 }).charge).toEqual({
      enemy: 'z',
      arc: 'rear',
    });
  });

  test('loses a stand if it cannot go the whole way', () => {
    const { state } = beat([4], {
      quality: 'regular',
      troop: 'spearmen',
      others: [north('y', 'spearmen', 24, 15)],
    });
    expect(unit(state, 'z')).toMatchObject({ y: 17, strength: 2 });
  });

  test('is lost with its hero if it is forced off the table', () => {
    const { state } = beat([6], { y: 3, hero: { id: 'h', name: 'Hector', rerolls: 0 } });
    expect(ancients.outcome(state).casualties).toEqual([
      { rosterId: 'a', side: 'south', fielded: 4, lost: 0, broke: 1 },
      { rosterId: 'z', side: 'north', fielded: 4, lost: 4, broke: 0 },
      { rosterId: 'h', side: 'north', fielded: 1, lost: 1, broke: 0 },
    ]);
  });

  test('may have its hero reroll, and the second roll stands', () => {
    const { state } = beat([6], { hero: { id: 'h', name: 'Hector', rerolls: 2 } });
    expect(ancients.pending(state).sides).toEqual(['north']);
    const rerolled = act(state, { type: 'answer', side: 'north', unit: 'z', name: 'morale' }, [3]);
    expect(unit(run(rerolled, []).state, 'z')).toMatchObject({ y: 16, hero: { rank: 1 } });
  });

  test('that is an elephant runs amok, and tramples its friends', () => {
    const units = [
      south('a', 'warriors', 24, 20.5),
      north('z', 'elephant', 24, 18),
      north('y', 'warriors', 24, 13),
    ];
    const { state, rolls } = fight(table(units), [6, 1, 1, 1, 1, 6, 1, 5, 5, 1]);
    expect(diceOf(rolls)).toEqual([2, 3, 1, 1, 3]);
    expect(unit(state, 'y').strength).toBe(2);
    expect(unit(state, 'z')).toMatchObject({ y: 15.5, facing: 0, strength: 2 });
  });
});

test('an army breaks at half its stands, and the turn limit ends any battle', () => {
  const units = [south('a', 'warriors', 24, 20), north('z', 'warriors', 24, 18)];
  const broken = fight(table(units, { victory: [{ kind: 'break' }] }), [6, 6, 1, 1, 1]);
  expect(broken.state.verdict).toEqual({ winner: 'south', reason: 'broken' });
  expect(fight(table(units, { options: { turnLimit: 1 } }), MISSES).state.verdict.winner).toBeNull();
});

test('a spear stand that has struck first does not strike again when the horse is gone', () => {
  const met = table([
    south('spears', 'hoplites', 24, 20),
    north('horse', 'light-cavalry', 23.5, 12, { stands: 1 }),
    north('foot', 'warriors', 26.5, 12),
  ]);
  const spears = unit(met, 'spears');
  const closed = (enemy) => ({
    ...enemy,
    y: spears.y - (spears.depth + enemy.depth) / 2,
    turn: { ...enemy.turn, charged: true },
  });
  const state = { ...met, units: met.units.map((it) => (it === spears ? it : closed(it))) };
  const { rolls } = fight(state, [6, 6, ...Array(9).fill(1)]);
  expect(
    rolls.filter(({ roller }) => roller === 'spears').map(({ target, faces }) => [target, faces.length]),
  ).toEqual([['horse', 2]]);
});
