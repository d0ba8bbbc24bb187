import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { heatsOf, nextStart } from '@shared/season/heats';
import { prepareRace } from '@shared/season/running/race-day';
import { placeClash } from '@shared/season/running/results';
import { isRun } from '@shared/season/season';
import { changed, result, seasonOf } from '../../support/seasons';

const named = (count) => Array.from({ length: count }, (_, at) => `T${at + 1}`);
const inOrder = (race, teams) => result(race, Object.fromEntries(teams.map((team, at) => [team, at + 1])));
const ofHeat = (heat, change) => ({ ...change, heat });
const teamsOf = (heats) => heats.map(({ entries }) => entries.map(({ team }) => team).join(' '));

const seeded = changed(
  seasonOf({ teams: named(7), races: 2, heatSize: 4, purse: [9, 6, 4, 3, 2, 1] }),
  inOrder(1, ['t1', 't2', 't3', 't4', 't5', 't6', 't7']),
);
const afterHeats = changed(
  seeded,
  ofHeat(0, inOrder(2, ['t5', 't4', 't1'])),
  ofHeat(1, result(2, { t2: 1, t3: 2, t6: 3, t7: null })),
);

test('heats are dealt by standing, to and fro', () => {
  expect(teamsOf(heatsOf(seeded, seeded.races[1]))).toEqual(['t1 t4 t5', 't2 t3 t6 t7']);
});

test('the final places its finishers, and the rest follow by their places in the heats', () => {
  expect(nextStart(afterHeats, afterHeats.races[1])).toMatchObject({
    label: 'Final',
    teams: ['t5', 't2', 't4', 't3'],
  });
  const { results } = changed(afterHeats, ofHeat('final', result(2, { t3: 1, t4: 2, t5: 3, t2: null })))
    .races[1];
  expect(results.map(({ team, place }) => `${team} ${place}`).join(', ')).toBe(
    't3 1, t4 2, t5 3, t1 4, t6 4, t2 null, t7 null',
  );
});

test('a corrected heat changes who is in the final, until that has been run', () => {
  const correction = ofHeat(0, inOrder(2, ['t1', 't4', 't5']));
  const corrected = changed(afterHeats, correction);
  expect(nextStart(corrected, corrected.races[1]).teams).toEqual(['t1', 't2', 't4', 't3']);
  expect(() => changed(afterHeats, ofHeat('final', inOrder(2, ['t5'])), correction)).toThrow(
    'has gone on since',
  );
});

test.each([
  [ofHeat(0, inOrder(2, ['t2'])), 'T2 is not in'],
  [ofHeat(2, inOrder(2, ['t2'])), 'no such heat'],
  [ofHeat('final', inOrder(2, ['t2'])), 'no final until its heats'],
])('a result for the wrong start is refused', (change, cause) => {
  expect(() => changed(seeded, change)).toThrow(cause);
});

test('however large the field and whoever wrecks, no start is overfull, and the result has everyone once', () => {
  const anyField = [fc.integer({ min: 4, max: 40 }), fc.integer({ min: 3, max: 12 }), fc.nat(), fc.nat(9)];
  const property = fc.property(...anyField, (count, heatSize, seed, danger) => {
    const dice = seededDice(`${seed}`);
    let season = seasonOf({ teams: named(count), races: 1, heatSize });
    while (!isRun(season.races[0])) {
      const { heat, label, teams } = nextStart(season, season.races[0]);
      expect(teams.length).toBeGreaterThan(1);
      expect(teams.length).toBeLessThanOrEqual(heatSize);
      let place = 0;
      const places = Object.fromEntries(
        teams.map((team) => [team, dice.pick([...Array(10).keys()]) < danger ? null : ++place]),
      );
      season = changed(season, ofHeat(heat ?? (label ? 'final' : undefined), result(1, places)));
    }
    const { results } = season.races[0];
    expect(results.map(({ team }) => team).sort()).toEqual(season.teams.map(({ id }) => id).sort());
    expect(placeClash(results)).toBeNull();
  });
  return fc.assert(property, { seed: 3, numRuns: 60 });
});

test('a grid goes by standing, against it, or by a lot that stays as drawn and differs from race to race', () => {
  const season = changed(seasonOf({ teams: named(6) }), inOrder(1, ['t3', 't1', 't2', 't6', 't5', 't4']));
  const gridOf = (grid, race = 1) => {
    const ruled = changed(season, { type: 'regulate', grid });
    return nextStart(ruled, ruled.races[race]).teams.join(' ');
  };
  expect(gridOf('standing')).toBe('t3 t1 t2 t6 t5 t4');
  expect(gridOf('reversed')).toBe('t4 t5 t6 t2 t1 t3');
  expect(gridOf('lot')).toBe(gridOf('lot'));
  expect(new Set([1, 2, 3].map((race) => gridOf('lot', race))).size).toBe(3);
  const { plan } = prepareRace(
    BUILT_IN_GAMES,
    changed(season, { type: 'regulate', grid: 'reversed' }),
    2,
    'seed',
  );
  expect(plan.setup.entrants[0]).toMatchObject({ id: 't4', gridPlace: 1 });
});
