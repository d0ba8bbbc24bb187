import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { reportOf } from '@shared/report/writing';
import { countIn, proseOf, slipsIn } from '../../support/claims';
import { changed, raced, result, seasonOf } from '../../support/seasons';

const reportOn = (season) => reportOf(BUILT_IN_GAMES, { kind: 'season', season, stories: {}, endings: {} });

/** Each race is the teams in finishing order. */
function typed(orders, races = orders.length) {
  const results = orders.map((order, at) =>
    result(at + 1, Object.fromEntries(order.map((team, place) => [team, place + 1]))),
  );
  const season = changed(seasonOf({ teams: ['Red', 'Blue', 'Green'], races }), ...results);
  return { ...season, races: season.races.map((race) => ({ ...race, name: `Race ${race.id}` })) };
}
const [RED, BLUE] = [
  ['red', 'blue', 'green'],
  ['blue', 'green', 'red'],
];

test('a comeback has its rivalry, its streak and the day that the title turned', () => {
  // Red has 5, 10, 30, 50, 70, 90 and 110. Blue has 20, 40, 50, 60, 70, 80 and 90.
  const prose = proseOf(reportOn(typed([BLUE, BLUE, RED, RED, RED, RED, RED])));
  for (const said of [
    'Blue finished 20 denarii behind. Red won five of seven races, and the lead changed hands once.',
    'Red had the better of five and Blue of two',
    'Blue was as much as 30 denarii ahead of Red, after Race 2.',
    'Red won five in a row, starting in Race 3',
    'There was no win for Green.',
    'It turned in Race 6, which Red began level with Blue. Red won, and Blue came second.',
    'The title was not safe until the last race.',
  ])
    expect(prose).toContain(said);
});

test('a procession is over early, and is not told in the same words seven times', () => {
  const prose = proseOf(reportOn(typed(Array(7).fill(RED))));
  // After five races Red is 50 ahead, and 40 are left to be won.
  expect(prose).toContain('The title was safe in Race 5, with two races to spare.');
  const races = prose
    .split('Race by race')[1]
    .split('\n')
    .filter((line) => line.includes('Red'));
  expect(new Set(races).size).toBeGreaterThanOrEqual(6);
});

test('whatever the results, what is said of wins, streaks and the lead is so', async () => {
  const order = fc.shuffledSubarray(RED, { minLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.array(order, { maxLength: 15 }), fc.nat(2), async (orders, toCome) => {
      const report = reportOn(typed(orders, Math.max(1, orders.length + toCome)));
      const prose = proseOf(report);
      const points = (name, races) =>
        orders.slice(0, races).reduce((sum, it) => sum + [20, 10, 5][it.indexOf(name.toLowerCase())], 0);
      const wins = (name) => orders.map(([first]) => Number(first === name.toLowerCase())).join('');
      const longest = (name) =>
        Math.max(
          ...wins(name)
            .split('0')
            .map((run) => run.length),
        );
      const leads = (name, races) =>
        RED.every((other) => other === name.toLowerCase() || points(name, races) > points(other, races));
      const said = (pattern) => [...prose.matchAll(pattern)].map((found) => found.slice(1));

      expect(slipsIn(report)).toEqual([]);
      for (const [name, count] of said(/(\w+) won (\w+) of \w+ races/g))
        expect(wins(name).replaceAll('0', '')).toHaveLength(countIn(count));
      for (const [name, count] of said(/(\w+) won (\w+) in a row/g))
        expect([longest(name), Math.max(...RED.map(longest))]).toEqual([countIn(count), countIn(count)]);
      for (const [name, gap, rival, race] of said(
        /(\w+) was as much as (\d+) denarii ahead of (\w+), after Race (\d+)/g,
      ))
        expect(points(name, +race) - points(rival, +race)).toBe(+gap);
      for (const [race, name] of said(/It turned in Race (\d+), which (\w+)/g))
        for (let after = +race; after <= orders.length; after++) expect(leads(name, after)).toBe(true);
      for (const [race, name] of said(
        /^Race (\d+)\n.*?(\w+) (?:went to the top|in front, by|now led|still led)/gm,
      ))
        expect(leads(name, +race)).toBe(true);
    }),
    { seed: 24, numRuns: 150 },
  );
});

test('every wreck is counted, and the worst injury is named', () => {
  const season = raced(
    seasonOf({
      stable: true,
      races: 12,
      player: 'drilled',
      teams: ['Red', 'White', 'Blue', 'Green', 'Gold', 'Black'],
    }),
    'hurt',
  );
  const results = season.races.flatMap((race) => race.results);
  const prose = proseOf(reportOn(season));
  expect(countIn(/There were (\w+) wrecks/.exec(prose)[1])).toBe(
    results.filter(({ place }) => place === null).length,
  );
  const [worst] = results.toSorted((a, b) => b.injury - a.injury);
  const { name } = season.members.find(({ id }) => id === worst.driver);
  expect(prose).toMatch(
    new RegExp(`${name} of \\w+ [^.]*for ${['', 'one race', 'two races', 'three races'][worst.injury]}`),
  );
  expect(prose).not.toContain('had no place');
});

test('a storyline is told without its figures, and the stable hand begins a sentence with a capital', () => {
  const effect = { text: '{driver} sold the oats.', money: 2 };
  const choices = ['Sell', 'Sell all the same'].map((label) => ({ label, effect }));
  const story = changed(seasonOf({ story: true, teams: ['Red', 'Blue'] }), {
    type: 'setEvents',
    events: [{ title: 'Oats', text: 'There are oats.', choices }],
  });
  const driverless = { ...story, members: story.members.filter(({ role }) => role !== 'driver') };
  const report = reportOn(
    changed(driverless, result(1, { red: 1, blue: 2 }), result(2, { red: 1, blue: 2 })),
  );
  expect(proseOf(report)).toMatch(/^The stable hand sold the oats\. The stable hand sold the oats\.$/m);
});
