import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { evolveAll } from '@shared/core/rules/play';
import { planMoves } from '@shared/engine/rules/move-plan';
import { simulate } from '@shared/players/simulate';
import { plainText, sectionsOf } from '@shared/workshop/rulebook';
import { attack, example, game, MOVE, Trial } from '../../support/written';

const SHOOT = attack([{ target: { loses: 1 } }], { range: 4, rolls: {} });
const OPEN = { kind: 'open', size: [36, 24] };
const apart = {
  south: [
    ['a', 'Foot', 1, 7],
    ['b', 'Foot', 3, 7],
    ['c', 'Horse', 5, 7],
  ],
  north: [
    ['x', 'Foot', 1, 0],
    ['y', 'Foot', 3, 0],
  ],
};
const locked = {
  south: [
    ['a', 'Foot', 3, 4],
    ['b', 'Foot', 7, 7],
  ],
  north: [
    ['x', 'Foot', 3, 3],
    ['y', 'Foot', 7, 0],
    ['z', 'Foot', 6, 0],
  ],
};
const ordered = (order, more = {}) => game({ turn: { order, ...more } });
const at = (trial, id) => ({ x: trial.unit(id).x, y: trial.unit(id).y });

describe('the turn', () => {
  test('by sides: every unit of one, and then of the other', () => {
    const trial = new Trial(ordered('sides'), apart);
    expect([
      trial.move('a', 1, 6),
      trial.move('a', 1, 5),
      trial.move('x', 1, 1),
      trial.move('b', 3, 6),
    ]).toEqual([null, 'taken', 'not-your-unit', null]);
    trial.move('c', 5, 6);
    expect(trial.chooser).toBe('north');
    trial.endPhase();
    expect(trial.state).toMatchObject({ turn: 2, playing: 'south' });
    expect(trial.unit('a').turn.moved).toBe(false);
  });

  test('by units: one each, and then the rest of the larger army', () => {
    const trial = new Trial(ordered('units'), apart);
    const choosers = ['a', 'x', 'b', 'y', 'c'].map((unit) => [
      trial.chooser,
      trial.give({ type: 'finish', unit }),
    ]);
    expect(choosers).toEqual(['south', 'north', 'south', 'north', 'south'].map((side) => [side, null]));
    expect(trial.state.turn).toBe(2);
    expect(trial.endPhase()).toBe('one-at-a-time');
  });

  test('a unit takes so many different actions, and finishes before another begins', () => {
    const trial = new Trial(ordered('units', { actions: 2 }), locked);
    expect([
      trial.use('a', 'hit', 'x', 1),
      trial.use('a', 'hit', 'x', 1),
      trial.move('b', 7, 6),
      trial.move('a', 3, 5),
    ]).toEqual([null, 'taken', 'another-active', null]);
    expect(trial.chooser).toBe('north');
  });

  test('by the draw: each unit’s chit comes out once, and a stop ends the turn as often as any other chit', () => {
    const activations = (stops) => {
      const rules = game({ turn: { order: { kind: 'draw', stops } }, victory: { turns: 200 } });
      const dice = seededDice('cup');
      let { state } = new Trial(rules, apart);
      let count = 0;
      for (let pending = rules.pending(state); pending.kind !== 'over'; pending = rules.pending(state)) {
        const events =
          pending.kind === 'step'
            ? rules.step(state, dice)
            : rules.decide(state, rules.candidates(state, state.playing).at(-1), dice).events;
        count += Number(pending.kind === 'choice');
        state = evolveAll(rules, state, events);
      }
      return count / 200;
    };
    expect(activations(0)).toBe(5);
    expect(activations(1)).toBeCloseTo(2.5, 0);
  });

  test('by points: only so many units act, and each may finish its actions', () => {
    const trial = new Trial(ordered({ kind: 'points', roll: { plus: -1 } }, { actions: 2 }), {
      ...locked,
      faces: [2],
    });
    expect([trial.move('a', 2, 4), trial.move('b', 7, 6), trial.use('a', 'hit', 'x', 1, 1, 3)]).toEqual([
      null,
      'no-points',
      null,
    ]);
    expect(trial.state).toMatchObject({ turn: 2, playing: 'south', points: 2 });
  });

  test('by test: a unit that passes acts, and a failure ends its side’s turn', () => {
    const trial = new Trial(
      ordered({ kind: 'test', roll: { dice: 2 }, passes: 'roll >= 5 + unit.mounted' }),
      apart,
    );
    expect(trial.move('a', 1, 6)).toBe('not-activated');
    trial.give({ type: 'activate', unit: 'a' }, [2, 3]);
    expect(trial.move('a', 1, 6)).toBeNull();
    trial.give({ type: 'activate', unit: 'c' }, [2, 3]);
    expect(trial.chooser).toBe('north');
  });

  test('in phases: the whole side goes through each, and one with nothing in it passes by itself', () => {
    const trial = new Trial(ordered('sides', { phases: [['go'], ['hit']] }), locked);
    expect(trial.use('a', 'hit', 'x')).toBe('wrong-phase');
    trial.endPhase();
    expect([trial.move('b', 7, 6), trial.use('a', 'hit', 'x', 1), trial.move('x', 3, 1)]).toEqual([
      'wrong-phase',
      null,
      null,
    ]);
    trial.endPhase();
    expect(trial.state).toMatchObject({ turn: 2, playing: 'south', stage: 0 });
  });

  test('a side moves several units as one order, at the pace of the slowest', () => {
    const rules = ordered('sides');
    const { state, place } = new Trial(rules, apart);
    const units = ['c', 'a'].map((id) => state.units.find((unit) => unit.id === id));
    const plan = planMoves(
      rules.refereeIn(state),
      state,
      units,
      { kind: 'towards', to: place.call({ rules }, 5, 2), enemy: null, degrees: 0 },
      null,
    );
    expect(plan.moves.map(({ unit, to }) => [unit, to.y])).toEqual([
      ['c', 16.5],
      ['a', 16.5],
    ]);
  });

  test('a battle in which nobody finds anything to do ends, and says so', () => {
    const rules = game({ actions: { hit: attack([{ target: { loses: 1 } }]) } });
    const start = startingState(rules, rules.scenarios[0]);
    expect(simulate(rules, { start, players: {}, seed: '', from: 0, games: 2 })).toMatchObject({
      draws: 2,
      stats: { nobodyActed: 2 },
    });
    expect(rules.prompt(new Trial(rules, apart).state, null).text).toMatch(/drawn.*No unit acted/);
  });
});

