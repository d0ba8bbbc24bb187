import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addBackup, backupFolder, backupsOf } from '@main/store/backups';
import { ITEM_KINDS } from '@shared/api/library';
import { racePart } from '@shared/season/season';
import { PNG } from '../support/files';
import { setupOf } from '../support/general';
import { library, releasedLibrary } from '../support/library';

const PICTURE = { fileName: 'table.png', bytes: PNG };

function rowsOf(db) {
  const tables = db.prepare(
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'",
  );
  return Object.fromEntries(
    tables
      .pluck()
      .all()
      .map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()]),
  );
}

/** A season with three of its races run, and the means to change it and to restore what was deleted last. */
async function seasonUnderWay(home = library(), plan = {}) {
  const { ask } = home;
  const { item } = await ask('season.create', { races: 5, seed: 'bin', options: { laps: 1 }, ...plan });
  const open = () => ask('season.open', item);
  const run = async () => ask('season.runRace', { ...(await open()).item, seed: 'bin' });
  for (let race = 0; race < 3; race++) await run();
  return {
    ...home,
    item,
    run,
    season: async () => (await open()).season,
    change: async (change) => ask('season.change', { ...(await open()).item, change }),
    undo: async () => ask('bin.restore', (await ask('bin.list', {}))[0]),
    problems: async () => (await ask('library.check', {})).problems,
  };
}

/** Three seasons, each carried over from the last. Red is renamed in the second, and keeps its career. */
async function threeSeasons() {
  const home = library();
  const items = [(await home.ask('season.create', { name: 'Year 1', races: 1, options: { laps: 1 } })).item];
  for (const change of [{ type: 'editTeam', team: 'red', changes: { name: 'Scarlet' } }, null]) {
    await home.ask('season.runRace', { ...items.at(-1), seed: 'bin' });
    const { item } = await home.ask('season.next', items.at(-1));
    items.push(change ? (await home.ask('season.change', { ...item, change })).item : item);
  }
  const around = async (item) => {
    const { previous, next } = await home.ask('season.open', item);
    return [previous?.name, next?.name];
  };
  return { ...home, items, around };
}

describe('a deleted item', () => {
  test('of any kind is out of sight, and comes back with every row as it was', async () => {
    const { db, ask } = releasedLibrary();
    await ask('game.import', {
      fileName: 'game.yaml',
      bytes: readFileSync('tests/support/games/hedgerows.yaml'),
    });
    await ask('design.ofGame', { rules: 'hedgerows' });
    await ask('general.create', { setup: setupOf() });
    const [before, items] = [rowsOf(db), await ask('library.list', {})];
    expect(new Set(items.map(({ kind }) => kind))).toEqual(new Set(ITEM_KINDS));
    for (const item of items) {
      await ask('library.delete', item);
      await expect(ask(`${item.kind}.open`, item)).rejects.toThrow('It may be in the bin');
    }
    for (const listing of ['library.list', 'library.recent', 'house.list', 'scenario.list', 'roster.list'])
      expect(await ask(listing, {})).toEqual([]);
    expect(await ask('season.hallOfFame', {})).toEqual(await library().ask('season.hallOfFame', {}));
    const entries = await ask('bin.list', {});
    expect(entries).toMatchObject(
      items.toReversed().map(({ id, kind, name, summary }) => ({ id, kind, name, summary })),
    );
    for (const entry of entries) await ask('bin.restore', entry);
    expect(rowsOf(db)).toEqual(before);
  });

  test('leaves nothing behind once the bin is emptied, and only what is in the bin can go for good', async () => {
    const { db, ask } = releasedLibrary();
    const items = await ask('library.list', {});
    await expect(ask('bin.deleteForGood', items[0])).rejects.toThrow('no longer in the bin');
    for (const item of items) await ask('library.delete', item);
    await ask('bin.deleteForGood', items[0]);
    await expect(ask('bin.restore', items[0])).rejects.toThrow('no longer in the bin');
    await ask('bin.empty', {});
    const filled = Object.entries(rowsOf(db)).filter(([, rows]) => rows.length > 0);
    expect(filled.map(([table]) => table).sort()).toEqual(['careers', 'fighters', 'settings']);
  });

  test('gives up its name and its place between seasons, and takes back what is still free', async () => {
    const { ask, items, around } = await threeSeasons();
    await ask('library.delete', items[1]);
    expect([await around(items[0]), await around(items[2])].flat()).toEqual(Array(4).fill(undefined));
    await ask('bin.restore', items[1]);
    expect(await around(items[1])).toEqual(['Year 1', 'Year 3']);
    await ask('library.delete', items[1]);
    await ask('season.next', items[0]);
    expect((await ask('bin.restore', items[1])).name).toBe('Year 2 (2)');
    expect(await around(items[0])).toEqual([undefined, 'Year 2']);
    expect(await around(items[1])).toEqual([undefined, 'Year 3']);
  });
});

