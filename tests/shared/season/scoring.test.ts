import { describe, expect, test } from 'vitest';
import { careerPage } from '@shared/season/career-page';
import { factionStandings } from '@shared/season/factions';
import { ratingsOf } from '@shared/season/ratings';
import { tableOf } from '@shared/season/running/title';
import { scoresheetOf } from '@shared/season/scoresheet';
import { treasuryOf } from '@shared/season/stable/condition';
import { runningTotals, standingsOf } from '@shared/season/standings';
import { changed, result, seasonOf } from '../../support/seasons';

const lines = (season) => standingsOf(season).map(({ team, points }) => `${team.id} ${points}`);
const dropsOf = (season, team) =>
  [...scoresheetOf(season)].flatMap(([race, scores]) => (scores.get(team).dropped ? [race] : []));
const needsOf = (season, id) => tableOf(season).find(({ team }) => team.id === id).needs;
const withBonus = (change, team, bonus) => ({
  ...change,
  finishes: change.finishes.map((it) => (it.team === team ? { ...it, bonus } : it)),
});

describe('the best two of four', () => {
  const season = changed(
    seasonOf({ teams: ['Red', 'Blue', 'Green'], races: 4, best: 2 }),
    result(1, { red: 1, blue: 2, green: 3 }),
    withBonus(result(2, { red: 3, blue: 2, green: 1 }), 'red', 1),
    result(3, { red: 2, blue: 1 }),
    { type: 'editTeam', team: 'red', changes: { faction: 'North' } },
    { type: 'editTeam', team: 'green', changes: { faction: 'North' } },
  );

  test('the worst race is dropped with its bonus: a missed one first, and of two alike the later', () => {
    expect(lines(season)).toEqual(['blue 30', 'red 30', 'green 25']);
    expect(['red', 'blue', 'green'].map((team) => dropsOf(season, team))).toEqual([[2], [2], [3]]);
    expect(runningTotals(season, 3).get('red')).toEqual([0, 20, 26, 30]);
  });

  test('a faction and a treasury count every race', () => {
    expect(factionStandings(season)).toEqual([{ rank: 1, faction: 'North', points: 61 }]);
    expect(treasuryOf(season, 'red')).toBe(36);
  });

  test('a new purse reaches the races already run, and can leave the rest alone', () => {
    const after = changed(season, {
      type: 'regulate',
      best: null,
      purse: { prizes: [3, 2, 1], races: 'run' },
    });
    expect(lines(after)).toEqual(['blue 7', 'red 7', 'green 4']);
    expect(after.races.at(-1).purse).toEqual([20, 10, 5]);
  });
});

describe('low-point scoring', () => {
  const season = changed(
    seasonOf({ races: 4, lowPoint: true }),
    result(1, { red: 1, white: 2, blue: 2, green: null }),
    result(2, { white: 1, red: 2, green: 3 }),
  );

  test('a dead heat scores the average, and a wreck or an absence one more than the entries', () => {
    expect(lines(season)).toEqual(['red 3', 'white 3.5', 'blue 7.5', 'green 8']);
    expect(needsOf(season, 'white')).toBe('Must make up 0.5 on Red, with 2 races to come.');
  });

  test('a penalty and an opening balance add to the score, and a bonus takes from it', () => {
    const adjust = (team, amount, opening) => ({ type: 'adjust', team, amount, reason: 'Why', opening });
    const after = changed(season, adjust('red', -2), adjust('blue', 4, true), adjust('green', 1));
    expect(lines(after)).toEqual(['white 3.5', 'red 5', 'green 7', 'blue 11.5']);
  });

  test('the discard is the highest score', () => {
    expect(lines(changed(season, { type: 'regulate', best: 1 }))).toEqual([
      'red 1',
      'white 1',
      'blue 2.5',
      'green 3',
    ]);
  });
});

test('a bonus on offer keeps a title open, and is named in what a team needs', () => {
  const start = seasonOf({ teams: ['Red', 'Blue'], races: 2 });
  const season = changed(start, withBonus(result(1, { red: 1 }), 'red', 1));
  expect(tableOf(season).map(({ title }) => title)).toEqual(['clinched', 'out']);
  expect(needsOf(changed(season, { type: 'regulate', bonus: 2 }), 'blue')).toBe(
    'Depends on who has the bonus. With it: Takes the title with a win if Red fails to finish.',
  );
});

describe('careers', () => {
  const stored = (id, ...results) => {
    const season = changed(seasonOf({ teams: ['Red', 'Blue', 'Green'], races: results.length }), ...results);
    return { ...season, id, teams: season.teams.map((team, career) => ({ ...team, career })) };
  };
  const absent = {
    type: 'enterResult',
    race: 2,
    finishes: [
      { team: 'red', place: 1 },
      { team: 'green', place: 2 },
      { team: 'blue', place: null, remark: 'DNS' },
    ],
  };
  const seasons = [
    stored(1, result(1, { red: 1, blue: 2, green: 3 }), absent),
    stored(2, result(1, { blue: 1, red: null, green: null }), result(2, { red: 1, blue: 2, green: 3 })),
    { ...stored(3, result(1, { green: 1, red: 2 })), official: false },
  ];

  test('head to head counts the races that both started, over the seasons that count', () => {
    const { rivals, races } = careerPage(seasons, 'team', '0');
    expect(rivals.map(({ name, ahead, behind, level }) => [name, ahead, behind, level])).toEqual([
      ['Green', 3, 0, 1],
      ['Blue', 2, 1, 0],
    ]);
    expect(races.map(({ place }) => place)).toEqual([1, 1, null, 1]);
  });

  test('a rating carries from season to season, and follows results', () => {
    const [first, second, wreck, last] = careerPage(seasons, 'team', '0').races.map(({ rating }) => rating);
    expect([first > 1000, second > first, wreck < second, last > wreck]).toEqual([true, true, true, true]);
    const { team } = ratingsOf(seasons);
    expect(team[0]).toBe(last);
    expect(team[2]).toBeLessThan(Math.min(team[0], team[1]));
  });
});
