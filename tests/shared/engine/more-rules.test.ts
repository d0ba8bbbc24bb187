import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { readGame } from '@shared/engine/file/read-game';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { testOdds } from '@shared/workshop/odds/lab';
import { attack, game, gameText, MOVE, Trial } from '../../support/written';

const sure = (target, more = {}) => attack([{ target }], { rolls: {}, ...more });
const [HIT, SHOOT] = [sure({ loses: 1 }), sure({ loses: 1 }, { range: 3 })];
const RESERVES = { south: ['s', 'Foot', 0, 7], north: ['n', 'Foot', 7, 0] };

/** Each side has one more unit in a corner, and neither breaks. */
function battleOf(parts, south, north, more = {}) {
  return new Trial(game({ victory: { breakAt: 1 }, ...parts }), {
    south: [...south, RESERVES.south],
    north: [...north, RESERVES.north],
    ...more,
  });
}

const answer = (battle, unit, name, ...faces) => battle.give({ type: 'answer', unit, name }, faces);
const drilled = (battle) => battle.rules.drilled(battle.state, battle.chooser, seededDice('drill'));
const strengths = (battle, ...ids) => ids.map((id) => battle.unit(id).strength);
const faultsIn = (parts) => readGame(gameText(parts)).faults.map(({ message }) => message);

test('options are read by formulas, and set as any game’s are', () => {
  const rules = game({
    options: {
      night: false,
      supply: { default: 1, min: 0, max: 3 },
      weather: { default: 'fair', choices: ['fair', 'rain'] },
    },
    actions: { go: MOVE, hit: sure({ loses: 'option.night + option.supply + 2 * option.weather.rain' }) },
  });
  const lost = (options) =>
    testOdds(new Catalog([rules]), { test: 'trial.hit', parameters: {}, options }).outcomes[0].outcome
      .targetLost;
  expect([{}, { night: true }, { supply: 0, weather: 'rain' }].map(lost)).toEqual([1, 2, 2]);
  expect(() => lost({ supply: 4 })).toThrow(/at most 3|3 or less|to 3/);
});

test('an aura reaches so far, and the highest counts', () => {
  const parts = {
    troops: {
      Foot: { strength: 9, move: 2 },
      Chief: { strength: 9, move: 2, rank: 2 },
      King: { strength: 9, move: 2, rank: 3 },
    },
    armies: { Host: { Foot: 1 } },
    auras: {
      led: { from: 'unit.rank', within: 2, gives: 'unit.rank' },
      awed: { from: 'unit.rank', within: 1, to: 'enemies' },
    },
    actions: { go: MOVE, hit: sure({ loses: '1 + unit.led + 4 * target.awed' }) },
  };
  const lossWith = (...others) => {
    const battle = battleOf(parts, [['a', 'Foot', 3, 4], ...others], [['b', 'Foot', 3, 3]]);
    battle.use('a', 'hit', 'b');
    return 9 - battle.unit('b').strength;
  };
  expect(lossWith(['c', 'Chief', 3, 7])).toBe(1);
  expect(lossWith(['c', 'Chief', 3, 6])).toBe(3);
  expect(lossWith(['c', 'Chief', 3, 6], ['k', 'King', 4, 5])).toBe(4);
  expect(lossWith(['c', 'Chief', 4, 4])).toBe(7);
});

describe('cards', () => {
  const pack = {
    Probe: { units: 1 },
    Hook: { units: 3, orders: 'unit.wing < 0' },
    Fury: { units: 2, blows: 2 },
  };
  const parts = {
    cards: {
      hand: 3,
      pack: Object.fromEntries(Object.entries(pack).map(([name, card]) => [name, { count: 2, ...card }])),
    },
    turn: { order: { kind: 'points', roll: { dice: 0, plus: 'card.units' } } },
    actions: { go: MOVE, hit: sure({ loses: '1 + card.blows' }) },
  };
  const dealt = () => {
    const battle = battleOf(parts, [['a', 'Foot', 4, 4]], [['b', 'Foot', 4, 3]]);
    battle.state = {
      ...battle.state,
      pack: Object.keys(pack),
      held: Object.keys(pack).map((card) => ({ side: 'south', card })),
    };
    return battle;
  };

  test('a card gives its numbers, and says who may act', () => {
    const [fury, hook] = [dealt(), dealt()];
    expect(fury.use('a', 'hit', 'b')).toBe('out-of-turn');
    expect(answer(fury, null, 'Retreat')).toBe('no-such-answer');
    answer(fury, null, 'Fury');
    expect(fury.state.points).toBe(2);
    fury.use('a', 'hit', 'b');
    expect(strengths(fury, 'b')).toEqual([1]);
    answer(hook, null, 'Hook');
    expect([hook.use('a', 'hit', 'b'), hook.move('s', 0, 6)]).toEqual(['not-on-card', null]);
  });

  test('the computer plays the card that does most', () => {
    expect(drilled(dealt())).toMatchObject({ type: 'answer', name: 'Fury' });
  });

  test('no card is ever in two places, through many shuffles', () => {
    const battle = battleOf({ ...parts, victory: { breakAt: 1, turns: 30 } }, [], []);
    while (battle.chooser) {
      const all = [...battle.state.pack, ...battle.state.held.map(({ card }) => card)];
      expect(
        Math.max(...[...Map.groupBy(all, String).values()].map(({ length }) => length)),
      ).toBeLessThanOrEqual(2);
      expect(battle.give(battle.rules.candidates(battle.state, battle.chooser).at(-1))).toBeNull();
    }
    expect(battle.events.filter(({ type }) => type === 'cardPlayed')).toHaveLength(60);
  });
});

