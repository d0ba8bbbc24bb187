import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runSimulation } from '@main/services/simulation';
import { runJobHere } from '@main/workers/jobs';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { versionOf } from '@shared/workshop/playtest/design';
import { commandLine, scratchFolder } from '../support/library';

function resultsFile(text) {
  const file = join(scratchFolder(), 'results.csv');
  writeFileSync(file, `Race,Team,Place\n${text}`);
  return file;
}

test('scenarios and rules', async () => {
  const run = commandLine();
  const { scenarios } = (await run('scenarios', '--json')).json;
  expect(scenarios[0]).toMatchObject({
    id: 'circus',
    rules: 'chariots',
    sides: ['red', 'white', 'blue', 'green'],
  });
  expect(scenarios.find(({ id }) => id === 'ancients-mirror').sides.sort()).toEqual(['north', 'south']);
  expect((await run('rules', 'chariots', '--json')).json.options).toContainEqual(
    expect.objectContaining({ name: 'rerolls', default: 'd3' }),
  );
});

test('odds name a count, put tiny chances in words, and have no empty column', async () => {
  const run = commandLine();
  const { out } = await run('odds', '20d6>=2 then >=2');
  expect(out).toMatch(/^count +chance\n +0 +1 in 20 billion\n/);
  expect(out).toContain('--json has them');
  expect((await run('odds', '2d6')).out).toMatch(/^total +odds +chance\n/);
});

test('a league’s tables name its sides, and only a map has places', async () => {
  const run = commandLine();
  const { out } = await run('campaign', 'new', 'open', '--name', 'League');
  expect(out).toMatch(/Sherden Guard +Sea Peoples/);
  expect(out).not.toMatch(/Places|sea-peoples/);
  expect((await run('campaign', 'new', 'map', '--name', 'War')).out).toMatch(/Gold +Places/);
});

test('a war of paper nations is made, run and checked, and whole wars are simulated without a library', async () => {
  const run = commandLine();
  const flags = ['realms', '--nations', '3', '--places', '9', '--rules', 'tabletop', '--seed', '4', '--json'];
  const trials = (await run('campaign', 'simulate', ...flags, '--games', '3', '--workers', '1')).json;
  expect(Object.keys(trials.wins)).toEqual(['nation-1', 'nation-2', 'nation-3']);
  expect(Object.values(trials.wins).reduce((sum, won) => sum + won, trials.draws)).toBe(3);
  expect(trials).toMatchObject({ games: 3, finished: 3, comebacks: expect.any(Number) });
  await run('campaign', 'new', ...flags, '--name', 'War');
  const war = (await run('campaign', 'run', 'War', '--json')).json;
  expect(war.finished).toBe(true);
  expect(war.turns.map(({ turn }) => turn)).toEqual(Array.from({ length: war.turn }, (_, at) => at + 1));
  expect(war.turns.at(-1).places).toEqual(
    Object.fromEntries(war.sides.map(({ id, places }) => [id, places.length])),
  );
  expect((await run('check')).code).toBe(0);
  expect((await run('campaign', 'new', 'realms', '--name', 'B', '--nations', '1')).err).toContain(
    'from 2 to 8',
  );
  expect((await run('campaign', 'new', 'map', '--name', 'B', '--nations', '3')).err).toContain(
    'only for realms',
  );
});

test('a dry run with no library says so without sounding like a refusal', async () => {
  const tried = await commandLine()('season', 'import', resultsFile('One,Red,1'), '--name', 'A', '--dry-run');
  expect(tried).toMatchObject({ code: 0, err: expect.stringMatching(/^This dry run uses an empty library/) });
});

test('odds are fractions in lowest terms', async () => {
  const run = commandLine();
  expect((await run('odds', 'ancients.melee', 'dice=2', 'fightValue=6', '--json')).json).toEqual({
    exact: true,
    readAs: 'the test ancients.melee, dice=2, fightValue=6',
    outcomes: ['25/36', '5/18', '1/36'].map((probability, removed) => ({
      outcome: { removed },
      probability,
    })),
  });
  expect((await run('odds', 'chariots.control')).out).toMatch(/fall-back +5\/24 +20\.83%/);
});

test('play takes a habit, and stores the game that a simulation plays', async () => {
  const run = commandLine();
  const terms = ['hippodrome', '--set', 'track=Gerasa', '--player', 'red=flat-out', '--json'];
  const { winner, turns } = (await run('play', ...terms, '--seed', '5#0')).json;
  const { wins, meanTurns } = (
    await run('simulate', ...terms, '--seed', '5', '--games', '1', '--workers', '1')
  ).json;
  expect([wins[winner], meanTurns]).toEqual([1, turns]);
  expect((await run('check', '--json')).json).toEqual({ ok: true, problems: [] });
});

test('play stores a match, and a seed repeats it', async () => {
  const run = commandLine();
  const play = async () =>
    (await run('play', 'circus', '--seed', '5', '--set', 'laps=2', '--player', 'red=random', '--json')).json;
  const first = await play();
  expect(first.turns).toBe(9);
  expect(await play()).toEqual({ ...first, id: first.id + 1 });
  expect((await run('match', 'list', '--json')).json.matches).toMatchObject(
    Array(2).fill({ rules: 'chariots', finished: true }),
  );
  expect((await run('check', '--json')).json).toEqual({ ok: true, problems: [] });
});

