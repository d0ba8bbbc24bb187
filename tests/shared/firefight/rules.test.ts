import { describe, expect, test } from 'vitest';
import { scriptedDice } from '@shared/core/dice/dice';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { firefight } from '@shared/games/firefight';
import { perilOf, shotOdds } from '@shared/games/firefight/forecasts';
import { actingNow, loanFor, rollActivations } from '@shared/games/firefight/rules/activation';
import { opposed } from '@shared/games/firefight/rules/dice-pools';
import { coverSeen, sees } from '@shared/games/firefight/rules/sight';
import { isSuppressed, UNACTIVATED } from '@shared/games/firefight/rules/state';
import { room } from '@shared/space/rooms';
import { testOdds } from '@shared/workshop/odds/lab';
import { act, north, ordered, PASSIVE, run, south, table } from '../../support/firefight';
import { fractions } from '../../support/matches';
import { altered, ground, times, unit } from '../../support/table';

const WALL = ground('wall', 20, 11, 10, 0.5);
const HOUSE = room(20, 10, 6, 4, '-dw-');
const LEADER = { hero: { id: 'sergeant', name: 'Sergeant', spareDice: 2 } };
const SUPPRESSED = { suppressedUntil: 2 };

/** `a` is ten inches south of `z`. */
const pair = (his = {}, scene = {}, ours = {}) =>
  table([south('a', 20, 20, ours), north('z', 20, 10, { is: { ...PASSIVE, ...his } })], scene);
const at = (deed, ...targets) => ({ deed, targets: targets.length > 0 ? targets : ['z'] });
const to = (deed, x, y, more) => ({ deed, to: { x, y }, ...more });
const MISS = times(40, 10);

describe('the sheet’s checks', () => {
  test.each([
    [{ rateOfFire: 3 }, '37/64'],
    [{ aimed: true }, '1/2'],
    [{ aimed: true, cover: 3 }, '1/8'],
  ])('%j incapacitates %s of the time', (shot, chance) => {
    expect(
      fractions(
        testOdds(BUILT_IN_GAMES, {
          test: 'firefight.shot',
          parameters: { skill: 5, targetSkill: 5, ...shot },
        }),
      ).true,
    ).toBe(chance);
  });

  test('diving in the open does not help against an aimed shot', () => {
    const state = pair({ answers: { fire: false, dive: 'always' } });
    const odds = (kind, rate) => shotOdds(state, unit(state, 'a'), unit(state, 'z'), kind, rate, []);
    expect(odds('aimed', 1)).toEqual({ down: 0.5, suppressed: 0.5 });
    expect(odds('suppressing', 3).down).toBeCloseTo(1 - (7 / 8) ** 3);
  });
});