describe('attempts', () => {
  const failing = (failure, order = 'sides') => {
    const attempt = { roll: { dice: 2 }, passes: 'roll >= 7', failure };
    const battle = battleOf(
      { turn: { order, actions: 2 }, actions: { go: MOVE, hit: { ...HIT, attempt } } },
      [['a', 'Foot', 3, 4]],
      [['b', 'Foot', 3, 3]],
    );
    battle.use('a', 'hit', 'b', 3, 3);
    expect(strengths(battle, 'b')).toEqual([4]);
    return battle;
  };

  test('a failure costs the action, the unit or the turn', () => {
    const [action, unit] = [failing('action'), failing('unit')];
    expect([action.use('a', 'hit', 'b'), action.move('a', 3, 5)]).toEqual(['taken', null]);
    expect([unit.move('a', 3, 5), unit.move('s', 0, 6)]).toEqual(['finished', null]);
    expect(failing('turn').chooser).toBe('north');
    expect(failing('turn', 'units').unit('s').turn.finished).toBe(true);
  });

  test('in a group each unit rolls, against the length of its own move', () => {
    const go = { ...MOVE, attempt: { roll: { sides: 2 }, passes: 'roll >= distance' } };
    const battle = battleOf(
      { actions: { go, hit: HIT } },
      [
        ['a', 'Foot', 3, 6],
        ['c', 'Foot', 4, 6],
      ],
      [],
    );
    const to = (x, y) => ({ ...battle.place(x, y), facing: 0 });
    battle.give(
      {
        type: 'reposition',
        action: 'go',
        moves: [
          { unit: 'a', to: to(3, 4) },
          { unit: 'c', to: to(4, 5) },
        ],
      },
      [1, 1],
    );
    expect([battle.unit('a'), battle.unit('c')]).toMatchObject([to(3, 6), to(4, 5)]);
  });
});

describe('charges and reactions', () => {
  const actions = {
    go: { ...MOVE, ends: 'clear' },
    charge: { kind: 'move', distance: 3, ends: 'in contact', then: 'hit' },
    hit: sure({ loses: '1 + unit.charged' }, { automatic: true }),
    shoot: sure({ loses: '2 - unit.reacting' }, { range: 3 }),
    flee: { kind: 'self', automatic: true, results: [{ unit: { retreats: 2 } }] },
    check: sure({ retreats: 1 }, { range: 3, automatic: true }),
  };
  const facingOff = (reactions = {}, ...north) =>
    battleOf({ actions, reactions }, [['a', 'Foot', 3, 5]], [['b', 'Foot', 3, 2], ...north]);
  const charge = (battle) => battle.move('a', 3, 3, { action: 'charge' });

  test('a charge has to reach the enemy, and strikes at once', () => {
    const battle = facingOff();
    expect([
      battle.move('a', 3, 3),
      battle.move('a', 3, 4, { action: 'charge' }),
      battle.use('a', 'hit', 'b'),
    ]).toEqual(['contact', 'no-contact', 'automatic']);
    expect(charge(battle)).toBeNull();
    expect(strengths(battle, 'b')).toEqual([2]);
  });

  test('one who evades is not struck, and the charger ends where he meant to', () => {
    const battle = facingOff({ evade: { to: 'charge', use: 'flee' } });
    charge(battle);
    expect(drilled(battle)).toEqual({ type: 'answer', side: 'north', unit: 'b', name: 'evade' });
    answer(battle, 'b', 'evade');
    expect([battle.unit('a'), battle.unit('b')]).toMatchObject([
      battle.place(3, 3),
      { strength: 4, ...battle.place(3, 0) },
    ]);
  });

  test('a reaction can be declined', () => {
    const battle = facingOff({ evade: { to: 'charge', use: 'flee' } });
    charge(battle);
    expect(battle.give({ type: 'answer', side: 'south', unit: null, name: null })).toBe('out-of-turn');
    answer(battle, null, null);
    expect(strengths(battle, 'b')).toEqual([2]);
  });

  test('a charger who is driven back loses his move', () => {
    const battle = facingOff({ volley: { to: 'charge', use: 'check', always: true } });
    charge(battle);
    expect(battle.unit('a')).toMatchObject({ ...battle.place(3, 6), turn: { taken: ['charge'] } });
  });

  test('each unit in range may fire on a mover, once in a turn', () => {
    const battle = facingOff({ overwatch: { to: 'move', use: 'shoot' } }, ['d', 'Foot', 2, 2]);
    battle.move('a', 3, 4);
    expect(battle.rules.candidates(battle.state, 'north').map(({ unit }) => unit)).toEqual(['b', 'd', null]);
    answer(battle, 'b', 'overwatch');
    answer(battle, 'd', 'overwatch');
    expect(strengths(battle, 'a')).toEqual([2]);
    battle.move('s', 1, 5);
    expect([battle.chooser, ...strengths(battle, 's')]).toEqual(['north', 4]);
    expect(battle.state.playing).toBe('north');
  });

  test('a first strike can prevent an attack, and nobody reacts to a reaction', () => {
    const battle = facingOff({
      first: { to: 'aim', use: 'check', always: true },
      back: { to: 'attack', use: 'shoot', always: true, times: 9 },
    });
    battle.use('a', 'shoot', 'b');
    expect(strengths(battle, 'a', 'b')).toEqual([4, 4]);
    const duel = facingOff({ back: { to: 'attack', use: 'shoot', always: true, times: 9 } });
    duel.use('a', 'shoot', 'b');
    expect(strengths(duel, 'a', 'b')).toEqual([3, 2]);
  });
});

