import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { tableOf } from '@shared/season/running/title';
import { titleChances } from '@shared/season/running/title-chances';
import { isEntered } from '@shared/season/season';
import { runningTotals, standingsOf } from '@shared/season/standings';
import { changed, result, seasonOf } from '../../support/seasons';

const lines = (season) => standingsOf(season).map(({ rank, team, points }) => `${rank} ${team.id} ${points}`);
const rowOf = (season, id) => tableOf(season).find(({ team }) => team.id === id);
const opening = (team, amount) => ({ type: 'adjust', team, amount, reason: 'Earlier races', opening: true });

describe('denarii', () => {
  test('a wreck earns nothing, and whoever comes third because of it earns five', () => {
    expect(lines(changed(seasonOf(), result(1, { red: 1, white: null, blue: 2, green: 3 })))).toEqual([
      '1 red 20',
      '2 blue 10',
      '3 green 5',
      '4 white 0',
    ]);
  });

  test('teams that share a place split the purses that they cover', () => {
    expect(lines(changed(seasonOf(), result(1, { red: 1, white: 1, blue: 3, green: 3 })))).toEqual([
      '1 red 15',
      '1 white 15',
      '3 blue 2.5',
      '3 green 2.5',
    ]);
  });

  test('thirds add up to whole denarii', () => {
    const threeWay = [1, 2, 3].map((race) => result(race, { red: 1, white: 1, blue: 1 }));
    expect(lines(changed(seasonOf(), ...threeWay, opening('green', 35)))[3]).toBe('4 green 35');
  });

  test('countback runs through places that pay nothing, and is put into words', () => {
    const teams = ['A', 'B', 'C', 'D', 'E'];
    const season = changed(seasonOf({ teams }), result(1, { a: 1, b: 5 }), result(2, { b: 1, a: 4 }));
    expect(lines(season).slice(0, 2)).toEqual(['1 a 20', '2 b 20']);
    expect(rowOf(season, 'b').tieBreak).toBe(
      'Level with A on 20 and on every place above 4th; behind on 4th places, 0 to 1.',
    );
  });

  test('the chart counts an adjustment from the race that it followed', () => {
    const penalty = { type: 'adjust', team: 'red', amount: -5, reason: 'A foul' };
    const season = changed(
      seasonOf(),
      opening('red', 3),
      result(1, { red: 1 }),
      penalty,
      result(2, { red: 2 }),
    );
    expect(runningTotals(season, 2).get('red')).toEqual([3, 18, 28]);
  });

  test.each([
    [{ red: 1, white: 1, blue: 2 }, '2 teams share 1st, so the next place is 3rd, not 2nd'],
    [{ purple: 1 }, 'no team "purple"'],
    [{}, 'at least one team'],
  ])('the result %o is refused', (places, cause) => {
    expect(() => changed(seasonOf(), result(1, places))).toThrow(cause);
  });
});

describe('the sheet’s checks', () => {
  const beforeTheLast = (...changes) => changed(seasonOf({ races: 3 }), ...changes);
  const blueBy20 = beforeTheLast(result(1, { blue: 1, red: 4 }), result(2, { blue: 2, red: 2, green: 1 }));

  test('20 behind, Red can draw level only by winning while Blue earns nothing, and countback decides', () => {
    expect(rowOf(blueBy20, 'blue').points - rowOf(blueBy20, 'red').points).toBe(20);
    expect(rowOf(blueBy20, 'red').title).toBe('possible');
    expect(rowOf(blueBy20, 'red').needs).toBe(
      'Takes the title with a win if Blue fails to finish and Green is 3rd or worse, perhaps on countback. ' +
        'Has at least a share of it with a win if Blue is 4th or worse and Green is 3rd or worse.',
    );
    const ranks = (blue) =>
      ['red', 'blue'].map((id) => rowOf(changed(blueBy20, result(3, { red: 1, blue })), id).rank);
    expect(ranks(3)).toEqual([2, 1]);
    expect(ranks(4)).toEqual([1, 1]);
    expect(ranks(null)).toEqual([1, 2]);
  });

  test('20 behind is out, if countback is already lost', () => {
    const season = beforeTheLast(result(1, { blue: 1, red: 2 }), result(2, { blue: 1, red: 2 }));
    expect([rowOf(season, 'blue').title, rowOf(season, 'red').title]).toEqual(['clinched', 'out']);
  });

  test('a lead of 30 has clinched', () => {
    expect(rowOf(beforeTheLast(result(1, { blue: 1 }), result(2, { blue: 2 })), 'blue').title).toBe(
      'clinched',
    );
  });
});