describe('activation', () => {
  const rolled = (state, faces) => rollActivations(state, 'south', scriptedDice(faces));
  const after = (state, faces) => rolled(state, faces).reduce(firefight.evolve, state);

  test('men not in contact roll together, and men in contact one by one', () => {
    const men = [south('a', 20, 20), south('b', 3, 10), south('c', 5, 10), north('z', 20, 10)];
    const state = table(men, { terrain: [ground('building', 10, 10, 3, 8)] });
    expect(rolled(state, [1, 1]).map((event) => event.men)).toEqual([['b', 'c'], ['a']]);
    expect(rolled(altered(state, 'z', { spotted: false }), [1]).map((event) => event.men)).toEqual([
      ['a', 'b', 'c'],
    ]);
  });

  test('the highest success acts first, and one who fails holds still', () => {
    const state = after(
      table([
        south('a', 20, 20),
        south('b', 25, 20),
        south('c', 30, 20),
        north('z', 20, 10, { is: { die: 3 } }),
      ]),
      [2, 6, 5],
    );
    expect(actingNow(state).map(({ id }) => id)).toEqual(['c']);
    expect(() => act(state, { type: 'act', orders: [{ unit: 'b', deed: 'cover' }] })).toThrow('not-his-go');
    expect(firefight.pending(ordered(state, { unit: 'c', deed: 'cover' }).state).sides).toEqual(['north']);
  });

  test('he may wait to see what the enemy does, once', () => {
    const waited = act(pair({ die: 1 }), { type: 'wait' });
    expect(firefight.pending(waited).sides).toEqual(['north']);
    expect(() => act(altered(waited, 'z', { turn: UNACTIVATED }), { type: 'wait' })).toThrow('has-waited');
  });

  test.each([
    [{}, 5],
    [{ underFireUntil: 1 }, 4],
    [SUPPRESSED, 2],
  ])('a man who is %j needs %i', (is, needs) => {
    expect([needs, needs + 1].map((face) => rolled(pair({}, {}, { is }), [face])[0].roll.passed)).toEqual([
      true,
      false,
    ]);
  });

  test('suppression lasts through one activation, or until he passes it', () => {
    const state = { ...pair({}, {}, { is: SUPPRESSED }), turn: 2 };
    const pinned = (it, turn) => isSuppressed({ turn }, unit(it, 'a'));
    expect([
      pinned(after(state, [9]), 2),
      pinned(after(state, [9]), 3),
      pinned(after(state, [1]), 2),
    ]).toEqual([true, false, false]);
  });

  const failed = (b = {}) =>
    after(
      table([
        south('a', 20, 20, LEADER),
        south('b', 24, 20, { is: b }),
        south('c', 25, 20),
        south('d', 30, 20),
        north('z', 20, 10),
      ]),
      [1, 9, 9, 9],
    );
  const helped = (state, id) => loanFor(state, unit(state, id))?.men.map((man) => man.id);

  test('a leader lends one die to a whole cluster within his reach, unless one of it is suppressed', () => {
    expect(['b', 'd'].map((id) => helped(failed(), id))).toEqual([['b', 'c'], undefined]);
    expect(['b', 'c'].map((id) => helped(failed(SUPPRESSED), id))).toEqual([['b'], ['c']]);
  });

  test('he is asked only when there are not dice enough', () => {
    const lending = { ...failed(SUPPRESSED), phase: 'lending', waiting: ['south'] };
    expect(run(lending, [4, 2]).state.units.map(({ turn }) => turn.die)).toEqual([1, 2, 4, null, null]);
    const short = altered(lending, 'a', { hero: { ...LEADER.hero, spareDice: 1 } });
    expect(unit(act(short, { type: 'lend', unit: 'c' }, [3]), 'c').turn.die).toBe(3);
  });
});

describe('movement', () => {
  test.each([
    ['sprint', 12],
    ['advance', 6],
    ['crawl', 2],
    ['edge', 1],
  ])('to %s is %i inches', (deed, inches) => {
    expect(unit(ordered(pair(), to(deed, 20 + inches, 20), MISS).state, 'a').x).toBe(20 + inches);
    expect(() => ordered(pair(), to(deed, 20.1 + inches, 20))).toThrow('too-far');
  });

  test('only combat pace has a snap fire, which loses one from the rate', () => {
    expect(ordered(pair(), to('advance', 24, 20), MISS).shots).toMatchObject([
      { kind: 'snap', rolls: { length: 2 } },
    ]);
    expect(ordered(pair(), to('sprint', 24, 20)).shots).toEqual([]);
    expect(() => ordered(pair(), to('sprint', 24, 20, { targets: ['z'] }))).toThrow('no-fire');
  });

  test('a room is entered by its door, and never through a wall', () => {
    const state = table([south('a', 20, 13.5), north('z', 2, 2, { is: PASSIVE })], { terrain: HOUSE });
    expect(() => ordered(state, to('advance', 20, 10))).toThrow('too-far');
    const path = ordered(state, to('sprint', 20, 10))
      .of('manMoved')
      .flatMap((event) => event.path);
    expect([path.some(({ x }) => x > 23), path.at(-1).x]).toEqual([true, 20]);
  });

  test('a cluster rushes a room out of its turn, and all are inside before any fires', () => {
    const state = table(
      [south('a', 24.5, 9.5), south('b', 24.5, 11, { is: { die: 1 } }), north('z', 18, 9, { is: PASSIVE })],
      { terrain: HOUSE },
    );
    const { events } = ordered(state, [to('advance', 21, 9), to('advance', 21, 11, { unit: 'b' })], MISS);
    expect(
      events.filter(({ type }) => /Begun|Fired/.test(type)).map((it) => `${it.unit} ${it.deed ?? it.kind}`),
    ).toEqual(['a advance', 'b advance', 'a snap', 'b snap']);
    expect(() => ordered(state, [to('advance', 26, 9), to('advance', 26, 11, { unit: 'b' })])).toThrow(
      'not-his-go',
    );
  });

  test('going slowly round a corner counts as watching, so a spot gives its reaction', () => {
    const state = table([south('a', 22.6, 12.7), north('z', 24, 4, { is: { ...PASSIVE, spotted: false } })], {
      terrain: HOUSE,
    });
    const { of, shots } = ordered(state, to('edge', 23.55, 12.7), [...times(5, 1), ...MISS]);
    expect(of('manSpotted')[0].rolls[0].modifiers).toContainEqual({ reason: 'watching', dice: 1 });
    expect(shots).toMatchObject([{ unit: 'a', kind: 'reaction' }]);
  });
});

