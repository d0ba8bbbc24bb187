import { expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { hallOfFame } from '@shared/season/hall-of-fame';
import { readPurse } from '@shared/season/purse';
import { followingSeason } from '@shared/season/running/founding';
import { seasonNames, seasonSummary } from '@shared/season/running/summary';
import { standingsOf } from '@shared/season/standings';
import { changed, fieldFor, result, seasonOf } from '../../support/seasons';

const field = (season, index) => fieldFor(season, season.races[index]).entrants.map(({ id }) => id);

test('changing the rules from here on leaves earlier races, and races already run, alone', () => {
  const season = changed(seasonOf({ races: 5 }), result(1, { red: 1 }), result(4, { red: 1 }), {
    type: 'editRace',
    race: 3,
    options: { laps: '3' },
    purse: [50],
    onward: true,
  });
  expect(season.races.map(({ options }) => options.laps)).toEqual([undefined, undefined, 3, undefined, 3]);
  expect(standingsOf(season)[0].points).toBe(40);
  expect(() => changed(season, { type: 'editRace', race: 1, options: { laps: 2 } })).toThrow('has been run');
  expect(() => changed(season, { type: 'editRace', race: 2, options: { laps: 8 } })).toThrow('from 1 to 7');
});

test('teams join, miss races, leave and change their names, and keep their denarii', () => {
  const season = changed(
    seasonOf(),
    result(1, { white: 1 }),
    { type: 'addTeam', team: { name: 'Purple' } },
    { type: 'editRace', race: 2, absent: ['blue'] },
    { type: 'editTeam', team: 'white', changes: { left: true, name: 'Ivory' } },
  );
  expect(field(season, 1)).toEqual(['red', 'green', 'purple']);
  expect(field(season, 2)).toContain('blue');
  expect(standingsOf(season)[0]).toMatchObject({ team: { name: 'Ivory' }, points: 20 });
  expect(() => changed(season, { type: 'removeTeam', team: 'white' })).toThrow('has results');
  expect(() => changed(season, { type: 'addTeam', team: { name: ' RED' } })).toThrow(
    'already a team called Red',
  );
});

test('any name makes a usable team, and no two teams look alike', () => {
  const names = [
    'constructor',
    '__proto__',
    '赤',
    '青',
    'a/b',
    'A b',
    ...Array.from({ length: 34 }, (_, index) => `Team ${index}`),
  ];
  const { teams } = seasonOf({ teams: names });
  expect(new Set(teams.map(({ id }) => id)).size).toBe(40);
  expect(teams.filter(({ id }) => id in {})).toEqual([]);
  expect(new Set(teams.map(({ colour, emblem }) => colour + emblem)).size).toBe(40);
});

test('a field too big for the track races in heats', () => {
  const season = seasonOf({ teams: [...'ABCDEFGHIJKLM'] });
  expect(field(season, 0)).toHaveLength(7);
});

test('the next season has the same calendar and the teams that stayed, with nothing won', () => {
  const last = changed(
    seasonOf({ races: 1 }),
    { type: 'editRace', race: 1, name: 'The Cup' },
    result(1, { red: 1 }),
    {
      type: 'editTeam',
      team: 'blue',
      changes: { left: true },
    },
  );
  const next = followingSeason(BUILT_IN_GAMES, last, 'Next', seededDice('winter'));
  expect(next.teams.map(({ id }) => id)).toEqual(['red', 'white', 'green']);
  expect(next.races).toMatchObject([{ name: 'The Cup', source: null, results: [] }]);
  expect(() => followingSeason(BUILT_IN_GAMES, next, 'Later', seededDice('winter'))).toThrow(
    'The Cup has still to be run',
  );
  expect(['Summer 1995', 'League'].map((name) => seasonNames(name)(1))).toEqual(['Summer 1996', 'League 2']);
});

test('the hall of fame follows a team through a change of name, and crowns only finished seasons', () => {
  const stored = (id, season) => ({
    ...season,
    id,
    name: `Year ${id}`,
    teams: season.teams.map((team, career) => ({ ...team, career })),
  });
  const first = changed(
    seasonOf({ races: 2 }),
    result(1, { red: 1, blue: 2 }),
    result(2, { red: 1, blue: null }),
  );
  const second = changed(
    seasonOf(),
    { type: 'editTeam', team: 'red', changes: { name: 'Scarlet' } },
    result(1, { blue: 1, red: 3 }),
  );
  const hall = hallOfFame([stored(1, first), stored(2, second)]);
  expect(hall.champions).toMatchObject([
    { season: 'Year 1', teams: [{ name: 'Red' }], score: '40 denarii, by 30' },
  ]);
  expect(hall.teams).toMatchObject([
    { name: 'Scarlet', titles: 1, wins: 2, podiums: 3, starts: 3, points: 45 },
    { name: 'Blue', titles: 0, wins: 1, wrecks: 1 },
  ]);
  expect(hall.records).toContainEqual(
    expect.objectContaining({ title: 'Longest winning run', figure: '2 races' }),
  );
});

test('an old season can be no more than its final totals', () => {
  const noRaces = { type: 'removeRace', race: 1 };
  expect(() => changed(seasonOf({ races: 1 }), noRaces)).toThrow('at least one race');
  const total = { type: 'adjust', team: 'blue', amount: 85, reason: 'Final total', opening: true };
  const season = changed(seasonOf({ races: 1 }), total, noRaces);
  expect(seasonSummary(season)).toBe('Blue is champion, with 85 denarii');
  expect(hallOfFame([{ ...season, id: 1 }]).teams).toMatchObject([{ name: 'Blue', titles: 1 }]);
  expect(followingSeason(BUILT_IN_GAMES, season, 'Next', seededDice('winter')).races).toHaveLength(7);
});

test('a purse is read as people write it', () => {
  expect(['20,10,5', '20 / 10 / 5', ' 20, 10 5 '].map(readPurse)).toEqual(Array(3).fill([20, 10, 5]));
  for (const bad of ['', '20,,5', '20,-1', 'ten']) expect(() => readPurse(bad)).toThrow('is not a prize');
});
