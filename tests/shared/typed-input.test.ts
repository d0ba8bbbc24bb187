import { expect, test } from 'vitest';
import { readRoster } from '@shared/campaign/typed-roster';
import { readPurse } from '@shared/season/purse';

test.each([
  ['10 Pikemen (120)', 'Pikemen', 10, 120],
  ['Dragoons x6', 'Dragoons', 6, undefined],
  ['Dragoons ×6 (90)', 'Dragoons', 6, 90],
  ['Dragoons (90) x6', 'Dragoons', 6, 90],
  ['6x Dragoons - 90 pts', 'Dragoons', 6, 90],
  ['- Dragoons (6 figures) 90pts', 'Dragoons', 6, 90],
  ['6 pdr gun', '6 pdr gun', 1, undefined],
  ['2 88 mm guns [200]', '88 mm guns', 2, 200],
  ['3 Xyston riders', 'Xyston riders', 3, undefined],
  ['95th Rifles', '95th Rifles', 1, undefined],
  ['Panzer 4', 'Panzer 4', 1, undefined],
  ['Dragon (1,200 pts)', 'Dragon', 1, 1200],
  ['Archers (veteran) (12,5)', 'Archers (veteran)', 1, 12.5],
  ['Cavalry', 'Cavalry', 1, undefined],
])('the line %j is %s: %i for %s', (line, name, strength, points) => {
  const [unit, ...others] = readRoster(`${line}\nBaggage`);
  expect([unit.name, unit.strength, unit.points, others.length]).toEqual([name, strength, points, 1]);
});

test('points that could be either of two numbers are refused', () => {
  expect(() => readRoster('Hero: Vane\nDragon (1.200)')).toThrow(
    'Line 2: the points could be read in two ways',
  );
});

test.each([
  ['20,10,5', [20, 10, 5]],
  ['500,250,100', [500, 250, 100]],
  ['1,000, 500, 250', [1000, 500, 250]],
  ['2,500 / 1,250', [2500, 1250]],
  ['1 000, 500', [1000, 500]],
  ['1,000', [1000]],
  ['12,5; 7,5', [12.5, 7.5]],
  ['25-18-15', [25, 18, 15]],
  ['300 200 100', [300, 200, 100]],
])('the purse %j', (text, prizes) => expect(readPurse(text)).toEqual(prizes));

test.each(['1,000,500,250', '1,500,750'])('the purse %j is ambiguous', (text) => {
  expect(() => readPurse(text)).toThrow('could part two prizes or mark thousands');
});