describe('spotting and reaction', () => {
  const ALERT = { answers: { fire: true, dive: 'never' } };
  const pools = (deed, faces = MISS) => {
    const state = pair({ deed }, { terrain: [ground('rough', 20, 10, 4, 4)] });
    return opposed(state, 'spot', unit(state, 'a'), unit(state, 'z'), scriptedDice(faces));
  };

  test.each([
    ['sprint', [5, 1]],
    ['advance', [3, 1]],
    ['cover', [3, 3]],
  ])('a watcher against one whose latest action was to %s rolls %j', (deed, dice) => {
    expect(pools(deed).rolls.map(({ faces }) => faces.length)).toEqual(dice);
  });

  test('successes are counted, and a tie goes to the man who is looked for', () => {
    expect([pools('advance', [1, 9, 9, 1]).won, pools('advance', [1, 1, 9, 1]).won]).toEqual([false, true]);
  });

  test('a successful spot gives a reaction, and a man who is shot down stops there', () => {
    const { state, shots } = ordered(
      pair(ALERT, {}, { is: { ...PASSIVE, spotted: false } }),
      to('sprint', 30, 20),
      [1, ...times(7, 9), 1, 9, 1, 9],
    );
    expect(shots).toMatchObject([{ unit: 'z', kind: 'reaction', fate: 'down' }]);
    expect(unit(state, 'a')).toMatchObject({ status: 'lost', x: 20 });
  });

  test.each([
    [{ deed: 'watch' }, 1],
    [at('aim'), 1],
    [to('crawl', 21, 20), 1],
    [{ deed: 'cover' }, 0],
  ])('%j by a spotted man gives %i', (order, reactions) => {
    expect(ordered(pair(ALERT), order, MISS).of('reactionTested')).toHaveLength(reactions);
  });

  test.each([
    [{ ...ALERT, ...SUPPRESSED }],
    [{ ...ALERT, turn: { ...UNACTIVATED, reacted: true } }],
    [PASSIVE],
  ])('one who is %j does not react', (his) => {
    expect(ordered(pair(his), to('sprint', 30, 20)).of('reactionTested')).toEqual([]);
  });

  test('a man who is spotted by his own reaction draws one in return', () => {
    const [spotted, missed] = [[...times(5, 1), ...times(3, 9)], times(4, 10)];
    const state = table([
      south('a', 20, 20, { is: { ...PASSIVE, spotted: false } }),
      south('b', 24, 20, { is: { ...ALERT, deed: 'watch' } }),
      north('z', 20, 10, { is: { ...ALERT, spotted: false } }),
    ]);
    const { shots } = ordered(state, { deed: 'watch' }, [...spotted, ...missed, 1, 1, ...spotted, ...missed]);
    expect(shots).toMatchObject([
      { unit: 'z', target: 'a', kind: 'reaction' },
      { unit: 'b', target: 'z', kind: 'reaction' },
    ]);
  });

  test('even a sprinter who spots someone has his reaction', () => {
    const { shots } = ordered(pair({ spotted: false }), to('sprint', 24, 20), [1, ...MISS]);
    expect(shots).toMatchObject([{ unit: 'a', kind: 'reaction' }]);
  });

  test('an unspotted man cannot be shot at', () => {
    expect(() => ordered(pair({ spotted: false }), at('suppress'))).toThrow('no-shot');
  });

  test('a man stays spotted out of sight, until he moves while unseen', () => {
    const scene = { terrain: [ground('building', 28, 16, 10, 3)] };
    const hidden = ordered(pair({}, scene), to('sprint', 28, 18.5)).state;
    expect([sees(hidden, ...hidden.units), unit(hidden, 'a').spotted]).toEqual([false, true]);
    const again = altered(hidden, 'a', { turn: { ...UNACTIVATED, die: 1 } });
    expect(unit(ordered(again, to('crawl', 29, 18.5)).state, 'a')).toMatchObject({
      spotted: false,
      lastKnown: { x: 28, y: 18.5 },
    });
  });

  test('until then his cover can be shot at, which can only suppress him', () => {
    const ducked = pair({ deed: 'cover' }, { terrain: [WALL] });
    expect(() => ordered(ducked, at('aim'))).toThrow('no-shot');
    expect(ordered(ducked, at('suppress'), [...times(6, 1), ...MISS]).shots).toMatchObject([
      { hits: 3, cover: 'unseen', fate: 'suppressed' },
    ]);
  });

  test('before a move, the known enemies who would see it are named, with their odds', () => {
    const state = table([
      south('a', 20, 20),
      north('x', 30, 12, { is: { spotted: false } }),
      north('y', 24, 12, { is: SUPPRESSED }),
      north('z', 20, 10),
    ]);
    const { onlookers } = perilOf(
      state,
      unit(state, 'a'),
      'sprint',
      { points: [{ x: 26, y: 20 }], inches: 6 },
      [],
    );
    expect(onlookers.map(({ enemy, fires }) => [enemy.id, fires])).toEqual([
      ['y', null],
      ['z', 57 / 64],
    ]);
  });
});

