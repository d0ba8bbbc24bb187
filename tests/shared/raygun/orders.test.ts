import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { raygun } from '@shared/games/raygun';
import { saveOf, toHit } from '@shared/games/raygun/rules/attacks';
import { moveLeft, orderTowards } from '@shared/games/raygun/rules/movement';
import { patch, plot } from '@shared/space/outlines';
import { facing, fired, given, playUntil, refusalOf, times, troops, unit } from '../../support/raygun';

const move = (heading, inches) => ({ type: 'move', orders: [{ unit: 'a', heading, inches, facing: 0 }] });

describe('movement', () => {
  test.each([
    ['mob', 6],
    ['outriders', 10],
    ['tank', 10],
  ])('a %s goes %i" in any direction, in as many legs as it likes', (type, inches) => {
    const state = facing(troops(type), troops('squad'), 20);
    expect(refusalOf(state, move(135, inches))).toBeUndefined();
    expect(refusalOf(state, move(135, inches + 0.1))).toBe('too-far');
    const aside = given(state, move(90, 2));
    expect(moveLeft(aside, unit(aside, 'a'))).toBe(inches - 2);
  });

  test.each([
    ['rough ground costs double', 20, [{ kind: 'rough', outline: patch(30, 35, 30, 30) }], 3.2, 'too-far'],
    ['a building bars the way', 20, [{ kind: 'building', outline: plot(30, 29, 8, 1) }], 6, 'impassable'],
    ['only a charge comes within an inch', 5, [], 4.5, 'too-near'],
  ])('%s', (_, gap, terrain, inches, code) => {
    expect(refusalOf(facing(troops('mob'), troops('squad'), gap, { terrain }), move(0, inches))).toBe(code);
  });

  test('a squad closes up over its losses as it moves', () => {
    const state = facing(troops('mob', { state: { strength: 6 } }), troops('squad'), 20);
    const [before, after] = [state, given(state, move(0, 1))].map((it) => unit(it, 'a'));
    expect(after.width * after.depth).toBeLessThan((before.width * before.depth) / 2);
  });

  test('wherever a drag asks a unit to go, the order made of it is legal', async () => {
    const terrain = [
      { kind: 'building', outline: plot(38, 20, 4, 4, 20) },
      { kind: 'ruin', outline: patch(25, 20, 6, 6) },
    ];
    const state = facing(troops('mob', { state: { strength: 11 } }), troops('tank'), 5, { terrain });
    const inches = fc.double({ min: -10, max: 70, noNaN: true });
    await fc.assert(
      fc.property(inches, inches, (x, y) => {
        const order = orderTowards(state, unit(state, 'a'), { x, y });
        expect(order && refusalOf(state, { type: 'move', orders: [order] })).toBeFalsy();
      }),
      { seed: 11, numRuns: 300 },
    );
  });

  test('a force that must get away leaves by its edge', () => {
    const victory = [{ kind: 'leave', side: 'south', edge: 'west', share: 1 }];
    const state = facing(troops('lancers', { state: { x: 6 } }), troops('squad'), 20, { victory });
    expect(unit(given(state, move(270, 10)), 'a').status).toBe('left');
    expect(refusalOf({ ...state, victory: [] }, move(270, 10))).toBe('off-table');
  });
});

describe('doctrines', () => {
  const call = (doctrine) => ({ type: 'call', unit: 'a', doctrine });
  const under = (doctrine, ours, theirs = troops('squad'), gap = 10) => ({
    ...given(facing(ours, theirs, gap, { phase: 'doctrines' }), call(doctrine)),
    phase: 'movement',
  });
  const reasons = ({ modifiers }) => modifiers.map(({ reason, add }) => [reason, add]);

  test('they cost points, which come afresh with each turn, and last until then', () => {
    const state = under('volley', troops('squad'), troops('squad'), 30);
    expect(state.points).toBe(1);
    const theirs = playUntil(state, ({ playing }) => playing === 'north').state;
    const next = playUntil(theirs, ({ turn }) => turn === 2).state;
    expect([theirs, next].map((it) => [it.points, unit(it, 'a').doctrine])).toEqual([
      [3, 'volley'],
      [3, null],
    ]);
  });

  test.each([
    ['another force’s', 'harry', 3, 'unfit-for-doctrine'],
    ['a tank’s', 'pick-out', 3, 'unfit-for-doctrine'],
    ['one that is too dear', 'volley', 1, 'too-dear'],
  ])('a squad cannot take %s', (_, doctrine, points, code) => {
    const squad = troops('squad', { state: { suppressed: true } });
    expect(refusalOf(facing(squad, squad, 10, { phase: 'doctrines', points }), call(doctrine))).toBe(code);
  });

  const hero = { id: 'chief', name: 'Chief', example: 1, attacks: 5 };
  test.each([
    ['its leader', troops('mob', { hero }), { hero: null, strength: 20 }],
    ['a heavy weapon', troops('bombardiers'), { heavies: 2, strength: 5 }],
    [
      'its biggest Brute',
      troops('mob', { profile: { small: 1, large: 1 } }),
      { mixed: ['small'], strength: 19 },
    ],
    ['nobody where all are alike', troops('mob'), { strength: 20, wounds: 1 }],
  ])('one wound from a tank picks out of a unit %s', (_, target, after) => {
    const { state } = fired(under('pick-out', troops('tank'), target, 30), [6, ...times(9, 1), 6, 1]);
    expect(unit(state, 'b')).toMatchObject(after);
  });

  test.each([
    ['steady', 'squad'],
    ['blood-oath', 'mob'],
  ])('%s rallies a %s at once', (doctrine, type) => {
    expect(unit(under(doctrine, troops(type, { state: { suppressed: true } })), 'a').suppressed).toBe(false);
  });

  test('under a blood oath there is no test for suppression', () => {
    const { events, attacks } = fired(under('blood-oath', troops('mob'), troops('heat-rays'), 3));
    expect(attacks[1].hits).toBeGreaterThanOrEqual(7);
    expect(events).not.toContainEqual(expect.objectContaining({ type: 'suppressionTested', unit: 'a' }));
  });

  test('volley fire, a dust veil and digging in change the scores', () => {
    const [volley, veil, dug] = [
      under('volley', troops('squad')),
      under('dust-veil', troops('mob')),
      under('dig-in', troops('squad')),
    ];
    expect(reasons(toHit(volley, ...volley.units, 'shooting'))).toEqual([['volley', 1]]);
    expect(reasons(toHit(veil, ...veil.units.toReversed(), 'shooting'))).toEqual([['dust-veil', -1]]);
    expect(reasons(saveOf(dug, ...dug.units.toReversed(), 'shooting'))).toEqual([['dig-in', 1]]);
    expect(moveLeft(dug, unit(dug, 'a'))).toBe(0);
  });

  test('a sand run goes 9" and does not fire, and harrying hits count double', () => {
    const run = under('sand-run', troops('mob'));
    expect([moveLeft(run, unit(run, 'a')), fired(run).attacks]).toEqual([9, []]);
    const [{ hits, pinning }] = fired(under('harry', troops('mob'))).attacks;
    expect([hits > 0, pinning]).toEqual([true, 2 * hits]);
  });
});

test('a tank counts as eight models towards breaking', () => {
  const [south] = raygun.tabletop.standings(facing(troops('tank'), troops('squad'), 10));
  expect(south).toMatchObject({ strength: 8, breaksAt: 6 });
});
