import { describe, expect, test } from 'vitest';
import { seedOfGame } from '@shared/core/dice/seeded';
import { openMatch } from '@shared/core/match/record';
import { total } from '@shared/core/totals';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { simulate } from '@shared/players/simulate';
import { compare } from '@shared/workshop/playtest/comparison';
import { checkedExperiment, experimentOn, readyExperiment, startOf } from '@shared/workshop/playtest/design';
import { dialNamed, dialsOf } from '@shared/workshop/playtest/dials';
import {
  addFindings,
  emptyFindings,
  endingsIn,
  playtest,
  typicalGame,
} from '@shared/workshop/playtest/findings';
import { usageIn } from '@shared/workshop/playtest/measures';
import { differencesOf, readResult } from '@shared/workshop/playtest/reading';
import { replayOf } from '@shared/workshop/playtest/replay';
import { runDesign } from '@shared/workshop/playtest/running';
import { throughJson } from '../../support/matches';

function play({ rules: id, version, ...batch }) {
  const rules = BUILT_IN_GAMES.ruleSet(id);
  return playtest(rules, { ...batch, start: startOf(rules, version), players: version.players });
}
const bench = (more) => ({ workers: 2, now: Date.now, play: async (round) => play(round), ...more });
const circus = (more) => ({
  ...experimentOn(BUILT_IN_GAMES, BUILT_IN_GAMES.scenario('circus')).design,
  ...more,
});

describe.each(BUILT_IN_GAMES.ruleSets)('$name', (rules) => {
  const version = experimentOn(
    BUILT_IN_GAMES,
    rules.scenarios.find(({ id }) => id.endsWith('-mirror')) ?? rules.scenarios[0],
  ).design.a;
  const start = startOf(rules, version);
  const games = rules.tabletop ? 3 : 60;
  const round = (from, count) => play({ rules: rules.id, version, seed: 's', from, games: count });
  let played;
  const findings = () => (played ??= round(0, games));

  test('the tallies add up, and are the same however the games are shared out', () => {
    const { wins, draws, sums, turns } = findings();
    const sumOf = (prefix) => total(Object.entries(sums), ([id, sum]) => (id.startsWith(prefix) ? sum : 0));
    expect(total(Object.values(wins), Number) + draws).toBe(games);
    expect(sumOf('wins.') + sumOf('draws')).toBe(games);
    expect(total(endingsIn(findings()), (ending) => ending.games * ending.turns)).toBe(turns);
    expect(sumOf('taken.')).toBeGreaterThan(0);
    expect(sumOf('dealt.')).toBeLessThanOrEqual(sumOf('taken.'));
    expect(Object.values(sums).every(Number.isInteger)).toBe(true);
    const ploys = rules.playtestSupport.repertoire(start).map(({ id }) => id);
    expect(ploys).toEqual(expect.arrayContaining(Object.keys(findings().usedIn)));
    const pieced = emptyFindings(Object.keys(wins));
    for (const part of [round(1, games - 1), round(0, 1)]) addFindings(pieced, part);
    expect(pieced).toEqual(findings());
  });

  test('a game that it names can be played again as a match', () => {
    const { turns, winner, first } = endingsIn(findings()).at(-1);
    const { state } = openMatch(
      rules,
      replayOf(BUILT_IN_GAMES, { rules: rules.id, version, seed: seedOfGame('s', first) }),
    );
    expect(rules.outcome(state)).toMatchObject({ turns, winner });
  });

  test('its dials have ids of their own, and turning one to where it stands can be played', () => {
    const dials = dialsOf(rules, version);
    expect(new Set(dials.map(({ id }) => id)).size).toBe(dials.length);
    for (const dial of [dials[0], dials.at(-1)])
      expect(rules.playtestSupport.pieces(startOf(rules, dial.turned(dial.value)))).toEqual(
        rules.playtestSupport.pieces(start),
      );
  });

  test.each(rules.experiments ?? [])('“$name” runs, and is stored whole', async (ready) => {
    const experiment = readyExperiment(BUILT_IN_GAMES, {
      ...ready,
      games: 1,
      ...(ready.sweep && { sweep: { ...ready.sweep, values: ready.sweep.values.slice(0, 2) } }),
    });
    const result = await runDesign(BUILT_IN_GAMES, experiment.design, 's', bench());
    expect(readResult(BUILT_IN_GAMES, result, experiment.measure).plotted.id).toBe(
      ready.sweep?.measure ?? 'wins.0',
    );
    expect(checkedExperiment(BUILT_IN_GAMES, throughJson({ ...experiment, result }))).toEqual({
      ...experiment,
      result,
    });
  });
});

/** One throw of a d100, which the first side wins at `state.chance` or under, and which never ends at 0. */
const toss = {
  noun: 'toss',
  sides: () => [{ id: 'heads' }, { id: 'tails' }],
  pending: ({ roll, chance }) => ({ kind: roll && chance ? 'over' : 'step' }),
  step: (_, dice) => [dice.roll({ name: 'toss', side: null, roller: null, sides: 100 })],
  evolve: ({ chance }, { total: roll }) => ({ chance, roll }),
  outcome: ({ roll, chance }) => ({ winner: roll <= chance ? 'heads' : 'tails', turns: 1, stats: {} }),
};
const tosses = (chance, seed, games) => ({ start: { chance }, players: {}, seed, from: 0, games });

