import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeSandfile } from '@main/files/sandfile';
import { sandfileOf } from '@main/services/exchange';
import { catalogOf } from '@main/store/catalog';
import { blankMap } from '@shared/campaign/plan/blank';
import { readGame } from '@shared/engine/file/read-game';
import { templateOf } from '@shared/ready-campaigns';
import { draftOf } from '@shared/sandbox/draft';
import { SHELF_TEXTS } from '@shared/shelf/texts';
import { experimentOn } from '@shared/workshop/playtest/design';
import { commandLine, library, scratchFolder } from '../support/library';

const textsIn = ({ db }) => db.prepare('SELECT text FROM game_versions').pluck().all();

describe.each([...SHELF_TEXTS])('%s', (id, text) => {
  test('reads with no fault or warning, and has two armies', () => {
    const { game, faults, warnings } = readGame(text);
    expect([faults, warnings]).toEqual([[], []]);
    expect([game.id, game.armies.length]).toEqual([id, 2]);
    expect(game.about).not.toBe('');
  });

  test('exports as the text that ships, and makes no library', async () => {
    const folder = scratchFolder();
    const [db, out] = [join(folder, 'library.sandtable'), join(folder, 'game.yaml')];
    await commandLine(db)('game', 'export', id, '--out', out);
    expect(readFileSync(out, 'utf8')).toBe(readFileSync(`src-shared/shelf/${id}.yaml`, 'utf8'));
    expect(existsSync(db)).toBe(false);
  });

  test.each(['mirror', 'clash'])('plays its %s to the end', async (scenario) => {
    const { ask } = library();
    const { item } = await ask('match.play', { scenario: `${id}-${scenario}`, seed: 'shelf' });
    expect(item.finished).toBe(true);
    expect((await ask('library.check', {})).problems).toEqual([]);
  });
});

const rules = 'hedgerows';
const mirrorIn = (catalog) => catalog.scenario('hedgerows-mirror');

test.each([
  ['match', () => ({ scenario: 'hedgerows-clash' })],
  ['army', () => ({ rules, list: 'company' })],
  ['scenario', (catalog) => ({ name: 'It', content: draftOf(catalog, mirrorIn(catalog)) })],
  ['house', () => ({ name: 'It', content: { rules, options: { 'troops.tank.fire': '4' } } })],
  ['experiment', (catalog) => ({ name: 'It', content: experimentOn(catalog, mirrorIn(catalog)) })],
  ['plan', (catalog) => ({ name: 'It', content: blankMap(catalog, rules) })],
  ['campaign', (catalog) => ({ template: templateOf(catalog, 'open', { rules }) })],
])('a new %s stores the text of the shelf’s game, for as long as it uses it', async (kind, inputFor) => {
  const own = library();
  const input = inputFor(catalogOf(own.db));
  expect(textsIn(own)).toEqual([]);
  const { item } = await own.ask(`${kind}.create`, input);
  expect(textsIn(own)).toEqual([SHELF_TEXTS.get(rules)]);
  expect(await own.ask('game.list', {})).toEqual([]);
  await own.ask('library.delete', item);
  await own.ask('bin.empty', {});
  expect(textsIn(own)).toEqual([]);
});

test('a shared match of a shelf game adds no game of one’s own', async () => {
  const [sender, recipient] = [library(), library()];
  const { item } = await sender.ask('match.create', { scenario: 'hedgerows-clash' });
  const bytes = writeSandfile(sandfileOf(sender.db, item.id));
  await recipient.ask('exchange.import', { fileName: 'it.sandfile', bytes });
  expect(await recipient.ask('game.list', {})).toEqual([]);
  expect(textsIn(recipient)).toEqual([SHELF_TEXTS.get(rules)]);
});

test('a game of one’s own takes the place of the shelf’s, until it is deleted', async () => {
  const run = commandLine();
  const listed = async () =>
    (await run('game', 'list', '--json')).json.games.filter(({ id }) => id === rules);
  const onShelf = await listed();
  expect(onShelf).toMatchObject([{ own: false, shelf: true }]);
  expect((await run('game', 'delete', rules)).err).toContain('is on the shelf');

  const file = 'tests/support/games/hedgerows.yaml';
  expect((await run('game', 'import', file, '--dry-run')).out).toContain('would be a new game');
  const { version } = (await run('game', 'import', file, '--json')).json;
  expect(await listed()).toEqual([{ id: rules, name: 'Hedgerows', own: true, version }]);
  expect((await run('simulate', 'hedgerows-clash', '--games', '1')).err).toContain('There is no scenario');

  await run('game', 'delete', rules);
  expect(await listed()).toEqual(onShelf);
});

test('a game’s cloth is laid on its tables', () => {
  const catalog = catalogOf(library().db);
  expect(catalog.scenario('far-orbit-clash').setup.table.cloth).toBe('space');
  expect(catalog.scenario('hedgerows-clash').setup.table.cloth).toBeUndefined();
});