test('in a melee all strike at once, and the side that loses is tested by the margin', () => {
  const battle = battleOf(
    {
      troops: { Foot: { strength: 4, move: 2 }, Few: { strength: 1, move: 2 } },
      armies: { Host: { Foot: 1 } },
      actions: { go: MOVE, hit: { ...HIT, automatic: true } },
      melee: { attack: 'hit', score: '2 * unit.charged', loser: 'rout' },
      tests: { rout: { results: [{ unit: { retreats: 'unit.margin' } }] } },
    },
    [
      ['a', 'Foot', 3, 4],
      ['c', 'Foot', 4, 5],
    ],
    [
      ['b', 'Few', 3, 3],
      ['d', 'Foot', 4, 3],
    ],
  );
  battle.move('c', 4, 4);
  battle.endPhase();
  expect(strengths(battle, 'a', 'c', 'b', 'd')).toEqual([3, 3, 0, 3]);
  expect(battle.events.filter(({ type }) => type === 'meleeEnded')).toMatchObject([
    { beaten: ['b', 'd'].map((unit) => ({ unit, margin: 2 })) },
  ]);
  expect(battle.events.findLast(({ type }) => type === 'unitRetreated')).toMatchObject({
    unit: 'd',
    wanted: 2,
  });
  expect([battle.chooser, battle.unit('c').turn.charged]).toEqual(['north', false]);
});

test('a victim chooses its result, and the computer does not back into a wall', () => {
  const parts = {
    retreat: { blocked: 'destroyed' },
    actions: { go: MOVE, hit: sure({ loses: 1, chooses: { stand: { loses: 1 }, yield: { retreats: 1 } } }) },
  };
  const [roomy, cornered] = [3, 0].map((y) =>
    battleOf(parts, [['a', 'Foot', 3, y + 1]], [['b', 'Foot', 3, y]]),
  );
  for (const battle of [roomy, cornered]) battle.use('a', 'hit', 'b');
  expect([roomy, cornered].map((battle) => drilled(battle).name)).toEqual(['yield', 'stand']);
  answer(roomy, 'b', 'yield');
  answer(cornered, 'b', 'stand');
  expect([roomy.unit('b'), cornered.unit('b')]).toMatchObject([
    { strength: 3, ...roomy.place(3, 2) },
    { strength: 2 },
  ]);
});

test('an area takes in friend and foe, and the computer aims where it does most', () => {
  const shell = attack([{ target: { loses: '2 - target.splashed' }, unit: { loses: 1 } }], {
    rolls: {},
    range: 6,
    area: 1,
  });
  const battle = battleOf(
    { actions: { shell } },
    [
      ['a', 'Foot', 3, 7],
      ['c', 'Foot', 1, 3],
    ],
    [
      ['b', 'Foot', 1, 2],
      ['d', 'Foot', 5, 2],
      ['e', 'Foot', 6, 2],
    ],
  );
  expect(['d', 'e']).toContain(drilled(battle).target);
  battle.use('a', 'shell', 'b');
  expect(strengths(battle, 'a', 'b', 'c', 'd')).toEqual([3, 2, 3, 4]);
});