test('a game that never ends is a stalemate, and counts as a draw', () => {
  expect(playtest(toss, tosses(0, 's', 2))).toMatchObject({ games: 2, draws: 2, stats: { stalemates: 2 } });
});

describe('a comparison is honest', () => {
  const WINS = { id: 'wins.0', share: true };
  function heads(chance, seed, games) {
    const { wins } = simulate(toss, tosses(chance, seed, games));
    return { games, sums: { 'wins.0': wins.heads }, squares: { 'wins.0': wins.heads } };
  }
  function flagged(trials, games, shift) {
    const real = (_, trial) =>
      compare([WINS], WINS.id, heads(50, `a${trial}`, games), heads(50 + shift, `b${trial}`, games)).chief
        .real;
    return Array.from({ length: trials }, real).filter(Boolean).length / trials;
  }

  test('a rule against itself is flagged 2 to 8 times in a hundred', () => {
    const share = flagged(600, 200, 0);
    expect(share).toBeGreaterThanOrEqual(0.02);
    expect(share).toBeLessThanOrEqual(0.08);
  });

  test('five points are found four times in five at 2,000 games each', () => {
    expect(flagged(120, 2000, 5)).toBeGreaterThanOrEqual(0.8);
  });

  test('the other measures are corrected for their number', () => {
    const measures = Array.from({ length: 41 }, (_, index) => ({ id: `m${index}`, share: true }));
    const run = (seed) => {
      const sums = Object.fromEntries(
        measures.map(({ id }) => [id, heads(50, seed + id, 40).sums['wins.0']]),
      );
      return { games: 40, sums, squares: sums };
    };
    const noisy = Array.from({ length: 60 }, (_, trial) =>
      compare(measures, 'm0', run(`a${trial}`), run(`b${trial}`)),
    );
    // Uncorrected, nine comparisons in ten would flag one of the forty.
    expect(noisy.filter(({ others }) => others.some(({ real }) => real)).length).toBeLessThanOrEqual(6);
  });
});

test('A against B says what changed, and flags a choice that is never made', async () => {
  const { a } = circus();
  const b = {
    ...dialNamed(BUILT_IN_GAMES.ruleSet('chariots'), a, 'red.horses').turned(1),
    options: { rerolls: 0 },
    players: { red: 'peaceful', white: 'peaceful', blue: 'peaceful', green: 'peaceful' },
  };
  const design = circus({ mode: 'compare', games: 200, b });
  expect(differencesOf(BUILT_IN_GAMES, design).slice(0, 3)).toEqual([
    'no rerolls',
    'Red, horses 1',
    'Red: never attacks',
  ]);
  const { verdict, sittings, rules } = readResult(
    BUILT_IN_GAMES,
    await runDesign(BUILT_IN_GAMES, design, 's', bench()),
  );
  expect(verdict).toMatch(
    /^Wins for Red rise from 2\d\.\d% to \d\d\.\d% in B .* more than noise\. Also beyond noise/,
  );
  const flags = Object.fromEntries(
    usageIn(rules, sittings[1].start, sittings[1].findings).map(({ id, flag }) => [id, flag]),
  );
  expect(flags).toMatchObject({ bash: 'never', 'no-attack': 'always', steer: null });
  const game = typicalGame(sittings[1].findings, 'green');
  const record = replayOf(BUILT_IN_GAMES, {
    rules: 'chariots',
    version: b,
    seed: seedOfGame(sittings[1].seed, game),
  });
  expect(rules.outcome(openMatch(rules, record).state).winner).toBe('green');
  expect(record.seats.red.player).toBe('drilled');
});

test('the search for an even fight finds the value that gives one', async () => {
  const result = await runDesign(
    BUILT_IN_GAMES,
    circus({ mode: 'balance', games: 200, sweep: { dial: 'red.horses', values: [-1, 1] } }),
    's',
    bench(),
  );
  expect(result.runs.map(({ value }) => value)).toEqual([-1, 1, 0]);
  expect(readResult(BUILT_IN_GAMES, result).verdict).toMatch(/^The fight is even.*“Red, horses” at 0\./);
});

test('a sweep turns a unit’s size, and a value that cannot be played is named', async () => {
  const { design } = experimentOn(BUILT_IN_GAMES, BUILT_IN_GAMES.scenario('madison-hill-mirror'));
  const rules = BUILT_IN_GAMES.ruleSet(design.rules);
  const size = dialsOf(rules, design.a).find(({ id }) => id.endsWith('.models'));
  expect(startOf(rules, size.turned(7)).units.find(({ id }) => `${id}.models` === size.id).fielded).toBe(7);
  const sweep = circus({ mode: 'sweep', sweep: { dial: 'laps', values: [1, 99] } });
  await expect(runDesign(BUILT_IN_GAMES, sweep, 's', bench())).rejects.toThrow('With Laps at 99: ');
});

test('a cancelled run keeps the games that were played', async () => {
  let batches = 0;
  const result = await runDesign(
    BUILT_IN_GAMES,
    circus({ games: 1e6 }),
    's',
    bench({ onProgress: () => batches++, isCancelled: () => batches > 3 }),
  );
  const [{ findings }] = result.runs;
  expect(result.complete).toBe(false);
  expect(total(Object.values(findings.wins), Number) + findings.draws).toBe(findings.games);
  expect(findings.games).toBeLessThan(1000);
});