test('earlier in the season, each team is told the wins that would settle it', () => {
  const season = changed(
    seasonOf({ races: 4 }),
    result(1, { red: 1, blue: 2 }),
    result(2, { red: 1, blue: 3 }),
  );
  expect(rowOf(season, 'red').needs).toBe(
    'Leads by 25, with 40 on offer in 2 races. Winning the next race would settle it.',
  );
  expect(rowOf(season, 'blue').needs).toBe(
    'Must make up 25 on Red, with 40 on offer in 2 races, and needs others to falter.',
  );
});

test('a result that would leave two teams level on everything is said to share the title', () => {
  const season = changed(seasonOf({ teams: ['Red', 'Blue'], races: 2 }), result(1, { blue: 1, red: 2 }));
  expect(rowOf(season, 'red').needs).toBe(
    'Takes the title with a win if Blue fails to finish. Has at least a share of it with a win.',
  );
  const wrecked = changed(season, result(1, { blue: 1, red: null }));
  expect(rowOf(wrecked, 'red').needs).toBe('Can only share the title, with a win if Blue fails to finish.');
});

test('a team is out if the place that would save it can be had only behind its rival', () => {
  const season = changed(
    seasonOf({ teams: ['Red', 'Blue'], races: 1, purse: [10, 15] }),
    opening('blue', 12),
  );
  expect(tableOf(season).map(({ title }) => title)).toEqual(['clinched', 'out']);
});

/** Every way that these teams can finish, with wrecks and dead heats. */
function everyResult(teams) {
  const levels = teams.reduce(
    (all) => all.flatMap((sofar) => [null, ...teams.keys()].map((level) => [...sofar, level])),
    [[]],
  );
  const placings = levels.map((level) =>
    level.map((own) =>
      own === null ? null : 1 + level.filter((other) => other !== null && other < own).length,
    ),
  );
  return [...new Map(placings.map((places) => [places.join(), places])).values()].map((places) =>
    teams.map((team, index) => ({ team, place: places[index], remark: null })),
  );
}

const IDS = ['a', 'b', 'c'];
const anySeason = fc
  .record({
    purse: fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 1, maxLength: 4 }),
    run: fc.array(fc.constantFrom(...everyResult(IDS)), { minLength: 1, maxLength: 4 }),
    absences: fc.array(fc.subarray(IDS, { maxLength: 1 }), { maxLength: 2 }),
    bonus: fc.integer({ min: -2, max: 2 }),
    best: fc.constantFrom(undefined, undefined, 1, 2, 3),
    lowPoint: fc.constantFrom(false, false, true),
    earned: fc.array(fc.constantFrom(0, 0, 0, 1, 2, -1), { minLength: 12, maxLength: 12 }),
    onOffer: fc.constantFrom(0, 0, 0, 1),
  })
  .map(({ purse, run, absences, bonus, best, lowPoint, earned, onOffer }) =>
    changed(
      seasonOf({ teams: ['A', 'B', 'C'], races: run.length + absences.length, purse, best, lowPoint }),
      ...run.map((finishes, index) => ({
        type: 'enterResult',
        race: index + 1,
        finishes: finishes.map((it, at) => ({ ...it, bonus: earned[3 * index + at] })),
      })),
      ...absences.map((absent, index) => ({ type: 'editRace', race: run.length + index + 1, absent })),
      { type: 'regulate', bonus: onOffer },
      ...(bonus ? [opening('b', bonus)] : []),
    ),
  );

