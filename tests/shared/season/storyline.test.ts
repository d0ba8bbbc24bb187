import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { followingSeason } from '@shared/season/running/founding';
import { prepareRace } from '@shared/season/running/race-day';
import { raceChances } from '@shared/season/running/title-chances';
import { nextRace, seasonSchema } from '@shared/season/season';
import { stableAt, treasuryOf } from '@shared/season/stable/condition';
import { offersFor } from '@shared/season/stable/market';
import { standingsOf } from '@shared/season/standings';
import { culpritsIn } from '@shared/season/storyline/culprits';
import { storySoFar } from '@shared/season/storyline/story-so-far';
import { moneyToWager, oddsAt, placeWager } from '@shared/season/wagers';
import { changed, fieldFor, result, seasonOf } from '../../support/seasons';

const story = (plan) => seasonOf({ story: true, ...plan });
const withEvents = (season, ...events) => changed(season, { type: 'setEvents', events });
const entrant = (season, team) => fieldFor(season, nextRace(season)).entrants.find(({ id }) => id === team);
const driverOf = (season, team) => stableAt(season).find((it) => it.team === team && it.role === 'driver');
const told = (season) =>
  storySoFar(season).flatMap(({ before, during }) => [...before, ...during].map(({ text }) => text));
const wrecking = (race, winner, team, wreckedBy) => ({
  type: 'enterResult',
  race,
  finishes: [
    { team: winner, place: 1 },
    { team, place: null, wreckedBy },
    { team: wreckedBy, place: 2 },
  ],
});

test('the calendar builds to a grand final, which stays last, and the stables are open', () => {
  const season = changed(story(), { type: 'addRace' });
  expect(season.races.map(({ purse }) => purse[0])).toEqual([20, 20, 30, 20, 30, 20, 20, 40]);
  expect(season.races.at(-1)).toMatchObject({ name: 'The Grand Final', options: { laps: 3 } });
  expect(story({ options: { laps: 6 } }).races.at(-1).options).toEqual({ laps: 7 });
  expect([season.stable, treasuryOf(season, 'red')]).toEqual([true, 10]);
});

test('every style is among the drivers, and the computer drives in it', () => {
  const season = story({ player: 'drilled' });
  const { seats } = prepareRace(BUILT_IN_GAMES, season, 1, 'seed').plan;
  expect(new Set(Object.values(seats).map(({ temperament }) => temperament)).size).toBe(3);
  expect(seats.blue.temperament).toBe(driverOf(season, 'blue').style);
});

describe('grudges', () => {
  const heal = (season) => ({
    ...season,
    races: season.races.map((race) => ({
      ...race,
      results: race.results.map((it) => ({ ...it, injury: 0 })),
    })),
  });
  const wronged = heal(changed(withEvents(story()), wrecking(1, 'green', 'blue', 'red')));

  test('a wrecked driver goes for the culprit and not the leader, until he has had his revenge', () => {
    expect([entrant(wronged, 'blue').rival, entrant(wronged, 'white').rival]).toEqual(['red', 'green']);
    const avenged = changed(wronged, wrecking(2, 'green', 'red', 'blue'));
    expect([entrant(avenged, 'blue').rival, driverOf(avenged, 'red').grudge]).toEqual(['green', 'blue']);
    expect(told(avenged).join(' ')).toMatch(
      /He will not forget it.*won for the 2nd time running.*That settles an old score/,
    );
  });

  test('correcting the wreck away takes the grudge with it', () => {
    expect(driverOf(changed(wronged, result(1, { green: 1, blue: 2 })), 'blue').grudge).toBeUndefined();
  });

  test('only an attack in the same turn is to blame', () => {
    const [hit, wreck] = [
      { type: 'attackLanded', chariot: 'red', target: 'blue' },
      { type: 'wrecked', chariot: 'blue' },
    ];
    expect([...culpritsIn([hit, wreck])]).toEqual([['blue', 'red']]);
    expect([...culpritsIn([hit, { type: 'driverDone' }, wreck])]).toEqual([]);
  });
});

describe('events', () => {
  const card = {
    title: 'Oats',
    text: '{rival} has oats for {team}.',
    choices: [
      {
        label: 'Buy',
        effect: { text: '{team} bought oats.', money: -25, horses: 1, rivalDriver: -1, grudge: true },
      },
      { label: 'Starve', effect: { text: '{team} went without.', car: -1 } },
    ],
  };
  const before = changed(withEvents(story(), card), result(1, { red: 1, blue: 2 }));
  const answer = (team, choice) => ({ type: 'answerEvent', race: 2, team, choice });

  test('a choice moves money and ratings for one race, and never the standings', () => {
    expect(before.races[1].incidents[0].card.text).toBe('Blue has oats for Red.');
    const after = changed(before, answer('red', 0));
    expect([treasuryOf(after, 'red'), standingsOf(after)[0].points]).toEqual([5, 20]);
    expect([entrant(after, 'red').ratings.horses, entrant(after, 'blue').ratings.driver]).toEqual([1, -1]);
    expect(driverOf(after, 'blue').grudge).toBe('red');
    expect(entrant(changed(after, result(2, { red: 1 })), 'red').ratings.horses).toBe(0);
    expect(seasonSchema.parse(after)).toEqual(after);
  });

  test('it cannot be made twice or without the money, and is the last if it is not made at all', () => {
    expect(() => changed(before, answer('red', 1), answer('red', 0))).toThrow('no such choice');
    expect(() => changed(before, answer('blue', 0))).toThrow('Blue has only 20 denarii');
    expect(prepareRace(BUILT_IN_GAMES, before, 2, 'seed').plan.setup.entrants[0].ratings.car).toBe(-1);
  });

  test('correcting the result draws no new event', () => {
    expect(changed(before, result(1, { green: 1 })).races[1].incidents).toEqual(before.races[1].incidents);
  });
});

