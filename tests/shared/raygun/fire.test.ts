import { describe, expect, test } from 'vitest';
import { chanceThat, oddsOf } from '@shared/core/dice/odds';
import { fireForecast } from '@shared/games/raygun/forecasts';
import { salvoesOf } from '@shared/games/raygun/rules/attacks';
import { attack } from '@shared/games/raygun/rules/casualties';
import { patch, plot } from '@shared/space/outlines';
import {
  facing,
  fired,
  fought,
  given,
  playUntil,
  refusalOf,
  times,
  troops,
  unit,
} from '../../support/raygun';

const plain = (models, more) => troops('squad', { profile: { models, heavies: 0 }, ...more });
const rollsOf = ({ rolls }) => Object.fromEntries(rolls.map((roll) => [roll.name.slice(7), roll]));

/** The chance that one die of `a`'s at `b` has this result. */
function chanceOfOne(state, distance, result) {
  const one = [{ dice: 1, at: 0, picks: false }];
  const odds = oddsOf(
    (dice) => attack(state, unit(state, 'a'), unit(state, 'b'), distance, one, dice)[result],
  );
  return chanceThat(odds, Boolean);
}

describe('hits, wounds and saves', () => {
  test.each([
    ['regular', 'regular', 3 / 6],
    ['veteran', 'regular', 4 / 6],
    ['militia', 'regular', 2 / 6],
    ['elite', 'militia', 5 / 6],
    ['militia', 'elite', 1 / 6],
  ])('%s troops hit %s ones by their Skill, within 2+ and 6+', (ours, theirs, chance) => {
    const state = facing(plain(1, { quality: ours }), plain(1, { quality: theirs }), 10);
    expect(chanceOfOne(state, 'shooting', 'hits')).toBeCloseTo(chance);
  });

  const under = (kind) => [{ kind, outline: patch(30, 10, 4, 4) }];
  test.each([
    ['Shooting in the open', 'shooting', [], 2 / 6],
    ['Shooting in soft cover', 'shooting', under('rough'), 2 / 9],
    ['Shooting in heavy cover', 'shooting', under('ruin'), 1 / 6],
    ['Shooting behind a wall', 'shooting', [{ kind: 'wall', outline: plot(30, 11.5, 6, 0.5) }], 1 / 6],
    ['Shooting before a wall', 'shooting', [{ kind: 'wall', outline: plot(30, 8.5, 6, 0.5) }], 2 / 6],
    ['Assault Fire', 'assault', [], 4 / 6],
    ['melee, even in a ruin', 'melee', under('ruin'), 1],
  ])('the cover save of infantry in %s', (_, distance, terrain, unsaved) => {
    const state = facing(plain(1), plain(1), 10, { terrain });
    expect(chanceOfOne(state, distance, 'wounds')).toBeCloseTo(unsaved / 4);
  });

  test.each([
    ['halted', 15],
    ['moving', 15],
    ['suppressed', 7],
  ])('fifteen Brute rifles, %s, have %i dice', (stance, dice) => {
    const state = facing(troops('mob', { strength: 15 }), plain(10), 10);
    expect(salvoesOf(state, ...state.units, 10, stance)).toMatchObject([{ dice }]);
  });

  test('rayguns that have moved fire half as fast', () => {
    const state = facing(plain(10), plain(10), 12);
    const moved = given(state, { type: 'move', orders: [{ unit: 'a', heading: 0, inches: 1, facing: 0 }] });
    expect([state, moved].map((it) => fired(it).attacks[0].rolls[0].faces.length)).toEqual([20, 10]);
  });

  test.each([
    ['small', 16, 0],
    ['normal', 18, 0],
    ['large', 19, 1],
  ])('four wounds on twenty %s Brutes leave %i', (size, strength, wounds) => {
    const state = facing(plain(2), troops('mob', { profile: { size } }), 10);
    const after = fired(state, [...times(8, 6), ...times(4, 1)]).state;
    expect(unit(after, 'b')).toMatchObject({ strength, wounds });
  });

  test('Brutes of another size fall last, each by his own Toughness', () => {
    const mob = troops('whelps', { profile: { models: 3, large: 2 }, quality: 'warrior' });
    const after = fired(facing(plain(3), mob, 10), [...times(12, 6), ...times(6, 1), 6]).state;
    expect(unit(after, 'b')).toMatchObject({ strength: 1, wounds: 2 });
  });
});

