import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSandfile } from '@main/files/sandfile';
import { parseCampaign, parseRecord, parseSeason } from '@main/files/sandfile-contents';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { compiledFromTexts } from '@shared/own-games/compiled';
import { library, releasedLibrary } from '../support/library';

const FIXTURES = join(import.meta.dirname, '..', 'fixtures');

/** Takes an unfinished item a step further, or a match to its end. */
const PLAY_ON = {
  async match(ask, item) {
    const sides = Object.keys((await ask('match.open', item)).seats);
    const seats = Object.fromEntries(sides.map((side) => [side, { player: 'drilled', realDice: false }]));
    const seated = await ask('match.seat', { ...item, seats });
    expect((await ask('match.proceed', { ...seated.item, toTheEnd: true })).item.finished).toBe(true);
  },
  async season(ask, item) {
    const run = ({ season }) =>
      season.races.flatMap((race) => [race, ...(race.heats ?? [])]).filter(({ source }) => source !== null)
        .length;
    const before = run(await ask('season.open', item));
    expect(run(await ask('season.runRace', { ...item, seed: 'on' }))).toBeGreaterThan(before);
  },
  async campaign(ask, item) {
    const fought = ({ campaign }) => campaign.battles.filter(({ aftermath }) => aftermath).length;
    const before = fought(await ask('campaign.open', item));
    expect(fought(await ask('campaign.resolveBattle', { ...item, run: true, seed: 'on' }))).toBeGreaterThan(
      before,
    );
  },
  async general(ask, item) {
    const { view } = await ask('general.open', item);
    expect((await ask('general.act', { ...item, action: { type: 'next' } })).view.turn).toBe(view.turn + 1);
  },
};

describe.each(readdirSync(FIXTURES).filter((name) => name.startsWith('format-')))('%s', (format) => {
  const read = (...path) => readFileSync(join(FIXTURES, format, ...path));
  const { items, rows } = JSON.parse(read('contents.json').toString());
  const files = readdirSync(join(FIXTURES, format, 'files'));
  const upload = (fileName) => ({ fileName, bytes: read('files', fileName) });
  const oldLibrary = () => releasedLibrary(format);

  test('the library opens whole, and all that was unfinished plays on', async () => {
    const { db, ask } = oldLibrary();
    const count = (table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
    const counts = Object.fromEntries(Object.keys(rows).map((table) => [table, count(table)]));
    // Format 1 had a row for every step.
    if (!rows.packed_matches)
      counts.match_steps += db.prepare('SELECT sum(steps) FROM packed_matches').pluck().get();
    expect(counts).toEqual(rows);
    for (const listed of items) {
      const { item } = await ask(`${listed.kind}.open`, listed);
      expect(item).toMatchObject(listed);
      if (!item.finished) await PLAY_ON[item.kind]?.(ask, item);
    }
    expect((await ask('library.check', {})).problems).toEqual([]);
  });

  test('each shared file opens as it was in the library, and its match plays on', async () => {
    const [old, { ask }] = [oldLibrary(), library()];
    for (const { id, ...listed } of items) {
      const { item } = await ask('exchange.import', upload(`${listed.name.replaceAll(' ', '-')}.sandfile`));
      expect(item).toMatchObject(listed);
      const essence = ({ content, line, season, campaign, view, rules }) =>
        content ?? line ?? view ?? season?.races.map(({ results }) => results) ?? campaign?.units ?? rules;
      expect(essence(await ask(`${item.kind}.open`, item))).toEqual(
        essence(await old.ask(`${item.kind}.open`, { id })),
      );
      if (item.kind === 'match' && !item.finished) await PLAY_ON.match(ask, item);
    }
  });

  test('parsing a shared season, campaign or match drops and moves nothing', () => {
    const parsers = {
      season: parseSeason,
      campaign: parseCampaign,
      match: parseRecord,
    };
    const packed = files
      .filter((name) => name.endsWith('.sandfile'))
      .map((name) => readSandfile(name, upload(name).bytes).item)
      .flatMap((item) => [
        item,
        ...Object.values(item.matches).map((match) => ({ ...match, games: item.games })),
      ])
      .filter(({ kind }) => kind in parsers);
    expect(new Set(packed.map(({ kind }) => kind)).size).toBe(3);
    for (const { kind, content, games = {} } of packed)
      expect(parsers[kind](BUILT_IN_GAMES.withWritten(compiledFromTexts(games)), content)).toStrictEqual(
        content,
      );
  });

  test('a shared campaign with a fault deep in it is refused with the place of the fault', () => {
    const items = files
      .filter((name) => name.endsWith('.sandfile'))
      .map((name) => readSandfile(name, upload(name).bytes).item);
    const { content } = items.find(({ kind }) => kind === 'campaign');
    content.battles[0].camps[0].units = 7;
    expect(() => parseCampaign(BUILT_IN_GAMES, content)).toThrow('(battles.0.camps.0.units)');
  });

  test.each(files.filter((name) => !name.endsWith('.sandfile')))(
    'the spreadsheet %s reads back',
    async (name) => {
      const [old, { ask }] = [oldLibrary(), library()];
      const { id, kind } = items.find((item) => name.startsWith(`${item.name.replaceAll(' ', '-')}.`));
      const request = { season: 'season.import', roster: 'roster.import', army: 'exchange.import' }[kind];
      const { item } = await ask(request, { ...upload(name), name: 'Read back' });
      const names = ({ season, content }) => (season?.teams ?? content.units).map((it) => it.name).sort();
      expect(names(await ask(`${kind}.open`, item))).toEqual(names(await old.ask(`${kind}.open`, { id })));
    },
  );
});
