import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { scriptedDice } from '@shared/core/dice/dice';
import { chanceThat, oddsOf } from '@shared/core/dice/odds';
import { positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import { resolveOptions } from '@shared/core/options';
import { evolveAll, playOut } from '@shared/core/rules/play';
import { chariots } from '@shared/games/chariots';
import { forecast } from '@shared/games/chariots/forecast';
import { chariotOf } from '@shared/racing/pack';
import { beginPhase } from '@shared/games/chariots/sequence';
import { TEAM_COLOURS } from '@shared/kit/liveries';
import { playerAt } from '@shared/players/levels';
import { fractions } from '../../support/matches';

const PLAIN = { combat: false, steering: false, bonusDice: 0, rerolls: 0 };
const atGates = (options = {}, entrants = TEAM_COLOURS.slice(0, 4)) =>
  startingState(chariots, { setup: { entrants }, options });

/** A race at the start of a phase, with the chariots as given. */
function raceAt(phase, stations, { leg = 1, ...options } = {}) {
  const start = atGates(
    options,
    TEAM_COLOURS.filter(({ id }) => stations[id]),
  );
  const race = {
    ...start,
    leg,
    chariots: start.chariots.map((chariot) => ({ ...chariot, ...stations[chariot.id] })),
  };
  return chariots.evolve(
    race,
    phase === 'finish' ? { type: 'phaseBegan', phase, queue: [] } : beginPhase(race, phase),
  );
}

/** Plays the phase with these faces and these choices, and stops at its end or at a choice not given. */
function run(from, faces, ...actions) {
  const dice = scriptedDice(faces);
  let race = from;
  for (;;) {
    const { kind } = chariots.pending(race);
    if (kind === 'over' || (kind === 'choice' && actions.length === 0)) return race;
    const events =
      kind === 'step' ? chariots.step(race, dice) : chariots.decide(race, actions.shift(), dice).events;
    if (events.some((event) => event.type === 'phaseBegan')) return race;
    race = evolveAll(chariots, race, events);
  }
}

const square = (race, id) => [chariotOf(race, id).row, chariotOf(race, id).lane];
const at = (row, lane, more = {}) => ({ row, lane, ...more });
const attack = (side, kind, target) => ({ type: 'attack', side, attack: kind, target });
const hold = (side) => ({ type: 'hold', side });

function testOdds(name, given = {}) {
  const { parameters, run: roll } = chariots.tests[name];
  return fractions(oddsOf((dice) => roll(resolveOptions(parameters, given), dice)));
}

describe('the sheet’s checks', () => {
  test('one control test', () => {
    expect(testOdds('chariots.control')).toEqual({
      steady: '1/2',
      swerve: '1/4',
      'fall-back': '5/24',
      wreck: '1/24',
    });
    expect(testOdds('chariots.control', { modifier: 1 }).wreck).toBe('1/54');
  });

  test.each([
    [{}, '1/2'],
    [{ disadvantage: true }, '1/4'],
    [{ modifier: 1 }, '2/3'],
  ])('a jockey test with %o passes %s', (given, passes) => {
    expect(testOdds('chariots.jockey', given).true).toBe(passes);
  });

  test('in a plain one-lap race a chariot wrecks 47/576 of the time', () => {
    // Whole races, enumerated a step at a time, with equal states merged.
    let spread = new Map([['', { race: atGates(PLAIN, TEAM_COLOURS.slice(0, 2)), share: new Fraction(1) }]]);
    let wrecked = new Fraction(0);
    while (spread.size > 0) {
      const next = new Map();
      for (const { race, share } of spread.values()) {
        if (chariotOf(race, 'red').wrecked) wrecked = wrecked.add(share);
        if (chariotOf(race, 'red').wrecked || race.phase === 'finish') continue;
        for (const { outcome, probability } of oddsOf((dice) =>
          evolveAll(chariots, race, chariots.step(race, dice)),
        ).outcomes) {
          const key = JSON.stringify(outcome);
          next.set(key, { race: outcome, share: share.mul(probability).add(next.get(key)?.share ?? 0) });
        }
      }
      spread = next;
    }
    expect(wrecked.toFraction()).toBe('47/576');
  }, 30_000);

  test('four equal teams win equally often', () => {
    const wins = { red: 0, white: 0, blue: 0, green: 0, null: 0 };
    for (let seed = 0; seed < 8000; seed++) {
      wins[
        chariots.outcome(playOut(chariots, atGates(PLAIN), positionOf(`${seed}`), () => playerAt('drilled')))
          .winner
      ]++;
    }
    for (const { id } of TEAM_COLOURS.slice(0, 4))
      expect(Math.abs(wins[id] / 8000 - 0.25)).toBeLessThan(0.015);
  });
});

describe('the start', () => {
  const lineUp = (race, dice) => evolveAll(chariots, race, chariots.step(race, dice));

  test('each distinct roll takes the next row, with a catch-up die for each row behind', () => {
    const race = lineUp(atGates({ laps: 2 }), scriptedDice([2, 6, 2, 5]));
    expect(race.chariots.map(({ row, bonusDice }) => [row, bonusDice])).toEqual([
      [-2, 6],
      [0, 4],
      [-2, 6],
      [-1, 5],
    ]);
    expect([square(race, 'white'), square(race, 'green')]).toEqual([
      [0, 1],
      [-1, 2],
    ]);
    expect(lineUp(atGates({ bonusDice: 0 }), scriptedDice([2, 6, 2, 5])).chariots[0].bonusDice).toBe(0);
  });

  test('the order of the entry list changes nobody’s chances', () => {
    const [red, white, blue] = TEAM_COLOURS;
    const fast = { ...blue, ratings: { horses: 1, driver: 0, car: 0 } };
    const grids = (entrants) =>
      fractions(
        oddsOf((dice) => {
          const race = lineUp(atGates({}, entrants), dice);
          return ['red', 'white', 'blue'].map((id) => square(race, id)).join(' ');
        }),
      );
    expect(grids([fast, white, red])).toEqual(grids([red, white, fast]));
    expect(grids([white, fast, red])).toEqual(grids([red, white, fast]));
  });
});

describe('a leg', () => {
  test('a chariot that falls back onto another takes the nearest free lane, outside first', () => {
    const race = run(raceAt('control', { red: at(1, 2), blue: at(0, 2) }), [1, 2, 6]);
    expect(square(race, 'red')).toEqual([0, 3]);
  });

  test('steering goes from the back, one lane, into a free square', () => {
    const race = raceAt('steer', { red: at(1, 1), blue: at(0, 2), green: at(0, 3) });
    expect(race.queue).toEqual(['green', 'blue', 'red']);
    for (const lane of [2, 5]) {
      expect(chariots.decide(race, { type: 'steer', side: 'green', lane }).refusal.code).toBe(
        'lane-not-free',
      );
    }
  });

  test('a swerve hinders one jockey test', () => {
    const race = run(raceAt('jockey', { red: at(0, 1, { swerved: true }), blue: at(0, 3) }), [6, 2, 4]);
    expect(race.chariots.map(({ row, swerved }) => [row, swerved])).toEqual([
      [0, false],
      [1, false],
    ]);
  });

  test('a blocked driver who bashes through swaps squares, and has had his attack', () => {
    const race = run(
      raceAt('jockey', { red: at(1, 1), blue: at(0, 1) }),
      [1, 4, 4, 3],
      attack('blue', 'bash', 'red'),
    );
    expect([square(race, 'blue'), square(race, 'red')]).toEqual([
      [1, 1],
      [0, 1],
    ]);
    expect(chariotOf(race, 'blue').attacked).toBe(true);
  });

  test('bonus dice go one a leg, and any number in the home stretch', () => {
    const spend = { type: 'spendBonusDie', side: 'red' };
    const after = (leg) =>
      run(
        raceAt('bonus', { red: at(0, 1, { bonusDice: 3 }), blue: at(-1, 3) }, { leg }),
        [4, 4, 4],
        spend,
        spend,
        spend,
      );
    expect(chariotOf(after(0), 'red')).toMatchObject({ row: 1, bonusDice: 2 });
    expect(chariotOf(after(4), 'red')).toMatchObject({ row: 3, bonusDice: 0 });
  });

  test.each([
    {
      name: 'a landed bash is a mishap for the target',
      kind: 'bash',
      faces: [4, 3, 1, 3],
      hurt: 'blue',
      to: { wrecked: 1 },
    },
    {
      name: 'a bash of 1 is a mishap for the basher',
      kind: 'bash',
      faces: [1, 2],
      hurt: 'red',
      to: { row: -1 },
    },
    {
      name: 'a landed whip costs a bonus die',
      kind: 'whip',
      faces: [4, 3],
      dice: 2,
      hurt: 'blue',
      to: { bonusDice: 1, swerved: false },
    },
    {
      name: 'or a swerve, for want of one',
      kind: 'whip',
      faces: [4, 3],
      hurt: 'blue',
      to: { swerved: true },
    },
  ])('$name', ({ kind, faces, dice = 0, hurt, to }) => {
    const race = raceAt('combat', { red: at(0, 1), blue: at(0, 2, { bonusDice: dice }) });
    expect(chariotOf(run(race, faces, attack('red', kind, 'blue')), hurt)).toMatchObject(to);
  });

  test('a driver is asked about a reroll only if he has one, and never twice for a test', () => {
    const race = raceAt('jockey', { red: at(0, 1), blue: at(0, 3, { rerolls: 2 }) });
    expect(chariots.pending(run(race, [1, 1])).sides).toEqual(['blue']);
    expect(chariotOf(run(race, [1, 1, 2], { type: 'reroll', side: 'blue' }), 'blue')).toMatchObject({
      row: 0,
      rerolls: 1,
    });
    expect(chariotOf(run(race, [1, 1], hold('blue')), 'blue').rerolls).toBe(2);
  });

  test.each([
    ['always', [1, 6, 6], 0, 0],
    ['wrecks', [1, 1, 1, 6, 6], -1, 0],
    ['never', [1, 2, 6], -1, 1],
  ])('the standing answer "%s" is given for him', (standingAnswer, faces, row, rerolls) => {
    const race = raceAt('control', { red: at(0, 1, { rerolls: 1, standingAnswer }), blue: at(0, 3) });
    expect(chariotOf(run(race, faces), 'red')).toMatchObject({ row, rerolls, wrecked: 0 });
  });
});

describe('the finish', () => {
  const field = {
    red: at(2, 1),
    white: at(9, 1, { wrecked: 1 }),
    blue: at(2, 2),
    green: at(0, 1, { wrecked: 2 }),
    gold: at(0, 3),
  };
  const places = (race) => race.places.map(({ side, place }) => `${side} ${place}`);

  test('level chariots roll off until parted, and the later wreck is listed first', () => {
    expect(places(run(raceAt('finish', field), [3, 3, 2, 5]))).toEqual([
      'blue 1',
      'red 2',
      'gold 3',
      'green null',
      'white null',
    ]);
  });

  test('a dead heat shares the place', () => {
    const race = run(raceAt('finish', field, { deadHeats: true }), []);
    expect(places(race).slice(0, 3)).toEqual(['red 1', 'blue 1', 'gold 3']);
    expect(chariots.outcome(race).winner).toBeNull();
  });
});

describe('the odds shown for a choice', () => {
  test('a bash, for both chariots', () => {
    const odds = forecast(raceAt('combat', { red: at(0, 1), blue: at(0, 2) }), attack('red', 'bash', 'blue'));
    expect(odds.exact).toBe(true);
    expect(chanceThat(odds, ({ rival }) => rival.fate === 'wrecked')).toBeCloseTo(1 / 48, 12);
    expect(chanceThat(odds, ({ own }) => own === 'wrecked')).toBeCloseTo(1 / 72, 12);
  });

  test('a bonus die behind a blocker, by the chance of bashing through', () => {
    const race = raceAt('bonus', { red: at(1, 1), blue: at(0, 1, { bonusDice: 1 }) });
    const odds = forecast(race, { type: 'spendBonusDie', side: 'blue' });
    expect(chanceThat(odds, ({ own }) => own === 'moved-up')).toBeCloseTo(1 / 8, 12);
  });

  test('a block, by what it does to the chaser', () => {
    const race = raceAt('steer', { red: at(1, 1), blue: at(0, 2) });
    const odds = forecast({ ...race, queue: ['red'] }, { type: 'steer', side: 'red', lane: 2 });
    expect(chanceThat(odds, ({ rival }) => rival.fate === 'blocked')).toBeCloseTo(1 / 4, 12);
  });

  test('a lane, by the chance of moving up in it', () => {
    const race = raceAt('steer', { red: at(1, 1), blue: at(0, 1) });
    const movesUp = (action) => chanceThat(forecast(race, action), ({ own }) => own === 'moved-up');
    expect(movesUp(hold('blue'))).toBeCloseTo(1 / 4, 12);
    expect(movesUp({ type: 'steer', side: 'blue', lane: 2 })).toBeCloseTo(1 / 2, 12);
  });
});

describe('the umpire', () => {
  const station = (id, row, lane) => ({
    id,
    row,
    lane,
    wrecked: false,
    swerved: false,
    bonusDice: 1,
    rerolls: 0,
  });
  const arrange = (stations) =>
    chariots.edit(atGates({}, TEAM_COLOURS.slice(0, 2)), {
      type: 'arrange',
      leg: 3,
      phase: 'jockey',
      stations,
    });

  test('can take up a race begun on the table', () => {
    const race = evolveAll(
      chariots,
      atGates({}, TEAM_COLOURS.slice(0, 2)),
      arrange([station('red', 0, 1), station('white', 2, 5)]).events,
    );
    expect(race).toMatchObject({ leg: 3, phase: 'jockey', queue: ['white', 'red'] });
  });

  test('cannot save a wreck by taking its reroll away', () => {
    const start = raceAt('control', { red: at(0, 1, { rerolls: 1 }), white: at(0, 3) });
    const asked = run(start, [1, 1, 1], hold('red'));
    const { events } = chariots.edit(asked, {
      type: 'arrange',
      leg: 1,
      phase: 'control',
      stations: [station('red', 0, 1)],
    });
    expect(events).toContainEqual({ type: 'wrecked', chariot: 'red' });
  });

  test('cannot put two chariots on one square, or one off the track', () => {
    expect(arrange([station('red', 0, 1), station('white', 0, 1)]).refusal.message).toBe(
      'Red and White are on the same square.',
    );
    expect(arrange([station('red', 0, 6)]).refusal.code).toBe('no-such-lane');
  });
});
