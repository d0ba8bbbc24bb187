import { expect, test } from 'vitest';
import { standingAt } from '@shared/campaign/record/enlisting';
import { STANDARD_TABLES } from '@shared/campaign/tables';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { raygun } from '@shared/games/raygun';
import { formFor } from '@shared/sandbox/form';
import { facing, fought, troops } from '../../support/raygun';

const { armoury, campaignSupport, playtestSupport } = raygun;
const entry = (type, profile, more) => {
  const { troop, quality } = troops(type, { profile });
  return { id: type, name: type, troop, quality, ...more };
};
const ratings = (it) =>
  Object.fromEntries(
    campaignSupport.rateUnit(campaignSupport.enrol(it).unit).map(({ label, value }) => [label, value]),
  );
const choicesOf = (fields, key) => fields.find((it) => it.key === key)?.choices.map(({ value }) => value);

test.each([
  ['whelps', 'unbloodied', '1', '4+'],
  ['mob', 'warrior', '2', '3+'],
  ['kinguard', 'kinguard', '3', '3+'],
])('%s are %s by their role, with Skill %s and Leadership %s', (type, quality, Skill, Leadership) => {
  const bought = armoury.troops.find(({ id }) => id === type);
  expect(bought.quality).toBe(quality);
  expect(ratings(bought)).toMatchObject({ Skill, Leadership, Attacks: '3' });
  expect([15, 20]).toContain(bought.troop.least);
});

test('the Colonies and the Free Cities buy the same squad at any quality, each dearer and better', () => {
  const qualities = choicesOf(formFor(armoury, entry('squad')), 'quality');
  expect(qualities).toEqual(['militia', 'regular', 'veteran', 'elite']);
  const squads = qualities.map((quality) => entry('squad', {}, { quality }));
  expect(squads.map((it) => ratings(it).Skill)).toEqual(['1', '2', '3', '4']);
  expect(squads.map(armoury.worth)).toEqual(squads.map(armoury.worth).toSorted((a, b) => a - b));
  const fielding = armoury.lists.filter(({ units }) => units.some(({ troop }) => troop === 'squad'));
  expect(fielding.map(({ side }) => side.name)).toEqual(['Colonies', 'Free Cities']);
});

test('only a Brute’s form has sizes, and only a tank’s has armor', () => {
  const profile = (type) => formFor(armoury, entry(type)).find(({ key }) => key === 'troop').fields;
  const has = (key) => ['squad', 'mob', 'tank'].filter((type) => profile(type).some((it) => it.key === key));
  expect([has('size'), has('large'), has('front')]).toEqual([['mob'], ['mob'], ['tank']]);
  expect(choicesOf(profile('bombardiers'), 'size')).toEqual(['small', 'normal', 'large']);
});

test('each Brute beyond the smallest unit costs less, and a trooper does not', () => {
  const lastOf = (type, models) =>
    armoury.worth(entry(type, { models })) - armoury.worth(entry(type, { models: models - 1 }));
  expect(lastOf('mob', 16) / lastOf('mob', 15)).toBeCloseTo(0.6);
  expect(lastOf('squad', 11) / lastOf('squad', 10)).toBeCloseTo(1);
  expect(armoury.summary(entry('mob', { models: 30, large: 2 }))).toBe(
    'Normal warrior mob: 30 models, with 2 large, 15 at the horde’s price',
  );
});

test.each([
  ['a mob under its starting size', [entry('mob', { models: 12 })], /should start at 15/],
  ['core Brutes of no one size', [entry('mob'), entry('mob', { size: 'large' })], /of one size/],
  ['a quality that is not the role’s', [entry('mob', {}, { quality: 'kinguard' })], /would be Warrior/],
  ['Brutes among troopers', [entry('mob'), entry('squad')], /do not usually march/],
])('%s is warned of', (_, units, warning) => {
  expect(armoury.warnings(units)).toEqual([expect.stringMatching(warning)]);
});

test('support of any size and a few of another size in a mob break no limit, and nor does any list', () => {
  const horde = [entry('mob', { small: 2, large: 3 }), entry('bombardiers', { size: 'small' })];
  expect([horde, ...armoury.lists.map(({ units }) => units)].flatMap(armoury.warnings)).toEqual([]);
});

test('in a campaign each people climbs its own ladder', () => {
  const risen = (quality) =>
    standingAt(BUILT_IN_GAMES, { template: { rules: 'raygun' } }, STANDARD_TABLES, { quality }, 100).quality;
  expect([risen('unbloodied'), risen('militia')]).toEqual(['kinguard', 'elite']);
});

test('the experiment turns the whole horde, and counts those who come to blows', () => {
  const [dial] = playtestSupport.dials(raygun.scenarios[0].setup);
  for (const size of raygun.experiments[0].sweep.values)
    expect(dial.turned(size).armies[1].units.reduce((sum, it) => sum + armoury.strength(it), 0)).toBe(size);
  const { state } = fought(facing(troops('mob', { state: { strength: 5 } }), troops('squad'), 0));
  expect(raygun.outcome(state).stats).toMatchObject({ brutesArriving: 5, percentOfHordeArriving: 25 });
});