describe('markers and tests', () => {
  const rules = (at) =>
    game({
      turn: { order: 'units' },
      markers: { shaken: { forbids: ['go', 'hit'] } },
      actions: { go: MOVE, hit: attack([{ target: { loses: 1, takes: 'morale' } }], { rolls: {} }) },
      tests: {
        morale: {
          rolls: { fear: { plus: 'unit.lost' } },
          results: [{ when: 'fear > 4', unit: { gets: 'shaken' } }],
        },
        rally: {
          at,
          when: 'unit.shaken',
          rolls: { heart: {} },
          results: [{ when: 'heart > 3', unit: { clears: 'shaken' } }],
        },
      },
    });

  test('a test reads the losses that led to it, and its marker forbids actions until the turn’s end clears it', () => {
    const trial = new Trial(rules('turn-end'), locked);
    trial.use('a', 'hit', 'x', 4);
    expect([trial.unit('x').markers, trial.move('x', 3, 2)]).toEqual([['shaken'], 'forbidden']);
    for (const unit of ['y', 'b', 'z']) trial.give({ type: 'finish', unit }, [4]);
    expect([trial.state.turn, trial.unit('x').markers]).toEqual([2, []]);
  });

  test('a test at activation comes before the unit acts, even if it could otherwise do nothing', () => {
    const trial = new Trial(rules('activation'), locked);
    trial.use('a', 'hit', 'x', 4);
    expect([
      trial.move('x', 3, 2),
      trial.give({ type: 'activate', unit: 'x' }, [4]),
      trial.move('x', 3, 2),
    ]).toEqual(['not-activated', null, null]);
  });

  test('a line of results reads the state from before it', () => {
    const trade = attack(
      [{ unit: { loses: 'target.strength - 1' }, target: { loses: 'unit.strength - 2' } }],
      { rolls: {} },
    );
    const trial = new Trial(game({ actions: { go: MOVE, hit: trade } }), locked);
    trial.use('a', 'hit', 'x');
    expect([trial.unit('a').strength, trial.unit('x').strength]).toEqual([1, 2]);
  });
});

