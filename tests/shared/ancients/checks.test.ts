import { expect, test } from 'vitest';
import { scriptedDice } from '@shared/core/dice/dice';
import { chanceThat, oddsOf } from '@shared/core/dice/odds';
import { ancients } from '../../support/ancients';
import { fractions } from '../../support/matches';

const odds = (name, parameters) => oddsOf((dice) => ancients.tests[name].run(parameters, dice));

test('two melee dice against fight value 6', () => {
  expect(fractions(odds('ancients.melee', { dice: 2, fightValue: 6 }))).toEqual({
    0: '25/36',
    1: '5/18',
    2: '1/36',
  });
});

test('two shooting dice against fight value 4', () => {
  const found = fractions(odds('ancients.shooting', { dice: 2, fightValue: 4 }));
  expect(found).toEqual({ '0,0': '1/4', '0,1': '1/2', '1,0': '1/4' });
});

test.each([
  { quality: 'veteran', stand: 1 / 3, turn: 1 / 6 },
  { quality: 'levy', stand: 0, turn: 1 / 2 },
])('a beaten $quality unit', ({ quality, stand, turn }) => {
  const found = odds('ancients.morale', { quality, cavalry: false });
  expect(chanceThat(found, ({ inches }) => inches === 0)).toBeCloseTo(stand, 12);
  expect(chanceThat(found, ({ facingAway }) => facingAway)).toBeCloseTo(turn, 12);
});

test('beaten regular cavalry that roll a 4 retreat 6", facing the enemy', () => {
  const result = ancients.tests['ancients.morale'].run(
    { quality: 'regular', cavalry: true },
    scriptedDice([4]),
  );
  expect(result).toEqual({ inches: 6, facingAway: false });
});
