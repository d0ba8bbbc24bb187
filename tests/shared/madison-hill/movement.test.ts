import { describe, expect, test } from 'vitest';
import { bodyOf, foresee, madisonHill as rules, orderTowards } from '@shared/games/madison-hill';
import { testOrder } from '@shared/games/madison-hill/rules/orders';
import { foesOf } from '@shared/kit/melee';
import { patch, plot } from '@shared/space/outlines';
import {
  act,
  changed,
  DEFAULTS,
  field,
  moved,
  north,
  run,
  south,
  step,
  unit,
} from '../../support/madison-hill';

const led = (options = {}) => south('us', 'spearmen', 36, 40, { hero: 'captain', ...options });
const post = (y, x = 36) => north('them', 'longbowmen', x, y, { models: 20 });
const fighting = (state, id = 'us') => foesOf(state, unit(state, id)).map((foe) => foe.id);
const give = (state, order, id = 'us') =>
  act(state, { type: 'giveOrders', orders: [{ unit: id, order }] }).state;

describe('impetus', () => {
  test.each([
    { friend: 36, x: 41 },
    { friend: 37, x: 42 },
    { friend: 38.5, x: 44 },
  ])('does not stick at $x, beside a friend at $friend who leaves no room on the front', ({ friend, x }) => {
    let state = field([
      north('them', 'spearmen', 36, 20, { models: 20 }),
      south('friend', 'spearmen', friend, 24, { models: 20 }),
      south('us', 'spearmen', x, 27, { models: 20, facing: 330 }),
    ]);
    for (let turn = 2; turn <= 7; turn++)
      state = rules.evolve(moved(state).state, { type: 'turnBegan', turn });
    expect(fighting(state)).toEqual(['them']);
  });

  test('is one move on the nearest enemy in sight, and archers stay', () => {
    const { state } = moved(field([led(), post(10), north('further', 'longbowmen', 66, 6)]));
    expect([unit(state, 'us'), unit(state, 'them')]).toMatchObject([{ x: 36, y: 35 }, { y: 10 }]);
  });

  test('holds with nobody in sight', () => {
    const terrain = [{ kind: 'wood', outline: patch(36, 24, 30, 8) }];
    expect(moved(field([led(), post(10)], { terrain })).events).toEqual([]);
  });

  test.each(['south', 'north'])('brings equal regiments together half way, with %s first', (first) => {
    const start = field([south('us', 'spearmen', 36, 29), north('them', 'spearmen', 36, 19)]);
    const { state } = moved({ ...start, first });
    expect(Math.abs(unit(state, 'us').y - 26)).toBeLessThanOrEqual(5 / 16);
    expect(fighting(state)).toEqual(['them']);
    expect(state.units.map(({ turn }) => turn.charged)).toEqual([true, true]);
  });

  test('finds a way round a friend who is fighting, and into the melee', () => {
    let state = field([
      south('front', 'spearmen', 36, 24),
      south('us', 'spearmen', 39, 36),
      north('them', 'swordsmen', 36, 20, { formation: 'line' }),
    ]);
    for (let turn = 0; turn < 8 && fighting(state).length === 0; turn++)
      state = rules.evolve(moved(state).state, { type: 'turnBegan', turn: 1 });
    expect(fighting(state)).toEqual(['them']);
  });

  test('gets out from behind two friends who are fighting, though they hide the enemy', () => {
    let state = field([
      ...[33.4, 38.6].flatMap((x) => [
        south(`friend ${x}`, 'spearmen', x, 24, { models: 20 }),
        north(`foe ${x}`, 'spearmen', x, 20, { models: 20 }),
      ]),
      south('us', 'spearmen', 37, 28.7, { models: 20, facing: 345 }),
    ]);
    for (let turn = 0; turn < 8 && fighting(state).length === 0; turn++)
      state = rules.evolve(moved(state).state, { type: 'turnBegan', turn: 1 });
    expect(fighting(state)).toHaveLength(1);
  });

  test('pays double in rough ground, unless it is of the forest', () => {
    const terrain = [{ kind: 'rough', outline: plot(36, 36, 20, 20) }];
    const after = (profile) =>
      unit(
        moved(field([south('us', profile, 36, 40, { stats: { move: 6 } }), post(6)], { terrain })).state,
        'us',
      ).y;
    expect([after('spearmen'), after('dryads')]).toEqual([expect.closeTo(37, 1), expect.closeTo(34, 1)]);
  });
});