describe('a retreat', () => {
  const pushed = (blocked, layout, ground = { kind: 'squares', size: [8, 8] }) => {
    const trial = new Trial(
      game({
        ground,
        retreat: { blocked },
        terrain: { marsh: { move: 'closed' } },
        actions: { go: MOVE, hit: attack([{ target: { retreats: 2 } }], { rolls: {} }) },
      }),
      layout,
    );
    trial.use('a', 'hit', 'x');
    return trial;
  };
  const cornered = {
    south: [
      ['a', 'Foot', 3, 2],
      ['b', 'Foot', 7, 7],
    ],
    north: [
      ['x', 'Foot', 3, 1],
      ['y', 'Foot', 7, 0],
      ['z', 'Foot', 6, 0],
    ],
  };

  test('goes straight away from the attacker, or round closed ground', () => {
    const trial = pushed('destroyed', locked);
    expect(at(trial, 'x')).toEqual(trial.place(3, 1));
    const round = pushed('destroyed', { ...locked, terrain: [['marsh', 3, 2]] });
    expect(round.unit('x')).toMatchObject({ strength: 4, y: round.place(0, 1).y });
  });

  test.each([
    ['stops', 4],
    ['loses', 3],
    ['destroyed', 0],
  ])('that is blocked, where the author says "%s", leaves %d', (blocked, strength) => {
    expect(pushed(blocked, cornered).unit('x').strength).toBe(strength);
  });

  test('on open ground is measured, and is blocked by a friend', () => {
    const layout = (y) => ({
      south: [['a', 'Foot', 10, 11.8]],
      north: [
        ['x', 'Foot', 10, 10],
        ['y', 'Foot', 10, y],
        ['z', 'Foot', 30, 2],
      ],
    });
    expect(pushed('loses', layout(2), OPEN).unit('x')).toMatchObject({ x: 10, y: 8, strength: 4 });
    expect(pushed('loses', layout(7.7), OPEN).unit('x')).toMatchObject({ y: 9.5, strength: 2 });
  });
});

