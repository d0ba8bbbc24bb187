import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableOf } from '@shared/season/running/title';
import { stableAt, treasuryOf } from '@shared/season/stable/condition';
import { library } from '../support/library';

const TEAMS = ['red', 'white', 'blue'];
const RACES = [1, 2, 3];

async function opened({ ask }, plan) {
  let open = await ask('season.create', { seed: 'corrections', races: RACES.length, ...plan });
  return {
    now: () => open,
    change: async (change) => (open = await ask('season.change', { ...open.item, change })),
    run: async (seed) => (open = await ask('season.runRace', { ...open.item, seed })),
  };
}

test('any order of results, corrections and take-backs leaves the books as the final facts would', async () => {
  const home = library();
  const finishes = fc
    .tuple(
      fc.shuffledSubarray(TEAMS, { minLength: 1 }),
      fc.constantFrom([1, 2, 3], [1, 1, 3], [2, 3, 7], [1, null, 2]),
    )
    .map(([teams, places]) => teams.map((team, at) => ({ team, place: places[at], remark: 'DNF' })));
  const race = fc.constantFrom(...RACES);
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.record({ type: fc.constant('enterResult'), race, finishes }) },
    { weight: 1, arbitrary: fc.record({ type: fc.constant('clearResult'), race }) },
    {
      weight: 1,
      arbitrary: fc.record({ type: fc.constant('editRace'), race, purse: fc.constantFrom([9, 6], [5, 20]) }),
    },
    { weight: 1, arbitrary: fc.constant('run') },
  );
  const books = ({ item, season }) => ({
    summary: [item.summary, item.finished],
    table: tableOf(season).map(({ team, ...row }) => ({ ...row, team: team.id })),
    treasuries: TEAMS.map((team) => treasuryOf(season, team)),
    cars: stableAt(season).flatMap(({ role, damaged }) => (role === 'car' ? [damaged] : [])),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 10 }), fc.boolean(), async (steps, stable) => {
      const plan = { teams: TEAMS.map((name) => ({ name, player: 'human' })), stable };
      const [wandering, direct] = [await opened(home, plan), await opened(home, plan)];
      for (const [at, change] of steps.entries()) {
        if (change !== 'run') await wandering.change(change);
        else if (!wandering.now().item.finished) await wandering.run(`${at}`);
      }
      for (const { id, purse, results } of wandering.now().season.races) {
        await direct.change({ type: 'editRace', race: id, purse });
        if (results.length > 0) await direct.change({ type: 'enterResult', race: id, finishes: results });
      }
      expect(books(wandering.now())).toEqual(books(direct.now()));
    }),
    { seed: 16, numRuns: 25 },
  );
  expect((await home.ask('library.check', {})).problems).toEqual([]);
});

test('a corrected race names its new winner everywhere, and one saved unchanged is not corrected', async () => {
  const home = library();
  const season = await opened(home, {});
  const { matchId: id, results } = (await season.run('first')).season.races[0];
  const enter = (finishes) => season.change({ type: 'enterResult', race: 1, finishes });
  const played = await home.ask('match.open', { id });

  expect((await enter(results)).season.races[0].source).toBe('computer');
  const last = season.now().season.teams.find((team) => team.id === results.at(-1).team);
  await enter([
    { team: last.id, place: 1 },
    { team: results[0].team, place: null, remark: 'DSQ' },
  ]);
  const verdict = `The result has been corrected: ${last.name} wins.`;
  const { item, overruling } = await home.ask('match.open', { id });
  expect([item.summary, overruling.text, overruling.places[0].side.id]).toEqual([verdict, verdict, last.id]);
  const { text } = await home.ask('report.text', { id });
  expect(text).toContain(verdict);
  expect(text).toMatch(new RegExp(`1st *\\| *${last.name}`));

  await enter(results);
  expect(await home.ask('match.open', { id })).toMatchObject({
    overruling: null,
    item: { summary: played.item.summary },
  });
});

test('the computer drives a person’s team at its rivals’ level, and forecasts it as their equal', async () => {
  const home = library();
  const season = await opened(home, {});
  const { sides } = await home.ask('season.chances', season.now().item);
  for (const { chance, margin } of sides) expect(Math.abs(chance - 0.25)).toBeLessThan(2 * margin);
  const { seats } = await home.ask('match.open', { id: (await season.run('level')).season.races[0].matchId });
  expect(Object.values(seats).map(({ player }) => player)).toEqual(Array(4).fill('recruit'));
});