describe('shooting', () => {
  const fate = (state, order, faces) => ordered(state, order, faces).shots[0].fate;

  test('both dice of a pair must succeed', () => {
    // The first dice of all the pairs are rolled together, and then the second.
    expect(ordered(pair(), at('suppress'), [5, 5, 6, 6, 6, 5]).shots[0].hits).toBe(0);
    expect(fate(pair(), at('suppress'), [5, 6, 6, 5, 6, 6])).toBe('down');
  });

  test('any cover success turns a hit into suppression, and any failure then suppresses', () => {
    const walled = pair({}, { terrain: [WALL] });
    const [hit, saved] = [
      [1, 9, 9, 1, 9, 9],
      [9, 9, 5],
    ];
    expect(fate(walled, at('suppress'), [...hit, 9, 9, 9])).toBe('down');
    expect(fate(walled, at('suppress'), [...hit, ...saved, 1, 1, 1])).toBe('steady');
    expect(fate(walled, at('suppress'), [...hit, ...saved, 1, 1, 6])).toBe('suppressed');
  });

  test.each([
    ['brush', [ground('rough', 20, 10, 3, 3)]],
    ['tree', [ground('wood', 20, 10, 3, 3)]],
    ['window', HOUSE],
    ['wall', [WALL]],
    ['open', [ground('wall', 20, 9, 10, 0.5)]],
    ['wall', [ground('building', 22, 12, 3, 2)]],
  ])('cover is %s', (cover, terrain) => {
    const state = pair({}, { terrain });
    expect(coverSeen(state, unit(state, 'z'), unit(state, 'a'))).toBe(cover);
  });

  test('two men at the same corner get no cover from it', () => {
    const state = table([south('a', 19.9, 11.8), north('z', 19.9, 10.3)], {
      terrain: [ground('building', 22, 12, 3, 2)],
    });
    expect(coverSeen(state, unit(state, 'z'), unit(state, 'a'))).toBe('open');
  });

  test('a man dives only from a shooter whom he has spotted, and is then suppressed even by a miss', () => {
    const diver = { answers: { fire: false, dive: 'always' } };
    const pinned = (ours) =>
      ((state) => isSuppressed(state, unit(state, 'z')))(
        ordered(pair(diver, {}, ours), at('suppress'), MISS).state,
      );
    expect([pinned({}), pinned({ is: { spotted: false } })]).toEqual([true, false]);
  });

  test('a burst may be spread over several men', () => {
    const state = table([
      south('a', 20, 20),
      ...[
        ['x', 30],
        ['y', 22],
        ['z', 20],
      ].map(([id, x]) => north(id, x, 10, { is: PASSIVE })),
    ]);
    expect(
      ordered(state, at('suppress', 'z', 'y'), MISS).shots.map(({ target, rolls }) => [target, rolls.length]),
    ).toEqual([
      ['z', 2],
      ['y', 1],
    ]);
    expect(() => ordered(state, at('suppress', 'z', 'x'))).toThrow('too-wide');
  });

  test('a grenade is one hit on everyone near, with cover from where it lands', () => {
    const state = table(
      [
        south('a', 20, 20),
        north('y', 21.5, 10, { is: { ...PASSIVE, spotted: false } }),
        north('z', 20, 10, { is: PASSIVE }),
      ],
      { terrain: [WALL] },
    );
    const blast = (y, faces) => ordered(state, to('grenade', 20.7, y), [...faces, ...MISS]);
    expect(blast(9, [5]).shots.map((it) => it.cover)).toEqual(['open', 'open']);
    expect(blast(9, [6, 10]).shots).toEqual([]);
    expect(unit(blast(9, [5]).state, 'a').grenades).toBe(0);
  });
});

