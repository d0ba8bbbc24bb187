import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { positionOf } from '@shared/core/dice/seeded';
import { act, playComputers, startingState } from '@shared/core/match/loop';
import { typeDice } from '@shared/core/match/real-dice';
import { openMatch } from '@shared/core/match/record';
import { viewMatch } from '@shared/core/match/view';
import { playOut, viewOf } from '@shared/core/rules/play';
import { firefight } from '@shared/games/firefight';
import { veiled } from '@shared/games/firefight/rules/secrecy';
import { playerAt } from '@shared/players/levels';
import { north, south, table } from '../../support/firefight';
import { begin } from '../../support/matches';

const MIRROR = firefight.scenarios.find(({ id }) => id === 'firefight-mirror');

/** Every step of a game between a drilled player and one who is drilled or random by lot. */
function stepsOf(scenario, options = {}) {
  const steps = [];
  const fitful = (rules, view, side, dice) =>
    playerAt(dice.pick(['drilled', 'drilled', 'random']))(rules, view, side, dice);
  playOut(
    firefight,
    startingState(firefight, { ...scenario, options }),
    positionOf('fog'),
    () => fitful,
    [],
    (before, action, events) => steps.push({ before, action, events }),
  );
  return steps;
}

const unspotted = (state, side) =>
  state.units.filter((man) => man.side !== side && !man.spotted && man.status === 'fighting');

describe.each(firefight.scenarios)('$id', (scenario) => {
  const steps = stepsOf(scenario);
  const sides = scenario.setup.armies.map(({ side }) => side.id);

  test.each([...sides, null])(
    'what %s is told adds up to its view, and never names an unspotted man',
    (side) => {
      let view = viewOf(firefight, steps[0].before, side);
      let state = steps[0].before;
      const leaks = [];
      for (const event of steps.flatMap(({ events }) => events)) {
        const seen = firefight.secrecy.viewEvent(event, side, state);
        const told = JSON.stringify(seen && [{ ...seen, shown: null }, firefight.narrate(seen, view)]);
        const was = unspotted(state, side).map(({ id }) => id);
        state = firefight.evolve(state, event);
        view = seen ? firefight.evolve(view, seen) : view;
        const still = unspotted(state, side).filter(({ id }) => was.includes(id));
        if (still.some(({ id, name }) => told.includes(`"${id}"`) || told.includes(name))) leaks.push(told);
        expect(view).toEqual(viewOf(firefight, state, side));
      }
      expect(leaks).toEqual([]);
    },
  );

  test('wherever the unspotted men are, a side has the same view, and the same orders are open to it', () => {
    const choices = steps.filter(({ action, before }) => action && unspotted(before, action.side).length > 0);
    expect(choices.length).toBeGreaterThan(5);
    for (const { before, action } of choices) {
      const hidden = unspotted(before, action.side);
      const underfoot = action.orders?.[0].to ?? { x: 1, y: 1 };
      const moved = {
        ...before,
        units: before.units.map((man) =>
          hidden.includes(man) ? { ...man, ...underfoot, deed: 'cover' } : man,
        ),
      };
      const view = viewOf(firefight, moved, action.side);
      expect(view).toEqual(viewOf(firefight, before, action.side));
      expect(firefight.decide(moved, action, seededDice('any')).refusal).toBeUndefined();
      expect(firefight.tabletop.pieces(view).filter(({ id }) => hidden.some((man) => man.id === id))).toEqual(
        [],
      );
    }
  });
});

test('on an open table the computer still plays as if it could not see the unspotted', () => {
  const choices = stepsOf(firefight.scenarios[0], { hiddenMen: false }).filter(({ action }) => action);
  for (const { before, action } of choices)
    expect(firefight.drilled(before, action.side)).toEqual(
      firefight.drilled(veiled(before, action.side), action.side),
    );
});

test('nobody is asked for the real dice of a roll that would tell of an unspotted man', () => {
  const rolls = stepsOf(firefight.scenarios[0]).flatMap(({ events }) =>
    events.flatMap((event) => event.rolls ?? []),
  );
  expect(new Set(rolls.filter(({ name }) => name === 'firefight.spot').map(({ side }) => side))).toEqual(
    new Set([null]),
  );
});

test('someone who rolls real dice for the computer is not told which unspotted man they are for', () => {
  const seats = { south: { realDice: true }, north: { player: 'drilled', realDice: true } };
  const ready = act(playComputers(begin(firefight, { seats }, MIRROR), playerAt), {
    type: 'beginBattle',
    side: 'south',
  });
  const activating = typeDice(ready, [6, 1]);
  const wanted = [activating, typeDice(activating, [1])].map((match) => viewMatch(match).row[0].wanted);
  expect(wanted).toMatchObject([
    { name: 'firefight.activation', side: 'south', roller: expect.any(String) },
    { name: 'firefight.activation', side: 'north', roller: null },
  ]);
});

test('an order that has called for real dice is not taken back unremarked', () => {
  const { record } = begin(firefight, { seats: { south: { realDice: true } } }, MIRROR);
  const start = table([south('a', 20, 20), north('z', 20, 10)]);
  const orders = [{ unit: 'a', deed: 'sprint', to: { x: 28, y: 20 } }];
  const match = act(openMatch(firefight, { ...record, start, steps: [] }), {
    type: 'act',
    side: 'south',
    orders,
  });
  expect(viewMatch(match)).toMatchObject({ row: [{ wanted: { roller: 'a' } }], undo: 'past-roll' });
});

test('everything is shown once the fight is over, and to someone who is only watching', () => {
  const hiddenIn = (match) => viewMatch(match).start.units.filter(({ status }) => status === 'hidden').length;
  const watched = begin(firefight, { otherwise: 'drilled' });
  const ended = playComputers(watched, playerAt);
  const seats = { ...ended.record.seats, regulars: { player: 'human' } };
  expect([begin(firefight), watched, { ...ended, record: { ...ended.record, seats } }].map(hiddenIn)).toEqual(
    [9, 0, 0],
  );
});