describe('orders', () => {
  const after = (order, enemy = post(4), own = {}, options = {}) =>
    moved(field([led(own), enemy], { options }), { us: order }).state;

  test.each([
    ['Move', { kind: 'move', to: { x: 36, y: 0 } }, 35],
    ['March', { kind: 'march', to: { x: 36, y: 0 } }, 30],
    ['At the Double', { kind: 'double' }, 25],
    ['Back Step', { kind: 'back' }, 45],
    ['Hold', { kind: 'hold' }, 40],
  ])('%s', (_, order, y) => {
    expect(unit(after(order), 'us')).toMatchObject({ x: 36, y: expect.closeTo(y, 0.5), facing: 0 });
  });

  test('a column is 2" faster', () => {
    expect(unit(after({ kind: 'double' }, post(4), { formation: 'column' }), 'us').y).toBeCloseTo(19, 0.5);
  });

  test.each([{ kind: 'double' }, { kind: 'march', to: { x: 36, y: 0 } }])(
    '$kind stops short of melee',
    (order) => {
      const state = after(order, post(28));
      expect([unit(state, 'us').y, fighting(state)]).toEqual([expect.closeTo(33, 1), []]);
    },
  );

  test('a Charge covers two moves, or makes one if that falls short', () => {
    const charge = { kind: 'charge', target: 'them' };
    expect(fighting(after(charge, post(26.2)))).toEqual(['them']);
    expect(unit(after(charge, post(25.5)), 'us').y).toBeCloseTo(35, 0.5);
    expect(fighting(after(charge, post(22), {}, { chargeMoves: 3 }))).toEqual(['them']);
  });

  test('a charge from the flank arc strikes the flank, and the enemy then turns to face', () => {
    const { state, events } = moved(field([south('us', 'swordsmen', 26, 24, { facing: 90 }), post(24)]), {
      us: { kind: 'charge', target: 'them' },
      them: { kind: 'hold' },
    });
    expect(events).toContainEqual({ type: 'unitCharged', unit: 'us', enemy: 'them', arc: 'right' });
    expect(unit(moved(state).state, 'them').facing).toBe(270);
  });

  test('a flyer passes over troops and buildings', () => {
    const terrain = [{ kind: 'building', outline: plot(36, 36, 10, 3) }];
    const state = field([south('us', 'pegasus-knight', 36, 44), post(30)], { terrain });
    expect(unit(moved(state, { us: { kind: 'march', to: { x: 36, y: 18 } } }).state, 'us').y).toBe(18);
  });

  test('take a Willpower roll; one that fails leaves the regiment to its impetus', () => {
    const state = give(field([led(), post(4)]), { kind: 'back' });
    const tested = (faces) =>
      run(state, faces, (recorder, dice) => testOrder(recorder, 'us', dice)).state.commands;
    expect([tested([4, 4]), tested([4, 5])]).toMatchObject([[{ stage: 'obeyed' }], []]);
  });

  test.each([
    ['no-hero', south('us', 'spearmen', 36, 40), { kind: 'hold' }],
    ['no-command', led({ hero: 'wizard' }), { kind: 'hold' }],
    ['not-kin', led({ hero: 'dryad-sorceress' }), { kind: 'hold' }],
    ['not-forward', led(), { kind: 'march', to: { x: 36, y: 47 } }],
    ['ring', led({ formation: 'ring' }), { kind: 'back' }],
    ['no-such-formation', led(), { kind: 'form', formation: 'wedge' }],
    ['out-of-arc', led({ facing: 180 }), { kind: 'charge', target: 'them' }],
    ['no-missiles', led(), { kind: 'shoot', target: 'them' }],
  ])('are refused: %s', (code, own, order) => {
    expect(() => give(field([own, south('spare', 'captain', 3, 45), post(4)]), order)).toThrow(code);
  });

  test('the Disrupted take none', () => {
    expect(() =>
      give(changed(field([led(), post(4)]), 'us', { disruptedUntil: 1 }), { kind: 'hold' }),
    ).toThrow('disrupted');
  });

  test('a line has twice the frontage, on the same front, and forming it takes the turn', () => {
    const state = give(field([led(), post(4)]), { kind: 'form', formation: 'line' });
    expect(unit(foresee(state, state.commands).after, 'us')).toMatchObject({ width: 10, depth: 2, y: 39 });
  });

  test('a hero joins a regiment within his move', () => {
    const at = (x) => field([south('us', 'spearmen', 36, 40), south('hero', 'captain', x, 40), post(4)]);
    const join = { kind: 'join', target: 'us' };
    expect(() => give(at(45.5), join, 'hero')).toThrow('too-far');
    const state = give(at(45), join, 'hero');
    expect(unit(foresee(state, state.commands).after, 'hero')).toMatchObject({
      status: 'attached',
      regiment: 'us',
    });
  });

  test.each([
    [{ x: 36, y: 36 }, 'move'],
    [{ x: 40, y: 32 }, 'march'],
    [{ x: 37, y: 20 }, 'double'],
    [{ x: 36, y: 45 }, 'back'],
  ])('pointing at %o means %s', (place, kind) => {
    const state = field([led(), post(4)]);
    expect(orderTowards(state, unit(state, 'us'), place).kind).toBe(kind);
  });
});

