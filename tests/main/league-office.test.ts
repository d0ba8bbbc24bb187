import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine, library, releasedLibrary, scratchFolder } from '../support/library';

const RESULTS = `Race,Driver,Club,Place,Bonus
May,Ann,North,1,
May,Bo,North,2,1
May,Cy,South,3,
June,Bo,North,1,
June,Cy,South,2,
June,Ann,North,DNF,1
July,Cy,South,1,
July,Ann,North,2,
`;

function club(text = RESULTS) {
  const folder = scratchFolder();
  const run = commandLine();
  writeFileSync(join(folder, 'in.csv'), text);
  const json = async (...args) => (await run('season', ...args, '--json')).json;
  return {
    folder,
    run,
    json,
    read: (...flags) => json('import', join(folder, 'in.csv'), '--name', 'Club', ...flags),
  };
}
const totals = ({ standings }) => standings.map(({ team, points }) => `${team} ${points}`).join(', ');

test('an import with dropped scores, bonuses and factions, which can be imported again and reads back', async () => {
  const { folder, run, json, read } = club();
  const table = await read('--best', '2', '--purse', '9,6,4');
  expect(totals(table)).toBe('Bo 16, Cy 15, Ann 15');
  expect(table.races[1].results[2]).toEqual({
    team: 'Ann',
    place: null,
    remark: 'DNF',
    points: 1,
    bonus: 1,
    dropped: true,
  });
  expect(table.factions).toEqual([
    { rank: 1, faction: 'North', points: 32 },
    { rank: 2, faction: 'South', points: 19 },
  ]);
  expect((await read()).standings).toEqual(table.standings);

  for (const [file, ...flags] of [['list.csv'], ['grid.csv', '--standings']]) {
    await run('season', 'export', 'Club', '--out', join(folder, file), ...flags);
    for (const name of [file, 'Club']) {
      const back = await json('import', join(folder, file), '--name', name, '--best', '2');
      expect([totals(back), back.warnings]).toEqual([totals(table), []]);
    }
  }
  await run('season', 'export', 'Club', '--out', join(folder, 'table.png'));
  expect(readFileSync(join(folder, 'table.png')).subarray(1, 4).toString()).toBe('PNG');

  expect(totals(await json('set', 'Club', '--best', 'all', '--purse', '3,2,1'))).toBe('Cy 6, Ann 6, Bo 6');
  // The two files that were read back are seasons of their own.
  expect((await json('driver', 'ann')).headToHead).toContainEqual({
    name: 'Cy',
    ahead: 3,
    behind: 6,
    level: 0,
  });
  expect((await json('ratings')).ratings).toHaveLength(3);
});

test.each([
  ['places', 'Race,Helm,Place\n1,Ann,1\n1,Bo,2\n1,Cy,DNF\n2,Bo,1\n2,Cy,2\n', 'Bo 3, Ann 5, Cy 6'],
  ['scores alone', 'Race,Helm,Points\n1,Ann,1\n1,Bo,2\n2,Ann,1\n2,Bo,2\n', 'Ann 2, Bo 4'],
  ['totals alone', 'Helm,Total\nAnn,12\nBo,7\n', 'Bo 7, Ann 12'],
])('low-point results given as %s', async (_, text, expected) => {
  expect(totals(await club(text).read('--low-point'))).toBe(expected);
});