test('wagers pay at their odds, follow corrections, and touch neither standings nor treasuries', () => {
  const staked = placeWager(withEvents(story()), 1, { team: 'red', stake: 40, odds: 3.5 });
  const moneyAfter = (places) => moneyToWager(changed(staked, result(1, { red: 1 }), result(1, places)));
  expect([
    moneyToWager(staked),
    moneyAfter({ red: 1 }),
    moneyAfter({ red: 1, blue: 1 }),
    moneyAfter({ blue: 1 }),
  ]).toEqual([60, 200, 130, 60]);
  const won = changed(staked, result(1, { red: 1 }));
  expect([standingsOf(won)[0].points, treasuryOf(won, 'red')]).toEqual([20, 30]);
  expect(() => placeWager(staked, 1, { team: 'blue', stake: 61, odds: 2 })).toThrow('only 60 denarii');
  expect(() => placeWager(won, 1, { team: 'red', stake: 1, odds: 2 })).toThrow('has begun');
  expect([0.25, 0.99, 0].map(oddsAt)).toEqual([3.6, 1.1, 50]);
});

const leaving = (team) => ({ type: 'editTeam', team, changes: { left: true } });

test('the stake on a team that leaves the season comes back, and a wager that it has lost stays lost', () => {
  const lost = changed(
    placeWager(withEvents(story()), 1, { team: 'red', stake: 10, odds: 3 }),
    result(1, { blue: 1 }),
  );
  const staked = placeWager(lost, 2, { team: 'red', stake: 40, odds: 3 });
  expect(moneyToWager(changed(staked, leaving('red'), result(2, { blue: 1 })))).toBe(90);
});

test('champions who leave do not hand their title to the runners-up', () => {
  const won = changed(withEvents(story({ races: 1 })), result(1, { red: 1, white: 2, blue: 3, green: 4 }));
  for (const seed of 'abcd') {
    const next = followingSeason(BUILT_IN_GAMES, changed(won, leaving('red')), 'Next', seededDice(seed));
    expect(next.storyline.champions).toEqual(['red']);
    expect(told(next).join(' ')).not.toMatch(/to defend|the champions/);
  }
});

test('better horses shorten the odds', () => {
  const season = story();
  const members = season.members.map((it) =>
    it.team === 'blue' && it.role === 'horses' ? { ...it, rating: 1 } : it,
  );
  const [favourite] = raceChances(BUILT_IN_GAMES, { ...season, members }, 7).sides.sort(
    (a, b) => b.chance - a.chance,
  );
  expect(favourite.side).toBe('blue');
});

test('over a winter drivers age and retire, and the last team is helped and hires the champions’ driver', () => {
  const ages = { red: 22, white: 40, blue: 22, green: 22 };
  const start = withEvents(story({ races: 1 }));
  const members = start.members.map((it) => (it.role === 'driver' ? { ...it, age: ages[it.team] } : it));
  const last = changed({ ...start, members }, result(1, { red: 1, white: 2, blue: 3, green: 4 }));
  const winters = [...'abcdefgh'].map((seed) =>
    followingSeason(BUILT_IN_GAMES, last, 'Next', seededDice(seed)),
  );
  const [star, veteran] = [driverOf(last, 'red'), driverOf(last, 'white')];
  for (const season of winters) {
    expect(season.members.some(({ id }) => id === veteran.id)).toBe(false);
    expect([driverOf(season, 'blue').age, driverOf(season, 'white').age < 24]).toEqual([23, true]);
    expect([treasuryOf(season, 'red'), treasuryOf(season, 'green')]).toEqual([15, 35]);
  }
  const moves = winters.filter((season) => entrant(season, 'green').driverName === star.name);
  expect(moves.length).toBeGreaterThan(2);
  expect(told(moves[0])).toContain(`Green has hired ${star.name} away from Red, the champions.`);
  expect(entrant(moves[0], 'red').driverName).not.toBe('A stable hand');
});

test('a fifth title costs a team its horses, its car and its money', () => {
  let season = withEvents(story({ races: 1 }));
  const horses = [1, 2, 3, 4, 5].map((year) => {
    season = followingSeason(
      BUILT_IN_GAMES,
      changed(season, result(1, { red: 1 })),
      'Next',
      seededDice(`${year}`),
    );
    return entrant(season, 'red').ratings.horses;
  });
  expect(horses).toEqual([0, 0, 0, 0, -1]);
  expect([entrant(season, 'red').ratings.car, treasuryOf(season, 'red')]).toEqual([-1, 0]);
  expect(offersFor(season, 'red').map(({ what }) => what)).not.toContain('improve');
});

test('under the hippodrome’s rules the races tour the tracks, and a wreck on screen names its culprit', () => {
  const season = story({ rules: 'hippodrome' });
  expect(new Set(season.races.map(({ options }) => options.track)).size).toBe(5);
  expect([
    ...culpritsIn([
      { type: 'wrecked', chariot: 'blue', by: 'red' },
      { type: 'wrecked', chariot: 'red', by: null },
    ]),
  ]).toEqual([['blue', 'red']]);
});

test('a rule changed from here on leaves each later race its own track and length', () => {
  const season = story({ rules: 'hippodrome' });
  const options = { ...season.races[1].options, combat: false };
  const { races } = changed(season, { type: 'editRace', race: 2, options, onward: true });
  expect(races.slice(1).map((race) => race.options)).toEqual(
    season.races.slice(1).map((race) => ({ ...race.options, combat: false })),
  );
});