describe('a race taken off the calendar', () => {
  test('comes back in its place with its replay, story and what followed it, in any order', async () => {
    const { ask, item, run, season, change, problems } = await seasonUnderWay(library(), { stable: true });
    await change({ type: 'adjust', team: 'red', amount: -5, reason: 'Bribery' });
    await run();
    const subjects = [1, 2, 3, 4, 5].map((race) => ({ item: item.id, part: racePart(race) }));
    for (const subject of subjects) {
      await ask('story.write', { ...subject, date: null, notes: subject.part });
      await ask('story.addPhotograph', { ...subject, ...PICTURE });
    }
    const everything = async () => [
      await season(),
      await Promise.all(subjects.map((it) => ask('story.get', it))),
    ];
    const before = await everything();
    expect(before[0].dealings.length).toBeGreaterThan(0);
    const orders = fc
      .shuffledSubarray([1, 2, 3, 4, 5], { minLength: 1, maxLength: 4 })
      .chain((races) =>
        fc.tuple(fc.constant(races), fc.shuffledSubarray(races, { minLength: races.length })),
      );
    const property = fc.asyncProperty(orders, async ([out, back]) => {
      for (const race of out) await change({ type: 'removeRace', race });
      const entries = (await ask('bin.list', {})).toReversed();
      for (const race of back) await ask('bin.restore', entries[out.indexOf(race)]);
      expect(await everything()).toEqual(before);
    });
    await fc.assert(property, { seed: 16, numRuns: 40 });
    expect(await problems()).toEqual([]);
  });

  test('brings back a team struck out since, and does not disturb a new race that has its id', async () => {
    const { ask, item, season, change, undo, problems } = await seasonUnderWay();
    await change({ type: 'addTeam', team: { name: 'Purple' } });
    await change({ type: 'enterResult', race: 5, finishes: [{ team: 'purple', place: 1 }] });
    await ask('story.write', { item: item.id, part: racePart(5), date: null, notes: 'An upset.' });
    await change({ type: 'removeRace', race: 5 });
    expect(await ask('bin.list', {})).toMatchObject([
      { kind: 'race', from: item.name, summary: 'Won by Purple' },
    ]);
    await change({ type: 'removeTeam', team: 'purple' });
    await change({ type: 'addRace' });
    await undo();
    const { races, teams } = await season();
    expect(teams.at(-1).name).toBe('Purple');
    expect(races.slice(4)).toMatchObject([
      { id: 6, results: [{ team: 'purple', place: 1 }] },
      { id: 5, results: [] },
    ]);
    const notesOn = async (race) => (await ask('story.get', { item: item.id, part: racePart(race) })).notes;
    expect([await notesOn(5), await notesOn(6)]).toEqual(['', 'An upset.']);
    expect(await problems()).toEqual([]);
  });

  test('waits out of sight while its season is in the bin too', async () => {
    const { ask, item, change, undo } = await seasonUnderWay();
    await change({ type: 'removeRace', race: 1 });
    await ask('library.delete', item);
    expect(await ask('bin.list', {})).toMatchObject([{ kind: 'season' }]);
    await undo();
    expect(await ask('bin.list', {})).toMatchObject([{ kind: 'race', name: 'Equirria' }]);
  });
});

