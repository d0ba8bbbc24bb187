import { describe, expect, test } from 'vitest';
import { scriptedDice, seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { chariots } from '@shared/games/chariots';
import { simulate } from '@shared/players/simulate';
import { changeSeason } from '@shared/season/running/changes';
import { followingSeason } from '@shared/season/running/founding';
import { nextRace } from '@shared/season/season';
import { stableAt, treasuryOf } from '@shared/season/stable/condition';
import { standingsOf } from '@shared/season/standings';
import { changed, fieldFor, raced, result, seasonOf } from '../../support/seasons';

const withStable = (plan) => seasonOf({ stable: true, ...plan });
const member = (season, role) =>
  stableAt(season).find((known) => known.team === 'red' && known.role === role);
const entry = (season) => fieldFor(season, nextRace(season)).entrants[0];
const buy = (season, what, role) =>
  changed(season, { type: 'buy', team: 'red', what, member: role ? member(season, role).id : null });
const wreck = (season, race, injuryDie) =>
  changeSeason(BUILT_IN_GAMES, season, result(race, { blue: 1, red: null }), scriptedDice([injuryDie]));
const rich = () => changed(withStable(), result(1, { red: 1 }));

test('a purchase shows in the next race, and lowers the treasury but not the standings', () => {
  const season = buy(rich(), 'improve', 'car');
  expect(entry(season).ratings).toEqual({ horses: 0, driver: 0, car: 1 });
  expect([treasuryOf(season, 'red'), standingsOf(season)[0].points]).toEqual([5, 20]);
  expect(() => buy(season, 'improve', 'horses')).toThrow('costs 60 denarii, and Red has 5');
  expect(() => buy(season, 'improve', 'car')).toThrow('not on offer');
});

test('a purchase counts in a race that is run out of its order', () => {
  expect(entry(buy(changed(withStable(), result(3, { red: 1 })), 'improve', 'car')).ratings.car).toBe(1);
});

test('when the result that paid for it is corrected, the purchase stands and the team is in debt', () => {
  const season = changed(buy(rich(), 'improve', 'car'), result(1, { blue: 1, red: 4 }));
  expect([member(season, 'car').rating, treasuryOf(season, 'red')]).toEqual([1, -15]);
});

describe('a wreck', () => {
  const hurt = () => wreck(rich(), 2, 2);

  test('an injured driver cannot be entered, and a stable hand drives until he is back', () => {
    const { id, name } = member(hurt(), 'driver');
    expect(() => changed(hurt(), { type: 'chooseDriver', member: id })).toThrow('injured');
    expect(entry(hurt())).toMatchObject({ driverName: 'A stable hand', ratings: { driver: -1, car: -1 } });
    expect(entry(changed(hurt(), result(3, { red: 1 }))).driverName).toBe('A stable hand');
    expect(entry(changed(hurt(), result(3, { red: 1 }), result(4, { red: 1 }))).driverName).toBe(name);
  });

  test('a hired driver stands in, and a repair restores the car', () => {
    const season = buy(buy(hurt(), 'hire'), 'repair', 'car');
    expect(entry(season)).toMatchObject({
      driverName: season.members.at(-1).name,
      ratings: { driver: 0, car: 0 },
    });
  });

  test('correcting it away heals the driver and the car; correcting another place does not', () => {
    expect(entry(changed(hurt(), result(2, { blue: 1, red: 2 }))).ratings).toEqual({
      horses: 0,
      driver: 0,
      car: 0,
    });
    expect(member(changed(hurt(), result(2, { green: 1, red: null })), 'driver').outFor).toBe(2);
  });
});

test('a driver learns from starts and wins, and the winter takes its share', () => {
  const wins = [1, 2, 3, 4, 5, 6, 7].map((race) => result(race, { red: 1 }));
  const season = buy(changed(withStable(), ...wins), 'improve', 'horses');
  expect(member(season, 'driver')).toMatchObject({ experience: 21, rating: 1 });
  const next = followingSeason(BUILT_IN_GAMES, season, 'Next', seededDice('winter'));
  expect(entry(next)).toMatchObject({
    driverName: member(season, 'driver').name,
    ratings: { driver: 1, horses: 0 },
  });
  expect(treasuryOf(next, 'red')).toBe(40);
});

test('computer teams spend, and never more than they have', () => {
  const season = raced(withStable({ player: 'drilled' }), 'spending');
  expect(season.dealings.length).toBeGreaterThan(2);
  for (const { id } of season.teams) expect(treasuryOf(season, id)).toBeGreaterThanOrEqual(0);
});

describe('balance', () => {
  function circus(games, ratings) {
    const [red, ...rest] = chariots.scenarios[0].setup.entrants;
    const entrants = [{ ...red, ratings: { horses: 0, driver: 0, car: 0, ...ratings } }, ...rest];
    const players = Object.fromEntries(entrants.map(({ id }) => [id, 'drilled']));
    return simulate(chariots, {
      start: startingState(chariots, { setup: { entrants } }),
      players,
      seed: 'balance',
      from: 0,
      games,
    });
  }

  test('between equal drivers, pole wins under 45% and the last starter over 11%', () => {
    const { stats, games } = circus(10_000);
    expect(stats.winsFromPole / games).toBeLessThan(0.45);
    expect(stats.winsFromLast / games).toBeGreaterThan(0.11);
  });

  test.each(['horses', 'driver', 'car'])('%s at +1 wins measurably more', (rating) => {
    const { wins, games } = circus(6000, { [rating]: 1 });
    expect(wins.red / games).toBeGreaterThan(0.25 + 3 * Math.sqrt((0.25 * 0.75) / games));
  });

  test('money does not snowball: over 20 seasons the best team averages at most 12 titles', () => {
    const bests = Array.from({ length: 5 }, (_, history) => {
      const titles = {};
      let season = withStable({ player: 'drilled' });
      for (let year = 0; year < 20; year++) {
        season = raced(season, `${history}/${year}`);
        const { id } = standingsOf(season)[0].team;
        titles[id] = (titles[id] ?? 0) + 1;
        season = followingSeason(BUILT_IN_GAMES, season, 'Next', seededDice(`${history}/${year}`));
      }
      return Math.max(...Object.values(titles));
    });
    expect(bests.reduce((sum, best) => sum + best) / bests.length).toBeLessThanOrEqual(12);
  });
});