test('thirty teams race in heats, which are kept through the bin, a copy and the next season', async () => {
  const { ask } = library();
  const teams = Array.from({ length: 30 }, (_, at) => ({ name: `Team ${at + 1}` }));
  let open = await ask('season.create', {
    teams,
    races: 1,
    best: 1,
    lowPoint: true,
    grid: 'lot',
    heatSize: 10,
    bonus: 1,
  });
  const { matchId } = await ask('season.beginRace', { ...open.item, race: 1 });
  expect((await ask('match.open', { id: matchId })).item.name).toBe('Equirria: Heat 1');
  open = await ask('season.open', open.item);
  for (let starts = 0; starts < 4; starts++)
    open = await ask('season.runRace', { ...open.item, seed: 'heats' });
  const [race] = open.season.races;
  expect([race.heats.length, race.results.length, open.item.finished]).toEqual([3, 30, true]);
  expect((await ask('match.open', { id: matchId })).closure).toContain('has gone on since this heat');

  await ask('season.change', { ...open.item, change: { type: 'clearResult', race: 1 } });
  await ask('bin.restore', (await ask('bin.list', {}))[0]);
  expect((await ask('season.open', open.item)).season).toEqual(open.season);

  const copy = await ask('season.open', await ask('library.duplicate', open.item));
  expect(copy.season.races[0].heats.map(({ entries }) => entries)).toEqual(
    race.heats.map(({ entries }) => entries),
  );
  const { season: next } = await ask('season.next', open.item);
  expect(next).toMatchObject({
    best: 1,
    lowPoint: true,
    grid: 'lot',
    heatSize: 10,
    races: [{ bonusOnOffer: 1 }],
  });
  expect(next.races[0].heats).toBeUndefined();
  expect((await ask('library.check', {})).problems).toEqual([]);
});

test('the heats of a race may repeat its rules, and are refused others', async () => {
  const { ask } = library();
  const teams = [...'ABCDEFG'].map((name) => ({ name }));
  let open = await ask('season.create', { teams, races: 1, heatSize: 4 });
  const run = (laps) => ask('season.runRace', { ...open.item, seed: 'heats', options: { laps } });
  open = await run('2');
  await expect(run('3')).rejects.toThrow('has begun, so its rules and entries stand');
  open = await run('2');
  expect(open.season.races[0].options).toEqual({ laps: 2 });
});

test('a season from the first release keeps its game, and is scored as it was', async () => {
  const { ask } = releasedLibrary();
  for (const item of await ask('library.ofKinds', { kinds: ['season'] })) {
    const { season } = await ask('season.open', item);
    expect(season.rules).toBe(season.games ? undefined : 'chariots');
    const after = await ask('season.change', {
      ...item,
      change: { type: 'editRace', race: season.races[0].id },
    });
    expect(after.item.summary).toBe(item.summary);
  }
});

test('a season that names no game, as older files do, is run under Chariots', async () => {
  const { run } = club();
  expect((await run('season', 'new', 'Plain', '--json')).json.rules).toBe('chariots');
  expect((await run('season', 'new', 'Odd', '--rules', 'musket')).err).toContain('is not a racing game');
});

test('a storyline is stored with its events and wagers, and a shared file has all of it', async () => {
  const { ask, file } = library();
  let open = await ask('season.create', { name: 'Saga', races: 3, story: true, seed: 'saga' });
  open = await ask('season.runRace', { ...open.item, seed: 'saga' });
  open = await ask('season.change', {
    ...open.item,
    change: { type: 'answerEvent', race: 2, team: 'red', choice: 1 },
  });
  open = await ask('season.wager', { ...open.item, race: 2, team: 'blue', stake: 5 });
  expect(open.season.races[1]).toMatchObject({
    incidents: [{ choice: 1 }, {}],
    wagers: [{ team: 'blue', stake: 5 }],
  });

  const [run, out] = [commandLine(file), join(scratchFolder(), 'saga.sandfile')];
  await run('season', 'export', 'Saga', '--out', out);
  const { item } = await ask('exchange.import', { fileName: 'saga.sandfile', bytes: readFileSync(out) });
  const { season } = await ask('season.open', item);
  expect([season.storyline, season.members, season.races[1]]).toEqual([
    open.season.storyline,
    open.season.members,
    open.season.races[1],
  ]);
  expect((await run('season', 'story', 'Saga')).out).toMatch(/Equirria\n {2}\w+ of \w+ won/);
});

test('a bonus that is no number is refused by its line, and a faction’s spellings are one', async () => {
  const slip = club(RESULTS.replace('Bo,North,2,1', 'Bo,North,2,#REF!'));
  const { err } = await slip.run('season', 'import', join(slip.folder, 'in.csv'), '--name', 'Club');
  expect(err).toContain('line 3: "#REF!" under Bonus is not a number');
  expect((await club(RESULTS.replace('June,Bo,North', 'June,Bo,north.')).read()).factions).toHaveLength(2);
});