describe('secret orders', () => {
  const start = (secretOrders) =>
    field([led(), north('them', 'spearmen', 36, 8, { hero: 'baron' })], { options: { secretOrders } });
  const commit = (state, side) => act(state, { type: 'commitOrders', side }).state;

  test('without them, the sides declare in turn and openly', () => {
    const state = commit(give(start(false), { kind: 'double' }), 'south');
    expect(rules.pending(state)).toEqual({ kind: 'choice', sides: ['north'] });
    expect(rules.secrecy.view(state, 'north').commands).toHaveLength(1);
  });

  test('stay hidden and changeable until both sides have committed', () => {
    const plotted = commit(give(start(true), { kind: 'double' }), 'south');
    const revised = give(plotted, { kind: 'back' });
    expect(rules.secrecy.view(revised, 'north')).toEqual(
      rules.secrecy.view(commit(start(true), 'south'), 'north'),
    );
    const { state, events } = step(commit(revised, 'north'));
    expect(events.some(rules.secrecy.reveals)).toBe(true);
    expect(rules.secrecy.view(state, 'north').commands).toMatchObject([{ order: { kind: 'back' } }]);
  });
});

test('a deep regiment comes on as a reinforcement, and brings its hero', () => {
  const { setup } = rules.scenarios.find(({ id }) => id === 'madison-hill');
  const [ours, theirs] = setup.armies;
  const late = ours.units.filter(({ name }) => name === 'Knights');
  const army = {
    ...ours,
    units: ours.units.slice(0, 1),
    reinforcements: [{ turn: 1, along: 36, units: late }],
  };
  const { state } = step({ ...rules.start({ ...setup, armies: [army, theirs] }, DEFAULTS), waiting: [] });
  expect(bodyOf(state, unit(state, late[0].hero.id))).toMatchObject({ name: 'Knights', y: 45 });
});

test('a march goes round a friend who stands in its way', () => {
  const to = { x: 36, y: 26 };
  let state = field([led(), south('friend', 'longbowmen', 37, 34, { models: 20 }), post(10)]);
  for (let turn = 0; turn < 3; turn++)
    state = rules.evolve(moved(state, { us: { kind: 'march', to } }).state, { type: 'turnBegan', turn: 1 });
  expect(unit(state, 'us')).toMatchObject({ x: expect.closeTo(to.x, 0), y: expect.closeTo(to.y, 0) });
});
