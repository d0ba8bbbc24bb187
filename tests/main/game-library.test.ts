import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { writeSandfile } from '@main/files/sandfile';
import { sandfileOf } from '@main/services/exchange';
import { previewGame } from '@main/services/game-import';
import { addBackup, backupsOf } from '@main/store/backups';
import { catalogOf } from '@main/store/catalog';
import { versionIdFor } from '@main/store/games';
import { blankMap } from '@shared/campaign/plan/blank';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { Catalog } from '@shared/kit/rule-sets/catalog';
import { templateOf } from '@shared/ready-campaigns';
import { draftOf } from '@shared/sandbox/draft';
import { experimentOn } from '@shared/workshop/playtest/design';
import { exported } from '../support/files';
import { commandLine, library, scratchFolder } from '../support/library';

const EXAMPLE = 'tests/support/games/hedgerows.yaml';
const FIRST = readFileSync(EXAMPLE, 'utf8');
const SECOND = FIRST.replace('points: 10', 'points: 12').replace('fire: 5', 'fire: 6');
const NO_TANKS = FIRST.replaceAll('Tank', 'Panzer');

const fileOf = (text, fileName = 'game.yaml') => ({ fileName, bytes: Buffer.from(text) });
const imported = async ({ ask }, text) => (await ask('game.import', fileOf(text))).game.rules;
const shared = ({ db }, id) => ({ fileName: 'it.sandfile', bytes: writeSandfile(sandfileOf(db, id)) });
const problemsIn = async ({ ask }) => (await ask('library.check', {})).problems;
const versionsIn = ({ db }) => db.prepare('SELECT rules FROM game_versions').pluck().all();
const rulesOf = ({ db }, id) =>
  db.prepare('SELECT rules FROM rules_of_items WHERE item_id = ?').pluck().get(id);

/** A library with the game and one item of every kind, each asked for by the game's plain id. */
async function furnished() {
  const own = library();
  const { ask, db } = own;
  const rules = await imported(own, FIRST);
  const catalog = catalogOf(db);
  const mirror = catalog.scenario('hedgerows-mirror');
  const plain = { rules: 'hedgerows' };
  const create = async (kind, content) => (await ask(`${kind}.create`, { name: kind, content })).item;
  const army = await ask('army.create', { ...plain, list: 'company' });
  const experiment = experimentOn(catalog, mirror);
  const template = { ...templateOf(catalog, 'open', plain), ...plain };
  const begun = await ask('campaign.create', { template, seed: 'war' });
  const items = {
    game: (await ask('game.list', {}))[0].item,
    match: (await ask('match.play', { scenario: 'hedgerows-mirror', seed: 'a' })).item,
    army: await ask('army.save', { ...army.item, content: { ...army.content, ...plain } }),
    scenario: await create('scenario', { ...draftOf(catalog, mirror), ...plain }),
    house: await create('house', { ...plain, options: { 'troops.tank.fire': '4' } }),
    experiment: await create('experiment', { ...experiment, design: { ...experiment.design, ...plain } }),
    plan: await create('plan', blankMap(catalog, 'hedgerows')),
    campaign: (await ask('campaign.resolveBattle', { ...begun.item, run: true })).item,
  };
  return { ...own, rules, items };
}

