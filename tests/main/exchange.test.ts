import * as fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readSandfile, writeSandfile } from '@main/files/sandfile';
import { sandfileOf } from '@main/services/exchange';
import { chooseFigures } from '@main/store/reports';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { draftOf } from '@shared/sandbox/draft';
import { AWKWARD, exported, mangled, names, passesOrIsRefused, PNG } from '../support/files';
import { library } from '../support/library';
import { asXml, WARBAND } from '../support/rosters';

const QUICK = BUILT_IN_GAMES.scenarios.filter(({ rules }) => rules !== 'madison-hill').map(({ id }) => id);

/** One of each kind, from a seed and a few names. */
const MAKERS = {
  roster: (ask, _seed, [name]) =>
    ask('roster.import', { fileName: 'a.ros', bytes: Buffer.from(asXml(WARBAND)), name }),
  army: (ask, seed) =>
    ask('army.create', {
      rules: seed % 2 ? 'ancients' : 'madison-hill',
      list: seed % 2 ? 'trojans' : undefined,
    }),
  scenario: (ask, seed, [name]) =>
    ask('scenario.create', {
      name,
      content: draftOf(BUILT_IN_GAMES, BUILT_IN_GAMES.scenario(seed % 2 ? 'the-crossings' : 'madison-hill')),
    }),
  house: (ask, seed, [name]) =>
    ask('house.create', { name, content: { rules: 'chariots', options: { laps: 2 + (seed % 4) } } }),
  match: (ask, seed) => ask('match.play', { scenario: QUICK[seed % QUICK.length], seed: `${seed}` }),
  async plan(ask, _seed, [name]) {
    const { item, content } = await ask('plan.create', {
      name,
      content: templateOf(BUILT_IN_GAMES, 'dead-march'),
    });
    const story = await ask('story.addPhotograph', {
      item: item.id,
      part: 'map',
      fileName: 'a.png',
      bytes: PNG,
    });
    return {
      item: await ask('plan.save', {
        ...item,
        content: { ...content, picture: story.photographs[0].picture },
      }),
    };
  },
  'plan on paper': (ask, _seed, [name]) =>
    ask('plan.create', { name, content: templateOf(BUILT_IN_GAMES, 'amber-crown') }),
  async season(ask, seed, [name, ...teams]) {
    const { item } = await ask('season.create', {
      name,
      teams: teams.map((it) => ({ name: it })),
      races: 2,
      stable: seed % 2 === 0,
    });
    return ask('season.runRace', { ...item, seed: `${seed}` });
  },
  async 'season of bouts'(ask, seed, [name]) {
    const games = { rules: seed % 2 ? 'gladiators' : 'open-hand', format: 'knockout', mortal: true };
    return ask('season.runRace', { ...(await ask('season.create', { name, games })).item, seed: `${seed}` });
  },
  async campaign(ask, seed, [name]) {
    const { item } = await ask('campaign.create', { template: 'sea-peoples', name, seed: `${seed}` });
    return ask('campaign.resolveBattle', { ...item, run: true, seed: `${seed}` });
  },
};

/** A shared file without what a library gives for itself. */
function essence({ item: { matches, ...item }, pictures }) {
  const own = ['matchId', 'career', 'official'];
  const content = JSON.stringify(item.content, (key, value) => (own.includes(key) ? typeof value : value));
  return {
    ...item,
    content: JSON.parse(content),
    matches: Object.values(matches),
    pictures: pictures.map(({ bytes }) => Buffer.from(bytes)),
  };
}

const dump = ({ db }) =>
  ['items', 'stories', 'pictures', 'careers'].map((table) => db.prepare(`SELECT * FROM ${table}`).all());

