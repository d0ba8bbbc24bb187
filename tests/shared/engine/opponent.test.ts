import { expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { compileText } from '@shared/engine/compile';
import { handicapRules } from '@shared/players/handicaps';
import { simulate } from '@shared/players/simulate';
import { attack, example, EXAMPLES, exampleText, game, MOVE, Trial } from '../../support/written';

const locked = { south: [['a', 'Foot', 3, 4]], north: [['x', 'Foot', 3, 3]] };
const choiceIn = ({ rules, state, chooser }) => rules.drilled(state, chooser, seededDice('any'));

function played(rules, players, games, setup = rules.scenarios[0].setup) {
  return simulate(rules, {
    start: startingState(rules, { setup }),
    players,
    seed: 'opponent',
    from: 0,
    games,
  });
}

test.each(EXAMPLES)(
  'in %s, drilled beats random nine times in ten, and equal players split the mirror',
  (id) => {
    expect(played(example(id), { north: 'random' }, 40).wins.south).toBeGreaterThanOrEqual(36);
    const { wins, draws } = played(example(id), {}, 200);
    expect(Math.abs(wins.south - wins.north)).toBeLessThanOrEqual(40);
    expect(draws).toBeLessThanOrEqual(10);
  },
);

test('it plays the same game whatever the actions are called', () => {
  const swapped = exampleText('hedgerows')
    .replace(/^ {2}fire:/m, '  rally:')
    .replace(/^ {2}rally:(\n {4}kind: self)/m, '  fire:$1');
  expect(played(compileText(swapped, 'hedgerows'), {}, 10)).toEqual(played(example('hedgerows'), {}, 10));
});

test('it leaves alone an attack that mostly hurts the attacker, however well it is named', () => {
  const folly = attack([{ when: 'die == 6', target: { loses: 2 } }, { unit: { loses: 1 } }]);
  const poke = attack([{ when: 'die == 6', target: { loses: 1 } }]);
  expect(
    choiceIn(new Trial(game({ actions: { go: MOVE, 'glorious charge': folly, poke } }), locked)),
  ).toMatchObject({ action: 'poke' });
  expect(
    choiceIn(new Trial(game({ actions: { go: MOVE, 'glorious charge': folly } }), locked)).type,
  ).not.toBe('use');
});

test('it sees harm that comes only through a test, to the enemy or to itself', () => {
  const tests = { panic: { rolls: { die: {} }, results: [{ when: 'die > 3', unit: { destroyed: true } }] } };
  const actions = {
    go: MOVE,
    one: attack([{ target: { loses: 1 }, unit: { takes: 'panic' } }]),
    two: attack([{ target: { takes: 'panic' } }]),
    three: attack([{ target: { loses: 1 } }]),
  };
  expect(choiceIn(new Trial(game({ tests, actions }), locked))).toMatchObject({ action: 'two' });
});

test('it loads a weapon that must be loaded, and does not dig in before it can reach the enemy', () => {
  const rules = game({
    markers: { loaded: {}, dug: { forbids: ['go'] } },
    actions: {
      go: MOVE,
      one: { kind: 'self', when: 'not unit.loaded', results: [{ unit: { gets: 'loaded' } }] },
      two: { kind: 'self', when: 'not unit.dug', results: [{ unit: { gets: 'dug' } }] },
      three: attack(
        [
          { when: 'die >= 3 + 2 * target.dug', target: { loses: 2 }, unit: { clears: 'loaded' } },
          { unit: { clears: 'loaded' } },
        ],
        { range: 2, when: 'unit.loaded' },
      ),
    },
    victory: { turns: 20 },
  });
  expect(played(rules, { north: 'random' }, 30).wins.south).toBeGreaterThanOrEqual(27);
  expect(played(rules, {}, 30).draws).toBeLessThanOrEqual(3);
});

test('it learns a house rule that turns an attack against its maker', () => {
  const rules = game({
    actions: { go: MOVE, hit: attack([{ when: 'die >= 3', target: { loses: 1 } }, { unit: { loses: 1 } }]) },
  });
  const trial = new Trial(rules, locked);
  expect(choiceIn(trial).type).toBe('use');
  const addedRules = [
    { id: 'mud', name: 'Mud', test: 'trial.hit.die', troops: 'any', state: 'any', effect: 'add', amount: -3 },
  ];
  expect(
    choiceIn({
      rules,
      chooser: 'south',
      state: { ...trial.state, options: { ...trial.state.options, addedRules } },
    }).type,
  ).not.toBe('use');
});

test.each(EXAMPLES)('in %s, it goes for what the scenario asks', (id) => {
  const rules = example(id);
  const { setup } = rules.scenarios[0];
  const hold = { kind: 'hold', name: 'Corner', at: { x: 5, y: setup.table.depth - 9 }, radius: 3, points: 1 };
  const leave = { kind: 'leave', side: 'south', edge: 'east', share: 0.3 };
  const quiet = {
    ...setup,
    armies: [setup.armies[0], { ...setup.armies[1], units: setup.armies[1].units.slice(0, 1) }],
  };
  for (const term of [hold, leave]) {
    const terms = [term, { kind: 'survive', side: 'north', points: 0 }];
    const reasons = [];
    simulate(
      rules,
      {
        start: startingState(rules, { setup: { ...quiet, victory: terms } }),
        players: { north: 'random' },
        seed: id,
        from: 0,
        games: 6,
      },
      () => ({
        watch() {},
        ended: ({ verdict }) => reasons.push(verdict.winner),
      }),
    );
    expect(reasons).toEqual(Array(6).fill('south'));
  }
});

test('a handicap goes only on rolls where higher is better', () => {
  const low = attack([{ when: 'die <= 3', target: { loses: 1 } }]);
  const rules = game({
    actions: { go: MOVE, low, high: attack([{ when: 'die >= 4', target: { loses: 1 } }]) },
  });
  expect(handicapRules(rules, { south: 'large' }).map(({ test }) => test)).toEqual(['trial.high.die']);
});
