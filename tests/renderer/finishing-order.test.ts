import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FINISHED, UNRECORDED, withStatus } from '@renderer/features/season/finishing-order';
import { placeClash } from '@shared/season/running/results';
import {
  finishersOf,
  finishesOf,
  gapsIn,
  withPlace,
} from '../../src-renderer/features/season/finishing-order';
import { changed, result, seasonOf } from '../support/seasons';

function formFor(places) {
  const season = changed(seasonOf(), result(1, places));
  const [race] = season.races;
  return { rows: finishersOf(season, race), gaps: gapsIn(race.results.map(({ place }) => place)) };
}
const placesIn = ({ rows, gaps }) =>
  Object.fromEntries(finishesOf(rows, gaps).map((it) => [it.team, it.place]));
const typing = (form, id, place) =>
  withPlace(
    form.rows,
    form.gaps,
    form.rows.find(({ team }) => team.id === id),
    place,
  );

const results = fc
  .dictionary(fc.constantFrom('red', 'white', 'blue', 'green'), fc.option(fc.integer({ min: 1, max: 8 })), {
    minKeys: 1,
    noNullPrototype: true,
  })
  .filter((places) => !placeClash(Object.values(places).map((place) => ({ place }))));

test('any result that is opened and saved is the same, gaps and dead heats included', async () => {
  await fc.assert(
    fc.property(results, (places) => void expect(placesIn(formFor(places))).toEqual(places)),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  [{ red: 1, blue: 2 }, 'blue', 5, { red: 1, blue: 5 }],
  [{ red: 1, blue: 2 }, 'red', 3, { red: 3, blue: 2 }],
  [{ red: 1, blue: 2, green: 3 }, 'green', 1, { green: 1, red: 2, blue: 3 }],
  [{ red: 1, blue: 2, green: 3 }, 'red', 3, { blue: 1, green: 2, red: 3 }],
  [{ red: 2, blue: 6 }, 'white', 4, { red: 2, white: 4, blue: 6 }],
])('in %j, typing %s as %i', (before, team, place, after) => {
  expect(placesIn(typing(formFor(before), team, place))).toEqual(after);
});

test('a typed place never leaves two places overlapping', async () => {
  await fc.assert(
    fc.property(results, fc.integer({ min: 1, max: 8 }), (places, place) => {
      const { rows, gaps } = typing(formFor(places), 'red', place);
      expect(placeClash(finishesOf(rows, gaps))).toBeNull();
    }),
    { seed: 2, numRuns: 200 },
  );
});

test('a wrecked team goes below the finishers, and comes back as the last of them', () => {
  const row = (id, status) => ({ team: { id }, status, level: false });
  const order = (rows) => rows.map(({ team }) => team.id);
  const rows = [row('red', FINISHED), row('blue', FINISHED), row('white', 'DNF'), row('green', UNRECORDED)];
  const wrecked = withStatus(rows, rows[0], 'Wreck');
  expect(order(wrecked)).toEqual(['blue', 'red', 'white', 'green']);
  expect(order(withStatus(wrecked, wrecked[2], FINISHED))).toEqual(['blue', 'white', 'red', 'green']);
});