/** Those who rank first, worked out afresh from the rulebook's words. */
function leadersOf({ best, lowPoint, adjustments }, races) {
  const keys = IDS.map((id) => {
    const scores = races.map(({ purse, results }) => {
      const { place = null, bonus = 0 } = results.find(({ team }) => team === id) ?? {};
      if (place === null) return (lowPoint ? -4 : 0) + bonus;
      const covered = results.filter((it) => it.place === place).map((_, at) => place + at);
      return (
        covered.reduce((sum, it) => sum + (lowPoint ? -it : (purse[it - 1] ?? 0)), 0) / covered.length + bonus
      );
    });
    const counted = scores.sort((a, b) => b - a).slice(0, best);
    const points = counted.reduce((a, b) => a + b, adjustments.find(({ team }) => team === id)?.amount ?? 0);
    const took = (place) =>
      races.filter(({ results }) => results.some((it) => it.team === id && it.place === place)).length;
    return Math.round(points * 6) * 1000 + took(1) * 100 + took(2) * 10 + took(3);
  });
  return IDS.filter((_, at) => keys[at] === Math.max(...keys));
}

test('clinched, possible and out agree with trying every way that the season could end, however it is scored', async () => {
  const seen = new Set();
  const property = fc.property(anySeason, (season) => {
    const endings = season.races.reduce(
      (all, race) => {
        const entered = season.teams.filter((team) => isEntered(team, race)).map(({ id }) => id);
        const takers = race.bonusOnOffer ? [null, ...entered] : [null];
        const ways = race.source
          ? [race.results]
          : everyResult(entered).flatMap((results) =>
              takers.map((taker) =>
                results.map((it) => (it.team === taker ? { ...it, bonus: race.bonusOnOffer } : it)),
              ),
            );
        return all.flatMap((races) => ways.map((results) => [...races, { purse: race.purse, results }]));
      },
      [[]],
    );
    const firsts = endings.map((races) => leadersOf(season, races));
    for (const { team, title, needs } of tableOf(season)) {
      const won = firsts.filter((ids) => ids.includes(team.id)).length;
      // A team has clinched if it is always first, and with whom it shares that is past changing.
      const racing = (id) => season.races.some((race) => !race.source && !race.absent.includes(id));
      const settled = firsts.every((ids) => ids.length === 1 || !ids.some(racing));
      expect(title).toBe(won === firsts.length && settled ? 'clinched' : won > 0 ? 'possible' : 'out');
      expect(needs ?? '.').toMatch(/\.$/);
      seen.add(`${title} ${season.best > 0} ${season.lowPoint}`);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 400 });
  expect(seen.size).toBe(12);
});

describe('the order of the entry list', () => {
  const reordered = (season, order) => ({
    ...season,
    teams: order.map((index) => season.teams[index]),
    races: season.races.map((race) => ({ ...race, results: race.results.toReversed() })),
  });

  test('changes no standing', async () => {
    const property = fc.property(
      anySeason,
      fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
      (season, order) => {
        expect(tableOf(reordered(season, order))).toEqual(tableOf(season));
      },
    );
    await fc.assert(property, { seed: 8, numRuns: 200 });
  });

  test('changes no team’s chances, which agree with the title', () => {
    const season = changed(
      seasonOf({ races: 3 }),
      result(1, { red: 1, blue: 2, white: 3 }),
      result(2, { blue: 1, red: 2, white: 3 }),
    );
    const byTeam = (chances) => Object.fromEntries(chances.sides.map(({ side, chance }) => [side, chance]));
    const chances = byTeam(titleChances(BUILT_IN_GAMES, season));
    expect(byTeam(titleChances(BUILT_IN_GAMES, reordered(season, [3, 2, 0, 1])))).toEqual(chances);
    expect(chances.green).toBe(0);
    expect(Math.abs(chances.red - chances.blue)).toBeLessThan(0.06);
  });
});
