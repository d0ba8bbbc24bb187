import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { positionOf } from '@shared/core/dice/seeded';
import { playOut } from '@shared/core/rules/play';
import { planGroupMove, planMove, planPivot } from '@shared/kit/march/plan-move';
import { movableUnits } from '@shared/kit/march/reach';
import { playerAt } from '@shared/players/levels';
import { boxesOverlap, boxOf, lineBox } from '@shared/space/block';
import { obstacleAt } from '@shared/space/sweep';
import {
  act,
  ancients,
  MOVEMENT_RULES,
  DEFAULTS,
  ground,
  north,
  south,
  table,
  unit,
} from '../../support/ancients';

const onTable = (state) => state.units.filter(({ status }) => status === 'fighting');
const misplaced = (state) =>
  onTable(state).filter((it) => obstacleAt(MOVEMENT_RULES.surroundingsOf(state, it), it));

/** Every state of a game in which each choice is drilled or random by lot. */
function statesOf(start, seed) {
  const dice = seededDice(seed);
  const states = [start];
  for (let state = start, next; (next = ancients.pending(state)).kind !== 'over'; states.push(state)) {
    const [side] = next.sides ?? [];
    const action = side && playerAt(dice.pick(['drilled', 'random']))(ancients, state, side, dice);
    state = (side ? ancients.decide(state, action, dice).events : ancients.step(state, dice)).reduce(
      ancients.evolve,
      state,
    );
  }
  return states;
}

describe.each(ancients.scenarios)('$id', ({ setup }) => {
  const start = ancients.start(setup, DEFAULTS);
  const states = ['a', 'b', 'c', 'd', 'e'].flatMap((seed) => statesOf(start, seed));
  const moving = states.filter((state) => movableUnits(MOVEMENT_RULES, state).length > 0);
  const inches = (most) => fc.integer({ min: -most * 100, max: most * 100 }).map((n) => n / 100);
  const drag = fc
    .tuple(fc.nat(moving.length - 1), fc.nat(20), inches(12), inches(12))
    .map(([at, which, dx, dy]) => {
      const ids = movableUnits(MOVEMENT_RULES, moving[at]);
      const { id, x, y } = unit(moving[at], ids[which % ids.length]);
      return { at, id, pointer: { x: x + dx, y: y + dy } };
    });

  test('no unit ever overlaps another, barred ground or the table edge', () => {
    expect(states.flatMap(misplaced)).toEqual([]);
  });

  test('a planned move is accepted, ends where its ghost did, and passes through no enemy', async () => {
    let planned = 0;
    const property = fc.property(
      drag,
      fc.constantFrom(planMove, planMove, planPivot),
      ({ at, id, pointer }, planner) => {
        const state = moving[at];
        const plan = planner(MOVEMENT_RULES, state, id, pointer);
        if ('refusal' in plan) return;
        planned++;
        const after = act(state, ancients.schemas.action.parse(plan.action));
        expect(unit(after, id)).toMatchObject(plan.end);
        expect(misplaced(after)).toEqual([]);
        const track = lineBox(unit(state, id), plan.path.at(plan.charge ? -2 : -1));
        const enemies = onTable(state).filter(({ side }) => side !== plan.action.side);
        expect(enemies.filter((enemy) => boxesOverlap(track, boxOf(enemy)))).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 600 });
    expect(planned).toBeGreaterThan(300);
  });

  test('a planned group move is accepted', async () => {
    let planned = 0;
    const property = fc.property(drag, ({ at, id, pointer }) => {
      const plan = planGroupMove(
        MOVEMENT_RULES,
        moving[at],
        [id, ...movableUnits(MOVEMENT_RULES, moving[at])],
        pointer,
      );
      if ('refusal' in plan) return;
      planned++;
      expect(misplaced(act(moving[at], plan.action))).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
    expect(planned).toBeGreaterThan(15);
  });

  test('the battle goes on to its end after any edit', async () => {
    const pose = fc.record({
      x: inches(24).map((x) => x + 24),
      y: inches(18).map((y) => y + 18),
      facing: fc.nat(359),
    });
    const property = fc.property(
      fc.nat(states.length - 1),
      fc.nat(start.units.length - 1),
      fc.option(pose, { freq: 2 }),
      (at, which, to) => {
        const state = states[at];
        const id =
          state.tasks[0]?.unit ?? state.tasks[0]?.enemy ?? state.aims[0]?.target ?? state.units[which].id;
        const { events = [] } = ancients.edit(state, { type: to ? 'placeUnit' : 'removeUnit', unit: id, to });
        const end = playOut(ancients, events.reduce(ancients.evolve, state), positionOf('on'), () =>
          playerAt('drilled'),
        );
        expect(misplaced(end)).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe('the drilled player', () => {
  const against = (state, enemy) =>
    playOut(ancients, state, positionOf('drill'), (side) => (side === 'south' ? playerAt('drilled') : enemy));
  const idle = (rules, view, side) => rules.candidates(view, side)[0];

  test.each(['warriors', 'armoured-foot', 'hoplites', 'heavy-cavalry'])(
    'takes %s over a ford to an objective',
    (troop) => {
      const terrain = [ground('river', 24, 18, 48, 2), ground('ford', 14, 18, 7, 3)];
      const victory = [{ kind: 'hold', name: 'Shrine', at: { x: 24, y: 9 }, radius: 3, points: 1 }];
      const state = table([south('a', troop, 24, 28), north('z', 'hoplites', 45, 3)], { terrain, victory });
      const end = against(state, idle);
      expect(end.verdict).toEqual({ winner: 'south', reason: 'objectives' });
      expect(ancients.prompt(end, null).text).toMatch(/win on objectives, by \d points? to 0\.$/);
    },
  );

  test('charges an open flank rather than a front', () => {
    const enemies = [north('y', 'spearmen', 22, 15), north('z', 'spearmen', 29, 19)];
    const state = table([south('a', 'warriors', 23, 19), ...enemies]);
    expect(unit(act(state, ancients.drilled(state, 'south', seededDice('a'))), 'a')).toMatchObject({
      facing: 90,
      turn: { charged: true },
    });
  });

  test('beats a random player most of the time', () => {
    const start = ancients.start(ancients.scenarios[1].setup, DEFAULTS);
    const winners = Array.from({ length: 100 }, (_, seed) => {
      const playerOf = (side) => playerAt(side === 'south' ? 'drilled' : 'random');
      return playOut(ancients, start, positionOf(`${seed}`), playerOf).verdict.winner;
    });
    expect(winners.filter((winner) => winner === 'south').length).toBeGreaterThanOrEqual(75);
  });
});
