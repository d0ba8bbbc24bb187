import { expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { framesOf } from '@shared/core/match/frames';
import { startingState } from '@shared/core/match/loop';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { reviewOf } from '@shared/kit/review/review';
import { turningPointsOf } from '@shared/kit/review/turning-points';
import { ancients, north, south, table } from '../../support/ancients';

test('turning points are the greatest swings, in the order of play, each for the side that gained', () => {
  const start = table([
    south('a', 'warriors', 10, 20),
    south('b', 'warriors', 20, 20),
    north('c', 'warriors', 10, 5),
    north('d', 'warriors', 20, 5),
  ]);
  const losses = [
    ['c', 2],
    ['d', 1],
    ['a', 3],
    ['b', 0],
  ];
  const steps = losses.map(([unit, amount]) => ({
    kind: 'step',
    events: [{ type: 'strengthLost', unit, amount, by: null }],
  }));
  const frames = framesOf(ancients, start, steps);
  expect(turningPointsOf(ancients.tabletop, frames, 2)).toEqual([
    { step: 0, turn: 1, side: 'south', swing: 0.5, loss: 2, text: 'c lose 2 stands.' },
    { step: 2, turn: 1, side: 'north', swing: 0.75, loss: 3, text: 'a lose 3 stands.' },
  ]);
  expect(turningPointsOf(ancients.tabletop, frames, 9)).toHaveLength(3);
  const { armies } = reviewOf(ancients.tabletop, frames.at(-1).after, frames);
  expect(
    armies.map(({ lost, units }) => [lost, ...units.map(({ fielded, left }) => fielded - left)]),
  ).toEqual([
    [3, 3, 0],
    [3, 2, 1],
  ]);
});

/** The turn and the loss of each turning point, in each game's seeded battle. */
const TURNING_POINTS = {
  ancients: '3:1 3:2 4:2 7:3 7:1',
  'madison-hill': '2:5 7:8 8:4 8:4 9:5',
  generals: '1:8 1:2 2:4 2:8 3:4',
  musket: '1:2 2:2 3:2 3:4 4:3',
  raygun: '3:10 3:10 4:4 4:7 4:9',
  firefight: '2:1 4:1 7:2 10:1 12:1',
};

test.each(BUILT_IN_GAMES.ruleSets.filter(({ tabletop }) => tabletop))(
  'a battle of $name is reviewed in full',
  (rules) => {
    const dice = seededDice('review');
    const start = startingState(rules, rules.scenarios[0]);
    const steps = [];
    let state = start;
    for (let pending = rules.pending(state); pending.kind !== 'over'; pending = rules.pending(state)) {
      const side = pending.sides?.[0];
      const events = side
        ? rules.decide(state, rules.drilled(state, side, dice), dice).events
        : rules.step(state, dice);
      steps.push({ kind: 'step', events });
      state = events.reduce(rules.evolve, state);
    }
    const frames = framesOf(rules, start, steps);
    const { armies, turningPoints, course } = reviewOf(rules.tabletop, state, frames);
    expect(armies.filter(({ won }) => won).map(({ side }) => side.id)).toEqual([rules.outcome(state).winner]);
    expect(course).toHaveLength(steps.length);
    expect(turningPoints.map(({ turn, loss }) => `${turn}:${loss}`).join(' ')).toBe(TURNING_POINTS[rules.id]);
    expect(turningPoints.filter(({ text }) => text === '')).toEqual([]);
    for (const { units, lost, luck } of armies) {
      // An army's losses may leave its engines out.
      expect(units.reduce((sum, { fielded, left }) => sum + fielded - left, 0)).toBeGreaterThanOrEqual(lost);
      expect(lost).toBeGreaterThan(0);
      expect(luck.tallies.length).toBeGreaterThan(2);
      expect(Math.abs(luck.fortune)).toBeLessThan(3.5);
      expect(luck.tallies.filter(({ test }) => !rules.labels[test])).toEqual([]);
    }
  },
);
