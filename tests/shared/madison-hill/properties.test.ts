import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import { playOut, viewOf } from '@shared/core/rules/play';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { madisonHill as rules, has } from '@shared/games/madison-hill';
import { fullVigor, surroundingsOf } from '@shared/games/madison-hill/rules/units';
import { isFighting } from '@shared/kit/forces';
import { playerAt } from '@shared/players/levels';
import { boxesOverlap, boxOf, lineBox } from '@shared/space/block';
import { randomTable } from '@shared/space/random-table';
import { obstacleAt } from '@shared/space/sweep';
import { DEFAULTS, unit } from '../../support/madison-hill';

const { lists, table: SIZE } = rules.armoury;

function onRandomTable(seed, [ours, theirs], options = {}) {
  const { table, zones } = randomTable(seed, SIZE);
  const armies = [
    { ...ours, edge: 'south', zone: zones.south },
    { ...theirs, edge: 'north', zone: zones.north },
  ];
  return rules.start({ table, armies, victory: [{ kind: 'break' }] }, { ...DEFAULTS, ...options });
}

/** Each event of a game, with the state before it. Choices are drilled or random by lot, and the umpire meddles. */
function* eventsOf(start, seed, meddling = false) {
  const dice = seededDice(seed);
  const lot = (sides) => dice.roll({ name: 'lot', side: null, roller: null, sides }).total;
  for (let state = start, next; (next = rules.pending(state)).kind !== 'over';) {
    const [side] = next.sides ?? [];
    const { id } = dice.pick(state.units);
    const edit =
      meddling &&
      lot(6) === 1 &&
      dice.pick([
        { type: 'placeUnit', unit: id, to: { x: lot(72), y: lot(48), facing: lot(360) } },
        { type: 'removeUnit', unit: id },
        { type: 'setStrength', unit: id, strength: lot(4) },
        {
          type: 'setCondition',
          unit: id,
          condition: dice.pick(['broken', 'entangled', 'disrupted']),
          on: lot(2) === 1,
        },
        { type: 'changeUnit', unit: id, entry: dice.pick(rules.armoury.troops) },
        {
          type: 'addUnit',
          side: state.camps[0].side.id,
          entry: { ...dice.pick(rules.armoury.troops), id: `extra ${lot(9)}` },
        },
      ]);
    const action =
      !edit &&
      side &&
      playerAt(dice.pick(['drilled', 'random']))(rules, viewOf(rules, state, side), side, dice);
    const events = edit
      ? (rules.edit(state, edit).events ?? [])
      : action
        ? rules.decide(state, action, dice).events
        : rules.step(state, dice);
    for (const event of events) {
      yield [event, state];
      state = rules.evolve(state, event);
    }
  }
}

const misplaced = (state) =>
  state.units.filter((it) => isFighting(it) && obstacleAt(surroundingsOf(state, it), it)).map(({ id }) => id);

/** The enemies that a march crosses. Those who move at the same time may have stepped aside, so only the rest are held against it. */
function crossed(state, { marches }) {
  return marches.flatMap(({ unit: id, path }) => {
    const mover = unit(state, id);
    const standing = state.units.filter(
      (it) => isFighting(it) && it.side !== mover.side && !marches.some((march) => march.unit === it.id),
    );
    const legs = has(mover, 'flies') ? [] : path.map((to, index) => lineBox(path[index - 1] ?? mover, to));
    return standing
      .filter((enemy) => legs.some((leg) => boxesOverlap(leg, boxOf(enemy))))
      .map((enemy) => `${id} through ${enemy.id}`);
  });
}

const games = fc.tuple(
  fc.nat(),
  fc.shuffledSubarray([...lists], { minLength: 2, maxLength: 2 }),
  fc.boolean(),
);

test(
  'on random tables no unit overlaps anything or passes through an enemy',
  { timeout: 120_000 },
  async () => {
    const property = fc.property(games, ([seed, armies, secretOrders]) => {
      for (const [event, state] of eventsOf(onRandomTable(`${seed}`, armies, { secretOrders }), `${seed}`)) {
        if (event.type === 'regimentsMoved') expect(crossed(state, event)).toEqual([]);
        if (event.type === 'phaseBegan') expect(misplaced(state)).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 10, endOnFailure: true });
  },
);

test(
  'whatever the umpire does, the battle ends with every unit in a proper state',
  { timeout: 120_000 },
  async () => {
    const property = fc.property(games, ([seed, armies, secretOrders]) => {
      for (const [event, state] of eventsOf(
        onRandomTable(`${seed}`, armies, { secretOrders }),
        `${seed}`,
        true,
      )) {
        expect(rules.narrate(event, state)?.text ?? '').not.toMatch(/undefined|NaN/);
        if (event.type !== 'phaseBegan') continue;
        expect(misplaced(state)).toEqual([]);
        expect(
          state.units.filter((it) => it.vigor > fullVigor(it) || it.vigor > 0 === (it.status === 'lost')),
        ).toEqual([]);
        expect(
          state.units.filter((it) => it.status === 'attached' && unit(state, it.regiment).status === 'lost'),
        ).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 8, endOnFailure: true });
  },
);

const drilledGame = (start, seed) =>
  rules.outcome(playOut(rules, start, positionOf(seed), () => playerAt('drilled')));

test('the battle is of a good length, is won by regiments, and has a use for every order', () => {
  const start = startingState(rules, BUILT_IN_GAMES.scenario('madison-hill'));
  const outcomes = Array.from({ length: 20 }, (_, game) => drilledGame(start, `${game}`));
  const sum = (stat) => outcomes.reduce((total, { stats }) => total + (stats[stat] ?? 0), 0);
  expect(new Set(outcomes.map(({ winner }) => winner))).toEqual(new Set(['defenders', 'attackers']));
  const median = outcomes.map(({ turns }) => turns).sort((a, b) => a - b)[outcomes.length / 2];
  expect(median >= 6 && median <= 12).toBe(true);
  expect(sum('heroMeleeDamage') / sum('meleeDamage')).toBeLessThan(0.3);
  expect(['march', 'double', 'back', 'charge', 'form'].filter((kind) => sum(`order.${kind}`) === 0)).toEqual(
    [],
  );
});