test.each(Object.keys(MAKERS))('%s: it opens whole in another library', async (kind) => {
  await fc.assert(
    fc.asyncProperty(fc.nat(999), names(3, 5), async (seed, words) => {
      const [mine, his] = [library(), library()];
      await his.ask('season.create', {});
      const { id } = (await MAKERS[kind](mine.ask, seed, words)).item;
      await mine.ask('story.write', { item: id, part: '', date: '2026-02-03', notes: words.join('\n') });
      await mine.ask('story.addPhotograph', { item: id, part: '', fileName: 'a.png', bytes: PNG });
      chooseFigures(mine.db, id, { 'turn-1': { shown: false, caption: words[0] } });
      const { item } = await his.ask('exchange.import', await exported(mine, { id }, 'whole', 'a.sandfile'));
      expect(essence(sandfileOf(his.db, item.id))).toEqual(essence(sandfileOf(mine.db, id)));
    }),
    { seed: 7, numRuns: 2 },
  );
});

async function sharedSeason() {
  const home = library();
  const { item } = await MAKERS.season(home.ask, 2, AWKWARD.slice(0, 4));
  await home.ask('story.addPhotograph', { item: item.id, part: 'race-1', fileName: 'a.png', bytes: PNG });
  return { home, item, file: await exported(home, item, 'whole', 'a.sandfile') };
}

test('a preview stores nothing, and an import leaves what is there alone', async () => {
  const { home, item, file } = await sharedSeason();
  const [before, was, fame] = [
    dump(home),
    await home.ask('season.open', item),
    await home.ask('season.hallOfFame', {}),
  ];
  const preview = await home.ask('exchange.preview', file);
  expect(preview).toMatchObject({ item: { name: '=1+1 (2)' }, wasCalled: '=1+1', matches: 1, pictures: 1 });
  expect(dump(home)).toEqual(before);
  await home.ask('exchange.import', file);
  expect(await home.ask('season.open', item)).toEqual(was);
  expect(await home.ask('season.hallOfFame', {})).toEqual(fame);
  expect(await home.ask('library.check', {})).toEqual({ ok: true, problems: [] });
});

test('a race leaves its season with its photographs', async () => {
  const { home, item } = await sharedSeason();
  const id = (await home.ask('season.open', item)).season.races[0].matchId;
  const opened = await library().ask('exchange.import', await exported(home, { id }, 'whole', 'a.sandfile'));
  expect(opened).toMatchObject({ item: { kind: 'match', parentId: null }, pictures: 1 });
});

test('a newer file is refused by its version', async () => {
  const { home, file } = await sharedSeason();
  const bytes = zipSync({ ...unzipSync(file.bytes), 'sandtable.json': strToU8('{"version":3}') });
  await expect(home.ask('exchange.import', { ...file, bytes })).rejects.toThrow(
    'made by a newer Sandtable (format 3',
  );
});

test('a mangled file opens sound, or is plainly refused and stores nothing', async () => {
  const { file } = await sharedSeason();
  const sandfile = readSandfile(file.fileName, file.bytes);
  const pathsIn = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];
  // These have a true checksum, so they reach the checks behind it.
  const altered = fc
    .tuple(
      fc.oneof(
        fc.constantFrom(...pathsIn(sandfile.item)),
        fc.constantFrom(...pathsIn({ content: sandfile.item.content })),
      ),
      fc.constantFrom(undefined, null, -1, 1e12, 'x', [], {}),
    )
    .map(([path, value]) => {
      const item = structuredClone(sandfile.item);
      path.slice(0, -1).reduce((holder, key) => holder[key], item)[path.at(-1)] = value;
      return writeSandfile({ ...sandfile, item });
    });
  const his = library();
  await fc.assert(
    fc.asyncProperty(fc.oneof(mangled(file.bytes), altered, altered), async (bytes) => {
      const before = dump(his);
      let item;
      if (
        !(await passesOrIsRefused(
          async () => ({ item } = await his.ask('exchange.import', { ...file, bytes })),
        ))
      )
        return void expect(dump(his)).toEqual(before);
      expect((await his.ask('library.check', {})).problems).toEqual([]);
      await his.ask('library.delete', item);
    }),
    { seed: 7, numRuns: 50 },
  );
});