describe.each([
  ['squares', { kind: 'squares', size: [8, 8] }, 1],
  ['hexes', { kind: 'hexes', size: [8, 8] }, 1],
  ['open ground', { kind: 'open', size: [26, 26] }, 3],
])('transports on %s', (_, ground, step) => {
  const at = (x, y) => (step === 1 ? [x, y] : [3 * x + 2, 3 * y + 2]);
  const loaded = () => {
    const rules = game({
      ground,
      troops: { Foot: { strength: 4, move: step }, Cart: { strength: 1, move: 2 * step, seats: 1 } },
      armies: { Host: { Foot: 1 } },
      victory: { breakAt: 1 },
      turn: { actions: 2 },
      actions: {
        go: MOVE,
        shoot: { ...SHOOT, range: 9 * step },
        in: { kind: 'board', when: 'target.carrying < target.seats' },
        out: { kind: 'unload', wrecked: 'burn' },
      },
      tests: { burn: { results: [{ unit: { loses: 2 } }] } },
    });
    const battle = new Trial(rules, {
      south: [
        ['a', 'Foot', ...at(2, 6)],
        ['t', 'Cart', ...at(3, 6)],
        ['c', 'Foot', ...at(4, 6)],
      ],
      north: [['b', 'Foot', ...at(3, 0)]],
    });
    expect([battle.use('a', 'in', 'c'), battle.use('a', 'in', 't'), battle.use('c', 'in', 't')]).toEqual([
      'no-carrier',
      null,
      'not-allowed',
    ]);
    battle.move('t', ...at(3, 4));
    return battle;
  };

  test('passengers are put down beside their carrier', () => {
    const battle = loaded();
    battle.use('t', 'out', null);
    const { table } = battle.state;
    expect(battle.unit('a')).toMatchObject({ status: 'fighting', turn: { moved: true } });
    expect(
      battle.rules.refereeIn(battle.state).groundOf(table).distance(battle.unit('a'), battle.unit('t')),
    ).toBeLessThanOrEqual(1);
  });

  test('they cannot be attacked, and get out of a wreck', () => {
    const battle = loaded();
    battle.endPhase();
    expect([battle.use('b', 'shoot', 'a'), battle.use('b', 'shoot', 't')]).toEqual(['no-target', null]);
    expect(battle.unit('a')).toMatchObject({ status: 'fighting', strength: 2, ...battle.place(...at(3, 4)) });
  });
});

test.each([
  [{ actions: { go: { ...MOVE, then: 'shoot' }, shoot: SHOOT } }, 'There is no attack in contact "shoot".'],
  [{ actions: { go: MOVE, in: { kind: 'board' } } }, 'A unit that takes "in" could never get out again.'],
  [{ reactions: { run: { to: 'charge', use: 'go' } } }, 'There is no attack or self action "go".'],
  [{ cards: { hand: 3, pack: { Go: { count: 5 } } } }, 'Two hands of 3 need 6 cards, and the pack has 5.'],
  [{ options: { turnLimit: 3 } }, 'An option cannot be called "turnLimit".'],
  [{ auras: { led: { from: 'unit.led', within: 2 } } }, '"unit.led" cannot be used in an aura.'],
  [
    { actions: { hit: attack([{ target: { loses: 1 } }], { rolls: { die: { reroll: 'failures' } } }) } },
    'Only a roll with a "need" has successes and failures.',
  ],
  [
    {
      tests: {
        again: {
          at: 'turn-end',
          results: [{ unit: { chooses: { a: { takes: 'again' }, b: { loses: 1 } } } }],
        },
      },
    },
    'The test "again" takes itself, so it might never end.',
  ],
])('a fault in one of these parts is named: %#', (parts, message) => {
  expect(faultsIn(parts)).toEqual([message]);
});

test('a troop type’s strength is an option, which a unit cannot exceed', () => {
  const rules = game();
  const { setup } = rules.scenarios[0];
  const armies = setup.armies.map((army) => ({
    ...army,
    units: army.units.map((unit, at) => (at === 0 ? { ...unit, strength: 3 } : unit)),
  }));
  const strengthsWith = (strength) =>
    startingState(rules, { setup: { ...setup, armies }, options: { 'troops.Foot.strength': strength } })
      .units.slice(0, 2)
      .map((unit) => unit.strength);
  expect([2, 6].map(strengthsWith)).toEqual([
    [2, 2],
    [3, 6],
  ]);
});
