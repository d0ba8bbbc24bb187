import { describe, expect, test } from 'vitest';
import { scriptedDice, seededDice } from '@shared/core/dice/dice';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { careerOf } from '@shared/season/bouts/careers';
import { pairingFor } from '@shared/season/running/bout-day';
import { changeSeason } from '@shared/season/running/changes';
import { followingGames, newGames, recruits } from '@shared/season/running/fighter-entry';
import { tableOf } from '@shared/season/running/title';
import { nextRace, teamOf } from '@shared/season/season';

function games(format, count, mortal = true) {
  const plan = { name: 'Games', games: { rules: 'gladiators', format, mortal }, options: {} };
  return newGames(
    BUILT_IN_GAMES,
    { ...plan, entries: recruits(BUILT_IN_GAMES, 'gladiators', count) },
    seededDice('draw'),
  );
}

const teamsIn = (race) => race.tie.corners.map(({ team }) => team);

/** Types in a win for one corner. `faces` are the dice for the loser's life. */
function won(season, race = nextRace(season), { by = 0, harms = ['unhurt', 'hurt'], faces = [] } = {}) {
  const [winner, loser] = by === 0 ? teamsIn(race) : teamsIn(race).reverse();
  const finishes = [winner, loser].map((team, at) => ({ team, place: at + 1, harm: harms[at] }));
  return changeSeason(
    BUILT_IN_GAMES,
    season,
    { type: 'enterResult', race: race.id, finishes },
    scriptedDice(faces),
  );
}

function finished(from) {
  let season = from;
  while (nextRace(season)) season = won(season);
  return season;
}

describe.each([2, 3, 5, 8, 11, 16])('with %i fighters', (count) => {
  test('a league has everyone meet everyone once, and nobody twice in a day', () => {
    const { races } = games('league', count);
    expect(new Set(races.map((race) => teamsIn(race).sort().join())).size).toBe((count * (count - 1)) / 2);
    expect(
      new Set(races.flatMap((race) => teamsIn(race).map((team) => `${race.tie.round} ${team}`))).size,
    ).toBe(2 * races.length);
  });

  test('a knockout ends with one champion, who heads the table', () => {
    const season = finished(games('knockout', count));
    expect(season.races).toHaveLength(count - 1);
    expect(tableOf(season).filter(({ title }) => title === 'clinched')).toMatchObject([
      { rank: 1, team: { id: season.races.at(-1).results[0].team } },
    ]);
  });
});

test('a bad wound is carried into one bout, and three wins make a veteran', () => {
  let season = games('knockout', 16);
  const [hero] = teamsIn(season.races[0]);
  const entered = () =>
    pairingFor(
      BUILT_IN_GAMES,
      season,
      season.races.findLast((race) => teamsIn(race).includes(hero)),
    ).corners[0].fighters[0];
  season = won(season, season.races[0], { harms: ['wounded', 'hurt'] });
  while (nextRace(season).tie.round < 1) season = won(season);
  expect(entered()).toMatchObject({ carried: 1, profile: { veteran: false } });
  while (nextRace(season).name !== 'Final') season = won(season);
  expect(entered()).toMatchObject({ carried: 0, profile: { veteran: true } });
});

test('a fighter who is refused mercy gives walkovers, until the result is corrected', () => {
  const start = games('league', 4);
  const [race] = start.races;
  const loser = teamOf(start, teamsIn(race)[1]);
  const died = won(start, race, { harms: ['unhurt', 'down'], faces: [1, 3] });
  expect(careerOf(died, loser).dead).toBe(true);
  expect(died.races.filter(({ source }) => source === 'walkover')).toHaveLength(2);
  expect(
    followingGames(BUILT_IN_GAMES, finished(died), 'Next', seededDice('next')).teams.map(({ name }) => name),
  ).not.toContain(loser.name);

  const spared = won(died, race, { harms: ['unhurt', 'down'] });
  expect(careerOf(spared, loser)).toMatchObject({ dead: false, carried: 1 });
  expect(spared.races.filter(({ source }) => source)).toHaveLength(1);
});

test('a correction that would undo a later bout is refused, and so is a draw in a knockout', () => {
  const season = finished(games('knockout', 4));
  expect(() => won(season, season.races[0], { by: 1 })).toThrow(/has since fought in Final/);
  const finishes = teamsIn(season.races[2]).map((team) => ({ team, place: 1 }));
  expect(() =>
    changeSeason(BUILT_IN_GAMES, season, { type: 'enterResult', race: 3, finishes }, seededDice('x')),
  ).toThrow(/needs a winner/);
});
