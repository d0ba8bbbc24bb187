import { expect, test } from 'vitest';
import { scriptedDice } from '@shared/core/dice/dice';
import { oddsOf } from '@shared/core/dice/odds';
import { madisonHill as rules, missileColumn } from '@shared/games/madison-hill';
import { shoot } from '@shared/games/madison-hill/rules/missile-table';
import { act, changed, DEFAULTS, field, north, south, unit } from '../../support/madison-hill';
import { fractions } from '../../support/matches';

const odds = (name, parameters) =>
  oddsOf((dice) => rules.tests[`madison-hill.${name}`].run(parameters, dice));
const shot = (firepower, vigor, faces) =>
  shoot({ firepower, vigor, cover: false }, DEFAULTS, { side: null, roller: null }, scriptedDice(faces));

test('20 against 30: a 4 does d3, a 5 does d6 and threatens Disrupted, and nothing happens half the time', () => {
  expect(shot(20, 30, [4, 3])).toMatchObject({ damage: 3, threat: null, rolls: [{}, { sides: 3 }] });
  expect(shot(20, 30, [5, 6])).toMatchObject({ damage: 6, threat: 'disrupted', rolls: [{}, { sides: 6 }] });
  expect(fractions(odds('missile', { firepower: 20, vigor: 30, courage: 7 }))['0,none']).toBe('1/2');
});

test.each([
  [40, 20, false, '2:1'],
  [39, 20, false, '1:1'],
  [10, 45, false, '1:3'],
  [20, 39, false, '1:1'],
  [20, 40, false, '1:2'],
  [500, 20, false, '3:1'],
  [500, 20, true, '2:1'],
  [10, 45, true, null],
  [3, 29, false, '1:3'],
  [3, 30, false, null],
])('%i against %i, cover %s, is %s', (firepower, vigor, cover, column) => {
  expect(missileColumn({ firepower, vigor, cover }, DEFAULTS)).toBe(column);
});

test.each([
  [60, ['-', '-', 'd6 disrupted', 'd6 fall-back', '2d6 retreat', '2d6 retreat']],
  [40, ['-', '-', 'd3', 'd6 disrupted', 'd6 fall-back', '2d6 retreat']],
  [20, ['-', '-', '-', 'd3', 'd6 disrupted', '2d6 fall-back']],
  [10, ['-', '-', '-', '-', 'd3', 'd6 disrupted']],
  [6, ['-', '-', '-', '-', '-', 'd6 disrupted']],
])('the missile table for %i against 20', (firepower, cells) => {
  const read = ({ rolls: [, damage], threat }) =>
    damage ? `${damage.faces.length > 1 ? 2 : ''}d${damage.sides}${threat ? ` ${threat}` : ''}` : '-';
  expect([1, 2, 3, 4, 5, 6].map((face) => read(shot(firepower, 20, [face, 1, 1])))).toEqual(cells);
});

test('a threat holds only if Courage fails', () => {
  // A 6 at 1:3, a 1 for damage, and 8 or more on two dice.
  expect(fractions(odds('missile', { firepower: 10, vigor: 45, courage: 7 }))['1,disrupted']).toBe('5/432');
});

test('one attack die at Combat 5+, equal Strength and Toughness, Armor 5+', () => {
  const attack = { dice: 1, combat: 5, strength: 3, toughness: 3, armor: 5 };
  expect(fractions(odds('melee', attack))).toEqual({ 0: '7/9', 1: '1/6', 2: '1/18' });
  expect(fractions(odds('melee', { ...attack, armor: 7 }))).toEqual({ 0: '3/4', 1: '1/6', 2: '1/12' });
  expect(fractions(odds('melee', { ...attack, armor: 7, strength: 9 }))[2]).toBe('5/36');
  expect(fractions(odds('melee', { ...attack, armor: 7, toughness: 9 }))[2]).toBe('1/36');
  expect(odds('melee', { ...attack, dice: 60 }).exact).toBe(true);
});

test('an order at Willpower 8 succeeds 13/18 of the time', () => {
  expect(fractions(odds('order', { willpower: 8 }))).toEqual({ true: '13/18', false: '5/18' });
});

test('Banish Evil with three such units in range costs 6, and is refused with 5', () => {
  const state = field(
    [
      south('priest', 'dwarf-priest', 36, 24),
      south('friend', 'skeletons', 36, 28, { models: 10 }),
      north('dead', 'skeletons', 36, 20, { models: 10 }),
      north('demons', 'demon-thralls', 41, 24, { models: 10 }),
      north('living', 'ghouls', 31, 24, { models: 10 }),
      north('far', 'skeletons', 43, 16, { models: 10 }),
    ],
    { phase: 'magic' },
  );
  const banish = { type: 'pray', unit: 'priest', power: 'banish' };
  expect(() => act(changed(state, 'priest', { favor: 5 }), banish)).toThrow('too-little-favor');
  // He is heard. His friend passes, the dead fail and take 4, and the demons roll a double 6.
  const { state: after } = act(changed(state, 'priest', { favor: 6 }), banish, [1, 1, 2, 2, 5, 5, 4, 6, 6]);
  expect(unit(after, 'priest').favor).toBe(0);
  expect(unit(after, 'friend')).toMatchObject({ vigor: 10, y: 28 });
  expect(unit(after, 'dead')).toMatchObject({ vigor: 6, y: 10, facing: 0 });
  expect(unit(after, 'demons').status).toBe('lost');
});