describe('the ground', () => {
  const terrain = {
    wood: { move: 'stop', blocksSight: true, closedTo: ['mounted'], tags: ['cover'] },
    rough: { move: 'double' },
    hill: { blocksSight: true },
    river: { move: 'closed' },
    bridge: {},
  };
  const on = (ground, layout, more = {}) =>
    new Trial(game({ ground, terrain, actions: { go: MOVE, hit: SHOOT }, ...more }), {
      north: [['x', 'Foot', 0, 0]],
      ...layout,
    });
  const straight = { kind: 'squares', size: [8, 8], diagonals: false };

  test.each([
    ['open squares', [], 'Foot', 5, null],
    ['one square too many', [], 'Foot', 4, 'too-far'],
    ['slow ground', [['rough', 3, 6]], 'Foot', 5, 'too-far'],
    ['slow ground, with the move to spare', [['rough', 3, 6]], 'Horse', 5, null],
    ['through ground that stops', [['wood', 3, 6]], 'Foot', 5, 'too-far'],
    ['into ground that stops', [['wood', 3, 5]], 'Foot', 5, null],
    ['ground that is closed to it', [['wood', 3, 5]], 'Horse', 5, 'impassable'],
    ['a river', [['river', 3, 6]], 'Foot', 6, 'impassable'],
    [
      'a bridge',
      [
        ['river', 3, 6],
        ['bridge', 3, 6],
      ],
      'Foot',
      5,
      null,
    ],
    ['a kind that the game leaves out', [['building', 3, 6]], 'Foot', 5, null],
  ])('a move over %s', (_, features, troop, row, refusal) => {
    expect(on(straight, { south: [['a', troop, 3, 7]], terrain: features }).move('a', 3, row)).toBe(refusal);
  });

  test('a unit passes through a friend and not an enemy, and a cell holds one', () => {
    const south = [
      ['a', 'Foot', 3, 7],
      ['b', 'Foot', 3, 6],
    ];
    expect([on(straight, { south }).move('a', 3, 5), on(straight, { south }).move('a', 3, 6)]).toEqual([
      null,
      'blocked',
    ]);
    expect(on(straight, { south: south.slice(0, 1), north: [['x', 'Foot', 3, 6]] }).move('a', 3, 5)).toBe(
      'too-far',
    );
  });

  test('squares that meet at a corner are adjacent only with diagonals, and a hex has six neighbours', () => {
    const touching = (ground) =>
      [
        [2, 2],
        [3, 2],
        [4, 2],
        [2, 3],
        [4, 3],
        [2, 4],
        [3, 4],
        [4, 4],
      ].filter(
        ([x, y]) =>
          new Trial(game({ ground }), { south: [['a', 'Foot', 3, 3]], north: [['x', 'Foot', x, y]] }).use(
            'a',
            'hit',
            'x',
            1,
          ) === null,
      ).length;
    expect(
      [{ ...straight, diagonals: true }, straight, { kind: 'hexes', size: [8, 8] }].map(touching),
    ).toEqual([8, 4, 6]);
  });

  test.each([
    ['a wood between', [['wood', 3, 5]], 3, 'no-sight'],
    ['a target in a wood', [['wood', 3, 3]], 3, null],
    ['slow ground between', [['rough', 3, 5]], 3, null],
    ['the hill that the target is on', [['hill', 3, 4, 3, 8.5]], 3, null],
    ['a square too far', [], 2, 'no-range'],
  ])('a shot with %s', (_, features, row, refusal) => {
    expect(
      on(straight, { south: [['a', 'Foot', 3, 7]], north: [['x', 'Foot', 3, row]], terrain: features }).use(
        'a',
        'hit',
        'x',
      ),
    ).toBe(refusal);
  });

  test('with facing, a shot needs the front arc, and a formula knows the flank, the rear, the ground and the neighbours', () => {
    const tell = attack(
      [{ target: { loses: 'flank + 2 * rear + 4 * target.cover + 8 * unit.support + 16 * target.engaged' } }],
      { range: 4, rolls: {} },
    );
    const loss = (facing, layout = {}, own = 0) => {
      const trial = on(
        straight,
        { south: [['a', 'Foot', 3, 5, own]], north: [['x', 'Foot', 3, 3, facing]], ...layout },
        {
          facing: true,
          troops: { Foot: { strength: 99, move: 1, tags: ['mounted'] }, Horse: { strength: 1 } },
          terrain: { wood: { tags: ['cover'] } },
          actions: { go: MOVE, hit: tell },
        },
      );
      return trial.use('a', 'hit', 'x') ?? 99 - trial.unit('x').strength;
    };
    expect([loss(180), loss(90), loss(0), loss(180, {}, 90)]).toEqual([0, 1, 2, 'no-arc']);
    expect(
      loss(180, {
        terrain: [['wood', 3, 3]],
        south: [
          ['a', 'Foot', 3, 5],
          ['b', 'Foot', 3, 4],
        ],
      }),
    ).toBe(28);
  });

  test('on open ground, slow ground costs double, stopping ground is entered by an inch, and contact is touching', () => {
    const far = (features, y) =>
      on(
        OPEN,
        { south: [['a', 'Foot', 10, 20]], north: [['x', 'Foot', 30, 2]], terrain: features },
        { actions: { go: { ...MOVE, distance: 6 }, hit: SHOOT } },
      ).move('a', 10, y);
    expect([far([], 14), far([], 13.9)]).toEqual([null, 'too-far']);
    expect([15.1, 14.9].map((y) => far([['rough', 10, 17.5, 6, 1]], y))).toEqual([null, 'too-far']);
    expect([17.1, 16.8].map((y) => far([['wood', 10, 16, 6, 4]], y))).toEqual([null, 'too-far']);
    const fights = (y) =>
      new Trial(game({ ground: OPEN }), {
        south: [['a', 'Foot', 10, y]],
        north: [['x', 'Foot', 10, 10]],
      }).use('a', 'hit', 'x', 1);
    expect([fights(11.8), fights(12.1)]).toEqual([null, 'no-range']);
  });
});