test.each([{}, { races: undefined, options: {}, games: { rules: 'gladiators', format: 'knockout' } }])(
  'a removed result comes back with its replay, unless another stands in its place: %j',
  async (plan) => {
    const { ask, run, season, change, undo, problems } = await seasonUnderWay(library(), plan);
    const before = await season();
    await change({ type: 'clearResult', race: 3 });
    await undo();
    expect(await season()).toEqual(before);
    await change({ type: 'clearResult', race: 3 });
    await run();
    await expect(undo()).rejects.toThrow('has another result by now');
    expect(await ask('bin.list', {})).toHaveLength(1);
    expect(await problems()).toEqual([]);
  },
);

test('an abandoned race can be taken up again', async () => {
  const { ask, item, season, change, undo } = await seasonUnderWay();
  const { matchId } = await ask('season.beginRace', { ...(await ask('season.open', item)).item, race: 4 });
  const before = [await season(), (await ask('match.open', { id: matchId })).line];
  await change({ type: 'clearResult', race: 4 });
  await undo();
  expect([await season(), (await ask('match.open', { id: matchId })).line]).toEqual(before);
});

test('a removed photograph comes back in its place, even after its race has been in the bin', async () => {
  const { ask, item, change, undo } = await seasonUnderWay();
  const subject = { item: item.id, part: racePart(2) };
  await ask('story.addPhotograph', { ...subject, ...PICTURE });
  const before = await ask('story.addPhotograph', { ...subject, ...PICTURE });
  const [first] = before.photographs;
  await ask('story.removePhotograph', { ...subject, photograph: first.id });
  expect(await ask('bin.list', {})).toMatchObject([{ kind: 'photograph', picture: first.picture }]);
  await change({ type: 'removeRace', race: 2 });
  await undo();
  await undo();
  expect(await ask('story.get', subject)).toEqual(before);
});

describe('out of a backup', () => {
  test('comes any item and any fighter, even of an older format, and the backup stays as it is', async () => {
    const { file, ask } = releasedLibrary();
    const [{ name }] = backupsOf(file);
    const bytes = readFileSync(join(backupFolder(file), name));
    const { items, fighters } = await ask('backup.contents', { name });
    expect(items).toEqual(await ask('library.list', {}));
    // That format had no games of the user's own, and no enemy general.
    const kinds = ITEM_KINDS.filter((kind) => !['game', 'design', 'general'].includes(kind));
    for (const kind of kinds) {
      const original = items.find((item) => item.kind === kind);
      const { item } = await ask('backup.takeItem', { name, id: original.id });
      expect((await ask(`${kind}.open`, item)).item.summary).toBe(original.summary);
    }
    expect(await ask('library.list', {})).toHaveLength(items.length + kinds.length);
    const [{ rules, name: fighter }] = fighters;
    expect((await ask('backup.takeFighter', { name, rules, fighter })).name).toBe('Grom (2)');
    expect(readFileSync(join(backupFolder(file), name)).equals(bytes)).toBe(true);
  });

  test('a lost season takes its place again in the hall of fame and between its neighbours, and a second copy does not', async () => {
    const { db, file, ask, items, around } = await threeSeasons();
    const fame = async () =>
      JSON.stringify(await ask('season.hallOfFame', {}), (key, value) => (key === 'id' ? 0 : value));
    const [before, { season }] = [await fame(), await ask('season.open', items[0])];
    addBackup(db, 'manual');
    await ask('library.delete', items[0]);
    await ask('bin.empty', {});
    const take = async () =>
      (await ask('backup.takeItem', { name: backupsOf(file)[0].name, id: items[0].id })).item;
    const item = await take();
    expect(await around(item)).toEqual([undefined, 'Year 2']);
    expect((await ask('season.open', item)).season.teams).toEqual(season.teams);
    expect(await fame()).toBe(before);
    expect(await around(await take())).toEqual([undefined, undefined]);
    expect(await fame()).toBe(before);
  });
});