describe('versions', () => {
  test('everything is pinned to its version, which outlives a change and a deletion', async () => {
    const own = await furnished();
    const { ask, items } = own;
    expect(own.rules).toMatch(/^hedgerows@[0-9a-f]{12}$/);
    for (const { id, kind } of Object.values(items)) expect(rulesOf(own, id), kind).toBe(own.rules);

    const next = await imported(own, NO_TANKS);
    expect(catalogOf(own.db).ruleSet('Hedgerows').id).toBe(next);
    await ask('library.delete', items.game);
    await ask('bin.empty', {});
    expect(catalogOf(own.db).ownVersion('hedgerows')).toBeUndefined();
    expect(() => catalogOf(own.db).ruleSet(next)).toThrow('There is no rule set');
    expect(versionsIn(own)).toEqual([own.rules]);
    expect((await ask('match.play', { scenario: items.scenario.id })).item.rules).toBe(own.rules);
    expect(await problemsIn(own)).toEqual([]);
  });

  test('the same text makes no version, and a deleted game is not made twice', async () => {
    const own = library();
    await imported(own, FIRST);
    const [{ item }] = await own.ask('game.list', {});
    expect((await own.ask('game.import', fileOf(FIRST.replaceAll('\n', '\r\n')))).game.change).toBe('none');
    await own.ask('library.delete', item);
    await imported(own, SECOND.replace('name: Hedgerows', 'name: Bocage'));
    expect(await own.ask('bin.list', {})).toEqual([]);
    expect(await own.ask('game.list', {})).toMatchObject([
      { item: { id: item.id, name: 'Bocage' }, versions: [{}, {}] },
    ]);
    await expect(own.ask('library.duplicate', item)).rejects.toThrow('change the name or the id in its file');
  });

  test('another process’s game is seen at once', async () => {
    const first = library();
    expect(catalogOf(first.db).ownVersion('hedgerows')).toBeUndefined();
    const rules = await imported(library(first.file), FIRST);
    expect(catalogOf(first.db).ruleSet('hedgerows').id).toBe(rules);
  });

  test.each(['ancients', 'tabletop', 'campaigns'])('the id %s is refused', async (id) => {
    const own = library();
    await expect(imported(own, FIRST.replace('id: hedgerows', `id: ${id}`))).rejects.toThrow(/^Line 2:/m);
    expect(versionsIn(own)).toEqual([]);
  });

  test('a game is refused if its scenario would have the id of another’s', () => {
    const ancients = BUILT_IN_GAMES.ruleSet('ancients');
    const scenarios = [{ ...ancients.scenarios[0], id: 'hedgerows-mirror' }];
    expect(
      previewGame(new Catalog([...BUILT_IN_GAMES.builtIn, { ...ancients, scenarios }]), fileOf(FIRST)),
    ).toMatchObject({
      game: null,
      faults: [{ line: 2, source: 'id: hedgerows', message: expect.stringContaining('Simple Ancients') }],
    });
  });

  test('a converted roster and an army’s sheet take the current version', async () => {
    const own = library();
    const first = await imported(own, FIRST);
    const roster = await own.ask('roster.import', fileOf('Unit,Models,Points\nTank,1,30\n', 'list.csv'));
    const army = await own.ask('roster.convert', { id: roster.item.id, rules: 'hedgerows' });
    expect(army.content).toMatchObject({ rules: first, units: [{ troop: 'Tank' }] });
    const sheet = await exported(own, { id: army.item.id }, 'roster', 'army.csv');
    const second = await imported(own, SECOND);
    expect((await own.ask('exchange.import', sheet)).item.rules).toBe(second);
  });

  test('a check finds a text that has been changed, and importing it again mends that', async () => {
    const own = library();
    await imported(own, FIRST);
    own.db.exec("UPDATE game_versions SET text = text || '#'");
    expect(await problemsIn(own)).toEqual([expect.stringContaining('has been changed')]);
    await imported(own, FIRST);
    expect(await problemsIn(own)).toEqual([]);
  });

  test('a game that is gone for good is recovered from a backup', async () => {
    const own = library();
    const rules = await imported(own, FIRST);
    const [{ item }] = await own.ask('game.list', {});
    addBackup(own.db, 'automatic');
    await own.ask('library.delete', item);
    await own.ask('bin.empty', {});
    await own.ask('backup.takeItem', { name: basename(backupsOf(own.file)[0].name), id: item.id });
    expect(catalogOf(own.db).ruleSet('hedgerows').id).toBe(rules);
  });
});