describe('variants', () => {
  const down = (options, troop = {}, ours = {}) => {
    const state = table([south('a', 20, 20, ours), north('z', 20, 10, { troop, is: PASSIVE })], { options });
    return shotOdds(state, unit(state, 'a'), unit(state, 'z'), 'snap', 1, []).down;
  };

  test('body armor, wounds and accuracy count only when they are in use, and a vehicle’s armor always', () => {
    const sharp = { troop: { accuracy: 1 } };
    expect([
      down({}, {}, sharp),
      down({ bodyArmor: true }),
      down({ wounds: true }),
      down({}, { vehicle: true, armor: 2 }),
    ]).toEqual([1 / 4, 1 / 8, 1 / 8, 1 / 16]);
    expect(down({ separateStats: true }, {}, sharp)).toBeCloseTo(0.36);
  });

  test('elite troops may have a bonus to activate', () => {
    const state = pair({}, { options: { eliteBonus: 2 } }, { quality: 'elite' });
    expect(rollActivations(state, 'south', scriptedDice([8]))[0].roll.passed).toBe(true);
  });
});

test('a side with half its men down or suppressed may withdraw', () => {
  const squad = (is) => table([south('a', 20, 20), south('b', 25, 20, { is }), north('z', 20, 10)]);
  expect(() => act(squad({}), { type: 'withdraw' })).toThrow('must-stay');
  const after = act(squad(SUPPRESSED), { type: 'withdraw' });
  expect(after.verdict.winner).toBe('north');
  expect(firefight.prompt(after, null).text).toMatch(/ withdraw, and give up the fight\.$/);
});

test('a vehicle that is wounded is still not suppressed', () => {
  const state = table(
    [south('a', 20, 20), north('z', 20, 10, { troop: { vehicle: true, armor: 0 }, is: PASSIVE })],
    {
      options: { wounds: true },
    },
  );
  const after = ordered(state, at('aim'), [1, 1]).state;
  expect([unit(after, 'z').wounded, isSuppressed(after, unit(after, 'z'))]).toEqual([true, false]);
});
