import { describe, expect, test } from 'vitest';
import { scriptedDice, seededDice } from '@shared/core/dice/dice';
import { positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import { playOut, viewOf } from '@shared/core/rules/play';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { generals } from '@shared/games/generals';
import { general } from '@shared/games/generals/armies';
import { fightMelee, shoot, shotDice, strike } from '@shared/games/generals/rules/combat';
import { pointsFor } from '@shared/games/generals/rules/command';
import { sprungAt, usualMarkers } from '@shared/games/generals/rules/deployment';
import { Recorder } from '@shared/games/generals/rules/evolve';
import { suffer, testMorale } from '@shared/games/generals/rules/morale';
import { MOVEMENT_RULES } from '@shared/games/generals/rules/movement';
import { isDisordered, isShaken } from '@shared/games/generals/rules/state';
import { statOf, STRATAGEMS, TROOPS } from '@shared/games/generals/rules/troops';
import { offersOf } from '@shared/games/generals/rules/usable-powers';
import { isInMelee } from '@shared/kit/melee';
import { playerAt } from '@shared/players/levels';
import { testOdds } from '@shared/workshop/odds/lab';
import { fractions } from '../../support/matches';
import { advance, altered, tableKit, times, unit } from '../../support/table';

const { south, north, start, act, move, run } = tableKit(generals, { quality: 'regular' });
const led = (id = 'chief', ...stratagems) => ({ hero: { id, ...general(id, 4, 8, ...stratagems) } });
const CUNNING = led('chief', ...STRATAGEMS);

/** These units as turn 1 begins, with south to move. */
function table(units, scene) {
  const ready = { ...start(units, scene), phase: 'first-move', bidder: 'south', first: 'south', waiting: [] };
  return generals.step(ready, scriptedDice([])).reduce(generals.evolve, ready);
}

/** Legionaries front to front, as `a` and `z`, with any others. */
const melee = (ours = {}, ...others) =>
  table([
    south('a', ours.troop ?? 'legionaries', 30, ours.y ?? 21, ours),
    north('z', 'legionaries', 30, 19),
    ...others,
  ]);
const power = (state, name, id, other = null, faces = []) =>
  act(state, { type: 'usePower', power: name, unit: id, other }, faces);
const pointsOf = (state) => state.units.find(({ hero }) => hero).hero.points;

function after(state, work, faces) {
  const recorder = new Recorder(state);
  work(recorder, scriptedDice(faces));
  return recorder;
}
const blows = (state) =>
  after(state, (recorder, dice) => strike(recorder, 'a', dice), times(40, 1)).events[0].attacks.map(
    ({ rolls }) => rolls[0].faces.length,
  );

test('leadership 8 gives 0, 1, 2 and 3 moves as the sheet says', () => {
  expect(
    fractions(testOdds(BUILT_IN_GAMES, { test: 'generals.order', parameters: { leadership: 8 } })),
  ).toEqual({
    0: '5/18',
    1: '11/36',
    2: '5/36',
    3: '5/18',
  });
});

describe('units', () => {
  test('both sides move in turn, then both shoot, then both fight', () => {
    const state = melee(CUNNING, south('b', 'slingers', 10, 24), north('y', 'slingers', 10, 16));
    const moved = act(act(state, { type: 'endMovement' }), { type: 'endMovement', side: 'north' });
    const { events } = run(moved, times(40, 1));
    expect(
      events.filter(({ type }) => /volleyShot|blowsStruck/.test(type)).map((it) => it.unit ?? it.type),
    ).toEqual(['b', 'y', 'blowsStruck']);
  });

  test('clash dice are for the turn of a charge, and sustained dice for after', () => {
    expect(blows(melee({ troop: 'warband' }))[0]).toBe(6);
    expect(blows(move(melee({ troop: 'warband', y: 24 }), 'a', advance(6)))[0]).toBe(9);
  });

  test('shooting has dice for short and for long range, and a 6 disorders', () => {
    const state = table([
      south('a', 'javelinmen', 30, 24),
      south('b', 'bowmen', 9, 30),
      north('z', 'legionaries', 30, 18),
    ]);
    expect(
      ['a', 'b'].map((id) => [5, 12, 19].map((inches) => shotDice(state, unit(state, id), inches))),
    ).toEqual([
      [3, 0, 0],
      [3, 3, 0],
    ]);
    const shot = (face) =>
      after(state, (recorder, dice) => shoot(recorder, state, 'a', 'z', dice), [face, 1, 1, 4]).state;
    expect([5, 6].map((face) => isDisordered(state, unit(shot(face), 'z')))).toEqual([false, true]);
    expect(isDisordered({ turn: 3 }, unit(shot(6), 'z'))).toBe(false);
  });

  test('a bigger unit has more dice and stamina', () => {
    const stats = (troop) =>
      ['clash', 'sustained', 'stamina'].map((stat) => statOf(TROOPS.troopOf({ troop }), stat));
    expect([stats('legionaries'), stats('deep-legion')]).toEqual([
      [7, 7, 6],
      [9, 9, 8],
    ]);
  });

  test('a friend beside or behind supports with its short-range dice', () => {
    expect(blows(melee({}, south('b', 'legionaries', 30, 23.5)))).toEqual([9, 7]);
    expect(blows(melee({}, south('b', 'bowmen', 35, 21.5)))).toEqual([10, 7]);
    expect(blows(melee({}, south('b', 'legionaries', 30, 28)))).toEqual([7, 7]);
  });

  test('each hit allows a save, and no models come off', () => {
    const { state } = after(melee(), (recorder, dice) => strike(recorder, 'a', dice), [
      4,
      4,
      4,
      3,
      3,
      3,
      3,
      4,
      3,
      3,
      ...times(7, 1),
    ]);
    expect(unit(state, 'z').strength).toBe(10);
    expect(generals.tabletop.pieces(state)[1].stands).toBe(generals.tabletop.pieces(melee())[1].stands);
  });

  test('it is shaken at its stamina, and then hits on 5s; twice that destroys it', () => {
    const worn = altered(melee(), 'a', { strength: 6 });
    expect([unit(altered(melee(), 'a', { strength: 7 }), 'a'), unit(worn, 'a')].map(isShaken)).toEqual([
      false,
      true,
    ]);
    const { state } = after(worn, (recorder, dice) => strike(recorder, 'a', dice), [
      ...times(7, 4),
      ...times(6, 4),
      1,
      ...times(6, 1),
    ]);
    expect(state.units).toMatchObject([{ status: 'lost' }, { strength: 12 }]);
  });

  test.each([
    [[5, 5], 12, 'holds'],
    [[5, 4], 12, 'gives-ground'],
    [[3, 4], 12, 'disordered'],
    [[2, 3], 12, 'disordered'],
    [[2, 3], 6, 'breaks'],
  ])('beaten by 2, a roll of %j with %i left: %s', (faces, strength, result) => {
    expect(
      testMorale(altered(melee(), 'a', { strength }), { unit: 'a', margin: 2 }, false, scriptedDice(faces))
        .result,
    ).toBe(result);
  });

  test('the loser is forced back, and the winner follows', () => {
    expect(after(melee(), (recorder) => suffer(recorder, 'a', 'gives-ground'), []).state.units).toMatchObject(
      [{ y: 23 }, { y: 21 }],
    );
  });
});

describe('deployment', () => {
  const opening = () =>
    start([
      south('a', 'legionaries', 30, 34, CUNNING),
      south('b', 'light-horse', 20, 34),
      north('z', 'legionaries', 30, 6, led('foe')),
    ]);
  const bidden = (ours, theirs) =>
    act(act(opening(), { type: 'bid', points: ours }), { type: 'bid', side: 'north', points: theirs });
  const begun = (state, side) => run(act(state, { type: 'beginBattle', side }), []).state;
  const deployed = () => begun(begun(run(bidden(2, 1), []).state, 'north'), 'south');
  const scheming = () => act(deployed(), { type: 'endStratagems', side: 'north' });

  test('a bid is secret from the enemy and his computer until both are in', () => {
    const views = [0, 8].map((points) => viewOf(generals, act(opening(), { type: 'bid', points }), 'north'));
    expect(views[0]).toEqual(views[1]);
    expect(generals.secrecy.viewEvent({ type: 'bidMade', side: 'south', bid: 8 }, 'north').bid).toBeNull();
    expect(() => act(opening(), { type: 'bid', points: 9 })).toThrow('too-dear');
  });

  test('the loser deploys first, both pay, and the winner picks who moves first', () => {
    const { state } = run(bidden(2, 1), []);
    expect([generals.pending(state).sides, state.purses]).toEqual([['north'], { south: 6, north: 7 }]);
    const asked = run(act(scheming(), { type: 'endStratagems' }), []).state;
    expect(act(asked, { type: 'chooseOrder', moveFirst: false }).first).toBe('north');
  });

  test('two units swap places after both sides have deployed', () => {
    const swapped = act(scheming(), { type: 'swap', unit: 'a', other: 'b' });
    expect([unit(swapped, 'a').x, unit(swapped, 'b').x, swapped.purses.south]).toEqual([20, 30, 4]);
  });

  test('an ambush is under whichever of three markers its owner says when he springs it', () => {
    const markers = [5, 30, 55].map((x) => ({ x, y: 20 }));
    const laid = act(scheming(), { type: 'ambush', unit: 'b', markers });
    expect(generals.tabletop.pieces(laid).map(({ id }) => id)).toEqual(['a', 'z']);
    const moving = { ...laid, turn: 1, phase: 'movement', waiting: ['south'] };
    expect([0, 2].map((marker) => unit(act(moving, { type: 'spring', unit: 'b', marker }), 'b').x)).toEqual([
      5, 55,
    ]);
  });
});

test.each(generals.scenarios)('an ambush can be sprung at each of the usual markers of $id', (scenario) => {
  const state = startingState(generals, scenario);
  const { id, side } = state.units.find(({ troop }) => troop.arm === 'light-horse');
  const laid = generals.evolve(state, {
    type: 'ambushLaid',
    side,
    unit: id,
    markers: usualMarkers(state, side),
    cost: 0,
  });
  expect([0, 1, 2].map((marker) => sprungAt(laid, side, id, marker).unit)).toEqual([id, id, id]);
});

describe('command points', () => {
  const apart = (ours = CUNNING, ...others) =>
    table([south('a', 'legionaries', 30, 30, ours), north('z', 'legionaries', 30, 5), ...others]);

  test('troops always move as told, with no roll', () => {
    expect(unit(move(apart({}), 'a', advance(6)), 'a').y).toBe(24);
  });

  test('a general has his rating each turn, and carries over two', () => {
    expect([pointsOf(apart()), pointsFor(apart()).chief]).toEqual([4, 6]);
  });

  test('a committed reserve has an extra move, if the general reaches it', () => {
    const state = apart(CUNNING, south('b', 'spearmen', 20, 30), south('c', 'spearmen', 5, 30));
    const committed = power(state, 'commit', 'b');
    expect([unit(move(committed, 'b', advance(12)), 'b').y, pointsOf(committed)]).toEqual([18, 3]);
    expect(() => power(state, 'commit', 'c')).toThrow('no-general');
  });

  test('or comes on from off the table, with only its usual move', () => {
    const off = altered(apart(CUNNING, south('b', 'spearmen', 20, 30)), 'b', {
      status: 'awaited',
      arrival: { turn: 9, edge: 'south', along: 10 },
    });
    const on = power(off, 'commit', 'b');
    expect([unit(on, 'b').status, MOVEMENT_RULES.allowanceOf(on, unit(on, 'b'))]).toEqual(['fighting', 6]);
  });

  test('relief needs a test, and a drilled general tries it', () => {
    const state = altered(melee({}, south('b', 'legionaries', 30, 23.5, CUNNING)), 'a', { strength: 5 });
    const fighting = (faces) =>
      ['a', 'b'].filter((id) =>
        ((it) => isInMelee(it, unit(it, id)))(power(state, 'relieve', 'a', 'b', faces)),
      );
    expect([fighting([3, 3]), fighting([3, 4])]).toEqual([['a'], ['b']]);
    expect(generals.drilled(state, 'south', seededDice('own'))).toMatchObject({ power: 'relieve' });
  });

  test('after a feigned retreat the enemy tests, or pursues in disorder', () => {
    const state = melee({ troop: 'heavy-horse', y: 21.5, ...CUNNING });
    const [wary, fooled] = [
      [3, 4],
      [3, 3],
    ].map((faces) => power(state, 'feign', 'a', null, faces));
    expect([unit(wary, 'a').y, unit(wary, 'z').y, isDisordered(wary, unit(wary, 'a'))]).toEqual([
      26,
      19,
      false,
    ]);
    expect([unit(fooled, 'z').y, isDisordered(fooled, unit(fooled, 'z'))]).toEqual([22.5, true]);
  });

  test('a line that bends draws the enemy after it, but only some generals know how', () => {
    expect(power(melee(CUNNING), 'bend', 'a').units).toMatchObject([{ y: 23 }, { y: 21 }]);
    expect(() => power(melee(led()), 'bend', 'a')).toThrow('no-general');
  });

  test('drilled troops open ranks: sideways, or to let elephants through', () => {
    expect(unit(power(apart(), 'open', 'a', 'left'), 'a')).toMatchObject({ x: 27, y: 30 });
    const trampled = table([south('a', 'legionaries', 30, 21, CUNNING), north('z', 'elephants', 30, 18.5)]);
    expect([blows(trampled)[1], blows(power(trampled, 'open', 'a'))[1]]).toEqual([5, 3]);
    expect(offersOf(melee({ troop: 'warband', y: 30, ...CUNNING }), 'south', 'open')).toEqual([]);
  });

  test('a wing turns inward for nothing, and the centre cannot', () => {
    const state = melee(CUNNING, south('l', 'hoplites', 22, 19), south('r', 'hoplites', 38, 19));
    const turned = power(state, 'envelop', 'l', 'z');
    expect([unit(turned, 'l').facing, unit(turned, 'l').turn.spent]).toEqual([90, 0]);
    expect(offersOf(state, 'south', 'envelop').map(({ action }) => action.unit)).toEqual(['l', 'r']);
  });

  test('inspiring rerolls a morale test, once', () => {
    const state = melee(CUNNING);
    const failed = generals.evolve(
      state,
      testMorale(state, { unit: 'a', margin: 1 }, false, scriptedDice([1, 1])),
    );
    expect(act(failed, { type: 'inspire', reroll: true }, [6, 6]).wavering.result).toBe('holds');
    expect(act(failed, { type: 'inspire', reroll: true }, [1, 1]).wavering.open).toBe(false);
  });

  test('rallying removes a hit or disorder', () => {
    const state = altered(apart(), 'a', { strength: 9, disorderedUntil: 2 });
    expect(['hit', 'disorder'].map((what) => unit(power(state, 'rally', 'a', what), 'a'))).toMatchObject([
      { strength: 10, disorderedUntil: 2 },
      { strength: 9, disorderedUntil: 0 },
    ]);
  });

  test('a general who joins a melee adds dice and may fall, and then his units test', () => {
    const state = act(melee(CUNNING, south('b', 'spearmen', 10, 30)), {
      type: 'lead',
      unit: 'a',
      leading: true,
    });
    expect(blows(state)).toEqual([9, 7]);
    expect(
      after(state, (recorder, dice) => fightMelee(recorder, 'a', dice), [...times(16, 1), 5, 5]).state.fallen,
    ).toEqual([]);
    const { events, state: end } = run({ ...state, phase: 'shooting', waiting: [] }, [
      ...times(16, 1),
      5,
      6,
      6,
      6,
      1,
      1,
    ]);
    expect(events.filter((it) => it.test === 'mourning').map((it) => it.unit)).toEqual(['a', 'b']);
    expect(['a', 'b'].map((id) => isDisordered(end, unit(end, id)))).toEqual([false, true]);
  });

  test('drilled generals find a use for every power', () => {
    const used = new Set();
    const watch = (_, action, events) =>
      generals.playtestSupport.choice(_, action ?? {}, events).taken.forEach((id) => used.add(id));
    const starts = generals.scenarios.map((scenario) => startingState(generals, scenario));
    const unused = () => generals.playtestSupport.repertoire(starts[0]).filter(({ id }) => !used.has(id));
    for (let game = 0; game < 60 && unused().length > 0; game++)
      playOut(generals, starts[game % 3], positionOf(`${game}`), () => playerAt('drilled'), [], watch);
    expect(unused()).toEqual([]);
  });
});

describe('order rolls', () => {
  const state = (y = 5) =>
    table(
      [
        south('a', 'legionaries', 30, 34, led()),
        south('b', 'spearmen', 20, 34),
        north('z', 'legionaries', 30, y),
      ],
      { options: { command: 'orders' } },
    );
  const order = (from, id, faces) => act(from, { type: 'order', units: [id] }, faces);

  test.each([
    [[4, 4], 6],
    [[3, 3], 12],
    [[2, 3], 18],
    [[4, 5], 0],
  ])('a roll of %j moves a unit %i inches', (faces, inches) => {
    const ordered = order(state(), 'b', faces);
    expect(MOVEMENT_RULES.allowanceOf(ordered, unit(ordered, 'b'))).toBe(inches);
  });

  test('a failure ends the general’s orders', () => {
    expect(() => order(order(state(), 'b', [6, 6]), 'a', [1, 1])).toThrow('orders-over');
  });

  test('without an order only a unit near the enemy moves', () => {
    expect(() => move(state(), 'a', advance(3))).toThrow('no-order');
    expect(unit(move(state(22), 'a', advance(3)), 'a').y).toBe(31);
  });
});

test('an army breaks when half its units are gone or shaken', () => {
  const state = melee({}, ...[5, 10, 15].map((x) => south(`at ${x}`, 'spearmen', x, 30)));
  const worn = altered(state, 'a', { strength: 6 });
  const [one, two] = [worn, altered(worn, 'at 5', { strength: 0, status: 'lost' })].map(
    (it) => generals.tabletop.standings(it)[0],
  );
  expect([one, two]).toMatchObject([{ broken: false, byUnits: { spent: 1, breaksAt: 2 } }, { broken: true }]);
});

test('the rebel’s death ends Cunaxa', () => {
  const opened = startingState(generals, BUILT_IN_GAMES.scenario('cunaxa'));
  const fallen = generals.evolve(opened, { type: 'heroFell', unit: 'rebels-companions' });
  const { state } = run({ ...fallen, turn: 1, phase: 'morale', bidder: 'rebels', waiting: [] }, []);
  expect(state.verdict).toEqual({ winner: 'persia', reason: 'hero' });
});