describe('shared files', () => {
  test('every kind carries its game, a preview leaves none, and the recipient’s version stays current', async () => {
    const own = await furnished();
    for (const { id, kind } of Object.values(own.items)) {
      const [empty, other] = [library(), library()];
      await empty.ask('exchange.preview', shared(own, id));
      expect(catalogOf(empty.db).findRuleSet(own.rules), kind).toBeUndefined();
      const { item } = await empty.ask('exchange.import', shared(own, id));
      expect([rulesOf(empty, item.id), catalogOf(empty.db).ruleSet('hedgerows').id]).toEqual([
        own.rules,
        own.rules,
      ]);

      const theirs = await imported(other, NO_TANKS);
      await other.ask('exchange.import', shared(own, id));
      expect(await other.ask('game.list', {})).toMatchObject([{ rules: theirs, versions: [{}, {}] }]);
      expect([...(await problemsIn(empty)), ...(await problemsIn(other))]).toEqual([]);
    }
  });

  const BUILT_IN = FIRST.replace('id: hedgerows', 'id: ancients');
  test.each([
    ['changed', (rules) => ({ [rules]: SECOND }), 'has been changed'],
    ['missing', () => ({}), 'There is no rule set'],
    ['unreadable', () => ({ [versionIdFor('hedgerows', '[')]: '[' }), 'cannot be read'],
    ['under another id', () => ({ [versionIdFor('other', FIRST)]: FIRST }), 'the text of another game'],
    [
      'under a built-in id',
      () => ({ [versionIdFor('ancients', BUILT_IN)]: BUILT_IN }),
      'comes with Sandtable',
    ],
  ])('a carried text that is %s is refused', async (_, games, message) => {
    const [own, other] = [library(), library()];
    const rules = await imported(own, FIRST);
    const { item } = sandfileOf(own.db, (await own.ask('army.create', { rules })).item.id);
    const bytes = writeSandfile({ item: { ...item, games: games(rules) }, pictures: [] });
    await expect(other.ask('exchange.import', { fileName: 'a.sandfile', bytes })).rejects.toThrow(message);
    expect([versionsIn(other), await other.ask('library.list', {})]).toEqual([[], []]);
  });
});

describe('moving to a new version', () => {
  const movesIn = async ({ ask }) =>
    Object.fromEntries((await ask('game.moves', { rules: 'hedgerows' })).map((it) => [it.item.kind, it]));

  test('what is in play moves, and a campaign still shows, corrects and shares its old battles', async () => {
    const own = await furnished();
    const { ask, items } = own;
    const rules = await imported(own, SECOND);
    const moves = await movesIn(own);
    expect(Object.keys(moves).sort()).toEqual(['army', 'campaign', 'house', 'plan', 'scenario']);
    expect(moves.army.changes).toEqual(['Rifles: points from 10 to 12.', 'Machine gun: fire from 5 to 6.']);
    await ask('game.move', { rules, items: Object.values(moves).map(({ item }) => item.id) });
    expect(await movesIn(own)).toEqual({});
    const { troops } = (await ask('house.open', items.house)).content.options;
    expect(troops.map(({ fire }) => fire)).toEqual([3, 6, 4]);

    const moved = await ask('campaign.open', items.campaign);
    const { item, campaign } = await ask('campaign.resolveBattle', { ...moved.item, run: true });
    expect(campaign.battles.map(({ matchId }) => rulesOf(own, matchId))).toEqual([own.rules, rules]);
    const rulings = [{ type: 'record', battle: 1, winner: null, date: null }];
    const corrected = await ask('campaign.umpire', { ...item, rulings, battle: 1 });
    expect(corrected.campaign.battles[0].result.correction.winner).toBeNull();
    expect(await problemsIn(own)).toEqual([]);
    const other = library();
    await other.ask('exchange.import', shared(own, item.id));
    expect(versionsIn(other).sort()).toEqual([own.rules, rules].sort());
    expect(catalogOf(other.db).ruleSet('hedgerows').id).toBe(rules);
  });

  test.each([
    [NO_TANKS, 'army', 'no longer has that troop type'],
    [
      FIRST.replace('kind: squares', 'kind: hexes'),
      'scenario',
      'laid on squares, and the game is now played on hexes',
    ],
    [FIRST.replace('points: 30, strength: 4', 'points: 30, strength: 3'), 'campaign', 'Tank now has only 3'],
  ])('an obstacle is named, and stops the whole move: %#', async (text, kind, obstacle) => {
    const own = await furnished();
    const rules = await imported(own, text);
    expect((await movesIn(own))[kind].obstacle).toContain(obstacle);
    const items = [own.items.house.id, own.items[kind].id];
    await expect(own.ask('game.move', { rules, items })).rejects.toThrow('Nothing was moved');
    expect(rulesOf(own, own.items.house.id)).toBe(own.rules);
  });

  test('a campaign waits for its battle to end', async () => {
    const own = await furnished();
    const { item, campaign } = await own.ask('campaign.open', own.items.campaign);
    await own.ask('campaign.arrange', { ...item, fixture: { camps: campaign.sides.map(({ id }) => [id]) } });
    await own.ask('campaign.beginBattle', (await own.ask('campaign.open', item)).item);
    await imported(own, SECOND);
    expect((await movesIn(own)).campaign.obstacle).toContain('is under way');
  });
});

