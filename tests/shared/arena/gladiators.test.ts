import { describe, expect, test } from 'vitest';
import { chanceThat, oddsOf } from '@shared/core/dice/odds';
import { branch, positionOf } from '@shared/core/dice/seeded';
import { playOut } from '@shared/core/rules/play';
import { gladiators } from '@shared/games/gladiators';
import { forecast } from '@shared/games/gladiators/forecast';
import { playerAt } from '@shared/players/levels';
import { between, played } from '../../support/arena';
import { fractions } from '../../support/matches';

const order = (type, side, more) => ({ type, side, fighter: side, ...more });

/** The two in one square, with `a` to act. */
function engaged({ a, b, options, x = 2, points = { a: 3, b: 3 } } = {}) {
  const bout = between(gladiators, a, b, options);
  const fighters = bout.fighters.map((fighter) => ({ ...fighter, at: { x, y: 2 } }));
  return { ...bout, fighters, round: 1, phase: 'actions', acting: 'a', points };
}

describe('the worked values', () => {
  test.each([
    { name: 'attack', wounded: '1/4', drivenBack: '1/4' },
    { name: 'maneuver', wounded: '9/32', drivenBack: '3/16' },
  ])('one $name wounds $wounded of the time, and drives back $drivenBack', ({ name, ...expected }) => {
    for (const [field, share] of Object.entries(expected)) {
      const odds = oddsOf((dice) => gladiators.tests[`gladiators.${name}`].run({}, dice)[field]);
      expect(fractions(odds).true).toBe(share);
    }
  });

  test('activation of 5 against 2 gives first, second, first, first', () => {
    const passes = ['a', 'b', 'a', 'a'].map((side) => ({ type: 'pass', side }));
    const { of, state } = played(gladiators, between(gladiators), passes, [5, 2]);
    expect(of('acted').map(({ side }) => side)).toEqual(['a', 'b', 'a', 'a']);
    expect(state.phase).toBe('activation');
  });
});

test('a tie is rolled off, and heavy armor never leaves a side without a point', () => {
  const { state } = played(
    gladiators,
    between(gladiators, { heavy: true }, { heavy: true }),
    [],
    [1, 1, 2, 6],
  );
  expect(state).toMatchObject({ acting: 'b', points: { a: 1, b: 1 } });
});

test('moving in attacks, and the defender backs away from where the attacker came', () => {
  const apart = {
    ...engaged(),
    fighters: engaged().fighters.map((it, at) => ({ ...it, at: { x: 2, y: 3 - at } })),
  };
  const { state } = played(gladiators, apart, [order('move', 'a', { to: { x: 2, y: 2 } })], [4, 3, 3]);
  expect(state.fighters[1]).toMatchObject({ wounds: 1, at: { x: 2, y: 1 } });
  expect(state.points.a).toBe(2);
});

test('with his back to the wall a fighter stays, and takes his next test at a disadvantage', () => {
  const { state, of } = played(
    gladiators,
    engaged({ x: 5 }),
    [order('attack', 'a'), order('attack', 'b')],
    [4, 4, 1, 6, 2],
  );
  expect(of('struck')[1].roll).toMatchObject({ faces: [2], dropped: [6], passed: false });
  expect(state.fighters[1]).toMatchObject({ at: { x: 5 }, offBalance: false });
});

test('leaving a shared square gives a free attack, which can finish the leaver where he stands', () => {
  const bout = engaged({ options: { wounds: 1 } });
  const { state } = played(gladiators, bout, [order('move', 'a', { to: { x: 2, y: 1 } })], [4, 1]);
  expect(state).toMatchObject({ winner: 'b', fighters: [{ at: { y: 2 } }, {}] });
});

test('an automatic maneuver gains the side without a roll, until the enemy maneuvers back', () => {
  const bout = engaged({ options: { maneuver: 'automatic' } });
  const orders = [
    order('maneuver', 'a'),
    { type: 'pass', side: 'b' },
    order('attack', 'a'),
    order('maneuver', 'b'),
    order('attack', 'a'),
  ];
  expect(
    played(gladiators, bout, orders, [1, 1, 1])
      .of('struck')
      .map(({ approach }) => approach),
  ).toEqual(['side', 'front']);
});

test('an opposed maneuver attacks only if its roll is the higher', () => {
  const odds = forecast(engaged({ options: { maneuver: 'opposed' } }), order('maneuver', 'a'), ['b']);
  expect(chanceThat(odds, ([mark]) => mark.wounded)).toBeCloseTo((15 / 36) * (9 / 16), 12);
});

test.each([
  { action: order('move', 'a', { to: { x: 3, y: 3 } }), rule: 'move' },
  { action: order('attack', 'b'), rule: 'actions' },
])('a bad order is refused under "$rule"', ({ action, rule }) => {
  expect(gladiators.decide(engaged(), action).refusal.rule).toBe(rule);
});

test('the umpire can bring a fallen fighter back, and the bout goes on', () => {
  const { state } = played(gladiators, engaged({ options: { wounds: 1 } }), [order('attack', 'a')], [4, 1]);
  const stations = [{ id: 'b', at: { x: 2, y: 2 }, wounds: 0, offBalance: false }];
  const after = gladiators
    .edit(state, { type: 'arrange', stations, points: {} })
    .events.reduce(gladiators.evolve, state);
  expect(gladiators.pending(after).kind).toBe('choice');
});

test('two fighters who never strike are drawn after 30 rounds', () => {
  const end = playOut(gladiators, between(gladiators), positionOf('idle'), () => (_, __, side) => ({
    type: 'pass',
    side,
  }));
  expect(gladiators.outcome(end)).toMatchObject({ winner: null, turns: 30 });
});

function shareWon(games, playerOf) {
  const start = between(gladiators);
  const ends = Array.from({ length: games }, (_, game) =>
    playOut(gladiators, start, branch(positionOf('share'), game), playerOf),
  );
  return ends.filter(({ winner }) => winner === 'a').length / games;
}

test('always attacking and always maneuvering each win 47 to 53 in a hundred', () => {
  const habit = (side) => (_, view, __, dice) =>
    gladiators.habits[side === 'a' ? 'always-attacks' : 'always-maneuvers'].choose(view, side, dice);
  expect(Math.abs(shareWon(2000, habit) - 0.5)).toBeLessThan(0.03);
});

test('doctrine beats play at random', () => {
  expect(shareWon(100, (side) => playerAt(side === 'a' ? 'drilled' : 'random'))).toBeGreaterThan(0.65);
});