describe('victory', () => {
  const deadly = game({
    actions: { go: MOVE, hit: attack([{ target: { destroyed: true } }], { rolls: {} }) },
    victory: { breakAt: 0.3, turns: 2 },
  });

  test('an army breaks at once', () => {
    const trial = new Trial(deadly, locked);
    trial.use('a', 'hit', 'x');
    expect(trial.state.verdict).toEqual({ winner: 'south', reason: 'broken' });
  });

  test('a place is held at the last turn, and reinforcements come on in theirs', () => {
    const trial = new Trial(deadly, {
      ...apart,
      late: [['d', 'Horse']],
      victory: [{ kind: 'hold', name: 'Farm', at: { x: 4.5, y: 1.5 }, radius: 1, points: 1 }],
    });
    expect(trial.unit('d').status).toBe('awaited');
    for (let half = 0; half < 4; half++) trial.endPhase();
    expect([trial.unit('d').status, trial.state.verdict]).toEqual([
      'fighting',
      { winner: 'north', reason: 'objectives' },
    ]);
  });

  test('a side that may leave does so by ending a move at the edge', () => {
    const trial = new Trial(deadly, {
      ...apart,
      victory: [{ kind: 'leave', side: 'south', edge: 'east', share: 0.3 }],
    });
    trial.move('c', 7, 6);
    expect([trial.unit('c').status, trial.state.verdict]).toEqual([
      'left',
      { winner: 'south', reason: 'left' },
    ]);
  });
});

test('the umpire marks a unit and puts it in the middle of a cell', () => {
  const rules = game({ markers: { shaken: {}, hidden: {} } });
  const edits = [
    { type: 'setCondition', unit: 'a', condition: 'hidden', on: true },
    { type: 'placeUnit', unit: 'a', to: { x: 10, y: 11, facing: 80 } },
  ];
  const state = edits.reduce(
    (now, edit) => evolveAll(rules, now, rules.edit(now, edit).events),
    new Trial(rules, apart).state,
  );
  expect(state.units[0]).toMatchObject({ markers: ['hidden'], x: 10.5, y: 10.5, facing: 90 });
});

test('the log names each modifier and cites the rule, which the rulebook gives in sentences', () => {
  const rules = example('river-line');
  const trial = new Trial(rules, {
    south: [['a', 'Guard', 3, 4]],
    north: [
      ['x', 'Line', 3, 3],
      ['y', 'Line', 9, 0],
    ],
    terrain: [['hill', 3, 3]],
  });
  trial.endPhase();
  const before = trial.state;
  trial.use('a', 'assault', 'x', 5);
  const line = rules.narrate(
    trial.events.find(({ type }) => type === 'actionTaken'),
    before,
  );
  expect(line.text).toBe('a: assault against x. Score 5 (strong ground).');
  const section = sectionsOf(rules).find(({ paragraph }) => paragraph.id === line.rule);
  expect(section.tables.flatMap(({ rows }) => rows.map(({ cells }) => cells.join(': ')))).toEqual(
    expect.arrayContaining([
      'Strong ground: If the target’s ground is strong, “score” gets −1.',
      'Result 2: If “score” is at least 5, the target loses 1 and retreats 1 hex.',
    ]),
  );
});

test('an author’s braces stay as he wrote them', () => {
  expect(plainText(sectionsOf(game({ about: 'Roll {d6} or {{turnLimit}}.' }))[0].text)).toBe(
    'Roll {d6} or {{turnLimit}}.',
  );
});
