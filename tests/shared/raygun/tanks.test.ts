import { describe, expect, test } from 'vitest';
import { oddsOf } from '@shared/core/dice/odds';
import { raygun } from '@shared/games/raygun';
import { salvoesOf } from '@shared/games/raygun/rules/attacks';
import { attack } from '@shared/games/raygun/rules/casualties';
import { fractions } from '../../support/matches';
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

const tank = (state = {}) => troops('tank', { state });
const man = troops('squad', { profile: { models: 1, heavies: 0 } });
const back = { type: 'move', orders: [{ unit: 'a', heading: 180, inches: 5, facing: 0 }] };

test.each([
  [1, '1/36'],
  [2, '71/1296'],
])('Check: %i wound roll at a Buttoned tank in melee destroys it %s of the time', (count, chance) => {
  const odds = oddsOf((dice) => raygun.tests['raygun.tank-melee'].run({ dice: count }, dice));
  expect(fractions(odds).true).toBe(chance);
});

// One die, which hits half the time. The armor is 9 in front and 7 elsewhere.
test.each([
  [
    'Shooting, AT 5: half wound, a third are saved, then 4 Stuns and 5+ destroys',
    'shooting',
    5,
    {},
    { destroyed: '1/18', stunned: '7/216' },
  ],
  ['Shooting, AT 1: only two 6s, unsaved, Stun', 'shooting', 1, {}, { stunned: '1/108' }],
  [
    'Shooting from behind strikes the Other armor',
    'shooting',
    5,
    { facing: 0 },
    { destroyed: '1/9', stunned: '19/648' },
  ],
  [
    'Shooting with small arms Stuns an Unbuttoned tank',
    'shooting',
    0,
    { unbuttoned: true },
    { stunned: '1/6' },
  ],
  [
    'Assault Fire, AT 5: no save, and the Other armor',
    'assault',
    5,
    {},
    { destroyed: '1/6', stunned: '19/432' },
  ],
  ['Assault Fire with small arms Stuns on two 6s', 'assault', 0, {}, { stunned: '1/72' }],
  ['melee destroys a Buttoned tank on two 6s', 'melee', 0, {}, { destroyed: '1/72' }],
  ['any hit in melee destroys an Unbuttoned tank', 'melee', 0, { unbuttoned: true }, { destroyed: '1/2' }],
  ['any hit in melee destroys a Stunned tank', 'melee', 0, { stunned: 1 }, { destroyed: '1/2' }],
])('%s', (_, distance, at, state, chances) => {
  const table = facing(man, tank(state), 10);
  const odds = oddsOf(
    (dice) => attack(table, ...table.units, distance, [{ dice: 1, at }], dice).tank ?? 'none',
  );
  expect(fractions(odds)).toEqual({ ...chances, none: expect.any(String) });
});

test.each([
  ['Buttoned, over 6"', {}, 7, false],
  ['Unbuttoned, over 6"', { unbuttoned: true }, 7, true],
  ['Buttoned, within 6"', {}, 5, true],
])('small arms at a tank that is %s', (_, state, gap, fires) => {
  expect(fired(facing(man, tank(state), gap)).attacks.some((made) => made.unit === 'a')).toBe(fires);
});

test('its player unbuttons it, and then it hits one easier', () => {
  const state = facing(tank(), troops('squad'), 30);
  const open = given(state, { type: 'hatch', unit: 'a', open: true });
  const modifiers = [state, open].map((it) => fired(it).attacks[0].rolls[0].modifiers);
  expect(modifiers).toEqual([[], [{ reason: 'unbuttoned', add: 1 }]]);
  expect(unit(given(open, { type: 'hatch', unit: 'a', open: false }), 'a').unbuttoned).toBe(false);
});

test('its main gun fires high explosive at infantry, and single shots at a tank', () => {
  const diceAt = (target) => {
    const state = facing(tank(), target, 30);
    return salvoesOf(state, ...state.units, 30).map(({ dice }) => dice);
  };
  expect([diceAt(troops('squad')), diceAt(tank())]).toEqual([[10], [2]]);
});

describe('in melee', () => {
  test('it only crushes, with two attacks, and beats nobody', () => {
    const state = facing(tank(), troops('squad', { strength: 3 }), 0);
    expect(fired(state).attacks).toEqual([]);
    const { attacks, events } = fought(state, [...times(4, 6), ...times(3, 1)]);
    expect(attacks[0]).toMatchObject({ unit: 'a', hits: 2, wounds: 2 });
    expect(events.map(({ type }) => type)).not.toContain('moraleTested');
  });

  test('it may back out freely, as troops may not', () => {
    expect(unit(given(facing(tank(), troops('mob'), 0), back), 'a').turn.spent).toBe(5);
    expect(refusalOf(facing(troops('squad'), troops('mob'), 0), back)).toBeDefined();
  });
});

test('a Stunned tank buttons up and loses its next turn, and no more', () => {
  const { state } = fired(facing(man, tank({ unbuttoned: true }), 10), [6, 1, 4, 1]);
  expect(unit(state, 'b')).toMatchObject({ stunned: 1, unbuttoned: false });
  const idle = { ...state, units: [{ ...unit(state, 'a'), y: 45 }, unit(state, 'b')] };
  const lost = playUntil(idle, ({ turn }) => turn === 2);
  expect(lost.attacks).toEqual([]);
  expect(playUntil(lost.state, ({ turn }) => turn === 3).attacks).toMatchObject([{ unit: 'b' }]);
});