describe('the two distances of fire', () => {
  test('over 6" only the side that is playing shoots', () => {
    expect(fired(facing(plain(10), plain(10), 6.1)).attacks).toMatchObject([
      { unit: 'a', distance: 'shooting' },
    ]);
  });

  test('within 6" both fire at once, so that each can wipe the other out', () => {
    const deadly = [6, 6, 6, 6, 1, 1];
    const { attacks, state } = fired(facing(plain(1), plain(1), 5.9), [...deadly, ...deadly]);
    expect(attacks.map(({ distance }) => distance)).toEqual(['assault', 'assault']);
    expect(state.units.map(({ status }) => status)).toEqual(['lost', 'lost']);
  });

  test.each([
    ['out of range', 18.5, []],
    ['behind a building', 12, [{ kind: 'building', outline: plot(30, 17, 10, 2) }]],
    ['in melee', 0, []],
  ])('nobody fires at an enemy %s', (_, gap, terrain) => {
    expect(fired(facing(plain(10), plain(10), gap, { terrain })).attacks).toEqual([]);
  });

  test('the odds that are shown are those of the dice', () => {
    const state = facing(plain(1), plain(1), 10, { phase: 'shooting' });
    const { destroyed, margin } = fireForecast(state, [{ unit: 'a', target: 'b' }], 'shooting', []);
    expect([destroyed, margin]).toEqual([expect.closeTo(1 - (11 / 12) ** 2), 0]);
  });
});

describe('suppression', () => {
  const hitting = (hits) => [...times(hits, 6), ...times(8 - hits, 1), ...times(hits, 1)];

  test.each([
    ['two hits on nine models are not enough', plain(9), hitting(2), false],
    ['regulars fail on a 3', plain(9), [...hitting(3), 3], true],
    ['Warriors pass on a 3', troops('mob', { strength: 9 }), [...hitting(3), 3], false],
    ['the Unbloodied fail on a 3', troops('whelps', { strength: 9 }), [...hitting(3), 3], true],
    [
      'a leader adds his example',
      plain(9, { hero: { id: 'h', name: 'H', example: 1, attacks: 0 } }),
      [...hitting(3), 3],
      false,
    ],
  ])('%s', (_, target, faces, suppressed) => {
    expect(unit(fired(facing(plain(4), target, 10), faces).state, 'b').suppressed).toBe(suppressed);
  });

  test.each([
    ['mob', false],
    ['squad', true],
  ])('a suppressed %s that rolls 3 to rally is still suppressed: %s', (type, suppressed) => {
    const state = facing(plain(1), troops(type, { state: { suppressed: true } }), 30, {
      phase: 'melee',
      waiting: [],
    });
    expect(unit(playUntil(state, ({ phase }) => phase === 'movement', [3]).state, 'b').suppressed).toBe(
      suppressed,
    );
  });

  test('suppressed troops cannot charge, and Assault Fire comes first', () => {
    const state = facing(troops('mob', { strength: 3 }), plain(1), 3);
    const charge = { type: 'charge', unit: 'a', target: 'b' };
    const afterTest = (face) => fired(state, [1, 1, 1, 6, 1, 1, face]).state;
    expect(refusalOf(afterTest(3), charge)).toBeUndefined();
    expect(unit(afterTest(2), 'a').suppressed).toBe(true);
    expect(refusalOf(afterTest(2), charge)).toBeDefined();
  });
});

describe('melee', () => {
  test('a charge reaches 6", and ends in contact', () => {
    const charge = { type: 'charge', unit: 'a', target: 'b' };
    const at = (gap) => facing(troops('mob'), plain(10), gap, { phase: 'charges' });
    expect(refusalOf(at(6.1), charge)).toBeDefined();
    expect(fought(given(at(5.9), charge)).attacks).toHaveLength(2);
  });

  test('a Brute attacks three times, and the fallen still strike', () => {
    const state = facing(troops('mob', { strength: 1 }), plain(2), 0);
    const { attacks, state: after } = fought(state, times(10, 6));
    expect(attacks.map((made) => rollsOf(made).melee.faces.length)).toEqual([3, 2]);
    expect(after.units.map(({ status }) => status)).toEqual(['lost', 'lost']);
  });

  test.each([
    [4, 'fighting'],
    [3, 'lost'],
  ])('beaten regulars who roll %i are %s', (face, status) => {
    const state = facing(troops('mob', { strength: 1 }), plain(2), 0);
    expect(unit(fought(state, [6, 1, 1, 6, 1, 1, face]).state, 'b').status).toBe(status);
  });
});