describe('the command line', () => {
  function setUp() {
    const folder = scratchFolder();
    const db = join(folder, 'library.sandtable');
    const written = (text, name = 'game.yaml') => (
      writeFileSync(join(folder, name), text),
      join(folder, name)
    );
    return { folder, db, written, run: commandLine(db) };
  }

  test('a bad file, a huge one, a dry run and a look-up make no library', async () => {
    const { db, written, run } = setUp();
    const bad = await run(
      'game',
      'import',
      written(FIRST.replace('unit.range', 'unit.rnage').replace('Tank: 2', 'Tnak: 2')),
    );
    expect([bad.code, bad.out]).toEqual([1, '']);
    expect(bad.err).toMatch(/Line 28: .*range.*\nLine 48: .*Did you mean "Tank"/);
    expect((await run('game', 'import', written('#'.repeat(2 ** 21), 'big.txt'))).err).toContain(
      'is over 1 MB',
    );
    expect((await run('game', 'import', EXAMPLE, '--dry-run', '--json')).json.id).toBe('hedgerows');
    expect((await run('game', 'list', '--json')).json.games.some(({ own }) => own)).toBe(false);
    expect((await run('game', 'export', 'raygun', '--out', `${db}.yaml`)).err).toContain('has no game file');
    expect(existsSync(db)).toBe(false);
  });

  test('a game’s plain id works wherever a rule set’s does', async () => {
    const { folder, written, run } = setUp();
    const text = `# Mine\n${FIRST.replace('id: hedgerows', 'id: 1944_b').replace('  fire:\n', '  Open fire:\n')}`;
    const json = async (...args) => {
      const { json, code, err } = await run(...args, '--json');
      expect([code, err]).toEqual([0, '']);
      return json;
    };
    const { version, ...game } = await json('game', 'import', written(text));
    expect(game).toEqual({ id: '1944_b', name: 'Hedgerows', scenarios: ['1944_b-mirror'], warnings: [] });
    expect((await json('game', 'list')).games.at(-1)).toEqual({
      id: '1944_b',
      name: 'Hedgerows',
      own: true,
      version,
    });
    expect(
      readFileSync((await json('game', 'export', '1944_b', '--out', join(folder, 'out.yaml'))).file, 'utf8'),
    ).toBe(text);
    expect((await json('scenarios')).scenarios.at(-1)).toMatchObject({ rules: '1944_b', version });
    expect(await json('rules', '1944_b')).toMatchObject({ id: '1944_b', version });
    expect((await json('rulebook', '1944_b')).markdown).toContain('Rifles');

    const odds = await json('odds', '1944_b.Open fire', 'unit=Rifles', 'target=Rifles', 'target.cover=1');
    expect(odds.outcomes.map(({ probability }) => probability)).toEqual(['8/27', '4/9', '2/9', '1/27']);
    expect(odds.readAs).not.toContain('undefined');
    const few = ['1944_b-mirror', '--games', '2', '--workers', '1'];
    expect((await json('compare', ...few, '--b', 'troops.tank.fire=4')).b.games).toBe(2);
    const { id } = await json('play', '1944_b-mirror');
    expect((await json('match', 'list')).matches).toMatchObject([{ rules: '1944_b', version }]);
    await json('match', 'report', String(id), '--out', join(folder, 'report.md'));
    await json('print', 'reference', '1944_b', '--out', join(folder, 'sheet.html'));
    expect(await json('campaign', 'new', 'map', '--name', 'War', '--rules', '1944_b')).toMatchObject({
      rules: '1944_b',
    });
    await json('house', 'save', 'Guns', '--rules', '1944_b', '--set', 'troops.tank.fire=4');

    await json('game', 'import', written(JSON.stringify(parse(text)), 'game.json'));
    expect((await json('simulate', ...few, '--house', 'Guns')).games).toBe(2);
    const moved = async (...flags) =>
      (await json('game', 'update', '1944_b', ...flags)).items.map((it) => it.moved);
    expect([await moved('--dry-run'), await moved(), await moved()]).toEqual([
      [false, false],
      [true, true],
      [],
    ]);
    await json('game', 'delete', '1944_b');
    expect((await run('play', '1944_b-mirror')).code).toBe(1);
    await json('campaign', 'run', 'War', '--battles', '1');
    expect((await json('check')).ok).toBe(true);
  });
});