test('a simulation adds up, and is the same however it is shared out', async () => {
  const { json } = await commandLine()(
    'simulate',
    'circus',
    '--games',
    '301',
    '--seed',
    '9',
    '--workers',
    '1',
    '--json',
  );
  expect(Object.values(json.wins).reduce((sum, wins) => sum + wins, json.draws)).toBe(301);
  const plan = {
    rules: BUILT_IN_GAMES.ruleSet('chariots'),
    version: versionOf(BUILT_IN_GAMES, BUILT_IN_GAMES.scenario('circus')),
    games: 301,
    seed: '9',
    workers: 3,
  };
  expect(await runSimulation(runJobHere, plan, () => {})).toMatchObject({
    wins: json.wins,
    stats: json.stats,
  });
});

describe('season', () => {
  test('a seed gives the same season in any library, in one go or several', async () => {
    const [whole, parts] = [commandLine(), commandLine()];
    for (const run of [whole, parts])
      await run('season', 'new', 'Cup', '--teams', 'A, B,C', '--races', '4', '--purse', '9,4', '--stable');
    const { json } = await whole('season', 'run', 'cup', '--seed', '1', '--json');
    expect(
      (await parts('season', 'run', 'Cup', '--seed', '1', '--races', '3', '--json')).json.races,
    ).toHaveLength(3);
    expect((await parts('season', 'run', 'Cup', '--seed', '1', '--json')).json).toEqual(json);
    expect(json.races[0].results[0]).toMatchObject({ place: 1, points: 9 });
    expect(json.standings.map(({ title }) => title)).toEqual(['clinched', 'out', 'out']);
    expect((await whole('season', 'standings', 'Cup', '--json')).json).toEqual(json);
  });

  test('an import can be tried dry, continued by the computer, and repeated without duplicates', async () => {
    const run = commandLine();
    const bring = (...more) =>
      run('season', 'import', resultsFile('One,Red,1\nOne,Blue,DNF\n'), '--name', 'Old', '--json', ...more);
    const { json } = await bring('--races', '2', '--dry-run');
    expect(json.standings).toMatchObject([
      { rank: 1, team: 'Red', points: 20, title: 'possible' },
      { rank: 2, team: 'Blue', points: 0, title: 'possible' },
    ]);
    expect((await run('season', 'standings', 'Old')).code).toBe(1);
    await bring('--races', '2');
    expect((await bring()).json).toEqual(json);
    expect((await run('season', 'import', resultsFile('One,Blue,1\n'), '--name', 'Old')).err).toContain(
      'already has a different result for One',
    );
    expect((await bring('--purse', '9,6')).json.standings[0].points).toBe(9);
    expect((await run('season', 'run', 'Old', '--json')).json.races).toHaveLength(2);
  });
});

test.each([
  [['play', 'circle'], 1, 'no scenario "circle"'],
  [['play', 'circus', '--set', 'laps=0'], 1, 'laps must be a whole number from 1 to 7'],
  [['play', 'circus', '--set', 'lapz=2'], 1, 'no option "lapz"'],
  [['play', 'circus', '--player', 'red=genius'], 1, 'no computer player "genius"'],
  [['play', 'circus', '--player', 'pink=random'], 1, 'no side "pink"'],
  [['simulate', 'circus', '--games', '0'], 1, '--games must be a whole number'],
  [['odds', 'ancients.melee', 'dice=2'], 1, 'fightValue must be'],
  [['season', 'new', 'S', '--teams', 'Red,red'], 1, 'already a team called Red'],
  [['season', 'new', 'S', '--teams', 'Red'], 1, 'at least 2 teams'],
  [['season', 'new', 'S', '--purse', '20,ten'], 1, '"ten" is not a prize'],
  [['season', 'run', 'Nowhere'], 1, 'no season called "Nowhere"'],
  [['season', 'import', 'missing.csv', '--name', 'S'], 1, 'missing.csv does not exist'],
  [['simulate', 'circus'], 2, '--games'],
  [['play', 'circus', '--set', 'laps'], 2, 'name=value'],
  [['gallop'], 2, 'unknown command'],
])('%j exits with %i, names the cause and stores nothing', async (args, code, cause) => {
  const run = commandLine();
  const refused = await run(...args, '--json');
  expect(refused).toMatchObject({ code, out: '', err: expect.stringContaining(cause) });
  expect(refused.err).not.toMatch(/\n\s+at /);
  expect((await run('match', 'list', '--json')).json.matches).toEqual([]);
  expect((await run('season', 'standings', 'S')).err).toContain('There are none yet');
});

test('a backup opens as the library, and never overwrites', async () => {
  const [run, copy] = [commandLine(), join(scratchFolder(), 'copy.sandtable')];
  await run('season', 'new', 'Kept');
  expect((await run('backup', copy)).code).toBe(0);
  expect((await commandLine(copy)('season', 'standings', 'Kept')).code).toBe(0);
  expect((await run('backup', copy)).err).toContain('exists already');
});
