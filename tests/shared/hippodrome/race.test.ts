import { describe, expect, test } from 'vitest';
import { scriptedDice, seededDice } from '@shared/core/dice/dice';
import { oddsOf } from '@shared/core/dice/odds';
import { positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import { resolveOptions } from '@shared/core/options';
import { evolveAll, playOut } from '@shared/core/rules/play';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { hippodrome as rules } from '@shared/games/hippodrome';
import { dangerOf } from '@shared/games/hippodrome/dangers';
import { meanLengths, mishapChance } from '@shared/games/hippodrome/estimates';
import { controlFate, groundMade } from '@shared/games/hippodrome/forecast';
import { TEAM_COLOURS } from '@shared/kit/liveries';
import { playerIn } from '@shared/players/levels';
import { simulate } from '@shared/players/simulate';
import { chariotOf } from '@shared/racing/pack';
import { newSeason } from '@shared/season/running/founding';
import { startsFromGrid } from '@shared/season/running/race-day';
import { fractions } from '../../support/matches';

const HOME = 8;
const started = (options = {}, entrants = TEAM_COLOURS.slice(0, 4)) =>
  startingState(rules, { setup: { entrants }, options: { weather: 'fair', ...options } });

/** The named teams at the start of a leg, each as [row, lane, more]. */
function field(leg, teams, options = {}) {
  const race = started(
    options,
    TEAM_COLOURS.filter(({ id }) => id in teams),
  );
  const stations = Object.entries(teams).map(([id, [row, lane, more]]) => ({
    id,
    row,
    lane,
    wind: 4,
    damage: 0,
    wrecked: false,
    ...more,
  }));
  return evolveAll(rules, race, rules.edit(race, { type: 'arrange', leg, stations }).events);
}

/** Plays out the leg with these orders, each [pace, lane], and these faces. */
function playLeg(from, orders, faces) {
  const [dice, events] = [scriptedDice(faces), []];
  let race = from;
  while (['orders', 'run'].includes(race.phase)) {
    const side = rules.pending(race).sides?.[0];
    const [pace = 'hold', lane = side && chariotOf(race, side).lane] = orders[side] ?? [];
    const next = side
      ? rules.decide(race, { type: 'drive', side, pace, lane }, dice).events
      : rules.step(race, dice);
    events.push(...next);
    race = evolveAll(rules, race, next);
  }
  return { race, events, ...Object.fromEntries(race.chariots.map((it) => [it.id, it])) };
}

const odds = (name, given) => {
  const { parameters, run } = rules.tests[`hippodrome.${name}`];
  return fractions(oddsOf((dice) => run(resolveOptions(parameters, given), dice)));
};

describe('pace and wind', () => {
  test.each([
    { pace: 'ease', wind: 4, face: 2, row: 0, left: 5 },
    { pace: 'ease', wind: 4, face: 3, row: 1, left: 5 },
    { pace: 'hold', wind: 4, face: 3, row: 1, left: 4 },
    { pace: 'hold', wind: 4, face: 4, row: 2, left: 4 },
    { pace: 'whip', wind: 4, face: 4, row: 3, left: 2 },
    { pace: 'whip', wind: 1, face: 1, row: 2, left: 0 },
    { pace: 'hold', wind: 0, face: 5, row: 1, left: 0 },
  ])(
    '$pace with $wind wind and a $face makes $row lengths, and leaves $left',
    ({ pace, wind, face, row, left }) => {
      const { red } = playLeg(field(2, { red: [0, 1, { wind }], white: [0, 4] }), { red: [pace] }, [face, 1]);
      expect(red).toMatchObject({ row, wind: left });
    },
  );

  test('blown horses cannot be whipped on', () => {
    const race = field(2, { red: [0, 1, { wind: 0 }], white: [0, 4] });
    const order = { type: 'drive', side: 'red', pace: 'whip', lane: 1 };
    expect(rules.decide(race, order, scriptedDice([])).refusal.code).toBe('no-wind');
  });

  test.each([
    ['fair', 5],
    ['gale', 6],
  ])('a follower saves wind in %s weather, and cannot pass through', (weather, wind) => {
    const { white } = playLeg(field(2, { red: [1, 2], white: [0, 2] }, { weather }), {}, [1, 6]);
    expect(white).toMatchObject({ row: 1, wind });
  });

  test.each([
    [{}, 0, 5],
    [{}, 1, 7],
    [{ weather: 'heat' }, 0, 3],
    [{ track: 'antioch', laps: 3 }, 0, 10],
    [{ track: 'camulodunum' }, 0, 4],
    [{ track: 'camulodunum', weather: 'heat' }, -1, 1],
  ])('with %o, horses of %i start with %i wind', (options, horses, wind) => {
    const entrants = TEAM_COLOURS.slice(0, 2).map((team) => ({
      ...team,
      ratings: { horses, driver: 0, car: 0 },
    }));
    expect(rules.step(started(options, entrants), seededDice('start'))[0].grid[0].wind).toBe(wind);
  });
});

describe('turns, damage and wrecks', () => {
  test('the inside is shorter and more dangerous', () => {
    expect(odds('run', { turn: true, lane: 1 })).toEqual({ 1: '1/6', 2: '1/2', 3: '1/3' });
    expect(odds('run', { turn: true, lane: 4 })).toEqual({ 0: '1/6', 1: '1/2', 2: '1/3' });
    // Two dice are under 6 in 10 ways of 36, and under 4 in 3. One mishap in 18 is a wreck.
    expect(odds('control', { lane: 1 })).toEqual({
      steady: '13/18',
      skid: '5/36',
      damage: '10/81',
      wreck: '5/324',
    });
    expect(odds('control', { lane: 3 }).steady).toBe('11/12');
  });

  test('the pace of the leg before counts in a turn, and so does damage', () => {
    expect(odds('control', { before: 'whip' }).steady).toBe('7/12');
    expect(odds('control', { before: 'whip', pace: 'ease' }).steady).toBe('5/6');
    expect(odds('control', { damage: 2 })).toEqual({ steady: '5/12', skid: '7/72', wreck: '35/72' });
  });

  test('a wreck lies in its lane on the same leg of the next lap, and nowhere else', () => {
    const { race, red } = playLeg(field(1, { red: [0, 1], white: [0, 3] }), {}, [1, 1, 6, 6, 1, 2, 4]);
    expect(red.wrecked).toBe(1);
    const meetsIt = (leg, lane) =>
      dangerOf({ ...race, leg }, { chariot: chariotOf(race, 'white'), pace: 'hold', lane })?.modifiers.some(
        ({ reason }) => reason === 'wreckage',
      );
    expect([meetsIt(5, 1), meetsIt(5, 2), meetsIt(3, 1), meetsIt(1, 1)]).toEqual([true, false, false, false]);
  });

  test('a bash that wrecks a car names the basher, who keeps his lane', () => {
    const race = field(2, { red: [0, 1], white: [0, 2, { damage: 2 }] });
    const { events, red } = playLeg(race, { red: ['hold', 2] }, [4, 4, 1]);
    expect(events).toContainEqual({ type: 'wrecked', chariot: 'white', by: 'red' });
    expect(red.lane).toBe(1);
  });

  test('a bash that backfires costs the basher a length', () => {
    const { red, white } = playLeg(
      field(2, { red: [0, 1], white: [0, 2] }),
      { red: ['hold', 2] },
      [2, 6, 4, 4],
    );
    expect([red.row, white.row]).toEqual([1, 2]);
  });

  test('the computer reckons a drive as the rules resolve it', () => {
    const race = field(
      3,
      { red: [0, 2, { damage: 1 }], white: [1, 1] },
      { track: 'gerasa', weather: 'rain' },
    );
    for (const pace of ['ease', 'hold', 'whip'])
      for (const lane of [1, 2, 3]) {
        const drive = { chariot: chariotOf(race, 'red'), pace, lane };
        const mean = (trial) => oddsOf(trial).outcomes.reduce((sum, it) => sum + it.chance * it.outcome, 0);
        expect(mishapChance(race, drive)).toBeCloseTo(
          mean((dice) => controlFate(race, drive, dice) !== 'steady'),
        );
        expect(meanLengths(race, drive)).toBeCloseTo(mean((dice) => groundMade(race, drive, dice).lengths));
      }
  });
});

describe('the home stretch', () => {
  test('a driver with a clear run is not asked, and sprints with all his wind', () => {
    const race = field(HOME, { red: [0, 1], white: [0, 4, { wind: 1 }] });
    expect(rules.pending(race).kind).toBe('step');
    const { red, white } = playLeg(race, {}, [2, 2]);
    expect([red.row, red.wind, white.row]).toEqual([3, 0, 2]);
  });

  test.each([
    ['a damaged car', { red: [0, 1, { damage: 1 }], white: [-1, 4] }],
    ['a rival to bash', { red: [0, 1], white: [0, 2] }],
  ])('one with %s is asked', (_, teams) => {
    expect(rules.pending(field(HOME, teams))).toEqual({ kind: 'choice', sides: ['red'] });
  });
});

describe('tracks', () => {
  test('a track of the user’s own is picked by its name, and sets the legs and the lanes', () => {
    const race = started({
      tracks: [{ name: 'The Garden', legs: 5, lanes: 3 }],
      track: 'the garden',
      laps: 1,
    });
    const end = playOut(rules, race, positionOf('garden'), () => playerIn(rules, 'careful'));
    expect([end.lanes, rules.outcome(end).turns]).toEqual([3, 6]);
  });

  test('an unknown track is refused with the names of the others', () => {
    expect(() => started({ track: 'Ascot' })).toThrow(
      'There is no track "Ascot". There are constantinople, antioch',
    );
  });

  test('a grid sets the line-up with no roll, and those in the second row get more wind', () => {
    const entrants = TEAM_COLOURS.slice(0, 5).map((team, at) => ({ ...team, gridPlace: 5 - at }));
    const [{ grid }] = rules.step(started({ track: 'gerasa' }, entrants), scriptedDice([]));
    expect([grid[0], grid[4]]).toEqual([
      { chariot: 'gold', row: 0, lane: 1, wind: 5 },
      { chariot: 'red', row: -1, lane: 1, wind: 7 },
    ]);
    expect(startsFromGrid(rules)).toBe(true);
  });

  test('a storyline tours the tracks and ends on the first, unless one was chosen', () => {
    const teams = [{ name: 'Red' }, { name: 'Blue' }];
    const tracksOf = (options) =>
      newSeason(
        BUILT_IN_GAMES,
        { name: 'Tour', rules: rules.id, teams, races: 7, purse: [20], options, story: true },
        seededDice('tour'),
      ).races.map((race) => race.options.track);
    expect(tracksOf({}).join(' ')).toBe(
      'constantinople antioch gerasa lepcis camulodunum antioch constantinople',
    );
    expect(new Set(tracksOf({ track: 'gerasa' }))).toEqual(new Set(['gerasa']));
  });
});

describe('habits', () => {
  test.each([
    ['flat-out', (paces) => paces.at(-1)],
    ['careful', (paces) => paces[0]],
  ])('%s always takes the pace at its end of those on offer', (habit, wanted) => {
    const taken = [];
    const watch = (race, order) => {
      if (!order) return;
      const paces = rules.candidates(race, order.side).filter(({ lane }) => lane === order.lane);
      taken.push(order.pace === wanted(paces).pace);
    };
    for (let game = 0; game < 20; game++)
      playOut(rules, started(), positionOf(`habit ${game}`), () => playerIn(rules, habit), [], watch);
    expect(new Set(taken)).toEqual(new Set([true]));
  });

  test.each([
    ['random', 0.55],
    ['flat-out', 0.35],
    ['careful', 0.35],
  ])('drilled beats three %s drivers at least %d of the time', (rest, aim) => {
    const players = { white: rest, blue: rest, green: rest };
    const { wins } = simulate(rules, {
      start: started({ weather: 'rolled' }),
      players,
      seed: 'aims',
      from: 0,
      games: 1500,
    });
    expect(wins.red / 1500).toBeGreaterThan(aim);
  });
});
